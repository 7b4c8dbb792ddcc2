"""What asp/clues/ derives from the text of a clue alone. Each text is grounded once for as long as the files stay."""

from collections.abc import Sequence
from functools import lru_cache

from ..model.clues import Alphabet
from ..rules.files.rule_file import RuleFile, load_shipped
from ..rules.syntax.diagnostics import rule_error
from ..rules.syntax.trees import check_safety, parse
from . import engine, facts


@lru_cache(maxsize=4)
def _known(files: tuple[RuleFile, ...], alphabet: Alphabet) -> dict[str, str]:
    return {}


def fits_facts(texts: Sequence[str], alphabet: Alphabet) -> str:
    files = load_shipped("clues/meaning"), load_shipped("clues/fits")
    known = _known(files, alphabet)
    if new := [text for text in texts if text not in known]:
        items = [facts.text_facts(text, alphabet) for text in new]
        try:
            solver = engine.Solver(
                [tree for f in files for tree in parse(f)], "\n".join([facts.pattern_facts(), *items])
            )
        except engine.Rejected as rejection:
            for file in files:
                check_safety(file)
            raise rule_error(rejection.messages, lambda line: None, files[0]) from None
        found = dict.fromkeys(new, "")
        for text, *pattern in solver.atoms("fits", 9):
            found[text] += f'fits("{text}",{",".join(map(str, pattern))}).'
        known.update(found)
    return "".join(known[text] for text in texts)


def fitting_texts(texts: Sequence[str], alphabet: Alphabet) -> list[str]:
    """Those that some ring of 8 can meet."""
    fits_facts(texts, alphabet)
    return [text for text in texts if fits_facts([text], alphabet)]
