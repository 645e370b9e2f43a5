"""What is my tree, and how good is it? `analyze` on one cohort, and `validate` on a second."""
