"""Makes a printable booklet from a round of puzzles. Start at assembly.py."""
