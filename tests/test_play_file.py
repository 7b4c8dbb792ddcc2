"""What a file to play holds, and what is refused."""

import re
from base64 import b64decode
from pathlib import Path

import pytest
from playing import data_of
from support import BROKEN, LOOSE, ROOT, UNIQUE, UNIQUE_SOLUTION, error_of, long, tapa, write

import tapa_asp
from tapa_asp.model.hints import TECHNIQUES, Case, Step
from tapa_asp.page.cell_keys import CellKeys
from tapa_asp.page.explanations import explanation_of
from tapa_asp.page.play.scripts import import_map

ANSWER = "answer:\n" + "\n".join(" ".join(row) for row in UNIQUE_SOLUTION)


def test_the_command_line_and_the_api_write_the_same_file():
    write("a.tapa", UNIQUE)
    assert tapa("convert", "a.tapa", "--play", "--no-solutions", "-o", "a.html").returncode == 0
    assert Path("a.html").read_bytes() == tapa_asp.play(tapa_asp.load("a.tapa"), solutions=False)


@long
def test_a_ten_by_ten_is_small():
    assert tapa("book", ROOT / "puzzles" / "classic" / "10x10.tapa", "--play", "-o", "a.html").returncode == 0
    assert Path("a.html").stat().st_size < 400_000
    assert data_of(Path("a.html").read_bytes())["puzzles"][0]["aid"]["steps"]


@pytest.mark.parametrize(
    "text", [LOOSE, BROKEN, UNIQUE + ANSWER.replace("#", ".", 1)], ids=["loose", "broken", "wrong"]
)
def test_an_unsound_puzzle_is_refused(text):
    write("a.html", "kept")
    done = tapa("convert", write("a.tapa", text), "--play", "-o", "a.html")
    assert (done.returncode, Path("a.html").read_text()) == (1, "kept")
    assert "is refused" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("convert --play -o a.pdf", "must end in .html"),
        ("convert --no-solutions -o a.html", "needs --play"),
        ("convert --play --with-solution -o a.html", "--with-solution does not go with --play"),
        ("book --play --solutions b.html -o a.html", "--solutions does not go with --play"),
        ("book --play --instructions -o a.html", "--instructions does not go with --play"),
    ],
)
def test_options_that_do_not_fit_are_refused(arguments, complaint):
    done = tapa(*arguments.split(), write("a.tapa", UNIQUE))
    assert done.returncode == 2 and complaint in done.stderr


def test_the_api_refuses_a_word_that_would_count_as_true():
    assert "True or False" in error_of(tapa_asp.play, tapa_asp.parse(UNIQUE), solutions="none")


@long
def test_without_solutions_only_the_seal_depends_on_the_solution():
    """Two rule files differ only in which answer they accept, so whatever else differs would be a leak."""
    rules = "%@ title: Digits\n%@ about: Guess.\n%@ answer: digit/3\nextend(drawing).\n"
    rules += "1 { digit(R,C,1..3) } 1 :- black(R,C).\ndraw_text((R,C),N) :- digit(R,C,N).\n"
    found = []
    for col, digit in ((1, 2), (3, 1)):
        write(f"{col}/digits.lp", f"{rules}:- not digit(1,{col},{digit}).\n%@ example: book\n% . ? .\n")
        puzzle = tapa_asp.load(write(f"{col}/a.tapa", "variant: digits\ncomment: a secret\n. 1 .\n"))
        content = tapa_asp.play(puzzle, solutions=False)
        (data,) = data_of(content)["puzzles"]
        assert data["aid"] is None and "secret" not in f"{data}{content}" and b'id="hint"' not in content
        assert content.count(b'class="example"') == 1, "the variant's example has the puzzle's wall"
        found.append(data)
    assert [name for name in found[0] if found[0][name] != found[1][name]] == ["seal"]


def test_the_scripts_are_all_there_and_none_asks_a_server():
    addresses = import_map("play/main.js")
    for address in addresses.values():
        source = b64decode(address.partition(",")[2]).decode()
        assert set(re.findall(r'^(?:import|\}).* from "(.*)";', source, re.MULTILINE)) <= set(addresses)
        assert "fetch(" not in source


def test_a_nested_case_starts_from_what_its_outer_case_has_found():
    end = Step(kind="rule", text="No.", contradiction=True)
    inner = Step(kind="rule", text="So.", shade=((1, 3),), cases=(Case(text="If.", white=((1, 3),), steps=(end,)),))
    outer = Case(text="If.", white=((1, 1),), steps=(Step(kind="rule", text="So.", shade=((1, 2),)), inner, end))
    keys = CellKeys(tapa_asp.parse(UNIQUE).board)
    chains = explanation_of(Step(kind="rule", text="So.", cases=(outer, outer)), keys).chains
    assert [chain.name for chain in chains] == ["Case 1", "Case 1.1", "Case 2", "Case 2.1"]
    assert [shading.answer for shading in chains[1].supposed] == [{"1,1": "+"}, {"1,2": "#"}]
    assert chains[1].within == "This argues for step 3 of case 1."
    assert all(explanation_of(Step(kind="rule", text="", technique=name), keys).about_technique for name in TECHNIQUES)
