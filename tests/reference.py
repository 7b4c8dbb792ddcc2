"""A slow, plain reference for any rule file: no optimisation, and a fresh grounding for each question."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

import clingo

BASE_RULES = ("white_clues", "no_pool", "clues", "connected", "givens")
BASE = (Path(__file__).parent / "reference.lp").read_text()
SIDES = ("top", "bottom", "left", "right")


class Line(NamedTuple):
    """One line of a rule file."""

    text: str
    plain: str | None = None
    """What it means under plain clingo, if that is another text."""
    relaxed: str | None = None
    """What is left of it when it is not in force. None if it forbids nothing."""
    defines_marks: bool = False


@dataclass(frozen=True)
class Case:
    rows: int
    cols: int
    clues: dict = field(default_factory=dict)
    """By cell; and by row, column and name for an outside clue or a mark of the layer `dots`."""
    givens: dict = field(default_factory=dict)
    holes: frozenset = frozenset()
    files: tuple = ()
    variant: str | None = None
    built_in: str = ""
    """The text of that variant."""
    has_whole_numbers: bool = False
    has_commas: bool = False
    grids: int = 1
    """With two, the columns are those of both, and the gap is among the holes."""
    inputs: str = ""
    has_regions: bool = False
    """Then each column is one."""

    @property
    def width(self):
        return (self.cols + 1) // self.grids - 1

    @property
    def positions(self):
        return [(r, c) for r in range(1, self.rows + 1) for c in range(1, self.cols + 1)]

    @property
    def cells(self):
        return [cell for cell in self.positions if cell not in self.holes]

    def keeping(self, kept):
        clues = {spot: text for spot, text in self.clues.items() if spot in kept}
        return replace(self, clues=clues, givens={cell: dark for cell, dark in self.givens.items() if cell in kept})

    def table(self, tokens, columns=None):
        columns = columns or range(1, self.cols + 1)
        rows = ([tokens.get((r, c), ".") for c in columns] for r in range(1, self.rows + 1))
        return "".join(" ".join(row) + "\n" for row in rows)

    def text(self):
        givens = {cell: "#" if dark else "+" for cell, dark in self.givens.items()}
        tokens = dict.fromkeys(self.holes, "~") | givens | self.clues
        text = f"n: 2\n{self.inputs}{self.rows}x{self.width}\n{self.table(tokens, range(1, self.width + 1))}"
        if self.grids > 1:
            text += f"grid-2:\n{self.table(tokens, range(self.width + 2, self.cols + 1))}"
        if self.has_regions:
            text += f"regions:\n{self.table({cell: str(cell[1]) for cell in self.positions})}"
        for side in ("left", "right"):
            if found := {spot[0]: value for spot, value in self.clues.items() if spot[2:] == (side,)}:
                text = f"{side}: {' '.join(found.get(row, '.') for row in range(1, self.rows + 1))}\n{text}"
        if dots := {spot[:2]: value for spot, value in self.clues.items() if spot[2:] == ("dots",)}:
            text += f"dots:\n{self.table(dots)}"
        return text

    def rule_text(self, number):
        return "".join(line.text.replace("$", "") + "\n" for line in self.files[number])

    def _facts(self, in_force, checked):
        yield f"rows({self.rows}). cols({self.cols}). param(n,2). param_halves(n,4). ref_width({self.width})."
        yield from (f"{'hole' if (r, c) in self.holes else 'cell'}({r},{c})." for r, c in self.positions)
        yield from (f"ref_on({name})." for name in BASE_RULES if in_force(name))
        for (r, c, *name), text in self.clues.items():
            if name:
                yield f"outside({name[0]},{r},{int(text)})." if name[0] in SIDES else ""
                yield f"layer({name[0]},{r},{c},{text})." if name[0] not in SIDES else ""
                continue
            yield f"clue({r},{c})." + (f"ref_checked({r},{c})." if checked is None or (r, c) in checked else "")
            items = [text] if self.has_whole_numbers else text.split(",") if self.has_commas else text
            for index, item in enumerate(items, 1):
                yield f"clue_item({r},{c},{index},{item if item.isdigit() else repr(item).replace(chr(39), chr(34))})."
        for (r, c), dark in self.givens.items() if in_force("givens") else ():
            yield f":- {'not ' if dark else ''}black({r},{c})."

    def _rules(self, in_force):
        yield (
            self.built_in if in_force(self.variant) else re.sub(r"(?ms)^:- .*?\.$|(?<=}) = 1(?= :-)", "", self.built_in)
        )
        for number, lines in enumerate(self.files):
            for position, line in enumerate(lines, 1):
                is_relaxed = line.relaxed is not None and not in_force(f"rule{number}.lp:{position}")
                text = line.relaxed if is_relaxed else line.text if line.plain is None else line.plain
                # A $ ends each name that is private to its file.
                yield text.replace("$", f"_of{number}")

    def solutions(self, in_force=lambda name: True, checked=None, known=None, limit=0):
        """Each as a set of shaded cells and marks."""
        control = clingo.Control([str(limit), "--project", "--warn=none", "--eq=0"])
        control.add("\n".join([BASE, *self._facts(in_force, checked), *self._rules(in_force)]))
        control.add("#project black/2. #project ref_answer/1. #show black/2. #show ref_answer/1.")
        for part, holds in (known or {}).items():
            control.add(f":- {'not ' * holds}{f'ref_answer({part})' if isinstance(part, str) else f'black{part}'}.")
        control.ground()
        with control.solve(yield_=True) as models:
            return {frozenset(map(_part, model.symbols(shown=True))) for model in models}


def _part(symbol):
    return (
        tuple(argument.number for argument in symbol.arguments) if symbol.name == "black" else str(symbol.arguments[0])
    )
