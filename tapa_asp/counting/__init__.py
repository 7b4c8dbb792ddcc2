"""Counting, shares and fair samples: by a sweep over the grid where the rules allow, and else by search."""
