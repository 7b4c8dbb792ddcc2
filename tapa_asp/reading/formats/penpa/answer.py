"""Put a link's answer together from a player's marks or the answer check, and from what the problem gives."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import NamedTuple

from ....model.board import Cell
from ....model.marks import LINK, Mark
from ....model.phrases import listed
from ....model.puzzle import Puzzle
from ..interface import shaded_by_links
from .answer_check import AnswerCheck
from .colours import Colour
from .markings import Markings, PencilMark
from .remarks import ANY_VARIANT, Remarks, some_cells


class Answer(NamedTuple):
    shading: dict[Cell, bool]
    links: dict[Mark, bool]


def is_closed(links: Collection[Mark]) -> bool:
    """Tell whether there are lines, and each cell that they touch has exactly two of them."""
    lines_at = Counter(cell for mark in links for cell in mark.cells)
    return set(lines_at.values()) == {2}


def drawn_links(links: Mapping[Mark, bool]) -> list[Mark]:
    """Return the links that are lines and not crosses."""
    return [mark for mark, is_drawn in links.items() if is_drawn]


class AnswerReader:
    """This reads the answer to a puzzle whose clues and givens are known."""

    def __init__(self, puzzle: Puzzle, printed: Markings, remarks: Remarks, *, is_only_a_loop: bool) -> None:
        """With `is_only_a_loop`, the link is of a genre in which players do not shade the cells of the loop."""
        self._puzzle = puzzle
        self._printed = printed
        self._remarks = remarks
        self._is_only_a_loop = is_only_a_loop
        self._has_lines = LINK in puzzle.conventions.answers

    def with_answer(self, played: Markings, check: AnswerCheck | None, unchecked: Collection[Cell]) -> Puzzle:
        """Return the puzzle with its answer. The check says nothing about the cells in `unchecked`."""
        self._warn_about_played(played)
        if check is not None:
            self._warn_about_check(check)
        # A player's marks come before the answer check, which would give the solution away.
        answer = self._played_answer(played)
        is_played = True
        if check is not None and not answer.shading and not answer.links:
            answer = self._checked_answer(check, unchecked)
            is_played = False
        origin = self._puzzle.origin._replace(has_played_answer=is_played)
        return replace(self._puzzle, answer=answer.shading or None, answer_marks=answer.links, origin=origin)

    def _warn_about_played(self, played: Markings) -> None:
        if played.links and not self._has_lines:
            self._remarks.warn("the lines of its answer are left out. They may belong to a variant.", ANY_VARIANT)
        coloured = [cell for cell in played.coloured(Colour.OTHER) if cell not in self._puzzle.clues]
        if coloured:
            self._remarks.warn(f"the colour of {some_cells(coloured)} in its answer is not shading, and is left out.")
        kinds = set(played.other_kinds)
        if played.marked(PencilMark.CIRCLE) and not self._has_lines:
            kinds.add("symbol")
        if played.has_colour_outside:
            kinds.add("surface outside the grid")
        if kinds:
            self._remarks.warn(f"drawings in its answer are left out ({listed(sorted(kinds))}).")

    def _warn_about_check(self, check: AnswerCheck) -> None:
        kinds = set(check.other_kinds)
        if not check.shaded and not check.links:
            # An empty check is right if the problem gives all of the shading.
            if kinds or not self._printed.shaded:
                self._remarks.warn("the answer check of this link holds no shading and no loop, and is left out.")
            return
        if check.links and not self._has_lines:
            reason = "the lines of its answer check are left out. They may belong to a variant."
            self._remarks.warn(reason, ANY_VARIANT)
        if kinds:
            names = listed(sorted(kinds))
            self._remarks.warn(f"a part of its answer check is left out ({names}). It may belong to a variant.")

    def _played_answer(self, played: Markings) -> Answer:
        links = self._whole_lines(played.links)
        white = [*played.marked(PencilMark.DOT, PencilMark.CROSS), *played.coloured(Colour.GREEN)]
        shading = dict.fromkeys(white, False)
        shading.update(dict.fromkeys(self._shaded_cells(played.shaded, links), True))
        if self._has_lines:
            # A player circles a cell that is on the loop, and crosses out one that is not.
            shading.update(dict.fromkeys(played.marked(PencilMark.CIRCLE), True))
            shading.update(dict.fromkeys(played.marked(PencilMark.CROSS), False))
        return Answer(self._without_clues(shading), links)

    def _checked_answer(self, check: AnswerCheck, unchecked: Collection[Cell]) -> Answer:
        links = self._whole_lines(dict.fromkeys(sorted(check.links, key=lambda mark: mark.cells), True))
        shaded = set(self._shaded_cells(check.shaded, links))
        if not shaded:
            return Answer({}, links)
        shaded.update(cell for cell, is_shaded in self._puzzle.givens.items() if is_shaded)
        shading = {cell: cell in shaded for cell in self._puzzle.cells}
        open_cells = [cell for cell in unchecked if cell not in shaded]
        if open_cells and not links:
            self._remarks.warn(f"its answer check skips {some_cells(open_cells)}, so the answer is open there.")
            for cell in open_cells:
                del shading[cell]
        return Answer(self._without_clues(shading), links)

    def _whole_lines(self, links: Mapping[Mark, bool]) -> dict[Mark, bool]:
        """Return an answer's lines with those of the problem, which nobody needs to draw a second time."""
        if not self._has_lines:
            return {}
        drawn = drawn_links(links)
        if not drawn or is_closed(drawn):
            return dict(links)
        printed = dict.fromkeys(drawn_links(self._printed.links), True)
        return {**printed, **links}

    def _shaded_cells(self, shaded: Collection[Cell], links: Mapping[Mark, bool]) -> Collection[Cell]:
        """Return the shaded cells of an answer, which are those of its loop unless it has a shading of its own."""
        on_loop = shaded_by_links(links).keys()
        if not (on_loop and self._is_only_a_loop):
            return shaded or on_loop
        beside_loop = [cell for cell in shaded if cell not in on_loop]
        if beside_loop:
            self._remarks.note(f"the shading of {some_cells(beside_loop)} is not on the loop, and is left out.")
        return on_loop

    def _without_clues(self, shading: Mapping[Cell, bool]) -> dict[Cell, bool]:
        """Drop the cells of clues. Shading on a clue is decoration, unless a variant is active."""
        may_shade_clues = bool(self._puzzle.conventions.descriptions)
        kept = {}
        for cell, is_shaded in shading.items():
            if cell not in self._puzzle.clues or (is_shaded and may_shade_clues):
                kept[cell] = is_shaded
        return kept
