"""The answers to the page's questions. Each is a function that takes a Question and sends replies."""
