"""A Penpa+ link as a puzzle."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import accumulate

from ....model.board import Cell, cell_names, check_size
from ....model.errors import InputError
from ....model.items import Item
from ....model.marks import LINK, Mark
from ....model.messages import Message, Place, Remedy, quoted
from ....model.puzzle import Origin, Puzzle
from ....model.tilings import HEXAGONS
from ....model.words import listed
from ....rules.files.catalog import built_in_mentioned
from ..interface import Context, Line, Named, shaded_by_links
from . import answer, styles
from .packing import expand, unpack
from .points import read_points, refuse_other_grids
from .problem import Printed
from .words import read_words

# These only set how Penpa+ behaves, or modify another genre.
_TAGS_OF_NO_GENRE = (
    *("classic", "latin", "irregular", "alphabet", "arrow", "thermo", "tightfit", "evenodd", "consecutive"),
    *("nonconsecutive", "killer", "tile", "outside", "wordpuzzle", "puzzlehunt", "noconflict", "non-alphanumeric"),
)
_MOST_POINTS = 10**5
_FIRST_FIELD_WE_NEVER_WRITE = 19


def read_link(link: str, line: Line, context: Context) -> Puzzle:
    place = context.place(line)
    fields = dict(re.findall(r"(?:^|[#?&])([a-z])=([^&#]*)", link))
    lines = expand(unpack(fields.get("p", ""), place)).split("\n", styles.OWN_LINE + 1)
    refuse_other_grids(lines[0].split(",")[0], place)
    try:
        return _Reading(lines + [""] * styles.OWN_LINE, place, context).puzzle(fields.get("a"))
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError):
        raise InputError("this Penpa+ link is damaged: what it holds is not a Penpa+ puzzle.", place) from None


class _Reading:
    def __init__(self, lines: list[str], place: Place, context: Context) -> None:
        self.lines, self.place, self.context = lines, place, context
        self.header = lines[0].split(",")
        self.own = json.loads(lines[styles.OWN_LINE] or "{}")
        self.words = read_words(self.header)
        steps = json.loads(lines[5])
        if len(steps) > _MOST_POINTS:
            check_size(int(self.header[2]), int(self.header[1]), place)
        self.points = read_points(self.header, list(accumulate(steps)), self.own.get("frame", ()), place)
        self.warnings: list[Message] = []
        self.notes: list[Message] = []

    def _warn(self, reason: str, variant: str = "") -> None:
        self.warnings.append(Message(reason, self.place, remedy=(Remedy.NAME_VARIANT, variant) if variant else None))

    def puzzle(self, answer_check: str | None) -> Puzzle:
        variants, board = self._variants(), self.points.board
        conventions = self.context.conventions(variants)
        if not conventions.descriptions:
            self._doubt_that_it_is_classic()
        blank = Puzzle(board.rows, board.cols, {}, params=self.words.params, holes=board.holes, conventions=conventions)
        layer = json.loads(self.lines[3])
        printed = Printed(layer, self.points, self.place)
        regions = [Item((cell,), "regions", name) for cell, name in printed.regions().items()]
        puzzle = blank.adding([*regions, *printed.items(conventions.alphabet)])
        checked = self._checked(answer_check) if answer_check else (set(), {})
        puzzle = self._with_answer(replace(puzzle, givens=self._givens(layer, puzzle, checked[0])), *checked)
        if "layers" in self.own:
            puzzle = replace(puzzle, layers=self._exact_layers())
        else:
            for doubt in (*printed.doubts, *printed.left_out({*puzzle.clues, *puzzle.givens})):
                self._warn(doubt)
        return replace(
            puzzle,
            variants=tuple(name for name, _ in variants),
            params=_texts(self.own.get("params", puzzle.params)),
            info=_texts(self.own.get("info", self.words.info)),
            origin=Origin(self.place.source, line=self.place.line, warnings=(*self.warnings,), notes=(*self.notes,)),
        )

    def _variants(self) -> Named:
        named: Named = [(name, self.place) for name in self.words.variants]
        if self.points.lattice.hexagons:
            named = self.context.with_genre(named, "board", HEXAGONS.name) or named
        tags = [str(tag) for tag in json.loads(self.lines[17] or "[]") if tag not in _TAGS_OF_NO_GENRE]
        checks = set(re.findall(r'"(sol_[a-z]+)(?:_exact)?":true', self.lines[7]))
        wants_lines = checks == {"sol_loopline"} or (not checks and '~"combi"~["lineox"' in self.lines[2])
        if wants_lines and not (tags or self.context.conventions(named).answers):
            tags = [styles.LOOP_TAG]
            self.notes.append(Message("the link has no genre, but asks for lines, so it is taken to be a loop puzzle."))
        unknown = []
        for tag in tags:
            with_it = self.context.with_genre(named, "penpa", tag)
            named = with_it or named
            unknown += [] if with_it is not None or re.search("tapa(?!.*loop)|pata", tag.lower()) else [tag]
        if unknown and unknown == tags:
            reason = f"this link is tagged as another kind of puzzle, {quoted(unknown[0])}. Expected 'tapa'."
            raise InputError(reason, self.place)
        if unknown and not self.context.conventions(named).descriptions:
            self._warn(f"the tag {quoted(unknown[0])} may mean a variant.", "NAME")
        return named

    def _doubt_that_it_is_classic(self) -> None:
        # A link of our own names its variants.
        if len(self.header) <= _FIRST_FIELD_WE_NEVER_WRITE and self.lines[6] == '["Surface","Composite"]':
            return
        title, rules = (self.words.info.get(key, "")[:10_000] for key in ("title", "comment"))
        if name := built_in_mentioned(title, in_full=False) or built_in_mentioned(rules, in_full=True):
            self._warn("its title or rules may mean a variant.", name)
        elif rules:
            self.notes.append(Message(f"the link's rules, {quoted(rules)}, are taken to be the classic ones."))

    def _exact_layers(self) -> dict[str, dict[Cell, str]]:
        cell, number = self.points.cell, self.points.number
        layers = self.own["layers"].items()
        return {name: {cell[number[row, col]]: str(text) for row, col, text in entries} for name, entries in layers}

    def _givens(self, layer: answer.Layer, puzzle: Puzzle, solution: set[Cell]) -> dict[Cell, bool]:
        green = [cell for cell in answer.green_cells(layer, self.points) if cell not in puzzle.clues]
        if not solution.isdisjoint(green):
            green = []
        if green:
            self._warn(f"the green of {listed(cell_names(green), 6)} is taken to mean: given as white.")
        givens = dict.fromkeys([*answer.dotted_cells(layer, self.points), *green], False)
        givens |= dict.fromkeys(answer.shaded_cells(layer, self.points), True)
        return {cell: shaded for cell, shaded in givens.items() if cell not in puzzle.clues}

    def _checked(self, packed: str) -> tuple[set[Cell], dict[Mark, bool]]:
        alternatives = self.lines[16] if self.header[20:21] == ["true"] else None
        try:
            shaded, links = answer.checked(unpack(packed, self.place), alternatives, self.points)
        except (InputError, ValueError, TypeError, AttributeError):
            self._warn("the answer check of this link is cut short or damaged, and is left out.")
            return set(), {}
        if not (shaded or links or answer.shaded_cells(json.loads(self.lines[3]), self.points)):
            self._warn("the answer check of this link holds no shading and no loop, and is left out.")
        return shaded, links

    def _with_answer(self, puzzle: Puzzle, solution: set[Cell], solution_links: dict[Mark, bool]) -> Puzzle:
        """A player's marks come before the answer check, which would give the solution away."""
        layer, points = json.loads(self.lines[4] or "{}"), self.points
        has_loop = LINK in puzzle.conventions.answers
        marks = answer.played_links(layer, points) if has_loop else {}
        colours = dict.fromkeys([*answer.dotted_cells(layer, points), *answer.green_cells(layer, points)], False)
        colours |= dict.fromkeys(answer.shaded_cells(layer, points), True) or shaded_by_links(marks)
        colours |= answer.pencil_marks(layer, points) if has_loop else {}
        if not (has_loop or colours) and answer.played_links(layer, points):
            self._warn("the lines of its answer are left out. They may belong to a variant.", "NAME")
        # A colour on a clue is decoration, unless a variant is at work.
        may_shade_clues = bool(puzzle.conventions.descriptions)
        colours = {
            cell: dark for cell, dark in colours.items() if cell not in puzzle.clues or (dark and may_shade_clues)
        }
        if not (colours or marks):
            marks = solution_links if has_loop else {}
            if shaded := solution or set(shaded_by_links(marks)):
                shaded |= {cell for cell, given in puzzle.givens.items() if given}
                cells = (c for c in puzzle.cells if c not in puzzle.clues or (c in shaded and may_shade_clues))
                colours = {cell: cell in shaded for cell in cells}
        marks |= {Mark(mark): bool(holds) for mark, holds in self.own.get("marks", {}).items() if mark.isprintable()}
        return replace(puzzle, answer=colours or None, answer_marks=marks)


def _texts(values: Mapping[str, object]) -> dict[str, str]:
    return {key: str(value) for key, value in values.items()}
