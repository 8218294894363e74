from itertools import islice

from lab import reasons


def test_the_slips_of_weak_models_get_a_cause_that_names_cards():
    reviews = list(islice(reasons.reviews(), 2))
    assert [bool(review.explanation.cards) for review in reviews] == [True, True]
