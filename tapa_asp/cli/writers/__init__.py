"""A writer for each value of --format."""
