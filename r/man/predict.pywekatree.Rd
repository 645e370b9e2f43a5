\name{predict.pywekatree}
\alias{predict.pywekatree}
\alias{summary.pywekatree}
\alias{plot.pywekatree}
\alias{as.party.pywekatree}
\alias{as.party}
\alias{load_model}
\title{Use a Tree}
\description{
  Predicts with a tree, scores it, draws it, and opens one that Python or the Weka Explorer saved.
}
\usage{
\method{predict}{pywekatree}(object, newdata = NULL, type = c("class", "probability"), ...)
\method{summary}{pywekatree}(object, newdata = NULL, ...)
\method{plot}{pywekatree}(x, gp = NULL, ep_args = list(), ...)
\method{as.party}{pywekatree}(obj, ...)
load_model(file)
}
\arguments{
  \item{object, x, obj}{A model from \code{\link{SmallTree}}, another learner of this package, or
    \code{load_model}.}
  \item{newdata}{Rows with the columns that the tree tests; else the training rows. Columns and labels are
    matched by name. A label that the tree has not seen gives a warning.}
  \item{type}{\code{"prob"} is enough for the probabilities.}
  \item{gp, ep_args, ...}{For \code{plot}, the arguments of \code{\link[partykit]{plot.party}}. The letters
    shrink to fit the device, so give a large tree a wide one.}
  \item{file}{A \file{.model} file that holds a J48 or one of these trees. It is a serialised Java object, so
    open only files that you trust.}
}
\value{
  \code{predict} gives a factor, or a matrix with a column for each class. \code{summary} gives the
  \code{confusionMatrix} and \code{details[["pctCorrect"]]}, counting each row once.

  \code{as.party} gives a \code{constparty} whose plot shows each leaf's training rows. It predicts as the
  model does. Once it is pruned or cut, partykit's own rules apply: raw shares, and a random branch where J48
  would divide a row with a missing value.
}
\examples{
tree <- TunedJ48(Species ~ ., iris)
predict(tree, iris[c(1, 51), ], type = "prob")
summary(tree)
plot(tree)
}
