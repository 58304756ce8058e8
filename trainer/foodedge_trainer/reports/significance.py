"""McNemar's exact test, for two models on the same photos."""

from scipy.stats import binomtest


def mcnemar(only_a: int, only_b: int, alternative: str = "two-sided") -> float:
    """The p-value, from the photos that only A or only B gets right. "greater" is for A."""
    differing = only_a + only_b
    return float(binomtest(only_a, differing, alternative=alternative).pvalue) if differing else 1.0
