"""--where, --most, --fewest, --up-to-symmetry and --by, against exhaustive search and against --plain."""

from collections import Counter
from itertools import product
from random import Random
from xml.etree import ElementTree

import pytest
from checker import Grid, all_solutions
from checker.turning import board_turns, classes_of
from random_grids import random_grid
from support import ROOT, error_of, run_here, sampled, solved_walls, tapa, tapa_json, thinned, trials, write
from sweeping import BLACK, NO_SWEEP, assert_answers, random_scope, sweeping_early

import tapa_asp
from tapa_asp.model.board import Board
from tapa_asp.model.results import Scope
from tapa_asp.model.tilings import TILINGS
from tapa_asp.model.turns import turns_of
from tapa_asp.running import tasks

BOARDS = {
    "a clue in the middle": ". . .\n. ? .\n. . .",
    "a clue on a diagonal": "2 . .\n. . .\n. . .",
    "a half turn only": ". # . .\n. . . .\n. . # .",
    "holes": "~ . . ~\n. . . .\n. . . .\n~ . . ~",
    "holes that leave a square": "~ . . .\n~ . . .\n~ . . .",
    "a clue that acts like a hole": "0 + ~\n+ + .\n~ . .",
    "hexagons": "variant: hex\n~ . .\n. . .\n~ . .",
    "triangles": "variant: triangular\n~ ~ . ~ ~\n~ . . . ~\n. . . . .",
    "a loop": "variant: like-loop\n. . . .\n. . . .\n. . . .",
    "a loop round a clue": "variant: like-loop\n. . .\n. ? .\n. . .\n. . .",
    "a rule that breaks symmetry": "variant: row\n. . .\n. ? .\n. . .",
    "two colours": "variant: bw\n. . . .\n. . . .\n. . . .\n. . . .",
    "free helpers": "variant: patapa\n. . .\n. 3 .\n. . .",
    "a line": ". . . . .",
}
CORNERS = "corner(R,C) :- black(R,C), black(R,C2), |C-C2| = 1, black(R2,C), |R-R2| = 1.\ntop(C) :- black(1,C).\n"


