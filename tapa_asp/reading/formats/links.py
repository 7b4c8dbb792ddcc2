"""A link, or a text with one link a line."""

import re
from collections.abc import Iterator

from ...model.errors import InputError
from ...model.messages import quoted
from ...model.puzzle import Puzzle
from .interface import Context, Line, attempt, numbered_lines

_LINK = re.compile(
    r"https?://|www\.|[#?]?m=(edit|solve)&|[a-z][a-z0-9_]+/(v:[^/]*/)?([a-z]/)?[0-9]+/[0-9]+(/|$)"
    r"|([\w-]+\.)+[a-z]{2,}/[^\s?#]*[?#]|(tinyurl\.com|bit\.ly|t\.co|is\.gd)/",
    re.IGNORECASE,
)
_SHORTENER = re.compile(r"(https?://)?(www\.)?(tinyurl\.com|bit\.ly|t\.co|is\.gd|goo\.gl|git\.io|t\.ly)/", re.I)
_WRAPPING = " \t\xa0\"'<>,;"
_SHORTCUT_FILE = "[InternetShortcut]"


def is_link(text: str) -> bool:
    return _LINK.match(text[:500]) is not None


def _link_in(line: Line) -> str:
    return line.text.strip(_WRAPPING).removeprefix("URL=")


def _entries(text: str) -> Iterator[Line]:
    for line in numbered_lines(text):
        content = _link_in(line)
        remark = content.startswith(("%", "# ")) or content in ("", "---")
        if not remark and (line.text.startswith("URL=") or not text.startswith(_SHORTCUT_FILE)):
            yield line


def recognises(text: str) -> bool:
    links = [is_link(_link_in(line)) for line in _entries(text[: 2**16])]
    return any(links) and (links[0] or sum(links) >= len(links) / 2)


def read(text: str, context: Context) -> Iterator[Puzzle | InputError]:
    for position, line in enumerate(_entries(text)):
        heading = position == 0 and not re.search("[/=]", line.text)
        if not heading:
            yield attempt(_read_link, _link_in(line), line, context)


def _read_link(link: str, line: Line, context: Context) -> Puzzle:
    from urllib.parse import unquote

    from . import penpa, puzzlink

    place = context.place(line)
    if not is_link(link):
        raise InputError(f"{quoted(link)} is not a link. Expected one puzzle link a line.", place)
    if _SHORTENER.match(link):
        reason = "this is a shortened link, which holds no puzzle. Open it in a browser and copy the long address."
        raise InputError(reason, place)
    if payload := re.search(r"(?:^|[#?&])p=", link):
        inner = link[payload.end() :]
        if re.match("https?(:|%3A)", inner):
            return puzzlink.read_link(inner if "?" in inner else unquote(inner), line, context)
        return penpa.read_link(link, line, context)
    if "penpa" in link.lower() or re.search(r"(^|[#?&])m=(edit|solve)", link):
        raise InputError("this Penpa+ link is cut short: it has no 'p=' part, which holds the puzzle.", place)
    if "?" not in link and re.match(r"[^/]*[.:]", link):
        raise InputError("this link holds no puzzle. Expected a puzz.link or Penpa+ link.", place)
    return puzzlink.read_link(link, line, context)
