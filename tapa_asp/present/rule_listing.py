"""Sort and describe rule files, for `tapa variants` and the gallery of the docs."""

import re
from collections.abc import Iterable, Sequence

from ..model.errors import InputError
from ..model.forms import Form, Piece
from ..model.items import SIDES
from ..model.phrases import listed
from ..rules.files.header import conventions_of
from ..rules.files.rule_file import RuleFile

NO_GROUP = "Other variants"
_NAME_WIDTH = 19
_LAYER_ATOM = re.compile(r"\blayer\(\s*([a-z]\w*)\s*,")
_SAME_IN_A_SEARCH = str.maketrans({"-": " ", "_": " ", ",": " ", "ё": "е", "×": "x"})


def grouped(files: Iterable[RuleFile]) -> dict[str, list[RuleFile]]:
    """Return the files by their group. The largest group comes first, and files without a group come last."""
    groups: dict[str, list[RuleFile]] = {}
    for file in sorted(files, key=lambda file: file.name):
        groups.setdefault(file.header.group or NO_GROUP, []).append(file)
    names = sorted(groups, key=lambda name: (name == NO_GROUP, -len(groups[name]), name))
    return {name: groups[name] for name in names}


def mentions(file: RuleFile, words: str) -> bool:
    """Tell whether each of the words is part of one of the file's names, of its rule in words, or of its group."""
    header = file.header
    text = _folded(" ".join((file.name, header.title, *header.names, header.about, header.group)))
    return all(word in text for word in _folded(words).split())


def _folded(text: str) -> str:
    """Remove the differences in spelling that a search ignores."""
    return text.casefold().translate(_SAME_IN_A_SEARCH).replace("neighbour", "neighbor")


def entries(file: RuleFile) -> dict[str, str]:
    """Return the sides, layers and header lines that a file reads, each with its kind, but no parameter or path."""
    layers = _layers(file)
    kinds = {}
    for name in [*file.header.forms, *layers]:
        if name in SIDES:
            kinds[name] = "Outside"
        elif name in layers:
            kinds[name] = "Layer"
        else:
            kinds[name] = "Header line"
    return kinds


def _layers(file: RuleFile) -> list[str]:
    header = file.header
    try:
        code = "".join(part.code.text for part in file.with_includes())
    except InputError:
        # A file with a mistake in its rules is listed all the same.
        code = ""
    layers = _LAYER_ATOM.findall(code)
    layers += [placeable.name for placeable in header.placeables]
    layers += conventions_of([header]).grid_layers
    return layers


def _in_words(form: Form) -> str:
    """Say how a token of this form is written."""
    ways = []
    for pieces in form.ways:
        if len(pieces) == 1:
            ways.append(str(pieces[0]))
        else:
            ways.append("".join(map(_pattern, pieces)))
    text = listed(ways, joiner="or")
    return f"a list, each {text}" if form.is_list else text


def _pattern(piece: Piece) -> str:
    """Return a piece of a token in short: a fixed sign, a choice of signs in brackets, or N for a number."""
    if piece.kind == "sign":
        return piece.signs
    if piece.signs:
        return f"[{piece.signs}]"
    return "N"


def needs(file: RuleFile) -> list[str]:
    """Return a line for each thing that a puzzle of this variant holds besides its grid."""
    header = file.header
    lines = [f"Parameter: {parameter.description}" for parameter in header.parameters]
    # Entries of one kind that are written alike share a line.
    alike: dict[tuple[str, str], list[str]] = {}
    for name, kind in entries(file).items():
        spelling = f" ({_in_words(header.forms[name])})" if name in header.forms else ""
        alike.setdefault((kind, spelling), []).append(name.replace("_", "-"))
    for (kind, spelling), names in alike.items():
        lines.append(f"{kind}: {', '.join(names)}{spelling}")
    for name in header.paths:
        lines.append(f"Path: {name.replace('_', '-')}")
    if header.with_variants:
        lines.append(f"With: {listed(header.with_variants)}")
    return lines


def as_text(files: Sequence[RuleFile]) -> str:
    sections = []
    for name, members in grouped(files).items():
        sections.append(f"{name}:\n\n" + "".join(map(_described, members)))
    return "\n".join(sections)


def _described(file: RuleFile) -> str:
    """Return the file's name, with its description in a column beside it."""
    header = file.header
    title = header.title
    if header.names:
        title += f" (also: {', '.join(header.names)})"
    lines = [title, header.about, *needs(file)]
    if not file.shipped:
        lines.append(f"From {file.path}")
    next_line = "\n" + " " * (_NAME_WIDTH + 1)
    description = next_line.join(line for line in lines if line)
    return f"{file.name:<{_NAME_WIDTH}} {description}\n"


def as_json(files: Sequence[RuleFile]) -> str:
    """Return a line with a JSON object for each file."""
    import json

    return "".join(json.dumps(_json_members(file)) + "\n" for file in files)


def _json_members(file: RuleFile) -> dict[str, object]:
    header = file.header
    return {
        "name": file.name,
        "title": header.title,
        "names": header.names,
        "about": header.about,
        "params": [parameter.name for parameter in header.parameters],
        "group": header.group,
        "entries": list(entries(file)),
        "paths": header.paths,
    }
