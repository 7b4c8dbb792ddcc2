"""Read a Penpa+ link as a puzzle. Whatever the puzzle cannot hold is named in a warning or a note."""

from collections.abc import Mapping
from dataclasses import replace

from ....model.board import check_size
from ....model.errors import InputError
from ....model.marks import Mark
from ....model.messages import quoted
from ....model.phrases import listed
from ....model.puzzle import Conventions, Origin, Puzzle
from ....model.tilings import SQUARES
from ..interface import Context, Line, Named
from . import genre, styles
from .answer import AnswerReader
from .answer_check import AnswerCheck, read_check
from .contents import Contents, HeaderField, LineNumber, View
from .grids import one_grid, without_copies
from .header_texts import read_texts
from .markings import Markings
from .points import Points, lattice_type, read_points
from .problem import REGIONS, Problem
from .record import Record, layers_on
from .remarks import Remarks, header_keys

_MOST_CELLS = 10**5
"""A board with more cells is refused by the sizes in its header, before any work is spent on them."""

_ERRORS_OF_BAD_DATA = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)
"""A link holds JSON of any shape, so damage may show as any of these."""


def read_link(link: str, line: Line, context: Context) -> Puzzle:
    place = context.place(line)
    contents = Contents(link, place)
    try:
        return _LinkReader(contents, context, Remarks(place)).puzzle()
    except _ERRORS_OF_BAD_DATA:
        raise InputError("this Penpa+ link is damaged: what it holds is not a Penpa+ puzzle.", place) from None


