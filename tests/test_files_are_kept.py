"""No command replaces a file that it reads, and none leaves a draft behind."""

import os
import re
import signal
import subprocess
from pathlib import Path

import pytest
from serving import Server
from support import ENDLESS, LOOSE, ROOT, TAPA, UNIQUE, tapa, write

import tapa_asp

FAULTS = ROOT / "tests" / "data" / "faults"
LINK = "https://puzz.link/p?tapa/5/4/.i3mbnga6k"


def snapshot():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture(autouse=True)
def files(own_folder):
    write("three.tapa", "---\n".join([UNIQUE, LOOSE, UNIQUE]))
    write("book/a.tapa", UNIQUE)
    write("book/b.tapa", f"variant: mine\n{UNIQUE}")
    write("book/mine.lp", '#include "part.txt.in".')
    write("book/part.txt.in", ":- black(1,1).")
    write("played.tapa", f"{UNIQUE}answer:\n. + . . .\n" + ". . . . .\n" * 3)
    write("short.txt", "https://puzz.link/p?tapa/v:/5/4/.i3mbnga6k")
    os.symlink("book/a.tapa", "soft.tapa")
    os.link("book/a.tapa", "hard.tapa")


@pytest.mark.parametrize(
    "command",
    [
        "convert three.tapa --index 2 -o three.tapa",
        "convert played.tapa --with-solution -o played.tapa",
        "convert short.txt --to tapa -o short.txt",
        "convert book/a.tapa --to puzzlink -o book/a.tapa",
        *(f"{name} book -o book/a.tapa" for name in ("solve", "count", "check", "hint", "convert")),
        *(f"solve book/a.tapa -o {name}" for name in ("./book/../book/a.tapa", "soft.tapa", "hard.tapa")),
        "generate --like book/a.tapa -o book/a.tapa",
        "generate --size 4 --rules book/mine.lp -o book/part.txt.in",
        "solve book/a.tapa --variant mine -o book/mine.lp",
        "solve book/a.tapa book/b.tapa -o book/mine.lp",
        "facts book/b.tapa -o book/part.txt.in",
        "convert book/a.tapa --rules book/mine.lp --to tapa -o book/mine.lp",
    ],
)
def test_an_input_is_never_replaced(command):
    before = snapshot()
    done = tapa(*command.split())
    assert (done.returncode, snapshot()) == (2, before)
    assert "also an input" in done.stderr


def test_nor_is_standard_input_or_a_shipped_rule_file():
    with open("book/a.tapa") as source:
        assert (
            subprocess.run([*TAPA, "solve", "-", "-o", "book/a.tapa"], stdin=source, capture_output=True).returncode
            == 2
        )
    # The puzzle has no solution to draw, so this would leave the file alone even without the guard.
    assert "also an input" in tapa("solve", "-", "--format", "svg", "-o", ROOT / "asp" / "base.lp", stdin="5").stderr


def test_a_whole_file_is_tidied_in_place_with_its_comments():
    write("a.tapa", f"% first\ntitle: 50% off\n{UNIQUE}---\n% alone\n---\n.   . % second\n---\n% last\n")
    before = tapa_asp.load_all("a.tapa")
    assert tapa("convert", "a.tapa", "-o", "a.tapa").returncode == 0
    assert tapa_asp.load_all("a.tapa") == before
    comments = [line for line in Path("a.tapa").read_text().splitlines() if line.startswith("%")]
    assert comments == ["% first", "% alone", "% second", "% last"]


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_no_draft(number):
    write("big.tapa", f"unused: 1\n{ENDLESS}")
    before = snapshot()
    command = [*TAPA, "solve", "--all", "big.tapa", "-o", "three.tapa"]
    # Under nohup the process would inherit an ignored SIGHUP.
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)
    ) as process:
        try:
            assert b"unused" in process.stderr.readline()
            assert len(snapshot()) == len(before) + 1
            process.send_signal(number)
            assert (process.wait(60), snapshot()) == (-number, before)
        finally:
            process.kill()


