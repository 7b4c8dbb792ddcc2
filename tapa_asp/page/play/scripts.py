"""Puts the page's scripts into one file.

A browser loads no module from a file on disk. It does load one from a data address, and an import map gives each of
those a name. So the modules stay as they are, apart from the names that they import.
"""

import posixpath
import re
from base64 import b64encode
from pathlib import Path

STATIC_FOLDER = Path(__file__).parent.parent / "static"

# The formatter lets an import end a line in just this way. In a comment, something else follows.
_IMPORTED_PATH = re.compile(r'(?<= from ")\.[\w./]+(?=";$)', re.MULTILINE)


def data_address(media_type: str, text: str) -> str:
    return f"data:{media_type};charset=utf-8;base64,{b64encode(text.encode()).decode()}"


def import_map(first: str) -> dict[str, str]:
    """Return the address of a module and of all that it needs. Each is named by its path in the static folder."""
    addresses = {}
    waiting = [first]
    while waiting:
        name = waiting.pop()
        if name not in addresses:
            source, imported = _with_plain_names(name)
            addresses[name] = data_address("text/javascript", source)
            waiting += imported
    return addresses


def _with_plain_names(name: str) -> tuple[str, list[str]]:
    """Return a module's text with names in place of relative paths, and those names."""
    imported = []

    def plain_name(path: re.Match[str]) -> str:
        imported.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), path[0])))
        return imported[-1]

    source = _IMPORTED_PATH.sub(plain_name, (STATIC_FOLDER / name).read_text(encoding="utf-8"))
    return source, imported
