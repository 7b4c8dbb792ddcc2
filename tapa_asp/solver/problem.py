"""Joins a puzzle with its rules. Every task starts from a Problem, and grounds it for what it needs."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from copy import copy
from dataclasses import replace
from time import perf_counter

from ..model.board import Cell
from ..model.errors import InputError
from ..model.events import Warned
from ..model.items import CLUE, GIVEN, SIDES, Item
from ..model.marks import Mark, Variable
from ..model.puzzle import Puzzle
from ..rules.program.inputs import match_inputs
from ..rules.program.options import ConstraintMode, ProgramOptions, PuzzleTraits, SpeedRules
from ..rules.program.program import Program
from ..rules.program.rule_set import RuleSet
from ..rules.properties import Property
from ..rules.shortcuts import Shortcut, Shortcuts, shortcuts_for
from ..rules.syntax.diagnostics import rule_error
from ..rules.vocabulary import BAD_INPUT, INVENTED, OUTSIDE, WITHOUT_CLUES
from . import facts, refusals
from .grounding import Grounding, Rejected
from .incremental import IncrementalSolver
from .ring_patterns import fits_facts

SOLVING = ProgramOptions()
FINDING_BAD_INPUT = ProgramOptions(reads=(BAD_INPUT,), constraints=ConstraintMode.DROPPED, speed=SpeedRules.NONE)
_FINDING_FAULTS = ProgramOptions(speed=SpeedRules.NONE, finds_faults=True)
# With means/2 in the program, it works out by itself which patterns fit a clue.
_FOR_PLAIN_CLINGO = ProgramOptions(reads=(("means", 2),), speed=SpeedRules.ADDED)


class Problem:
    """A puzzle with its rules loaded and checked."""

    def __init__(self, puzzle: Puzzle, strict: bool = False, plain: bool = False, is_draft: bool = False) -> None:
        """`strict` makes a warning bad input, and `plain` allows no shortcut. A draft may lack what generate adds."""
        started = perf_counter()
        self.puzzle = puzzle
        self.strict = strict
        # This parses and checks the rule files. All puzzles with the same files share the result.
        self.shortcuts = shortcuts_for(puzzle.rule_files, plain)
        self.inputs = match_inputs(puzzle, self.rules, self.inventable if is_draft else ())
        self.warnings = [*puzzle.origin.warnings, *self.rules.warnings, *self.inputs.warnings]
        self.stage_seconds = {"rules": perf_counter() - started}
        # The related problems share this set, so that none repeats a warning.
        self._reported_warnings: set[str] = set()
        self._takes_any_input = False
        self._traits: PuzzleTraits | None = None
        if not is_draft:
            self._refuse_what_the_rules_cannot_take()

    @property
    def rules(self) -> RuleSet:
        return self.shortcuts.rules

    def allows(self, shortcut: Shortcut) -> bool:
        return self.shortcuts.allows(shortcut)

    def may_assume(self, wanted: Property) -> bool:
        return self.shortcuts.may_assume(wanted)

    # Grounding.

    def solver(self, options: ProgramOptions = SOLVING, more_facts: str = "") -> IncrementalSolver:
        """Ground the puzzle, for questions about its cells and marks."""
        return IncrementalSolver(self.ground(options, more_facts), self.puzzle)

    def ground(
        self,
        options: ProgramOptions = SOLVING,
        more_facts: str = "",
        candidates: Collection[Item] = (),
        clingo_options: Sequence[str] = (),
        records: bool = False,
    ) -> Grounding:
        """Hand the program and the puzzle's facts to clingo.

        A candidate is an item that a query may place, instead of what the puzzle has at its spot. That needs the tool
        `candidates`. If the grounding `records`, it keeps a copy of the ground rules.
        """
        started = perf_counter()
        program = self.program(options)
        all_facts = "\n".join([*self.facts(options, candidates), more_facts])
        # clingo refuses an option that comes twice, so the caller's replaces the program's.
        settings = {option.partition("=")[0]: option for option in (*program.clingo_options, *clingo_options)}
        translated = perf_counter()
        try:
            grounding = Grounding(program.trees, all_facts, list(settings.values()), records)
        except Rejected as rejection:
            raise refusals.error_for(rejection, program) from None
        self.stage_seconds["translate"] = translated - started
        self.stage_seconds["ground"] = perf_counter() - translated
        refusals.refuse_misuse(grounding, program)
        for message in grounding.messages:
            warning = rule_error([message], program.locate).message
            if warning not in self.warnings:
                self.warnings.append(warning)
        return grounding

    def program(self, options: ProgramOptions = SOLVING) -> Program:
        """Return the rules, which puzzles of the same kind share."""
        if self._traits is None:
            self._traits = PuzzleTraits.of(self.puzzle)
        return self.shortcuts.program(options, self._traits)

    def facts(self, options: ProgramOptions = SOLVING, candidates: Collection[Item] = ()) -> list[str]:
        """Return the facts of the puzzle, as far as the program reads them."""
        program = self.program(options)
        puzzle = self.puzzle.without(candidates) if candidates else self.puzzle
        found = list(facts.puzzle_facts(puzzle, self.inputs.values, program.reads_holes))
        found += facts.given_mark_facts(self._given_marks(puzzle))
        if self._takes_any_input:
            found.append("any_input.")
        found += [facts.candidate_facts(item, puzzle.conventions) for item in candidates]

        alphabet = puzzle.conventions.alphabet
        texts = sorted({*puzzle.clues.values(), *(item.value for item in candidates if item.kind == CLUE)})
        if program.selection.needs_items or alphabet.form or alphabet.has_two_lists:
            found += [facts.text_facts(text, alphabet) for text in texts]
        if program.selection.derives_fits:
            found.append(facts.pattern_facts())
        elif program.selection.needs_fits:
            found.append(fits_facts(texts, alphabet))
        return found

    def _given_marks(self, puzzle: Puzzle) -> dict[Mark, bool]:
        """Return those that the active rules know. A tool may have taken a variant away."""
        signatures = {signature for variant in self.rules.variants for signature in variant.answers}
        return {mark: holds for mark, holds in puzzle.given_marks.items() if mark.signature in signatures}

    def facts_text(self) -> str:
        """Return the puzzle for plain clingo. That does not know which atoms are marks, so each given one says it."""
        return self._puzzle_text() + "".join(f"answer({mark}) :- {mark}.\n" for mark in self.puzzle.given_marks)

    def _puzzle_text(self) -> str:
        """Return the facts for people to read. Clues that hold in several grids are given for each."""
        puzzle = replace(self.puzzle, clues=self.puzzle.printed_clues)
        lines = [*facts.puzzle_facts(puzzle, self.inputs.values), *facts.clue_facts(puzzle)]
        lines += facts.given_mark_facts(puzzle.given_marks)
        lines += [facts.text_facts(text, puzzle.conventions.alphabet) for text in sorted(set(puzzle.clues.values()))]
        return "\n".join(lines) + "\n"

    def program_text(self) -> str:
        """Return the facts and the rules as one text, which plain clingo solves by itself."""
        program = self.program(_FOR_PLAIN_CLINGO)
        return (
            f"% clingo 0 {' '.join(program.clingo_options)}\n"
            "% Give that command this text, as a file or on standard input. "
            "`python -m clingo` does as well as `clingo`.\n\n"
            f"{self._puzzle_text()}\n{facts.pattern_facts()}\n\n{program.readable()}"
        )

    # Warnings and refusals.

    def new_warnings(self) -> Iterator[Warned]:
        """Return an event for each warning that has not been reported yet. Grounding may bring more."""
        if self.strict and self.warnings:
            raise InputError("\n".join(["--strict treats a warning as an error:", *self.warnings]))
        new = [warning for warning in self.warnings if warning not in self._reported_warnings]
        self._reported_warnings.update(new)
        return (Warned(warning) for warning in new)

    def _refuse_what_the_rules_cannot_take(self) -> None:
        if BAD_INPUT in self.rules.words_used:
            grounding = self.ground(FINDING_BAD_INPUT)
            refusals.refuse_bad_input(grounding, self.puzzle)
            refusals.refuse_open_bad_input(grounding, self.rules)
        self.refuse_faults()

    def refuse_faults(self) -> None:
        """Refuse rules that misuse a hook or the library. A tool asks again before it proposes a new clue."""
        if self.rules.may_have_faults:
            # A copy keeps clingo's remarks on the checking rules away from the user.
            grounding = self.with_puzzle(self.puzzle).ground(_FINDING_FAULTS)
            refusals.refuse_faults(grounding, self.program(_FINDING_FAULTS), self.puzzle)

    def refuse_bad_input(self, options: ProgramOptions = FINDING_BAD_INPUT, more_facts: str = "") -> None:
        """Refuse a draft that the rule files call bad input, whatever the shading and all else that is open."""
        if BAD_INPUT in self.rules.words_used:
            refusals.refuse_bad_input(self.ground(options, more_facts), self.puzzle)

    # Related problems. None of these is checked again.

    def with_puzzle(self, puzzle: Puzzle) -> Problem:
        """Return the same rules and parameters for another grid."""
        other = copy(self)
        other.puzzle = puzzle
        other.warnings = []
        other.stage_seconds = {}
        other._traits = None
        return other

    def adding(self, items: Collection[Item]) -> Problem:
        return self.with_puzzle(self.puzzle.adding(items))

    def without(self, items: Collection[Item]) -> Problem:
        return self.with_puzzle(self.puzzle.without(items))

    def with_shortcuts(self, shortcuts: Shortcuts) -> Problem:
        """Return the same puzzle under other rules."""
        other = self.with_puzzle(self.puzzle)
        other.shortcuts = shortcuts
        return other

    def with_rule_files(self, more_rules: Sequence[str] = (), inventing: bool = False) -> Problem:
        """Return the same puzzle with further rule files, or with the parts `#program generate.`"""
        paths = (*self.puzzle.rule_files, *more_rules)
        return self.with_shortcuts(shortcuts_for(paths, self.shortcuts.plain, "generate" if inventing else None))

    def with_key_rules(self) -> Problem:
        """Return the same puzzle with the parts `#program key.`"""
        return self.with_shortcuts(shortcuts_for(self.puzzle.rule_files, self.shortcuts.plain, "key"))

    def without_defaults(self, names: Collection[str]) -> Problem:
        """Return the same problem with no value for these parameters, so that they can be invented."""
        other = self.with_puzzle(self.puzzle)
        values = {name: value for name, value in self.inputs.values.items() if name not in names}
        other.inputs = self.inputs._replace(values=values)
        return other

    @property
    def lenient(self) -> Problem:
        """This is the same problem, but it keeps its solutions where an erased item makes it bad input."""
        other = self.with_puzzle(self.puzzle)
        other._takes_any_input = True
        return other

    # What the rules make of the puzzle's items.

    @property
    def clues(self) -> list[Item]:
        """These include the outside clues, and all other items that the rules treat as clues."""
        kinds = {CLUE, *self.rules.placeables}
        if OUTSIDE in self.rules.words_used:
            kinds.update(SIDES)
        return [item for item in self.puzzle.items if item.kind in kinds and item.cell not in self.puzzle.holes]

    @property
    def replaceable_items(self) -> list[Item]:
        """A new puzzle on this board does without these: the givens, and clues of the kinds that generate writes."""
        inventable = self.inventable

        def belongs_to_the_layout(item: Item) -> bool:
            return item.kind in inventable and item.value not in self.rules.placeables.get(item.kind, ())

        givens = [item for item in self.puzzle.items if item.kind == GIVEN]
        return [*(item for item in self.clues if not belongs_to_the_layout(item)), *givens]

    @property
    def known_at_first(self) -> dict[Variable, bool]:
        """A solver starts from these: that clue cells are white, the givens, and the answer so far."""
        known: dict[Variable, bool] = {}
        if self.rules.keeps_clues_white:
            known |= dict.fromkeys(self.puzzle.printed_clues, False)
        known.update(self.puzzle.given_variables)
        return known | self.puzzle.answer_variables

    @property
    def inventable(self) -> set[str]:
        return inventable_by(self.rules, self.puzzle.rule_files)

    @property
    def cells_without_clues(self) -> set[Cell]:
        """The generator puts no new clue into these cells, since they lie on a path that is to have none."""
        cells: set[Cell] = set()
        if paths := self.puzzle.paths:
            inventing = shortcuts_for(self.puzzle.rule_files, part="generate").rules
            for _, atom in inventing.atoms(WITHOUT_CLUES):
                if atom.defines and atom.key in paths:
                    cells.update(*paths[atom.key])
        return cells


def inventable_by(rules: RuleSet, paths: tuple[str, ...]) -> set[str]:
    """Return the layers, parameters and paths that `rules`, which were loaded from `paths`, say how to invent."""
    if not any(file.code.generate_parts for file in rules.files):
        return set()
    inventing = shortcuts_for(paths, part="generate").rules
    return {atom.key for _, atom in inventing.atoms(*INVENTED) if atom.defines and atom.key}
