"""SmallTree against other learners on the same folds of the public datasets.

python -m benchmarks.quality.small_tree [--keep FOLDER]

It needs R with rpart, C50 and partykit. With --keep, the other learners' answers are computed only once.
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.stats import rankdata
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from benchmarks.harness import corpus_path, print_table
from benchmarks.inputs import public, split
from pyweka_trees import SmallTree
from pyweka_trees.jvm.evaluation import Resampling, held_out
from pyweka_trees.learners.learner import Learner
from pyweka_trees.tables import training_data

R_SCRIPT = Path(__file__).with_suffix(".R")
J48S = {"TunedJ48": Learner.named("tuned-j48"), "J48": Learner.named("j48", engine="fast")}
PEERS = [*J48S, "C5.0", "rpart", "ctree", "logistic"]
MOST_LABELS = 20
"""ctree tries every subset of a column's labels, and with more it does not finish."""
RARE = 0.15


def datasets():
    """The first set of each family among those of a middling size. Every other one is of half 0."""
    sets = pd.read_csv(corpus_path("").with_name("manifest.csv"))
    sets = sets[sets.rows.between(150, 10_000) & (sets.attributes <= 100) & (sets.classes <= 10)]
    for place, name in enumerate(sets.drop_duplicates("family").name):
        X, y = split(public(name))
        if all(labels.nunique() <= MOST_LABELS for _, labels in X.select_dtypes("category").items()):
            yield name, place % 2, X, y


def as_plain_table(data):
    """With names and labels that no reader can take amiss."""
    columns = {
        f"x{place}": pd.Series(values).map("l{:.0f}".format, na_action="ignore") if column.labels else values
        for place, (column, values) in enumerate(zip(data.schema.columns, data.values, strict=True))
    }
    return pd.DataFrame(columns | {"y": [f"c{label}" for label in data.classes]})


def run(learner, data):
    return held_out(learner.prepare(data), [learner.spec()], Resampling(5, 1, 1, 1))[0]


def answers(learner, data):
    """Each row's fold, and what the tree that did not see it gave: its leaves and its probabilities."""
    found = run(learner, data)
    table = pd.DataFrame(found.probabilities[0]).add_prefix("c")
    return found.fold_of[0], table.assign(leaves=found.leaves[0][found.fold_of[0]])


def logistic_answers(table, folds):
    X, parts = pd.get_dummies(table.drop(columns="y")).to_numpy(float), []
    for fold in np.unique(folds):
        imputer = SimpleImputer(strategy="median", add_indicator=True, keep_empty_features=True)
        model = make_pipeline(imputer, StandardScaler(), LogisticRegression(max_iter=1000))
        model.fit(X[folds != fold], table.y[folds != fold])
        unseen = np.flatnonzero(folds == fold)
        parts.append(pd.DataFrame(model.predict_proba(X[unseen]), unseen, model.classes_))
    return pd.concat(parts).sort_index().fillna(0).assign(leaves=np.nan)


def auc(risks, is_event):
    events = is_event.sum()
    return (rankdata(risks)[is_event].mean() - (events + 1) / 2) / (len(risks) - events)


def scores(table, classes, folds):
    """AUC is ranked within each fold, and averaged over its classes and then over the folds."""
    actual = np.eye(classes.max() + 1, dtype=bool)[classes]
    risks = (
        table.reindex(columns=[f"c{c}" for c in range(actual.shape[1])], fill_value=0).to_numpy().round(10)
    )
    aucs = [
        np.mean([auc(risks[rows, c], actual[rows, c]) for c in np.unique(classes[rows])])
        for rows in (folds == fold for fold in np.unique(folds))
    ]
    return {
        "leaves": np.log(table.leaves.groupby(folds).first().mean()),
        "accuracy": 100 * np.mean(risks.argmax(axis=1) == classes),
        "auc": 100 * np.mean(aucs),
        "skill": 100 * (1 - np.square(risks - actual).sum() / np.square(actual.mean(axis=0) - actual).sum()),
    }


def screening(data, positive):
    flags = ["-sensitivity", "0.9", "-positive", data.schema.target.labels[positive]]
    alarms = run(Learner.named("small", flags), data).predicted[0] == positive
    is_event = data.classes == positive
    return {"sensitivity": 100 * alarms[is_event].mean(), "specificity": 100 * (~alarms[~is_event]).mean()}


