"""A problem that stands for many puzzles, since its holes and parameters are a choice of the solver."""

import json
from collections.abc import Collection, Iterator, Mapping
from copy import copy
from typing import NamedTuple, Self

from ..model.board import Cell
from ..model.items import Item
from ..model.puzzle import Puzzle, Value
from ..rules.program.inputs import match_inputs
from ..rules.program.options import ProgramOptions
from ..solver.facts import cell_facts
from ..solver.problem import SOLVING, Problem

UNSET = ""
"""This is the text of a parameter that the puzzle does not mention."""


class Hole(NamedTuple):
    """This cell is cut out of the grid."""

    cell: Cell


class Setting(NamedTuple):
    """A parameter is typed as this text."""

    name: str
    text: str


Choice = Item | Hole | Setting
"""A choice is one thing that the setter of a puzzle may type."""


class OpenProblem(Problem):
    """This problem gives asp/tools/open-puzzle.lp its facts, in place of those of the cells and open parameters."""

    def __init__(self, puzzle: Puzzle, open_parameters: Collection[str]) -> None:
        self._open_parameters = set(open_parameters)
        self._has_open_holes = False
        self._settings: Mapping[Setting, Value | None] = {}
        super().__init__(puzzle, is_draft=True)

    @property
    def inventable(self) -> set[str]:
        """Return what the puzzle may lack, which includes the parameters that the solver chooses."""
        return super().inventable | self._open_parameters

    def choosing(self, settings: Mapping[Setting, Value | None], *, holes: bool) -> Self:
        """Return a copy that chooses among these settings. Each comes with the value that the rules then see."""
        names = {setting.name for setting in settings}
        inputs = match_inputs(self.puzzle, self.rules, super().inventable | names)
        fixed_values = {name: value for name, value in inputs.values.items() if name not in names}
        problem = copy(self)
        problem.inputs = inputs._replace(values=fixed_values)
        problem._has_open_holes = holes
        problem._settings = settings
        return problem

    def facts(self, program_options: ProgramOptions = SOLVING, candidates: Collection[Item] = ()) -> list[str]:
        facts = super().facts(program_options, candidates)
        if self._has_open_holes:
            facts = [fact for fact in facts if not fact.startswith(("cell(", "hole("))]
            facts += self._open_cell_facts()
        for setting, value in self._settings.items():
            facts += _setting_facts(setting, value)
        return facts

    def _open_cell_facts(self) -> Iterator[str]:
        board = self.puzzle.board
        yield cell_facts("hole", sorted(board.holes))
        for row, col in board.cells:
            _, first_col = board.copies((row, col))[0]
            yield f"open_cell({row},{col},{first_col})."


def _setting_facts(setting: Setting, value: Value | None) -> Iterator[str]:
    key = f"{setting.name},{_string(setting.text)}"
    yield f"setting_option({key})."
    if value is None:
        return
    term = value if isinstance(value, int) else _string(str(value))
    yield f"setting_value({key},{term})."
    if not isinstance(value, str) and value * 2 % 1 == 0:
        yield f"setting_halves({key},{int(value * 2)})."


def _string(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
