"""Stencils, and a grid that is kept from puzzle to puzzle, give what each puzzle's own rules give."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest
from checker import VARIANTS
from random_grids import random_grid
from support import ROOT, UNIQUE, long, run_here, tapa_json, trials, write

import tapa_asp
from tapa_asp.model.clues import ring_runs
from tapa_asp.running.setter_tasks import CheckProgress, FindForced
from tapa_asp.running.tasks import Solve
from tapa_asp.solver.clues import adding, cache
from tapa_asp.solver.clues.clauses import ClueClauses
from tapa_asp.solver.clues.queries import queries_for
from tapa_asp.solver.incremental import IncrementalSolver
from tapa_asp.solver.problem import Problem

# One file takes these texts in turn. Most make the meaning of a clue depend on something that differs between puzzles.
EDITS = (
    ":- black(1,1).",
    ":- black(1,2).",
    "off(means). means(N,N+1) :- N = 0..7.",
    "off(means). means(N,N+W-3) :- N = 1..7, cols(W).",
    "extend(means). means(1,2) :- not cell(1,1).",
    "extend(means). means(1,2) :- black(1,1).",
    "extend(means). { means(2,3) }.",
    "extend(means). odd :- not even. even :- not odd. means(2,1) :- odd.",
    "extend(means_alone). means_alone(1,0) :- clue(2,2).",
    "off(white_clues) :- black(1,1).",
    "off(connected) :- black(1,1).",
    "off(connected; no_pool).",
    "off(clues) :- rows(3).",
    ":- cell(R,C), black(R,C), R/(C-1) = 3.",
    "%@ answer: star/2\n{ star(R,C) : black(R,C) } = 1.",
)


def outcome(puzzle, task):
    result = run_here(task, puzzle)
    shown = () if isinstance(result, tapa_asp.Report) and result.status == "multiple" else result.solutions
    return replace(result, seconds=0, solutions=shown)


def results(puzzle):
    return outcome(puzzle, Solve(2)), outcome(puzzle, FindForced())


def test_a_shuffled_stream_gives_what_each_puzzle_gives_alone(monkeypatch):
    random, from_kept_grids = Random(0), 0
    monkeypatch.setattr(cache, "_PUZZLES_PER_GRID", 7)
    monkeypatch.setattr(cache, "_entries", {})
    for edit in random.sample(EDITS, trials(6, len(EDITS))):
        write("mine.lp", edit + "\n")
        variants = [(), (), (), (), (random.choice(sorted(VARIANTS)),)]
        grids = [
            random_grid(random, v, 5, ((3, 3), (3, 4)), random.random() < 0.2 and "dissected" not in v)
            for v in variants * trials(2, 4)
        ]
        for grid in random.sample(grids, len(grids)):
            puzzle = tapa_asp.parse(grid.text(), rules=["mine.lp"] * (not grid.variants and random.random() < 0.7))
            with monkeypatch.context() as alone:
                alone.setattr(cache, "_MOST_CELLS", 0)
                expected = results(puzzle)
            assert results(puzzle) == expected, (edit, grid.text())
            with cache.cached_query(problem := Problem(puzzle)) as kept:
                if kept:
                    from_kept_grids += 1
                    walls = kept.solver.solutions(10**6, kept.assumptions)
                    plain = IncrementalSolver(problem.ground(), puzzle).solutions(10**6)
                    assert (len(walls), set(walls)) == (len(plain), set(plain)), (edit, grid.text())
    assert from_kept_grids > trials(15, 40)


@pytest.mark.parametrize("variant", ["classic", "zero-question"])
def test_padded_puzzles_of_several_sizes_have_their_own_solutions(variant, monkeypatch):
    random, padded = Random(1), 0
    monkeypatch.setattr(cache, "_entries", {})
    texts = ["?", *map(str, range(9))]
    for _ in range(trials(20, 150)):
        rows, cols = random.choice([(1, 6), (2, 5), (3, 3), (3, 4), (4, 3), (6, 2)])
        tokens = [random.choice(texts[:6] * 3 + texts + ["#", "+", "~"] * 3) for _ in range(random.randint(0, 3))]
        tokens = random.sample([*tokens, *"." * (rows * cols - len(tokens))], rows * cols)
        lines = (" ".join(tokens[row * cols : (row + 1) * cols]) for row in range(rows))
        puzzle = tapa_asp.parse("\n".join([f"{rows}x{cols}", *lines]), variants=variant)
        with cache.cached_query(Problem(puzzle)) as kept:
            if kept:
                padded += len(kept.solver.cells) > rows * cols
                walls, plain = kept.solutions(10**6), Problem(puzzle, plain=True).solver().solutions(10**6)
                assert (len(walls), set(walls)) == (len(plain), set(plain)), puzzle.grid
    assert padded > 10


def test_a_clue_that_cannot_be_met_leaves_nothing_behind_in_a_cached_grid(monkeypatch):
    monkeypatch.setattr(cache, "_entries", {})
    hopeless, loose = (tapa_asp.parse(text) for text in (". 8 .\n0 7 .", "1x6\n. . 0 . . ."))
    assert [tapa_asp.solve(puzzle).status for puzzle in (hopeless, loose) * 3] == ["none", "multiple"] * 3


@long
def test_a_stamped_puzzle_gives_what_its_rules_give(monkeypatch):
    random, stamped = Random(0), 0
    monkeypatch.setattr(cache, "_MOST_CELLS", 0)
    cases = [((), edit) for edit in EDITS] + [((), "")] * 10
    for variants, edit in cases * 2 + [((variant,), "") for variant in VARIANTS]:
        write("mine.lp", edit + "\n")
        grid = random_grid(random, variants, 5, ((3, 3), (3, 4)), random.random() < 0.2 and "dissected" not in variants)
        puzzle = tapa_asp.parse(grid.text(), rules=["mine.lp"] * bool(edit))
        found = []
        for largest in (100, 0):
            monkeypatch.setattr(adding, "_LARGE", largest)
            result = outcome(puzzle, Solve(None))
            found.append(replace(result, solutions=sorted(solution.line for solution in result.solutions)))
        assert found[0] == found[1], (edit, grid.text())
        stamped += adding.is_solved_with_clauses(Problem(puzzle))
    assert stamped > 50


def test_a_large_puzzle_names_the_clue_that_cannot_be_placed():
    puzzle = tapa_asp.parse((". " * 30 + "\n") * 30).edited({(1, 1): "5", (9, 9): "3"})
    assert adding.is_solved_with_clauses(Problem(puzzle))
    assert tapa_asp.solve(puzzle).notes == ("the clue 5 in r1c1 cannot be placed there.",)


def test_the_clauses_of_a_clue_refuse_exactly_what_is_not_allowed():
    random, rings = Random(0), [ring[::-1] for ring in product((0, 1), repeat=8)]
    tables = [sum(1 << row for row, ring in enumerate(rings) if ring_runs(ring) == [1, 3]), 0, 2**256 - 1]
    for allowed in [*tables, *(random.getrandbits(256) & random.getrandbits(256) for _ in range(5))]:
        for white in ((), (1, 2, 3), (5,), tuple(range(1, 9))):
            nogoods = ClueClauses(allowed, 8).nogoods(white, False).indices
            for row, ring in enumerate(rings):
                holds = [True, *ring, False, *(not shaded for shaded in reversed(ring))]
                if not any(ring[position - 1] for position in white):
                    assert any(all(holds[x] for x in nogood) for nogood in nogoods) == (not allowed >> row & 1)


@long
def test_only_so_many_grids_are_kept():
    for rows, cols in product(range(1, 25, 3), repeat=2):
        for _ in range(3):
            tapa_asp.solve(tapa_asp.parse(f"{rows}x{cols}\n" + ("0 " * cols + "\n") * rows))
    assert (
        0 < sum(len(kept.grid.solver.cells) for kept in cache._entries.values() if kept.grid) <= cache._MOST_CELLS_KEPT
    )
    assert len(cache._entries) <= cache._MOST_ENTRIES


def test_a_book_does_not_depend_on_its_order_or_on_jobs():
    texts = [UNIQUE, UNIQUE.replace("113", "."), UNIQUE.replace("113", "8"), UNIQUE.replace("?", ".", 1)] * 3
    write("book.tapa", "---\n".join(texts))
    for jobs in (1, 2):
        found = [(x["status"], x["solutions"]) for x in tapa_json("solve", "book.tapa", "--jobs", jobs)]
        assert [status for status, _ in found[:4]] == ["unique", "multiple", "none", "unique"]
        assert found == found[:4] * 3


def test_a_seed_gives_the_same_puzzle_after_any_others():
    first = tapa_asp.generate(7, 7, seed=3).puzzle
    for puzzle in tapa_asp.load_all(ROOT / "puzzles" / "classic" / "7x7.tapa") * 3:
        tapa_asp.solve(puzzle, timeout=60)
    tapa_asp.generate(7, 7, seed=4)
    assert tapa_asp.generate(7, 7, seed=3).puzzle == first


def test_the_order_of_a_set_of_clues_does_not_steer_the_search():
    """It differs between processes, and a seed would give other puzzles."""
    puzzle = tapa_asp.load(ROOT / "puzzles" / "classic" / "24x24.tapa")
    clues = Problem(puzzle).clues
    some, blank = clues[::3] + clues[1::3], Problem(puzzle.without(clues))
    walls, again = (queries_for(blank).placing(items).solutions(20) for items in (some, some[::-1]))
    assert len(walls) == 20 and walls == again


def test_the_progress_on_a_large_puzzle_is_judged_by_its_clues():
    puzzle = tapa_asp.empty(25, 25).edited({(1, 1): "2"})
    assert adding.is_solved_with_clauses(Problem(puzzle))

    def verdict(*shaded):
        report = run_here(CheckProgress(names_faults=True), replace(puzzle, answer=dict.fromkeys(shaded, True)))
        return report.answer, bool(report.faults)

    assert verdict((1, 2)) == (None, False)
    assert verdict((1, 2), (2, 2)) == ("right", False)
    assert verdict((1, 2), (2, 1)) == (None, True)
