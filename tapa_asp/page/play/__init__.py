"""One HTML file in which puzzles are played, with no server and no solver. It uses the scripts of the page."""
