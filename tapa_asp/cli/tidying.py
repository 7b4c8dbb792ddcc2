"""`tapa convert a.tapa -o a.tapa`: the one case in which an input may be replaced, as long as nothing is lost."""

from __future__ import annotations

import os

from ..model.errors import InputError
from ..model.puzzle import Puzzle, Solution
from ..reading.formats import is_workbook
from ..reading.formats.tapa_sections import comments
from ..rules.files.rule_file import load_rule_file
from ..storage.ledger import is_same_file
from ..storage.text import decode, edited, read_bytes
from .options import Options


class Tidying:
    def __init__(self, path: str, data: bytes, is_whole: bool) -> None:
        self._path, self._data, self._comments, self._is_whole = path, data, comments(decode(data, path)), is_whole

    @classmethod
    def of(cls, options: Options) -> Tidying | None:
        """None unless the output is a text that is named as a source."""
        path = options.output or ""
        if not os.path.isfile(path) or not any(is_same_file(source, path) for source in options.sources):
            return None
        return None if is_workbook(data := read_bytes(path)) else cls(path, data, options.index is None)

    def as_it_was_saved(self, text: str) -> bytes:
        return edited(self._data, text, self._path)

    def with_all_kept(self, subject: Puzzle | Solution, text: str) -> str:
        puzzle = subject if isinstance(subject, Puzzle) else subject.puzzle
        files = (file for path in puzzle.rule_files for file in load_rule_file(path).with_includes())
        if any(is_same_file(file.path, self._path) for file in files):
            raise self._refusal("it is a rule file too")
        if not is_same_file(puzzle.origin.source, self._path):
            return text
        if puzzle.origin.one_of_many and not self._is_whole:
            raise self._refusal("its other puzzles would be lost")
        if puzzle.origin.warnings:
            raise self._refusal("what the warning names would be lost")
        if isinstance(subject, Solution) and any(
            (part in subject.parts) != holds for part, holds in puzzle.answer_parts.items()
        ):
            raise self._refusal("its answer, which differs from the solution, would be lost")
        kept = self._comments.pop(0) if self._comments else []
        return "".join(f"{comment}\n" for comment in kept) + text

    def _refusal(self, reason: str) -> InputError:
        return InputError(f"{self._path}: this is also an input, and {reason}. Name another file after -o.")
