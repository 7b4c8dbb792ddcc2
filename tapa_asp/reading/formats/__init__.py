"""Puzzle formats. A reader module has `recognises(text)` and `read(text, context)`; a writer has `write(puzzle)`."""

from collections.abc import Iterator
from importlib import import_module

from ...model.errors import InputError
from ...model.messages import Place
from ...model.puzzle import Puzzle
from ...model.shapes import Illustration
from .interface import Context, Reader, Writer, Written

# Tried in this order. The last one takes whatever is left.
_READERS = ("pzprv3", "links", "janko", "gmpuzzles", "puzzle_draw", "tapa")
WRITERS = ("tapa", "puzzlink", "pzprv3", "penpa")
DRAWING_WRITER = "penpa"
EXTENSIONS = (".tapa", ".txt", ".csv", ".tsv", ".pzprv3", ".pzpr", ".x-janko", ".janko", ".url")
OTHER_EXTENSIONS = (".xlsx", ".ods", ".pzl")


def _reader(name: str) -> Reader:
    reader: Reader = import_module(f"{__name__}.{name}")
    return reader


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def format_of(text: str) -> str:
    return next(name for name in _READERS if _reader(name).recognises(text))


def read(text: str, context: Context) -> Iterator[Puzzle | InputError]:
    """Each puzzle of the text in turn, or the reason why it cannot be read."""
    found = False
    for item in _reader(format_of(text)).read(text, context):
        found = True
        yield item
    if not found:
        yield InputError("it is empty. Expected a grid with a line per row.", Place(context.source))


def tapa_can_name(variant: str) -> bool:
    """Whether a `variant:` line gives this name back."""
    from .tapa_sections import variant_names

    return variant.isprintable() and [name for name, _ in variant_names(variant)] == [variant]


def write(puzzle: Puzzle, format_name: str, illustration: Illustration | None = None) -> Written:
    """Without the illustration of the unsolved puzzle, a format that draws has none of the rule files' own shapes."""
    if format_name == DRAWING_WRITER:
        from . import penpa

        return penpa.write(puzzle, illustration)
    writer: Writer = import_module(f"{__name__}.{format_name}")
    return writer.write(puzzle)
