"""The setter's tools. Each grounds the puzzle's own rules once or twice, and asks under assumptions."""
