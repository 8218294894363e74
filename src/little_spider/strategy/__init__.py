"""The strategy: countable facts that the student model, the course and the coach share."""

from little_spider.strategy.facts import breaks
from little_spider.strategy.principles import PRINCIPLES, Principle, score
