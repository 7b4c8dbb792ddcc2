"""`tapa convert a.tapa -o a.tapa` is the one case in which an input may be replaced, as long as nothing is lost."""

from __future__ import annotations

import os

from ..model.errors import InputError
from ..model.puzzle import Puzzle, Solution
from ..reading import formats
from ..reading.formats import links, tapa_outline
from ..rules.files.rule_file import load_rule_file
from ..storage.input_files import is_same_file
from ..storage.text import decode, edited, read_bytes
from .options import Options


class Tidying:
    """A file that is converted onto itself. This carries its comments over, and refuses any other loss."""

    def __init__(self, path: str, data: bytes, *, takes_all_puzzles: bool) -> None:
        self._path = path
        self._data = data
        self._takes_all_puzzles = takes_all_puzzles
        self._comments = self._comments_of_each_puzzle(decode(data, path))

    @classmethod
    def of(cls, options: Options) -> Tidying | None:
        """Return None unless the output is a text file that is also named as a source."""
        path = options.output
        if not path or not os.path.isfile(path):
            return None
        if not any(is_same_file(source, path) for source in options.sources):
            return None
        data = read_bytes(path)
        if formats.is_workbook(data):
            return None
        return cls(path, data, takes_all_puzzles=options.index is None)

    def _comments_of_each_puzzle(self, text: str) -> list[list[str]]:
        format_name = formats.format_of(text)
        if format_name == "tapa":
            return tapa_outline.comments(text)
        if format_name == "links" and links.holds_only_clues(text):
            return links.comments(text)
        # The other formats have fields, drawings and histories of moves, which their readers skip.
        raise self._refusal("its format can hold more than a .TAPA file, which would be lost")

    def as_it_was_saved(self, text: str) -> bytes:
        """Return the new text in the file's own encoding and line ends."""
        return edited(self._data, text, self._path)

    def with_all_kept(self, subject: Puzzle | Solution, text: str) -> str:
        """Return the new text of one puzzle below its comments, or refuse if something else would be lost."""
        puzzle = subject if isinstance(subject, Puzzle) else subject.puzzle
        if self._is_rule_file_of(puzzle):
            raise self._refusal("it is a rule file too")
        if not is_same_file(puzzle.origin.source, self._path):
            return text
        if puzzle.origin.one_of_many and not self._takes_all_puzzles:
            raise self._refusal("its other puzzles would be lost")
        if puzzle.origin.warnings:
            raise self._refusal("the part that the warning names would be lost")
        if isinstance(subject, Solution) and _contradicts_stored_answer(subject):
            raise self._refusal("its answer, which differs from the solution, would be lost")
        return tapa_outline.below_comments(self._comments[puzzle.origin.position - 1], text)

    def _is_rule_file_of(self, puzzle: Puzzle) -> bool:
        for path in puzzle.rule_files:
            if any(is_same_file(file.path, self._path) for file in load_rule_file(path).with_includes()):
                return True
        return False

    def _refusal(self, reason: str) -> InputError:
        return InputError(f"{self._path}: this is also an input, and {reason}. Name another file after -o.")


def _contradicts_stored_answer(solution: Solution) -> bool:
    true_in_solution = solution.variables
    stored = solution.puzzle.answer_variables
    return any((variable in true_in_solution) != holds for variable, holds in stored.items())
