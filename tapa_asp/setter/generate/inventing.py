"""Invents the layers, parameters and paths that a draft lacks, as the parts `#program generate.` say."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count, product
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from ...model.board import cell_name
from ...model.puzzle import Puzzle
from ...model.tokens import BETWEEN_PATHS
from ...rules.program.options import ConstraintMode, ProgramOptions, SpeedRules
from ...rules.vocabulary import SHADING
from ...solver.facts import cell_facts, token_facts
from ...solver.grounding import OverBudget
from ...solver.incremental import AnswerSet, IncrementalSolver
from ...solver.problem import FINDING_BAD_INPUT
from ...solver.symbols import Term
from ..true_clues import with_true_items
from .designing import FREE_CLUES, SEARCHING, design_facts, twin_facts
from .draft import Draft

_NEW = (("new_layer", 4), ("new_item", 3), ("new_path", 5))
_ALONE = ProgramOptions(
    tools=("inventing",), reads=_NEW, constraints=ConstraintMode.ONLY_OF_THE_LAYOUT, speed=SpeedRules.NONE
)
_WITH_A_WALL = FREE_CLUES._replace(tools=(*FREE_CLUES.tools, "inventing"), reads=_NEW)
_BUDGET = 3000
# After so many layouts without a wall, they are made together with one.
_MOST_MISFITS = 6

_Atom = tuple[Term, ...]
"""The name of a predicate, and its arguments."""


class Layout(NamedTuple):
    draft: Draft
    wall: AnswerSet | None
    """One that it was made with."""


class Inventor:
    def __init__(self, draft: Draft, random: Random) -> None:
        self._draft, self._random = draft, random
        puzzle, problem = draft.puzzle, draft.problem
        present = {
            *puzzle.params,
            *(name for name, x in puzzle.layers.items() if x or name not in problem.rules.placeables),
        }
        if draft.wishes.finishes:
            # The clues of a draft were written for the defaults.
            present.update(puzzle.conventions.defaults)
        self.missing = sorted(problem.inventable - present)
        self._facts = "".join(f"missing({name})." for name in self.missing)
        with_clues = {twin for cell in (*puzzle.clues, *(draft.places or ())) for twin in draft.with_twin(cell)}
        self._facts += cell_facts("_needs_clue", sorted(with_clues))
        self._problem = problem
        if self.missing:
            design = [draft.wishes.design] if draft.wishes.design else []
            self._problem = problem.with_rule_files(design, inventing=True).without_defaults(self.missing)

    def refuse_bad_input(self) -> None:
        """Such as no clue and no layout can mend."""
        tools = ("free-clues", *["inventing"] * bool(self.missing))
        program_options = FINDING_BAD_INPUT._replace(tools=tools, changes=FREE_CLUES.changes)
        self._problem.refuse_bad_input(program_options, self._facts + cell_facts("room", self._draft.room))

    def layouts(self) -> Iterator[Layout]:
        """Each has a solution, and none comes twice from one way of inventing."""
        draft, misfits = self._draft, 0
        if not (self._reads_the_shading() or draft.theme or draft.puzzle.given_variables or draft.answer):
            alone = self._problem.ground(_ALONE, self._facts + twin_facts(draft), clingo_options=self._options())
            for layout in self._invented(IncrementalSolver(alone, draft.puzzle)):
                misfits += 1
                with suppress(OverBudget):
                    if layout.draft.problem.lenient.solver().possible(budget=_BUDGET):
                        misfits = 0
                        yield layout._replace(wall=None)
                if misfits == _MOST_MISFITS:
                    break
            else:
                if not misfits:
                    return
        facts = self._facts + self._token_facts() + design_facts(draft, self._random)
        solver = IncrementalSolver(
            self._problem.ground(with_true_items(_WITH_A_WALL, self._problem), facts, clingo_options=self._options()),
            draft.puzzle,
        )
        for literal in solver.assume(draft.answer):
            solver.grounding.rule_out([-literal])
        yield from self._invented(solver)

    def _options(self) -> list[str]:
        return [f"--seed={self._random.randrange(2**31)}", "--heuristic=Domain", "--sign-def=rnd"]

    def _reads_the_shading(self) -> bool:
        program = self._problem.program(_ALONE)
        reads = (node for flow in program.inventing_dependencies() for node in flow.reads)
        return not program.dependencies.below(reads).isdisjoint(SHADING)

    def _token_facts(self) -> str:
        """The parts of each token that may be invented."""
        conventions = self._draft.puzzle.conventions
        if conventions.forms.keys().isdisjoint(self.missing):
            return ""
        grounding = self._problem.ground(_ALONE._replace(constraints=ConstraintMode.DROPPED), self._facts)
        tokens = {(name, str(value)) for signature in _NEW[:2] for name, *_, value in grounding.atoms(*signature)}
        spelt = ((conventions.spelling(name), token) for name, token in sorted(tokens))
        return "".join(token_facts(spelling, token) for spelling, token in spelt if spelling and spelling.read(token))

    def _invented(self, solver: IncrementalSolver) -> Iterator[Layout]:
        grounding = solver.grounding
        found = (
            ((name, *key), literal) for name, arity in _NEW for key, literal in grounding.atoms(name, arity).items()
        )
        atoms = {atom: literal for atom, literal in found if atom[1] in self.missing}
        # Left to itself, the solver would fill the top left corner first.
        grounding.shuffle(list(atoms.values()), self._random, level=0 if solver.literals else 1)
        wishes = [
            *grounding.atoms("_usual_sizes", 0).values(),
            *grounding.atoms("_symmetric_paths", 0).values(),
            *(x for _, x in sorted(grounding.atoms("_wish", 1).items())),
        ]
        is_searching = False
        while True:
            budget = _BUDGET * (1 if len(wishes) > 2 else 10) if wishes else None
            models = []
            with suppress(OverBudget):
                models = [
                    (m.true_among(atoms), m.true_among(solver.literals)) for m in grounding.models(1, wishes, budget)
                ]
            if models:
                chosen, wall = models[0]
                grounding.rule_out([literal if atom in chosen else -literal for atom, literal in atoms.items()])
                yield Layout(self._draft.with_layout(self._with(sorted(chosen, key=_order))), wall)
            elif solver.literals and not (is_searching or grounding.exhausted):
                grounding.assign(SEARCHING, is_searching := True)
            elif wishes:
                # One that cannot be met at all goes first, and else the least.
                wishes.remove(next((wish for wish in reversed(wishes) if wish in grounding.core), wishes[-1]))
            else:
                return

    def _with(self, atoms: list[_Atom]) -> Puzzle:
        puzzle, params = self._draft.puzzle, dict[str, str]()
        kinds = self._problem.rules.atoms(("new_layer", 4), ("new_regions", 3))
        layers: dict[str, dict[tuple[int, int], str]] = {a.key: {} for _, a in kinds if a.key and a.key in self.missing}
        names, unused = dict[Term, str](), ("".join(x) for n in count(1) for x in product(ascii_lowercase, repeat=n))
        for kind, name, *rest in atoms:
            if kind == "new_layer":
                row, col, value = rest
                # A tuple only tells the cells apart, and gets a short name.
                if isinstance(value, tuple) and value not in names:
                    names[value] = next(unused)
                layers[name][row, col] = names.get(value, str(value))
            elif kind == "new_item":
                form = puzzle.conventions.forms.get(name)
                between = "" if form and not form.is_list else " "
                params[name] = between.join(filter(None, (params.get(name), str(rest[1]))))
            else:
                between = BETWEEN_PATHS if rest[1] == 1 else " "
                params[name] = between.join(filter(None, (params.get(name), cell_name((rest[2], rest[3])))))
        defaults = {key: value for key, value in puzzle.conventions.defaults.items() if key not in params}
        return replace(
            puzzle,
            params={**puzzle.params, **params},
            layers={**puzzle.layers, **layers},
            conventions=puzzle.conventions._replace(defaults=defaults),
        )


def _order(term: Term) -> tuple[int, object]:
    """Much as clingo sorts terms."""
    if isinstance(term, tuple):
        return 2, list(map(_order, term))
    return isinstance(term, str), term
