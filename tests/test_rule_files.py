"""What a setter's own rule file can do, and what it is told when it goes wrong."""

import re
from pathlib import Path

import pytest
from checker import Grid, all_solutions, subsets
from support import LOOSE, error_of, solved_walls, tapa, tapa_json, write

import tapa_asp

LOOSE_GRID = Grid(3, 3, {(2, 2): "?"})


def count(*rules, text=LOOSE, **options):
    paths = [write(f"rule{number}.lp", rule) for number, rule in enumerate(rules)]
    return tapa_asp.count(tapa_asp.parse(text, rules=paths, **options))


def count_where(condition):
    return sum(map(condition, all_solutions(LOOSE_GRID)))


@pytest.mark.parametrize(
    "rule",
    [
        "",
        "#show reached/2. #show 5. #show black(1,1).",
        "#show.",
        "a :- not b. b :- not a.",
        "a ; b.",
        "a(X) : X = 1..2.",
        "a :- not not a.",
        "a :- #count { 1 : b } = 0. b :- #count { 1 : a } = 0.",
        "#external a. [free]",
        "{ a; black(1,1) }.",
        "#count { 1 : a; 2 : b } = 1.",
        "{ extra(1..3) }. #project extra/1.",
        "{ extra(R,C) } :- cell(R,C). #minimize { 1,R,C : black(R,C) }. :~ extra(1,1). [1@2]",
        "reached(R,C) :- cell(R,C). start(1,1). met(2,2). view(1,1,1). shadable(9,9). changed(ring). anchored.",
        "#const black = 3. #const connected = 4.",
        '\ufeff% “curly” é\n%* block %* nested *% é *% name("é % x").\n#program base.',
    ],
)
def test_what_is_no_constraint_changes_no_count(rule):
    assert count(rule).count == 57


@pytest.mark.parametrize(
    ("rule", "condition"),
    [
        ("black(1,1).", lambda wall: (1, 1) in wall),
        ("black(2,2).", lambda wall: False),
        ("white(1,1..2).", lambda wall: not {(1, 1), (1, 2)} & wall),
        (":- not white(2,2).", lambda wall: True),
        (":- run(2,2,_,N), N > 3.", lambda wall: len(wall) <= 3),
        (":- not run(2,2,1,8).", lambda wall: len(wall) == 8),
        (":- not run(2,2,8,2).", lambda wall: wall == {(2, 1), (1, 1)}),
        (':- clue_item(2,2,1,"?"), adjacent(2,2,R,C), black(R,C).', lambda wall: all(r != 2 != c for r, c in wall)),
        (
            ":- cell(R,1), cols(W), #count { C : black(R,C) } > W/2.",
            lambda wall: len({r for r, _ in wall}) == len(wall),
        ),
    ],
)
def test_the_vocabulary(rule, condition):
    assert count(rule).count == count_where(condition)


def test_helpers_and_constants_of_two_files_stay_apart():
    first = "#const n = 1. bad(n,n). :- bad(R,C), black(R,C)."
    second = "#const n = 3. bad(n,n). :- bad(R,C), white(R,C)."
    assert count(first, second).count == count_where(lambda wall: (1, 1) not in wall and (3, 3) in wall)


def test_a_file_may_read_or_include_anothers_helper():
    expected = count_where(lambda wall: (1, 1) not in wall)
    assert count("reached(1,1).", ":- reached(R,C), black(R,C).").count == expected
    write("lib/corner.lp", "corner(1,1).")
    assert count('#include "lib/corner.lp". :- corner(R,C), black(R,C).').count == expected


def test_parameters_and_layers():
    rule = "%@ param: max-run, 1..8, default 2\n:- run(_,_,_,N), param(max_run,M), N > M."
    assert count(rule).count == count_where(lambda wall: len(wall) <= 2)
    assert count(rule, params={"Max-Run": 5}).count == count_where(lambda wall: len(wall) <= 5)
    assert "from 1 to 8" in error_of(count, rule, params={"max_run": 9})
    rule = ':- layer(paint,R,C,"x"), black(R,C). :- layer(paint,R,C,7), white(R,C). :- not param(mode,"a b").'
    result = count(rule, text=f"mode: a b\n{LOOSE}paint:\nx . .\n. . .\n. . 7")
    assert (result.count, result.warnings) == (count_where(lambda wall: (1, 1) not in wall and (3, 3) in wall), ())


