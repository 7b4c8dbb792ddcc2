"""Puts a named rule into words: those of its `% hint:` comment, or else a quotation from its plain comment."""

import re
from collections.abc import Sequence

from ...model.board import cell_name
from ...model.items import SIDES, Extra, Item
from ...rules.files.source_text import PLACEHOLDER
from ...rules.program.named_rules import NamedRule

_COUNTED_NOUN = r"\b(?P<number>\d+)(?P<noun>(?: [a-z]+)+)\(s\)"


def hint_words(rule: NamedRule, instance: Sequence[object]) -> str:
    """Fill in the rule file's words for one instance of a rule. "1 star(s)" becomes "1 star"."""
    names, *values = instance
    value_of = dict(zip(str(names).split(), values, strict=True))
    filled = re.sub(PLACEHOLDER, lambda field: str(value_of.get(field[1], field[0])), rule.hint)
    return re.sub(_COUNTED_NOUN, _singular_or_plural, filled)


def quoted_rule(rule: NamedRule) -> str:
    """Return the first sentence of a rule's comment, in quotation marks."""
    first_sentence = re.split(r"(?<=[a-z0-9)])\. ", rule.description)[0].rstrip(".")
    return f'"{first_sentence}"'


def quotation(rule: NamedRule) -> str:
    """Return a clause such as `Tapa Loop says "The wall never forks"`."""
    return f"{rule.title or 'Tapa'} says {quoted_rule(rule)}"


def names_place_of(words: str, clue: Item) -> bool:
    """Tell whether some words name the place of a clue: its cell, or its side and line, as in "top 3"."""
    place = str(Extra(*clue.cell, clue.kind)) if clue.kind in SIDES else cell_name(clue.cell)
    return re.search(rf"\b{place}\b", words) is not None


def _singular_or_plural(match: re.Match[str]) -> str:
    ending = "" if match["number"] == "1" else "s"
    return f"{match['number']}{match['noun']}{ending}"
