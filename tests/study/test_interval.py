import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest

from little_spider.study import wilson_interval


def scipys(successes, trials):
    return binomtest(successes, trials).proportion_ci(0.95, method="wilson")


@given(st.integers(0, 5000), st.integers(0, 5000), st.integers(0, 5000))
def test_unknowns_count_as_lost_at_scipys_lower_end_and_as_won_at_its_upper(won, lost, unknown):
    trials = max(1, won + lost + unknown)
    expected = scipys(won, trials).low, scipys(won + unknown, trials).high
    assert wilson_interval(won, trials, unknown) == pytest.approx(expected, abs=1e-12)


def test_what_was_never_seen_is_never_ruled_in():
    assert wilson_interval(0, 10)[0] == 0
    assert wilson_interval(10, 10)[1] == 1
    assert wilson_interval(0, 10, undecided=10) == wilson_interval(0, 0) == (0, 1)


def test_more_outcomes_than_trials_are_refused():
    with pytest.raises(ValueError, match="of 10 trials"):
        wilson_interval(6, 10, undecided=5)