def test_a_file_can_change_what_is_adjacent_and_what_is_a_block():
    grid = Grid(2, 3)
    diagonal = "off(adjacent). adjacent(R,C,R+1,C2) :- cell(R,C), cell(R+1,C2), |C-C2| = 1."
    expected = {frozenset({(1, 1), (2, 2)}), frozenset({(1, 1), (2, 2), (1, 3)}), frozenset({(2, 2), (1, 3)})}
    walls = solved_walls(tapa_asp.parse(grid.text(), rules=write("a.lp", diagonal)))
    assert {wall for wall in walls if len(wall) > 1 and (2, 2) in wall} == expected
    rows = "off(block). block(R,R,C) :- cell(R,C)."
    walls = solved_walls(tapa_asp.parse(grid.text(), rules=write("b.lp", rows)))
    full_row = [(0, 1), (0, 2)]
    assert set(walls) == {w for w in subsets(grid.cells) if len(grid.areas(w)) == 1 and not grid.has_shape(w, full_row)}


def test_a_file_can_declare_symbols_and_say_what_they_mean():
    even = '%@ symbols: E\nextend(means). means("E",(2;4;6;8)).'
    assert count(even, text=LOOSE.replace("?", "e")).count == count_where(lambda wall: len(wall) % 2 == 0)
    own_rule = '%@ symbols: *\nextend(met). met(R,C) :- clue_item(R,C,_,"*"), black(R-1,C).'
    assert count(own_rule, text=LOOSE.replace("?", "*")).count == count_where(lambda wall: (1, 2) in wall)


def test_a_file_can_move_the_ring():
    shifted = "off(ring). ring(R,C,I,1,I) :- clue(R,C), I = 1..3."
    grid = Grid(3, 3, {(3, 3): "?"})
    expected = {
        w for w in all_solutions(Grid(3, 3)) if (3, 3) not in w and {c for r, c in w if r == 1} in ({1, 2}, {2, 3})
    }
    assert set(solved_walls(tapa_asp.parse(grid.text().replace("?", "2"), rules=write("a.lp", shifted)))) == expected


@pytest.mark.parametrize(
    ("line", "parts"),
    [
        (":- black(R,C) white(R,C).", ["syntax error"]),
        (":- black(R,C)\n:- white(1,1).", ["full stop"]),
        (":- black(R,C)", ["full stop"]),
        ("#show x/1\n:- white(1,1).", ["syntax error"]),
        (":- not black(R,C).", ["unsafe variable", "R", "cell(R,C)"]),
        (":- blakc(1,1).", ["blakc/2", "black/2"]),
        (":- black(1).", ["black/1", "black/2"]),
        (":- reached(1,1).", ["reached/2", "not defined"]),
        ("off(conected).", ["unknown rule", "'connected'"]),
        ("cell(9,9).", ["cell/2", "cannot be defined"]),
        (":- param(size,N), black(N,N).", ["'size' is missing", "--set size="]),
        (":- layer(regions,R,C,_), black(R,C).", ["layer 'regions' is missing"]),
        (":- clue_item(_,_,_,“?”).", ["curly quote"]),
        (":- black(1,\xa01).", ["no-break space"]),
        ('name("é\\q").', ["string"]),
        ("#script (python)\nprint(1)\n#end.", ["never run"]),
        (":- black(@f(1),1).", ["never run"]),
        ("#program later.", ["never be used"]),
        ('#include "gone.lp".', ["'gone.lp'"]),
        ("%* open", ["never closed"]),
        ("%@ solver: --opt-mode=opt", ["not a solver setting"]),
        ("%@ param: k, 1..3, default big", ["default"]),
    ],
)
def test_a_mistake_is_named_with_its_line(line, parts):
    message = error_of(count, f"% A comment.\nfine(1).\n{line}\n")
    assert [part for part in ["rule0.lp:3:", line.split("\n")[0], *parts] if part not in message] == []


