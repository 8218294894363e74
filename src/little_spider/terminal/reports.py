"""The longer answers of the API, as lines of text."""

from collections.abc import Iterator

from little_spider.rules.deals import looks_like_a_deal
from little_spider.terminal.drawing import Spoken, View
from little_spider.terminal.language import command_words
from little_spider.words import CARDS, capitalised

DAYS_SHOWN, GAMES_SHOWN = 7, 20
# The command that takes up an offer. Any other leads back to a game.
_OFFERS = {
    "next": "next",
    "play_on": "next",
    "learn": "learn",
    "chapter": "learn",
    "retry": "again",
}


def hint(show: Spoken, view: View) -> str:
    """The goal, where it is more than the move, its reason, and the move with what to type."""
    goal = view["goal"]["sentences"][-1:] if view["goal"] and view["goal"]["moves"] > 1 else []
    reason = view["goal"]["reason"] if view["goal"] else []
    typed = view["move"]["move"] if view["move"] else _typed(show, view["choice"] or "")
    move = capitalised(show.tell(*view["sentences"])) + (f" [{typed}]" if typed else "")
    lines = [show.tell(*goal, *reason), move] if goal else [move, show.tell(*reason)]
    return "\n".join(filter(None, lines))


def analysis(show: Spoken, view: View) -> Iterator[str]:
    for entry in view["moves"]:
        verdict = show.say(f"analysis.{entry['verdict']}")
        yield f"{entry['move']['move']}: {show.tell(entry['words'])}. {verdict}."
    yield show.tell(*view["sentences"])


def review(show: Spoken, view: View) -> Iterator[str]:
    """What the table would show on the cards comes as moves to type."""
    yield show.tell(*view["summary"])
    for slip in view["slips"]:
        yield show.tell(*slip["sentences"])
        if line := " ".join(move["move"] for move in slip["failure"][1:]):
            yield show.say("terminal.run_out", moves=line)
        if line := " ".join(move["move"] for move in slip["better"]):
            yield f"{show.tell(*slip['better_sentences'])} [{line}]"
    if view["takeaway"]:
        yield show.tell(*view["takeaway"])


def way_out(show: Spoken, view: View) -> Iterator[str]:
    if view["sentences"]:
        name = view["other_set_up"] or ""
        typed = [show.say("terminal.set_up", name=name)] if looks_like_a_deal(name) else []
        yield " ".join([show.tell(*view["sentences"]), *typed])


def task(show: Spoken, table: View) -> Iterator[str]:
    """The task, and what to type for each offer."""
    if view := table["task"]:
        place, move = view["progress"], view["move"]
        said = [f"({place['done']}/{place['of']})" if place else "", show.tell(*view["sentences"])]
        if line := " ".join(filter(None, [*said, move and f"[{move['move']}]"])):
            yield line
    if table["challenge"] and (not table["move_count"] or table["status"] == "won"):
        yield show.tell(table["challenge"])
    is_news = not table["move_count"] or table["status"] != "playing"
    if table["offers"] and (is_news or (view and view["state"] != "trying")):
        typed = (
            command_words(show.say, _OFFERS.get(it["name"], "back"))[-1] for it in table["offers"]
        )
        labels = (show.tell(it["label"]) for it in table["offers"])
        yield "   ".join(f"{label} [{word}]" for label, word in zip(labels, typed, strict=True))


def path(show: Spoken, view: View) -> Iterator[str]:
    for number, stage in enumerate(view["stages"], 1):
        mark = f"  <- {show.say('offers.next')}" if stage["is_next"] else ""
        yield f"{number:2}. {show.tell(stage['title'])} ({stage['done']}/{stage['of']}){mark}"
    yield show.tell(*view["why"], *view["stages"][-1]["about"])
    yield show.say("terminal.path")


def statistics(show: Spoken, view: View) -> Iterator[str]:
    counts = {"played": view["finished"], "won": view["won"], "flawless": view["flawless"]}
    counts |= {name: view[name]["won"] for name in ("unaided", "helped")}
    yield " ".join(f"{show.say(f'statistics.{name}')}: {count}." for name, count in counts.items())
    yield show.say("statistics.streaks", count=view["streak"], best=view["best_streak"])
    groups = {f"grades.{it['name']}": it for it in view["by_grade"]}
    groups |= {f"dealers.{it['name']}.name": it for it in view["by_dealer"]}
    groups["statistics.short"] = view["short"]
    for key, group in groups.items():
        if group["finished"]:
            won = show.say("statistics.won_of", won=group["won"], played=group["finished"])
            yield f"{show.say(key)}: {won}."
    if slips := [str(game["slips"]) for game in view["slips"][-GAMES_SHOWN:]]:
        yield show.say("statistics.chart", slips=" ".join(slips))


def calendar(show: Spoken, view: View) -> Iterator[str]:
    days = [day for day in view["days"] if day["state"] != "future"][-DAYS_SHOWN:]
    for day in days:
        state = show.say(f"daily.states.{day['state']}")
        short = day["short"] and show.say(f"daily.states.{day['short']['state']}")
        yield f"{day['date']}: {state}" + (f". {show.say('game.short')}: {short}" if short else "")
    yield show.say("daily.streak", count=view["streak"])
    for game in filter(None, (view["today"], view["today"]["short"])):
        yield from map(show.tell, game["result"])


def moves(show: Spoken, table: View) -> Iterator[str]:
    """The legal moves, and the longest run that each begins."""
    runs = {run[0]["move"]: len(run) for run in table["runs"]}
    for move in table["moves"]:
        card, to = move["card"] and show.card(CARDS[move["card"]]), move["to"]
        if not card:
            words = show.say("moves.deal")
        elif to.isdigit():
            target = show.card(CARDS[table["piles"][int(to) - 1][-1]])
            words = show.say("moves.build", card=card, target=target)
        else:
            words = show.say("moves.home", card=card)
        count = runs.get(move["move"])
        yield f"{move['move']}: {words}" + (f" ({move['move']}x{count})" if count else "")


def choices(show: Spoken, dealing: View) -> Iterator[str]:
    for choice in dealing["choices"]:
        words = ". ".join(map(show.tell, filter(None, (choice["label"], choice["detail"]))))
        yield f"  {_typed(show, choice['choice']):9} {capitalised(words)}"


def _typed(show: Spoken, choice: str) -> str:
    """What to type for a choice of the deal."""
    return command_words(show.say, choice)[0] if choice.isalpha() else choice.lower()
