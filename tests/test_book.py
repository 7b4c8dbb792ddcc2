"""Booklets, as a PDF reader and an HTML parser see them."""

import re
from html import unescape
from pathlib import Path

import pypdfium2
import pytest
from support import BROKEN, LOOSE, ROOT, UNIQUE, error_of, long, run_here, tapa, thinned, write
from test_docs import blocks, page, shell

import tapa_asp
from tapa_asp.booklet.examples import find_example
from tapa_asp.booklet.lessons import lessons
from tapa_asp.model.results import Result
from tapa_asp.reading.sources import example_puzzle
from tapa_asp.rules.files.rule_file import load_rule_file
from tapa_asp.running.outcome import Outcome
from tapa_asp.running.setter_tasks import Vet

HOSTILE = "<b>#panic() $x$ *Ёж* {{ 7*7 }} é</b>"


def pages_of(pdf):
    return [" ".join(sheet.get_textpage().get_text_range().split()) for sheet in pypdfium2.PdfDocument(pdf)]


def run_all(jobs):
    return (Outcome(job, [list(job.events())]).result() for job in jobs)


def links_of(html):
    return list(map(unescape, re.findall(r'<a href="([^"]+)">Solve online', html)))


@long
def test_the_round_of_the_docs():
    for file, content in blocks(page("booklets"), "text|bash"):
        write(file, content)
    assert shell("set -e; . ./round.sh").endswith("Wrote round.pdf and solutions.pdf, with 12 puzzles.\n")
    title, *rest = pages_of("round.pdf")
    assert all(text in title for text in ("Winter round", "Кольцо", "Zoë", "Total 345"))
    assert all(f"{number}. " in " ".join(rest) for number in range(1, 13))
    assert " ".join(rest).count("Example") == 9
    assert "Key:" not in " ".join(rest)
    keys = [tapa_asp.check(puzzle, key="r2,c5").key for puzzle in tapa_asp.load_all("round")]
    assert re.findall(r"Key: (\S+)", " ".join(pages_of("solutions.pdf"))) == keys
    instructions = " ".join(pages_of("instructions.pdf"))
    assert instructions.count("The example’s key") == 9 and "Solve online" not in instructions
    pdf = Path("round.pdf").read_bytes()
    assert b"/Subtype/Image" not in pdf.replace(b" ", b"")


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_users_text_stays_text_in_a_pdf_without_system_fonts(paper, width):
    write("a.tapa", f"title: {HOSTILE}\nkey: 2, 4\npoints: 7,5\n{UNIQUE}")
    fonts = {"FONTCONFIG_FILE": write("fonts.conf", "<fontconfig><dir>none</dir></fontconfig>")}
    done = tapa("book", "a.tapa", "-o", "a.pdf", "--paper", paper, "--strict", "--title", HOSTILE, env=fonts)
    title, _, puzzles, solutions = pages_of("a.pdf")
    assert (done.returncode, HOSTILE in title, HOSTILE in puzzles) == (0, True, True)
    assert "7.5 points" in puzzles
    assert "Key: 22,4" in solutions
    assert round(pypdfium2.PdfDocument("a.pdf")[0].get_width()) == width


def test_users_text_stays_text_in_html_and_a_link_gives_nothing_away():
    text = f"title: {HOSTILE}\ncomment: seed 5\npoints: 3\n" + (ROOT / "puzzles/line/6x6.tapa").read_text()
    puzzle = tapa_asp.parse(text)
    html = tapa_asp.book(
        [puzzle.with_answer(tapa_asp.solve(puzzle).solutions[0]), tapa_asp.parse(UNIQUE)], "html"
    ).decode()
    assert HOSTILE not in html
    assert HOSTILE in unescape(html)
    first, second = map(tapa_asp.parse, links_of(html))
    assert (first.clues, first.variants, first.answer, first.params) == (puzzle.clues, ("line",), None, {})
    assert "seed 5" not in str(first.info)
    assert second.origin.source == "<text>" and links_of(html)[1].startswith("https://puzz.link/")


