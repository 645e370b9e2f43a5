"""How probabilities become a class. Java's `Decision` is the same rule."""

import msgspec
import numpy as np
from numpy.typing import NDArray

TIE = 1e-10
"""Probabilities this close differ only by rounding."""


class Decision(msgspec.Struct, frozen=True, omit_defaults=True):
    """By default the likeliest class; of equally likely ones, that which is declared first."""

    positive: int | None = None
    """The declared class whose risk the leaves show."""
    threshold: float | None = None
    """The positive class is answered at this risk or more, and the likeliest of the others below it."""
    class_weights: tuple[float, ...] = ()
    """A factor for the probability of each declared class."""

    @property
    def is_likeliest(self) -> bool:
        return self.threshold is None and not self.class_weights

    def decide(self, probabilities: NDArray[np.float64]) -> NDArray[np.intp]:
        """The declared class for each row of probabilities."""
        scores = probabilities
        if self.threshold is not None:
            scores = probabilities.copy()
            reached = probabilities[..., self.positive] >= self.threshold - TIE
            scores[..., self.positive] = np.where(reached, 2, -1)
        elif self.class_weights:
            scores = probabilities * (np.array(self.class_weights) / max(self.class_weights))
        return np.asarray((scores >= scores.max(axis=-1, keepdims=True) - TIE).argmax(axis=-1))


LIKELIEST = Decision()
