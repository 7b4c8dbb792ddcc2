"""A printable round of puzzles."""
