"""Questions about rule files: are two the same, which line is costly, and what the examples miss."""
