"""The estimators, and the one table of their options."""
