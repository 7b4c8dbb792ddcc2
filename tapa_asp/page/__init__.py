"""The server of the live page. It turns the browser's requests into tasks, and their results into replies."""
