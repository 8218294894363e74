"""The rule sets, by name."""

from little_spider.rules.cards import ACE, KING, Colour, aces_colour, is_base
from little_spider.rules.errors import NotationError, quoted
from little_spider.rules.moves import Deal
from little_spider.rules.position import FOUNDATIONS, PILES, Pile, Position, RuleSet


class OpenRules(RuleSet):
    """The whole pack lies face up from the start, and the lower row is always limited."""

    name = "open"
    has_stock = False
    lets_player_choose_aces = True

    def lay_out(self, pack: Pile, aces: Colour | None) -> Position:
        aces = aces or aces_colour(next(card for card in pack if card.rank in (ACE, KING)))
        foundations = tuple((card,) for card in pack if is_base(card, aces))
        rest = tuple(card for card in pack if not is_base(card, aces))
        return Position(self, foundations, tuple(rest[pile::PILES] for pile in range(PILES)))

    def limits_lower_row(self, cards_in_stock: int) -> bool:
        return True


class ClassicRules(RuleSet):
    """A stock is dealt eight cards at a time, and the lower row is limited until it is out."""

    name = "classic"
    has_stock = True
    lets_player_choose_aces = False

    def lay_out(self, pack: Pile, aces: Colour | None) -> Position:
        return Position(self, ((),) * FOUNDATIONS, ((),) * PILES, pack).play(Deal())

    def limits_lower_row(self, cards_in_stock: int) -> bool:
        return cards_in_stock > 0

    def base_ranks(self, foundation: int) -> tuple[int, ...]:
        return (ACE,) if foundation < FOUNDATIONS // 2 else (KING,)


RULE_SETS: dict[str, RuleSet] = {rules.name: rules for rules in (OpenRules(), ClassicRules())}
DEFAULT_RULES = OpenRules.name


def rule_set(name: str) -> RuleSet:
    if name not in RULE_SETS:
        raise NotationError(f"{quoted(name)} is not a rule set. Choose {' or '.join(RULE_SETS)}")
    return RULE_SETS[name]
