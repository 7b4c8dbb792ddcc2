"""Runs tasks in worker processes, where even grounding can be stopped and limited."""
