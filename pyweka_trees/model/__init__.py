"""The fitted tree as plain data: its nodes, conditions and decision, walking it, and storing it."""
