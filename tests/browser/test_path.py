"""From a first visit, along the chapters and the ladder."""

from playwright.sync_api import expect

from little_spider.activities.course import RULES, lessons_of
from little_spider.content import ladder, lessons
from little_spider.notation import parse_board
from little_spider.rules import replay
from little_spider.strategy.techniques import Technique
from tests.browser.driving import cards_of, ends_of


def rings(tab, kind):
    marked = tab.page.locator(f'[data-advice="{kind}"] .ring')
    return marked.evaluate_all("all => all.map(it => it.dataset.around)")


def test_a_newcomer_is_led_through_the_rules_to_a_first_win(visit):
    tab = visit(screen="phone", locale="nb-NO")
    task, chapter = tab.page.locator("#task"), lessons_of(RULES)
    for done, lesson in enumerate(chapter):
        expect(task).to_contain_text(f"{done} av {len(chapter)} løst")
        start = parse_board(lesson.board)
        tab.shows(start)
        expect(tab.chip).to_be_hidden()
        if done:
            tab.type_moves(start, lesson.solution)
        else:
            tab.play(start, lesson.solution, "by_swipe")
        expect(task).to_have_attribute("data-tone", "good")
        expect(tab.page.locator("#celebration")).to_be_empty()
        task.locator(".primary").press("Enter")
    expect(task).to_be_hidden()
    drawn = tab.drawn()
    [board] = [it for it in ladder().values() if cards_of(parse_board(it.board)) == drawn]
    assert int(board.group) == 1
    tab.type_moves(parse_board(board.board), board.solution)
    expect(tab.note).to_contain_text("Feilfritt!")
    expect(tab.page.locator("#celebration")).to_contain_text("Feilfri")
    tab.menu("Lær å vinne")
    stages = tab.dialog.get_by_role("listitem")
    expect(stages.first).to_have_attribute("data-done", "")
    expect(stages.nth(1)).to_have_attribute("aria-current", "step")
    expect(stages.nth(1)).to_contain_text("1 av 2 ")
    expect(stages.last).to_contain_text("0 av 15 ")


def test_a_hint_leaves_a_lessons_arrow_and_an_old_hand_skips_it_all_with_one_tap(visit):
    tab = visit()
    shown = rings(tab, "move")
    assert len(shown) == 2
    tab.page.keyboard.type("hh")
    expect(tab.button("Play it")).to_be_visible()
    assert rings(tab, "move")[:2] == shown
    tab.page.keyboard.press("Escape")
    expect(tab.button("Play it")).to_be_hidden()
    assert rings(tab, "move") == shown
    tab.button("I know the game").click()
    expect(tab.page.locator("#game-kind")).to_have_text("Easy")
    game = tab.drawn()
    tab.reload()
    assert tab.drawn() == game


RANKS_UNDER_THE_ARROW = """() => {
    const arrow = document.querySelector(".arrow .edge");
    const ends = [...document.querySelectorAll(".ring")].map((it) => it.dataset.around);
    const tops = ends.filter((at) => !at.startsWith("F")).map((at) =>
        [...document.querySelectorAll(`#cards [data-at="${at}"]`)]
            .sort((a, b) => b.style.zIndex - a.style.zIndex)[0]);
    return tops.filter((card) => {
        const { x, y, width, height } = card.querySelector(".index b").getBoundingClientRect();
        const middle = new DOMPoint(x + width / 2, y + height / 2);
        return arrow.isPointInStroke(middle.matrixTransform(arrow.getScreenCTM().inverse()));
    }).map((card) => card.dataset.card);
}"""


def test_a_lessons_arrow_leaves_the_ranks_of_its_two_cards_in_sight(table):
    tab = table(1, "small phone")
    for technique in Technique:
        tab.arrange("new/lesson", chapter=technique)
        assert tab.page.evaluate(RANKS_UNDER_THE_ARROW) == [], technique


def test_a_tempting_move_fails_with_its_reason_on_the_cards_and_is_tried_again(table):
    lesson = lessons()["hold-alone"]
    start, trap = lesson.start, "2f"
    tab = table(1)
    tab.arrange("new/lesson", lesson=lesson.id)
    tab.play(start, [trap])
    expect(tab.page.locator("#task")).to_have_attribute("data-tone", "bad")
    expect(tab.page.locator(".card.wanted").first).to_be_visible()
    assert rings(tab, "losing") == list(ends_of(start, trap))
    tab.button("Try again").click()
    tab.shows(start)
    assert rings(tab, "losing") == []


def test_the_whole_game_plays_on_to_a_move_that_the_player_finds(table):
    game = lessons()["whole-game"]
    tab = table(1, "phone")
    tab.arrange("new/lesson", lesson=game.id)
    tab.button("Play on").click()
    expect(tab.page.locator("#task")).to_contain_text("Your move.")
    position = replay(game.start, game.solution[:2])
    tab.shows(position)
    tab.play(position, game.solution[2:3], "by_taps")
    expect(tab.button("Play on")).to_be_visible()


def test_an_exercise_in_dealing_tells_its_task_beside_the_choices(table):
    lesson = next(it for it in lessons().values() if it.deal)
    tab = table(1)
    tab.arrange("new/lesson", lesson=lesson.id)
    expect(tab.page.locator("#dealing")).to_contain_text("Deal so that you get")
    for choice in lesson.solution:
        tab.page.keyboard.press(choice[-1] if choice[0] in "Ff" else choice[0])
        tab.settle()
    expect(tab.page.locator("#task")).to_have_attribute("data-tone", "good")


def test_new_game_leads_with_one_choice_and_folds_the_rest_away(visit):
    tab = visit(1)
    tab.button("New game").click()
    expect(tab.dialog.locator(".lead")).to_contain_text("The rules")
    expect(tab.dialog.locator("#dialog-body :is(button, input):visible")).to_have_count(3)
    tab.dialog.get_by_text("More games").click()
    tab.dialog.get_by_label("Deal number").press("Enter")
    expect(tab.alert).to_have_text("Type a deal number first, such as 51.")
    tab.button("Hard").click()
    expect(tab.page.locator("#game-kind")).to_have_text("Hard")
    name = tab.page.title()
    tab.page.keyboard.press("n")
    tab.page.keyboard.press("Enter")
    expect(tab.page).not_to_have_title(name)
    expect(tab.page.locator("#game-kind")).to_have_text("Hard")
