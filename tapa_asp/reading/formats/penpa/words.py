"""The texts of a Penpa+ link: title, author, source and rules."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ....model.puzzle import Puzzle, key_name

_FIELDS = {15: ("title", "Title: "), 16: ("author", "Author: "), 17: ("source", ""), 18: ("comment", "")}
INFO_KEYS = tuple(key for key, _ in _FIELDS.values())
_ESCAPES = {",": "%2C", "\n": "%2D", "&": "%2E", "=": "%2F"}
# Penpa+ shows these texts as HTML.
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "%": "&#37;"}
_NEEDS_ENTITY = re.compile(r"&(?=#?\w+;)|<|%(?=2[C-F])")
# The rules text survives when Penpa+ shares the puzzle again, so the variants are named there.
_HEADER_START = "For tapa_asp:"
_HIDDEN_START = "with the layers "


class Words(NamedTuple):
    info: dict[str, str]
    variants: list[str]
    params: dict[str, str]
    hidden: list[str]
    """The layers that cannot be read off the drawing."""


def read_words(header: Sequence[str]) -> Words:
    info = {}
    for position, (key, prefix) in _FIELDS.items():
        text = "".join(header[position : position + 1]).removeprefix(prefix.strip())
        for plain, escaped in _ESCAPES.items():
            text = text.replace(escaped, plain) if key == "comment" or plain == "," else text
        for plain, entity in reversed(_ENTITIES.items()):
            text = text.replace(entity, plain) if key != "source" else text
        info[key] = text.strip()
    info["comment"], _, lines = info["comment"].partition(f"\n{_HEADER_START}\n")
    pairs = (line.partition(":") for line in lines.split("\n"))
    params = {key_name(key): value.strip() for key, _, value in pairs if key.strip() and value.strip()}
    variants = [name.strip() for name in params.pop("variant", "").split(",") if name.strip()]
    hidden = " ".join(re.findall(f"(?m)^{_HIDDEN_START}([^:\n]*)$", lines)).split()
    return Words({key: text.strip() for key, text in info.items() if text.strip()}, variants, params, hidden)


def shown_info(puzzle: Puzzle, legible: Collection[str], hidden: Collection[str]) -> dict[str, str]:
    """With the variants' titles, and their rules in words."""
    info, variants = dict(puzzle.info), puzzle.conventions.descriptions
    lines = [f"variant: {', '.join(puzzle.variants)}"] if puzzle.variants else []
    lines += [f"{key}: {value}" for key, value in puzzle.params.items() if key not in legible]
    lines += [_HIDDEN_START + " ".join(hidden)] if hidden and lines else []
    if lines:
        rules = [f"Tapa: {puzzle.conventions.base_rules}", *(f"{v.title or v.name}: {v.about}" for v in variants)]
        rules += [f"Here, {key} is {value}." for key, value in puzzle.conventions.defaults.items()]
        info["comment"] = "\n".join([*filter(None, [info.get("comment")]), *rules, "", _HEADER_START, *lines])
    if variants and "title" not in info:
        info["title"] = " + ".join(variant.title or variant.name for variant in variants)
    return info


def header_fields(info: Mapping[str, str]) -> list[str]:
    fields = []
    for key, prefix in _FIELDS.values():
        text = info.get(key, "")
        text = text if key == "source" else _NEEDS_ENTITY.sub(lambda match: _ENTITIES[match[0]], text)
        for plain, escaped in _ESCAPES.items():
            text = text.replace(plain, escaped) if key == "comment" or plain == "," else text
        fields.append(prefix + re.sub("[\r\n]", " ", text))
    return fields
