"""Errors that show only once a puzzle is grounded: bad input, and misuse of a hook or of the library."""

from contextlib import suppress

from ..model.board import cell_name
from ..model.errors import InputError
from ..model.items import SIDES
from ..model.messages import Place
from ..model.phrases import printable
from ..model.puzzle import Puzzle
from ..rules.program.program import Program
from ..rules.program.rule_set import RuleSet
from ..rules.syntax.diagnostics import rule_error
from ..rules.syntax.trees import check_safety
from ..rules.vocabulary import BAD_INPUT, HOOK_FAULT, LIBRARY_FAULT, MISUSE
from .ground.program import Literal
from .grounding import Grounding, OverBudget, Rejected
from .symbols import Term

# A fault that takes more conflicts than this to bring about is not looked for.
_FAULT_BUDGET = 5000


def error_for(rejection: Rejected, program: Program) -> InputError:
    """Return the error, in the file and line at fault, for a program that clingo refuses."""
    for source in program.files:
        check_safety(source.file)
    return rule_error(rejection.messages, program.locate)


def refuse_bad_input(grounding: Grounding, puzzle: Puzzle) -> None:
    """Raise the error of the first fact of bad_input/2."""
    for where, reason in sorted(grounding.facts(*BAD_INPUT), key=str):
        raise _error_in_puzzle(puzzle, where, reason)


def refuse_open_bad_input(grounding: Grounding, rules: RuleSet) -> None:
    """Refuse an atom of bad_input/2 that is no fact. It would silently act as one more rule of the puzzle."""
    if grounding.atoms(*BAD_INPUT):
        heads = [(parsed, atom) for parsed, atom in rules.atoms(BAD_INPUT) if atom.defines]
        parsed, atom = min(heads, key=lambda head: head[0].file.shipped)
        reason = "bad_input/2 rests on the shading or on a choice. It may rest only on the puzzle."
        raise parsed.error(f"{reason} To forbid a shading, write a constraint.", atom.term)


def refuse_misuse(grounding: Grounding, program: Program) -> None:
    """Refuse a rule file that tells the library something that can never be right."""
    for signature, path in program.library_reports(MISUSE).items():
        for (complaint,) in grounding.atoms(*signature):
            raise _error_of_library(path, complaint)


def refuse_faults(grounding: Grounding, program: Program, puzzle: Puzzle) -> None:
    """Refuse rules that misuse a hook or the library, whatever the shading or in some solution."""
    for where, reason in sorted(grounding.facts(*HOOK_FAULT), key=str):
        raise _error_in_puzzle(puzzle, where, reason)
    errors: dict[Literal, InputError] = {}
    for (where, reason), atom in grounding.atoms(*HOOK_FAULT).items():
        errors[atom] = _error_in_puzzle(puzzle, where, reason)
    for signature, path in program.library_reports(LIBRARY_FAULT).items():
        for (complaint,) in grounding.facts(*signature):
            raise _error_of_library(path, complaint)
        for (complaint,), atom in grounding.atoms(*signature).items():
            errors[atom] = _error_of_library(path, complaint)
    if not errors:
        return
    some_fault = grounding.derived([atom] for atom in errors)
    with suppress(OverBudget):
        for model in grounding.models(1, [some_fault], _FAULT_BUDGET):
            faults = model.true_among({atom: atom for atom in errors})
            raise errors[min(faults)]


def _error_of_library(path: str, complaint: str) -> InputError:
    return InputError(f"this file misuses a library that it includes: {complaint}.", Place(path, 0))


def _error_in_puzzle(puzzle: Puzzle, where: Term, reason: Term) -> InputError:
    """`where` is a cell or a key, or a key with a cell, a line or the number of a path."""
    origin = puzzle.origin
    match where:
        case (int(row), int(col)):
            cell = cell_name((row, col))
            lead = f"in {cell}, "
            place = origin.place_in("", cell)
        case (str(layer), int(row), int(col)):
            cell = cell_name((row, col))
            lead = f"in {cell} of '{layer.replace('_', '-')}:', "
            place = origin.place_in(layer, cell)
        case (str(name), int(number)):
            path = dict(enumerate(puzzle.paths.get(name, ()), 1)).get(number)
            lead = f"in the {name} from {cell_name(path[0])}, " if path else f"at {name} {number}, "
            place = origin.place(name) if name in SIDES else origin.place_in(name, str(number))
        case _:
            lead = ""
            place = origin.place(str(where))
    return InputError(printable(f"{lead}{reason}"), place)