@pytest.mark.parametrize("name", thinned(BOARDS, 4))
def test_each_option_alone_and_with_the_others(name):
    puzzle = tapa_asp.parse(BOARDS[name])
    walls = all_solutions(Grid.of(puzzle))
    last = max(puzzle.cells)
    methods = set()
    counted = [*puzzle.conventions.answers, BLACK][0]
    ends = ((None, None), (counted, None), (None, counted))
    cases = list(product(((), ("not black({},{})".format(*last),)), ends, (False, True), (None, counted)))
    for where, (most, fewest), is_up_to, by in Random(name).sample(cases, trials(2, len(sampled(cases, 1)) // 2)):
        holds = (lambda wall: last not in wall) if where else bool
        methods |= assert_answers(puzzle, walls, Scope(where, most, fewest, is_up_to), by, holds)
    assert methods == {"sweep", "search"}


@pytest.mark.parametrize("name", sampled(("latin", "black-holes", "elimination", "twopa", "cave", "lits", "hex"), 7))
def test_random_questions_on_random_puzzles(name):
    random = Random(name)
    for _ in range(3):
        puzzle = tapa_asp.parse(random_grid(random, (name,)).text())
        assert assert_answers(puzzle, all_solutions(Grid.of(puzzle)), *random_scope(random, puzzle))


def corners(wall, signature, _):
    if signature == ("top", 1):
        return sum(r == 1 for r, _ in wall)
    return sum(any({(r, c + a), (r + b, c)} <= wall for a in (-1, 1) for b in (-1, 1)) for r, c in wall)


@pytest.mark.parametrize(
    ("scope", "by"),
    [
        (Scope(up_to_symmetry=True), ("corner", 2)),
        (Scope(most=("corner", 2), up_to_symmetry=True), None),
        (Scope(most=("top", 1), up_to_symmetry=True), ("corner", 2)),
        (Scope(fewest=("corner", 2)), ("top", 1)),
    ],
)
def test_a_helper_of_a_rule_file_can_be_counted(scope, by):
    puzzle = tapa_asp.empty(3, 3, rules=write("mine.lp", CORNERS))
    assert assert_answers(puzzle, all_solutions(Grid(3, 3)), scope, by, number=corners) == {"sweep", "search"}


def test_the_best_solutions_may_have_a_symmetry_that_the_others_lack():
    puzzle = tapa_asp.empty(3, 3, rules=write("a.lp", ":- black(1,1), white(1,2), white(2,1)."))
    walls = set(solved_walls(puzzle))
    assert_answers(puzzle, walls, Scope(most=BLACK, up_to_symmetry=True))
    assert_answers(puzzle, walls, Scope(up_to_symmetry=True))
    assert [tapa_asp.count(puzzle, up_to_symmetry=True, most=x).symmetries for x in (None, "black/2")] == [2, 8]


def test_equal_shares_and_a_few_examples_are_no_proof_of_a_symmetry():
    """Three of 512 shadings are missing, which hold each cell once."""
    exact = "x(1,1,2; 1,2,3; 1,3,1; 2,1,3; 2,2,1; 2,3,2; 3,1,1; 3,2,2; 3,3,3)."
    rule = f"off(connected; no_pool). {exact} :- x(_,_,N), black(R,C) : x(R,C,N); white(R,C) : x(R,C,M), M != N."
    puzzle = tapa_asp.empty(3, 3, rules=write("b.lp", rule))
    assert assert_answers(puzzle, solved_walls(puzzle), Scope(up_to_symmetry=True)) == {"sweep", "search"}
    assert tapa_asp.count(puzzle, up_to_symmetry=True).symmetries == 4


@pytest.mark.parametrize("tiling", thinned(TILINGS, 3))
def test_the_turns_of_a_board(tiling):
    random = Random(tiling)
    for _ in range(150):
        board = Board(random.randint(1, 4), random.randint(1, 5), tiling=TILINGS[tiling])
        board = board._replace(holes=frozenset(random.sample(board.cells, random.randrange(len(board.cells)))))
        found = turns_of(board)
        expected = board_turns(board.cells, tiling)
        assert Counter(tuple(turn.items()) for turn in found) == Counter(tuple(turn.items()) for turn in expected)
    # A triangle of 50 rows, where the drawing is furthest from regular.
    holes = frozenset((r, c) for r in range(1, 50) for c in range(1, 98) if abs(c - 49) >= r)
    symmetries = {"triangles": 6, "squares": 2, "hexagons": 1}
    assert len(turns_of(Board(49, 97, holes, TILINGS[tiling]))) == symmetries[tiling]


def test_a_size_stands_for_an_empty_grid():
    results = tapa_json("count", "--size", "1..4", "--up-to-symmetry")
    found = [(x["source"], x["rows"], x["count"], x["symmetries"]) for x in results]
    assert found == [
        (f"{n}x{n}", n, len(classes_of(all_solutions(Grid(n, n)), tapa_asp.empty(n, n))[1]), 8) for n in (1, 2, 3, 4)
    ]
    (result,) = tapa_json("solve", "--size", "1x3", "--most", "white/2", "--where", "white(1,1)", "--all")
    assert (result["optimum"], sorted(result["solutions"])) == (2, [[".#."], ["..#"]])


def test_a_verdict_names_the_solutions_that_it_is_about():
    said = tapa("solve", "--size", "2", "--where", "black(1,1), black(2,2).", "--where", "white(1,2)").stdout
    assert said.endswith("This is the only solution where black(1,1), black(2,2) and white(1,2).\n")
    assert "Unique" not in said
    said = tapa("count", "--size", "2", "--fewest", "black/2", "--up-to-symmetry").stdout
    assert said == "2x2: 1 solution with the fewest black/2 (1), up to symmetry (8 symmetries)\n"


def test_by_as_json_as_lines_and_as_a_bar_chart():
    command = "count", "--size", "3x3", "--by", "black/2"
    sizes = dict(sorted(Counter(map(len, all_solutions(Grid(3, 3)))).items()))
    assert tapa_json(*command)[0]["by"] == {str(size): count for size, count in sizes.items()}
    assert tapa(*command, "--format", "lines").stdout.split() == list(
        map(str, [sum(sizes.values()), *sum(sizes.items(), ())])
    )
    rows = [line.split() for line in tapa(*command).stdout.splitlines()[2:]]
    assert rows == [[str(x), str(n), "#" * round(40 * n / max(sizes.values()))] for x, n in sizes.items()]
    bars = [
        x for x in ElementTree.fromstring(tapa(*command, "--format", "svg").stdout).iter() if x.get("class") == "bar"
    ]
    widths = [float(bar.get("width")) for bar in bars]
    assert [width / widths[0] for width in widths] == pytest.approx([n / sizes[1] for n in sizes.values()], 0.01)
    assert tapa(*command, "--shares", "--format", "html").stdout.count("<svg") == 2


@pytest.mark.parametrize("rule", ["", NO_SWEEP])
def test_limits_and_shares_go_with_a_scope(rule):
    puzzle = tapa_asp.empty(3, 4, rules=write("a.lp", rule))
    walls = [wall for wall in all_solutions(Grid(3, 4)) if (1, 1) in wall]
    best = [wall for wall in walls if len(wall) == max(map(len, walls))]
    with sweeping_early():
        shared = run_here(tasks.Count(None, True, scope=Scope(("black(1,1)",), BLACK)), puzzle)
        cut = run_here(tasks.Count(20, scope=Scope(up_to_symmetry=True), by=BLACK), puzzle)
        listed = run_here(tasks.List(20, Scope(up_to_symmetry=True)), puzzle)
    assert shared.shaded_in == tuple(tuple(sum((r, c) in x for x in best) for c in (1, 2, 3, 4)) for r in (1, 2, 3))
    assert (cut.count, sum(cut.by.values()), cut.complete) == (20, 20, False)
    assert (len(set(listed.solutions)), listed.count, listed.complete) == (20, 20, False)


def test_a_condition_may_read_any_predicate_that_show_takes():
    puzzle = tapa_asp.empty(3, 3, rules=write("a.lp", "off(no_pool)."))
    pools = Counter(
        sum({(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)} <= x for r, c in x) for x in solved_walls(puzzle)
    )
    assert tapa_asp.count(puzzle, by="pool/1").by == pools
    puzzle = tapa_asp.parse("variant: patapa\n. . .\n. 3 .\n. . .")
    whites = tapa_asp.count(tapa_asp.parse("variant: pata\n. . .\n. 3 .\n. . .")).count
    assert [tapa_asp.count(puzzle, where="counts_white(2,2)", plain=x).count for x in (False, True)] == [whites] * 2
    (result,) = tapa_json("solve", "--size", "2", "--most", "black/2", "--where", "white(1,1)", "--show", "white/2")
    assert result["show"][0]["atoms"] == [[1, 1]]


@pytest.mark.parametrize(
    ("where", "cause"),
    [
        ("black(1,1", "syntax error"),
        ("black(1,1) white(2,2)", "at character 12, syntax error"),
        ("black(1,1),", "syntax error"),
        (":- black(1,1)", "at character 1, syntax error"),
        ("blak(1,1)", "no active rule defines the predicate blak/2. Did you mean 'black/2'?"),
        ("black(1)", "predicate black/1"),
        ("_where(0)", "predicate _where/1"),
        ("not black(R,C)", "unsafe variable"),
        ("", "it is empty"),
        ("% nothing", "it is empty"),
        ("black(1,1). off(connected)", "more than a rule body"),
        ('black(1,1). #include "a.lp"', "more than a rule body"),
        ("black(1,1). #program generate. x", "it ends too soon|more than a rule body"),
        ("black(1,1). #script (python) open('x','w') #end", "scripts are never run"),
        ("X = @f(1)", "scripts are never run"),
        ("black(1，1)", "only plain ASCII"),
        ("&a { }", "theory atom"),
        ("a," * 6000, "longer than the limit"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_condition_is_refused_with_its_cause(where, cause):
    write("a.lp", "")
    error = error_of(tapa_asp.count, tapa_asp.empty(2, 2), where=where)
    assert error.startswith("--where: ") and any(one in error for one in cause.split("|"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("count --size 3 --by clue/2", "--by clue/2 is never true"),
        ("solve --size 3 --most blck/2", "--most: no active rule defines the predicate blck/2"),
        ("count --size 3 --by black", "expected PREDICATE/ARITY"),
        ("count --size 3 --by black/2 --by white/2", "--by takes one predicate"),
        ("count --size 3 --most black/2 --fewest white/2", "one optimum"),
        ("count --size 3 --up-to-symmetry --shares", "--shares cannot go with"),
        ("count --size 3 --rules corners.lp --by top/1 --up-to-symmetry", "differ in their number"),
        ("count --size 5 --rules corners.lp --by top/1 --up-to-symmetry", "differ in their number"),
        ("count --size 3 --rules corners.lp --rules twin.lp --by top/1", "each have a top/1 of their own"),
        ("count --size 3 --rules free.lp --by x/1", "rests on a free choice"),
        ("count --size 3 a.tapa", "but not both"),
        ("count", "give a SOURCE or --size"),
        ("count --size 5..3", "must go up"),
        ("count --size 1..101", "limit of 100x100"),
        ("count --size 0", "Sizes go from 1x1"),
    ],
)
def test_a_question_that_has_no_answer_says_why(arguments, cause):
    write("corners.lp", CORNERS)
    write("twin.lp", CORNERS)
    write("free.lp", "{ x(1..2) }.")
    done = tapa(*arguments.split())
    assert (done.returncode, done.stdout, cause in done.stderr) == (2, "", True), done.stderr


def test_what_holds_in_no_solution_gets_a_note():
    puzzle = tapa_asp.empty(2, 2, rules=write("a.lp", "both(C) :- black(1,C), white(1,C)."))
    assert "cannot hold on this grid" in tapa_asp.count(puzzle, where="black(3,1)").notes[0]
    result = tapa_asp.count(puzzle, by="both/1")
    assert (result.by, result.notes) == ({0: 12}, ("both/1 is true in none of these solutions.",))


def test_a_free_helper_that_the_solution_settles_can_be_counted():
    puzzle = tapa_asp.empty(2, 2, rules=write("a.lp", "{ root(R,C) : black(R,C) } = 1."))
    assert tapa_asp.count(puzzle, by="root/2").by == {1: 12}


def test_an_optimum_that_is_not_proved_is_not_given():
    (result,) = tapa_json("solve", "--size", "20", "--most", "black/2", "--plain", "--timeout", "0.6")
    assert (result["status"], result["solutions"], "optimum" in result) == ("timeout", [], False)


def test_the_table_of_empty_grids():
    page = (ROOT / "docs" / "counting.md").read_text(encoding="utf-8").partition("## Empty grids")[2]
    rows = [line.replace("`", "").replace(",", "").split(" | ") for line in page.splitlines() if line.startswith("| `")]
    assert len(rows) > 8
    for name, *counts in thinned(rows, 6):
        expected = [int(count.strip(" |")) for count in counts[:3]]
        assert [tapa_asp.count(tapa_asp.empty(n, n, variants=name[2:])).count for n in (3, 4, 5)] == expected


def test_a_warning_comes_once_when_a_question_does_without_the_shortcuts():
    puzzle = tapa_asp.parse(". .\n. .", rules=write("a.lp", "x(1/0)."))
    assert len(tapa_asp.count(puzzle, where="wall_start(1,1)").warnings) == 1
