"""Clues that are read off a solution, for rule files that give the true items of a clue."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from ..model.board import Cell
from ..model.clues import Alphabet
from ..model.items import clue
from ..rules.program.options import ProgramOptions
from ..rules.vocabulary import CLUE_TEXT, TRUE_ITEMS
from ..solver.facts import cell_facts
from ..solver.ground.program import Literal
from ..solver.grounding import Grounding
from ..solver.problem import Problem
from ..solver.symbols import Term

_OPEN_CLUES = ProgramOptions(
    tools=("free-clues",), changes=("clue", "clue_text", "clues"), reads=tuple(sorted(TRUE_ITEMS))
)


def has_true_items(problem: Problem) -> bool:
    return "true_item" in problem.rules.changes


def with_true_items(program_options: ProgramOptions, problem: Problem) -> ProgramOptions:
    """For clues without a text. If a constraint reads their items, it gets the true ones, which is slow."""
    if not has_true_items(problem):
        return program_options
    program = problem.program()
    flows = (entry.dependency for member in program.files if member.variant for entry in member.statements)
    read = program.dependencies.below(node for flow in flows if not flow.heads for node in flow.reads)
    return (
        program_options
        if read.isdisjoint(CLUE_TEXT)
        else program_options._replace(tools=(*program_options.tools, "true-clues"))
    )


def true_atoms(grounding: Grounding) -> dict[tuple[Term, ...], Literal]:
    return {key: literal for signature in sorted(TRUE_ITEMS) for key, literal in grounding.atoms(*signature).items()}


def true_text(atoms: Iterable[tuple[Term, ...]], alphabet: Alphabet) -> str | None:
    """From those of one cell. None if the alphabet cannot spell it."""
    items: dict[Term, str] = {}
    for _, _, key, *_, part in sorted(atoms, key=lambda atom: atom[3:-1]):
        items[key] = items.get(key, "") + str(part)
    lists = ([x for key, x in items.items() if str(key).startswith("second(") == is_second] for is_second in (0, 1))
    return alphabet.spelt(*list(lists)[: 1 + alphabet.has_two_lists])


class TrueClues:
    def __init__(self, problem: Problem, cells: Collection[Cell]) -> None:
        self._alphabet, self._cells = problem.puzzle.conventions.alphabet, cells
        self._grounding = problem.without([clue(cell, "") for cell in cells]).ground(
            with_true_items(_OPEN_CLUES, problem), cell_facts("room", cells)
        )
        self._atoms, self._stands = true_atoms(self._grounding), self._grounding.atoms("clue", 2)

    def texts(self, cell: Cell, with_clues: Sequence[Cell], budget: int | None = None) -> Iterator[str]:
        """That of each solution in which just these of the cells have a clue. A text may come again."""
        own = {key: literal for key, literal in self._atoms.items() if key[:2] == cell}
        assumed = [self._stands[x] * (1 if x in with_clues else -1) for x in self._cells]
        assumed.append(fresh := self._grounding.demand([]))
        while found := [model.true_among(own) for model in self._grounding.models(1, assumed, budget)]:
            self._grounding.rule_out(
                [fresh, *(literal if key in found[0] else -literal for key, literal in own.items())]
            )
            yield from filter(None, [true_text(found[0], self._alphabet)])
