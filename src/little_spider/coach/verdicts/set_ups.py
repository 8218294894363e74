"""The other ways in which a game's cards could have been set up."""

from dataclasses import replace
from functools import lru_cache
from itertools import permutations

from little_spider.rules import SET_UPS, NumberedDeal, Position, closing_cards, find_deal
from little_spider.rules.dealers import CAREFUL
from little_spider.rules.position import FIRST_LOWER_PILE


def other_starts(start: Position, deal: NumberedDeal | None) -> list[Position]:
    """The likeliest to be winnable come first. A board that was typed as it was dealt does not tell
    where its base cards lay in the pack, so only their order can differ."""
    if start.rules.has_stock:
        return []
    if deal:
        starts = _starts_of(deal.number, deal.rules.name)
    elif all(len(cards) == 1 for cards in start.foundations):
        orders = permutations(start.foundations)
        starts = sorted((replace(start, foundations=order) for order in orders), key=_promise)
    else:
        return []
    return [other for other in starts if other != start]


@lru_cache(maxsize=4)
def _starts_of(number: int, rules: str) -> list[Position]:
    careful = find_deal(number, rules, dealer=CAREFUL)
    deals = dict.fromkeys([careful, *(NumberedDeal(number, careful.rules, s) for s in SET_UPS)])
    return sorted((deal.start() for deal in deals), key=_promise)


def _promise(start: Position) -> tuple[bool, int]:
    """Sorts starts with a closing card in the upper row first, and then those with most."""
    closing = closing_cards(start)
    is_in_upper_row = any(pile[0] in closing for pile in start.piles[:FIRST_LOWER_PILE] if pile)
    return not is_in_upper_row, -len(closing)
