\name{SmallTree}
\alias{SmallTree}
\alias{TunedJ48}
\alias{RLBOR}
\alias{ElegantDT}
\alias{sweep_j48}
\alias{Weka_control}
\title{Grow a Small Decision Tree}
\description{
  \code{SmallTree} finds a small tree with believable risks, and chooses its size by cross-validation.
  \code{TunedJ48} is Weka's J48 with the minimum leaf size M that a sweep chooses, and \code{sweep_j48} gives
  that sweep's table. \code{RLBOR} is ID3 with fewer leaves, and \code{ElegantDT} a quick gini tree.
}
\usage{
SmallTree(formula, data, weights, subset, na.action = na.pass, groups, ...,
          control = Weka_control())
TunedJ48(formula, data, weights, subset, na.action = na.pass, groups, ...,
         control = Weka_control())
RLBOR(formula, data, weights, subset, na.action = na.pass, ...,
      control = Weka_control())
ElegantDT(formula, data, weights, subset, na.action = na.pass, ...,
          control = Weka_control())
sweep_j48(formula, data, weights, subset, na.action = na.pass, groups, seed = 1, ...,
          control = Weka_control())
}
\arguments{
  \item{formula}{Such as \code{y ~ .} or \code{y ~ . - id}. The class may be a factor, text, logical values or
    a few whole numbers. Predictors may also be ordered factors, dates, durations and haven's labelled
    columns. A dot leaves out the weights, the groups and any id.}
  \item{data}{A data frame.}
  \item{weights}{A weight for each row.}
  \item{subset}{The rows to use.}
  \item{na.action}{By default, rows with missing predictors are kept. Rows without a class are always left
    out.}
  \item{groups}{A value for each row, such as a patient's id. The rows of a group stay in one fold. By default
    a repeating column with a name such as \code{patient_id} makes the groups; \code{NULL} prevents that.}
  \item{seed}{Gives the folds that Weka makes from it.}
  \item{...}{Options by name, from the lists below. \code{n_jobs} is the number of threads, or -1 for every
    core.}
  \item{control}{The same options as Weka's flags, from \code{\link[RWeka]{Weka_control}}.}
}
\section{Options}{
  % The build puts the option table here.
}
\value{
  A model for \code{\link{predict.pywekatree}} and its other methods. Its \code{sizes} holds the
  cross-validated scores of each size, for \code{SmallTree} and \code{TunedJ48}. Like a model from \code{lm},
  it holds its training rows, and \code{saveRDS} saves it whole.

  \code{sweep_j48} takes the options of \code{TunedJ48}, and gives a data frame with a row for each M and C.
}
\examples{
tree <- SmallTree(Species ~ ., iris, max_leaves = 4)
tree
tree$sizes
sweep_j48(Species ~ ., iris, m = c(2, 10, 40))
}
