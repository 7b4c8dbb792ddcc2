"""What the page can ask. Each answer takes a Question, and sends frames."""
