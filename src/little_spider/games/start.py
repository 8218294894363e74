"""What a game begins from."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from annotated_types import MaxLen

from little_spider.games.errors import GameError
from little_spider.notation import parse_board
from little_spider.rules import (
    RULE_SETS,
    Colour,
    Dealing,
    NumberedDeal,
    Position,
    RuleSet,
    find_deal,
    rule_set,
)
from little_spider.rules.dealers import BY_HAND
from little_spider.rules.dealing import deal_by_hand, set_up_of
from little_spider.rules.deals import pack, read_deal_name
from little_spider.words import phrase

Name = Annotated[str, MaxLen(100)]


@dataclass(frozen=True, kw_only=True)
class Start:
    """A deal's name, or else board text. A game that is dealt by hand has its number for a name
    until the last of its `choices`."""

    rules: Name
    deal: Name | None = None
    aces: Colour | None = None
    board: str | None = None
    dealer: Name | None = None
    choices: Name | None = None

    @classmethod
    def of_deal(
        cls,
        name: int | str,
        rules: str,
        aces: Colour | None = None,
        order: str | None = None,
        dealer: str | None = None,
    ) -> Self:
        """Raises NotationError for what cannot be dealt."""
        rules = _offered(rule_set(rules))
        if dealer == BY_HAND:
            # It is refused wherever any dealer that chooses would be.
            number = find_deal(name, rules, aces, order, "careful").number
            return cls(rules=rules, deal=str(number), dealer=dealer, choices="")
        found = find_deal(name, rules, aces, order, dealer)
        if found == find_deal(found.number, rules, aces):
            dealer = dealer if found.set_up else None
            return cls(rules=rules, deal=str(found.number), aces=aces, dealer=dealer)
        return cls(rules=rules, deal=found.name, dealer=dealer)

    @classmethod
    def of_board(cls, position: Position) -> Self:
        return cls(rules=_offered(position.rules), board=str(position))

    @property
    def is_dealing(self) -> bool:
        return self.choices is not None and isinstance(self.start(), Dealing)

    @property
    def number(self) -> int | None:
        return read_deal_name(self.deal)[0] if self.deal else None

    def numbered(self) -> NumberedDeal | None:
        """The deal, once its set-up is known."""
        if not self.deal or self.is_dealing:
            return None
        return find_deal(self.deal, self.rules, self.aces)

    def start(self) -> Position | Dealing:
        if not self.deal:
            return parse_board(self.board or "")
        found = find_deal(self.deal, self.rules, self.aces)
        if self.choices is None:
            return found.start()
        return deal_by_hand(pack(found.number), found.rules, self.choices.split())

    def with_choices(self, choices: list[str]) -> Self:
        """This deal by hand, after these choices. Raises NotationError for one that cannot be."""
        number, rules = find_deal(self.deal or "", self.rules).number, rule_set(self.rules)
        dealt = deal_by_hand(pack(number), rules, choices)
        set_up = None if isinstance(dealt, Dealing) else set_up_of(dealt)
        return replace(
            self, deal=NumberedDeal(number, rules, set_up).name, choices=" ".join(choices)
        )


def _offered(rules: RuleSet) -> str:
    """The table has no words for the variants, which are for study."""
    if rules.name not in RULE_SETS:
        raise GameError("bad_game", phrase("game_faults.variant", rules=rules.name))
    return rules.name
