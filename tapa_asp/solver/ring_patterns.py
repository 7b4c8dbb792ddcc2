"""The shadings of a ring that fit a clue, while its items mean what they usually do.

asp/clues/fits.lp derives them from the clue's text alone. So each text is grounded once, and puzzles get facts.
"""

from collections.abc import Sequence
from functools import lru_cache

from ..model.clues import Alphabet
from ..rules.files.rule_file import RuleFile, load_shipped
from ..rules.syntax.diagnostics import rule_error
from ..rules.syntax.trees import check_safety, parse
from . import facts
from .grounding import Grounding, Rejected


def fits_facts(texts: Sequence[str], alphabet: Alphabet) -> str:
    """Return the facts of fits/9 for these clues."""
    by_text = _facts_by_text(texts, alphabet)
    return "".join(by_text[text] for text in texts)


def fitting_texts(texts: Sequence[str], alphabet: Alphabet) -> list[str]:
    """Return those of the clues that some ring of 8 can meet."""
    by_text = _facts_by_text(texts, alphabet)
    return [text for text in texts if by_text[text]]


def _facts_by_text(texts: Sequence[str], alphabet: Alphabet) -> dict[str, str]:
    files = (load_shipped("clues/meaning"), load_shipped("clues/fits"))
    known = _known_under(files, alphabet)
    new = [text for text in texts if text not in known]
    if new:
        known.update(_derive(new, files, alphabet))
    return known


@lru_cache(maxsize=4)
def _known_under(files: tuple[RuleFile, ...], alphabet: Alphabet) -> dict[str, str]:
    """An edit to one of the files gives another key, and so an empty table."""
    return {}


def _derive(texts: Sequence[str], files: Sequence[RuleFile], alphabet: Alphabet) -> dict[str, str]:
    rules = [tree for file in files for tree in parse(file)]
    items = [facts.text_facts(text, alphabet) for text in texts]
    try:
        grounding = Grounding(rules, "\n".join([facts.pattern_facts(), *items]))
    except Rejected as rejection:
        for file in files:
            check_safety(file)
        raise rule_error(rejection.messages, lambda line: None, files[0]) from None
    found = dict.fromkeys(texts, "")
    for text, *pattern in grounding.atoms("fits", 9):
        found[text] += f'fits("{text}",{",".join(map(str, pattern))}).'
    return found
