"""The setter's tools, a package or module each, and what several of them share."""
