# The resampling of `analyze`, with rpart and glm: Rscript analysis.R DATA.csv FOLDS REPEATS SAMPLES [lean]
library(rpart)
given <- commandArgs(trailingOnly = TRUE)
data <- read.csv(given[1], stringsAsFactors = TRUE)
names(data)[ncol(data)] <- "y"
data$y <- factor(data$y)
plan <- setNames(as.integer(given[2:4]), c("folds", "repeats", "samples"))
event <- data$y == levels(data$y)[2]
set.seed(1)

# Like SmallTree, it chooses its size by inner folds. Lean, it has five for ten, and no surrogate tests.
control <- rpart.control(cp = 0.001)
if ("lean" %in% given) control <- rpart.control(cp = 0.001, xval = 5, maxcompete = 0, maxsurrogate = 0)
grow <- function(rows) {
  tree <- rpart(y ~ ., rows, control = control)
  prune(tree, tree$cptable[which.min(tree$cptable[, "xerror"]), "CP"])
}
scores <- function(risk, event) {
  auc <- (mean(rank(risk)[event]) - (sum(event) + 1) / 2) / sum(!event)
  c(auc = auc, accuracy = mean((risk > 0.5) == event), brier = mean((risk - event)^2))
}

tree <- grow(data)
held_out <- replicate(plan["repeats"], {
  fold <- integer(nrow(data))
  fold[order(event, runif(nrow(data)))] <- seq_len(nrow(data)) %% plan["folds"]
  sapply(split(seq_len(nrow(data)), fold), function(test) {
    regression <- glm(y ~ ., binomial, data[-test, ])
    c(
      tree = scores(predict(grow(data[-test, ]), data[test, ])[, 2], event[test]),
      glm = scores(predict(regression, data[test, ], type = "response"), event[test])
    )
  })
})
refits <- replicate(plan["samples"], predict(grow(data[sample(nrow(data), replace = TRUE), ]), data)[, 2])
print(tree)
print(rowMeans(held_out))
print(mean(abs(refits - predict(tree, data)[, 2])))
