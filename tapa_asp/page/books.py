"""The page knows each puzzle of a file by a hash of its text, so it finds the puzzle again if the file is edited."""

import json
import os
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from ..model.errors import InputError
from ..model.puzzle import Puzzle
from ..present import sentences
from ..reading import formats
from ..reading.formats.tapa_outline import puzzle_texts
from ..reading.rule_resolution import Additions
from ..reading.sources import Entry, read_data, read_puzzles
from ..storage.text import decode, read_bytes
from .folder import stamp_of
from .json_values import to_plain
from .kept.records import PuzzleFile
from .puzzle_data import PuzzleData, page_data
from .requests import KnownFile

MOST_PUZZLES = 1000

NOWHERE = 0
"""Positions count from 1. The page's requests and stored documents have this for a puzzle that is in no file."""

# Stored documents hold identities of this many hexadecimal digits.
_IDENTITY_LENGTH = 12


class Found(NamedTuple):
    """Where a puzzle is after its file was edited."""

    position: int
    is_same: bool
    """This is false if the puzzle itself was edited, or is gone."""


class Traits(NamedTuple):
    """A puzzle is recognised by these after another program has edited it."""

    title: str
    grid: Mapping[str, str]


class Book:
    """The puzzles of a file, of an upload or of a pasted text."""

    def __init__(self, content: bytes | str, name: str, path: str = "") -> None:
        """Only a file in the page's folder has a path."""
        self._content = content
        self.name = name
        self.path = path
        self.stamp = stamp_of(content) if isinstance(content, bytes) and path else ""
        """This hash of the file's bytes shows whether the file has changed."""
        self._rules_folder = os.path.dirname(path) if path else None

    @classmethod
    def at(cls, path: str) -> "Book":
        return cls(read_bytes(path), path, path)

    def with_rules_in(self, folder: str) -> "Book":
        """Return the same book, with its rule files looked for in another folder."""
        book = Book(self._content, self.name, self.path)
        book._rules_folder = folder
        return book

    @cached_property
    def text(self) -> str | None:
        """Return the text of a .TAPA file, or None for anything else, since no puzzle can be written into that."""
        if not isinstance(self._content, bytes) or not self.path.lower().endswith(".tapa"):
            return None
        try:
            text = decode(self._content, self.path)
        except InputError:
            return None
        return text if formats.format_of(text) == "tapa" else None

    @cached_property
    def entries(self) -> list[Entry]:
        if isinstance(self._content, str):
            entries = read_puzzles(self._content, self.name, Additions(), self._rules_folder)
        else:
            entries = read_data(self._content, self.name, Additions(), self._rules_folder)
        found = list(islice(entries, MOST_PUZZLES + 1))
        if len(found) > MOST_PUZZLES:
            raise InputError(f"{self.name} holds more than the page's limit of {MOST_PUZZLES:,} puzzles.")
        return found

    @property
    def readable_count(self) -> int:
        return sum(isinstance(entry, Puzzle) for entry in self.entries)

    @cached_property
    def identities(self) -> list[str]:
        """Return a hash of each puzzle.

        Those of a .TAPA file come from its text, so they hold while a rule file is missing or broken.
        """
        if self.text is not None:
            texts = [" ".join(text.split()) for text in puzzle_texts(self.text)]
        else:
            texts = [_as_json(entry) for entry in self.entries]
        return [stamp_of(text.encode(errors="replace"))[:_IDENTITY_LENGTH] for text in texts]

    def label(self, position: int) -> str:
        """Return a few words by which the user can tell the puzzle from the others."""
        entry = self.entries[position - 1]
        if not isinstance(entry, Puzzle):
            return "one that cannot be read"
        return f"{entry.title or 'Untitled'} ({sentences.description(entry)})"

    def file_at(self, position: int) -> PuzzleFile:
        """Return what a document remembers of the file that it came from."""
        return PuzzleFile(
            path=self.path,
            stamp=self.stamp,
            can_save=self.text is not None,
            book=self.identities,
            position=position,
        )

    def find_again(self, file: KnownFile | PuzzleFile, saved: PuzzleData | None) -> Found:
        """Find a document's puzzle, which another program may have changed since it was `saved`."""
        traits = Traits(title="", grid={})
        if saved:
            traits = Traits(saved.info.get("title", "").strip(), saved.grid)
        return self.follow(file.book, file.position, traits)

    def likeliest_newcomer(self, file: KnownFile, saved: PuzzleData | None) -> int:
        """Return where the new puzzle is that has most in common with a document's, which was not found again."""
        old_entries = saved.grid.items() if saved else set()

        def likeness(position: int) -> tuple[int, int]:
            traits = self._traits(position)
            shared = traits.grid.items() & old_entries if traits else ()
            return len(shared), -abs(position - file.position)

        return max(self._new_positions(file.book), key=likeness, default=NOWHERE)

    def _new_positions(self, before: Sequence[str]) -> list[int]:
        known = set(before)
        return [place for place, identity in enumerate(self.identities, 1) if identity not in known]

    def follow(self, before: Sequence[str], position: int, was: Traits | None = None) -> Found:
        """Find the puzzle that had this position and these traits when the book had the identities `before`."""
        index = position - 1
        if not 0 <= index < len(before):
            return Found(NOWHERE, is_same=False)
        identity = before[index]
        copies = [place for place, other in enumerate(self.identities, 1) if other == identity]
        # If the book has fewer copies of the puzzle than before, this may be the one that went.
        if len(copies) >= before.count(identity):
            copies_above = before[:index].count(identity)
            return Found(copies[copies_above], is_same=True)
        if len(self.identities) == len(before) and self.identities[index] == identity:
            return Found(position, is_same=True)
        return Found(self._edited_position(before, position, was), is_same=False)

    def _edited_position(self, before: Sequence[str], position: int, was: Traits | None) -> int:
        """Return where an edited version of the puzzle is. It must be one that the book did not have before."""
        if len(before) == len(self.identities) == 1:
            return 1
        new_puzzles = {place: self._traits(place) for place in self._new_positions(before)}

        if was and was.title:
            with_same_title = [place for place, traits in new_puzzles.items() if traits and traits.title == was.title]
            if len(with_same_title) == 1:
                return with_same_title[0]

        candidates = []
        if len(before) == len(self.identities) and list(new_puzzles) == [position]:
            candidates.append(position)
        candidates += self._aligned_positions(before, position)
        for place in candidates:
            if place in new_puzzles and _may_be_same_puzzle(was, new_puzzles[place]):
                return place
        return NOWHERE

    def _aligned_positions(self, before: Sequence[str], position: int) -> list[int]:
        """Return the position that a diff pairs with the old one, if it replaces a run of puzzles by as many."""
        matcher = SequenceMatcher(None, before, self.identities, autojunk=False)
        for _, start, end, new_start, new_end in matcher.get_opcodes():
            if start < position <= end and end - start == new_end - new_start:
                return [position - start + new_start]
        return []

    def _traits(self, position: int) -> Traits | None:
        entry = self.entries[position - 1]
        if not isinstance(entry, Puzzle):
            return None
        return Traits(entry.title or "", page_data(entry).grid)


def _as_json(entry: Entry) -> str:
    if not isinstance(entry, Puzzle):
        return ""
    return json.dumps(to_plain(page_data(entry)), sort_keys=True)


def _may_be_same_puzzle(old: Traits | None, new: Traits | None) -> bool:
    """Return false if the new puzzle has another title and another grid, and so has only taken the old one's place."""
    if old is None or new is None:
        return True
    return old.title == new.title or old.grid == new.grid
