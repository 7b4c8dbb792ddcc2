"""These tests run `compare`, and check it against an exhaustive search over small puzzles."""

import os
from functools import cache
from itertools import combinations, product

import pytest
from hypothesis import HealthCheck, Phase, given, note, reject, seed, settings
from hypothesis import strategies as st
from random_rules import ANSWERS, line, pick, rule_files
from reference import Case
from support import ROOT, error_of, long, tapa, tapa_json, write

import tapa_asp
from tapa_asp.model.puzzle import HOLE

CASES = int(os.environ.get("TAPA_TEST_CASES", 8))
TEXTS = ("1", "2")
ROW = ":- clue(R,_), #sum { 1,C,I : ring(R,C,I,A,B), black(A,B); -1,C : black(R,C) } != 0."
# These need more of a puzzle than its clues.
INPUTS = ("%@ entry", "%@ path", "<regions>", "bad_input")


@st.composite
def pairs(draw):
    """Draw a size and two rule files. The second is often the first with fewer lines, as after an edit."""
    own = [[line(f"%@ generate: {' '.join(TEXTS)}")], *draw(st.lists(pick(ANSWERS), max_size=1))]
    first = draw(rule_files(own, ["helper"]))
    fewer = tuple(x for x in first if x.relaxed != "" or draw(st.booleans()))
    second = draw(st.just(fewer) | rule_files(own, ["helper"]) | rule_files(own[:1], ["reached"]))
    return draw(pick(((2, 2), (1, 4), (1, 3)))), *draw(st.permutations([first, second]))


@cache
def reference_solutions(size, lines, clues, holes):
    return list(Case(*size, files=(lines,), clues=dict(clues), holes=holes).solutions())


def answers(size, lines, tokens, with_marks):
    """Return the solutions that the reference gives to the puzzle with these clues and holes."""
    holes = frozenset(cell for cell, text in tokens.items() if text == HOLE)
    clues = {cell: text for cell, text in tokens.items() if text != HOLE}
    solutions = reference_solutions(size, lines, tuple(clues.items()), holes)
    return {frozenset(part for part in found if with_marks or not isinstance(part, str)) for found in solutions}


def small_puzzles(size):
    """Yield each way to fill at most two cells. Two cells take fewer tokens, so that the puzzles stay few."""
    for count, tokens in enumerate(((), (*TEXTS, "?", HOLE), ("1", HOLE))):
        for cells in combinations(Case(*size).cells, count):
            for texts in product(tokens, repeat=count):
                yield dict(zip(cells, texts, strict=True))


def check_one_way(found, text, size, files, path):
    """Check what a comparison says of the answers that only the first of these files accepts."""
    marks = [[x.text for x in lines if x.text.startswith("%@ answer")] for lines in files]

    def own_answers(tokens):
        own, theirs = (answers(size, lines, tokens, marks[0] == marks[1]) for lines in files)
        return own - theirs

    if text is None:
        holes_are_covered = "grids with holes" not in found.left_out
        for tokens in small_puzzles(size):
            if holes_are_covered or HOLE not in tokens.values():
                assert not own_answers(tokens), tokens
        return
    puzzle = tapa_asp.parse(text, rules=path)
    tokens = {**puzzle.clues, **dict.fromkeys(puzzle.holes, HOLE)}
    assert frozenset(part for part, holds in puzzle.answer_variables.items() if holds) in own_answers(tokens)
    if not puzzle.holes:
        for smaller in small_puzzles(size):
            if len(smaller) < len(tokens) and HOLE not in smaller.values():
                assert not own_answers(smaller), smaller


