"""Clues that the tools may write into a grid."""

from ..model.errors import InputError
from ..model.messages import Place
from ..solver.problem import Problem
from .true_clues import has_true_items

# Where a rule file spells its clues as numbers and lists none.
_USUAL_NUMBERS = range(21)


def are_read_off(problem: Problem) -> bool:
    """Then no list has them all: they are the true clues of the solutions."""
    return has_true_items(problem) and not any(file.header.generate for file in problem.rules.files)


def clue_texts(problem: Problem) -> list[str]:
    """Those that the rule files list, or else every classic clue without a `?`."""
    alphabet = problem.puzzle.conventions.alphabet
    texts = set()
    for file in problem.rules.files:
        for spelling in file.header.generate:
            if (text := alphabet.read(spelling)) is None:
                raise InputError(f"in '%@ generate:', {alphabet.complaint(spelling)}", Place(file.path))
            texts.add(text)
    numbers = {f"{sign}{number}" for _, sign in alphabet.signs for number in _USUAL_NUMBERS}
    return sorted(texts or numbers or alphabet.classic_texts)
