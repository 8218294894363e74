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
