"""How Penpa+ packs text into a link."""

import base64
import re
import zlib
from urllib.parse import unquote

from ....model.errors import InputError
from ....model.messages import Place
from ....storage.text import SIZE_LIMIT, SIZE_LIMIT_TEXT

_KEYS = (
    "9:qa Q:pu_q A:pu_a G:grid M:edit_mode S:surface L:line E:lineE W:wall C:cage N:number Y:symbol P:special "
    "B:board R:command_redo U:command_undo 8:command_replay 1:numberS F:freeline 2:freelineE T:thermo 3:arrows "
    "D:direction 0:squareframe 5:polygon 4:deletelineE 6:killercages 7:nobulbthermo _:__a"
)
_ABBREVIATIONS = {f"z{entry[0]}": f'"{entry[2:]}"' for entry in _KEYS.split()} | {"zO": "null", "zZ": "z"}


def unpack(payload: str, place: Place) -> str:
    digits = re.sub(r"[\s=]", "", unquote(payload))
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        data = inflater.decompress(base64.b64decode(digits + "=" * (-len(digits) % 4), validate=True), SIZE_LIMIT + 1)
    except (ValueError, zlib.error):
        data = b""
    if len(data) > SIZE_LIMIT:
        raise InputError(f"this Penpa+ link unpacks to more than {SIZE_LIMIT_TEXT}.", place)
    if not (data and inflater.eof):
        raise InputError("this Penpa+ link is cut short or damaged: it does not unpack. Copy all of it.", place)
    return data.decode("utf-8", "replace")


def pack(text: str) -> str:
    deflater = zlib.compressobj(9, wbits=-zlib.MAX_WBITS)
    return base64.b64encode(deflater.compress(text.encode("utf-8", "replace")) + deflater.flush()).decode()


def expand(text: str) -> str:
    for code, word in _ABBREVIATIONS.items():
        text = text.replace(code, word)
    return text


def protect(text: str) -> str:
    """So that `expand` gives the text back."""
    return text.replace("z", "zZ")
