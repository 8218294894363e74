"""Short games under the usual rules: the foundations start partly built. Like a deal number, a
size and a seed never change their cards."""

from little_spider.rules.cards import suit_from
from little_spider.rules.deals import find_deal, pack
from little_spider.rules.moves import FOUNDATIONS, PILES
from little_spider.rules.position import Position
from little_spider.rules.rule_sets import DEFAULT_RULES

FULL_DEAL = 48  # cards to play


def short_deal(cards: int, seed: int | str, rules: str = DEFAULT_RULES) -> Position:
    """A position with this many cards to play. The seed is a deal's number or name, whose set-up
    it has. The foundations are equally high, or higher on the left by one, and the other cards are
    dealt in the pack's order. So with 48 cards it is that deal, and it may be as unwinnable."""
    if type(cards) is not int or not 1 <= cards <= FULL_DEAL:
        raise ValueError(f"A short deal has 1 to {FULL_DEAL} cards to play, not {cards!r}")
    found = find_deal(seed, rules)
    if found.rules.has_stock:
        raise ValueError(f"The {rules} rules have a stock, and so no short deals")
    each, odd = divmod(FULL_DEAL - cards, FOUNDATIONS)
    foundations = tuple(
        suit_from(base)[: 1 + each + (n < odd)]
        for n, (base,) in enumerate(found.start().foundations)
    )
    home = {card for foundation in foundations for card in foundation}
    rest = [card for card in pack(found.number) if card not in home]
    return Position(found.rules, foundations, tuple(tuple(rest[n::PILES]) for n in range(PILES)))
