"""One puzzle from a .TAPA text in its usual spelling, and a solution from its rows."""

import re

from .grid import Grid, clues_and_givens

FOR_PEOPLE = ("title", "author", "source", "date", "difficulty", "comment")


def read(text):
    params, ropes, tables = {}, {}, {"": (rows := [])}
    for line in filter(None, (line.partition("%")[0].strip() for line in text.splitlines())):
        if not (header := re.fullmatch(r"([A-Za-z][\w-]*):\s*(.*)", line)):
            rows += [] if re.fullmatch(r"\d+x\d+", line) else [line.split()]
        elif (key := header[1].lower().replace("-", "_")) == "rope":
            start, *rest = ((int(r), int(c)) for r, c in re.findall(r"r(\d+)c(\d+)", header[2]))
            ropes[start] = tuple(rest)
        elif key == "thermometer" and key in params:
            params[key] += f"; {header[2]}"
        elif header[2] or key in ("variant", *FOR_PEOPLE) or not tables[""]:
            params[key] = header[2]
        else:
            tables[key] = rows = []
    variants = tuple(params.pop("variant", "").replace(",", " ").split())
    rows = tables.pop("")
    clues, givens = clues_and_givens(tokens_of(rows))
    layers = {name: tokens_of(table) for name, table in tables.items()}
    holes = frozenset(cell for cell, token in numbered(rows) if token == "~")
    return Grid(len(rows), len(rows[0]), clues, variants, givens, params, layers, holes, ropes)


def read_solution(rows, marks=()):
    return frozenset([*(cell for cell, token in numbered(rows) if token == "#"), *marks])


def numbered(rows):
    return [((r, c), token) for r, row in enumerate(rows, 1) for c, token in enumerate(row, 1)]


def tokens_of(rows):
    return {cell: token for cell, token in numbered(rows) if token not in (".", "~")}
