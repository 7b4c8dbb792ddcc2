"""Answers questions about rule files: whether two are the same, which line is costly, and what the examples miss."""
