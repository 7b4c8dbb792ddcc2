"""One request: its puzzle with the editor's rules, its jobs, and the frames that go back."""

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from ..model.board import cell_name
from ..model.errors import InputError
from ..model.marks import Part
from ..model.puzzle import Puzzle
from ..model.results import Illustrated, Result
from ..model.shapes import Illustration
from ..present.figure import Figure
from ..present.pictures import board_svg
from ..present.sketch import Sketch
from ..reading.binding import Additions, Binder
from ..rules.files.rule_file import load_rule_file, stem
from ..running.illustrations import may_be_illustrated
from ..running.job import Job, R
from ..running.tasks import Illustrate, Task
from .crew import Crew, Frame, Work
from .documents import colour_tokens, misspelt, puzzle_of
from .fields import Fields
from .folder import Folder
from .wording import worded

_PATIENCE_FOR_A_DRAWING = 2


class Question:
    def __init__(self, fields: Fields, folder: Folder, crew: Crew, send: Callable[[Frame], None]) -> None:
        self.fields, self.folder, self.send = fields, folder, send
        self.work = Work(crew, send)

    @cached_property
    def puzzle_folder(self) -> str:
        return os.path.dirname(self.folder.path(self.fields.get("path", ".")))

    @cached_property
    def edited_rules(self) -> str:
        editor = self.fields.part("editor")
        return self.folder.unsaved_rules(editor.get("path", ""), editor.get("text", ""))

    def _bound(self, variants: list[str]) -> Puzzle:
        is_edited = stem(self.fields.part("editor").get("path", "")) in variants
        binder = Binder(Additions(rules=[self.edited_rules] if is_edited else []), self.puzzle_folder)
        return puzzle_of(self.fields.part("puzzle"), binder, variants)

    @cached_property
    def as_typed(self) -> Puzzle:
        """Fit to draw, even with a slip in a clue or a rule file."""
        variants = self.fields.part("puzzle").texts("variants")
        edited = stem(self.fields.part("editor").get("path", ""))
        for some in (variants, [name for name in variants if name != edited]):
            with suppress(InputError):
                return self._bound(some)
        return self._bound([])

    @cached_property
    def puzzle(self) -> Puzzle:
        variants = self.fields.part("puzzle").texts("variants")
        puzzle = self.as_typed if len(self.as_typed.variants) == len(variants) else self._bound(variants)
        for cell in misspelt(puzzle):
            raise InputError(f"{cell_name(cell)}: {puzzle.conventions.alphabet.complaint(puzzle.clues[cell])}")
        return puzzle

    def run(
        self,
        task: Task,
        kind: type[R],
        doing: str,
        timeout: float | None = None,
        if_slow: Callable[[], None] | None = None,
    ) -> R:
        """On the puzzle without its answer."""
        return self.work.result(Job(task, self.puzzle.without_answer(), timeout), kind, doing, if_slow)

    def say(self, kind: str, text: str, details: Iterable[str] = ()) -> None:
        self.send({"verdict": {"kind": kind, "text": text, "details": [line.strip() for line in details]}})

    def remark(self, result: Result) -> None:
        self.send({"remarks": list(map(worded, (*result.warnings, *result.notes)))})

    def show(self, figure: Figure) -> None:
        sketch = Sketch(figure.illustrated(self._illustration))
        shading = {"answer": colour_tokens(figure.shading), "marks": figure.marks}
        self.send({"picture": board_svg(sketch), "shading": shading})

    def _illustration(self, puzzle: Puzzle, known: Mapping[Part, bool], is_whole: bool) -> Illustration:
        """A user's file that draws nothing is left out, so that a slip in it does not hold up the picture."""
        files = {path: load_rule_file(path).with_includes() for path in puzzle.rule_files}
        shipped = tuple(path for path in files if files[path][0].shipped)
        drawing = tuple(path for path in files if path in shipped or any("drawing" in f.code.text for f in files[path]))
        spelt = puzzle.edited(dict.fromkeys(misspelt(puzzle)))
        for paths in dict.fromkeys((drawing, shipped, ())) if may_be_illustrated(puzzle) else ():
            job = Job(Illustrate(known, is_whole), replace(spelt, rule_files=paths), _PATIENCE_FOR_A_DRAWING)
            with suppress(InputError):
                if not (result := self.work.result(job, Illustrated, "Drawing")).cut_short:
                    return result.illustration._replace(caption="")
        return Illustration()
