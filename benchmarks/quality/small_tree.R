# R's trees for small_tree.py, which writes the tables:  Rscript small_tree.R score|time TABLE.csv...
suppressPackageStartupMessages({ library(rpart); library(C50); library(partykit) })

peers <- list(
  rpart = list(
    fit = function(rows) {
      grown <- rpart(y ~ ., rows, cp = 0.001)
      prune(grown, cp = grown$cptable[which.min(grown$cptable[, "xerror"]), "CP"])
    },
    leaves = function(tree) sum(tree$frame$var == "<leaf>")
  ),
  C5.0 = list(fit = function(rows) C5.0(rows[names(rows) != "y"], rows$y), leaves = function(tree) tree$size),
  ctree = list(fit = function(rows) ctree(y ~ ., rows), leaves = width)
)

# C5.0 refuses a column with a single value.
varying <- function(rows) Filter(function(column) length(unique(na.omit(column))) > 1, droplevels(rows))

# For each row, the leaves of the tree that did not see it, and that tree's probabilities.
held_out <- function(peer, rows, folds) {
  result <- matrix(0, nrow(rows), 1 + nlevels(rows$y), dimnames = list(NULL, c("leaves", levels(rows$y))))
  set.seed(1)
  for (fold in unique(folds)) {
    seen <- varying(rows[folds != fold, ])
    unseen <- rows[folds == fold, names(seen)]
    for (name in names(Filter(is.factor, seen))) # A new label becomes missing, or ctree would refuse it.
      unseen[[name]] <- factor(unseen[[name]], levels(seen[[name]]))
    tree <- peer$fit(seen)
    result[folds == fold, c("leaves", levels(seen$y))] <- cbind(peer$leaves(tree), predict(tree, unseen, type = "prob"))
  }
  result
}

least_seconds <- function(peer, rows) {
  min(replicate(3, { start <- Sys.time(); peer$fit(rows); as.numeric(Sys.time() - start, units = "secs") }))
}

arguments <- commandArgs(trailingOnly = TRUE)
for (path in arguments[-1]) {
  table <- read.csv(path, stringsAsFactors = TRUE, na.strings = "")
  rows <- table[names(table) != "fold"]
  if (arguments[1] == "time") {
    cat(sapply(peers[c("rpart", "ctree")], least_seconds, varying(rows)), "\n")
  } else for (name in names(peers)) {
    answers <- sub("csv$", paste0(name, ".csv"), path)
    if (!file.exists(answers)) write.csv(held_out(peers[[name]], rows, table$fold), answers, row.names = FALSE)
  }
}
