"""The task `generate`. It starts in generator.py.

A new puzzle is made in two halves. supply.py finds a wall with so many clues that it is the only solution. setting.py
chooses among those clues: it erases what the solver can do without, and puts back what a person cannot.
"""
