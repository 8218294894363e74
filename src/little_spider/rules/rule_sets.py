"""The rule sets, as the facts in which they differ."""

from dataclasses import dataclass

from little_spider.rules.cards import ACE, KING
from little_spider.rules.errors import NotationError, NotationFault, excerpt


@dataclass(frozen=True, slots=True, repr=False)
class RuleSet:
    """With a stock, the player deals during play and starts the foundations: aces on the left and
    kings on the right. Without one, the whole pack is dealt first, under a set-up."""

    name: str
    has_stock: bool
    keeps_lower_row_limit: bool  # also when no card is left to deal
    fills_empty_piles: bool = False

    @property
    def lets_player_choose_aces(self) -> bool:
        return not self.has_stock

    def limits_lower_row(self, cards_in_stock: int) -> bool:
        """Whether a lower pile reaches only the foundation directly above it."""
        return self.keeps_lower_row_limit or cards_in_stock > 0

    def base_ranks(self, foundation: int) -> tuple[int, ...]:
        """The ranks that may start this foundation."""
        if not self.has_stock:
            return ACE, KING
        return (ACE,) if foundation < 2 else (KING,)

    def __repr__(self) -> str:
        return f"<{self.name} rules>"


OPEN = RuleSet("open", has_stock=False, keeps_lower_row_limit=True)
CLASSIC = RuleSet("classic", has_stock=True, keeps_lower_row_limit=False)

RULE_SETS = {rules.name: rules for rules in (OPEN, CLASSIC)}
DEFAULT_RULES = OPEN.name


class OpenRules:
    """Pickled positions of version 0.1 name their rules by this class, or by the next."""

    def __new__(cls) -> RuleSet:  # type: ignore[misc]
        return OPEN


class ClassicRules:
    def __new__(cls) -> RuleSet:  # type: ignore[misc]
        return CLASSIC


def rule_set(name: str) -> RuleSet:
    if name not in RULE_SETS:
        raise NotationError.of(NotationFault.NOT_RULES, word=excerpt(name))
    return RULE_SETS[name]
