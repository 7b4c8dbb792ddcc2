"""Says in words why no puzzle comes of a draft."""

from dataclasses import replace

from ...model.board import Cell, cell_name, cell_names
from ...model.items import GIVEN, Item
from ...model.marks import Mark, variable_names
from ...model.phrases import listed, plural
from ...rules.properties import Property
from ..clue_texts import are_read_off
from ..erasing import clashing_items, clashing_rules
from .draft import Draft
from .supply import Supply


def obstacle_at_the_start(draft: Draft, supply: Supply) -> str | None:
    """Return the note on an obstacle that shows before any design is tried, if there is one."""
    reason = _contradiction(draft)
    # Under other rules, a further clue may bring a solution back.
    if not reason and draft.problem.may_assume(Property.MONOTONE) and not supply.inventor.missing:
        reason = _clash(draft)
    return f"{_impossible(draft)}: {reason}." if reason else None


def obstacle_at_the_end(draft: Draft, supply: Supply) -> str:
    """Return the note for when every design has been tried."""
    if supply.inventor.missing:
        names = listed(f"'{name.replace('_', '-')}:'" for name in supply.inventor.missing)
        return f"no puzzle was found: the rules for inventing {names} lead to none on this grid."
    options = draft.options
    # Clues that are read off are not all clues, and only some choices among a design's clues are graded.
    is_steered = options.difficulty or options.uses or options.break_in
    is_certain = not are_read_off(draft.problem) and not (is_steered and supply.has_walls)
    lead = _impossible(draft) if is_certain else "no puzzle was found"
    reason = _why_not_finished(draft, supply) if options.finishes else _why_none(draft, supply)
    return " ".join([f"{lead}: {reason}.", *_loose_marks(supply)])


def obstacles_when_stopped(supply: Supply) -> list[str]:
    """Return the notes for when time runs out. They say what kept happening, and prove nothing."""
    return [f"no design had just one solution. {sentence}" for sentence in _loose_marks(supply)]


def _loose_marks(supply: Supply) -> list[str]:
    if not supply.loose_marks:
        return []
    examples = listed(map(str, supply.loose_marks[:2]))
    return [
        f"Each wall that was tried could be marked in two ways, which last differed in {examples}. If marks can always "
        "be swapped, add a rule that ties them to the clues or the shading, or start from a draft that gives one."
    ]


def _impossible(draft: Draft) -> str:
    return "the draft cannot be finished" if draft.options.finishes else "no such puzzle exists"


def _under_the_design(draft: Draft) -> str:
    return " under the design" if draft.options.design else ""


def _why_none(draft: Draft, supply: Supply) -> str:
    reason = "no way to place clues gives such a puzzle" if supply.has_walls else "no wall obeys these rules"
    return f"on a {draft.puzzle.rows}x{draft.puzzle.cols} grid, {reason}{_under_the_design(draft)}"


def _why_not_finished(draft: Draft, supply: Supply) -> str:
    options = draft.options
    which = "that can be added" if draft.places is None else "in its places"
    no_clues = f"no clues {which}{_under_the_design(draft)}"
    if not supply.has_walls:
        return _clash(draft) or f"{no_clues} leave a solution"
    if options.difficulty or options.uses or options.break_in or options.max_clues is not None:
        return f"{no_clues} give such a puzzle"
    reason = f"{no_clues} leave just one solution"
    if draft.answer:
        reason += " that has its marks"
    if supply.stays_open and draft.places is None:
        reason += f". At best these stay open: {listed(cell_names(supply.stays_open))}"
    return reason


def _contradiction(draft: Draft) -> str | None:
    """Return a reason that shows without any solving."""
    puzzle = draft.puzzle
    if not puzzle.cells:
        return "the board has no cell"
    possible = {*draft.room, *puzzle.clues}
    break_in = draft.options.break_in
    if break_in and break_in not in possible:
        return f"the break-in {cell_name(break_in)} can have no clue"
    needed = draft.needing_clues
    if taken := puzzle.givens.keys() & needed:
        return f"a given stands in the place {listed(cell_names(taken))}"
    if lonely := [cell for cell in needed if draft.twins.get(cell, cell) not in possible]:
        return f"under this symmetry, the twin of {listed(cell_names(lonely))} can have no clue"
    fewest = len(draft.own_spots.union(*map(draft.with_twin, needed)))
    most = draft.options.max_clues
    if most is not None and fewest > most:
        return f"it needs {plural(fewest, 'clue')} already, and the most is {most}"
    return None


def _clash(draft: Draft) -> str | None:
    """Return what leaves the draft without a solution as it stands."""
    if not draft.options.finishes:
        return None
    puzzle = draft.puzzle
    places: dict[Cell, bool] = {}
    if draft.places and draft.problem.rules.keeps_clues_white:
        places = dict.fromkeys(draft.room, False)
    demanded = {**places, **puzzle.givens}
    marked = {cell: is_shaded for cell, is_shaded in draft.answer.items() if not isinstance(cell, Mark)}
    if opposed := [cell for cell, is_shaded in marked.items() if demanded.get(cell, is_shaded) != is_shaded]:
        return f"the answer layer goes against the given or the place in {listed(cell_names(opposed))}"

    problem = draft.problem.with_puzzle(replace(puzzle, givens=marked | demanded))
    solver = problem.solver()
    if solver.possible():
        variables = solver.clashing(draft.answer)
        return f"no solution has all of {listed(variable_names(variables))} as marked" if variables else None

    def name(item: Item) -> str:
        if item.is_given_mark:
            return f"the given {item.value}"
        if item.kind != GIVEN:
            return f"the clue {item}"
        if item.cell in puzzle.givens:
            return f"the given in {cell_name(item.cell)}"
        return f"the {'place' if item.cell in places else 'mark'} in {cell_name(item.cell)}"

    items = clashing_items(problem)
    what = f"no solution has {listed(map(name, items))}" if items else "the rules alone clash"
    rules = " ".join(fault.description for fault in clashing_rules(problem, items))
    return f"{what}. Rules that take part: {rules.rstrip('.')}"
