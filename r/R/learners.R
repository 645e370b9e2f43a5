# The functions that fit, sweep and load. All the learning is Java's.

SmallTree <- function(formula, data, weights, subset, na.action = na.pass, groups, ...,
                      control = Weka_control()) {
  fit(new_classifier("SmallTree", "small", list(...), control), match.call(), na.action, parent.frame())
}

TunedJ48 <- function(formula, data, weights, subset, na.action = na.pass, groups, ...,
                     control = Weka_control()) {
  fit(new_classifier("TunedJ48", "tuned-j48", list(...), control), match.call(), na.action, parent.frame())
}

RLBOR <- function(formula, data, weights, subset, na.action = na.pass, ..., control = Weka_control()) {
  classifier <- new_classifier("RLBOR", "rlbor", list(...), control)
  fit(classifier, match.call(), na.action, parent.frame(), grouped = FALSE)
}

# It makes no folds, and its option `groups` is the paper's number of groups of values.
ElegantDT <- function(formula, data, weights, subset, na.action = na.pass, ..., control = Weka_control()) {
  classifier <- new_classifier("ElegantDT", "elegant", list(...), control)
  fit(classifier, match.call(), na.action, parent.frame(), grouped = FALSE)
}

sweep_j48 <- function(formula, data, weights, subset, na.action = na.pass, groups, seed = 1, ...,
                      control = Weka_control()) {
  tuner <- new_classifier("TunedJ48", "tuned-j48", list(fold_seed = seed, ...), control)
  table <- java_table(training_frame(match.call(), na.action, parent.frame()), tuner)
  scores <- curve_frame(.jcast(run_job("sweep", tuner, table), "pywekatrees/tree/SizeCurve"))
  rescaling <- .jnew("pywekatrees/tuning/Rescaling", table, .jcall(tuner, "Z", "getRescale"))
  notes <- .jcall(.jcall(rescaling, "Ljava/util/List;", "notes"), "[Ljava/lang/Object;", "toArray")
  for (note in notes) caution("%s", .jcall(note, "S", "toString"))
  scores[c(setdiff(names(scores), "leaves"), "leaves")]
}

load_model <- function(file) {
  path <- normalizePath(file, mustWork = TRUE)
  if (!identical(readBin(path, "raw", 2), as.raw(c(0xac, 0xed)))) {
    refuse("%s is not a Weka model file. Save the model under a name that ends in .model.", file)
  }
  new_model(with_java(.jcall("pywekatrees/bridge/RTree", "Lpywekatrees/bridge/RTree;", "open", path)))
}

fit <- function(classifier, call, na.action, env, grouped = TRUE) {
  force(classifier)
  frame <- training_frame(call, na.action, env, grouped)
  run_job("fit", .jcast(classifier, "weka/classifiers/AbstractClassifier"), java_table(frame, classifier))
  tree <- .jnew("pywekatrees/bridge/RTree", .jcast(classifier, "pywekatrees/adapter/TreeClassifier"))
  new_model(tree, frame, call)
}

new_model <- function(tree, frame = NULL, call = NULL) {
  learner <- .jcall(tree, "S", "learner")
  classifier <- .jfield(tree, "Ljava/lang/Object;", "classifier")
  classifier@jclass <- paste0("weka/classifiers/trees/", learner)
  curve <- if (learner != "J48") .jcall(classifier, "Lpywekatrees/tree/SizeCurve;", "sizeCurve")
  columns <- described_columns(.jcall(tree, "[S", "description"))
  .jcache(tree)
  .jcache(classifier)
  model <- list(
    tree = tree, classifier = classifier, columns = columns[-1], outcome = columns[[1]]$name,
    levels = columns[[1]]$labels, sizes = if (!is.jnull(curve)) curve_frame(curve), frame = frame,
    terms = attr(frame, "terms"), formula = if (!is.null(frame)) stats::formula(attr(frame, "terms")),
    call = call,
    # readRDS loads the package of any namespace that it meets, and with it the Java classes.
    package = topenv()
  )
  structure(model, class = c("pywekatree", learner, "Weka_tree", "Weka_classifier"))
}

# See Java's RTree.description.
described_columns <- function(texts) {
  columns <- lapply(split(texts, cumsum(is.na(texts))), function(own) {
    list(name = own[2], kind = own[3], tested = own[4] == "true", labels = own[-(1:4)])
  })
  stats::setNames(columns, vapply(columns, `[[`, "", "name"))
}

curve_frame <- function(curve) {
  headings <- .jcall("pywekatrees/bridge/RTree", "[S", "headings", curve)
  values <- .jcall("pywekatrees/bridge/RTree", "[D", "values", curve)
  as.data.frame(matrix(values, ncol = length(headings), dimnames = list(NULL, headings)))
}
