"""Hints, as a task: wrong marks first, then deductions in words, and a grade."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from ..model.board import Cell, cell_name, cell_names
from ..model.events import Event, Finding
from ..model.puzzle import Puzzle, Solution
from ..model.results import Difficulty, Step, StepKind
from ..model.words import listed
from ..rules.program.switches import Rule
from ..solver.problem import Problem
from ..solver.solving import no_solution_notes
from .deducing import Deducer, Deduction
from .questions import Oracle, Wall

_FEW_CLUES = 3
_BASE_RULE_PHRASES = {
    "no_pool": "no 2x2 block may be all shaded",
    "connected": "the wall must be connected",
    "white_clues": "a clue cell is white",
}


def hint(problem: Problem, whole_path: bool = False) -> Iterator[Event]:
    puzzle = problem.puzzle
    oracle = Oracle(problem.ground(), puzzle)
    yield from problem.new_warnings()
    walls = oracle.walls(2)
    yield from (str(Solution.from_shaded(puzzle, wall)) for wall in walls)
    yield Finding("complete", oracle.solver.exhausted)
    marks = puzzle.answer or {}
    if not walls:
        yield from no_solution_notes(problem, oracle.solver)
        yield Finding("stuck", True)
    elif wrong := _wrong_mark(oracle, marks, walls):
        yield from (Finding("steps", wrong), Finding("stuck", True))
    else:
        solution = Solution.from_shaded(puzzle, walls[0]).shading
        targets = solution if len(walls) == 1 else oracle.common(oracle.colour(marks))
        steps = []
        for step in islice(path(problem, targets), None if whole_path else 1):
            steps.append(step)
            yield Finding("steps", step)
        solved = len(targets) == len(solution)
        yield Finding("stuck", not solved and (whole_path or not steps))
        yield Finding("difficulty", grade(steps) if whole_path and solved else None)


def starting_point(puzzle: Puzzle, clues_are_white: bool) -> dict[Cell, bool]:
    return {
        **dict.fromkeys(puzzle.clues if clues_are_white else (), False),
        **puzzle.givens,
        **(puzzle.answer or {}),
    }


def path(problem: Problem, targets: Mapping[Cell, bool]) -> Iterator[Step]:
    puzzle = problem.puzzle
    start = starting_point(puzzle, "white_clues" not in problem.rules.replaces)
    # The givens are known from the start, so they need no rule.
    deducer = Deducer(Problem(replace(puzzle, givens={})), targets, start)
    return (_in_words(deduction, deducer.rules, puzzle) for deduction in deducer.path())


def grade(steps: Sequence[Step]) -> Difficulty:
    """By the most clues that any step needs at once."""
    most = max((len(step.clues) for step in steps), default=0)
    return "easy" if most <= 1 else "medium" if most == 2 else "hard"


def _wrong_mark(oracle: Oracle, marks: Mapping[Cell, bool], walls: list[Wall]) -> Step | None:
    common = oracle.common() if marks and len(walls) > 1 else {cell: cell in walls[0] for cell in marks}
    if wrong := [cell for cell, shaded in marks.items() if common.get(cell, shaded) != shaded]:
        shade, white = _by_colour({cell: common[cell] for cell in wrong})
        text = f"Wrong mark{'s' if len(wrong) > 1 else ''} in {listed(cell_names(wrong))}. {_orders(shade, white)}."
        return Step("wrong mark", shade, white, (), (), text)
    if oracle.possible(oracle.colour(marks)):
        return None
    switches = {cell: literal for cell in marks for literal in oracle.colour({cell: marks[cell]})}
    clashing = listed(cell_names(oracle.minimal(switches, oracle.core(switches, switches), ())))
    return Step("wrong mark", (), (), (), (), f"A mark is wrong: no solution has all of {clashing} as marked.")


def _orders(shade: Sequence[Cell], white: Sequence[Cell]) -> str:
    parts = [f"shade {listed(cell_names(shade))}"] if shade else []
    parts += [f"leave {listed(cell_names(white))} white"] if white else []
    text = ", and ".join(parts)
    return text[0].upper() + text[1:]


def _by_colour(cells: Mapping[Cell, bool]) -> tuple[tuple[Cell, ...], tuple[Cell, ...]]:
    """The shaded ones, and the white ones."""
    return tuple(sorted(c for c in cells if cells[c])), tuple(sorted(c for c in cells if not cells[c]))


def _in_words(deduction: Deduction, rules: Sequence[Rule], puzzle: Puzzle) -> Step:
    shade, white = _by_colour(deduction.cells)
    cited = [rules[switch.rule] for switch in deduction.reasons]
    clues = tuple(sorted({switch.clue for switch in deduction.reasons if switch.clue in puzzle.clues and switch.clue}))
    others = list(dict.fromkeys(_phrase(rule) for rule in cited if rule.name != "clues"))
    named = listed(f"{puzzle.clues[cell]} in {cell_name(cell)}" for cell in clues)
    kind = _kind(len(clues), bool(others))
    aim = "every other case contradicts" if kind == "case split" else "nothing else fits"
    because = f": {aim} the clue{'s' if len(clues) > 1 else ''} {named}" if clues else ""
    because += f", since {listed(others)}" if others else ""
    names = tuple(dict.fromkeys(name for rule in cited for name in (rule.name, *rule.leans_on)))
    return Step(kind, shade, white, clues, names, f"{_orders(shade, white)}{because}.")


def _kind(clue_count: int, has_rules: bool) -> StepKind:
    if clue_count <= 1:
        return "rule" if not clue_count else "clue and rules" if has_rules else "one clue"
    return "few clues" if clue_count <= _FEW_CLUES else "case split"


def _phrase(rule: Rule) -> str:
    return _BASE_RULE_PHRASES.get(rule.name) or f'{rule.name} says "{rule.description.rstrip(".")}"'
