"""Rule files: finding them, checking them, and joining them into one program."""
