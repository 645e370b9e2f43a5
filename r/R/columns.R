# R's columns as the numbers that Java learns from.

MAX_NUMERIC_CLASSES <- 30
UNSEEN <- -1
DAY <- 86400000

refuse <- function(message, ...) stop(sprintf(message, ...), call. = FALSE)

caution <- function(message, ...) warning(sprintf(message, ...), call. = FALSE)

# Sorted as in Python, whatever the locale: the order of the labels can decide a tie.
# read.csv leaves an empty cell as "", which is missing too.
as_labels <- function(x) {
  if (inherits(x, "haven_labelled")) return(value_labels(x))
  if (!is.factor(x)) x <- factor(x, sort(unique(x), method = "radix"))
  blank <- levels(x) %in% c(NA, "")
  if (any(blank)) factor(x, levels(x)[!blank]) else x
}

# A column from SPSS or Stata as a factor, without its declared missing values.
value_labels <- function(x) {
  declared <- unclass(attr(x, "labels"))
  declared <- declared[!is.na(haven::zap_labels(replace(x[0], seq_along(declared), declared)))]
  codes <- haven::zap_labels(x)
  values <- sort(unique(c(declared, codes)), method = "radix")
  named <- names(declared)[match(values, declared)]
  as_labels(factor(codes, values, replace(as.character(values), values %in% declared, named[!is.na(named)])))
}

as_classes <- function(y, name) {
  if (!is.null(dim(y))) refuse("'%s' must be one column of categories.", name)
  if (!kind_of(y) %in% c("NOMINAL", "ORDERED")) {
    values <- as.double(unique(y))
    if (any(values != round(values), na.rm = TRUE) || length(values) > MAX_NUMERIC_CLASSES) {
      refuse("'%s' holds measurements, but these trees predict categories. Make it a factor.", name)
    }
  }
  as_labels(y)
}

# The name of its Schema.Kind in Java.
kind_of <- function(x) {
  if (is.ordered(x)) return("ORDERED")
  if (is.factor(x) || is.character(x) || is.logical(x)) return("NOMINAL")
  if (inherits(x, c("Date", "POSIXt"))) return("DATE")
  if (inherits(x, "hms")) return("TIME")
  if (inherits(x, "difftime")) return("DURATION")
  # A scale with labels only for some values, such as its ends, is still a number.
  all_labelled <- inherits(x, "haven_labelled") && all(haven::zap_labels(x) %in% c(NA, attr(x, "labels")))
  if (all_labelled) "NOMINAL" else "NUMERIC"
}

describe_column <- function(x, name) {
  if (NCOL(x) != 1 || !is.atomic(x)) refuse("'%s' must be one column of plain values.", name)
  kind <- kind_of(x)
  if (!kind %in% c("NOMINAL", "ORDERED")) return(list(name = name, kind = kind, labels = character()))
  labels <- levels(as_labels(x))
  list(name = name, kind = if (length(labels)) kind else "NUMERIC", labels = labels)
}

# Labels are matched by name, so the order of a factor's levels never matters.
encode <- function(x, column) {
  if (length(column$labels)) return(label_codes(x, column))
  if (inherits(x, "haven_labelled")) x <- haven::zap_labels(x)
  given <- if (is.logical(x)) "NUMERIC" else kind_of(x)
  if (given != column$kind && !all(c(given, column$kind) %in% c("TIME", "DURATION"))) {
    if (all(is.na(as_labels(x)))) return(rep(NaN, length(x)))
    refuse("'%s' was %s in training, but is %s here.", column$name, tolower(column$kind), tolower(given))
  }
  numbers <- switch(given, DATE = clock_time(x), NUMERIC = as.double(x), as.double(x, units = "secs"))
  if (anyNA(numbers)) replace(numbers, is.na(numbers), NaN) else numbers
}

# A date is its day and hour, whatever its time zone, in milliseconds.
clock_time <- function(x) {
  if (inherits(x, "Date")) return(DAY * floor(as.double(x)))
  clock <- as.POSIXlt(x)
  DAY * as.double(as.Date(clock)) + round(1000 * (3600 * clock$hour + 60 * clock$min + clock$sec))
}

label_codes <- function(x, column) {
  labels <- column$labels
  if (all(toupper(labels) %in% c("FALSE", "TRUE")) && !is.object(x) && all(x %in% c(0, 1, NA))) {
    x <- x == 1
    labels <- toupper(labels) # Python writes True.
  }
  x <- as_labels(x)
  codes <- match(levels(x), labels, nomatch = 0)[x] - 1
  unseen <- unique(x[which(codes == UNSEEN)])
  if (length(unseen)) {
    shown <- toString(sQuote(utils::head(unseen, 5), FALSE))
    caution("'%s' has labels that the tree has not seen: %s.", column$name, shown)
  }
  replace(codes, is.na(codes), NaN)
}
