# The tree as partykit's constparty, built from its own nodes, and so its plot.

SPLIT_KINDS <- c("at_most", "below", "value", "label", "subset") # Java's Split.Kind

as.party.pywekatree <- function(obj, ...) {
  arrays <- obj$arrays
  splits <- splits_of(arrays)
  columns <- party_columns(obj, splits)
  split_of <- arrays$split_of + 1L
  shares <- arrays$shares
  widths <- c(0, vapply(splits, `[[`, 0, "branches"))[split_of + 1]
  first_child <- 2 + cumsum(widths) - widths

  # A leaf's id is its node's number. partykit renumbers all the nodes afterwards.
  build <- function(node) {
    if (!split_of[node]) return(partykit::partynode(node))
    split <- splits[[split_of[node]]]
    children <- first_child[node] + seq_len(split$branches - split$has_missing_branch) - 1
    kids <- lapply(children, build)
    known <- if (length(kids) == 1) kids[[1]] else partykit::partynode(node, party_split(split, columns, shares[children]), kids)
    if (!split$has_missing_branch) return(known)
    # partykit has no branch for missing values, so a test of its own comes first.
    is_missing <- partykit::partysplit(length(obj$columns) + split$column, index = 1:2)
    partykit::partynode(length(split_of) + node, is_missing, list(known, build(max(children) + 1)))
  }

  rows <- matrix(arrays$rows, nrow = length(obj$levels))
  leaves <- which(!split_of)
  fitted <- data.frame(
    `(fitted)` = rep(leaves, each = nrow(rows)), `(weights)` = round(c(rows[, leaves]), 2),
    `(response)` = factor(obj$levels, obj$levels), check.names = FALSE
  )
  party <- partykit::party(build(1), party_data(lapply(columns, function(column) double()), columns), fitted, stats::terms(y ~ 1))
  party$info <- list(model = obj, columns = columns, size = length(party))
  structure(party, class = c("pywekatree_party", "constparty", "party"))
}

# partykit would answer with a leaf's raw shares, and send a row with a gap down a random branch.
predict.pywekatree_party <- function(object, newdata = NULL, type = c("response", "prob", "node"), ...) {
  type <- match.arg(type)
  model <- object$info$model
  if (type != "node" && length(object) == object$info$size) {
    return(predict(model, newdata, type = if (type == "prob") "probability" else "class"))
  }
  data <- party_data(tested_columns(model, newdata), object$info$columns)
  nodes <- partykit::fitted_node(partykit::node_party(object), data)
  partykit::predict_party(object, nodes, data, type = type, ...)
}

plot.pywekatree <- function(x, ...) plot(as.party(x), ...)

splits_of <- function(arrays) {
  table <- matrix(arrays$splits, nrow = 5)
  points <- split(arrays$points, factor(rep(seq_len(ncol(table)), table[3, ]), seq_len(ncol(table))))
  lapply(seq_len(ncol(table)), function(i) {
    list(
      kind = SPLIT_KINDS[table[1, i] + 1], column = table[2, i] + 1L, points = points[[i]],
      branches = table[4, i], has_missing_branch = table[5, i] > 0
    )
  })
}

# partykit prints no dates, so a date becomes an ordered factor whose levels are its cuts.
party_columns <- function(model, splits) {
  Map(function(column, index) {
    if (column$kind != "DATE") return(column)
    own <- Filter(function(split) split$column == index, splits)
    column$cuts <- sort(unique(unlist(lapply(own, last_values))))
    column$labels <- make.unique(c(format(as.POSIXct(as.double(column$cuts) / 1000, origin = "1970-01-01", tz = "UTC")), "later"))
    column
  }, model$columns, seq_along(model$columns))
}

# The last millisecond of each branch of a date but the final one.
last_values <- function(split) if (split$kind == "below") ceiling(split$points) - 1 else split$points

party_data <- function(encoded, columns) {
  rows <- max(0, lengths(encoded))
  encoded <- lapply(encoded, function(x) if (length(x)) x else rep(NaN, rows))
  values <- Map(function(x, column) {
    if (column$kind == "DATE") x <- findInterval(x, column$cuts, left.open = TRUE)
    if (!length(column$labels)) return(x)
    factor(x, seq_along(column$labels) - 1, column$labels, ordered = column$kind != "NOMINAL")
  }, encoded, columns)
  missing <- lapply(encoded, function(x) factor(is.na(x), c(FALSE, TRUE), c("known", "missing")))
  data.frame(values, stats::setNames(missing, paste0(names(columns), " is")), check.names = FALSE)
}

party_split <- function(split, columns, shares) {
  column <- columns[[split$column]]
  prob <- if (sum(shares) > 0) shares / sum(shares) else rep(1 / length(shares), length(shares))
  codes <- seq_along(column$labels) - 1
  if (split$kind %in% c("label", "subset")) {
    index <- if (split$kind == "label") seq_along(codes) else 2L - codes %in% split$points
    is_cut <- column$kind == "ORDERED" && split$kind == "subset" && !is.unsorted(index)
    if (is_cut) return(partykit::partysplit(split$column, breaks = length(split$points), prob = prob))
    return(partykit::partysplit(split$column, index = index, prob = prob))
  }
  breaks <- if (column$kind == "DATE") match(last_values(split), column$cuts) else split$points
  partykit::partysplit(split$column, breaks[seq_along(shares[-1])], right = column$kind == "DATE" || split$kind != "below", prob = prob)
}
