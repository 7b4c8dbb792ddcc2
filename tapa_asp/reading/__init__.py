"""From files, folders, links and texts to puzzles, and back."""