@pytest.mark.parametrize("name", thinned(sorted(path.stem for path in (ROOT / "asp/variants").glob("*.lp"))[::4], 4))
def test_a_variant_gets_its_rules_an_example_and_a_link(name):
    puzzle = min(tapa_asp.load_all(ROOT / "puzzles" / name), key=lambda puzzle: puzzle.rows * puzzle.cols)
    html = tapa_asp.book([puzzle], "html", solutions="none").decode()
    assert puzzle.conventions.descriptions[0].about in unescape(html)
    assert html.count("<figcaption>Solution") == 1 + len(puzzle.variants)
    assert tapa_asp.solve(tapa_asp.parse(links_of(html)[0])).solutions == tapa_asp.solve(puzzle).solutions


@pytest.mark.parametrize("path", thinned(sorted((ROOT / "asp/variants").glob("*.lp")), 12), ids=lambda path: path.stem)
def test_a_built_in_variant_has_an_example_that_needs_it(path):
    (example,) = [example for example in load_rule_file(str(path)).header.examples if example.is_for_books]
    report = run_here(Vet(()), example_puzzle(example, str(path)))
    assert (report.sound, report.notes) == (True, ())


def test_a_rule_file_without_a_header_is_told_by_its_comments():
    rule = write("mine.lp", "% The corner is white.\n:- black(1,1).\n")
    assert "The corner is white." in tapa_asp.book([tapa_asp.parse(UNIQUE, rules=rule)], "html").decode()


def test_each_unsound_puzzle_is_refused_by_name_and_nothing_is_written():
    for name, text in {
        "good": UNIQUE,
        "loose": LOOSE,
        "broken": BROKEN,
        "wrong": "3 .\n. .\nanswer:\n. #\n. .\n",
    }.items():
        write(f"round/{name}.tapa", text)
    done = tapa("book", "round", "-o", write("a.pdf", "old"), "--solutions", "b.pdf")
    assert (done.returncode, Path("a.pdf").read_text(), Path("b.pdf").exists()) == (1, "old", False)
    assert re.findall(r"(\w+)\.tapa.* is refused", done.stderr) == ["broken", "loose", "wrong"]
    assert "loose.tapa" in error_of(tapa_asp.book, tapa_asp.load_all("round"))


@pytest.mark.parametrize(
    ("header", "options", "message"),
    [
        ("key: 2,9\n", ["-o", "a.pdf"], "a.tapa:1:6: the answer key asks for row 9. Expected rows from 1 to 4"),
        ("key: r2,x\n", ["-o", "a.pdf"], "a.tapa:1:6: found 'x' in the answer key"),
        ("points: many\n", ["-o", "a.pdf"], "a.tapa:1:9: points is 'many'"),
        ("", ["-o", "a.doc"], ".pdf or .html"),
        ("", ["-o", "a.pdf", "--solutions", "./a.pdf"], "would replace the book"),
        ("", ["-o", "a.pdf", "--solutions", "no/b.pdf"], "cannot write"),
        ("", ["-o", "a.pdf", "--template", "mine.html"], "needs a .typ template"),
    ],
)
def test_bad_input(header, options, message):
    done = tapa("book", write("a.tapa", header + UNIQUE), *options)
    assert (done.returncode, Path("a.pdf").exists()) == (2, False)
    assert message in done.stderr


def test_the_instructions_have_rules_examples_keys_and_points_but_no_grid():
    write("round/a.tapa", "title: First\npoints: 10\nkey: r2, c5\n" + UNIQUE)
    write("round/b.tapa", "points: 15\nkey: 1\n" + (ROOT / "puzzles/latin/6x6.tapa").read_text())
    assert tapa("book", "round", "--instructions", "-o", "a.pdf").returncode == 0
    title, rules = pages_of("a.pdf")
    assert all(text in title for text in ("Instruction booklet", "First", "Total 25"))
    assert "a column from the top" in rules and "unless its variant says otherwise" in rules
    assert "The key of a line is its letters, in order." in rules

    puzzles = tapa_asp.load_all("round")
    classic, latin = lessons(puzzles, run_all)
    assert [line.kind for line in (*classic.key_lines, *latin.key_lines)] == ["row", "column", "row", "row"]
    keys = [run_here(Vet(lesson.key_lines), lesson.example.puzzle).key for lesson in (classic, latin)]
    assert re.findall(r"The example’s key: (\S+)", rules) == keys
    html = tapa_asp.book(puzzles, "html", instructions=True).decode()
    assert (html.count("<svg"), html.count('class="arrows"'), links_of(html)) == (4, 4, [])
    assert "not allowed with" in tapa("book", "round", "--instructions", "--solutions", "b.pdf", "-o", "a.pdf").stderr


