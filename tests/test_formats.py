"""Links and other programs' files: known texts, round trips and damage."""

import base64
import warnings
import zlib
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from checker import Grid
from support import UNIQUE, UNIQUE_SOLUTION, error_of, trials, write

import tapa_asp

EXAMPLE = tapa_asp.parse(UNIQUE)
LINK = "https://puzz.link/p?tapa/5/4/.i3mbnga6k"
PZPRV3 = "pzprv3\ntapa\n4\n5\n- . . . 3 \n. . . . . \n. . 1,1,3 . 1,- \n. . . . . \n"
JANKO = "begin\npuzzle tapa\nrows 4\ncols 5\nproblem\n9 - - - 3\n- - - - -\n- - 311 - 19\n- - - - -\nend\n"
CODED_CLUES = ["0", "1", "5", "8", "?", "11", "15", "24", "3?", "??", "113", "122", "1??", "1111", "11??", "????"]


def deflated(text):
    packer = zlib.compressobj(wbits=-15)
    return base64.b64encode(packer.compress(text.encode()) + packer.flush()).decode()


def penpa(problem='{"number":{"14":["3",1,"4"]}}', header="square,2,2,38,0,1,1", answer="", board="[14,1,5,1]"):
    text = "\n".join([header, "[0,0,0,0]", "{}", problem, answer, board])
    return f"https://example.org/penpa/#m=edit&p={deflated(text)}"


def test_known_texts_are_written():
    assert tapa_asp.convert(EXAMPLE, "puzzlink") == LINK + "\n"
    assert tapa_asp.convert(EXAMPLE, "pzprv3") == PZPRV3
    assert tapa_asp.convert(tapa_asp.parse(". ?"), "puzzlink").endswith("/g./\n")


@pytest.mark.parametrize(
    "text",
    [
        *(LINK, "tapa/5/4/.i3mbnga6k/", "http://pzv.jp/p.html?tapa_edit/5/4/.i3mbnga1k&fbclid=123"),
        *("puzz.link/p?type=editor&tapa/x/5/4/.i3mbnga6k#top", f"https://example.org/#m=solve&p={LINK}"),
        *(PZPRV3, PZPRV3.replace("\n", "/"), "https://puzz.link/p?" + PZPRV3.replace("\n", "/").replace(" ", "%20")),
        *(JANKO, JANKO.replace("begin\n", "").replace("end\n", ""), f"My links\n\n% first\n<{LINK}>\n"),
        f'<html><script id="data" type="application/x-janko">\n{JANKO}</script>',
    ],
)
def test_known_texts_are_read(text):
    assert tapa_asp.parse(text).grid == EXAMPLE.grid


def test_a_players_shading_becomes_the_answer():
    marked = tapa_asp.parse(PZPRV3.replace("- . .", "- # +"))
    assert (marked.givens, marked.answer) == ({}, {(1, 2): True, (1, 3): False})
    edited = tapa_asp.load(penpa(answer='{"surface":{"15":1,"20":2}}'))
    assert (edited.givens, edited.answer) == ({}, {(1, 2): True, (2, 1): False})
    rows = "\n".join(" ".join(row) for row in UNIQUE_SOLUTION).replace("#", "x").replace(".", "-")
    assert tapa_asp.check(tapa_asp.parse(JANKO.replace("end", f"solution\n{rows}\nend"))).answer == "right"


def test_janko_headers_hold_for_every_block():
    block = "begin 1\nsize 1\nproblem\n1\nmoves\nab,x;\nend\n"
    text = f"puzzle tapa, offbyone\nauthor A\n{block}{block.replace('size', 'puzzle tapa, 1toN' + chr(10) + 'size')}"
    puzzles = tapa_asp.load_all(write("a.x-janko", text))
    assert [(p.variants, p.info) for p in puzzles] == [((name,), {"author": "A"}) for name in ("knapp-daneben", "1-n")]


