"""All that is shipped to be played: lessons, puzzles, the ladder's boards and the graded deals."""

from little_spider.content.deals import GRADES, Grade, catalogue
from little_spider.content.entries import Entry, ladder, lessons, puzzles
