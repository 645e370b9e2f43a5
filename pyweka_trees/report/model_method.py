"""A model's learner and tree, in the words of a methods paragraph."""

from pyweka_trees.model.model import Model
from pyweka_trees.model.numbers import leaves_text
from pyweka_trees.report.diagrams.fitted import missing_values_text
from pyweka_trees.tables.messages import counted

_LEARNERS = {
    "small": "SmallTree",
    "j48": "C4.5 (Quinlan 1993) as in Weka's J48",
    "tuned-j48": "C4.5 (Quinlan 1993) as in Weka's J48, with tuned settings",
    "rlbor": "RLBOR, a variant of ID3 that prefers tests which lead to few leaves",
    "id3": "ID3 (Quinlan 1986)",
    "elegant": "the Elegant decision tree, which chooses among a few cuts of each column by the Gini index",
    "sliq": "SLIQ, which chooses among all the cuts of each column by the Gini index",
}
_SMALL_TREE = (
    "It grows and prunes two-way tests by log loss (on small tables, against an even blend of each row's "
    "outcome and a ridge logistic model's risk), and shrinks each leaf's risks towards those above it."
)
# What a learner chose its size for, by the first of these columns that its sizes have.
_AIMS = {
    "specificity": "for the sum of the scaled Brier score, the AUC and twice the specificity at the target "
    "sensitivity, less a penalty for each doubling of the leaves",
    "skill": "for the sum of the scaled Brier score and the AUC, less a penalty for each doubling of the "
    "leaves",
    "leaves": "weighing their scores by its rule",
}


def model_method(model: Model) -> str:
    tree, flags = model.tree, set(model.options.split())
    options = f"the options {model.options}" if model.options else "its default options"
    sentences = [f"The learner was {_LEARNERS.get(model.algorithm, model.algorithm)}, run with {options}."]
    if model.algorithm == "small":
        sentences.append(_SMALL_TREE)
    if "-leaves" in flags:
        sentences.append("It was given the number of leaves.")
    elif (tried := len(model.sizes.get("leaves", ()))) > 1:
        aim = next(words for column, words in _AIMS.items() if column in model.sizes)
        sentences.append(f"It chose among {tried:,} candidates by an inner cross-validation, {aim}.")
    if "chosen_m" in model.measures:
        uses_c = flags.isdisjoint({"-U", "-R"})
        confidence = f" and C = {model.measures['chosen_c']:g}" * uses_c
        sentences.append(f"It chose M = {model.measures['chosen_m']:g}{confidence}.")
    size = leaves_text(tree.n_leaves)
    sentences.append(f"The tree has {size} and tests {counted(len(tree.tested), 'predictor')}.")
    sentences += tree.legend()[1:] or ["It answers the likeliest class."]
    return " ".join([*sentences, "Missing values were not imputed.", *missing_values_text(tree)])