@pytest.mark.parametrize(
    ("rule", "part"),
    [
        ("x(1/0).", "cannot be computed"),
        ("blak(1,1).", "black/2"),
        ("next_row(3,1).", "extend(next_row)"),
        ("#minimize { 1 : black(1,1) }.", "ignored"),
    ],
)
def test_a_likely_slip_gets_a_warning(rule, part):
    (warning,) = count(rule).warnings
    assert "rule0.lp:1:" in warning and part in warning


def test_a_rule_that_grounds_for_ever_is_stopped():
    arguments = ("solve", write("a.tapa", LOOSE), "--rules", write("for-ever.lp", "n(0). n(X+1) :- n(X)."))
    assert [result["status"] for result in tapa_json(*arguments, "a.tapa", "--timeout", "0.2")] == ["timeout"] * 2
    done = tapa(*arguments, "--memory", "60M")
    assert done.returncode == 2
    assert "memory limit of 60 MiB" in done.stderr


def test_variants_are_found_beside_the_puzzle_and_on_the_path():
    write("book/corner.lp", "%@ names: Top Left\n:- black(1,1).")
    write("mine/line.lp", ":- black(3,3).")
    write("book/unrelated.lp", "%@ grids: nonsense")
    puzzle = write("book/a.tapa", f"variant: top left, Тапа [Линия]\n{LOOSE}")
    (result,) = tapa_json("count", puzzle, env={"TAPA_PATH": "mine"})
    assert result["variants"] == ["corner", "line"]
    assert result["count"] == count_where(lambda wall: not {(1, 1), (3, 3)} & wall)
    assert result["notes"] == ["mine/line.lp replaces the built-in variant line."]


def test_an_edit_takes_effect_in_the_same_process():
    assert [count(rule).count for rule in ("", ":- black(1,1).", "")] == [57, 28, 57]


def test_test_draws_what_went_wrong():
    examples = "%@ example: accept\n% # # #\n%@ example: reject\n% # . .\n%@ example: 9 solutions\n% . .\n"
    done = tapa("test", write("a.lp", f"% Not three.\n:- black(1,3).\n{examples}"))
    assert done.returncode == 1
    for part in ("a.lp:3: rejected by a.lp:2", "Not three.", "!#!", "a.lp:5: accepted", "3 solutions, but", "0 of 3"):
        assert part in done.stdout
    assert "a.lp:2:5: '9'" in tapa("test", write("a.lp", "%@ example: accept\n% # 9\n")).stderr
    assert tapa("test", write("a.lp", ":- black(1,1).")).returncode == 2


def test_new_variant_writes_a_working_start_and_overwrites_nothing():
    assert tapa("new-variant", "my-idea").returncode == tapa("test", "my-idea.lp").returncode == 0
    write("my-idea.lp", "% mine")
    assert (tapa("new-variant", "my-idea").returncode, Path("my-idea.lp").read_text()) == (2, "% mine")


def test_show_draws_or_lists_a_predicate_even_if_it_was_renamed():
    arguments = ("solve", write("a.tapa", "3 .\n. ."), "--rules", write("a.lp", "reached(2,1). n(4)."), "--show")
    assert re.search(r"1 atom\n3 +#\n#\* #\n", tapa(*arguments, "reached/2").stdout)
    assert "run(1,1,4,3)" in tapa(*arguments, "run/4").stdout
    assert "Did you mean 'n/1'" in tapa(*arguments, "n/2").stderr


def test_a_folder_stands_for_the_rule_files_in_it():
    for name in ("a", "b"):
        write(f"rules/{name}.lp", ":- black(1,1).\n%@ example: reject\n% # .\n")
    done = tapa("test", "rules")
    assert (done.returncode, "a.lp:" in done.stdout, "b.lp:" in done.stdout) == (0, True, True)
