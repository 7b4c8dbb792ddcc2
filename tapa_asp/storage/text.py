"""Files and streams as bytes within the size limit, bytes as text, and an edited text as bytes again."""

import codecs
import re
from math import inf
from typing import BinaryIO

from ..model.errors import InputError
from ..model.messages import Place
from . import fence
from .ledger import ledger

SIZE_LIMIT = 16 * 2**20
SIZE_LIMIT_TEXT = "the limit of 16 MiB"

# Of the readings that are possible, the lowest wins. The library's own order goes by what looks like prose, and would
# take the UTF-8 of `· · 3` or `10×10` for Windows-1252.
_RANKS = {"ascii": 0, "utf_8": 0, "cp1251": 1, "cp1252": 1, "utf_32": 2, "utf_16": 2, "utf_16_le": 3, "utf_16_be": 3}
_LINE_END = re.compile(r"\r\n?|\n")


class NotText(InputError):
    pass


def read_bytes(path: str) -> bytes:
    if not fence.lets_through(path):
        raise fence.refusal(path)
    ledger.add(path)
    try:
        with open(path, "rb") as stream:
            return read_stream(stream, path)
    except FileNotFoundError:
        raise InputError("no such file.", Place(path)) from None
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read it: {getattr(error, 'strerror', error)}.", Place(path)) from None


def read_stream(stream: BinaryIO, source: str) -> bytes:
    data = stream.read(SIZE_LIMIT + 1)
    if len(data) > SIZE_LIMIT:
        raise InputError(f"the file is larger than {SIZE_LIMIT_TEXT}.", Place(source))
    return data


def _reading(data: bytes, source: str) -> tuple[str, str]:
    """The text without its byte order mark, and its encoding."""
    from charset_normalizer import from_bytes

    readings = from_bytes(data, steps=1, chunk_size=2**16, threshold=inf, cp_isolation=list(_RANKS))
    # UTF-16 read as bytes has NULs, and with its bytes swapped no line ends.
    best = min(readings, key=lambda x: ("\0" in str(x), _RANKS[x.encoding], "\n" not in str(x), x.chaos), default=None)
    if best is None or "\0" in str(best):
        raise NotText("not a text file, or a damaged one.", Place(source))
    return str(best), best.encoding


def decode(data: bytes, source: str) -> str:
    return unify_lines(_reading(data, source)[0])


def unify_lines(text: str) -> str:
    # Files joined with `cat` have a byte order mark in the middle; DOS files end with Ctrl-Z.
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


def edited(data: bytes, text: str, source: str) -> bytes:
    """The new text in the file's own encoding and line ends. Lines that it has already keep their bytes."""
    from difflib import SequenceMatcher

    old, encoding = _reading(data, source)
    if encoding in ("utf_16", "utf_32"):
        encoding += "_be" if data.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)) else "_le"
    encoding = encoding.replace("ascii", "utf_8")
    byte_order_mark, body = data[: len(data) - len(old.encode(encoding))], old.removesuffix("\x1a")
    ending = match[0] if (match := _LINE_END.search(old)) else "\n"
    before, after = (re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", x) for x in (body, text))
    lines = [line.replace("\n", ending) for line in after]
    for start, new_start, size in SequenceMatcher(None, list(map(unify_lines, before)), after).get_matching_blocks():
        lines[new_start : new_start + size] = before[start : start + size]
    try:
        return byte_order_mark + "".join([*lines, old[len(body) :]]).encode(encoding)
    except UnicodeEncodeError as error:
        letter = error.object[error.start]
        reason = f"its encoding, {encoding}, has no {letter!r}, so it is left as it was. Save under another name."
        raise InputError(reason, Place(source, 0)) from None
