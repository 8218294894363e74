"""The ways to prove a game lost, and the rule sets that each holds for."""

from dataclasses import dataclass, fields
from functools import cache

from little_spider.rules import RuleSet

EITHER, NEVER = (False, True), (False,)


@dataclass(frozen=True, eq=False)
class Proof:
    """`premises` gives, for each fact of a rule set, the values that the argument allows. A fact
    that it does not name has not been thought about, and so rules it out."""

    name: str
    premises: dict[str, tuple[bool, ...]]

    @cache  # noqa: B019 (proofs live as long as the program)
    def holds_under(self, rules: RuleSet) -> bool:
        facts = (field.name for field in fields(rules) if field.name != "name")
        return all(getattr(rules, fact) in self.premises.get(fact, ()) for fact in facts)


ANY_VARIANT: dict[str, tuple[bool, ...]] = {
    "has_stock": EITHER,
    "keeps_lower_row_limit": EITHER,
    "fills_empty_piles": EITHER,
    "wraps": EITHER,
    "frees_lower_row": EITHER,
}
# `rules.closing` has this argument.
NO_CLOSING_CARD = Proof("no_closing_card", ANY_VARIANT | {"fills_empty_piles": NEVER})
# The arguments for these are in `kernels`: `forward`, `backward` and `relaxed_board`.
FORWARD_SEARCH = Proof("forward_search", ANY_VARIANT)
BACKWARD_SEARCH = Proof("backward_search", ANY_VARIANT)
RELAXED_SEARCH = Proof("relaxed_search", ANY_VARIANT | {"fills_empty_piles": NEVER})
