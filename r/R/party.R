# The tree as partykit's constparty, built from its own nodes, and so its plot.

SPLIT_KINDS <- c("at_most", "below", "value", "label", "subset") # Java's Split.Kind

as.party.pywekatree <- function(obj, ...) {
  arrays <- tree_arrays(obj$tree)
  splits <- splits_of(arrays, obj$columns)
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
    known <- kids[[1]]
    if (length(kids) > 1) {
      known <- partykit::partynode(node, party_split(split, columns, shares[children]), kids)
    }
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
  terms <- stats::terms(stats::as.formula(call("~", as.name(obj$outcome), quote(.))), allowDotAsName = TRUE)
  no_rows <- party_data(lapply(columns, function(column) double()), columns)
  party <- partykit::party(build(1), no_rows, fitted, terms)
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

# partykit's own letters overlap beyond a few leaves, and it rounds a cut such as 0.0004 to 0.
plot.pywekatree <- function(x, gp = NULL, ep_args = list(), ...) {
  party <- as.party(x)
  inches_each <- grDevices::dev.size()[1] / partykit::width(party)
  if (is.null(gp)) gp <- grid::gpar(fontsize = min(12, max(3, 8 * inches_each)))
  smallest <- min(1, abs(setdiff(tree_arrays(x$tree)$points, 0)))
  ep_args <- utils::modifyList(list(digits = 3 - floor(log10(smallest))), ep_args)
  plot(party, gp = gp, ep_args = ep_args, ...)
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

splits_of <- function(arrays, columns) {
  table <- matrix(arrays$splits, nrow = 5)
  points <- split(arrays$points, factor(rep(seq_len(ncol(table)), table[3, ]), seq_len(ncol(table))))
  lapply(seq_len(ncol(table)), function(i) {
    kind <- SPLIT_KINDS[table[1, i] + 1]
    column <- table[2, i] + 1L
    # SmallTree sets missing values apart by a test that every known value passes.
    all_pass <- identical(points[[i]], Inf) ||
      kind == "subset" && length(points[[i]]) == length(columns[[column]]$labels)
    list(
      kind = kind, column = column, points = if (all_pass) double() else points[[i]],
      branches = table[4, i], has_missing_branch = all_pass || table[5, i] > 0
    )
  })
}

# partykit prints no dates, so a date becomes an ordered factor whose levels are its cuts.
party_columns <- function(model, splits) {
  Map(function(column, index) {
    if (column$kind != "DATE") return(column)
    column$unit <- if (inherits(model$frame[[column$name]], "Date")) DAY else 1
    own <- Filter(function(split) split$column == index, splits)
    column$cuts <- sort(unique(as.double(unlist(lapply(own, last_values, column$unit)))))
    # The plot would take 2020-07-07 for a subtraction.
    form <- if (all(column$cuts %% DAY == 0)) "%d %b %Y" else "%d %b %Y %H:%M:%S"
    column$labels <- make.unique(c(format(.POSIXct(column$cuts / 1000, "UTC"), form), "later"))
    column
  }, model$columns, seq_along(model$columns))
}

# The last day or millisecond of each branch of a date but the final one.
last_values <- function(split, unit) {
  unit * if (split$kind == "below") ceiling(split$points / unit) - 1 else floor(split$points / unit)
}

party_data <- function(encoded, columns) {
  rows <- max(0, lengths(encoded))
  encoded <- lapply(encoded, function(x) if (length(x)) x else rep(NaN, rows))
  values <- Map(function(x, column) {
    if (column$kind == "DATE") x <- findInterval(x, column$cuts, left.open = TRUE)
    if (!length(column$labels)) return(x)
    factor(x, seq_along(column$labels) - 1, column$labels, ordered = column$kind != "NOMINAL")
  }, encoded, columns)
  missing <- lapply(encoded, function(x) factor(is.na(x), c(FALSE, TRUE), c("known", "missing")))
  data.frame(values, missing, check.names = FALSE)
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
  is_date <- column$kind == "DATE"
  breaks <- if (is_date) match(last_values(split, column$unit), column$cuts) else split$points
  right <- is_date || split$kind != "below"
  partykit::partysplit(split$column, breaks[seq_along(shares[-1])], right = right, prob = prob)
}