@long
def test_compare_agrees_with_exhaustive_search():
    seen = set()

    @seed(int(os.environ.get("TAPA_TEST_SEED", "0")))
    @settings(
        max_examples=CASES,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(pairs())
    def check(pair):
        size, *files = pair
        texts = [Case(*size, files=(lines,)).rule_text(0) for lines in files]
        note("\n".join(texts))
        needs_more_inputs = any(word in text for text in texts for word in INPUTS)
        has_two_ring_lengths = any(text.count("ring_length(R,C,8-") > 1 for text in texts)
        if needs_more_inputs or has_two_ring_lengths:
            reject()
        paths = [write(f"rule{number}.lp", text) for number, text in enumerate(texts)]
        try:
            found = tapa_asp.compare(*paths, size=size, params={"n": 2})
        except tapa_asp.InputError as error:
            assert "#external" in str(error)
            reject()
        seen.add(found.relation)
        check_one_way(found, found.only_first, size, files, paths[0])
        check_one_way(found, found.only_second, size, files[::-1], paths[1])

    check()
    assert len(seen) >= 3


def test_a_faithful_rewrite_is_the_same_and_the_verdict_says_how_far():
    done = tapa("compare", "row", write("mine.lp", ROW), "--size", "3x4")
    assert done.returncode == 0
    assert "The same" in done.stdout and "on 3x4, for every puzzle." in done.stdout


def test_a_difference_is_the_smallest_and_is_saved_as_a_puzzle_that_serves_as_an_example():
    done = tapa("compare", "classic", "line", "-o", "found.tapa")
    assert done.returncode == 1
    assert "Stricter" in done.stdout and "No four shaded cells" in done.stdout and "up to 5x5" in done.stdout
    puzzle = tapa_asp.load("found.tapa")
    assert (puzzle.rows, puzzle.cols, puzzle.clues, puzzle.variants) == (1, 4, {}, ())
    example = "".join(f"%   {row}\n" for row in tapa_asp.convert(puzzle, "tapa").splitlines())
    rules = write("mine.lp", f"{tapa('variants', 'line').stdout}\n%@ example: reject\n{example}")
    assert tapa("test", rules).returncode == 0


@pytest.mark.parametrize(
    ("first", "second", "relation"),
    [
        pytest.param("line", "no-squares", "different", marks=long),
        ("line,no-squares", "line", "looser"),
        ("pata", "patapa", "looser"),
        ("classic", "odd-even", "looser"),
        ("loop", "like-loop", "not same"),
        ("skyscrapers", "classic", "looser"),
        ("elimination", "elimination", "same"),
    ],
)
def test_built_in_variants(first, second, relation):
    (found,) = tapa_json("compare", first, second, "--size", "2x4" if second == "no-squares" else "2x3")
    assert (found["relation"], found["complete"]) == (relation, relation != "not same")
    assert bool(found["notes"]) == (second == "like-loop")
    for key, names in (("only_first", (first, second)), ("only_second", (second, first))):
        if (text := found[key]) and second != "odd-even":
            verdicts = [tapa_asp.check(tapa_asp.parse(text, variants=x.split(",")), plain=True).answer for x in names]
            assert verdicts == ["right", "wrong"]


def test_a_puzzle_gives_the_board():
    board = write("a.tapa", "variant: nanro\n. . .\n. 3 .\nregions:\na a b\na b b\n")
    assert "--like" in tapa("compare", "nanro", "classic").stderr
    (found,) = tapa_json("compare", "classic", "nanro", "--like", board)
    assert found["relation"] == "stricter" and "regions:" in found["only_first"]


@long
def test_out_of_time_it_says_how_far_it_came_and_never_same():
    endless = write("a.lp", "n(0) :- cell(2,2). n(X+1) :- n(X). :- n(X), black(X,1), X < 0.")
    done = tapa("compare", "classic", endless, "--timeout", 1.5)
    assert done.returncode == 3
    assert "Incomplete" in done.stdout and "same" not in done.stdout and "2x2" not in done.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("line", "bad.lp"), "bad.lp:1:4: blak/2"),
        (("hex", "line"), "different boards"),
        (("twopa", "classic"), "different boards"),
        (("line", "row", "--size", "40x40"), "limit of 12x12"),
        (("line", "lime"), "unknown variant"),
        (("line", "bad.lp", "-o", "bad.lp"), "would be lost"),
    ],
)
def test_bad_input_gets_its_cause(arguments, cause):
    write("bad.lp", ":- blak(1,1).")
    done = tapa("compare", *arguments)
    assert done.returncode == 2 and cause in done.stderr


def test_the_api_takes_a_puzzle_as_the_board():
    like = tapa_asp.load(ROOT / "puzzles" / "compass" / "6x6.tapa")
    assert tapa_asp.compare("compass", ["compass"], like=like).relation == "same"
    assert "limit" in error_of(tapa_asp.compare, "line", "row", size=(13, 2))
