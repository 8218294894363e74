import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest, multinomial, ttest_rel

from little_spider.study import paired_interval, wilson_interval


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


@given(st.integers(100, 2000), st.integers(100, 2000), st.integers(1000, 5000))
def test_on_many_deals_a_difference_has_scipys_paired_interval(only_first, only_second, alike):
    first = [1] * only_first + [0] * (only_second + alike)
    second = [0] * only_first + [1] * only_second + [0] * alike
    low, high = ttest_rel(first, second).confidence_interval(0.95)
    found = paired_interval(only_first, only_second, len(first))
    assert found == pytest.approx((low, high), abs=(high - low) / 40)


@pytest.mark.parametrize("deals", [10, 40])
@pytest.mark.parametrize(("first", "second"), [(0.02, 0.02), (0.1, 0.01), (0.3, 0.2), (0.6, 0.05)])
def test_on_few_deals_the_paired_interval_holds_the_true_difference_19_times_in_20(
    deals, first, second
):
    outcomes = [(a, b, deals - a - b) for a in range(deals + 1) for b in range(deals + 1 - a)]
    intervals = (paired_interval(a, b, deals) for a, b, _ in outcomes)
    holds = [low <= first - second <= high for low, high in intervals]
    chances = multinomial(deals, [first, second, 1 - first - second]).pmf(outcomes)
    assert chances[holds].sum() > 0.94


def test_a_difference_is_never_more_than_everything():
    assert paired_interval(5, 0, 5)[1] == 1
    assert paired_interval(0, 5, 5)[0] == -1