@pytest.mark.parametrize(
    ("example", "reason"),
    [
        ("", "None could be generated: at 5×5, the layer 'dots' is missing"),
        ("3 .\n% . .\n% dots:\n% . .\n% . o", "line 3 will not do: it is a puzzle of the booklet"),
        (". .\n% dots:\n% . o", "line 3 will not do: it has several solutions"),
    ],
)
def test_the_note_on_an_example_gives_the_true_reason(example, reason):
    text = "%@ about: A dot is shaded.\n:- layer(dots,R,C,_), white(R,C).\n"
    rules = write("dots.lp", text + (f"%@ example: book\n% {example}\n" if example else ""))
    _, lesson = lessons([tapa_asp.parse("3 .\n. .\ndots:\n. .\n. o", rules=rules)], run_all)
    (note,) = lesson.notes
    assert reason in note
    assert "%@ about" not in note
    assert ("Add '%@ example: book'" in note) == (not example)


def test_points_and_key_never_warn():
    write("a.tapa", "points: 5\nkey: 1\n" + UNIQUE)
    for command in (["check"], ["convert", "--to", "puzzlink"], ["convert", "--to", "pzprv3"]):
        assert tapa(*command, "a.tapa", "--strict").returncode == 0


def test_own_templates():
    puzzles = [tapa_asp.parse(UNIQUE)]
    mine = write("mine.typ", tapa("book", "--show-template", "pdf").stdout + "\n#pagebreak()\nGood luck")
    assert "Good luck" in pages_of(tapa_asp.book(puzzles, template=mine))[-1]
    assert tapa_asp.book(puzzles, "html", title="<", template=write("a.html", "{{ book.title }}")) == b"&lt;"
    assert "b.html:2" in error_of(tapa_asp.book, puzzles, "html", template=write("b.html", "\n{{ book.nope.x }}"))
    assert "unknown variable" in error_of(tapa_asp.book, puzzles, template=write("b.typ", "#nope"))


@pytest.mark.parametrize(
    "use", ['#image("cover.pdf")', '#read("co" + "ver.pdf", encoding: none).len()', '#image("alias.pdf")']
)
def test_a_file_that_the_template_reads_is_not_replaced(use):
    cover = tapa_asp.book([tapa_asp.parse(UNIQUE)], template=write("a.typ", "Cover"))
    Path("cover.pdf").write_bytes(cover)
    Path("alias.pdf").symlink_to("cover.pdf")
    done = tapa("book", write("a.tapa", UNIQUE), "--template", write("a.typ", use), "-o", "cover.pdf")
    assert (done.returncode, "the template reads" in done.stderr, Path("cover.pdf").read_bytes()) == (2, True, cover)


def test_a_book_replaces_its_last_edition_and_passes_on_what_typst_says():
    write("a.tapa", f"title: \U0010fffd\n{UNIQUE}")
    template = write("a.typ", '#text(font: "No Such", json(bytes(sys.inputs.book)).contents.at(0).title)')
    done = tapa("book", "a.tapa", "--template", template, "-o", write("a.pdf", "old"))
    assert "unknown font family" in done.stderr and "no font on this machine has" in done.stderr
    assert (done.returncode, Path("a.pdf").read_bytes()[:4]) == (0, b"%PDF")


@pytest.mark.parametrize("example", ["3 .", "2 ."])
def test_a_rule_file_gives_its_example_which_is_never_a_puzzle_of_the_round(example):
    rules = write(
        "mine.lp", f"%@ about: x\n:- black(2,1), not clue_item(1,1,1,3).\n%@ example: book\n% {example}\n% . .\n"
    )
    assert tapa("test", rules).returncode == 0
    given = tapa_asp.parse("3 .\n. .", rules=rules)
    _, lesson = lessons([given], run_all)
    assert (lesson.example.puzzle.grid == [example, ". ."]) == (example != "3 .")


def test_the_search_for_an_example_grows_impatient_after_a_timeout():
    limits = []

    def run_out_of_time(jobs):
        for job in jobs:
            limits.append(job.timeout)
            yield Result(job.puzzle, "timeout")

    search = find_example(None, tapa_asp.parse(UNIQUE), [], run_out_of_time)
    assert search.example is None and "not done in 10 seconds" in search.complaint
    assert limits == [10, 2, 2, 2]
