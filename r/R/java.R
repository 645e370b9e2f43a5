# Calling Java: its errors become plain R errors, and an interrupt stops its work.

.onLoad <- function(libname, pkgname) .jpackage(pkgname, lib.loc = libname)

with_java <- function(work) {
  tryCatch(work, error = function(e) {
    if (grepl("OutOfMemoryError", conditionMessage(e))) {
      refuse('Java ran out of memory. Begin a new R session with options(java.parameters = "-Xmx4g").')
    }
    refuse("%s", sub("^java.lang.IllegalArgumentException: ", "", conditionMessage(e)))
  })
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
  if (length(options) > sum(nzchar(names(options)))) refuse("Name each option, as in max_depth = 3.")
  if (!inherits(control, "Weka_control")) refuse("control takes a Weka_control(). Give options by name.")
  if (isTRUE(options[["n_jobs"]] == -1)) options[["n_jobs"]] <- 0
  table <- .jcall("pywekatrees/options/OptionTable", "Lpywekatrees/options/OptionTable;", "of", algorithm)
  classifier <- .jnew(paste0("weka/classifiers/trees/", class_name))
  words <- function(keyword) .jcall(table, "[S", "words", keyword, option_text(keyword, options[[keyword]]))
  flags <- with_java(as.character(unlist(lapply(names(options), words))))
  .jcall(classifier, "V", "setOptions", as_array(c(flags, as.character(control))))
  with_java(.jcheck()) # rJava does not look for an exception after a void method.
  classifier
}

option_text <- function(keyword, value) {
  prefixes <- if (identical(keyword, "class_weight") && !is.null(names(value))) paste0(names(value), "=")
  paste0(prefixes, as.character(value), collapse = ",")
}

# rJava takes a vector of one for a scalar, and .jarray is too slow to call for all.
as_array <- function(x) if (length(x) == 1) .jarray(x) else x

# The rows of a model frame that have a class.
java_table <- function(frame, classifier) {
  outcome <- as_classes(frame[[1]], names(frame)[1])
  kept <- !is.na(outcome)
  if (!any(kept)) refuse("No row has a class.")
  if (!all(kept)) caution("Left out %d rows without a class, of %d.", sum(!kept), length(kept))
  groups <- frame[["(groups)"]][kept]
  if (anyNA(groups)) refuse("Every row needs a group, but some are missing.")
  weights <- row_weights(frame, kept, for_j48 = classifier@jclass == "weka/classifiers/trees/TunedJ48")
  table <- .jnew("pywekatrees/bridge/RTable")
  for (name in predictor_names(frame)) {
    x <- .subset2(frame, name)
    column <- describe_column(x, name)
    values <- as_array(encode(x, column)[kept])
    with_java(.jcall(table, "V", "add", name, column$kind, as_array(column$labels), values))
  }
  with_java(.jcall(
    table, "Lpywekatrees/data/Table;", "finish", names(frame)[1], as_array(levels(outcome)),
    as_array(as.integer(outcome)[kept] - 1L), as_array(weights), as_array(match(groups, unique(groups)) - 1L)
  ))
}
