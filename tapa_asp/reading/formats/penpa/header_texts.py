"""Read and write the texts in a link's header: the title, author, source and rules.

The rules survive when Penpa+ shares a puzzle again, so our links end them with the puzzle's header lines.
"""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from ....model.puzzle import Puzzle, key_name
from .contents import Contents, HeaderField


class _TextField(NamedTuple):
    position: HeaderField
    info_key: str
    prefix: str
    escapes: Mapping[str, str]
    is_html: bool
    """Penpa+ shows such a text as HTML, so some of its characters are written as entities."""


_COMMA_ESCAPE = {",": "%2C"}
_RULES_ESCAPES = {",": "%2C", "\n": "%2D", "&": "%2E", "=": "%2F"}
_TEXT_FIELDS = (
    _TextField(HeaderField.TITLE, "title", "Title: ", _COMMA_ESCAPE, is_html=True),
    _TextField(HeaderField.AUTHOR, "author", "Author: ", _COMMA_ESCAPE, is_html=True),
    _TextField(HeaderField.SOURCE, "source", "", _COMMA_ESCAPE, is_html=False),
    _TextField(HeaderField.RULES, "comment", "", _RULES_ESCAPES, is_html=True),
)
INFO_KEYS = frozenset(field.info_key for field in _TEXT_FIELDS)

_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "%": "&#37;"}
_NEEDS_ENTITY = re.compile(r"&(?=#?\w+;)|<|%(?=2[C-F])")
"""This finds the characters that would be taken for the start of an entity, a tag or an escape."""

_HEADER_LINES_START = "For tapa_asp:"
_HIDDEN_LAYERS_START = "with the layers "


class HeaderTexts(NamedTuple):
    info: dict[str, str]
    has_header_lines: bool
    variants: list[str]
    params: dict[str, str]
    hidden_layers: list[str]
    """These layers cannot be read off the drawing, so the link is incomplete without its record."""


def read_texts(contents: Contents) -> HeaderTexts:
    texts = {field.info_key: _decoded(contents.field(field.position), field) for field in _TEXT_FIELDS}
    rules, separator, header_lines = texts["comment"].partition(f"\n{_HEADER_LINES_START}\n")
    texts["comment"] = rules.strip()
    info = {key: text for key, text in texts.items() if text}

    params = {}
    hidden_layers = []
    for line in header_lines.split("\n"):
        key, colon, value = line.partition(":")
        if key.strip() and value.strip():
            params[key_name(key)] = value.strip()
        elif not colon and line.startswith(_HIDDEN_LAYERS_START):
            hidden_layers += line.removeprefix(_HIDDEN_LAYERS_START).split()
    variants = [name.strip() for name in params.pop("variant", "").split(",") if name.strip()]
    return HeaderTexts(info, bool(separator), variants, params, hidden_layers)


def shown_info(puzzle: Puzzle, legible: Collection[str], hidden_layers: Collection[str]) -> dict[str, str]:
    """Return the puzzle's texts as its link shows them, with the variants' titles and their rules in words."""
    info = dict(puzzle.info)
    header_lines = _header_lines(puzzle, legible, hidden_layers)
    if header_lines:
        lines = [*_rules_in_words(puzzle), "", _HEADER_LINES_START, *header_lines]
        if info.get("comment"):
            lines.insert(0, info["comment"])
        info["comment"] = "\n".join(lines)
    variants = puzzle.conventions.descriptions
    if variants and "title" not in info:
        info["title"] = " + ".join(variant.title or variant.name for variant in variants)
    return info


def header_fields(info: Mapping[str, str]) -> list[str]:
    """Return the fields of a link's header from the title to the rules."""
    return [_encoded(info.get(field.info_key, ""), field) for field in _TEXT_FIELDS]


def _header_lines(puzzle: Puzzle, legible: Collection[str], hidden_layers: Collection[str]) -> list[str]:
    lines = []
    if puzzle.variants:
        lines.append(f"variant: {', '.join(puzzle.variants)}")
    for key, value in puzzle.params.items():
        if key not in legible:
            lines.append(f"{key}: {value}")
    if lines and hidden_layers:
        lines.append(_HIDDEN_LAYERS_START + " ".join(hidden_layers))
    return lines


def _rules_in_words(puzzle: Puzzle) -> list[str]:
    conventions = puzzle.conventions
    rules = [f"Tapa: {conventions.base_rules}"]
    for variant in conventions.descriptions:
        rules.append(f"{variant.title or variant.name}: {variant.about}")
    for key, value in conventions.defaults.items():
        rules.append(f"Here, {key} is {value}.")
    return rules


def _decoded(text: str, field: _TextField) -> str:
    text = text.removeprefix(field.prefix.strip())
    for plain, escaped in field.escapes.items():
        text = text.replace(escaped, plain)
    if field.is_html:
        # The ampersand comes last, so that it starts no other entity.
        for plain, entity in reversed(_ENTITIES.items()):
            text = text.replace(entity, plain)
    return text.strip()


def _encoded(text: str, field: _TextField) -> str:
    if field.is_html:
        text = _NEEDS_ENTITY.sub(lambda match: _ENTITIES[match[0]], text)
    for plain, escaped in field.escapes.items():
        text = text.replace(plain, escaped)
    return field.prefix + re.sub("[\r\n]", " ", text)
