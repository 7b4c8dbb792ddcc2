"""Present results to people and programs, as sentences, terminal grids, pictures and JSON.

`panels.py` decides what to show, as the values of `figure.py`. `terminal.py` turns those into text, and `pictures.py`
into SVG, PNG or HTML.
"""

PICTURE_FORMATS = ("svg", "png", "html")
