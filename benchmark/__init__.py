"""Measurements of speed and memory. Run `python -m benchmark --help`; docs/benchmarks.md has the results."""
