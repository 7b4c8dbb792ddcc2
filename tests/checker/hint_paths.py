"""Replays the hints of a classic puzzle with no solver, and asserts all that the docs promise of each step.

What is `known` maps each decided cell to whether it is shaded.
"""

import re
from functools import cache
from itertools import product

from .clues import clues_hold
from .grid import Grid

LONGEST_SENTENCE = 240
RULE_OF_REASON = {"clue": "clues", "pool": "no_pool", "connection": "connected"}
SIMPLE_TECHNIQUES = {
    "clue": {"only way", "overlap", "no fit"},
    "pool": {"pool"},
    "connection": {"way out", "cut off"},
}
TECHNIQUES_WITH_CASES = {"pool", "dead end", "corridor", "touching clues", "what if"}
# Each grade has its most clues in a step, and its most effort.
GRADES = [("easy", 1, 3), ("medium", 2, 8), ("hard", float("inf"), 24)]


def shading_of(step_or_case):
    assert not set(step_or_case.shade) & set(step_or_case.white), step_or_case.text
    return dict.fromkeys(step_or_case.shade, True) | dict.fromkeys(step_or_case.white, False)


def with_inner_steps(steps):
    for step in steps:
        yield step
        for case in step.cases:
            yield from with_inner_steps(case.steps)


def grade_of_path(steps):
    for grade, most_clues, most_effort in GRADES:
        has_few_clues = all(len(step.clues) + len(step.extras) <= most_clues for step in steps)
        if has_few_clues and all(step.effort is not None and step.effort <= most_effort for step in steps):
            return grade
    return "extreme"


def assert_fields_agree(step):
    """Assert what holds of a step and its cases under any rules."""
    decides = bool(step.shade or step.white or step.marks or step.ruled_out)
    assert decides != step.contradiction, step.text
    assert bool(step.cases) == (step.reason == "cases"), step.text
    assert (step.technique == "search") == (step.reason == "search"), step.text
    if step.reason == "search":
        assert step.effort is None, step.text
    elif step.reason == "cases":
        _assert_sums_up_its_cases(step)
    else:
        assert step.reason in ("clue", "pool", "connection", "rule"), step.text
        assert step.effort == 0, step.text
        assert len(step.text) <= LONGEST_SENTENCE, step.text
        # A quotation from a rule file may have full stops of its own.
        assert re.fullmatch(r"[A-Z]((?![.!?] [A-Z]).)*[.…]", re.sub(r'".*"', "", step.text)), step.text
    if step.reason == "clue":
        assert len(step.clues) + len(step.extras) == 1, step.text


def _assert_sums_up_its_cases(step):
    inner_steps = [inner for case in step.cases for inner in case.steps]
    for case in step.cases:
        assert case.shade or case.white or case.marks or case.ruled_out, step.text
        *others, last = case.steps
        assert last.contradiction and not any(other.contradiction for other in others), step.text
    for inner in inner_steps:
        assert inner.reason != "search", step.text
        assert set(inner.clues) <= set(step.clues), step.text
        assert set(inner.extras) <= set(step.extras), step.text
        assert set(inner.rules) <= set(step.rules), step.text
        assert_fields_agree(inner)
    assert step.effort == sum(not inner.cases for inner in with_inner_steps(inner_steps)), step.text


@cache
def _fitting_rings(clue):
    """Return each set of shaded neighbours that meets this clue in the middle of a 3x3 grid."""
    grid = Grid(3, 3, {(2, 2): clue})
    ring = [cell for cell in grid.cells if cell != (2, 2)]
    walls = ({cell for cell, dark in zip(ring, way, strict=True) if dark} for way in product((0, 1), repeat=8))
    return [wall for wall in walls if clues_hold(grid, wall)]


