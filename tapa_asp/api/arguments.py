"""The types of the API's arguments, and how they become the package's own values."""

import os
from collections.abc import Iterable, Mapping
from typing import Literal

from ..model.errors import InputError
from ..model.marks import Signature, parse_signature
from ..reading.rule_resolution import Additions

Path = str | os.PathLike[str]
Paths = Path | Iterable[Path]
Names = str | Iterable[str]
Params = Mapping[str, str | float] | None
Symmetry = Literal["none", "rotate", "mirror"]


def name_list(names: Names) -> list[str]:
    """Return one name or several as a list."""
    if isinstance(names, str):
        return [names]
    return list(names)


def param_texts(params: Params) -> dict[str, str]:
    """Return the parameters as a file would give them, as text."""
    return {key: str(value) for key, value in (params or {}).items()}


def additions(variants: Names, rules: Paths, params: Params) -> Additions:
    """Return what the caller adds to the variants and parameters that a puzzle names."""
    if isinstance(rules, str | os.PathLike):
        rules = [rules]
    return Additions(name_list(variants), [os.path.abspath(path) for path in rules], param_texts(params))


def signature(text: str) -> Signature:
    """Read a predicate such as `black/2`."""
    found = parse_signature(text.strip())
    if found is None:
        raise InputError(f"found {text!r}. Expected a predicate and its arity, as in black/2.")
    return found


def optional_signature(text: str | None) -> Signature | None:
    return None if text is None else signature(text)
