"""The choice that a deal by hand has stopped for."""

from dataclasses import dataclass

from little_spider.api.views.moves import pile_name
from little_spider.games import Record, wording
from little_spider.rules import Dealing
from little_spider.rules.dealing import colour_after
from little_spider.words import Phrase, phrase


@dataclass(frozen=True)
class ChoiceView:
    choice: str
    label: Phrase
    detail: Phrase | None


@dataclass(frozen=True)
class DealingView:
    card: str
    question: Phrase
    choices: list[ChoiceView]
    pile: str  # whose turn it is
    made: int


def dealing_view(record: Record, dealing: Dealing) -> DealingView:
    def offer(choice: str) -> ChoiceView:
        aces = (
            None if dealing.aces else phrase(f"dealing.{colour_after(dealing.card, choice)}_aces")
        )
        return ChoiceView(choice, wording.choice_in_words(dealing, choice), aces)

    return DealingView(
        str(dealing.card),
        wording.question_of_the_deal(dealing),
        list(map(offer, dealing.choices)),
        pile_name(dealing.next_pile),
        len((record.choices or "").split()),
    )
