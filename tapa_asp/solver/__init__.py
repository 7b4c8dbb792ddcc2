"""Grounding and solving."""
