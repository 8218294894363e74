"""Ways to make the choices of a deal. A dealer sees only the cards turned so far, and its name
gives the same set-ups for good."""

from typing import Literal, NamedTuple

from little_spider.rules.cards import ACE, KING, Card
from little_spider.rules.dealing import LEAVE, PLACES, TAKE, Dealer, Dealing
from little_spider.rules.errors import NotationError, excerpt
from little_spider.rules.position import FIRST_LOWER_PILE


class Advice(NamedTuple):
    """A choice and its reason. `card` is the bottom card that the reason is about."""

    choice: str
    reason: Literal["bottom", "not_bottom", "reserved", "spares", "any"]
    card: Card | None = None


def plain(dealing: Dealing) -> str:
    """Takes the first ace or king, and fills the foundations from the left."""
    return dealing.choices[0]


def careful(dealing: Dealing) -> str:
    """Keeps what could be the game's last card at the bottom of a pile that can play it."""
    return careful_advice(dealing).choice


def careful_advice(dealing: Dealing) -> Advice:
    if not dealing.aces:
        is_bottom = not dealing.piles[dealing.next_pile]
        return Advice(LEAVE, "bottom", dealing.card) if is_bottom else Advice(TAKE, "not_bottom")
    reserved = _reserved(dealing)
    for place, bottom in reserved.items():
        if bottom.suit == dealing.card.suit:
            return Advice(place, "reserved", bottom)
    place = next(place for place in dealing.choices if place not in reserved)
    return (
        Advice(place, "spares", *list(reserved.values())[:1]) if reserved else Advice(place, "any")
    )


def _reserved(dealing: Dealing) -> dict[str, Card]:
    """The free foundations under which lies the last card of a suit whose base is still to come.
    Each waits for a suit of its own, so one is always left for any other base card."""
    started = {cards[0].suit for cards in dealing.foundations if cards}
    lower = zip(PLACES, dealing.piles[FIRST_LOWER_PILE:], strict=True)
    return {
        place: pile[0]
        for place, pile in lower
        if place in dealing.choices and pile and pile[0].rank in (ACE, KING)
        if pile[0].suit not in started
    }


PLAIN, CAREFUL = "plain", "careful"
BY_HAND = "hand"  # Stands in a dealer's place where the player makes the choices.
DEALERS: dict[str, Dealer] = {PLAIN: plain, CAREFUL: careful}


def dealer_named(name: str) -> Dealer:
    if name not in DEALERS:
        names = ", ".join(DEALERS)
        raise NotationError.of("not_a_dealer", word=excerpt(name), dealers=names)
    return DEALERS[name]
