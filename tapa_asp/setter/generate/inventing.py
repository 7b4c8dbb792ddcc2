"""Invents the layers, parameters and paths that a draft lacks, as the parts `#program generate.` say."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from itertools import count, product
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from ...model.board import Cell, cell_name
from ...model.puzzle import Puzzle
from ...model.tokens import BETWEEN_PATHS
from ...rules.program.options import ConstraintMode, ProgramOptions, SpeedRules
from ...rules.vocabulary import SHADING
from ...solver.facts import cell_facts, token_facts
from ...solver.ground.program import Literal
from ...solver.grounding import Grounding, OverBudget
from ...solver.incremental import AnswerSet, IncrementalSolver
from ...solver.models import Model
from ...solver.problem import FINDING_BAD_INPUT
from ...solver.symbols import Term
from ..true_clues import with_true_items
from . import tuning
from .designer import FREE_CLUES, design_facts, draft_facts
from .draft import Draft
from .wishes import Wishes, at_random, wishes_of_a_design

_WITH_TOKENS = (("new_layer", 4), ("new_item", 3))
_NEW = (*_WITH_TOKENS, ("new_path", 5))
_ALONE = ProgramOptions(
    tools=("inventing",), reads=_NEW, constraints=ConstraintMode.ONLY_OF_THE_LAYOUT, speed=SpeedRules.NONE
)
_WITH_A_WALL = FREE_CLUES._replace(tools=(*FREE_CLUES.tools, "inventing"), reads=_NEW)

_Atom = tuple[Term, ...]
"""This has the name of a predicate, and then its arguments. The first of those names the layer, parameter or path."""


class Layout(NamedTuple):
    draft: Draft
    wall: AnswerSet | None
    """If the layout was made together with a wall, this is it."""


class Inventor:
    def __init__(self, draft: Draft, random: Random) -> None:
        self._draft = draft
        self._random = random
        self.missing = _missing(draft)
        """These are the names of what it invents."""
        with_clues = {twin for cell in draft.needing_clues for twin in draft.with_twin(cell)}
        self._facts = "".join(f"missing({name})." for name in self.missing)
        self._facts += cell_facts("_needs_clue", sorted(with_clues))
        self._problem = draft.problem
        if self.missing:
            inventing = draft.problem.with_rule_files(draft.design_files, inventing=True)
            self._problem = inventing.without_defaults(self.missing)

    def refuse_bad_input(self) -> None:
        """Raise an InputError for bad input that no clue and no layout can mend."""
        tools = ("free-clues", "inventing") if self.missing else ("free-clues",)
        program_options = FINDING_BAD_INPUT._replace(tools=tools, changes=FREE_CLUES.changes)
        self._problem.refuse_bad_input(program_options, self._facts + cell_facts("room", self._draft.room))

    def layouts(self) -> Iterator[Layout]:
        """Yield layouts that have a solution. None comes twice from one way of inventing."""
        draft = self._draft
        must_fit_the_draft = draft.own_spots or draft.puzzle.given_variables or draft.answer
        if not must_fit_the_draft and not self._reads_the_shading():
            has_given_all = yield from self._invented_alone()
            if has_given_all:
                return
        facts = self._facts + self._token_facts() + design_facts(draft, self._random)
        solver = self._solver(with_true_items(_WITH_A_WALL, self._problem), facts)
        for literal in solver.assume(draft.answer):
            solver.grounding.rule_out([-literal])
        yield from self._invented(solver)

    def _invented_alone(self) -> Generator[Layout, None, bool]:
        """Invent without a wall, which is quicker. Return False if that gives too many layouts that have none."""
        misfits = 0
        for layout in self._invented(self._solver(_ALONE, self._facts + draft_facts(self._draft))):
            if _has_a_wall(layout.draft):
                misfits = 0
                yield Layout(layout.draft, None)
                continue
            misfits += 1
            if misfits == tuning.MOST_MISFITS:
                break
        return misfits == 0

    def _solver(self, program_options: ProgramOptions, facts: str) -> IncrementalSolver:
        grounding = self._problem.ground(program_options, facts, clingo_options=at_random(self._random))
        return IncrementalSolver(grounding, self._draft.puzzle)

    def _reads_the_shading(self) -> bool:
        program = self._problem.program(_ALONE)
        read = (predicate for dependency in program.inventing_dependencies() for predicate in dependency.reads)
        return not program.dependencies.below(read).isdisjoint(SHADING)

    def _token_facts(self) -> str:
        """Return the facts that give the parts of each token which may be invented."""
        conventions = self._draft.puzzle.conventions
        if conventions.forms.keys().isdisjoint(self.missing):
            return ""
        grounding = self._problem.ground(_ALONE._replace(constraints=ConstraintMode.DROPPED), self._facts)
        tokens = set()
        for signature in _WITH_TOKENS:
            tokens |= {(name, str(value)) for name, *_, value in grounding.atoms(*signature)}
        facts = ""
        for name, token in sorted(tokens):
            spelling = conventions.spelling(name)
            if spelling and spelling.read(token):
                facts += token_facts(spelling, token)
        return facts

    def _invented(self, solver: IncrementalSolver) -> Iterator[Layout]:
        """Yield the layout of one model after another. A wish is given up when no further model meets it."""
        grounding = solver.grounding
        has_wall = bool(solver.literals)
        atoms = self._layout_atoms(grounding)
        # Left to itself, the solver would fill the top left corner first.
        grounding.shuffle(list(atoms.values()), self._random, level=0 if has_wall else 1)
        wishes = _wishes(grounding, self._draft)

        def read(model: Model) -> tuple[frozenset[_Atom], AnswerSet]:
            return model.true_among(atoms), model.true_among(solver.literals)

        while found := wishes.drawn(read) or wishes.searched(read):
            chosen, wall = found
            grounding.rule_out([literal if atom in chosen else -literal for atom, literal in atoms.items()])
            yield Layout(self._draft.with_layout(self._puzzle_with(sorted(chosen, key=_term_order))), wall)

    def _layout_atoms(self, grounding: Grounding) -> dict[_Atom, Literal]:
        found: dict[_Atom, Literal] = {}
        for predicate, arity in _NEW:
            for arguments, literal in grounding.atoms(predicate, arity).items():
                if arguments[0] in self.missing:
                    found[predicate, *arguments] = literal
        return found

    # From atoms to a puzzle.

    def _puzzle_with(self, atoms: list[_Atom]) -> Puzzle:
        puzzle = self._draft.puzzle
        params = self._parameters(atoms)
        defaults = {name: value for name, value in puzzle.conventions.defaults.items() if name not in params}
        return replace(
            puzzle,
            params={**puzzle.params, **params},
            layers={**puzzle.layers, **self._layers(atoms)},
            conventions=puzzle.conventions._replace(defaults=defaults),
        )

    def _layers(self, atoms: list[_Atom]) -> dict[str, dict[Cell, str]]:
        """A missing layer is there in the end, even if it has got no entry."""
        layers: dict[str, dict[Cell, str]] = {}
        for _, atom in self._problem.rules.atoms(("new_layer", 4), ("new_regions", 3)):
            if atom.key and atom.key in self.missing:
                layers[atom.key] = {}
        # A tuple only tells the cells apart, so it gets a short name.
        short_names: dict[Term, str] = {}
        unused_names = _short_names()
        for predicate, name, *arguments in atoms:
            if predicate == "new_layer":
                row, col, value = arguments
                if isinstance(value, tuple) and value not in short_names:
                    short_names[value] = next(unused_names)
                layers[name][row, col] = short_names.get(value, str(value))
        return layers

    def _parameters(self, atoms: list[_Atom]) -> dict[str, str]:
        """Paths are parameters too."""
        params: dict[str, str] = {}
        for predicate, name, *arguments in atoms:
            if predicate == "new_item":
                _, value = arguments
                form = self._draft.puzzle.conventions.forms.get(name)
                separator = "" if form and not form.is_list else " "
                text = str(value)
            elif predicate == "new_path":
                _, position, row, col = arguments
                separator = BETWEEN_PATHS if position == 1 else " "
                text = cell_name((row, col))
            else:
                continue
            params[name] = params[name] + separator + text if name in params else text
        return params


def _missing(draft: Draft) -> list[str]:
    puzzle = draft.puzzle
    present = set(puzzle.params)
    for name, layer in puzzle.layers.items():
        if layer or name not in draft.problem.rules.placeables:
            present.add(name)
    if draft.options.finishes:
        # The clues of a draft were written for the defaults.
        present.update(puzzle.conventions.defaults)
    return sorted(draft.problem.inventable - present)


def _has_a_wall(draft: Draft) -> bool:
    try:
        return draft.problem.lenient.solver().possible(budget=tuning.USUAL)
    except OverBudget:
        return False


def _wishes(grounding: Grounding, draft: Draft) -> Wishes:
    """Return the wishes of inventing.lp, and those of design.lp if a wall is drawn too."""
    of_the_layout = [*grounding.atoms("_usual_sizes", 0).values(), *grounding.atoms("_symmetric_paths", 0).values()]
    of_the_wall = wishes_of_a_design(grounding)
    return Wishes(grounding, of_the_layout + of_the_wall[:1], of_the_wall[1:], draft)


def _short_names() -> Iterator[str]:
    """Yield a to z, and then aa, ab and so on."""
    for length in count(1):
        yield from map("".join, product(ascii_lowercase, repeat=length))


def _term_order(term: Term) -> tuple[int, object]:
    """Sort terms much as clingo does: numbers, then strings, then tuples."""
    if isinstance(term, tuple):
        return 2, [_term_order(part) for part in term]
    return int(isinstance(term, str)), term
