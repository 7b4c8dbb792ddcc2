"""One request: its puzzle with the editor's rules, its jobs, and the frames that go back."""

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from ..model.board import cell_name
from ..model.errors import InputError
from ..model.marks import Part
from ..model.messages import Message
from ..model.puzzle import Puzzle
from ..model.reports import Illustrated, Survey
from ..model.shapes import Illustration
from ..present.figure import Figure
from ..reading.binding import Additions, Binder
from ..rules.files.rule_file import load_rule_file
from ..running.illustrations import may_be_illustrated
from ..running.job import Job
from ..running.outcome import R
from ..running.tasks import Illustrate, Task
from .crew import Crew, Frame, Work
from .fields import Fields
from .folder import Folder
from .kept.shelf import Shelf
from .picturing import picture_frame
from .puzzle_data import puzzle_of
from .slips import misspelt, without_slips
from .surveys import survey_of
from .unsaved_rules import Copies, UnsavedRules
from .wording import worded

_PATIENCE_FOR_A_DRAWING = 2


class Site:
    """All that requests share."""

    def __init__(self, folder: Folder) -> None:
        self.folder, self.shelf, self.copies, self.crew = folder, Shelf(folder), Copies(folder), Crew()

    def close(self) -> None:
        self.crew.close()
        self.copies.close()


class Question:
    def __init__(self, fields: Fields, site: Site, send: Callable[[Frame], None]) -> None:
        self.fields, self.site, self.folder, self.shelf, self.send = fields, site, site.folder, site.shelf, send
        self.work = Work(site.crew, send)

    @cached_property
    def puzzle_folder(self) -> str:
        return os.path.dirname(self.folder.path(self.fields.get("path", ".")))

    @cached_property
    def rules(self) -> UnsavedRules:
        return UnsavedRules(self.fields.table("rules", str), self.folder, self.site.copies)

    @cached_property
    def variants(self) -> list[str]:
        return self.fields.part("puzzle").texts("variants")

    def own_file(self, variant: str) -> str | None:
        """None for a built-in."""
        path = self.rules.find(variant, self.puzzle_folder)
        return None if not path or os.path.isabs(path) else path

    @cached_property
    def own_files(self) -> list[str]:
        """The user's rule files that the puzzle uses, with those that they include."""
        files = list[str]()
        for name in self.variants:
            with suppress(InputError):
                files += self.rules.with_includes(path) if (path := self.own_file(name)) else ()
        return files

    def _bound(self, variants: list[str]) -> Puzzle:
        paths = [self.rules.runnable(path) for path in map(self.own_file, variants) if path]
        return puzzle_of(self.fields.part("puzzle"), Binder(Additions(rules=paths), self.puzzle_folder), variants)

    @cached_property
    def _usable(self) -> tuple[Puzzle, list[str]]:
        """With those of its variants that can be loaded."""
        with suppress(InputError):
            return self._bound(self.variants), self.variants
        puzzle, names = self._bound([]), list[str]()
        for name in self.variants:
            with suppress(InputError):
                puzzle, names = self._bound([*names, name]), [*names, name]
        return puzzle, names

    @cached_property
    def survey(self) -> Survey:
        return survey_of(self._usable[0].rule_files, self.work)

    @cached_property
    def as_typed(self) -> Puzzle:
        """Fit to draw, even with a slip in a clue or a rule file."""
        puzzle = self._usable[0]
        if not any(load_rule_file(path).code.generate_parts for path in puzzle.rule_files):
            return puzzle
        return replace(puzzle, layers={**{name: {} for name in self.survey.may_be_empty}, **puzzle.layers})

    @cached_property
    def puzzle(self) -> Puzzle:
        puzzle = self.as_typed if self._usable[1] == self.variants else self._bound(self.variants)
        for cell in misspelt(puzzle):
            reason = f"{cell_name(cell)}: {puzzle.conventions.alphabet.complaint(puzzle.clues[cell])}"
            raise InputError(reason, puzzle.origin.place())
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

    def remark(self, *messages: Message) -> None:
        if messages:
            self.send({"remarks": list(map(worded, messages))})

    def show(self, figure: Figure) -> None:
        self.send(picture_frame(self.illustrated(figure)))

    def illustrated(self, figure: Figure) -> Figure:
        return figure.illustrated(self._illustration)

    def _illustration(self, puzzle: Puzzle, known: Mapping[Part, bool], is_whole: bool) -> Illustration:
        """A slip in a user's file does not hold up the picture: that file's drawing is left out."""
        drawing, shipped = [], []
        for path in puzzle.rule_files:
            files = load_rule_file(path).with_includes()
            shipped += [path] if files[0].shipped else []
            drawing += [path] if files[0].shipped or any("drawing" in file.code.text for file in files) else []
        spelt = without_slips(puzzle)
        for paths in dict.fromkeys((tuple(drawing), tuple(shipped), ())) if may_be_illustrated(puzzle) else ():
            job = Job(Illustrate(known, is_whole), replace(spelt, rule_files=paths), _PATIENCE_FOR_A_DRAWING)
            try:
                if not (result := self.work.result(job._replace(is_draft=True), Illustrated, "Drawing")).cut_short:
                    return result.illustration
            except InputError as error:
                # Without some file, an error may be one that the whole puzzle does not have.
                if len(paths) > len(shipped) and error.place and error.place.source.endswith(".lp"):
                    self.remark(error.message)
        return Illustration()
