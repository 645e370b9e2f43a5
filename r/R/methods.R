# Predicting, printing and summarising a model.

# One variable of the formula, such as log(dose), for new rows or else the training rows.
variable <- function(model, name, newdata) {
  if (is.null(newdata)) {
    if (is.null(model$frame)) stop("A loaded model has no training rows. Give newdata.", call. = FALSE)
    return(model$frame[[name]])
  }
  expression <- if (is.null(model$terms)) as.name(name) else attr(model$terms, "predvars")[[1 + match(name, names(model$frame))]]
  if (is.name(expression) && !name %in% names(newdata)) stop(sprintf("newdata has no column '%s'.", name), call. = FALSE)
  eval(expression, newdata, if (is.null(model$terms)) emptyenv() else environment(model$terms))
}

# The encoded columns that the tree tests. The others are left empty.
tested_columns <- function(model, newdata) {
  tested <- matrix(model$arrays$splits, nrow = 5)[2, ] + 1
  Map(
    function(column, index) if (index %in% tested) encode(variable(model, column$name, newdata), column) else double(),
    model$columns, seq_along(model$columns)
  )
}

answers <- function(object, newdata, type) {
  if (!is.null(newdata)) newdata <- as.data.frame(newdata, optional = TRUE)
  rows <- row.names(if (is.null(newdata)) object$frame else newdata)
  columns <- java_columns(tested_columns(object, newdata))
  numbers <- matrix(.jcall(object$tree, "[D", "predict", columns, length(rows)), ncol = 1 + length(object$levels), byrow = TRUE)
  if (type == "class") {
    factor(object$levels[numbers[, 1] + 1], object$levels)
  } else {
    structure(numbers[, -1, drop = FALSE], dimnames = list(rows, object$levels))
  }
}

predict.pywekatree <- function(object, newdata = NULL, type = c("class", "probability"), ...) {
  predicted <- answers(object, newdata, match.arg(type))
  if (is.null(newdata)) stats::napredict(attr(object$frame, "na.action"), predicted) else predicted
}

print.pywekatree <- function(x, ...) {
  writeLines(.jcall(x$classifier, "S", "toString"))
  invisible(x)
}

summary.pywekatree <- function(object, newdata = NULL, ...) {
  confusion <- table(actual = outcome_of(object, newdata), predicted = answers(object, newdata, "class"))
  structure(
    list(
      leaves = sum(object$arrays$split_of < 0), on_training_rows = is.null(newdata), sizes = object$sizes,
      confusionMatrix = confusion, details = c(pctCorrect = 100 * sum(diag(confusion)) / sum(confusion))
    ),
    class = "summary.pywekatree"
  )
}

outcome_of <- function(model, newdata) {
  actual <- variable(model, model$outcome, newdata)
  codes <- suppressWarnings(label_codes(actual, list(name = model$outcome, labels = model$levels)))
  if (UNSEEN %in% codes) {
    found <- toString(utils::head(levels(droplevels(as_labels(actual))), 10))
    stop(sprintf("The tree predicts %s, but '%s' holds %s.", toString(model$levels), model$outcome, found), call. = FALSE)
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
  columns <- lapply(names(formula$columns), variable, model = formula, newdata = data)
  columns <- lapply(columns, function(x) if (is.character(x)) as_labels(x) else if (inherits(x, "difftime")) as.double(x, units = "secs") else x)
  stats::setNames(data.frame(outcome_of(formula, data), columns), c(formula$outcome, names(formula$columns)))
}
