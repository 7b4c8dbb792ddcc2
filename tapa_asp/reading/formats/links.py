"""Read a link, a text with one link a line, or a Windows shortcut to a link."""

import re
from collections.abc import Iterator

from ...model.errors import InputError
from ...model.messages import quoted
from ...model.puzzle import INFO_KEYS, Puzzle
from .interface import Context, Line, attempt, numbered_lines

_LINK_STARTS = (
    r"https?://",
    r"www\.",
    # A Penpa+ link without its address.
    r"[#?]?m=(edit|solve)&",
    # A puzz.link link without its address: the genre, perhaps a variant mark and flags, and the size.
    r"[a-z][a-z0-9_]+/(v:[^/]*/)?([a-z]/)?[0-9]+/[0-9]+(/|$)",
    # An address without its scheme.
    r"([\w-]+\.)+[a-z]{2,}/[^\s?#]*[?#]",
    r"(tinyurl\.com|bit\.ly|t\.co|is\.gd)/",
)
_LINK = re.compile("|".join(_LINK_STARTS), re.IGNORECASE)
_SHORTENER = re.compile(r"(https?://)?(www\.)?(tinyurl\.com|bit\.ly|t\.co|is\.gd|goo\.gl|git\.io|t\.ly)/", re.I)
# Such a link has a genre, a size and the clues. It has no options, flags or answer.
_LINK_WITH_ONLY_CLUES = r"(?:[^?#]*\?)?\w+/[0-9]+/[0-9]+(?:/[-+.0-9a-z]*)?/?"
# Mail programs and spreadsheets put these round a link.
_WRAPPING = " \t\xa0\"'<>,;"
_SHORTCUT_SECTION = "[internetshortcut]"
# So much of a line tells whether it is a link, and so much of a text whether it is a list of links.
_START_OF_LINE = 500
_START_OF_TEXT = 2**16


def is_link(text: str) -> bool:
    return _LINK.match(text[:_START_OF_LINE]) is not None


def recognises(text: str) -> bool:
    """Return whether the first entry of the text is a link, or at least half of its entries are."""
    are_links = [is_link(_link_in(line)) for line in _entries(text[:_START_OF_TEXT])]
    if not any(are_links):
        return False
    return are_links[0] or sum(are_links) >= len(are_links) / 2


def read(text: str, context: Context) -> Iterator[Puzzle | InputError]:
    for line in _puzzle_lines(text):
        yield attempt(_read_link, _link_in(line), line, context)


def links_among_words(text: str) -> list[str]:
    """Return the links in a text such as a message. The one that a .TAPA text names as its source does not count."""
    links = []
    for line in text[:_START_OF_TEXT].splitlines():
        key = line.partition(":")[0].strip().lower()
        if key in INFO_KEYS or key.startswith("%"):
            continue
        for word in re.split(r"[\s()\[\]<>\"]+", line):
            # A colon or a dash may join a word to the link.
            link = re.sub("^.*?(?=https?://)", "", word, count=1).rstrip(",;!'")
            if is_link(link):
                links.append(link)
    return links


def holds_only_clues(text: str) -> bool:
    """Return whether the text is a plain list of puzz.link links, of which a .TAPA file can hold everything."""
    if _is_shortcut(text):
        return False
    return all(re.fullmatch(_LINK_WITH_ONLY_CLUES, _link_in(line)) for line in _puzzle_lines(text))


def comments(text: str) -> list[list[str]]:
    """Return, for each link, the other lines above it as .TAPA comments. The last link also gets those below it."""
    link_numbers = {line.number for line in _puzzle_lines(text)}
    of_each_link: list[list[str]] = []
    waiting: list[str] = []
    for line in numbered_lines(text):
        if line.number in link_numbers:
            of_each_link.append(waiting)
            waiting = []
        elif _link_in(line) not in ("", "---"):
            remark = line.text.strip()
            waiting.append(remark if remark.startswith("%") else f"% {remark}")
    if of_each_link:
        of_each_link[-1] += waiting
    return of_each_link


def _link_in(line: Line) -> str:
    content = line.text.strip(_WRAPPING)
    if content[:4].upper() == "URL=":
        return content[4:]
    return content


def _is_shortcut(text: str) -> bool:
    return text.lstrip().startswith(("[", ";")) and _SHORTCUT_SECTION in text[:_START_OF_TEXT].lower()


def _entries(text: str) -> Iterator[Line]:
    """Yield the lines that are neither comments nor separators."""
    if _is_shortcut(text):
        yield from _shortcut_targets(text)
        return
    for line in numbered_lines(text):
        content = _link_in(line)
        if not content.startswith(("%", "# ")) and content not in ("", "---"):
            yield line


def _shortcut_targets(text: str) -> Iterator[Line]:
    """Yield the line that holds a shortcut's link. Other sections may repeat the link in another encoding."""
    section = ""
    for line in numbered_lines(text):
        content = line.text.strip().lower()
        if content.startswith("["):
            section = content
        elif section == _SHORTCUT_SECTION and content.startswith("url="):
            yield line


def _puzzle_lines(text: str) -> Iterator[Line]:
    """Yield the lines that should each hold a link, which are all entries but a heading."""
    for index, line in enumerate(_entries(text)):
        is_heading = index == 0 and not re.search("[/=]", line.text)
        if not is_heading:
            yield line


def _read_link(link: str, line: Line, context: Context) -> Puzzle:
    """Hand the link to the reader of its program."""
    from urllib.parse import unquote

    from . import penpa, puzzlink

    place = context.place(line)
    if not is_link(link):
        raise InputError(f"{quoted(link)} is not a link. Expected one puzzle link a line.", place)
    if _SHORTENER.match(link):
        reason = "this is a shortened link, which holds no puzzle. Open it in a browser and copy the long address."
        raise InputError(reason, place)
    payload_key = re.search(r"(?:^|[#?&])p=", link)
    if payload_key:
        payload = link[payload_key.end() :]
        if not re.match("https?(:|%3A)", payload):
            return penpa.read_link(link, line, context)
        # Penpa+ also opens a puzz.link link that is given as its payload.
        inner_link = payload if "?" in payload else unquote(payload)
        return puzzlink.read_link(inner_link, line, context)
    if "penpa" in link.lower() or re.search(r"(^|[#?&])m=(edit|solve)", link):
        raise InputError("this Penpa+ link is cut short: it has no 'p=' part, which holds the puzzle.", place)
    if "?" not in link and re.match(r"[^/]*[.:]", link):
        raise InputError("this link holds no puzzle. Expected a puzz.link or Penpa+ link.", place)
    return puzzlink.read_link(link, line, context)
