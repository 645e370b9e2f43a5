# The functions that fit, sweep and load. All the learning is Java's.

SmallTree <- function(formula, data, weights, subset, na.action = stats::na.pass, groups, ..., control = Weka_control()) {
  fit(new_classifier("SmallTree", "small", list(...), control), match.call(), na.action, parent.frame())
}

TunedJ48 <- function(formula, data, weights, subset, na.action = stats::na.pass, groups, ..., control = Weka_control()) {
  fit(new_classifier("TunedJ48", "tuned-j48", list(...), control), match.call(), na.action, parent.frame())
}

RLBOR <- function(formula, data, weights, subset, na.action = stats::na.pass, ..., control = Weka_control()) {
  fit(new_classifier("RLBOR", "rlbor", list(...), control), match.call(), na.action, parent.frame())
}

# It makes no folds, and its option `groups` is the paper's number of groups of values.
ElegantDT <- function(formula, data, weights, subset, na.action = stats::na.pass, ..., control = Weka_control()) {
  classifier <- new_classifier("ElegantDT", "elegant", list(...), control)
  fit(classifier, match.call(), na.action, parent.frame(), grouped = FALSE)
}

sweep_j48 <- function(formula, data, weights, subset, na.action = stats::na.pass, groups, seed = 1, ...,
                      control = Weka_control()) {
  tuner <- new_classifier("TunedJ48", "tuned-j48", list(fold_seed = seed, ...), control)
  table <- java_table(training_frame(match.call(), na.action, parent.frame()))
  scores <- curve_frame(.jcast(run_job("sweep", tuner, table), "pywekatrees/tree/SizeCurve"))
  notes <- .jnew("pywekatrees/tuning/Rescaling", table, tuner$getRescale())$notes()
  for (note in as.list(notes)) warning(note$toString(), call. = FALSE)
  scores[c(setdiff(names(scores), "leaves"), "leaves")]
}

load_model <- function(file) {
  path <- normalizePath(file, mustWork = TRUE)
  if (!identical(readBin(path, "raw", 2), as.raw(c(0xac, 0xed)))) {
    stop(file, " is not a Weka model file. Save the model under a name that ends in .model.", call. = FALSE)
  }
  new_model(with_java(.jcall("pywekatrees/bridge/RTree", "Lpywekatrees/bridge/RTree;", "open", path)))
}

fit <- function(classifier, call, na.action, env, grouped = TRUE) {
  force(classifier)
  frame <- training_frame(call, na.action, env, grouped)
  run_job("fit", .jcast(classifier, "weka/classifiers/AbstractClassifier"), java_table(frame))
  new_model(.jnew("pywekatrees/bridge/RTree", .jcast(classifier, "pywekatrees/adapter/TreeClassifier")), frame, call)
}

training_frame <- function(call, na.action, env, grouped = TRUE) {
  call <- call[c(1, match(c("formula", "data", "weights", "subset", if (grouped) "groups"), names(call), 0))]
  call[[1]] <- quote(stats::model.frame)
  call$na.action <- na.action
  frame <- eval(call, env)
  if (!attr(attr(frame, "terms"), "response")) stop("Write the formula as class ~ predictors.", call. = FALSE)
  frame
}

new_model <- function(tree, frame = NULL, call = NULL) {
  classifier <- .jfield(tree, "Ljava/lang/Object;", "classifier")
  class_name <- .jcall(.jcall(classifier, "Ljava/lang/Class;", "getClass"), "S", "getName")
  classifier <- .jcast(classifier, class_name)
  learner <- sub(".*[.]", "", class_name)
  column <- function(name, kind, index) list(name = name, kind = kind, labels = .jcall(tree, "[S", "labels", index - 1L))
  names <- .jcall(tree, "[S", "names")
  curve <- if (learner != "J48") .jcall(classifier, "Lpywekatrees/tree/SizeCurve;", "sizeCurve")
  .jcache(tree)
  .jcache(classifier)
  model <- list(
    tree = tree, classifier = classifier, arrays = tree_arrays(tree),
    outcome = .jcall(tree, "S", "className"), levels = .jcall(tree, "[S", "classes"),
    columns = Map(column, names, .jcall(tree, "[S", "kinds"), seq_along(names)),
    sizes = if (!is.jnull(curve)) curve_frame(curve), frame = frame, terms = attr(frame, "terms"), call = call,
    # readRDS loads the package of any namespace that it meets, and with it the Java classes.
    package = topenv()
  )
  structure(model, class = c("pywekatree", learner, "Weka_tree", "Weka_classifier"))
}

# See Java's TreeArrays.
tree_arrays <- function(tree) {
  arrays <- .jnew("pywekatrees/bridge/TreeArrays", .jfield(tree, "Lpywekatrees/tree/Tree;", "tree"))
  counts <- .jfield(arrays, "[D", "counts")
  list(
    split_of = .jfield(arrays, "[I", "splitOf"), shares = .jfield(arrays, "[D", "shares"),
    splits = .jfield(arrays, "[I", "splits"), points = .jfield(arrays, "[D", "points"),
    rows = if (is.numeric(counts)) counts else .jfield(arrays, "[D", "classWeights")
  )
}

curve_frame <- function(curve) {
  values <- .jcall("pywekatrees/bridge/RTree", "[[D", "values", curve, simplify = TRUE)
  stats::setNames(as.data.frame(t(values)), .jcall("pywekatrees/bridge/RTree", "[S", "headings", curve))
}
