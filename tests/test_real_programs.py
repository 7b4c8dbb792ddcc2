"""Opt-in: what we write, opened by the programs that people use. docs/architecture.md says how to run these."""

import json
import os
import subprocess
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from support import ROOT, UNIQUE, error_of, long
from test_penpa_answers import LOOP, LOOP_CLUES, lines, penpa_link
from test_penpa_drawings import ALL_SHAPES, BOARDS, printed_parts, with_all_shapes

import tapa_asp

PZPR, PENPA = (os.environ.get(f"TAPA_TEST_{name}") for name in ("PZPR", "PENPA"))
BUNDLED = tapa_asp.load_all(ROOT / "puzzles")
CLASSIC = [tapa_asp.parse(UNIQUE), *(p for p in BUNDLED if p.rows <= 24 and not (p.variants or p.holes))]
SMALL = list({(p.variants, bool(p.holes)): p for p in BUNDLED if p.rows <= 10 and (p.variants or p.holes)}.values())


def each(puzzles):
    return pytest.mark.parametrize("puzzle", puzzles, ids=lambda p: "-".join([*p.variants, f"{p.rows}x{p.cols}"]))


ASK_PZPR = """
const puzzle = new (require(process.argv[1]).Puzzle)().open(require("fs").readFileSync(0, "utf8").trim());
const items = cell => cell.qnum === -1 ? cell.qnums || [] : [cell.qnum];
const clues = Array.from(puzzle.board.cell).map(cell => items(cell).map(n => n < 0 ? "?" : n).join("") || ".");
console.log(JSON.stringify({clues, complete: puzzle.check(true).complete}));
"""


@pytest.mark.skipif(not PZPR, reason="TAPA_TEST_PZPR is not set")
@each([*CLASSIC, *(p for p in BUNDLED if p.conventions.genres("puzzlink"))])
def test_pzpr_reads_our_clues_and_accepts_our_solution(puzzle):
    def opened(text):
        reply = subprocess.run(["node", "-e", ASK_PZPR, PZPR], input=text, capture_output=True, text=True, check=True)
        return json.loads(reply.stdout)

    clues = " ".join(puzzle.grid).split()
    (solution,) = tapa_asp.solve(puzzle).solutions
    assert opened(tapa_asp.convert(puzzle, "puzzlink")) == {"clues": clues, "complete": False}
    assert opened(tapa_asp.convert(puzzle, "pzprv3", solution=solution)) == {"clues": clues, "complete": True}
    spoilt = tapa_asp.Solution(
        puzzle, tuple(str(solution).split()[0].replace("#", ".", 1).split("/")), solution.marks[1:]
    )
    assert not opened(tapa_asp.convert(puzzle, "pzprv3", solution=spoilt))["complete"]


