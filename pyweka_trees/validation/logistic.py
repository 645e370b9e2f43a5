"""Logistic regression, the usual rival of a clinical tree. Weka's own takes minutes on a large table."""

from collections.abc import Callable

import numpy as np

from pyweka_trees.scoring.intervals import Codes, Numbers
from pyweka_trees.tables.schema import TrainingData

RIDGE = 1.0
"""A standard normal prior on each coefficient: slight, but enough for separated classes and rare labels."""

_INTERCEPT = 100.0  # A constant column this large all but escapes the ridge.
_MOST_LABELS, _FEWEST_LABELS = 100, 5
_MOST_LABEL_CELLS = 10_000_000
_MOST_ROTATED = 500
_MOST_STEPS = 50
_CONVERGED = 1e-6  # What one more step would take off the mean log loss.


def held_out_probabilities(data: TrainingData, fold_of: Codes) -> Numbers:
    """By repeat, row and declared class: what a regression fitted on the other folds predicts."""
    terms = design(data)
    if len(terms) <= _MOST_ROTATED:
        # Uncorrelated terms need far fewer steps, and a rotation changes neither the ridge nor the risks.
        terms = np.linalg.eigh(terms @ terms.T)[1].T @ terms
    present = np.unique(data.classes)
    outcomes = 1.0 * (data.classes == present[:, None])
    weights = data.weights / data.weights.mean()
    probabilities = np.zeros((*fold_of.shape, len(data.schema.target.labels)))
    coefficients = np.zeros((len(present), len(terms)))
    for folds, out in zip(fold_of, probabilities, strict=True):
        for fold in np.unique(folds):
            tested = folds == fold
            # The loss has one minimum, so starting from the last fold's saves steps and leaks nothing.
            coefficients = fit(terms, outcomes, weights * ~tested, coefficients)
            out[np.ix_(tested, present)] = _softmax(coefficients @ terms[:, tested]).T
    return probabilities


def design(data: TrainingData) -> Numbers:
    """By term and row: standardised numbers, and indicators of the common labels and of gaps."""
    rows, nominal = len(data.classes), sum(column.kind == "nominal" for column in data.schema.columns)
    most = np.clip(_MOST_LABEL_CELLS // (rows * max(1, nominal)), _FEWEST_LABELS, _MOST_LABELS)
    terms: list[Numbers] = []
    for column, values in zip(data.schema.columns, data.values, strict=True):
        known = np.isfinite(values)
        distinct, counts = np.unique(values[known], return_counts=True)
        if len(distinct) > 1 and column.kind == "nominal":
            terms += [
                1.0 * (values == label) for label in distinct[np.argsort(-counts, kind="stable")[:most]]
            ]
        elif len(distinct) > 1:
            scaled = values / np.abs(distinct).max()  # So that squares cannot overflow.
            terms.append(np.where(known, (scaled - scaled[known].mean()) / scaled[known].std(), 0))
        if not known.all():
            terms.append(1.0 * ~known)
    return np.array([np.full(rows, _INTERCEPT), *(term - term.mean() for term in terms)])


def fit(terms: Numbers, outcomes: Numbers, weights: Numbers, coefficients: Numbers) -> Numbers:
    """Newton's method from these coefficients, which are by class and term."""

    def loss(trial: Numbers) -> tuple[float, Numbers]:
        fitted = _softmax(trial @ terms)
        chances = np.maximum((fitted * outcomes).sum(axis=0), np.finfo(float).tiny)
        return float(RIDGE * np.square(trial).sum() / 2 - weights @ np.log(chances)), fitted

    def curvature(direction: Numbers) -> Numbers:
        moved = direction @ terms
        return np.asarray(weighted * (moved - (fitted * moved).sum(axis=0)) @ terms.T + RIDGE * direction)

    sizes = np.einsum("tr,tr->t", terms, terms) / len(weights)
    least, fitted = loss(coefficients)
    for _ in range(_MOST_STEPS):
        weighted = weights * fitted
        gradient = (weighted - weights * outcomes) @ terms.T + RIDGE * coefficients
        step = _solved(curvature, gradient, np.outer((weighted * (1 - fitted)).sum(axis=1), sizes) + RIDGE)
        gain = float(np.vdot(step, gradient)) / 2
        while gain > _CONVERGED * len(weights) and (tried := loss(coefficients - step))[0] > least:
            step, gain = step / 2, gain / 2
        coefficients = coefficients - step
        if gain <= _CONVERGED * len(weights):
            break
        least, fitted = tried
    return coefficients


def _solved(times: Callable[[Numbers], Numbers], target: Numbers, diagonal: Numbers) -> Numbers:
    """Conjugate gradients, to a tenth of the residual. The matrix is too large to form."""
    solution, residual = np.zeros_like(target), target
    direction = residual / diagonal
    size = first_size = np.vdot(residual, direction)
    for _ in range(_MOST_STEPS):
        if size <= first_size / 100:
            break
        product = times(direction)
        length = size / np.vdot(direction, product)
        solution, residual = solution + length * direction, residual - length * product
        size, earlier = np.vdot(residual, residual / diagonal), size
        direction = residual / diagonal + size / earlier * direction
    return solution


def _softmax(scores: Numbers) -> Numbers:
    odds = np.exp(scores - scores.max(axis=0))
    return np.asarray(odds / odds.sum(axis=0))
