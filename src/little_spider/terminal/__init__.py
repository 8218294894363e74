"""The game in a terminal, a line at a time, so that it suits a pipe and a screen reader too."""

from little_spider.terminal.drawing import Printed, Spoken, has_colour
from little_spider.terminal.sitting import Sitting
from little_spider.terminal.words import Words, choose_language, languages

__all__ = ["Printed", "Sitting", "Spoken", "Words", "choose_language", "has_colour", "languages"]