class Replay:
    def __init__(self, grid):
        self._grid = grid
        self._cells = set(grid.cells)

    def path(self, steps):
        """Replay these steps from the empty grid, and return what is known after them."""
        known = dict.fromkeys(self._grid.clues, False) | self._grid.givens
        for step in steps:
            assert not step.contradiction, step.text
            assert_fields_agree(step)
            if step.reason != "search":
                self._assert_step(step, known)
            known = known | shading_of(step)
        return known

    # Whether a step holds.

    def holds(self, step, known):
        decided = shading_of(step)
        if step.contradiction:
            return self._is_broken(step, known)
        if step.cases:
            is_refuted = all(self._leads_to_a_contradiction(case, case.steps, known) for case in step.cases)
            return is_refuted and all(self._is_covered(step, known | {cell: not decided[cell]}) for cell in decided)
        return all(self._is_broken(step, known | {cell: not dark}) for cell, dark in decided.items())

    def _leads_to_a_contradiction(self, case, steps, known):
        known = known | shading_of(case)
        for step in steps:
            if not self.holds(step, known):
                return False
            known = known | shading_of(step)
        return True

    def _is_covered(self, step, against):
        """Tell whether each way to go on like this is a case of the step, or does not fit one clue that it cites."""

        def is_a_case(known):
            return any(shading_of(case).items() <= known.items() for case in step.cases)

        if is_a_case(against):
            return True
        return any(all(is_a_case(against | way) for way in self._ways(clue, against)) for clue in step.clues)

    def _is_broken(self, step, known):
        """Tell whether what a simple step looks at is wrong already."""
        if step.reason == "clue":
            (clue,) = step.clues
            return not self._ways(clue, known)
        if step.reason == "pool":
            return any(all(known.get(cell) for cell in block) for block in _blocks_within(step.cells))
        assert step.reason == "connection", step.text
        pieces = self._pieces(known)
        return not pieces or sum(any(known.get(cell) for cell in piece) for piece in pieces) > 1

    def _ring(self, clue):
        row, col = clue
        return self._cells & set(product(range(row - 1, row + 2), range(col - 1, col + 2))) - {clue}

    def _ways(self, clue, known):
        """Return the ways to fill a clue's ring that fit it and what is known."""
        ring = self._ring(clue)
        ways = []
        for pattern in _fitting_rings(self._grid.clues[clue]):
            shaded = {(clue[0] + row - 2, clue[1] + col - 2) for row, col in pattern}
            if shaded <= ring and all(known[cell] == (cell in shaded) for cell in ring if cell in known):
                ways.append({cell: cell in shaded for cell in ring})
        return ways

    def _pieces(self, known):
        """Return the connected pieces of the cells that are not white."""
        left = {cell for cell in self._cells if known.get(cell, True)}
        pieces = []
        while left:
            piece = [left.pop()]
            for row, col in piece:
                beside = left & {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
                left -= beside
                piece += beside
            pieces.append(piece)
        return pieces

    # What else is promised of it.

    def _assert_step(self, step, known):
        assert not (step.marks or step.ruled_out or step.extras), step.text
        assert shading_of(step).keys() <= self._cells - known.keys(), f"it decides what is known: {step.text}"
        assert set(step.cells) <= self._cells, step.text
        assert self.holds(step, known), f"it does not follow: {step.text}"
        if step.cases:
            self._assert_cases(step, known)
            return
        assert step.rules == (RULE_OF_REASON[step.reason],), step.text
        assert step.technique in SIMPLE_TECHNIQUES[step.reason], step.text
        if step.reason == "clue":
            self._assert_looks_at_its_ring(step, known)
            return
        assert not step.clues, step.text
        if step.reason == "connection":
            self._assert_looks_at_its_group(step, known)

    def _assert_looks_at_its_ring(self, step, known):
        (clue,) = step.clues
        ring = self._ring(clue)
        assert ring - self._grid.clues.keys() <= set(step.cells) <= ring | {clue}, step.text
        assert (step.technique == "no fit") == step.contradiction, step.text
        if not step.contradiction:
            assert (step.technique == "only way") == (len(self._ways(clue, known)) == 1), step.text

    def _assert_looks_at_its_group(self, step, known):
        if step.white:
            assert (step.technique, set(step.cells)) == ("cut off", set(step.white)), step.text
        elif any(known.values()):
            assert step.technique == ("cut off" if step.contradiction else "way out"), step.text
            pieces = self._pieces(known | dict.fromkeys(step.shade, False))
            groups = [{cell for cell in piece if known.get(cell)} for piece in pieces]
            assert step.cells and set(step.cells) in groups, f"that group is not shut in: {step.text}"

    def _assert_cases(self, step, known):
        assert step.technique in TECHNIQUES_WITH_CASES, step.text
        for case in step.cases:
            assert shading_of(case).keys() <= self._cells - known.keys(), f"it supposes what is known: {step.text}"
            within = known | shading_of(case)
            for inner in case.steps:
                self._assert_step(inner, within)
                within = within | shading_of(inner)
            for index, inner in enumerate(case.steps[:-1]):
                others = case.steps[:index] + case.steps[index + 1 :]
                is_spare = self._leads_to_a_contradiction(case, others, known)
                assert not is_spare, f"'{inner.text}' is spare in: {step.text}"


def _blocks_within(cells):
    blocks = ({(row, col), (row, col + 1), (row + 1, col), (row + 1, col + 1)} for row, col in cells)
    return [block for block in blocks if block <= set(cells)]
