# Predicting, printing and summarising a model.

# One variable of the formula, such as log(dose), for new rows or else the training rows.
variable <- function(model, name, newdata) {
  if (is.null(newdata)) {
    if (is.null(model$frame)) refuse("A loaded model has no training rows. Give newdata.")
    return(model$frame[[name]])
  }
  if (is.null(model$terms)) {
    if (!name %in% names(newdata)) refuse("newdata has no column '%s'.", name)
    return(newdata[[name]])
  }
  expression <- attr(model$terms, "predvars")[[1 + match(name, names(model$frame))]]
  # R would fall back on the workspace, and so on the training rows.
  if ("$" %in% all.names(expression)) refuse("To use newdata, write '%s' in the formula without $.", name)
  if (!any(all.vars(expression) %in% names(newdata))) {
    refuse("newdata has no column '%s'.", all.vars(expression)[1])
  }
  values <- eval(expression, newdata, environment(model$terms))
  if (NROW(values) != NROW(newdata[[1]])) refuse("'%s' does not give a value for each row of newdata.", name)
  values
}

# A misspelt newdata would otherwise give the answers for the training rows.
refuse_others <- function(...) {
  if (...length()) refuse("Unused argument %s. New rows are given as newdata.", toString(...names()))
}

# The encoded columns that the tree tests. The others are left empty.
tested_columns <- function(model, newdata) {
  lapply(model$columns, function(column) {
    if (column$tested) encode(variable(model, column$name, newdata), column) else double()
  })
}

answers <- function(object, newdata, type) {
  if (!is.null(newdata)) newdata <- as.data.frame(newdata, optional = TRUE)
  rows <- if (is.null(newdata)) object$frame else newdata
  columns <- tested_columns(object, newdata)
  values <- as_array(unlist(columns, use.names = FALSE))
  starts <- as_array(cumsum(c(0L, lengths(columns, use.names = FALSE))))
  numbers <- with_java(.jcall(object$tree, "[D", "predict", values, starts, nrow(rows), type == "class"))
  if (type == "class") return(structure(as.integer(numbers) + 1L, levels = object$levels, class = "factor"))
  matrix(numbers, ncol = length(object$levels), dimnames = list(row.names(rows), object$levels))
}

predict.pywekatree <- function(object, newdata = NULL, type = c("class", "probability"), ...) {
  refuse_others(...)
  predicted <- answers(object, newdata, match.arg(type))
  if (is.null(newdata)) stats::napredict(attr(object$frame, "na.action"), predicted) else predicted
}

print.pywekatree <- function(x, ...) {
  writeLines(.jcall(x$classifier, "S", if (inherits(x, "J48")) "toString" else "text"))
  invisible(x)
}

summary.pywekatree <- function(object, newdata = NULL, ...) {
  refuse_others(...)
  confusion <- table(actual = outcome_of(object, newdata), predicted = answers(object, newdata, "class"))
  structure(
    list(
      leaves = sum(tree_arrays(object$tree)$split_of < 0), on_training_rows = is.null(newdata),
      sizes = object$sizes, confusionMatrix = confusion,
      details = c(pctCorrect = 100 * sum(diag(confusion)) / sum(confusion))
    ),
    class = "summary.pywekatree"
  )
}

outcome_of <- function(model, newdata) {
  actual <- variable(model, model$outcome, newdata)
  codes <- suppressWarnings(label_codes(actual, list(name = model$outcome, labels = model$levels)))
  if (UNSEEN %in% codes) {
    found <- toString(utils::head(levels(droplevels(as_labels(actual))), 10))
    refuse("The tree predicts %s, but '%s' holds %s.", toString(model$levels), model$outcome, found)
  }
  factor(model$levels[codes + 1], model$levels)
}

print.summary.pywekatree <- function(x, ...) {
  cat(sprintf(
    "Leaves: %d\nAccuracy: %.1f%% on %d %s\n\n", x$leaves, x$details[["pctCorrect"]], sum(x$confusionMatrix),
    if (x$on_training_rows) "training rows. New rows will score lower." else "rows."
  ))
  print(x$confusionMatrix)
  invisible(x)
}

# The class and the predictors as RWeka takes them, for its evaluate_Weka_classifier.
model.frame.pywekatree <- function(formula, data = NULL, ...) {
  columns <- lapply(formula$columns, function(column) {
    x <- variable(formula, column$name, data)
    if (length(column$labels)) as_labels(x) else if (column$kind == "DATE") x else encode(x, column)
  })
  stats::setNames(data.frame(outcome_of(formula, data), columns), c(formula$outcome, names(columns)))
}
