import pytest
from playwright.sync_api import expect

from little_spider.coach import Coach
from little_spider.coach.local_backend import LocalBackend
from little_spider.rules import deal
from little_spider.words import Words
from tests.coach.asking import final
from tests.playing import timeline_of

MOVES = "61 1f 47 57 62 67 67 65 5f 57 82 52 32 86 46 4f 17"


@pytest.mark.both_hosts
def test_every_host_names_the_same_costly_moves_and_leads_to_their_chapters(table):
    timeline, coach = timeline_of(deal(3125), MOVES.split()), Coach(LocalBackend())
    final(coach.review, timeline)
    costly = final(coach.costly_moves, timeline).moves
    tab = table(3125, "phone")
    tab.arrange("table/move", moves=MOVES.split())
    tab.chip.click()
    tab.dialog.get_by_role("button", name="Review the game").click()
    review = tab.page.locator("#review")
    expect(review).to_contain_text("This is an estimate")
    expect(review.locator(".stop")).to_have_text([str(it.number) for it in costly])
    review.locator(".stop").first.click()
    name = Words()(f"principles.{costly[0].principle}.name")
    expect(review).to_contain_text(name)
    tab.button("Practise this").click()
    expect(tab.page.locator("#task")).to_contain_text(name)
