"""Reads a contest's answer key off a solution: its shaded runs, or what the parts `#program key.` ask for."""

import re
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace

from ...model.answer_keys import NOTHING_TO_WRITE, KeyLine
from ...model.errors import InputError
from ...model.events import Event, Found, TaskEvent, note
from ...model.messages import Place, quoted
from ...model.phrases import listed
from ...model.puzzle import Solution
from ...model.reports import Report
from ...rules.files.rule_file import key_rule_of
from ...rules.program.options import ConstraintMode, ProgramOptions, SpeedRules
from ...rules.vocabulary import KEY_ITEM, show
from ...solver.problem import Problem
from ...solver.symbols import Compound, Symbol, nested_arguments_of

_WITH_ALL_RULES = ProgramOptions(reads=(KEY_ITEM,), shown=KEY_ITEM, speed=SpeedRules.NONE)
_KEY_RULES_ONLY = _WITH_ALL_RULES._replace(constraints=ConstraintMode.DROPPED)


def with_answer_key(
    problem: Problem, report: Report, solution: Solution, lines: Sequence[KeyLine]
) -> Generator[Event, None, Report]:
    """Return the report with the key of these lines, and yield a note if the key ignores marks."""
    if not lines:
        return report
    key_files = [file for file in problem.rules.files if file.has_key_part]
    if key_files:
        problem = problem.with_key_rules()
        keys = _keys_by_the_rules(problem, solution, lines, Place(key_files[0].path))
        yield from problem.new_warnings()
    else:
        keys = [_shaded_runs(solution, line) for line in lines]
    ignored = list(_ignored_marks(problem))
    if ignored:
        remedy = "A part '#program key.' in the rule file can say what the key reads."
        yield note(f"the answer key ignores the marks {listed(ignored)}. {remedy}")
    return replace(
        report,
        key=",".join(key or NOTHING_TO_WRITE for key in keys),
        key_lines=tuple(line.name for line in lines),
        key_rule=key_rule_of(key_files),
    )


def read_key(problem: Problem, solution: Solution, lines: Sequence[KeyLine]) -> Iterator[TaskEvent[Report]]:
    """Report only the key of a solution that is already known."""
    report = yield from with_answer_key(problem, Report(problem.puzzle), solution, lines)
    yield Found(report)


def _shaded_runs(solution: Solution, line: KeyLine) -> str:
    """Return the last digit of the length of each shaded run, as at the Puzzle Grand Prix."""
    shading = "".join(solution.rows[row - 1][col - 1] for row, col in line.positions(solution.puzzle.board))
    return "".join(str(len(run) % 10) for run in re.findall("#+", shading))


def _ignored_marks(problem: Problem) -> Iterator[str]:
    """Yield each kind of mark that the key does not read, unless its own rule file says what the key is."""
    for variant in problem.rules.variants:
        if any(file.has_key_part for file in variant.files):
            continue
        for signature in variant.answers:
            program = problem.program(_KEY_RULES_ONLY)
            if program.namespaces[variant].name_of(signature) not in program.dependencies.below([KEY_ITEM]):
                yield show(signature)


def _keys_by_the_rules(problem: Problem, solution: Solution, lines: Sequence[KeyLine], place: Place) -> list[str]:
    """Return the items of each line, in order and run together. An error names the `place` of the key rules."""
    if not any(atom.defines for _, atom in problem.rules.atoms(KEY_ITEM)):
        raise InputError("the part '#program key.' has no rule for key_item(Line,I,Item).", place)
    items: dict[Compound, list[tuple[int, str]]] = {_term(line): [] for line in lines}
    for symbol in _key_items(problem, solution, lines, place):
        line_term, position, item = nested_arguments_of(symbol)
        if not isinstance(line_term, Compound) or line_term.name not in ("row", "column"):
            raise InputError("the first argument of key_item must be row(R) or column(C), as in key_cell.", place)
        if not isinstance(position, int) or not isinstance(item, int | str):
            raise InputError("key_item(Line,I,Item) takes a number for I, and a number or a text for Item.", place)
        if not re.fullmatch(r"[^\s,]*", str(item)) or not str(item).isprintable():
            raise InputError(f"the key has the item {quoted(str(item))}. Expected no comma and no space.", place)
        if line_term in items:
            items[line_term].append((position, str(item)))
    return ["".join(text for _, text in sorted(items[_term(line)])) for line in lines]


def _key_items(problem: Problem, solution: Solution, lines: Sequence[KeyLine], place: Place) -> list[Symbol]:
    """Return the atoms of key_item/3. The solution must decide them, or a right answer could have a wrong key."""
    facts = []
    for line in lines:
        for index, (row, col) in enumerate(line.positions(problem.puzzle.board), 1):
            facts.append(f"key_cell({line.kind}({line.number}),{index},{row},{col}).")
    # The constraints are slow to ground, and only a key that reads free helpers needs them.
    for options in (_KEY_RULES_ONLY, _WITH_ALL_RULES):
        solver = problem.solver(options, "\n".join(facts))
        assumptions = solver.exactly(solution.variables)
        if solver.possible(assumptions):
            certain = solver.consequences("cautious", assumptions)
            if len(certain) == len(solver.consequences("brave", assumptions)):
                return certain
    raise InputError(
        "the solution does not decide its answer key. The part '#program key.' must forbid nothing, "
        "and read no helper that is free to choose.",
        place,
    )


def _term(line: KeyLine) -> Compound:
    return Compound(line.kind, (line.number,))