class _LinkReader:
    def __init__(self, contents: Contents, context: Context, remarks: Remarks) -> None:
        self._contents = contents
        self._context = context
        self._remarks = remarks
        self._place = remarks.place
        self._lattice = lattice_type(contents.field(HeaderField.GRID_KIND), self._place).of(*contents.size)
        self._own_line = contents.own_line()
        self._texts = read_texts(contents)
        self._problem_layer = contents.problem_layer()
        self._record, self._points = self._read_board(Record.found_in(self._problem_layer))

    def puzzle(self) -> Puzzle:
        contents = self._contents
        points = self._points
        remarks = self._remarks
        self._record.erase_drawn(self._problem_layer, points, remarks)
        problem = Problem(self._problem_layer, contents.custom_colours(LineNumber.PROBLEM_COLOURS), points, remarks)
        played = Markings(contents.answer_layer(), contents.custom_colours(LineNumber.ANSWER_COLOURS), points)
        check = read_check(contents, points, remarks)

        variants = self._variants(check, problem.markings, played)
        conventions = self._context.conventions(variants)
        genre.warn_about_missing_variants(conventions, contents, self._texts, self._record, remarks)

        puzzle = self._with_items(self._puzzle_as_written(conventions), problem)
        puzzle = self._with_givens_and_answer(puzzle, problem, played, check)
        if "layers" in self._own_line:
            # Such a link has no record to say which of its drawings only show these layers.
            puzzle = replace(puzzle, layers=layers_on(self._own_line["layers"], points))
        else:
            problem.warn_about_the_rest(puzzle)
        self._warn_about_attachments()

        origin = Origin(
            self._place.source,
            line=self._place.line,
            warnings=tuple(remarks.warnings),
            notes=tuple(remarks.notes),
            has_played_answer=puzzle.origin.has_played_answer,
        )
        return replace(
            without_copies(puzzle, self._place),
            variants=tuple(name for name, _ in variants),
            info=_as_texts(self._own_line.get("info", self._texts.info)),
            origin=origin,
        )

    def _read_board(self, record: Record) -> tuple[Record, Points]:
        """Return the board, with as much of our record as still holds for it."""
        lattice = self._lattice
        view = self._contents.view
        cells = self._contents.cell_points()
        if len(cells) > _MOST_CELLS:
            check_size(lattice.ny, lattice.nx, self._place)
        hidden_layers = record.hidden_layers or self._texts.hidden_layers

        # Turning changes only the view, and what is drawn from the record cannot be turned with it.
        may_use_record = view == View() or bool(record.drawn or hidden_layers)
        if may_use_record and list(record.board[:2]) == [lattice.nx, lattice.ny]:
            points = read_points(lattice, View(), cells, record.frame, self._place)
            if record.fits(points):
                self._note_a_view_that_is_not_read()
                return record, points

        if hidden_layers:
            cause = "its board was resized in Penpa+" if record.board else "it was cleared or rewritten"
            names = listed(quoted(name.replace("_", "-")) for name in hidden_layers)
            reason = f"this link has lost the layer {names}, since {cause}. Make that change in the .TAPA file."
            raise InputError(reason, self._place)
        if record.drawn:
            self._remarks.warn(
                "its board was resized in Penpa+. Any cell that its rules name is taken as it stands there."
            )
        if lattice.tiling is not SQUARES:
            self._note_a_view_that_is_not_read()
        points = read_points(lattice, view, cells, self._own_line.get("frame", ()), self._place)
        return Record(variants=record.variants, params=record.hidden_params), points

    def _note_a_view_that_is_not_read(self) -> None:
        if self._contents.view != View():
            self._remarks.note("the link shows its board turned or mirrored. It is read as it was before that.")

    def _variants(self, check: AnswerCheck | None, printed: Markings, played: Markings) -> Named:
        named = genre.named_variants(self._texts, self._record, self._remarks)
        named = genre.with_board(named, self._lattice.tiling, self._context)
        tags = genre.genre_tags(self._contents)
        has_marks = bool(self._context.conventions(named).answers)
        if not has_marks and genre.is_a_loop_puzzle(self._contents, check, printed, played):
            tagged = "is tagged as Tapa" if tags else "has no genre"
            self._remarks.note(f"the link {tagged}, but asks for lines, so it is taken to be a loop puzzle.")
            tags = [styles.LOOP_TAG]
        return genre.with_tags(named, tags, self._context, self._remarks)

    def _puzzle_as_written(self, conventions: Conventions) -> Puzzle:
        """Return the board with the parameters and layers that a link of ours was written with."""
        grid = one_grid(self._points.board, conventions.grids, self._place)
        layers = layers_on(self._record.layers, self._points)
        return Puzzle(
            grid.rows, grid.cols, {}, params=self._params(), layers=layers, holes=grid.holes, conventions=conventions
        )

    def _params(self) -> dict[str, str]:
        """Return the parameters of our own line, or else those in the rules, or else those of the record."""
        if "params" in self._own_line:
            return _as_texts(self._own_line["params"])
        recorded = self._record.hidden_params
        if not self._texts.has_header_lines:
            return recorded
        changed = [key for key, text in recorded.items() if self._texts.params.get(key) != text]
        if changed and self._record.drawn:
            self._remarks.warn(
                f"{header_keys(changed)} in its rules is not what was drawn. "
                "The rules count, and the drawing is left out."
            )
        return self._texts.params

    def _with_items(self, puzzle: Puzzle, problem: Problem) -> Puzzle:
        """Take from the drawing all that can be read off it, since it may have been edited."""
        legible = self._record.legible
        drawn = set(problem.items(puzzle.conventions))
        written = set(puzzle.items)
        if REGIONS in legible or REGIONS not in puzzle.layers:
            regions = problem.regions(puzzle.layers.get(REGIONS, {}))
            if regions or REGIONS in legible:
                puzzle = replace(puzzle, layers={**puzzle.layers, REGIONS: regions})
        erased = [item for item in written - drawn if item.kind in legible and item.kind != REGIONS]
        return puzzle.without(erased).adding(drawn - written)

    def _with_givens_and_answer(
        self, puzzle: Puzzle, problem: Problem, played: Markings, check: AnswerCheck | None
    ) -> Puzzle:
        # Our own links shade the cells that are on a loop. Setters and players in Penpa+ do not.
        is_ours = bool(self._record.variants) or self._contents.is_as_we_wrote_it
        is_only_a_loop = styles.LOOP_TAG in puzzle.conventions.genres("penpa") and not is_ours
        solution = check.shaded if check else ()
        puzzle = replace(puzzle, givens=problem.givens(puzzle.clues, solution, is_only_a_loop=is_only_a_loop))
        answer_reader = AnswerReader(puzzle, problem.markings, self._remarks, is_only_a_loop=is_only_a_loop)
        puzzle = answer_reader.with_answer(played, check, problem.unchecked_cells(puzzle))

        marks = dict(puzzle.answer_marks)
        for mark, holds in self._own_line.get("marks", {}).items():
            if mark.isprintable():
                marks[Mark(mark)] = bool(holds)
        return replace(puzzle, answer_marks=marks)

    def _warn_about_attachments(self) -> None:
        if self._contents.has_background_image:
            self._remarks.warn("its background image is left out. It may show a part of the puzzle.")
        if self._contents.has_replay:
            self._remarks.warn("its replay of a solve is left out. A clone of the solve would hold the answer.")


def _as_texts(values: Mapping[str, object]) -> dict[str, str]:
    return {key: str(value) for key, value in values.items()}
