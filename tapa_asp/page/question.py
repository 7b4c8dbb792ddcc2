"""One question from the page: its request, its puzzle under the editor's rules, its jobs and its replies."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple, TypeVar

from ..model.board import Cell, cell_name
from ..model.errors import InputError
from ..model.marks import Variable
from ..model.messages import Message
from ..model.puzzle import Puzzle
from ..model.reports import Survey
from ..model.results import SomeResult
from ..model.shapes import Illustration
from ..present.figure import Figure
from ..reading.rule_resolution import Additions, RuleResolver
from ..rules.files.rule_file import load_rule_file
from ..running.illustrations import may_be_illustrated
from ..running.job import Job
from ..running.rule_file_tasks import Illustrate
from ..running.tasks import Task
from .folder import Folder
from .jobs import PageWorkers, RequestJobs
from .json_values import JsonObject, WrongShape, from_plain
from .kept.store import DocumentStore
from .message_texts import remark_of
from .picturing import picture_of, rule_files_that_draw
from .puzzle_data import puzzle_of
from .replies import NewVerdict, Remarks, Reply, Verdict, VerdictKind
from .requests import OpenWork
from .surveys import survey_of
from .typos import misspelt_clues, without_typos
from .unsaved_rules import Copies, UnsavedRules

Request = TypeVar("Request", bound=JsonObject)

# The grid is not shown until its drawing is done, so a slow rule file must not take longer than this.
_SECONDS_FOR_A_DRAWING = 2


class Site:
    """The state that all questions share."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.store = DocumentStore(folder)
        self.copies = Copies(folder)
        self.workers = PageWorkers()

    def close(self) -> None:
        self.workers.close()
        self.copies.close()


class _Loaded(NamedTuple):
    """The open puzzle under those of its variants that can be loaded."""

    puzzle: Puzzle
    has_all_variants: bool


class Question:
    """A request from the page, with the means to answer it. Its properties are worked out when they are first used."""

    def __init__(self, body: Mapping[str, object], site: Site, send: Callable[[Reply], None]) -> None:
        # A field that is null counts as left out.
        self._body = {name: value for name, value in body.items() if value is not None}
        self.site = site
        self.folder = site.folder
        self.store = site.store
        self.send = send
        self.work = RequestJobs(site.workers, send)

    def read(self, kind: type[Request]) -> Request:
        """Return the request's fields of this type, once they are checked."""
        try:
            return from_plain(self._body, kind)
        except WrongShape as error:
            raise InputError(f"the request is malformed. {error}.") from None

    @cached_property
    def open_work(self) -> OpenWork:
        return self.read(OpenWork)

    @cached_property
    def puzzle_folder(self) -> str:
        return os.path.dirname(self.folder.path(self.open_work.path))

    @cached_property
    def rules(self) -> UnsavedRules:
        return UnsavedRules(self.open_work.rules, self.folder, self.site.copies)

    @property
    def variants(self) -> list[str]:
        return self.open_work.puzzle.variants

    def own_file(self, variant: str) -> str | None:
        """Return the path of the user's rule file for a variant, or None if the variant is built in."""
        return self.rules.own_file(variant, self.puzzle_folder)

    @cached_property
    def own_files(self) -> list[str]:
        """The user's rule files that the puzzle uses, with those that they include."""
        return self.rules.files_of(self.variants, self.puzzle_folder)

    def _puzzle_under(self, variants: Sequence[str]) -> Puzzle:
        own_files = [self.own_file(variant) for variant in variants]
        paths = [self.rules.runnable(path) for path in own_files if path]
        resolver = RuleResolver(Additions(rules=paths), self.puzzle_folder)
        return puzzle_of(self.open_work.puzzle, resolver, variants)

    @cached_property
    def _loaded(self) -> _Loaded:
        with suppress(InputError):
            return _Loaded(self._puzzle_under(self.variants), has_all_variants=True)
        puzzle = self._puzzle_under([])
        usable: list[str] = []
        for variant in self.variants:
            with suppress(InputError):
                puzzle = self._puzzle_under([*usable, variant])
                usable.append(variant)
        return _Loaded(puzzle, has_all_variants=usable == self.variants)

    @cached_property
    def survey(self) -> Survey:
        """What the puzzle's rules read."""
        return survey_of(self._loaded.puzzle.rule_files, self.work)

    @cached_property
    def as_typed(self) -> Puzzle:
        """The puzzle for drawing. It may have a typo in a clue, and lack a variant whose rule file is broken."""
        puzzle = self._loaded.puzzle
        if not any(load_rule_file(path).code.generate_parts for path in puzzle.rule_files):
            return puzzle
        # The page sends no empty layer, but some rules need a layer even if it holds nothing.
        layers: dict[str, Mapping[Cell, str]] = {name: {} for name in self.survey.may_be_empty}
        layers.update(puzzle.layers)
        return replace(puzzle, layers=layers)

    @cached_property
    def puzzle(self) -> Puzzle:
        """The puzzle for solving. A typo in a clue or a broken rule file raises an InputError."""
        # Loading all variants again raises the error of the one that is broken.
        puzzle = self.as_typed if self._loaded.has_all_variants else self._puzzle_under(self.variants)
        misspelt = misspelt_clues(puzzle)
        if misspelt:
            cell = misspelt[0]
            complaint = puzzle.conventions.alphabet.complaint(puzzle.clues[cell])
            raise InputError(f"{cell_name(cell)}: {complaint}", puzzle.origin.place())
        return puzzle

    def run(
        self,
        task: Task[SomeResult],
        doing: str,
        timeout: float | None = None,
        if_slow: Callable[[], None] | None = None,
    ) -> SomeResult:
        """Run a task on the puzzle without its answer. `doing` is what the page shows meanwhile."""
        job = Job(task, self.puzzle.without_answer(), timeout)
        return self.work.result(job, doing, if_slow)

    def say(self, kind: VerdictKind, text: str, details: Iterable[str] = ()) -> None:
        """Send a verdict."""
        self.send(NewVerdict(Verdict(kind, text, [line.strip() for line in details])))

    def remark(self, *messages: Message) -> None:
        """Send warnings or notes, if there are any."""
        if messages:
            self.send(Remarks([remark_of(message) for message in messages]))

    def show(self, figure: Figure) -> None:
        """Send a picture of the grid."""
        self.send(picture_of(self.illustrated(figure)))

    def illustrated(self, figure: Figure) -> Figure:
        """Return the figure with what its rule files draw."""
        return figure.illustrated(self._illustration)

    def _illustration(self, puzzle: Puzzle, known: Mapping[Variable, bool], is_whole: bool) -> Illustration:
        """Let the rule files draw. If they fail or are slow, try without the user's files, and then without any."""
        if not may_be_illustrated(puzzle):
            return Illustration()
        drawable = without_typos(puzzle)
        for attempt in rule_files_that_draw(puzzle):
            subject = replace(drawable, rule_files=attempt.paths)
            job = Job(Illustrate(known, is_whole), subject, _SECONDS_FOR_A_DRAWING, is_draft=True)
            try:
                result = self.work.result(job, "Drawing")
            except InputError as error:
                # With some of its rule files left out, a puzzle may have errors that the whole one does not have.
                is_in_rules = error.place is not None and error.place.source.endswith(".lp")
                if attempt.has_own_files and is_in_rules:
                    self.remark(error.message)
                continue
            if not result.cut_short:
                return result.illustration
        return Illustration()


Answer = Callable[[Question], None]
"""A function that answers one kind of question, by sending replies."""
