"""The table as a host gets it. Every rule arrives as data, and no card that is yet to be dealt."""

from little_spider.api.views.game import GameView, game_view
from little_spider.api.views.moves import MoveView, card_names, line_view, move_view, pile_name
from little_spider.api.views.table import TableView, table_view
from little_spider.api.views.task import TaskView, task_view
