"""Finds and reads single rule files, without clingo."""
