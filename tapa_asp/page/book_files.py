"""The tie between a puzzle's document and the file that the puzzle came from."""

from .books import Book, Found, Traits
from .json_values import from_plain
from .kept.records import PuzzleFile
from .puzzle_data import PuzzleData
from .requests import KnownFile


def file_of(book: Book, position: int) -> PuzzleFile:
    """Return what a document remembers of the puzzle at this position of a book."""
    return from_plain(book.binding(position), PuzzleFile)


def find_again(book: Book, file: KnownFile, saved: PuzzleData | None) -> Found:
    """Find a document's puzzle in its book, which another program may have changed since it was `saved`."""
    traits = Traits(title="", grid={})
    if saved:
        traits = Traits(saved.info.get("title", "").strip(), saved.grid)
    return book.follow(file.book, file.position, traits)
