"""Puts a puzzle's facts and its rules together, and hands them to the engine."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from time import perf_counter

from ..model.errors import InputError
from ..model.events import Finding
from ..model.puzzle import Puzzle
from ..rules.files.messages import rule_error
from ..rules.files.rule_file import RuleFile, load_shipped
from ..rules.program.inputs import match_inputs
from ..rules.program.program import Program, build_program
from ..rules.program.rule_set import check_syntax, load_rule_set
from ..rules.program.selection import Contents, Purpose
from . import engine, facts

SOLVING = Purpose()


class Problem:
    """A puzzle with its rules loaded and checked."""

    def __init__(self, puzzle: Puzzle, strict: bool = False) -> None:
        started = perf_counter()
        self.puzzle, self.strict = puzzle, strict
        self.rules = load_rule_set(puzzle.rule_files)
        self.params, input_warnings = match_inputs(puzzle, self.rules)
        self.warnings = [*puzzle.origin.warnings, *self.rules.warnings, *input_warnings]
        self.stage_seconds = {"rules": perf_counter() - started}
        self._reported = 0

    def new_warnings(self) -> Iterator[Finding]:
        if self.strict and self.warnings:
            raise InputError("\n".join(self.warnings) + "\n--strict makes a warning bad input.")
        new, self._reported = self.warnings[self._reported :], len(self.warnings)
        return (Finding("warnings", warning) for warning in new)

    def program(self, purpose: Purpose = SOLVING) -> Program:
        return build_program(self.rules, purpose, Contents.of(self.puzzle))

    def ground(
        self,
        purpose: Purpose = SOLVING,
        more_facts: str = "",
        more_texts: Collection[str] = (),
        options: Sequence[str] = (),
        record: list[engine.GroundRule] | None = None,
    ) -> engine.Solver:
        started = perf_counter()
        program = self.program(purpose)
        texts = sorted({*self.puzzle.clues.values(), *more_texts})
        meaning = facts.pattern_facts() if program.selection.includes_meaning else _meaning_facts(texts)
        parts = [
            *facts.puzzle_facts(self.puzzle, self.params),
            *map(facts.text_facts, texts),
            meaning,
            more_facts,
        ]
        settings = {option.partition("=")[0]: option for option in (*program.options, *options)}
        translated = perf_counter()
        try:
            solver = engine.Solver(program.text, "\n".join(parts), list(settings.values()), record)
        except engine.Rejected as rejection:
            for file, _ in program.members:
                check_syntax(file)
            raise rule_error(rejection.messages, program.locate) from None
        self.stage_seconds |= {"translate": translated - started, "ground": perf_counter() - translated}
        for message in solver.messages:
            if (warning := str(rule_error([message], program.locate))) not in self.warnings:
                self.warnings.append(warning)
        return solver

    def facts_text(self) -> str:
        texts = sorted(set(self.puzzle.clues.values()))
        lines = [*facts.puzzle_facts(self.puzzle, self.params), *facts.clue_facts(self.puzzle)]
        return "\n".join([*lines, *map(facts.text_facts, texts)]) + "\n"

    def program_text(self) -> str:
        """A text that plain clingo solves by itself."""
        program = self.program(Purpose(reads=(("means", 2),)))
        return (
            f"% clingo 0 {' '.join(program.options)}\n"
            "% Give that command this text, as a file or on standard input. "
            "`python -m clingo` does as well as `clingo`.\n\n"
            f"{self.facts_text()}\n{facts.pattern_facts()}\n\n{program.readable()}"
        )


@lru_cache(maxsize=1)
def _known_meanings(meaning: RuleFile) -> dict[str, str]:
    return {}


def _meaning_facts(texts: Sequence[str]) -> str:
    """What asp/meaning.lp derives for these clues. Each text is grounded once for as long as the file stays."""
    meaning = load_shipped("meaning")
    known = _known_meanings(meaning)
    if new := [text for text in texts if text not in known]:
        try:
            solver = engine.Solver(meaning.code, "\n".join([facts.pattern_facts(), *map(facts.text_facts, new)]))
        except engine.Rejected as rejection:
            raise rule_error(rejection.messages, lambda line: (meaning, line)) from None
        found = dict.fromkeys(new, "")
        for text, *pattern in solver.atoms("fits", 9):
            found[text] += f'fits("{text}",{",".join(map(str, pattern))}).'
        known.update(found)
    return "".join(known[text] for text in texts)