@pytest.mark.parametrize(
    "command",
    [
        "generate --size 4x4 --design design.lp -o design.lp",
        "generate --size 4x4 --design design.txt -o corner.in",
        "generate --size 4x4 --design inventing.lp -o corner.in",
        "generate --size 4x4 --variant inventing -o corner.in",
        "generate --from book/a.tapa -o book/a.tapa",
        "compare classic book/mine.lp --size 2 --format json -o book/part.txt.in",
        "compare classic line --like book/a.tapa -o book/a.tapa",
        "profile book/b.tapa -o book/part.txt.in",
        "book puzzle.html -o puzzle.html",
        "book book/a.tapa --template mine.html -o mine.html",
        "book book/a.tapa --template mine.html -o other.html --solutions mine.html",
    ],
)
def test_nor_is_a_design_a_template_or_what_only_a_worker_reads(command):
    write("design.lp", (FAULTS / "design.lp").read_text())
    write("design.txt", '#include "corner.in".')
    write("inventing.lp", '#program generate.\n#include "corner.in".')
    write("corner.in", ":- clue(1,1).")
    write("puzzle.html", UNIQUE)
    write("mine.html", "<p>A book</p>")
    before = snapshot()
    done = tapa(*command.split())
    assert (done.returncode, snapshot()) == (2, before)
    assert "also an input" in done.stderr


RICHER_THAN_TAPA = {
    "janko": (FAULTS / "janko-parts.tapa").read_text(),
    "pzprv3": 'pzprv3\ntapa\n2\n2\n3 . \n. . \nhistory:{"moves":1}\n',
    "gmpuzzles": (FAULTS / "gmpuzzles.txt").read_text(),
    "puzzle-draw": (FAULTS / "puzzle-draw.pzl").read_text(),
    "penpa": (FAULTS / "penpa-in-progress.txt").read_text(),
    "shortcut": (FAULTS / "shortcut.url").read_text(),
    "link with an option": LINK.replace("?", "?solver=Ben&"),
}


@pytest.mark.parametrize("kind", RICHER_THAN_TAPA)
def test_a_format_that_may_hold_more_is_not_converted_in_place(kind):
    write("a.tapa", RICHER_THAN_TAPA[kind])
    before = snapshot()
    done = tapa("convert", "a.tapa", "-o", "a.tapa")
    assert (done.returncode, snapshot()) == (2, before)
    assert "would be lost" in done.stderr


@pytest.mark.parametrize(
    ("links", "first", "second"),
    [
        ((FAULTS / "two-links.tapa").read_text(), ["% link one by Ann"], ["% link two by Bob"]),
        (f"Week 1\n# easy\n{LINK}\n---\n{LINK}\n% the end\n", ["% Week 1", "% # easy"], ["% the end"]),
    ],
    ids=["comments", "heading"],
)
def test_each_comment_in_a_list_of_links_stays_with_its_puzzle(links, first, second):
    write("a.tapa", links)
    assert tapa("convert", "a.tapa", "-o", "a.tapa").returncode == 0
    texts = Path("a.tapa").read_text().split("---\n")
    assert [re.findall("%.*", text) for text in texts] == [first, second]
    assert [puzzle.grid for puzzle in tapa_asp.load_all("a.tapa")] == [UNIQUE.splitlines()] * 2


def test_the_target_of_convert_has_one_option():
    done = tapa("convert", "book/a.tapa", "--format", "puzzlink")
    assert (done.returncode, done.stdout) == (2, "")


def test_a_save_on_the_page_keeps_unknown_fields_and_each_puzzles_comments():
    first = f"% about the first\nsolver: Ben\n{UNIQUE}---\n"
    write(
        "a.tapa", f"{first}% about the second\nrights: CC-BY % ask\n# Exported: May\n3 .\n. .\nscribbles:\na .\n. b\n"
    )
    write("janko.tapa", RICHER_THAN_TAPA["janko"])

    def saved_with_new_clue(server, path, **choice):
        record = server.ask("open_puzzle", source={"path": path}, **choice)["record"]
        puzzle = record["saved"] | {"grid": {"1,1": "2"}}
        return server.ask("save_puzzle", puzzle=puzzle, to=path, file=record["file"], saved=record["saved"])

    with Server() as server:
        book = server.ask("open_puzzle", source={"path": "a.tapa"})["record"]["file"]["book"]
        saved_with_new_clue(server, "a.tapa", book=book, position=2)
        assert "drops all that it holds" in saved_with_new_clue(server, "janko.tapa")["conflict"]["text"]
    second = "% about the second\n% ask\ntitle: # Exported: May\nrights: CC-BY\n\n2 .\n. .\n\nscribbles:\na .\n. b\n"
    assert Path("a.tapa").read_text() == first + second
    assert Path("janko.tapa").read_text() == RICHER_THAN_TAPA["janko"]
