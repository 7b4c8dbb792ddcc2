"""Files as text: the size limit, encodings and line ends on the way in; all or nothing on the way out."""

from __future__ import annotations

import codecs
import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from ..model.errors import InputError, Place

SIZE_LIMIT = 16 * 2**20
SIZE_LIMIT_TEXT = "the limit of 16 MiB"

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = "[\x00-\x08\x0e-\x19\x1c-\x1f]"


class NotText(InputError):
    pass


def read_text(path: str) -> str:
    try:
        with open(path, "rb") as stream:
            return read_stream(stream, path)
    except FileNotFoundError:
        raise InputError("no such file.", Place(path)) from None
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read it: {getattr(error, 'strerror', error)}.", Place(path)) from None


def read_stream(stream: BinaryIO, source: str) -> str:
    return decode(stream.read(SIZE_LIMIT + 1), source)


def decode(data: bytes, source: str) -> str:
    if len(data) > SIZE_LIMIT:
        raise InputError(f"the file is larger than {SIZE_LIMIT_TEXT}.", Place(source))
    encoding = _wide_encoding(data) or "utf-8"
    try:
        text = data.decode(encoding)
        binary = "\x00" in text or len(re.findall(_CONTROL, text[:4096])) > len(text[:4096]) / 10
    except UnicodeDecodeError:
        if encoding != "utf-8" or data.startswith(codecs.BOM_UTF8):
            raise NotText(f"not a text file, or damaged {encoding.upper()}.", Place(source)) from None
        text = data.decode(_windows_encoding(data), "replace")
        binary = "\ufffd" in text or re.search(_CONTROL, text) is not None
    if binary:
        raise NotText("not a text file.", Place(source))
    return unify_lines(text)


def unify_lines(text: str) -> str:
    # Files joined with `cat` have a byte order mark in the middle; DOS files end with Ctrl-Z.
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:4096:2], data[1:4096:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > len(high) / 3 and low.count(0) <= len(low) / 20:
            return encoding
    return None


def _windows_encoding(data: bytes) -> str:
    """Russian words are made of high bytes; a Western word has one here and there among ASCII letters."""
    sample = data[: 2**16]
    together = len(re.findall(rb"[\xc0-\xff](?=[\xc0-\xff])", sample))
    among_ascii = len(re.findall(rb"[A-Za-z][\xc0-\xff]|[\xc0-\xff][A-Za-z]", sample))
    return "cp1251" if together > among_ascii else "cp1252"


class WholeFile:
    """Bytes that replace a file only once `keep` is called."""

    def __init__(self, stream: BinaryIO) -> None:
        self.stream = stream
        self.kept = False

    def keep(self) -> None:
        self.kept = True


@contextmanager
def writing(path: str) -> Iterator[WholeFile]:
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            # A device or a pipe cannot be replaced, and holds nothing to lose.
            with open(path, "wb") as stream:
                file = WholeFile(stream)
                file.keep()
                yield file
        else:
            yield from _replacing(os.path.realpath(path))
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"{path}: cannot write it: {error.strerror}.") from None


def _replacing(target: str) -> Iterator[WholeFile]:
    draft = os.path.join(os.path.dirname(target), f".tapa-{os.getpid()}-{os.urandom(4).hex()}.part")
    try:
        with open(draft, "xb") as stream:
            file = WholeFile(stream)
            yield file
        if file.kept:
            with suppress(FileNotFoundError):
                os.chmod(draft, stat.S_IMODE(os.stat(target).st_mode))
            os.replace(draft, target)
    finally:
        with suppress(OSError):
            os.remove(draft)
