"""Reads clues off a solution.

Some variants have too many possible clues to try each. Their rule files say instead what a true clue in a cell would
list, by `true_item(R,C,Key,Item)`, or piece by piece by `true_part(R,C,Key,Index,Piece)`. A tool can then place a clue
with no text, solve, and spell the text from those atoms.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence

from ..model.board import Cell
from ..model.clues import Alphabet
from ..model.items import clue
from ..rules.program.options import ProgramOptions
from ..rules.syntax.parsed_file import Statement
from ..rules.vocabulary import CLUE_TEXT, TRUE_ITEMS, WRITTEN_CLUE
from ..solver.facts import cell_facts
from ..solver.ground.program import Literal
from ..solver.problem import Problem
from ..solver.symbols import Term

TrueAtom = tuple[Term, ...]
"""These are the arguments of a `true_item` or a `true_part`."""

# A clue with no text may stand in each cell that has the fact room(R,C).
CLUES_WITHOUT_TEXT = ProgramOptions(
    tools=("free-clues",), changes=("clue", "clue_text", "clues"), reads=tuple(sorted(TRUE_ITEMS))
)


def has_true_items(problem: Problem) -> bool:
    """Tell whether the rule files say what a true clue lists."""
    return "true_item" in problem.rules.changes


def with_true_items(program_options: ProgramOptions, problem: Problem) -> ProgramOptions:
    """Return options under which a clue with no text has its true items. That is slow, so it is done only if needed."""
    if has_true_items(problem) and _constraints_read_clue_texts(problem):
        return program_options._replace(tools=(*program_options.tools, "true-clues"))
    return program_options


def _constraints_read_clue_texts(problem: Problem) -> bool:
    """Tell whether a constraint of a variant depends on what a clue says before it is written."""
    program = problem.program()
    statements = [statement for file in program.files if file.variant for statement in file.statements]
    dependencies = [statement.dependency for statement in statements if not _waits_for_a_text(statement.original)]
    constraints = [dependency for dependency in dependencies if not dependency.heads]
    read = [predicate for constraint in constraints for predicate in constraint.reads]
    return not program.dependencies.below(read).isdisjoint(CLUE_TEXT)


def _waits_for_a_text(statement: Statement) -> bool:
    return any(atom.signature == WRITTEN_CLUE and not (atom.negated or atom.nested) for atom in statement.atoms)


def true_text(atoms: Iterable[TrueAtom], alphabet: Alphabet) -> str | None:
    """Spell a clue from the true atoms of its cell. Return None if the alphabet has no such clue."""
    items: dict[Term, str] = {}
    for atom in sorted(atoms, key=_index_of):
        key = atom[2]
        piece = atom[-1]
        items[key] = items.get(key, "") + str(piece)

    first_list = []
    second_list = []
    for key, item in items.items():
        if str(key).startswith("second("):
            second_list.append(item)
        else:
            first_list.append(item)
    if alphabet.has_two_lists:
        return alphabet.spelt(first_list, second_list)
    return alphabet.spelt(first_list)


def _index_of(atom: TrueAtom) -> tuple[Term, ...]:
    """Return the index of a `true_part` as a tuple. That of a `true_item` is empty."""
    return atom[3:-1]


class TrueClues:
    """Finds the texts that new clues in some cells can have. Any clues that the puzzle has there are taken away."""

    def __init__(self, problem: Problem, cells: Collection[Cell]) -> None:
        self._alphabet = problem.puzzle.conventions.alphabet
        self._cells = cells
        emptied = problem.without([clue(cell, "") for cell in cells])
        self._grounding = emptied.ground(with_true_items(CLUES_WITHOUT_TEXT, problem), cell_facts("room", cells))
        self._true_atoms: dict[TrueAtom, Literal] = {}
        for name, arity in sorted(TRUE_ITEMS):
            self._true_atoms.update(self._grounding.atoms(name, arity))
        self._has_clue = self._grounding.atoms("clue", 2)

    def texts(self, cell: Cell, with_clues: Sequence[Cell], budget: int | None = None) -> Iterator[str]:
        """Yield the texts that the clue in `cell` has in the solutions. A text may come more than once.

        Of the cells that were given at the start, just those in `with_clues` have a clue.
        """
        atoms = {atom: literal for atom, literal in self._true_atoms.items() if atom[:2] == cell}
        assumptions = []
        for other in self._cells:
            has_clue = self._has_clue[other]
            assumptions.append(has_clue if other in with_clues else -has_clue)
        # What this call rules out holds only under its own switch, so that later calls start afresh.
        switch = self._grounding.demand([])
        assumptions.append(switch)

        while True:
            found = [model.true_among(atoms) for model in self._grounding.models(1, assumptions, budget)]
            if not found:
                return
            true_atoms = found[0]
            same_again = [literal if atom in true_atoms else -literal for atom, literal in atoms.items()]
            self._grounding.rule_out([switch, *same_again])
            text = true_text(true_atoms, self._alphabet)
            if text:
                yield text
