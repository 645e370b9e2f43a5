"""Fit one tree, and find how good it is by repeating the whole fit on parts of the rows."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import msgspec
import numpy as np

from pyweka_trees.errors import OptionError
from pyweka_trees.jvm.evaluation import HeldOut, bootstrap, held_out
from pyweka_trees.learners.learner import Learner, thread_count
from pyweka_trees.learners.options import SEEDS
from pyweka_trees.model.decision import Decision
from pyweka_trees.model.model import Model
from pyweka_trees.report.terminal import progress_bar
from pyweka_trees.scoring import Scorecard, agreed_positive
from pyweka_trees.scoring.intervals import Numbers
from pyweka_trees.scoring.resampling import check_resamplable, estimate_resampling, with_copies_grouped
from pyweka_trees.tables import training_data
from pyweka_trees.tables.schema import TrainingData
from pyweka_trees.validation import logistic
from pyweka_trees.validation.findings import COMMONEST, DEFAULT_J48, LOGISTIC, Development
from pyweka_trees.validation.giveaways import giveaways
from pyweka_trees.validation.leaves import leaf_table
from pyweka_trees.validation.results import Analysis, index_of
from pyweka_trees.validation.stability import sample_count, stability
from pyweka_trees.validation.subgroups import divide

_SUSPECT_AUC = 0.9  # A tree that scores less has used no column that gives the answer away.


def analyze(
    X: Any,
    y: Any,
    algorithm: Any = "small",
    options: str | Sequence[str] = "",
    positive: Any = None,
    groups: Any = None,
    seed: int = 1,
    *,
    by: Any = None,
    sample_weight: Any = None,
    n_jobs: int | None = 1,
    progress: bool | None = None,
) -> Analysis:
    """Fit a tree on all the rows, and estimate how well it predicts new ones.

    Parameters
    ----------
    algorithm, options : A name with its Weka flags, or one of this package's estimators.
    positive : Of two classes, the event. Unless given, the one that reads as it (1, yes), else the rarer.
    groups : One value per row, such as a patient's id. A column that is plainly such an id is found unasked.
    seed : Of the folds and the bootstrap samples. The tree itself does not depend on it.
    by : A column's name, or one value per row, for the scores in subgroups.
    n_jobs : Threads; -1 is every core. The result does not depend on it.
    progress : Whether long work shows a bar. By default it does in a terminal.
    """
    learner, seed, threads = _learner(algorithm, options), SEEDS.checked(seed, "seed"), thread_count(n_jobs)
    data = training_data(X, y, sample_weight, groups, ids="group")
    check_resamplable(data, folds=2)
    division = None if by is None else divide(by, X, data)
    learner, positive = agreed_positive(learner, positive, data)
    data = learner.prepare(data)
    model = _about(positive, learner.fit(data, threads))
    data = with_copies_grouped(data)
    data.warn()

    plan = estimate_resampling(data, seed, threads)
    # The project's C4.5 grows Weka's trees, and sooner.
    spec, default = replace(learner, engine="fast").spec(), Learner.named("j48", engine="fast").spec()
    with progress_bar("Testing on unseen rows", progress) as on_progress:
        run, default_run = held_out(data, [spec, default], plan, on_progress)
    with progress_bar("Refitting on bootstrap samples", progress) as on_progress:
        refits = bootstrap(data, spec, sample_count(data), seed, threads, on_progress)
    rivals = {
        LOGISTIC: _answering(logistic.held_out_probabilities(data, run.fold_of), run),
        DEFAULT_J48: default_run,
        COMMONEST: _answering(_class_shares(data, run), run),
    }
    card = Scorecard.of(data, run, positive)
    findings = Development(
        model=model,
        data=data,
        card=card,
        leaves=leaf_table(model, data, positive),
        subgroups=division.scored(card) if division else None,
        learner=learner,
        resampling=replace(plan, repeats=card.repeats),
        comparators={name: Scorecard.of(data, rival, positive) for name, rival in rivals.items()},
        stability=stability(model, data, refits),
        giveaways=giveaways(data, run.fold_of[0]) if card.score("auc").estimate > _SUSPECT_AUC else [],
    )
    return Analysis(findings, index_of(X, data))


def _learner(algorithm: Any, options: str | Sequence[str]) -> Learner:
    if isinstance(algorithm, str):
        return Learner.named(algorithm, options)
    if options:
        raise OptionError("An estimator has its own options, so `options` cannot be given as well.")
    learner = algorithm.learner() if hasattr(algorithm, "learner") else algorithm
    if not isinstance(learner, Learner):
        raise OptionError(
            f"The algorithm must be a name or one of this package's estimators, not {algorithm!r}."
        )
    return learner


def _about(positive: str | None, model: Model) -> Model:
    """A saved tree remembers its positive class, so that `validate` speaks of the same one."""
    if positive is None:
        return model
    tree = model.tree
    decision = msgspec.structs.replace(tree.decision, positive=tree.schema.target.labels.index(positive))
    return replace(model, tree=replace(tree, decision=decision))


def _answering(probabilities: Numbers, folds: HeldOut) -> HeldOut:
    """A model that is no tree, and gives the likeliest class."""
    no_size = np.full_like(folds.leaves, np.nan)
    predicted = Decision().decide(probabilities).astype(np.int32)
    return replace(folds, probabilities=probabilities, predicted=predicted, leaves=no_size, depths=no_size)


def _class_shares(data: TrainingData, folds: HeldOut) -> Numbers:
    """By repeat, row and class: the shares of the classes among the other folds' rows."""
    held = np.zeros((*folds.leaves.shape, len(data.class_values)))
    repeat = np.arange(len(held))[:, None]
    np.add.at(held, (repeat, folds.fold_of, data.classes), data.weights)
    rest = held.sum(axis=1, keepdims=True) - held
    return np.asarray(rest / rest.sum(axis=2, keepdims=True))[repeat, folds.fold_of]
