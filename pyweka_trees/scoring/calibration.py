"""Whether predicted risks come true, and whether acting on them does good."""

import math

import numpy as np
from numpy.typing import NDArray

from pyweka_trees.scoring.intervals import Numbers, Statistic, ratio, unknown

_MOST_STEPS = 50
_CONVERGED = 1e-10


def calibration_slope(risks: Numbers, is_event: NDArray[np.bool_], weights: Numbers) -> Statistic:
    """The slope of a logistic regression of the outcome on the risks' log odds (Cox 1958).

    A risk of 0 or 1 has no log odds, so its row is left out, as in R's `rms::val.prob`.
    """
    usable = (risks > 0) & (risks < 1) & (weights > 0)
    weights, risks = weights * usable, np.where(usable, risks, 0.5)
    log_odds = np.log(risks / (1 - risks))
    of_events, of_others = log_odds[usable & is_event], log_odds[usable & ~is_event]
    # Unless the two kinds of row overlap, the best slope is infinite.
    if not (of_events.min(initial=math.inf) < of_others.max(initial=-math.inf)) or not (
        of_others.min() < of_events.max()
    ):
        return unknown(len(risks))
    terms = np.stack([np.ones_like(log_odds), log_odds - np.average(log_odds, weights=weights)])
    coefficients = np.zeros(2)
    for _ in range(_MOST_STEPS):
        fitted = (1 + np.tanh(coefficients @ terms / 2)) / 2
        spread = weights * fitted * (1 - fitted)
        inverse = np.linalg.pinv(terms * spread @ terms.T)
        step = inverse @ terms @ (weights * (is_event - fitted))
        coefficients += step
        if np.abs(step).max() < _CONVERGED:
            leverage = inverse[1] @ terms
            influence = leverage * weights * (is_event - fitted)
            # Scaled so that independent rows get the regression's own standard error.
            influence *= math.sqrt(leverage**2 @ (weights * spread) / (influence @ influence))
            return Statistic(float(coefficients[1]), influence, influence, weights / weights.sum())
    return unknown(len(risks))


def net_benefit(risks: Numbers, is_event: NDArray[np.bool_], weights: Numbers, threshold: float) -> Statistic:
    """Events found for each row, less false alarms at the threshold's odds (Vickers and Elkin 2006)."""
    worth = np.where(is_event, 1, -threshold / (1 - threshold))
    return ratio(weights * worth * (risks >= threshold), weights)


def risk_bands(risks: Numbers, most: int, fewest: float = 1) -> NDArray[np.intp]:
    """Each row's band, from the lowest risks up. Equal risks share one, so a small tree gets one a leaf."""
    distinct, level, counts = np.unique(risks, return_inverse=True, return_counts=True)
    if len(distinct) > most:
        middles = (np.cumsum(counts) - counts / 2) / len(risks)
        level = np.unique((middles * most).astype(np.intp), return_inverse=True)[1][level]
    # A band of under `fewest` rows joins the next, or the last joins the one before it.
    bands, band, filled, left = [], 0, 0, len(risks)
    for count in np.bincount(level).tolist():
        if min(filled, left) >= fewest:
            band, filled = band + 1, 0
        bands.append(band)
        filled, left = filled + count, left - count
    return np.array(bands, np.intp)[level]
