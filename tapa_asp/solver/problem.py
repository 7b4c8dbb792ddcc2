"""Puts a puzzle's facts and its rules together, and hands them to the engine."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import cached_property
from time import perf_counter

from ..model.errors import InputError
from ..model.events import Added
from ..model.items import CLUE, GIVEN, SIDES, Item
from ..model.marks import Part
from ..model.messages import Place
from ..model.puzzle import Puzzle
from ..rules.program.inputs import match_inputs
from ..rules.program.program import Program
from ..rules.program.rule_set import RuleSet
from ..rules.program.selection import Contents, Purpose
from ..rules.shortcuts import Shortcuts, shortcuts_for
from ..rules.syntax.diagnostics import rule_error
from ..rules.syntax.trees import check_safety
from ..rules.vocabulary import BAD_INPUT, HOOK_FAULT, INVENTED, LIBRARY_FAULT, MISUSE, OUTSIDE
from . import engine, facts
from .ground.program import Literal
from .meanings import fits_facts
from .oracle import Oracle
from .refusals import refusal

SOLVING = Purpose()
FINDING_BAD_INPUT = Purpose(reads=(BAD_INPUT,), constraints="off", speed="none")
_FINDING_FAULTS = Purpose(speed="none", finds_faults=True)
# A fault that takes more conflicts than this to bring about is not looked for.
_FAULT_BUDGET = 5000


def inventable_by(rules: RuleSet, paths: tuple[str, ...]) -> set[str]:
    """The layers, parameters and paths that `rules`, loaded from `paths`, say how to invent."""
    if not any(file.code.generate_parts for file in rules.files):
        return set()
    inventing = shortcuts_for(paths, inventing=True).rules
    return {atom.key for _, atom in inventing.atoms(*INVENTED) if atom.defines and atom.key}


class Problem:
    """A puzzle with its rules loaded and checked."""

    def __init__(self, puzzle: Puzzle, strict: bool = False, plain: bool = False, is_draft: bool = False) -> None:
        """A draft may lack what the generator adds."""
        started = perf_counter()
        self.puzzle, self.strict = puzzle, strict
        self.shortcuts = shortcuts_for(puzzle.rule_files, plain)
        self.rules, self.allows = self.shortcuts.rules, self.shortcuts.allows
        self.inputs = match_inputs(puzzle, self.rules, self.inventable if is_draft else ())
        self.warnings = [*puzzle.origin.warnings, *self.rules.warnings, *self.inputs.warnings]
        self.stage_seconds = {"rules": perf_counter() - started}
        self._reported, self._takes_any_input = 0, False
        if not is_draft:
            self.refuse_bad_input()
            self._refuse_faults()

    @property
    def inventable(self) -> set[str]:
        return inventable_by(self.rules, self.puzzle.rule_files)

    def refuse_bad_input(self, purpose: Purpose = FINDING_BAD_INPUT, more_facts: str = "") -> None:
        """What the rule files call so, whatever the shading and all else that is open."""
        if BAD_INPUT in self.rules.shared:
            solver = self.ground(purpose, more_facts)
            for where, reason in sorted(solver.facts(*BAD_INPUT), key=str):
                raise refusal(self.puzzle, where, reason)
            # Any other would silently act as one more rule of the puzzle.
            if purpose is FINDING_BAD_INPUT and solver.atoms(*BAD_INPUT):
                raise self._error_of_open_bad_input()

    def _error_of_open_bad_input(self) -> InputError:
        heads = [(file, atom) for file, atom in self.rules.atoms(BAD_INPUT) if atom.defines]
        file, atom = min(heads, key=lambda head: head[0].file.shipped)
        reason = (
            "bad_input/2 rests on the shading or on a choice. It may rest only on the puzzle; else write a constraint."
        )
        return file.error(reason, atom.term)

    def _refuse_faults(self) -> None:
        """Refuse rules that misuse a hook or the library, whatever the shading or in some solution."""
        if not self.rules.may_have_faults:
            return
        solver = self.on(self.puzzle).ground(_FINDING_FAULTS)
        errors: dict[Literal, InputError] = {}
        certain: list[InputError] = []
        for signature, path in {HOOK_FAULT: "", **self.program(_FINDING_FAULTS).library_reports(LIBRARY_FAULT)}.items():
            facts = solver.facts(*signature)
            for arguments, atom in sorted(solver.atoms(*signature).items(), key=str):
                errors[atom] = _misused_library(path, *arguments) if path else refusal(self.puzzle, *arguments)
                if arguments in facts:
                    certain.append(errors[atom])
        if certain:
            raise certain[0]
        if errors:
            any_fault = solver.derived([atom] for atom in errors)
            with suppress(engine.OverBudget):
                for model in solver.models(1, [any_fault], _FAULT_BUDGET):
                    raise errors[min(model.true_among({atom: atom for atom in errors}))]

    @property
    def lenient(self) -> Problem:
        """It has its solutions even where an erased item makes it bad input."""
        other = self.on(self.puzzle)
        other._takes_any_input = True
        return other

    def under(self, more_rules: Sequence[str] = (), inventing: bool = False) -> Problem:
        """The same puzzle, with further rule files or with the parts `#program generate.`"""
        return self.by(shortcuts_for((*self.puzzle.rule_files, *more_rules), self.shortcuts.plain, inventing))

    def by(self, shortcuts: Shortcuts) -> Problem:
        other = self.on(self.puzzle)
        other.shortcuts, other.rules, other.allows = shortcuts, shortcuts.rules, shortcuts.allows
        return other

    def on(self, puzzle: Puzzle) -> Problem:
        """The same rules and parameters for another grid."""
        other = copy(self)
        other.puzzle, other.warnings, other.stage_seconds = puzzle, [], {}
        vars(other).pop("_contents", None)
        return other

    def adding(self, items: Collection[Item]) -> Problem:
        return self.on(self.puzzle.adding(items))

    def without(self, items: Collection[Item]) -> Problem:
        return self.on(self.puzzle.without(items))

    @property
    def clues(self) -> list[Item]:
        """With the outside clues and other items that the rules treat as clues."""
        kinds = {CLUE, *self.rules.placeables, *(SIDES if OUTSIDE in self.rules.shared else ())}
        return [item for item in self.puzzle.items if item.kind in kinds and item.cell not in self.puzzle.holes]

    @property
    def filling(self) -> list[Item]:
        """What a new puzzle on this board does without: the givens, and the clues of kinds that `generate` writes."""
        values, invented, clues = self.rules.placeables, self.inventable, self.clues
        # In a layer that is invented, an entry that is never placed is part of the layout.
        stays = {x for x in clues if x.kind in invented and x.value not in values.get(x.kind, ())}
        return [*(x for x in clues if x not in stays), *(x for x in self.puzzle.items if x.kind == GIVEN)]

    @property
    def known_at_first(self) -> dict[Part, bool]:
        """The givens, the answer so far, and that clue cells are white."""
        white = dict.fromkeys(self.puzzle.printed_clues if self.rules.keeps_clues_white else (), False)
        return dict([*white.items(), *self.puzzle.givens.items(), *self.puzzle.answer_parts.items()])

    def new_warnings(self) -> Iterator[Added]:
        if self.strict and self.warnings:
            raise InputError("\n".join(self.warnings) + "\n--strict makes a warning bad input.")
        new, self._reported = self.warnings[self._reported :], len(self.warnings)
        return (Added("warnings", warning) for warning in new)

    @cached_property
    def _contents(self) -> Contents:
        return Contents.of(self.puzzle)

    def program(self, purpose: Purpose = SOLVING) -> Program:
        return self.shortcuts.program(purpose, self._contents)

    def oracle(self, purpose: Purpose = SOLVING) -> Oracle:
        return Oracle(self.ground(purpose), self.puzzle)

    def facts(self, purpose: Purpose = SOLVING, offers: Collection[Item] = ()) -> list[str]:
        program, alphabet = self.program(purpose), self.puzzle.conventions.alphabet
        puzzle = self.puzzle.without(offers) if offers else self.puzzle
        texts = sorted({*puzzle.clues.values(), *(item.value for item in offers if item.kind == CLUE)})
        parts = [*facts.puzzle_facts(puzzle, self.inputs.values, program.reads_holes)]
        parts.append("any_input." * self._takes_any_input)
        parts += [facts.offer_fact(item, puzzle.conventions) for item in offers]
        if program.selection.needs_items or alphabet.form or alphabet.has_two_lists:
            parts += [facts.text_facts(text, alphabet) for text in texts]
        if program.selection.derives_fits:
            parts.append(facts.pattern_facts())
        elif program.selection.needs_fits:
            parts.append(fits_facts(texts, alphabet))
        return parts

    def ground(
        self,
        purpose: Purpose = SOLVING,
        more_facts: str = "",
        offers: Collection[Item] = (),
        options: Sequence[str] = (),
        records: bool = False,
    ) -> engine.Solver:
        """An offer takes the place of what the puzzle has at its spot. It needs the tool `offers`."""
        started = perf_counter()
        program, parts = self.program(purpose), [*self.facts(purpose, offers), more_facts]
        settings = {option.partition("=")[0]: option for option in (*program.options, *options)}
        translated = perf_counter()
        try:
            solver = engine.Solver(program.statements, "\n".join(parts), list(settings.values()), records)
        except engine.Rejected as rejection:
            raise error_for(rejection, program) from None
        self.stage_seconds |= {"translate": translated - started, "ground": perf_counter() - translated}
        for signature, path in program.library_reports(MISUSE).items():
            for (complaint,) in solver.atoms(*signature):
                raise _misused_library(path, complaint)
        remarks = (rule_error([message], program.locate).message for message in solver.messages)
        self.warnings += [remark for remark in dict.fromkeys(remarks) if remark not in self.warnings]
        return solver

    def facts_text(self) -> str:
        """The puzzle for plain clingo. Clues that hold in several grids are given for each."""
        puzzle = replace(self.puzzle, clues=self.puzzle.printed_clues)
        lines = [*facts.puzzle_facts(puzzle, self.inputs.values), *facts.clue_facts(puzzle)]
        lines += [facts.text_facts(text, puzzle.conventions.alphabet) for text in sorted(set(puzzle.clues.values()))]
        return "\n".join(lines) + "\n"

    def program_text(self) -> str:
        """A text that plain clingo solves by itself."""
        program = self.program(Purpose(reads=(("means", 2),), speed="added"))
        return (
            f"% clingo 0 {' '.join(program.options)}\n"
            "% Give that command this text, as a file or on standard input. "
            "`python -m clingo` does as well as `clingo`.\n\n"
            f"{self.facts_text()}\n{facts.pattern_facts()}\n\n{program.readable()}"
        )


def _misused_library(path: str, complaint: str) -> InputError:
    return InputError(f"a library that it includes cannot work, since {complaint}.", Place(path, 0))


def error_for(rejection: engine.Rejected, program: Program) -> InputError:
    for member in program.members:
        check_safety(member.file)
    return rule_error(rejection.messages, program.locate)
