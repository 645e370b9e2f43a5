# R's columns as the numbers that Java learns from.

KINDS <- c("NUMERIC", "NOMINAL", "ORDERED", "DATE", "TIME", "DURATION") # Java's Schema.Kind
MAX_NUMERIC_CLASSES <- 30
UNSEEN <- -1

# A model frame also holds the variables that a formula subtracts, as in y ~ . - id.
predictor_names <- function(frame) {
  uses <- attr(attr(frame, "terms"), "factors")
  if (!length(uses)) stop("The formula has no predictors.", call. = FALSE)
  setdiff(names(frame)[which(rowSums(uses) > 0)], names(frame)[1])
}

# Sorted as in Python, whatever the locale: the order of the labels can decide a tie.
as_labels <- function(x) if (is.factor(x)) x else factor(x, sort(unique(x), method = "radix"))

as_classes <- function(y, name) {
  if (is.numeric(y) && (any(y != round(y), na.rm = TRUE) || length(unique(y)) > MAX_NUMERIC_CLASSES)) {
    stop(sprintf("'%s' holds measurements, but these trees predict categories. Make it a factor.", name), call. = FALSE)
  }
  if (!is.null(dim(y))) stop(sprintf("'%s' must be one column of categories.", name), call. = FALSE)
  as_labels(y)
}

kind_of <- function(x) {
  if (is.ordered(x)) return("ORDERED")
  if (is.factor(x) || is.character(x) || is.logical(x)) return("NOMINAL")
  if (inherits(x, c("Date", "POSIXt"))) return("DATE")
  if (inherits(x, "hms")) return("TIME")
  if (inherits(x, "difftime")) return("DURATION")
  "NUMERIC"
}

describe_column <- function(x, name) {
  if (NCOL(x) != 1 || !is.atomic(x)) stop(sprintf("'%s' must be one column of plain values.", name), call. = FALSE)
  kind <- kind_of(x)
  labels <- if (kind %in% c("NOMINAL", "ORDERED")) setdiff(levels(as_labels(x)), NA)
  list(name = name, kind = if (all(is.na(x)) && !length(labels)) "NUMERIC" else kind, labels = labels)
}

# Labels are matched by name, so the order of a factor's levels never matters.
encode <- function(x, column) {
  if (all(is.na(x))) return(rep(NaN, length(x)))
  if (length(column$labels)) return(label_codes(x, column))
  given <- if (is.logical(x)) "NUMERIC" else kind_of(x)
  times <- c("TIME", "DURATION")
  if (given != column$kind && !all(c(given, column$kind) %in% times)) {
    stop(sprintf("'%s' was %s in training, but is %s here.", column$name, tolower(column$kind), tolower(given)), call. = FALSE)
  }
  numbers <- switch(given,
    DATE = 1000 * as.double(as.POSIXct(format(as.POSIXlt(x), "%Y-%m-%d %H:%M:%S"), tz = "UTC", format = "%Y-%m-%d %H:%M:%S")),
    NUMERIC = as.double(x),
    as.double(x, units = "secs")
  )
  replace(numbers, is.na(numbers), NaN)
}

label_codes <- function(x, column) {
  # Python writes a logical value as True.
  codes <- match(as.character(x), if (is.logical(x)) toupper(column$labels) else column$labels) - 1
  unseen <- is.na(codes) & !is.na(as.character(x))
  if (any(unseen)) {
    shown <- toString(sQuote(utils::head(unique(as.character(x[unseen])), 5), FALSE))
    warning(sprintf("'%s' has labels that the tree has not seen: %s.", column$name, shown), call. = FALSE)
  }
  replace(replace(codes, is.na(codes), NaN), unseen, UNSEEN)
}
