"""Models of a player. None takes a move back, and none looks into the stock."""

from lab.players.looking import Player
from lab.players.playing import play_game

__all__ = ["Player", "play_game"]
