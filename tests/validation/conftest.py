import numpy as np
import pandas as pd
import pytest


@pytest.fixture(scope="session")
def cohort():
    """Makes the predictors and outcome of a clinic's patients. `shift` raises everyone's log odds."""

    def make(rows, seed, shift=0.0):
        random = np.random.default_rng(seed)
        X = pd.DataFrame(
            {
                "age": random.normal(60, 10, rows).round(),
                "marker": random.lognormal(size=rows).round(2),
                "stage": random.choice(["I", "II", "III"], rows),
                "sex": random.choice(["f", "m"], rows),
            }
        )
        log_odds = (X.age - 60) / 12 + 1.5 * (X.marker > 1.5) + 1.2 * (X.stage == "III") - 1.5 + shift
        y = pd.Series(np.where(random.logistic(size=rows) < log_odds, "yes", "no"), name="relapse")
        return X.assign(marker=X.marker.mask(random.random(rows) < 0.1)), y

    return make
