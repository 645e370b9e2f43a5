# Prints the seconds of a fit and of a prediction for each learner: Rscript r_package.R DATA.csv...
options(java.parameters = "-Xmx2g")
library(pywekatrees)

# The best of the calls that fit in the budget (at least two), and the last one's result.
warm <- function(call, budget) {
  times <- c()
  while (sum(times) < budget || length(times) < 2) {
    start <- Sys.time()
    result <- call()
    times <- c(times, as.double(Sys.time() - start, units = "secs"))
  }
  list(seconds = min(times), result = result)
}

learners <- list(
  SmallTree = SmallTree, TunedJ48 = TunedJ48, RLBOR = RLBOR, ElegantDT = ElegantDT,
  rpart = rpart::rpart, ctree = partykit::ctree, J48 = RWeka::J48
)
for (path in commandArgs(trailingOnly = TRUE)) {
  rows <- read.csv(path, stringsAsFactors = TRUE)
  for (name in names(learners)) {
    fit <- warm(function() learners[[name]](y ~ ., rows), 1.5)
    prediction <- warm(function() predict(fit$result, rows, type = "prob"), 0.3)
    cat(nrow(rows), name, fit$seconds, prediction$seconds, "\n")
  }
}
