"""The sweep, which counts and lists solutions without visiting each one.

It sets the open answer variables one after another, and each of those is a step. Partial solutions that look alike
from the rest of the grid merge into one state. The states of all steps make a graph whose paths are the solutions.

1. `constraints.py` reads what the rules forbid off the ground program. `areas.py` takes out the rules that say that
   some cells are connected.
2. `plan.py` lays down the steps, in the order that `ordering.py` finds.
3. `diagrams.py` compiles the other constraints into binary decision diagrams, whose order `levels.py` gives.
4. `sweeping.py` goes through the steps, and `frontier.py` takes all states through one step.
5. `swept.py` answers the questions. `paths.py` sums over the paths for it, and `walking.py` lists and draws them.

Only the modules of steps 1 and 2 load without NumPy and OxiDD.
"""