@contextmanager
def page_at(browser, folder, address):
    """The folder is served on loopback, and the browser may reach nothing else."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        home = f"http://127.0.0.1:{server.server_port}/"
        with browser.new_page() as page:
            page.route("**/*", lambda route: route.continue_() if route.request.url.startswith(home) else route.abort())
            page.goto(home + address)
            yield page
        server.shutdown()


@contextmanager
def in_penpa(browser, link):
    with page_at(browser, PENPA, "index.html#" + link.strip().partition("#")[2]) as page:
        page.wait_for_function("typeof pu !== 'undefined' && pu && pu.url")
        # It throws if an entry is at no point.
        page.evaluate("pu.draw()")
        yield page


needs_penpa = pytest.mark.skipif(not PENPA, reason="TAPA_TEST_PENPA is not set")


@needs_penpa
@each([*CLASSIC[:3], *SMALL])
def test_penpa_shows_our_puzzle_and_its_answer_check_fires(browser, puzzle):
    (solution,) = tapa_asp.solve(puzzle).solutions
    with in_penpa(browser, tapa_asp.convert(puzzle, "penpa", solution=solution)) as page:
        points = dict(zip(puzzle.cells, page.evaluate("pu.centerlist"), strict=True))
        shown = page.evaluate("pu.pu_q.number")
        for cell, clue in puzzle.printed_clues.items():
            assert shown[str(points[cell])][0] in (clue, clue.replace(",", ""))
        assert all(variant.about in page.text_content("#ruletext") for variant in puzzle.conventions.descriptions)
        # Penpa+ shares the puzzle again without the line that only we read.
        again = tapa_asp.parse(page.evaluate("pu.maketext_duplicate()"))
        assert (printed_parts(again), again.origin.warnings) == (printed_parts(puzzle), ())
        ends = (sorted(points[cell] for cell in mark.cells) for mark in solution.marks if len(mark.cells) == 2)
        moves = [f"line['{one},{other}'] = 3" for one, other in ends] or [
            f"surface[{points[c]}] = 1" for c in solution.shaded
        ]
        for move in moves:
            assert not page.evaluate("pu.sol_flag")
            page.evaluate(f"pu.pu_a.{move}; pu.check_solution()")
        assert page.evaluate("pu.sol_flag")


@needs_penpa
@pytest.mark.parametrize("board", BOARDS)
def test_penpa_has_our_cells_and_shapes_where_we_do(browser, board):
    puzzle = with_all_shapes(board)
    with in_penpa(browser, tapa_asp.convert(puzzle, "penpa")) as page:
        cells = page.evaluate("pu.centerlist.map(n => [pu.point[n].x, pu.point[n].y])")
        ours = [puzzle.board.tiling.centre(cell) for cell in puzzle.cells]
        scale = (cells[1][0] - cells[0][0]) / (ours[1][0] - ours[0][0])

        def in_pixels(position):
            return pytest.approx([cells[0][i] + (position[i] - ours[0][i]) * scale for i in (0, 1)], abs=1)

        assert cells == list(map(in_pixels, ours))
        on_edge = "Object.keys(pu.pu_q.number).filter(n => pu.pu_q.number[n][0] === 'x')"
        between = in_pixels(puzzle.board.tiling.middle((2, 3.5)))
        assert page.evaluate(f"{on_edge}.map(n => [pu.point[n].x, pu.point[n].y])") == [between]
        assert page.evaluate("Object.keys({...pu.pu_q.lineE, ...pu.pu_q.deletelineE}).every(key => key in pu.frame)")
        again = tapa_asp.parse(page.evaluate("pu.maketext_solve()"), rules=ALL_SHAPES)
        assert (printed_parts(again), again.origin.warnings) == (printed_parts(puzzle), ())


@needs_penpa
def test_a_row_added_in_penpa_loses_no_layer_in_silence(browser):
    with in_penpa(browser, tapa_asp.convert(with_all_shapes("classic"), "penpa")) as page:
        page.evaluate("pu.resize_top(1, 'white')")
        assert "'spots'" in error_of(tapa_asp.parse, page.evaluate("pu.maketext()"), rules=ALL_SHAPES)


@needs_penpa
@pytest.mark.parametrize("setting", ["", "sol_loopline", "sol_loopline_exact", "sol_ignoreloopline", "sol_or_loopline"])
def test_a_loop_with_a_printed_line_is_read_from_each_check_of_penpa_and_from_its_clone(browser, setting):
    link = penpa_link(LOOP_CLUES, problem={"line": {LOOP[0]: 2}}, answer={"line": lines(LOOP[1:])})
    with in_penpa(browser, link) as page:
        if setting:
            page.evaluate(f"document.getElementById('{setting}').checked = true")
        to_solve = page.evaluate("pu.maketext_solve_solution()")
    with in_penpa(browser, to_solve) as page:
        clone = page.evaluate("pu.maketext_duplicate()") + "&l=solvedup"
    for link in (to_solve, clone):
        report = tapa_asp.check(tapa_asp.parse(link))
        assert (report.puzzle.variants, report.answer) == (("like-loop",), "right")


@long
def test_a_browser_shows_our_page(browser):
    hints = tapa_asp.hint(tapa_asp.parse(f"title: <i>x</i>\n{UNIQUE}"), whole_path=True)
    Path("page.html").write_bytes(tapa_asp.draw(hints, "html"))
    with page_at(browser, ".", "page.html") as page:
        assert page.inner_text("h2") == "<i>x</i>"
        widths = [picture.bounding_box()["width"] for picture in page.locator("svg").all()]
        assert len(widths) >= len(hints.steps) and min(widths) > 100
