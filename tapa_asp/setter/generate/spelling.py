"""Finds the texts of new clues. Mostly a wall is drawn with only their cells, and the texts come afterwards."""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from random import Random

from ...model.board import Cell
from ...model.clues import Alphabet, ring_runs
from ...model.items import Item, clue
from ...rules.program.options import ConstraintMode, ProgramOptions, SpeedRules
from ...rules.properties import Property
from ...rules.shortcuts import Shortcut
from ...rules.vocabulary import TRUE_ITEMS
from ...solver.clues.clauses import clause_table
from ...solver.facts import cell_facts
from ...solver.ground.program import Literal
from ...solver.incremental import AnswerSet, IncrementalSolver
from ...solver.problem import Problem
from ..clue_texts import are_read_off
from ..true_clues import CLUES_WITHOUT_TEXT, TrueAtom, has_true_items, true_text
from . import tuning
from .wishes import at_random, first_model

_FITTING = ProgramOptions(tools=("spelling", "candidates"), changes=("clue",), speed=SpeedRules.NONE)
_READING_OFF = CLUES_WITHOUT_TEXT._replace(constraints=ConstraintMode.DROPPED, speed=SpeedRules.NONE)


class Spelling(Enum):
    """A way in which new clues get their texts."""

    LOOKED_UP = auto()
    """They are found in the table of the clues' clauses, so nothing is grounded for them."""
    RUNS = auto()
    """They are read off the runs in their rings."""
    TRUE_ITEMS = auto()
    """They are read off the true items that a rule file gives."""
    TRUE_ITEMS_LATER = auto()
    """The wall is drawn with no regard to texts. Only then are true items grounded, and the rules asked about them."""
    FITTED = auto()
    """A second search fits them to the finished wall. That is quick, but some walls turn out to take few clues."""
    CHOSEN = auto()
    """The solver chooses them while it draws the wall. That misses no design, but is slow."""


def texts_matter(problem: Problem) -> bool:
    """Tell whether the rules care what a clue says, beyond that it is true of its ring."""
    return not problem.may_assume(Property.DERIVABLE_CLUES)


def quick_spelling(problem: Problem) -> Spelling:
    """Return the way to spell clues after the wall is drawn."""
    if are_read_off(problem):
        return Spelling.TRUE_ITEMS
    if texts_matter(problem):
        return Spelling.FITTED
    if has_true_items(problem):
        return Spelling.TRUE_ITEMS
    return Spelling.LOOKED_UP if problem.allows(Shortcut.CLUE_CLAUSES) else Spelling.RUNS


def predicates_read(spelling: Spelling, problem: Problem) -> tuple[tuple[str, int], ...]:
    """Return the predicates off which texts are read. The first two arguments of each are the clue's cell."""
    if spelling == Spelling.TRUE_ITEMS:
        return tuple(sorted(TRUE_ITEMS))
    if spelling != Spelling.RUNS:
        return ()
    has_usual_rings = "clues/run" in problem.shortcuts.optimisations.fast_forms
    return (("in_run", 3),) if has_usual_rings else (("run", 4),)


def looked_up(problem: Problem, wall: AnswerSet, cells: Collection[Cell]) -> list[Item]:
    """Return the classic clues that the wall meets in these cells."""
    texts = sorted(problem.puzzle.conventions.alphabet.classic_texts)
    table = clause_table(problem, texts)
    found = []
    for row, col in sorted(cells):
        shading = sum(1 << bit for bit, (down, across) in enumerate(table.ring) if (row + down, col + across) in wall)
        found += [clue((row, col), text) for text in texts if table[text].allowed >> shading & 1]
    return found


def read_off(
    spelling: Spelling, cells: Collection[Cell], atoms: Collection[TrueAtom], alphabet: Alphabet
) -> list[Item]:
    """Return the clues in these cells, from the true atoms of `predicates_read`. One with no spelling is left out."""
    atoms_at: dict[Cell, list[TrueAtom]] = {cell: [] for cell in sorted(cells)}
    for atom in atoms:
        atoms_at[atom[0], atom[1]].append(atom)
    spell = true_text if spelling == Spelling.TRUE_ITEMS else _text_of_runs
    texts = {cell: spell(its_atoms, alphabet) for cell, its_atoms in atoms_at.items()}
    return [clue(cell, text) for cell, text in texts.items() if text]


def _text_of_runs(atoms: Collection[TrueAtom], alphabet: Alphabet) -> str | None:
    """Spell a clue from the atoms run(R,C,Start,Length), or else from in_run(R,C,Position)."""
    lengths = sorted(atom[3] for atom in atoms if len(atom) == 4)
    if not lengths:
        shaded = {atom[2] for atom in atoms}
        return alphabet.spelt(ring_runs([int(position in shaded) for position in range(1, 9)]))
    return alphabet.spelt(lengths)


def true_of(problem: Problem, wall: AnswerSet, cells: Collection[Cell]) -> list[Item]:
    """Return the clues in these cells, from the true items of a finished wall. The rules may not accept them all."""
    facts = _wall_facts(problem, wall) + cell_facts("room", sorted(cells)) + cell_facts("clue", sorted(cells))
    grounding = problem.ground(_READING_OFF, facts)
    solver = IncrementalSolver(grounding, problem.puzzle)
    literals: dict[TrueAtom, Literal] = {}
    for name, arity in _READING_OFF.reads:
        literals.update(grounding.atoms(name, arity))
    found = [model.true_among(literals) for model in grounding.models(1, solver.exactly(wall))]
    if not found:
        return []
    atoms = [atom for atom in found[0] if atom[:2] in cells]
    return read_off(Spelling.TRUE_ITEMS, cells, atoms, problem.puzzle.conventions.alphabet)


def _wall_facts(problem: Problem, wall: AnswerSet) -> str:
    """With the wall as facts, little is grounded."""
    cells = problem.puzzle.cells
    shaded = cell_facts("black", (cell for cell in cells if cell in wall))
    return shaded + cell_facts("known_white", (cell for cell in cells if cell not in wall))


def fitted(
    problem: Problem, wall: AnswerSet, candidates: Sequence[Item], more_facts: str, random: Random
) -> frozenset[Item] | None:
    """Return as many of the candidates as the rules accept with this wall."""
    facts = more_facts + _wall_facts(problem, wall)
    grounding = problem.ground(_FITTING, facts, candidates, [*at_random(random), "--restarts=no"])
    solver = IncrementalSolver(grounding, problem.puzzle, candidates)
    marks = solver.assume({mark: mark in wall for mark in solver.marks})
    return first_model(grounding, lambda model: model.true_among(solver.placed), marks, tuning.USUAL)
