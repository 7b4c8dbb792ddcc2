"""Questions about all solutions of a puzzle: counts, shares, lists and samples.

There are two methods. A search visits each solution, and works under any rules. A sweep never visits one, and is far
quicker where there are many, but it cannot follow every rule.

`counts.count`, `listing.listing` and `listing.sample` are the tasks. Each goes through the same steps:

1. `question.py` checks the options against the rules, and `start_and_end.py` grounds the first search.
2. `choosing.py` searches briefly. If that does not settle the question, it tries a sweep.
3. `narrowing.py` applies --most, --fewest and --up-to-symmetry, which rest on all the solutions.
4. The task takes its answer from `searching.Search` or from `sweep.swept.Swept`.

An answer variable is a cell or a mark, and a solution says of each whether it holds.
"""
