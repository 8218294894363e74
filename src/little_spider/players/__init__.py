"""Players: what one may see, the shipped models, and a game played by one. These names are
public."""

from little_spider.players.models import model
from little_spider.players.observation import Observation, Player
from little_spider.players.playing import Played, play_game

__all__ = ["Observation", "Played", "Player", "model", "play_game"]
