"""Files on disk: text in, and whole files out."""
