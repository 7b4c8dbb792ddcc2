"""The `tapa` command."""
