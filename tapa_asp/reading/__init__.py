"""Turn files, folders, links and texts into puzzles, and write puzzles in other programs' formats."""
