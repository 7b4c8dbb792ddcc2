"""A file of puzzles, in which each is known by what it is and not by where it stands."""

import json
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from ..model.errors import InputError
from ..model.puzzle import Puzzle
from ..present import sentences
from ..reading import formats
from ..reading.binding import Additions
from ..reading.formats.tapa_sections import puzzle_texts
from ..reading.sources import Entry, read_data, read_puzzles
from ..storage.text import decode, read_bytes
from .fields import Fields
from .folder import stamp_of
from .puzzle_data import data_of

MOST_PUZZLES = 1000
NO_FILE = {"path": "", "stamp": "", "canSave": False, "book": [], "position": 0}


class Found(NamedTuple):
    position: int
    """From 1, or 0 if the puzzle is no longer there."""
    is_same: bool


class Traits(NamedTuple):
    """What a puzzle is recognised by after another program has edited it."""

    title: str
    grid: Mapping[str, str]

    @classmethod
    def of(cls, puzzle: Fields) -> "Traits":
        return cls(puzzle.part("info").get("title", "").strip(), puzzle.table("grid", str))


class Book:
    def __init__(self, content: bytes | str, name: str, path: str = "") -> None:
        """Only a file of the folder has a path."""
        self._content, self.name, self.path = content, name, path
        self.stamp = stamp_of(content) if isinstance(content, bytes) and path else ""

    @classmethod
    def at(cls, path: str) -> "Book":
        return cls(read_bytes(path), path, path)

    @cached_property
    def text(self) -> str | None:
        """None unless a puzzle can be written into it."""
        if isinstance(self._content, bytes) and self.path.lower().endswith(".tapa"):
            with suppress(InputError):
                text = decode(self._content, self.path)
                return text if formats.format_of(text) == "tapa" else None
        return None

    @cached_property
    def entries(self) -> list[Entry]:
        if isinstance(self._content, str):
            entries = read_puzzles(self._content, self.name, Additions())
        else:
            entries = read_data(
                self._content, self.name, Additions(), os.path.dirname(self.path) if self.path else None
            )
        found = list(islice(entries, MOST_PUZZLES + 1))
        if len(found) > MOST_PUZZLES:
            raise InputError(f"{self.name} holds more than the page's limit of {MOST_PUZZLES:,} puzzles.")
        return found

    @cached_property
    def identities(self) -> list[str]:
        """Those of a .TAPA file come from its text, so they hold while a rule file is missing or broken."""
        if self.text is not None:
            texts = [" ".join(text.split()) for text in puzzle_texts(self.text)]
        else:
            texts = [json.dumps(data_of(x), sort_keys=True) if isinstance(x, Puzzle) else "" for x in self.entries]
        return [stamp_of(text.encode(errors="replace"))[:12] for text in texts]

    def label(self, position: int) -> str:
        entry = self.entries[position - 1]
        if not isinstance(entry, Puzzle):
            return "one that cannot be read"
        return f"{entry.title or 'Untitled'} ({sentences.description(entry)})"

    def binding(self, position: int) -> dict[str, Any]:
        """What a document remembers of the file that it came from."""
        return {
            **{"path": self.path, "stamp": self.stamp, "canSave": self.text is not None},
            **{"book": self.identities, "position": position},
        }

    def follow(self, before: Sequence[str], position: int, was: Traits | None = None) -> Found:
        """Where the puzzle went that had this position when the book had those identities."""
        now, index = self.identities, position - 1
        if not 0 <= index < len(before):
            return Found(0, False)
        identity = before[index]
        twins = [place for place, other in enumerate(now, 1) if other == identity]
        # With fewer twins than before, this one may be the one that went.
        if len(twins) >= before.count(identity):
            return Found(twins[before[:index].count(identity)], True)
        if len(now) == len(before) and now[index] == identity:
            return Found(position, True)
        return Found(self._successor(before, index, was), False)

    def _successor(self, before: Sequence[str], index: int, was: Traits | None) -> int:
        """Only a puzzle that the book did not have before can be this one, edited."""
        if len(before) == len(self.identities) == 1:
            return 1
        known = set(before)
        fresh = {
            place: self._traits(place) for place, identity in enumerate(self.identities, 1) if identity not in known
        }
        namesakes = [place for place, now in fresh.items() if was and now and was.title and was.title == now.title]
        if len(namesakes) == 1:
            return namesakes[0]
        places = [index + 1] if len(before) == len(self.identities) and [*fresh] == [index + 1] else []
        for _, start, end, new_start, new_end in SequenceMatcher(None, before, self.identities, False).get_opcodes():
            if start <= index < end and end - start == new_end - new_start:
                places.append(new_start + index - start + 1)
        # One with another title and another grid has only taken its place.
        return next((place for place in places if place in fresh and _may_be(was, fresh[place])), 0)

    def _traits(self, position: int) -> Traits | None:
        entry = self.entries[position - 1]
        return Traits(entry.title or "", data_of(entry)["grid"]) if isinstance(entry, Puzzle) else None


def _may_be(was: Traits | None, now: Traits | None) -> bool:
    return not (was and now) or was.title == now.title or was.grid == now.grid
