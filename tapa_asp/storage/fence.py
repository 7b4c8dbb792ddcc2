"""Keeps a process, and the workers that it starts, from reading files outside some folders."""

import os

from ..model.errors import InputError
from ..model.messages import Place

_VARIABLE = "TAPA_FENCE"


def put_up(*folders: str) -> None:
    os.environ[_VARIABLE] = " ".join(os.fsencode(os.path.realpath(folder)).hex() for folder in folders)


def is_below(path: str, folder: str) -> bool:
    """With links followed."""
    return "\0" not in path and os.path.join(os.path.realpath(path), "").startswith(os.path.join(folder, ""))


def lets_through(path: str) -> bool:
    folders = os.environ.get(_VARIABLE)
    return not folders or any(is_below(path, os.fsdecode(bytes.fromhex(x))) for x in folders.split())


def refusal(path: str) -> InputError:
    return InputError("this lies outside the folder that the page was started on.", Place(path, 0))
