"""Penpa+ packs text into a link by abbreviating common words, deflating the result and encoding it in base64."""

import base64
import re
import zlib
from urllib.parse import unquote

from ....model.errors import InputError
from ....model.messages import Place
from ....storage.text import SIZE_LIMIT, SIZE_LIMIT_TEXT

_ABBREVIATIONS = {
    "z9": '"qa"',
    "zQ": '"pu_q"',
    "zA": '"pu_a"',
    "zG": '"grid"',
    "zM": '"edit_mode"',
    "zS": '"surface"',
    "zL": '"line"',
    "zE": '"lineE"',
    "zW": '"wall"',
    "zC": '"cage"',
    "zN": '"number"',
    "zY": '"symbol"',
    "zP": '"special"',
    "zB": '"board"',
    "zR": '"command_redo"',
    "zU": '"command_undo"',
    "z8": '"command_replay"',
    "z1": '"numberS"',
    "zF": '"freeline"',
    "z2": '"freelineE"',
    "zT": '"thermo"',
    "z3": '"arrows"',
    "zD": '"direction"',
    "z0": '"squareframe"',
    "z5": '"polygon"',
    "z4": '"deletelineE"',
    "z6": '"killercages"',
    "z7": '"nobulbthermo"',
    "z_": '"__a"',
    "zO": "null",
    # This one comes last, so that the letter which it restores starts no other abbreviation.
    "zZ": "z",
}


def unpack(payload: str, place: Place) -> str:
    """Return the text that a field of a link holds. Its abbreviations are not expanded."""
    digits = re.sub(r"[\s=]", "", unquote(payload))
    padding = "=" * (-len(digits) % 4)
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        deflated = base64.b64decode(digits + padding, validate=True)
        data = inflater.decompress(deflated, SIZE_LIMIT + 1)
    except (ValueError, zlib.error):
        data = b""
    if len(data) > SIZE_LIMIT:
        raise InputError(f"this Penpa+ link unpacks to more than {SIZE_LIMIT_TEXT}.", place)
    if not data or not inflater.eof:
        raise InputError("this Penpa+ link is cut short or damaged: it does not unpack. Copy all of it.", place)
    return data.decode("utf-8", "replace")


def pack(text: str) -> str:
    """Return the text as the value of a field of a link."""
    deflater = zlib.compressobj(zlib.Z_BEST_COMPRESSION, wbits=-zlib.MAX_WBITS)
    deflated = deflater.compress(text.encode("utf-8", "replace")) + deflater.flush()
    return base64.b64encode(deflated).decode()


def expand(text: str) -> str:
    """Replace each abbreviation with its word."""
    for code, word in _ABBREVIATIONS.items():
        text = text.replace(code, word)
    return text


def protect(text: str) -> str:
    """Escape whatever looks like an abbreviation, so that `expand` gives the text back."""
    return text.replace("z", "zZ")
