"""The live page: a front that turns requests into tasks, and results into frames for the browser."""
