"""Rule files in order and in words, for `tapa variants` and the gallery of the docs."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from ..model.errors import InputError
from ..model.forms import Form, Piece
from ..model.items import SIDES
from ..model.words import listed
from ..rules.files.rule_file import RuleFile

NO_GROUP = "Other variants"
_INDENT = 20


def grouped(files: Iterable[RuleFile]) -> dict[str, list[RuleFile]]:
    """The largest group comes first, and files without a group last."""
    groups: dict[str, list[RuleFile]] = {}
    for file in sorted(files, key=lambda file: file.name):
        groups.setdefault(file.header.group or NO_GROUP, []).append(file)
    return dict(sorted(groups.items(), key=lambda group: (group[0] == NO_GROUP, -len(group[1]), group[0])))


def mentions(file: RuleFile, words: str) -> bool:
    """Whether each word is part of one of its names, its rule or its group."""
    header = file.header
    text = _folded(" ".join((file.name, header.title, *header.names, header.about, header.group)))
    return all(word in text for word in _folded(words).split())


def _folded(text: str) -> str:
    return text.casefold().translate(str.maketrans("-_,ё×", "   еx")).replace("neighbour", "neighbor")


def entries(file: RuleFile) -> dict[str, str]:
    """The sides, layers and header lines that it reads, besides parameters and paths, each with its kind."""
    header, code = file.header, ""
    # A file with a slip in its rules is listed all the same.
    with suppress(InputError):
        code = "".join(part.code.text for part in file.with_includes())
    layers = [*re.findall(r"\blayer\(\s*([a-z]\w*)\s*,", code), *(placeable.name for placeable in header.placeables)]
    layers += [f"grid_{number}" for number in range(2, header.grids + 1) if not header.shares_clues]
    names = dict.fromkeys([*header.forms, *layers])
    return {name: "Outside" if name in SIDES else "Layer" if name in layers else "Header line" for name in names}


def _in_words(form: Form) -> str:
    ways = (str(way[0]) if len(way) == 1 else "".join(map(_pattern, way)) for way in form.ways)
    return "a list, each " * form.is_list + listed(ways, joiner="or")


def _pattern(piece: Piece) -> str:
    return piece.signs if piece.kind == "sign" else f"[{piece.signs}]" if piece.signs else "N"


def needs(file: RuleFile) -> list[str]:
    """What a puzzle of this variant holds besides its grid, a line each."""
    header, alike = file.header, dict[tuple[str, str], list[str]]()
    for name, kind in entries(file).items():
        form = f" ({_in_words(header.forms[name])})" if name in header.forms else ""
        alike.setdefault((kind, form), []).append(name.replace("_", "-"))
    return [
        *(f"Parameter: {parameter.description}" for parameter in header.parameters),
        *(f"{kind}: {', '.join(names)}{form}" for (kind, form), names in alike.items()),
        *(f"Path: {name.replace('_', '-')}" for name in header.paths),
        *([f"With: {listed(header.companions)}"] if header.companions else []),
    ]


def as_text(files: Sequence[RuleFile]) -> str:
    groups = grouped(files).items()
    return "\n".join(f"{name}:\n\n" + "".join(map(_described, members)) for name, members in groups)


def _described(file: RuleFile) -> str:
    header = file.header
    lines = [header.title + (f" (also: {', '.join(header.names)})" if header.names else ""), header.about, *needs(file)]
    lines += [] if file.shipped else [f"From {file.path}"]
    return f"{file.name:<{_INDENT - 1}} " + f"\n{'':<{_INDENT}}".join(filter(None, lines)) + "\n"


def as_json(files: Sequence[RuleFile]) -> str:
    import json

    return "".join(json.dumps(_fields(file)) + "\n" for file in files)


def _fields(file: RuleFile) -> dict[str, object]:
    header = file.header
    return {
        **{"name": file.name, "title": header.title, "names": header.names, "about": header.about},
        "params": [parameter.name for parameter in header.parameters],
        **{"group": header.group, "entries": list(entries(file)), "paths": header.paths},
    }
