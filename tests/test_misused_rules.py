"""A rule file or a layer that does not keep to the manual gives a refusal or the right result, never a wrong one."""

import pytest
from support import error_of, tapa, write

import tapa_asp
from tapa_asp.solver.problem import Problem

ONE_CLUE = ". . .\n. 14 .\n. . ."
CYLINDER = "off(next_col). next_col(C,C\\W+1) :- cols(W), C = 1..W."
LONG_RING = "off(ring). ring(R,C,I,R,C+I) :- clue(R,C), I = 1..11. "
TWO_LISTS = "%@ spelling: two lists\n#include <true-items>.\ntrue_item(R,C,I,N) :- run(R,C,I,N). "


def puzzle_under(rules, text):
    return tapa_asp.parse(text, rules=write("mine.lp", rules))


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize(
    ("rules", "text", "complaint"),
    [
        ("extend(ring_length). ring_length(R,C,4) :- clue(R,C).", ONE_CLUE, "two lengths"),
        ("extend(ring_length). ring_length(R,C,4) :- clue(R,C), black(1,1).", "# . .\n. 1 .", "two lengths"),
        ("extend(ring_length). { ring_length(R,C,4) } :- clue(R,C).", ". . .\n. 1 .", "two lengths"),
        ("off(ring_length).", "0 #", "no length"),
        ("off(ring_length). ring_length(R,C,0) :- clue(R,C).", "0 #", "no length"),
        (LONG_RING, "1 #", "more than 8 positions"),
        ("off(ring). ring(R,C,0,R,C+1) :- clue(R,C).", "0 #", "below 1"),
        (LONG_RING + "off(ring_length). ring_length(1,1,11).", "variant: knapp-daneben\n9 #", "up to 8"),
        ("%@ grids: 2, same clues\n" + CYLINDER, ". .\n12 .\n# .", "another grid"),
        ("%@ grids: 2, same clues\nextend(adjacent). adjacent(R,C,A,B) :- counterpart(R,C,A,B).", ".", "another grid"),
        ("%@ grids: 2, same clues\nextend(joined). { joined(1,1,1,3) }.", ".", "another grid"),
        ("%@ grids: 2, same clues", "variant: toroidal\n. .", "needs one grid"),
        ("%@ grids: 2, same clues", "variant: triangular\n. .", "needs one grid"),
        ('extend(bad_input). bad_input((R,C),"no") :- black(R,C), C > 1.', ". .", "rests on the shading"),
        ("%@ param: n, 1..3, default 7\n:- param(n,1).", ". .", "from 1 to 3"),
        ("#include <matches>. listed(k,1,(1;2)). measured(k,1,1).", ". .", "two items"),
        ("#include <matches>. listed(k,1,1). measured(k,1,C) :- black(1,C). :- not matches(k).", ". .", "two runs"),
        ("#include <stretches>. lit(k,C) :- black(1,C). wraps(k,(2;3)).", ". .", "two lengths"),
        ("#include <stretches>. lit(k,C) :- black(1,C). wraps(k,2).", ". . .", "beyond the length"),
        ('#include <rings>. tried(1,1,"1"). :- fits(1,1,"1").', "+ .", "tried/3"),
        ('#include <polyominoes>. shape(4,"J").', ". .", "shape/2"),
        ("#include <true-items>. true_item(R,C,k,N) :- run(R,C,_,N).", "# # # .\n. 1 # .\n# . # .\n# # # .", "one key"),
        ('#include <true-items>. true_part(R,C,I,0,"A") :- run(R,C,I,_).', "0 #", "count from 1"),
        (":- param(top,2), black(1,1).", "top: 2\n.", "outside(top,Index,Value)"),
        (":- param(points,2), black(1,1).", "points: 2\n.", "for booklets"),
        (":- layer(places,R,C,_), black(R,C).", ".\nplaces:\n*", "for generate"),
        (":- param(n,N), #count { R,C : black(R,C) } > N.", "n: 1,5\n# #", "whole number"),
        (":- param(n,N), black(_,C), N < C.", "n: 1O\n# #", "whole number"),
        ("extend(clues).", ".", "met"),
    ],
)
def test_a_misuse_is_refused(rules, text, complaint, plain):
    assert complaint in error_of(lambda: tapa_asp.count(puzzle_under(rules, text), plain=plain))


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize(
    ("rules", "text", "expected"),
    [
        # One length at a time, though the solver chooses it. The cell on the left is position 8.
        ("off(ring_length). { ring_length(R,C,(8;6)) } = 1 :- clue(R,C).", ". 0", 1),
        # Without the border rows, a clue still has the rest of its ring.
        ("off(next_row). next_row(R,R+1) :- rows(H), R = 1..H-1.", "0 #", 0),
        (
            "#include <areas>. inside(k,R,C) :- black(R,C). asks(k,1,2,2). apart(k,1,1,1,2). :- not size(k,1,2,1).",
            ". .",
            2,
        ),
        (TWO_LISTS + "true_item(R,C,second(1),2) :- clue(R,C).", "1|2 .", 1),
        (TWO_LISTS + "true_item(R,C,second(1),2) :- clue(R,C).", "12|7 .", 0),
        (TWO_LISTS, "1|0 .", 1),
        # No rule sees what is meant for a booklet, the generator or outside/3.
        (":- param(_,_). :- layer(Name,_,_,_), Name != other.", "points: 5\n. .\nplaces:\n* .", 3),
        # A rule that names a string knows that the parameter may be one.
        (':- param(n,N), N != "any", black(_,C), C > N.', "n: any\n. .", 3),
        # A helper may have the name of a word whose first argument is no constant.
        ("#const one = 1. path(one,1,1,1,1). :- path(R,C,_,_,_), black(R,C).", ". .", 1),
    ],
)
def test_an_unusual_file_gives_the_right_count(rules, text, expected, plain):
    assert tapa_asp.count(puzzle_under(rules, text), plain=plain).count == expected


