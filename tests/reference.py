"""A slow, plain reference for any rule file: no optimisation, and a fresh grounding for each question."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

import clingo

BASE_RULES = ("white_clues", "no_pool", "clues", "connected", "givens")
BASE = (Path(__file__).parent / "reference.lp").read_text()
SIDES = ("top", "bottom", "left", "right")
# These parts of a built-in variant can forbid a shading: a constraint, and the bound of a choice.
FORBIDDING_PARTS = r"(?ms)^:- .*?\.$|(?<=}) = 1(?= :-)"
CHANGE_OF_MEANS = r"(off|extend)\([^)]*\bmeans\b"


class Line(NamedTuple):
    """One line of a rule file. A $ ends each name that is private to the file."""

    text: str
    plain: str | None = None
    """This is what the line means under plain clingo, if that is another text."""
    relaxed: str | None = None
    """This is left of the line when it is not in force. It is None if the line forbids nothing."""

    def meaning(self, *, is_in_force):
        """Return the text that the reference gives to clingo."""
        if self.relaxed is not None and not is_in_force:
            return self.relaxed
        if self.plain is not None:
            return self.plain
        return self.text


@dataclass(frozen=True)
class Case:
    """A puzzle with its rule files, which can be written for the product and solved without it."""

    rows: int
    cols: int
    clues: dict = field(default_factory=dict)
    """A key is a cell. For an outside clue or an entry of the layer `dots`, it is a row, a column and a name."""
    givens: dict = field(default_factory=dict)
    holes: frozenset = frozenset()
    files: tuple = ()
    variant: str | None = None
    built_in: str = ""
    """This is the text of that variant."""
    has_whole_numbers: bool = False
    has_commas: bool = False
    grids: int = 1
    """With two grids, `cols` counts the columns of both, and the column between them is among the holes."""
    inputs: str = ""
    """These header lines of the puzzle are hidden from the reference, whose rules spell their values out."""
    has_regions: bool = False
    """If the puzzle has regions, each column is one."""
    params: dict = field(default_factory=lambda: {"n": "2"})
    """The puzzle sets these parameters, to these texts."""

    @property
    def width(self):
        """Return the number of columns in one grid."""
        return (self.cols + 1) // self.grids - 1

    @property
    def positions(self):
        return [(r, c) for r in range(1, self.rows + 1) for c in range(1, self.cols + 1)]

    @property
    def cells(self):
        return [cell for cell in self.positions if cell not in self.holes]

    def keeping(self, kept):
        """Return the same case with only the clues and givens at these spots."""
        clues = {spot: text for spot, text in self.clues.items() if spot in kept}
        givens = {cell: is_shaded for cell, is_shaded in self.givens.items() if cell in kept}
        return replace(self, clues=clues, givens=givens)

    def table(self, tokens, columns=None):
        """Write the tokens as the rows of a grid, with . in the other cells."""
        columns = columns or range(1, self.cols + 1)
        text = ""
        for row in range(1, self.rows + 1):
            text += " ".join(tokens.get((row, col), ".") for col in columns) + "\n"
        return text

    def text(self):
        """Write the puzzle as a .TAPA file."""
        givens = {cell: "#" if is_shaded else "+" for cell, is_shaded in self.givens.items()}
        tokens = dict.fromkeys(self.holes, "~") | givens | self.clues
        text = f"{self._header()}{self.rows}x{self.width}\n"
        text += self.table(tokens, range(1, self.width + 1))
        if self.grids > 1:
            text += "grid-2:\n" + self.table(tokens, range(self.width + 2, self.cols + 1))
        if self.has_regions:
            text += "regions:\n" + self.table({cell: str(cell[1]) for cell in self.positions})
        if dots := self._extras("dots"):
            text += "dots:\n" + self.table(dots)
        return text

    def _header(self):
        text = ""
        for side in ("left", "right"):
            by_row = {row: value for (row, _), value in self._extras(side).items()}
            if by_row:
                tokens = [by_row.get(row, ".") for row in range(1, self.rows + 1)]
                text += f"{side}: {' '.join(tokens)}\n"
        for key, value in self.params.items():
            text += f"{key.replace('_', '-')}: {value}\n"
        return text + self.inputs

    def _extras(self, name):
        """Return the entries of this side or layer, by their row and column."""
        return {spot[:2]: value for spot, value in self.clues.items() if spot[2:] == (name,)}

    def rule_text(self, number):
        """Write one of the rule files as the product gets it."""
        return "".join(line.text.replace("$", "") + "\n" for line in self.files[number])

    def all_rules(self):
        """Return the text of the built-in variant and of all rule files."""
        return self.built_in + "".join(self.rule_text(number) for number in range(len(self.files)))

    def solutions(self, in_force=lambda name: True, checked=None, known=None, limit=0):
        """Return the solutions, each as a set of shaded cells and marks. None of them misuses a hook.

        `in_force` says of a rule's name whether it holds. Only the clues in `checked` must be met, or else all.
        `known` says of some cells and marks whether a solution has them.
        """
        demands = [":- ref_misuse."]
        for part, holds in (known or {}).items():
            atom = f"ref_answer({part})" if isinstance(part, str) else f"black{part}"
            demands.append(_demand(atom, holds))
        control = self._ground(demands, in_force, checked, limit)
        with control.solve(yield_=True) as models:
            return {frozenset(map(_part, model.symbols(shown=True))) for model in models}

    def surely_misuses_a_hook(self):
        """Return whether grounding alone shows that the puzzle is bad input."""
        control = self._ground([], _never)
        misuse = control.symbolic_atoms[clingo.Function("ref_misuse")]
        return misuse is not None and misuse.is_fact

    def may_misuse_a_hook(self):
        """Return whether a hook is misused under some shading, with these clues or with more."""
        full_of_clues = replace(self, clues=dict.fromkeys(self.cells, "1"))
        return any(case._ground([":- not ref_misuse."], _never).solve().satisfiable for case in (self, full_of_clues))

    def _ground(self, demands, in_force, checked=None, limit=1):
        statements = [BASE, *self._facts(in_force, checked), *self._rules(in_force), *demands]
        statements.append("#project black/2. #project ref_answer/1. #show black/2. #show ref_answer/1.")
        control = clingo.Control([str(limit), "--project", "--warn=none", "--eq=0"])
        control.add("\n".join(statements))
        control.ground()
        return control

    def _facts(self, in_force, checked):
        yield f"rows({self.rows}). cols({self.cols}). ref_width({self.width})."
        for row, col in self.positions:
            name = "hole" if (row, col) in self.holes else "cell"
            yield f"{name}({row},{col})."
        for key, text in self.params.items():
            yield _parameter_facts(key, text)
        if re.search(CHANGE_OF_MEANS, self.all_rules()):
            yield "ref_changes_means."
        for name in filter(in_force, BASE_RULES):
            yield f"ref_on({name})."
        for spot, text in self.clues.items():
            if len(spot) > 2:
                yield _extra_fact(*spot, text)
            else:
                yield from self._clue_facts(*spot, text, is_checked=checked is None or spot in checked)
        if in_force("givens"):
            for cell, is_shaded in self.givens.items():
                yield _demand(f"black{cell}", is_shaded)

    def _clue_facts(self, row, col, text, *, is_checked):
        yield f"clue({row},{col})."
        if is_checked:
            yield f"ref_checked({row},{col})."
        for index, item in enumerate(self._items(text), 1):
            term = item if item.isdigit() else f'"{item}"'
            yield f"clue_item({row},{col},{index},{term})."

    def _items(self, clue):
        if self.has_whole_numbers:
            return [clue]
        if self.has_commas:
            return clue.split(",")
        return list(clue)

    def _rules(self, in_force):
        if in_force(self.variant):
            yield self.built_in
        else:
            yield re.sub(FORBIDDING_PARTS, "", self.built_in)
        for number, lines in enumerate(self.files):
            for position, line in enumerate(lines, 1):
                text = line.meaning(is_in_force=in_force(f"rule{number}.lp:{position}"))
                yield text.replace("$", f"_of{number}")


def _never(rule):
    return False


def _parameter_facts(key, text):
    """Write a parameter that the puzzle sets. Each word that the cases use is declared in lower case."""
    if text.isalpha():
        return f'ref_set({key}). param({key},"{text.lower()}").'
    halves = int(2 * float(text.replace(",", ".")))
    return f"ref_set({key}). param_halves({key},{halves})."


def _extra_fact(row, col, name, text):
    if name in SIDES:
        return f"outside({name},{row},{int(text)})."
    return f"layer({name},{row},{col},{text})."


def _demand(atom, holds):
    return f":- not {atom}." if holds else f":- {atom}."


def _part(symbol):
    """Return the cell of black(R,C), or the text of the mark in ref_answer(Mark)."""
    if symbol.name == "black":
        return tuple(argument.number for argument in symbol.arguments)
    return str(symbol.arguments[0])
