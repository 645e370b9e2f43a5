# The rows and columns that a call asks for, as a model frame.

PERSON <- "patient|pat|pt|u?subj|subject|participant|person|record"
PERSON_ID <- sprintf("^((%s)_?(id|no|nr|number)?|p?id|mrn)$", PERSON)
OTHER_ID <- "(^|_)id(_|$)"
FEWEST_IDS <- 10
FEW_ROWS_EACH <- 20

training_frame <- function(call, na.action, env, grouped = TRUE) {
  arguments <- c("formula", "weights", "subset", if (grouped) "groups")
  data <- eval(call$data, env)
  formula <- stats::as.formula(eval(call$formula, env), env)
  if (length(formula) != 3) refuse("Write the formula as class ~ predictors.")
  call <- call[c(1, match(arguments, names(call), 0))]
  ids <- if (is.data.frame(data)) id_columns(data, all.vars(formula[[2]]))

  # A dot stands for neither the weights, nor the groups, nor an id.
  apart <- setdiff(c(column_named(call$weights), column_named(call$groups), names(ids)), all.vars(formula))
  if ("." %in% all.vars(formula) && is.data.frame(data)) {
    for (id in intersect(names(ids), apart)) caution("'%s' looks like an id, so it is no predictor.", id)
    formula <- stats::terms(formula, data = data[setdiff(names(data), apart)])
  }
  repeating <- Filter(function(id) sum(tabulate(id) > 1) > 1, ids)
  if (grouped && length(repeating) && !"groups" %in% names(call)) {
    coarsest <- which.min(vapply(repeating, max, 0))
    caution("Rows with the same '%s' stay in one fold. To undo this, pass groups = NULL.", names(coarsest))
    call$groups <- repeating[[coarsest]]
  }

  call[[1]] <- quote(stats::model.frame)
  call$formula <- formula
  call$data <- quote(data)
  call$na.action <- na.action
  if (!is.null(call$subset)) call$subset <- as.call(list(known_rows, call$subset))
  tryCatch(eval(call, list(data = data)), error = function(e) refuse("%s", conditionMessage(e)))
}

# The column that `w` or `rows$w` stands for.
column_named <- function(argument) {
  if (all(all.names(argument) %in% c("$", all.vars(argument)))) utils::tail(all.vars(argument), 1)
}

known_rows <- function(subset) if (is.logical(subset)) subset & !is.na(subset) else subset

# The columns that say whose a row is, as codes from 1. A row without an id has a code of its own.
id_columns <- function(data, besides) {
  words <- tolower(gsub("[ .-]+", "_", gsub("([a-z])([A-Z])", "\\1_\\2", names(data))))
  named_so <- grepl(paste(PERSON_ID, OTHER_ID, sep = "|"), words) & !names(data) %in% besides
  ids <- Map(function(x, of_person) {
    if (is.double(x) && any(as.double(x) %% 1 != 0, na.rm = TRUE)) return(NULL)
    codes <- as.integer(as_labels(x)[drop = TRUE])
    count <- max(0, codes, na.rm = TRUE)
    if (count < FEWEST_IDS || !of_person && length(x) > FEW_ROWS_EACH * count) return(NULL)
    replace(codes, is.na(codes), count + seq_len(sum(is.na(codes))))
  }, as.list(data)[named_so], grepl(PERSON_ID, words[named_so]))
  Filter(length, ids)
}

# A model frame also holds the variables that a formula subtracts, as in y ~ . - id.
predictor_names <- function(frame) {
  uses <- attr(attr(frame, "terms"), "factors")
  if (!length(uses)) refuse("The formula has no predictors.")
  setdiff(names(frame)[which(rowSums(uses) > 0)], names(frame)[1])
}

row_weights <- function(frame, kept, for_j48) {
  weights <- if (is.null(frame[["(weights)"]])) rep(1, sum(kept)) else frame[["(weights)"]][kept]
  if (!is.numeric(weights) || !all(is.finite(weights) & weights >= 0) || !any(weights > 0)) {
    refuse("The weights must be numbers of 0 or more, and not all 0.")
  }
  if (for_j48 && sum(weights) < min(2, sum(weights > 0))) {
    caution("J48 takes a weight of 1 for a row, so the weights were scaled to average 1.")
    weights <- weights / mean(weights[weights > 0])
  }
  as.double(weights)
}
