"""Advice on M without tuning."""

from dataclasses import replace
from typing import Any

from pyweka_trees.advice.characteristics import characteristics_of
from pyweka_trees.advice.knowledge import KnowledgeSource, load_knowledge
from pyweka_trees.advice.landmark import traits_of
from pyweka_trees.advice.recommendation import Recommendation
from pyweka_trees.errors import DataError
from pyweka_trees.learners.options import one_of
from pyweka_trees.scoring.resampling import check_resamplable
from pyweka_trees.tables import training_data

PAPER_METHODS = ("stepwise", "tree", "paper")
METHODS = ("landmark", *PAPER_METHODS)


def recommend_m(
    X: Any, y: Any, method: str = "landmark", knowledge: KnowledgeSource = None, sample_weight: Any = None
) -> Recommendation:
    """Recommend J48's minimum leaf size M from what suited other datasets.

    Parameters
    ----------
    method : "landmark" reads one quick J48 tree, and ignores the columns' units. "stepwise" and "tree" are
        the recommenders of Zhang, Xin and Li (2025), and "paper" is their pick for the data's kind.
    knowledge : What to advise from, if not the shipped knowledge base: the folder of a `study m`, its
        knowledge.json, or a meta-database as a file or DataFrame.
    sample_weight : For "landmark", a row counts as often as its weight says. The others ignore weights.
    """
    one_of(*METHODS).checked(method, "method")
    known = load_knowledge(knowledge)
    data = training_data(X, y, sample_weight)
    check_resamplable(data, folds=2)  # No M can be better than another on data that allows no test.
    data.warn()
    if method in PAPER_METHODS:
        advice = known.by_characteristics(characteristics_of(data), method)
    elif known.formula is None:
        raise DataError(
            "This meta-database has only the paper's columns, so the method must be "
            f"{' or '.join(map(repr, PAPER_METHODS))}."
        )
    else:
        advice = known.formula.recommend(traits_of(data))
    return replace(advice, notes=data.notes)
