"""Puts a puzzle's facts and its rules together, and hands them to the engine."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import copy
from time import perf_counter

from ..model.errors import InputError
from ..model.events import Warned
from ..model.puzzle import Puzzle
from ..rules.files.messages import rule_error
from ..rules.program.inputs import match_inputs
from ..rules.program.lint import check_safety
from ..rules.program.program import Program, build_program
from ..rules.program.rule_set import load_rule_set
from ..rules.program.selection import Contents, Purpose
from . import engine, facts
from .meanings import fits_facts
from .recording import Recording

SOLVING = Purpose()


class Problem:
    """A puzzle with its rules loaded and checked."""

    def __init__(self, puzzle: Puzzle, strict: bool = False) -> None:
        started = perf_counter()
        self.puzzle, self.strict = puzzle, strict
        self.rules = load_rule_set(puzzle.rule_files)
        self.inputs = match_inputs(puzzle, self.rules)
        self.warnings = [*puzzle.origin.warnings, *self.rules.warnings, *self.inputs.warnings]
        self.stage_seconds = {"rules": perf_counter() - started}
        self._reported, self._contents = 0, Contents.of(puzzle)

    def with_grid(self, puzzle: Puzzle) -> Problem:
        """The same rules and parameters for another grid."""
        other = copy(self)
        other.puzzle, other.warnings, other.stage_seconds = puzzle, [], {}
        other._contents = Contents.of(puzzle)
        return other

    def new_warnings(self) -> Iterator[Warned]:
        if self.strict and self.warnings:
            raise InputError("\n".join(self.warnings) + "\n--strict makes a warning bad input.")
        new, self._reported = self.warnings[self._reported :], len(self.warnings)
        return map(Warned, new)

    def program(self, purpose: Purpose = SOLVING) -> Program:
        return build_program(self.rules, purpose, self._contents)

    def ground(
        self,
        purpose: Purpose = SOLVING,
        more_facts: str = "",
        offers: facts.Offers | None = None,
        options: Sequence[str] = (),
        record: Recording | None = None,
    ) -> engine.Solver:
        """An offer takes the place of what the puzzle has at its spot. It needs the tool `offers`."""
        started = perf_counter()
        program, offers, alphabet = self.program(purpose), offers or {}, self.puzzle.conventions.alphabet
        texts = sorted({*self.puzzle.clues.values(), *facts.offered_clues(offers)})
        parts = [*facts.puzzle_facts(self.puzzle, self.inputs.values, offers), *facts.offer_facts(offers), more_facts]
        if program.selection.needs_items:
            parts += [facts.text_facts(text, alphabet) for text in texts]
        if program.selection.derives_fits:
            parts.append(facts.pattern_facts())
        elif program.selection.needs_fits:
            parts.append(fits_facts(texts, alphabet, program.selection.meaning))
        settings = {option.partition("=")[0]: option for option in (*program.options, *options)}
        translated = perf_counter()
        try:
            solver = engine.Solver(program.statements, "\n".join(parts), list(settings.values()), record)
        except engine.Rejected as rejection:
            for member in program.members:
                check_safety(member.file)
            raise rule_error(rejection.messages, program.locate) from None
        self.stage_seconds |= {"translate": translated - started, "ground": perf_counter() - translated}
        for message in solver.messages:
            if (warning := str(rule_error([message], program.locate))) not in self.warnings:
                self.warnings.append(warning)
        return solver

    def facts_text(self) -> str:
        puzzle = self.puzzle
        lines = [*facts.puzzle_facts(puzzle, self.inputs.values), *facts.clue_facts(puzzle)]
        lines += [facts.text_facts(text, puzzle.conventions.alphabet) for text in sorted(set(puzzle.clues.values()))]
        return "\n".join(lines) + "\n"

    def program_text(self) -> str:
        """A text that plain clingo solves by itself."""
        program = self.program(Purpose(reads=(("means", 2),)))
        return (
            f"% clingo 0 {' '.join(program.options)}\n"
            "% Give that command this text, as a file or on standard input. "
            "`python -m clingo` does as well as `clingo`.\n\n"
            f"{self.facts_text()}\n{facts.pattern_facts()}\n\n{program.readable()}"
        )
