"""What makes a win worth marking. It is worked out from the stored games, so each comes once."""

from collections.abc import Iterator

from little_spider.games.daily import days_of_month, days_won
from little_spider.games.record import FREE_PLAY, Record
from little_spider.rules import RULE_SETS
from little_spider.storage import SavedGames
from little_spider.words import Phrase, phrase


def moments(saved: SavedGames, won: Record) -> Iterator[Phrase]:
    """The firsts and the records that this game has set by being won just now."""
    others = {rules: saved.results(rules, without=won.id) for rules in RULE_SETS}
    if won.activity == FREE_PLAY and won.deal:
        full = {
            rules: [it for it in games if it.won and it.is_full] for rules, games in others.items()
        }
        earlier = [game for games in full.values() for game in games]
        unaided = [game for game in full[won.rules] if not game.helped]
        is_flawless = not won.helped and not won.slip_count
        if not earlier:
            yield phrase("moments.first_win")
        elif is_flawless and not any(game.is_flawless for game in earlier):
            yield phrase("moments.first_flawless")
        elif unaided and not won.helped:
            if won.move_count < min(game.move_count for game in unaided):
                yield phrase("moments.fewest_moves", count=won.move_count)
            elif int(won.seconds) < min(int(game.seconds) for game in unaided):
                yield phrase("moments.best_time")
    if won.daily and set(days_of_month(won.daily)) - days_won(others[won.rules]) == {won.daily}:
        yield phrase("moments.month")