def corpus_scores(folder):
    rows, sets = [], []
    for name, half, X, y in datasets():
        data = training_data(X, y, ids="keep")
        folds, own = answers(Learner.named("small"), data)
        if not (folder / f"{name}.logistic.csv").exists():
            table = as_plain_table(data)
            table.assign(fold=folds).to_csv(folder / f"{name}.csv", index=False)
            for peer, learner in J48S.items():
                answers(learner, data)[1].to_csv(folder / f"{name}.{peer}.csv", index=False)
            logistic_answers(table, folds).to_csv(folder / f"{name}.logistic.csv", index=False)
        counts = pd.Series(data.classes).value_counts()
        about = {"set": name, "half": half, "rare": len(counts) == 2 and counts.min() < RARE * len(y)}
        rows.append(about | {"learner": "SmallTree"} | scores(own, data.classes, folds))
        if len(counts) == 2 and counts.min() >= 50:
            rows[-1] |= screening(data, counts.idxmin())
        sets.append((about, data.classes, folds))
    tables = [folder / f"{about['set']}.csv" for about, *_ in sets]
    subprocess.run(["Rscript", R_SCRIPT, "score", *tables], check=True)
    for about, classes, folds in sets:
        for peer in PEERS:
            table = pd.read_csv(folder / f"{about['set']}.{peer}.csv")
            rows.append(about | {"learner": peer} | scores(table, classes, folds))
    return pd.DataFrame(rows)


def means(table):
    for learner, own in table.groupby("learner", sort=False):
        figures = [np.exp(own.leaves.mean()), own.accuracy.mean(), own.auc.mean(), own.skill.mean()]
        yield [
            learner,
            *(f"{value:.1f}".replace("nan", "") for value in [*figures, own.auc[own.rare].mean()]),
        ]


def against_ctree(title, table):
    own, ctree = (table[table.learner == name].set_index("set") for name in ("SmallTree", "ctree"))
    lead = own.select_dtypes(float) - ctree.select_dtypes(float)
    points = [lead.accuracy.mean(), lead.auc.mean(), lead.skill.mean(), lead.auc[own.rare].mean()]
    return [
        f"{title} ({len(own)})",
        f"{np.exp(lead.leaves.mean()):.2f}x",
        *(f"{value:+.1f}" for value in points),
        *(f"{(lead[name] > 0).mean():.0%}" for name in ("auc", "skill")),
        f"{own.sensitivity.mean():.1f} and {own.specificity.mean():.1f} ({own.sensitivity.count()})",
    ]


def large_problems():
    for name in ("letter", "connect-4", "adult", "monks-1"):
        data, cells = training_data(*split(public(name)), ids="keep"), []
        for learner in (Learner.named("small"), J48S["J48"]):
            folds, table = answers(learner, data)
            found = scores(table, data.classes, folds)
            cells.append(f"{np.exp(found['leaves']):,.0f}, {found['accuracy']:.1f}, {found['auc']:.1f}")
        yield [name, *cells]


def noise(fits=200):
    random = np.random.default_rng(0)
    leaves = np.array(
        [
            SmallTree().fit(random.normal(size=(rows, 10)), random.random(rows) < 0.3).tree_.n_leaves
            for rows in random.integers(100, 2000, fits)
        ]
    )
    return (
        f"On noise, {np.mean(leaves == 1):.0%} of {fits} fits are one leaf; the mean is {leaves.mean():.1f}."
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, metavar="FOLDER")
    with tempfile.TemporaryDirectory() as scratch:
        folder = parser.parse_args().keep or Path(scratch)
        folder.mkdir(exist_ok=True)
        table = corpus_scores(folder)
    names = ["Leaves", "Accuracy", "AUC", "Skill", "AUC, rare outcomes"]
    print_table(f"Means over {table.set.nunique()} datasets", ["Learner", *names], means(table))
    parts = {"All": table, "Tuning half": table[table.half == 0], "Other half": table[table.half == 1]}
    heading = ["Sets", *names, "Better AUC", "Better skill", "Screening: sensitivity and specificity"]
    print_table("SmallTree against ctree", heading, (against_ctree(*part) for part in parts.items()))
    print_table("Leaves, accuracy and AUC", ["Set", "SmallTree", "J48"], large_problems())
    print(f"\n{noise()}")


if __name__ == "__main__":
    main()