@pytest.mark.parametrize(
    ("header", "grid"),
    [("0,1,1", ["3 .", ". ."]), ("90,1,1", [". 3", ". ."]), ("90,-1,1", ["3 .", ". ."]), ("0,1,-1", [". .", "3 ."])],
)
def test_a_penpa_board_is_read_as_the_screen_shows_it(header, grid):
    assert tapa_asp.load(penpa(header=f"square,2,2,38,{header}")).grid == grid


@pytest.mark.parametrize(
    ("source", "part"),
    [
        ("https://puzz.link/p?masyu/5/4/k", "another kind of puzzle, 'masyu'"),
        (PZPRV3.replace("tapa", "nurikabe"), "another kind of puzzle"),
        (JANKO.replace("tapa", "nurikabe"), "another kind of puzzle"),
        (JANKO.replace("tapa", "tapa, knight"), "unknown variant 'knight'"),
        ("https://tinyurl.com/abcdef", "shortened"),
        ("https://example.org/page", "holds no puzzle"),
        ("https://puzz.link/p?tapa/5", "cut short"),
        ("https://puzz.link/p?tapa/4/4/kb", "cut short"),
        (PZPRV3[:30], "cut short"),
        (penpa()[:-12], "cut short"),
        ("https://puzz.link/p?tapa/2/2/j3", "past the last cell"),
        ("https://puzz.link/p?tapa/2/2/d8", "'d8'"),
        ("https://puzz.link/p?tapa/200/2/", "100x100"),
        (penpa(header="iso,2,2,38,0,1,1"), "isometric"),
        (penpa('{"number":{"15":["A",1,"1"]}}'), "r1c2"),
        (penpa('{"number":{"15":["3_1",1,"2"]}}'), "arrow"),
        (penpa("__import__('os')"), "damaged"),
        ("#m=edit&p=" + deflated("x" * (2**24 + 1)), "16 MiB"),
    ],
    ids=lambda value: value[:40],
)
def test_what_cannot_be_read_says_why(source, part):
    assert part in error_of(tapa_asp.parse, source)


@pytest.mark.parametrize(
    ("source", "part"),
    [
        ("tapa/v:/2/2/3i", "variant"),
        ("tapa/5/4/.i3", "cut short"),
        (penpa('{"number":{"3":["3",1,"1"]}}'), "outside"),
        (penpa('{"line":{"14,15":3}}'), "drawings"),
        (penpa('{"surface":{"14":5}}'), "r1c1"),
    ],
)
def test_what_is_left_out_in_reading_gets_a_warning(source, part):
    (warning,) = tapa_asp.solve(tapa_asp.parse(source)).warnings
    assert part in warning


@pytest.mark.parametrize("target", ["puzzlink", "pzprv3"])
def test_what_a_target_cannot_hold_is_named(target):
    puzzle = tapa_asp.parse("variant: balance\npivot: 1\n. 1\nregions:\na b")
    with pytest.warns(UserWarning) as caught:
        tapa_asp.convert(puzzle, target)
    assert all(any(part in str(warning.message) for warning in caught) for part in ("balance", "pivot", "regions"))


def test_a_clue_without_a_code_is_refused():
    assert "16 in r1c2" in error_of(tapa_asp.convert, tapa_asp.parse(". 16"), "puzzlink")
    assert "AB in r1c1" in error_of(tapa_asp.convert, tapa_asp.parse("AB .", variants="cipher"), "pzprv3")


def random_puzzle(random):
    grid = Grid(random.choice((1, 2, 3, 7, 25)), random.choice((1, 2, 3, 7, 25)))
    density = random.choice((0, 0.05, 0.3, 1))
    clues = {cell: random.choice(CODED_CLUES) for cell in grid.cells if random.random() < density}
    free = [cell for cell in grid.cells if cell not in clues]

    def marks():
        return {cell: random.random() < 0.5 for cell in free if random.random() < 0.3}

    title = random.choice(["a, b & c=d", "zZ z9 %", "Тапа <b>", "x: y"])
    layers = {"regions": {cell: random.choice(["a", "12", "x1"]) for cell in grid.cells}}
    info = {"title": title, "author": "A/B", "comment": "one, two\nthree"}
    return tapa_asp.Puzzle(
        grid.rows,
        grid.cols,
        clues,
        givens=marks(),
        params={"k": "1.5"},
        layers=layers,
        answer=marks() or None,
        info=info,
    )


