"""The little statistics that the benchmarks report."""

from collections.abc import Sequence
from math import sqrt

_Z_95 = 1.96


def percentile(values: Sequence[float], share: float) -> float:
    return round(sorted(values)[min(len(values) - 1, int(share * len(values)))], 1)


def share_of(name: str, outcomes: Sequence[bool]) -> dict[str, object]:
    """The share that is true, and its 95% Wilson interval."""
    count, share = len(outcomes), sum(outcomes) / len(outcomes)
    pull = _Z_95**2 / count
    middle = (share + pull / 2) / (1 + pull)
    half = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return {name: round(share, 4), f"{name}_ci": [round(middle + way * half, 4) for way in (-1, 1)]}
