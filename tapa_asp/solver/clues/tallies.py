"""For clues that count, however far they look. A speed rule says for each cell what a clue there would count."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from ...model.board import Cell
from ...rules.vocabulary import TALLY, WANTED
from ..engine import Solver
from ..facts import text_facts
from ..ground.program import Literal
from ..nogoods import Bounds, Negation, Nogoods
from ..problem import Problem

_IS_WHITE = Nogoods([(0, 1)])


def tallied_texts(problem: Problem) -> str:
    """The facts of all clues that can be met on its grid."""
    puzzle, alphabet = problem.puzzle, problem.puzzle.conventions.alphabet
    return " ".join(text_facts(text, alphabet) for text in ("?", *map(str, range(puzzle.rows + puzzle.cols))))


class Tallier:
    """It serves as a `Stamper` does."""

    def __init__(self, solver: Solver, black: Mapping[Any, Literal]) -> None:
        self._black, self._tallied = black, defaultdict[tuple[int, ...], list[Literal]](list)
        for ends, literal in solver.atoms(*TALLY).items():
            self._tallied[ends[:2]].append(literal)
            self._tallied[ends[2:]].append(literal)
        self.wanted = {text: (least, most) for text, least, most in solver.atoms(*WANTED)}
        self._bounds: dict[Cell, tuple[Bounds, int]] = {}

    def fewest_shaded(self, text: str) -> int:
        return int(self.wanted[text][0])

    def add(self, solver: Solver, groups: Mapping[Literal, Mapping[Cell, str]]) -> None:
        for switch, clues in groups.items():
            solver.stamp(switch, partial(self._demands, clues))

    def _demands(
        self, clues: Mapping[Cell, str], switch: int, negation: Negation
    ) -> Iterator[tuple[Nogoods | Bounds, Sequence[int]]]:
        for cell, text in clues.items():
            if cell not in self._bounds:
                self._bounds[cell] = Bounds([-negation(x) for x in self._tallied[cell]]), negation(self._black[cell])
            bounds, is_white = self._bounds[cell]
            yield _IS_WHITE, (switch, is_white)
            yield bounds, self.wanted[text]
