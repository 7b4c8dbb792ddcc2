"""The page's sandbox keeps a process, and the workers that it starts, from reading files outside some folders."""

import os

from ..model.errors import InputError
from ..model.messages import Place

# Workers inherit the environment, whether they are forked or spawned.
_ENVIRONMENT_VARIABLE = "TAPA_SANDBOX"


def restrict_to(*folders: str) -> None:
    """From here on, allow only the files below these folders to be read."""
    # In hexadecimal, no character of a folder's name can be taken for the separator.
    encoded = [os.fsencode(os.path.realpath(folder)).hex() for folder in folders]
    os.environ[_ENVIRONMENT_VARIABLE] = " ".join(encoded)


def _allowed_folders() -> list[str]:
    encoded = os.environ.get(_ENVIRONMENT_VARIABLE, "").split()
    return [os.fsdecode(bytes.fromhex(folder)) for folder in encoded]


def is_below(path: str, folder: str) -> bool:
    """Return whether the path, with its symbolic links followed, is the folder or lies inside it."""
    if "\0" in path:
        return False
    # With a separator at the end of both, /a/bc is not taken to lie in /a/b.
    real_path = os.path.join(os.path.realpath(path), "")
    return real_path.startswith(os.path.join(folder, ""))


def allows(path: str) -> bool:
    """Return whether the file may be read. Without a sandbox, every file may."""
    folders = _allowed_folders()
    if not folders:
        return True
    return any(is_below(path, folder) for folder in folders)


def refusal(path: str) -> InputError:
    """Return the error for a file that lies outside the sandbox."""
    return InputError("this lies outside the folder that the page was started on.", Place(path, 0))
