"""Results for people and programs: sentences, terminal grids, pictures and JSON."""

PICTURE_FORMATS = ("svg", "png", "html")
