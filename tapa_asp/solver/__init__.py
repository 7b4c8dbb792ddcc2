"""Grounding and solving. Start at problem.py, which joins a puzzle with its rules, and then read grounding.py."""
