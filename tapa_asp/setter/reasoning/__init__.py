"""Solves a puzzle as a person would, from the ground program of any rule file. docs/architecture.md gives an overview.

Start at reasoner.py.
"""