@pytest.mark.parametrize(
    "rule", ["ring_length(1,1,4).", "joined(1,1,1,2).", 'bad_input(size,"no").', "draw_clue((1,1),1)."]
)
def test_a_word_that_is_defined_without_asking_for_it_gets_a_warning(rule):
    (warning,) = tapa_asp.count(puzzle_under(rule, ". .")).warnings
    assert "extend(" in warning


def test_an_unknown_header_line_is_ignored_with_a_warning():
    result = tapa_asp.count(puzzle_under("%@ since: 1.2\n%@ titel: Mine\n:- black(1,1).", ". ."))
    assert result.count == 1
    assert ["mine.lp:1:" in result.warnings[0], "Did you mean 'title'?" in result.warnings[1]] == [True, True]


def rooms(regions):
    return f"variant: make-room\nshaded: 1\n# . +\nregions:\n{regions}"


def test_check_and_book_refuse_a_region_in_two_pieces():
    done = tapa("check", write("a.tapa", rooms("a b a")))
    assert (done.returncode, "Sound" in done.stdout) == (2, False)
    assert "a.tapa:5:5: the region 'a' is in two pieces: r1c3 is cut off from r1c1." in done.stderr
    assert "two pieces" in error_of(tapa_asp.book, [tapa_asp.load("a.tapa")], "html")
    assert tapa_asp.solve(tapa_asp.load("a.tapa")).status == "unique"


def test_a_region_may_hold_together_over_the_edge_of_a_torus():
    puzzle = tapa_asp.parse("variant: make-room, toroidal\nshaded: 1\n# . +\n+ + +\nregions:\na b a\na b a")
    assert tapa_asp.check(puzzle).sound
    assert b"pieces" in tapa_asp.draw(puzzle)


def test_a_picture_tells_a_cell_in_no_region_from_a_region():
    assert "×".encode() in tapa_asp.draw(tapa_asp.parse(rooms("a b .")))
    assert "×".encode() not in tapa_asp.draw(tapa_asp.parse(rooms("a b c")))


def test_a_picture_tells_two_layers_apart():
    rules = ":- layer(x,R,C,_), white(R,C). :- layer(y,R,C,_), black(R,C)."
    pictures = {tapa_asp.draw(puzzle_under(rules, f". .\n{x}:\no .\n{y}:\n. o")) for x, y in ("xy", "yx")}
    assert len(pictures) == 2


@pytest.mark.parametrize(
    ("rules", "text", "complaint"),
    [
        ("%@ board: hexagons", "# #\n# +", "neighbours of squares"),
        (
            ":- layer(regions,_,_,N), #count { R,C : black(R,C), layer(regions,R,C,N) } != N.",
            ". . .\nregions:\n2 2 0",
            "names of the regions",
        ),
    ],
)
def test_a_puzzle_that_would_be_drawn_as_another_is_not_sound(rules, text, complaint):
    assert complaint in error_of(tapa_asp.check, puzzle_under(rules, text))


def test_memory_that_runs_out_in_a_propagator_is_reported_as_such():
    class Greedy:
        def init(self, _):
            raise MemoryError

    grounding = Problem(tapa_asp.parse(". .")).ground()
    grounding.control.register_propagator(Greedy())
    with pytest.raises(MemoryError):
        list(grounding.models(1))


def test_no_tool_proposes_a_clue_that_would_be_refused():
    puzzle = puzzle_under("extend(ring_length). ring_length(R,C,4) :- clue(R,C).", ". .\n. .")
    assert "two lengths" in error_of(tapa_asp.check, puzzle)
    assert "two lengths" in error_of(tapa_asp.options, puzzle, (1, 1))
