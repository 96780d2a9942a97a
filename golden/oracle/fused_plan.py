"""Forms, multipliers and wait cycles of a chain of Dense layers under the Fused strategy."""

import math
from dataclasses import dataclass, replace
from itertools import pairwise


@dataclass(frozen=True)
class Stage:
    """One Dense layer of a chain."""

    form: str
    n_in: int
    n_out: int
    multipliers: int = 1
    wait_cycles: int = 0

    @property
    def width(self) -> int:
        return self.n_in if self.form == "dot" else self.n_out

    def estimate(self, multipliers: int) -> int:
        """An upper bound on the layer's interval: its work, and the overhead of its form."""
        trips = math.ceil(self.width / multipliers)
        if self.form == "dot":
            return self.n_out * trips + 14
        selection = math.ceil(math.log2(self.n_in)) if self.form == "plain" else 0
        return (self.n_in + 1) * trips + (9 if trips == 1 else 20 + selection)

    def divisors_within(self, cycles: int) -> list[int]:
        """The divisors of the width with which the layer takes at most that many cycles."""
        counts = range(1, self.width + 1)
        return [m for m in counts if self.width % m == 0 and self.estimate(m) <= cycles]


def stages(sizes: list[int]) -> list[Stage]:
    """The chain through these sizes, from its input's to its output's, not yet planned."""
    pairs, odd = divmod(len(sizes) - 1, 2)
    forms = ["plain"] * odd + ["dot", "axpy"] * pairs
    return [Stage(form, *shape) for form, shape in zip(forms, pairwise(sizes), strict=True)]


def shortest_interval(sizes: list[int]) -> int:
    return max(stage.estimate(stage.width) for stage in stages(sizes))


def plan_for_reuse(sizes: list[int], reuse: int) -> list[Stage]:
    allowed = [
        replace(stage, multipliers=min(stage.width, max(1, stage.n_in * stage.n_out // reuse)))
        for stage in stages(sizes)
    ]
    pace = max(stage.estimate(stage.multipliers) for stage in allowed)
    return [
        replace(stage, multipliers=min([stage.multipliers, *stage.divisors_within(pace)]))
        for stage in allowed
    ]


def plan_for_interval(sizes: list[int], interval: int) -> list[Stage]:
    if interval < shortest_interval(sizes):
        raise ValueError(f"the chain can reach an interval of {shortest_interval(sizes)} at best")
    chain = [replace(s, multipliers=s.divisors_within(interval)[0]) for s in stages(sizes)]
    waits = [interval - stage.estimate(stage.multipliers) for stage in chain]
    for index, stage in enumerate(chain):
        if stage.form == "dot":
            waits[index] = waits[index + 1] = min(waits[index : index + 2])
    return [replace(stage, wait_cycles=wait) for stage, wait in zip(chain, waits, strict=True)]
