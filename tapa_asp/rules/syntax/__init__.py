"""Parses rule files, and looks into and rewrites their statements.

Only this package knows the node types of clingo's syntax trees. All other code passes a tree on without looking inside.
"""
