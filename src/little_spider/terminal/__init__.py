"""The game in a terminal, a line at a time, so that it suits a pipe and a screen reader too. It
only translates between text and `api`."""

from little_spider.terminal.drawing import Printed, Spoken, has_colour
from little_spider.terminal.language import choose_language
from little_spider.terminal.shell import Shell
