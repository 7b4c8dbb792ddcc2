"""Read bytes within the size limit, turn them into text, and turn an edited text into bytes again."""

import codecs
import re
from contextlib import suppress
from math import inf
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from ..model.errors import InputError
from ..model.messages import Place
from . import sandbox
from .input_files import input_files

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

SIZE_LIMIT = 16 * 2**20
SIZE_LIMIT_TEXT = "the limit of 16 MiB"

# Of the encodings that fit the bytes, the one with the lowest rank wins. The library's own order goes by what looks
# like prose, and would take the UTF-8 of `· · 3` or `10×10` for Windows-1252.
_ENCODING_RANKS = {
    "ascii": 0,
    "utf_8": 0,
    "cp1251": 1,
    "cp1252": 1,
    # Any bytes fit this one, so the grid of a file in another code page is read and its other bytes are kept.
    "latin_1": 2,
    "utf_32": 3,
    "utf_16": 3,
    "utf_16_le": 4,
    "utf_16_be": 4,
}
_BYTE_ORDER_MARK = "\ufeff"
_DOS_END_OF_FILE = "\x1a"
_LINE_END = re.compile(r"\r\n?|\n")
_LINE_WITH_ITS_END = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
# Readers strip these as spaces, but in a two-byte code page each may be the second half of a letter.
_SPACES_BEYOND_ASCII = re.compile("[\x85\xa0]+$")


class NotText(InputError):
    """The bytes are text in no encoding that is read."""


class _Decoded(NamedTuple):
    text: str
    """It has the file's own line ends, and no byte order mark at its start."""
    encoding: str


def read_bytes(path: str) -> bytes:
    """Return the content of a file, and record the file as an input."""
    if not sandbox.allows(path):
        raise sandbox.refusal(path)
    input_files.add(path)
    try:
        with open(path, "rb") as stream:
            return read_stream(stream, path)
    except FileNotFoundError:
        raise InputError("no such file.", Place(path)) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise InputError(f"cannot read it: {cause}.", Place(path)) from None


def read_stream(stream: BinaryIO, source: str) -> bytes:
    """Return all that the stream holds, or refuse it if that is more than the size limit."""
    data = stream.read(SIZE_LIMIT + 1)
    if len(data) > SIZE_LIMIT:
        raise InputError(f"the file is larger than {SIZE_LIMIT_TEXT}.", Place(source))
    return data


def decode(data: bytes, source: str) -> str:
    """Return the bytes as text with plain line ends."""
    return unify_lines(_decoded(data, source).text)


def _decoded(data: bytes, source: str) -> _Decoded:
    # UTF-8 wins wherever it fits, and to import the library would add a tenth to a small solve.
    with suppress(UnicodeDecodeError):
        if b"\0" not in data:
            return _Decoded(data.decode("utf_8_sig"), "utf_8")

    from charset_normalizer import from_bytes

    matches = from_bytes(data, steps=1, chunk_size=2**16, threshold=inf, cp_isolation=list(_ENCODING_RANKS))
    texts = [match for match in matches if "\0" not in str(match)]
    if not texts:
        raise NotText("not a text file, or a damaged one.", Place(source))
    best = min(texts, key=_preference)
    return _Decoded(str(best), best.encoding)


def _preference(match: "CharsetMatch") -> tuple[int, bool, float]:
    """Return a sort key that puts the likeliest decoding first."""
    # UTF-16 with its bytes swapped has no line ends.
    lacks_line_ends = "\n" not in str(match)
    return _ENCODING_RANKS[match.encoding], lacks_line_ends, match.chaos


def unify_lines(text: str) -> str:
    """Return the text with a line feed for each line end, and without the marks that editors put round a file."""
    # Files that were joined with `cat` have a byte order mark in the middle.
    text = text.replace(_BYTE_ORDER_MARK, "")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.removesuffix(_DOS_END_OF_FILE)


def edited(data: bytes, text: str, source: str) -> bytes:
    """Return the new text in the encoding and line ends of the old bytes. An unchanged line keeps its bytes."""
    old = _decoded(data, source)
    encoding = _encoding_for_writing(old.encoding, data)
    byte_order_mark = data[: len(data) - len(old.text.encode(encoding))]
    new_text = _with_old_lines(text, old.text.removesuffix(_DOS_END_OF_FILE))
    if old.text.endswith(_DOS_END_OF_FILE):
        new_text += _DOS_END_OF_FILE
    try:
        return byte_order_mark + new_text.encode(encoding)
    except UnicodeEncodeError as error:
        letter = error.object[error.start]
        reason = f"its encoding, {encoding}, has no {letter!r}, so it is left as it was. Save under another name."
        raise InputError(reason, Place(source, 0)) from None


def _encoding_for_writing(encoding: str, data: bytes) -> str:
    """Return a codec that has the byte order of the data, and that adds no byte order mark."""
    if encoding == "ascii":
        return "utf_8"
    if encoding not in ("utf_16", "utf_32"):
        return encoding
    if data.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)):
        return f"{encoding}_be"
    return f"{encoding}_le"


def _with_old_lines(new_text: str, old_text: str) -> str:
    """Return the new text with each unchanged line as it was, and with the old text's line end on the others."""
    from difflib import SequenceMatcher

    first_line_end = _LINE_END.search(old_text)
    line_end = first_line_end[0] if first_line_end else "\n"
    old_lines = _LINE_WITH_ITS_END.findall(old_text)
    new_lines = _LINE_WITH_ITS_END.findall(new_text)
    matcher = SequenceMatcher(None, list(map(_comparable, old_lines)), list(map(_comparable, new_lines)))
    lines = [line.replace("\n", line_end) for line in new_lines]
    for old_start, new_start, count in matcher.get_matching_blocks():
        lines[new_start : new_start + count] = old_lines[old_start : old_start + count]
    return "".join(lines)


def _comparable(line: str) -> str:
    return _SPACES_BEYOND_ASCII.sub("", unify_lines(line))
