"""Read files as text, and write them whole or not at all."""
