"""One grid with many sets of clues.

queries.py is the way in for the setter's tools, and cache.py for a stream of puzzles. Where the rules allow it, both
add each clue to a grounded grid as clauses. clauses.py makes those, adding.py adds them, and open_grid.py has the grid.
"""
