"""Files and streams as bytes within the size limit, and bytes as text."""

from __future__ import annotations

from typing import BinaryIO

from ..model.errors import InputError, Place
from . import fence
from .ledger import ledger

SIZE_LIMIT = 16 * 2**20
SIZE_LIMIT_TEXT = "the limit of 16 MiB"

_ENCODINGS = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1251 cp1252"
# To chardet, a short file with one control character (a DOS Ctrl-Z) is binary, and UTF-16 needs ten bytes.
_CONTROLS_AS_SPACES = bytes(32 if 0 < byte < 9 or 13 < byte < 32 else byte for byte in range(256))
_SHORTEST_SAMPLE = 10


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


def decode(data: bytes, source: str) -> str:
    import chardet

    # Plain lines are alike in all 8-bit encodings, and chardet would spend 0.1 s on guessing their language.
    telling = b"".join(line for line in data.splitlines(keepends=True) if not line.isascii() or 0 in line)
    sample = telling.translate(_CONTROLS_AS_SPACES) * (1 + _SHORTEST_SAMPLE // (len(telling) + 1))
    encoding = chardet.detect(sample, include_encodings=_ENCODINGS.split(), max_bytes=SIZE_LIMIT)["encoding"]
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        raise NotText("not a text file, or a damaged one.", Place(source)) from None
    if "\x00" in text:
        raise NotText("not a text file.", Place(source))
    return unify_lines(text)


def unify_lines(text: str) -> str:
    # Files joined with `cat` have a byte order mark in the middle; DOS files end with Ctrl-Z.
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
