"""`compare`, as a task: board by board, does each set of rules accept all that the other does?"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..model.errors import InputError, InternalError
from ..model.events import Added, Event, Found, note, progress
from ..model.findings import Difference, Relation
from ..model.items import Item
from ..model.marks import Part
from ..model.messages import Remedy
from ..model.puzzle import Puzzle, Solution, without_empty
from ..model.reports import Fault
from ..model.words import listed
from ..reading import formats
from ..reading.binding import Additions
from ..reading.sources import read_puzzles, the_one
from ..rules.program.selection import Purpose
from ..rules.shortcuts import against_offers, shortcuts_for
from ..setter.check.answers import check_answer
from ..solver.facts import cell_facts
from ..solver.oracle import Oracle
from ..solver.problem import FINDING_BAD_INPUT, Problem
from .candidates import as_read, candidates
from .inclusion import Inclusion
from .sides import Side

# By whether the first, and whether the second, accepts something that the other does not.
_RELATIONS: dict[tuple[bool, bool], Relation] = {
    (False, False): "same",
    (True, False): "stricter",
    (False, True): "looser",
    (True, True): "different",
}
_OFFERING = Purpose(tools=("offers",), changes=("clue",))
_WITH_ANY_CLUES = FINDING_BAD_INPUT._replace(tools=("free-clues",), changes=("clue", "clue_text", "clues"))


def compare(_: Problem, boards: Sequence[tuple[Puzzle, Puzzle]]) -> Iterator[Event]:
    """Each board comes under the first rules and under the second."""
    yield Found(zip(("first", "second"), (" + ".join(x.variants) or "classic" for x in boards[0]), strict=True))
    for puzzle in boards[0]:
        shortcuts_for(puzzle.rule_files)
    has_own, clues, refusals = [False, False], set[str](), list[InputError]()
    with_marks = set(boards[0][0].conventions.answers) == set(boards[0][1].conventions.answers)
    if not with_marks:
        yield note("their answers have different marks, so they are compared on the shading.")
    for puzzles in boards:
        progress.stage = size = f"{puzzles[0].rows}x{puzzles[0].cols}"
        try:
            pair = _Pair(list(map(_problem, puzzles)), with_marks)
        except InputError as error:
            refusals.append(error)
            continue
        for number in (number for number in (0, 1) if not has_own[number]):
            if difference := pair.only_of(number):
                has_own[number] = True
                yield Added("differences", difference)
                yield Found({("only_first", "only_second")[number]: difference.text})
        clues |= pair.texts
        yield from (Added("sizes", size), Found(clues=tuple(sorted(clues, key=lambda text: (len(text), text)))))
        yield from (Added("warnings", warning) for warning in pair.warnings if len(refusals) == boards.index(puzzles))
        if all(has_own):
            break
    if len(refusals) == len(boards):
        raise refusals[-1]
    if refusals:
        yield note(f"{len(refusals)} of the sizes are left out, as bad input: {refusals[0].reason}")
    yield Found(relation=_RELATIONS[has_own[0], has_own[1]], complete=True)


def _problem(puzzle: Puzzle) -> Problem:
    """Without the items that a setter may place. It is refused if no such item can make it good input."""
    problem = Problem(puzzle, is_draft=True)
    if reason := next(against_offers(problem.rules), None):
        raise InputError(f"{' + '.join(puzzle.variants)} cannot be compared, since {reason}.")
    present = {*puzzle.params, *puzzle.layers, *puzzle.conventions.paths}
    if missing := [f"'{name.replace('_', '-')}:'" for name in sorted(problem.inventable - present)]:
        reason = f"{' + '.join(puzzle.variants)} needs {listed(missing)}."
        raise InputError(reason, remedy=(Remedy.GIVE_BOARD, ""))
    problem = problem.without(problem.filling)
    problem.refuse_bad_input(_WITH_ANY_CLUES, cell_facts("room", puzzle.clue_cells))
    return problem


class _Pair:
    def __init__(self, problems: Sequence[Problem], with_marks: bool) -> None:
        self._with_marks = with_marks
        self.warnings = list(dict.fromkeys(x for problem in problems for x in problem.rules.warnings))
        # What the one erased from the board must not stay for the other.
        kept = set(problems[0].puzzle.items) & set(problems[1].puzzle.items)
        self._problems = problems = [x.without(set(x.puzzle.items) - kept) for x in problems]
        items = sorted({item for problem in problems for item in candidates(problem)})
        self._readings = [{item: read for item in items if (read := as_read(item, x))} for x in problems]
        self._common, seen = list[Item](), set[tuple[int, Item]]()
        for item in (item for item in items if all(item in readings for readings in self._readings)):
            # Two spellings of one clue are one offer.
            if seen.isdisjoint(images := [(number, x[item]) for number, x in enumerate(self._readings)]):
                self._common.append(item)
                seen.update(images)
        self.texts = {item.value for item in items}
        self._sides = [
            Side(x, [read[item] for item in self._common]) for x, read in zip(problems, self._readings, strict=True)
        ]
        self._shared = self._sides[0].shared_with(self._sides[1])

    def only_of(self, number: int) -> Difference | None:
        one, other = self._sides[number], self._sides[1 - number]
        own, theirs = self._shared[number], self._shared[1 - number]
        if not theirs.is_whole and (found := Inclusion(one, other, own, theirs, self._with_marks).smallest_witness()):
            return self._confirmed(number, [self._common[x] for x in found.placed], found.wall)
        readings = self._readings[number]
        if foreign := [read for item, read in readings.items() if item not in self._readings[1 - number]]:
            offers = sorted({*foreign})
            oracle = Oracle(one.problem.ground(_OFFERING, offers=offers), one.problem.puzzle, offers)
            some = oracle.solver.forbid([-literal for literal in oracle.offered.values()])
            for model in oracle.solver.models(1, [some]):
                found_items, wall = model.true_among(oracle.offered), model.true_among(oracle.literals)
                return self._confirmed(number, list(found_items), wall)
        return None

    def _confirmed(self, number: int, items: list[Item], wall: frozenset[Part]) -> Difference:
        """From its text, and under the rules as they are written."""
        puzzle = self._problems[number].puzzle.adding(items)
        puzzle = puzzle.with_answer(
            Solution.from_parts(puzzle, [x for x in wall if self._with_marks or x in puzzle.cells])
        )
        puzzle = without_empty(puzzle, {name for side in self._problems for name in side.rules.placeables})
        # Of an answer without any mark, only the shading would be checked.
        is_bare = self._with_marks and not puzzle.answer_marks
        ruled_out = {mark: False for side in (self._sides if is_bare else ()) for mark in side.oracle.marks}
        puzzle = replace(puzzle, info={}, answer_marks={**ruled_out, **puzzle.answer_marks})
        text = formats.write(replace(puzzle, variants=()), "tapa").text
        own, theirs = (_faults(text, self._problems[x].puzzle.rule_files) for x in (number, 1 - number))
        if own or not theirs:
            raise InternalError(f"internal error, please report it: this difference does not bear checking.\n{text}")
        return Difference(puzzle, text, number == 0, theirs)


def _faults(text: str, rule_files: Sequence[str]) -> tuple[Fault, ...]:
    try:
        problem = Problem(the_one(read_puzzles(text, "", Additions(rules=rule_files)), "", None), plain=True)
    except InputError as error:
        return (Fault("bad input", error.reason),)
    fields = {key: x for event in check_answer(problem) if isinstance(event, dict) for key, x in event.items()}
    return () if fields["answer"] == "right" else fields["faults"] or (Fault("answer", "The rules refuse it."),)
