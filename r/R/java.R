# Calling Java: its errors become plain R errors, and an interrupt stops its work.

.onLoad <- function(libname, pkgname) .jpackage(pkgname, lib.loc = libname)

with_java <- function(work) {
  tryCatch(work, IllegalArgumentException = function(e) stop(e$jobj$getMessage(), call. = FALSE))
}

run_job <- function(name, ...) {
  job <- .jcall("pywekatrees/bridge/Jobs", "Lpywekatrees/bridge/Job;", name, ...)
  on.exit(.jcall(job, "V", "cancel"))
  while (!.jcall(job, "Z", "await", .jlong(100))) Sys.sleep(0)
  with_java(.jcall(job, "Ljava/lang/Object;", "result"))
}

# `options` are the keywords of the option table, and `control` is Weka's flags.
new_classifier <- function(class_name, algorithm, options, control) {
  options <- Filter(Negate(is.null), options)
  if (length(options) > sum(nzchar(names(options)))) {
    stop("Give each option by its name, such as max_depth = 3.", call. = FALSE)
  }
  if (isTRUE(options[["n_jobs"]] == -1)) options[["n_jobs"]] <- 0
  table <- .jcall("pywekatrees/options/OptionTable", "Lpywekatrees/options/OptionTable;", "of", algorithm)
  classifier <- .jnew(paste0("weka/classifiers/trees/", class_name))
  with_java({
    flags <- Map(function(keyword, value) .jcall(table, "[S", "words", keyword, option_text(keyword, value)), names(options), options)
    .jcall(classifier, "V", "setOptions", .jarray(c(as.character(unlist(flags)), as.character(control))))
  })
  classifier
}

option_text <- function(keyword, value) {
  prefixes <- if (identical(keyword, "class_weight") && !is.null(names(value))) paste0(names(value), "=")
  paste0(prefixes, as.character(value), collapse = ",")
}

java_columns <- function(columns) .jarray(lapply(unname(columns), .jarray), "[D")

# The rows of a model frame that have a class.
java_table <- function(frame) {
  outcome <- as_classes(frame[[1]], names(frame)[1])
  kept <- !is.na(outcome)
  if (!any(kept)) stop("No row has a class.", call. = FALSE)
  if (!all(kept)) warning(sprintf("Left out %d rows without a class, of %d.", sum(!kept), length(kept)), call. = FALSE)
  columns <- Map(describe_column, frame[predictor_names(frame)], predictor_names(frame))
  texts <- Map(function(name, column) c(name, column$labels), names(columns), columns)
  label_counts <- vapply(columns, function(column) if (length(column$labels)) length(column$labels) else -1L, 0L)
  schema <- with_java(.jcall(
    "pywekatrees/bridge/Transfer", "Lpywekatrees/data/Schema;", "schema",
    .jarray(c(unlist(texts, use.names = FALSE), names(frame)[1], levels(outcome))),
    .jarray(c(unname(label_counts), nlevels(outcome))),
    .jarray(match(vapply(columns, `[[`, "", "kind"), KINDS) - 1L)
  ))
  groups <- frame[["(groups)"]][kept]
  if (anyNA(groups)) stop("Every row needs a group, but some are missing.", call. = FALSE)
  .jnew(
    "pywekatrees/data/Table", schema,
    java_columns(lapply(columns, function(column) encode(frame[[column$name]], column)[kept])),
    .jarray(as.integer(outcome)[kept] - 1L),
    .jarray(row_weights(frame, kept)),
    if (is.null(groups)) .jnull("[I") else .jarray(match(groups, unique(groups)) - 1L)
  )
}

row_weights <- function(frame, kept) {
  weights <- if (is.null(frame[["(weights)"]])) rep(1, sum(kept)) else frame[["(weights)"]][kept]
  if (!is.numeric(weights) || !all(is.finite(weights) & weights >= 0) || !any(weights > 0)) {
    stop("The weights must be numbers of 0 or more, and not all 0.", call. = FALSE)
  }
  as.double(weights)
}
