"""Says how far a new puzzle is from what was asked.

An option that it fails is *unmet*, and the generator goes on until time runs out. A *blemish* is what no option rules
out, but a setter would rather not have. After some tries a puzzle is handed out with it.
"""

from collections.abc import Mapping
from typing import NamedTuple

from ...model.errors import InputError
from ...model.hints import TECHNIQUES, Step
from ...model.marks import cells_of
from ...model.messages import did_you_mean, quoted
from ...model.results import Difficulty, GeneratorOptions
from ...rules.vocabulary import REWORDED_BY
from ...solver.problem import Problem
from ..needless import needless_variants
from ..reasoning.effort import level
from ..rule_switches import CITABLE
from . import tuning
from .break_in import wrong_openings
from .clue_network import ClueNetwork
from .draft import Design, Draft, is_zero
from .paths import Path


class Blemish(NamedTuple):
    weight: float
    """The heavier, the more tries it is worth. `tuning.CELLS_TRIED` is for a weight of 1."""
    note: str = ""
    """The setter is told this."""
    lack: str = ""
    """If it is the lack of a quality, this names that, as in "needs the variant row"."""


class Candidate(NamedTuple):
    """A puzzle with one solution, which could be handed out."""

    draft: Draft
    design: Design
    grade: Difficulty | None
    misses: Mapping[str, float]
    """For each unmet option, this says how far it is from being met."""
    blemishes: tuple[Blemish, ...] = ()
    is_finished: bool = False
    """The generator has no more work to do on it."""

    @property
    def badness(self) -> float:
        return sum(self.misses.values())

    @property
    def weight(self) -> float:
        return sum(blemish.weight for blemish in self.blemishes)

    @property
    def rank(self) -> tuple[float, ...]:
        """Lower is better."""
        is_reasoned = self.grade is not None and self.grade != "extreme"
        has_wanted_grade = is_reasoned or not wants_reasoning(self.draft.options)
        return self.badness, not has_wanted_grade, not self.is_finished, self.weight

    @property
    def unmet(self) -> tuple[str, ...]:
        """A puzzle that is not known to be solvable by reasoning misses the default of `difficulty`."""
        names = list(self.misses)
        if wants_reasoning(self.draft.options) and self.grade in (None, "extreme") and "difficulty" not in names:
            names.insert(0, "difficulty")
        return tuple(names)


def wants_reasoning(options: GeneratorOptions) -> bool:
    """Tell whether the puzzle must be below `extreme`."""
    if options.difficulty:
        return options.difficulty != "extreme"
    return not (options.minimal or options.fewest_clues or options.uses.get("search"))


def hardest_to_follow(options: GeneratorOptions) -> Difficulty | None:
    """Return the grade up to which a puzzle's path must be followed, or None if no option asks about it."""
    if wants_reasoning(options):
        return options.difficulty or "hard"
    if options.uses:
        return "extreme"
    # A path that gets stuck at this grade is extreme.
    return "hard" if options.difficulty else None


def judged(draft: Draft, design: Design, path: Path | None, is_minimal: bool = False) -> Candidate:
    """Return the candidate with the options that it fails. Without a path, it fails all those that ask about one."""
    options = draft.options
    steps = path.steps if path else []
    misses: dict[str, float] = {}
    if options.difficulty:
        misses["difficulty"] = _distance_from(options.difficulty, path)
    if options.break_in:
        misses["break_in"] = len(wrong_openings(draft, ClueNetwork(draft, design), design.items))
    if options.uses:
        lacking = [max(count - _steps_using(word, steps, draft.problem), 0) for word, count in options.uses.items()]
        # Only a whole path counts.
        misses["uses"] = sum(lacking) + (path is None or path.stuck_at is not None)
    misses["max_clues"] = draft.excess(design.items)
    misses["minimal"] = options.minimal and not is_minimal
    grade = path.grade if path else None
    return Candidate(draft, design, grade, {name: distance for name, distance in misses.items() if distance})


def _distance_from(wanted: Difficulty, path: Path | None) -> float:
    """Return about 1 for each grade in between. The fraction lets a search feel its way."""
    if path is None:
        return level("extreme") + 1
    if path.grade == wanted:
        return 0
    if path.grade is None or level(path.grade) > level(wanted):
        return 1 + 1 / (1 + len(path.steps))
    most_effort = max((step.effort or 0 for step in path.steps), default=0)
    return level(wanted) - level(path.grade) + 1 / (2 + most_effort)