HELD = {
    "tapa": ("givens", "params", "layers", "answer", "info"),
    "penpa": ("givens", "answer", "info"),
    "pzprv3": ("answer",),
    "puzzlink": (),
}


@pytest.mark.parametrize("target", HELD)
def test_write_then_read_gives_the_same_puzzle(target):
    random = Random(target)
    for _ in range(trials(60, 200)):
        full = random_puzzle(random)
        puzzle = replace(
            tapa_asp.Puzzle(full.rows, full.cols, full.clues), **{k: getattr(full, k) for k in HELD[target]}
        )
        if target == "penpa" and len(puzzle.answer or ()) + len(puzzle.clues) == len(puzzle.cells):
            puzzle = replace(puzzle, givens={}, answer=None)
        with warnings.catch_warnings(action="error"):
            text = tapa_asp.convert(puzzle, target)
        assert tapa_asp.parse(text) == puzzle, text


@pytest.mark.parametrize("target", ["tapa", "pzprv3", "penpa"])
def test_a_solution_travels_with_the_puzzle(target):
    (solution,) = tapa_asp.solve(EXAMPLE).solutions
    text = tapa_asp.convert(EXAMPLE, target, solution=solution)
    assert tapa_asp.check(tapa_asp.parse(text)).answer == "right"
    assert ("m=solve" in text and "&a=" in text) == (target == "penpa")


def damaged(random, data):
    data = bytearray(data)
    for _ in range(random.randint(1, 4)):
        at = random.randrange(len(data) + 1)
        junk = random.choice(
            [random.randbytes(1), b"", bytes([random.choice(b'\n\t ,;:/.-"(9[{%')]), data[at - 6 : at]]
        )
        data[at : at + random.choice((0, 1, 1, 9, 999))] = junk
    return bytes(data)


SPECIMENS = {
    "tapa": (Path(__file__).parent / "data" / "format-1.tapa").read_text(),
    "csv": 'Title\n,,"1,3",\n3,,,1?\nanswer:\n,#,,\n,,,',
    "compact": "3 4\n..3.\n1?...\n....\nregions:\naabb\naabb\nccdd",
    "puzzlink": f"{LINK}\n{LINK}",
    "pzprv3": PZPRV3 + 'info:{"metadata":{"author":"A"}}',
    "janko": JANKO.replace("end", "solution\n" + "x - x - x\n" * 4 + "end"),
    "penpa": tapa_asp.convert(replace(EXAMPLE, answer=dict.fromkeys(EXAMPLE.cells, True)), "penpa"),
    "inside penpa": 'square,2,2,38,0,1,1\n\n\n{"number":{"14":["3",1,"4"]},'
    '"symbol":{"15":[8,"ox_B",2]}}\n{}\n[14,1,5,1]',
}


@pytest.mark.parametrize("kind", SPECIMENS)
def test_damaged_input_gives_a_puzzle_or_a_placed_error(kind):
    random, endings = Random(kind), set()
    for _ in range(trials(120, 400)):
        data = damaged(random, SPECIMENS[kind].encode())
        Path("a").write_bytes(f"#m=edit&p={deflated(data.decode('latin-1'))}".encode() if " " in kind else data)
        try:
            for puzzle in tapa_asp.load_all("a"):
                assert set(puzzle.clues) <= set(puzzle.cells)
                endings.add("puzzle")
        except tapa_asp.InputError as error:
            assert str(error).startswith("a:"), data
            endings.add("error")
    assert endings == {"puzzle", "error"}
