"""What good play consists of: the techniques, the principles, and fetching."""

from little_spider.strategy.facts import breaks
from little_spider.strategy.principles import PRINCIPLES, Principle, score
