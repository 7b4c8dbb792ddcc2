"""The command `check` tells whether a puzzle is sound, and if not, why. It starts at `check` in report.py."""