# The words of --uses.


def _steps_using(word: str, steps: list[Step], problem: Problem) -> int:
    names = _rule_names(word, problem)
    return sum(step.technique == word or not names.isdisjoint(step.rules) for step in steps)


def _rule_names(word: str, problem: Problem) -> set[str]:
    """Return the rules that a word stands for. Those of a user's variant are each named by their file and line."""
    names = {name for rule in problem.program(CITABLE).rules for name in rule.names}
    paths = [file.path for variant in problem.rules.variants if variant.name == word for file in variant.files]
    return {name for name in names if name == word or name.rpartition(":")[0] in paths}


def refuse_unknown_words(draft: Draft) -> None:
    """Raise an InputError if `--uses` names something that no step could use."""
    problem = draft.problem
    for word in draft.options.uses:
        if word in TECHNIQUES or _rule_names(word, problem):
            continue
        rules = [rule.name for rule in problem.program(CITABLE).rules]
        known = list(dict.fromkeys([*TECHNIQUES, *rules]))
        guess = did_you_mean(word, known)
        raise InputError(f"no technique or rule is called {quoted(word)}.{guess} Expected one of: {', '.join(known)}.")


# Blemishes.


def blemishes(draft: Draft, design: Design, path: Path | None) -> tuple[Blemish, ...]:
    options = draft.options
    found = []
    if path and path.grade == "extreme" and wants_reasoning(options):
        found.append(Blemish(2, "no puzzle was found that can be solved by reasoning, so this one is extreme."))
    found += early_blemishes(draft, design)
    if options.question_marks and not any("?" in item.value for item in design.items):
        found.append(_lack_of("has a new ? clue"))
    if path and path.stuck_at is None and not any(blemish.lack for blemish in found):
        found += _seldom_used_variants(draft, path)
    return tuple(found)


def early_blemishes(draft: Draft, design: Design) -> list[Blemish]:
    """Return those that show before the path is followed."""
    needless = needless_variants(draft.problem.adding(design.items), design.wall)
    found = [_lack_of(f"needs the variant {name}") for name in needless]
    if thin := _thin_wall(draft, design):
        found.append(thin)
    # Under some rules a 0 says something else, and gives nothing away.
    if any(is_zero(item) and design.wall.isdisjoint(draft.board.around(item.cell)) for item in design.items):
        found.append(Blemish(1 / 5))
    return found


def _lack_of(quality: str) -> Blemish:
    return Blemish(1, f"no puzzle was found that {quality}, so this one does not.", quality)


def _thin_wall(draft: Draft, design: Design) -> Blemish | None:
    """Find the grid with the thinnest wall. The thinner it is, the heavier the blemish, so the fullest wins."""
    board = draft.board
    cell_count = len(board.first_grid.cells)
    counts = [0] * board.grids
    for _, col in cells_of(design.wall).intersection(design.wall):
        counts[col // (board.grid_cols + 1)] += 1
    share = min(counts) / cell_count
    if share >= tuning.LEAST_SHADED_SHARE:
        return None
    wall = "the wall" if board.grids == 1 else "one wall"
    return Blemish(1 - share, f"{wall} shades only {min(counts)} of {cell_count} cells. No fuller one was found.")


def _seldom_used_variants(draft: Draft, path: Path) -> list[Blemish]:
    """A variant that only changes a base rule has none of its own that a step could cite."""
    wanted = min(tuning.STEPS_OF_A_VARIANT, len(draft.puzzle.cells) // tuning.CELLS_PER_STEP)
    found = []
    for variant in draft.problem.rules.variants:
        if variant.name in draft.puzzle.variants and _rule_names(variant.name, draft.problem):
            lacking = wanted - _steps_using(variant.name, path.steps, draft.problem)
            if lacking > 0:
                # Even a near miss is worth many tries, but all are lighter than a variant that is not needed.
                weight = (1 + lacking / wanted) / 3
                matters_at_every_clue = not variant.changes.isdisjoint({"clues", *REWORDED_BY["clues"]})
                found.append(Blemish(weight / 3 if matters_at_every_clue else weight))
    return found
