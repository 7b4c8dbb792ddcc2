"""A Penpa+ link as a puzzle."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import accumulate

from ....model.board import Cell, cell_names, check_size
from ....model.errors import InputError
from ....model.marks import LINK, Mark
from ....model.messages import Message, Place, Remedy, quoted
from ....model.puzzle import Conventions, Origin, Puzzle
from ....model.tilings import SQUARES
from ....model.words import listed
from ....rules.files.catalog import built_in_mentioned
from ..interface import Context, Line, Named, shaded_by_links
from . import answer, styles
from .grids import one_grid, without_copies
from .packing import expand, unpack
from .points import Points, read_points, refuse_other_grids
from .problem import REGIONS, Printed
from .record import Record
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
        self.warnings: list[Message] = []
        self.notes: list[Message] = []
        self.layer = json.loads(lines[3])
        steps = json.loads(lines[5])
        if len(steps) > _MOST_POINTS:
            check_size(int(self.header[2]), int(self.header[1]), place)
        self.record, self.points = self._board(Record.taken_from(self.layer), list(accumulate(steps)))

    def _board(self, record: Record, cells: list[int]) -> tuple[Record, Points]:
        """With as much of our record as still holds."""
        header, lost = self.header, record.hidden or self.words.hidden
        if list(record.board[:2]) == [int(header[1]), int(header[2])]:
            # What is drawn from the record cannot be turned, and turning changes only the view.
            view = [*header[:4], "0", "1", "1"] if record.drawn or lost else header
            points = read_points(view, cells, record.frame, self.place)
            if record.fits(points) and view[4:7] == ["0", "1", "1"]:
                return record, points
        if lost:
            cause = "its board was resized in Penpa+" if record.board else "it was cleared or rewritten"
            names = listed(quoted(name.replace("_", "-")) for name in lost)
            reason = f"this link has lost the layer {names}, since {cause}. Make that change in the .TAPA file."
            raise InputError(reason, self.place)
        if record.drawn:
            self._warn("its board was resized in Penpa+. Any cell that its rules name is taken as it stands there.")
        points = read_points(header, cells, self.own.get("frame", ()), self.place)
        return Record(variants=record.variants), points

    def _warn(self, reason: str, variant: str = "") -> None:
        self.warnings.append(Message(reason, self.place, remedy=(Remedy.NAME_VARIANT, variant) if variant else None))

    def puzzle(self, answer_check: str | None) -> Puzzle:
        variants = self._variants()
        conventions = self.context.conventions(variants)
        self._doubt_the_variants(conventions)
        for doubt in self.record.erase_drawn(self.layer, self.points):
            self._warn(doubt)
        printed = Printed(self.layer, self.points, self.place)
        puzzle = self._with_items(self._blank(conventions), printed)
        checked = self._checked(answer_check) if answer_check else (set(), {})
        puzzle = self._with_answer(replace(puzzle, givens=self._givens(self.layer, puzzle, checked[0])), *checked)
        if "layers" in self.own:
            # Links from before the record have them there.
            puzzle = replace(puzzle, layers=Record(layers=self.own["layers"]).layers_on(self.points))
        else:
            for doubt in (*printed.doubts, *printed.left_out({*puzzle.clues, *puzzle.givens})):
                self._warn(doubt)
        return replace(
            without_copies(puzzle, self.place),
            variants=tuple(name for name, _ in variants),
            info=_texts(self.own.get("info", self.words.info)),
            origin=Origin(self.place.source, line=self.place.line, warnings=(*self.warnings,), notes=(*self.notes,)),
        )

    def _blank(self, conventions: Conventions) -> Puzzle:
        """With the parameters and layers as they were written."""
        record, grid = self.record, one_grid(self.points.board, conventions.grids, self.place)
        params = {key: text for key, text in _texts(record.params).items() if key not in record.legible}
        if "params" in self.own:
            params = _texts(self.own["params"])
        elif self.words.variants or self.words.params:
            changed = [key for key, text in params.items() if self.words.params.get(key) != text]
            if changed and record.drawn:
                names = listed(f"'{key.replace('_', '-')}:'" for key in changed)
                self._warn(f"{names} in its rules is not what was drawn. The rules count, and the drawing is left out.")
            params = self.words.params
        layers = record.layers_on(self.points)
        return Puzzle(grid.rows, grid.cols, {}, params=params, layers=layers, holes=grid.holes, conventions=conventions)

    def _with_items(self, blank: Puzzle, printed: Printed) -> Puzzle:
        """What can be read off the drawing is taken from there, since it may have been edited."""
        legible, items, written = self.record.legible, set(printed.items(blank.conventions)), set(blank.items)
        if REGIONS in legible or REGIONS not in blank.layers:
            regions = printed.regions(blank.layers.get(REGIONS, {}))
            blank = (
                replace(blank, layers={**blank.layers, REGIONS: regions}) if regions or REGIONS in legible else blank
            )
        erased = (item for item in written - items if item.kind in legible and item.kind != REGIONS)
        return blank.without(erased).adding(items - written)

    def _variants(self) -> Named:
        named: Named = [(name, self.place) for name in self.words.variants]
        if (tiling := self.points.lattice.tiling) is not SQUARES:
            named = self.context.with_genre(named, "board", tiling.name) or named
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

    def _doubt_the_variants(self, conventions: Conventions) -> None:
        active = [variant.name for variant in conventions.descriptions]
        if not self.words.variants and (dropped := [str(x) for x in self.record.variants if x not in active]):
            self._warn(f"its rules no longer name the variant {listed(dropped)}, which is left out.", dropped[0])
        elif not active:
            self._doubt_that_it_is_classic()

    def _doubt_that_it_is_classic(self) -> None:
        # A link of our own names its variants.
        if len(self.header) <= _FIRST_FIELD_WE_NEVER_WRITE and self.lines[6] == '["Surface","Composite"]':
            return
        title, rules = (self.words.info.get(key, "")[:10_000] for key in ("title", "comment"))
        if name := built_in_mentioned(title, in_full=False) or built_in_mentioned(rules, in_full=True):
            self._warn("its title or rules may mean a variant.", name)
        elif rules:
            self.notes.append(Message(f"the link's rules, {quoted(rules)}, are taken to be the classic ones."))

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
        if not (shaded or links or answer.shaded_cells(self.layer, self.points)):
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
