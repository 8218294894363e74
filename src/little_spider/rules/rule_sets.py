"""The rule sets and their variants, as the facts in which they differ."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Final

from little_spider.rules.cards import ACE, KING
from little_spider.rules.errors import NotationError, excerpt


@dataclass(frozen=True, slots=True, repr=False)
class RuleSet:
    """With a stock, the player deals during play and starts the foundations: aces on the left and
    kings on the right. Without one, the whole pack is dealt first, under a set-up."""

    name: str
    has_stock: bool
    keeps_lower_row_limit: bool  # also when no card is left to deal
    fills_empty_piles: bool = False
    wraps: bool = True  # whether king and ace are neighbours
    frees_lower_row: bool = False  # from the start, whatever the other facts say

    @property
    def lets_player_choose_aces(self) -> bool:
        return not self.has_stock

    def limits_lower_row(self, cards_in_stock: int) -> bool:
        """Whether a lower pile reaches only the foundation directly above it."""
        return not self.frees_lower_row and (self.keeps_lower_row_limit or cards_in_stock > 0)

    def base_ranks(self, foundation: int) -> tuple[int, ...]:
        """The ranks that may start this foundation."""
        if not self.has_stock:
            return ACE, KING
        return (ACE,) if foundation < 2 else (KING,)

    def __repr__(self) -> str:
        return f"<{self.name} rules>"


OPEN = RuleSet("open", has_stock=False, keeps_lower_row_limit=True)
CLASSIC = RuleSet("classic", has_stock=True, keeps_lower_row_limit=False)

# Those that the table offers.
RULE_SETS = {rules.name: rules for rules in (OPEN, CLASSIC)}
DEFAULT_RULES: Final = "open"
# For study: what each changes in a rule set, in the order in which a name gives them.
VARIANTS: dict[str, dict[str, Any]] = {
    "free-lower-row": {"frees_lower_row": True},
    "no-wrap": {"wraps": False},
    "fill": {"fills_empty_piles": True},
}


def rule_set(name: str) -> RuleSet:
    """The rules of a name such as "classic" or "open+no-wrap+fill", with variants in any order."""
    base, *variants = str(name).split("+")
    if base not in RULE_SETS:
        raise NotationError.of("not_rules", word=excerpt(name))
    for variant in variants:
        if variant not in VARIANTS:
            word, offered = excerpt(f"+{variant}"), ", ".join(f"+{it}" for it in VARIANTS)
            raise NotationError.of("not_a_variant", word=word, variants=offered)
    return _varied(RULE_SETS[base], frozenset(variants))


@cache
def _varied(rules: RuleSet, variants: frozenset[str]) -> RuleSet:
    for variant, facts in VARIANTS.items():
        if variant in variants:
            rules = replace(rules, name=f"{rules.name}+{variant}", **facts)
    return rules
