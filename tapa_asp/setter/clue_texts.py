"""Says which clues the tools may write into a grid."""

from ..model.errors import InputError
from ..model.messages import Place
from ..solver.problem import Problem
from .true_clues import has_true_items

# These are tried if a rule file spells its clues as numbers, and does not list them.
_USUAL_NUMBERS = range(21)


def are_read_off(problem: Problem) -> bool:
    """Tell whether new clues must be read off solutions, as true_clues.py does, because no rule file lists them."""
    return has_true_items(problem) and not any(file.header.generate for file in problem.rules.files)


def clue_texts(problem: Problem) -> list[str]:
    """Return the clues that the rule files list, or else the usual numbers, or else every classic clue with no `?`."""
    listed = _listed_texts(problem)
    if listed:
        return sorted(listed)
    alphabet = problem.puzzle.conventions.alphabet
    if alphabet.signs:
        return sorted({f"{sign}{number}" for _, sign in alphabet.signs for number in _USUAL_NUMBERS})
    return sorted(alphabet.classic_texts)


def _listed_texts(problem: Problem) -> set[str]:
    """Return the clues of all `%@ generate:` lines."""
    alphabet = problem.puzzle.conventions.alphabet
    texts = set()
    for file in problem.rules.files:
        for spelling in file.header.generate:
            text = alphabet.read(spelling)
            if text is None:
                raise InputError(f"in '%@ generate:', {alphabet.complaint(spelling)}", Place(file.path))
            texts.add(text)
    return texts
