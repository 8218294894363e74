"""The confidence interval for a share."""

from math import sqrt
from statistics import NormalDist

Z_95 = NormalDist().inv_cdf(0.975)


def wilson_interval(successes: int, trials: int, undecided: int = 0) -> tuple[float, float]:
    """The 95% Wilson score interval.

    Undecided trials count as failures for the lower end and as successes for the upper one, so
    the interval holds however they would have turned out.
    """
    failures = trials - successes - undecided
    if min(successes, undecided, failures) < 0:
        raise ValueError(f"{successes} successes and {undecided} undecided of {trials} trials")
    return _lower_end(successes, trials), 1 - _lower_end(failures, trials)


def _lower_end(count: int, trials: int) -> float:
    if not count:
        return 0.0
    spread = Z_95 * sqrt(count * (trials - count) / trials + Z_95**2 / 4)
    return (count + Z_95**2 / 2 - spread) / (trials + Z_95**2)


def paired_interval(only_first: int, only_second: int, trials: int) -> tuple[float, float]:
    """The 95% interval for the difference of two shares on the same trials, from the trials that
    just one of the two won. It is Bonett and Price's: Wald's, with one more trial of each kind."""
    first, second = (only_first + 1) / (trials + 2), (only_second + 1) / (trials + 2)
    margin = Z_95 * sqrt((first + second - (first - second) ** 2) / (trials + 2))
    return max(-1, first - second - margin), min(1, first - second + margin)
