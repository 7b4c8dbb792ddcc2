"""How hints are shown, in a terminal and in pictures. The steps are written out here, so that no path is pinned."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from support import ROOT, UNIQUE, long, tapa, write

import tapa_asp
from tapa_asp.model.hints import Case, Step
from tapa_asp.present import terminal
from tapa_asp.present.figure import Figure
from tapa_asp.present.panels import for_a_terminal, panels_of
from tapa_asp.present.sketch import Sketch
from tapa_asp.present.windows import Window
from tapa_asp.running.illustrations import Illustrations

BLOCK = ((2, 2), (2, 3), (3, 2), (3, 3))
BROKEN_CLUE = Step(kind="one clue", text="No fit.", reason="clue", clues=((1, 1),), contradiction=True)
BROKEN_BLOCK = Step(kind="rule", text="A block.", reason="pool", cells=BLOCK, contradiction=True)
POOL = Step(kind="rule", text="Leave it.", reason="pool", technique="pool", white=((3, 3),), cells=BLOCK)
INNER = Step(
    kind="one clue",
    text="Shade it.",
    reason="cases",
    technique="dead end",
    shade=((2, 3),),
    cases=(Case(text="Suppose not.", white=((2, 3),), steps=(BROKEN_CLUE,)),),
)
ARGUMENT = Step(
    kind="one clue",
    text="So.",
    reason="cases",
    technique="what if",
    white=((2, 2),),
    clues=((1, 1),),
    cases=(Case(text="Suppose so.", shade=((2, 2),), steps=(INNER, BROKEN_BLOCK)),),
)


def hints_with(*steps, size=3):
    rows = [". " * size] * size
    puzzle = tapa_asp.parse("2" + "\n".join(rows)[1:])
    return tapa_asp.Hints(puzzle, steps=steps)


def as_text(hints, style="plain"):
    return terminal.draw_panels(for_a_terminal(hints).panels, style)


def test_a_simple_step_shows_its_technique_and_where_to_look():
    assert as_text(hints_with(POOL)).splitlines() == [
        "Pool. Leave it.",
        "    c1 c2 c3",
        "r1  2  .  .",
        "r2  . {.}{.}",
        "r3  . {.}[+]",
        "",
    ]


def test_each_case_is_a_numbered_chain_and_a_nested_one_starts_from_what_is_supposed():
    assert as_text(hints_with(POOL, ARGUMENT)).splitlines() == [
        "1. Pool. Leave it.",
        "2. What if. So.",
        "",
        "    Case 2a",
        "    1. Suppose so.",
        "    2. Dead end. Shade it.",
        "    3. A block.",
        "        c1  c2  c3",
        "    r1  2   .   .",
        "    r2  .  !#₁!!#₂!",
        "    r3  .  !.! !+!",
        "",
        "        Case 2a.2a",
        "        1. Suppose not.",
        "        2. No fit.",
        "            c1  c2  c3",
        "        r1 !2!  .   .",
        "        r2  .   #  (+₁)",
        "        r3  .   .   +",
        "",
        "2 . .",
        ". + .",
        ". . +",
        "",
    ]


@pytest.mark.parametrize("style", ["blocks", "colour"])
def test_a_terminal_shows_the_chain_too(style):
    assert re.findall("[₁₂]", as_text(hints_with(ARGUMENT), style)) == ["₁", "₂", "₁"]


def test_a_terminal_gives_the_parameters_once_and_not_below_each_case():
    puzzle = tapa_asp.parse("variant: star\nstars: 1\n2 . .\n. . .\n. . .\n")
    panels = for_a_terminal(tapa_asp.Hints(puzzle, steps=(POOL, ARGUMENT))).illustrated(Illustrations()).panels
    assert terminal.draw_panels(panels, "plain").count("stars: 1") == 1


def test_a_page_has_a_picture_for_each_step_and_each_case():
    page = tapa_asp.draw(hints_with(POOL, ARGUMENT), "html").decode()
    assert re.findall("<h3>(.*?)</h3>", page) == ["1. Pool", "2. What if", "Case 2a", "Case 2a.2a"]
    assert re.findall('class="chain"[^>]*>(.*?)<', page) == ["1", "2", "1"]
    assert (page.count("<svg"), page.count('class="look"'), page.count('class="argument"')) == (4, 1, 2)


def test_a_sheet_has_the_cases_too():
    sheet = ElementTree.fromstring(tapa_asp.draw(hints_with(ARGUMENT, size=20), "svg"))
    texts = [element.text for element in sheet.iterfind(".//{*}text")]
    assert {"What if. So.", "Case a", "Case a.2a", "2. No fit."} <= set(texts)


def test_on_a_large_grid_a_step_shows_only_its_part():
    far_away = replace(POOL, white=((15, 20),), cells=((15, 20),))
    start, first, second, end = panels_of(hints_with(POOL, far_away, size=20)).panels
    assert [panel.figure.is_cropped for panel in (start, first, second, end)] == [False, True, True, False]
    assert second.figure.window == Window(range(12, 19), range(15, 21))
    sketch = Sketch(second.figure)
    assert (len(sketch.dots), sketch.clues, sketch.clip) == (1, [], (560, 440, 800, 720))
    assert [mark.number for mark in sketch.ruler_marks] == [*range(12, 19), *range(15, 21)]
    lines = terminal.draw(second.figure, "plain").splitlines()
    assert (lines[0].split()[-1], lines[4].split()) == ("20", ["r15", *".....", "[+]"])


def test_a_window_keeps_the_outside_clues_of_its_lines():
    puzzle = tapa_asp.parse("variant: skyscrapers\nleft: 1 2 3\nright: 4 5 6\n" + ". . .\n" * 3)
    figure = Figure(puzzle, window=Window(range(2, 4), range(1, 3))).illustrated(Illustrations())
    assert sorted(text.text for text in Sketch(figure).texts) == ["2", "3"]
    assert [line.split() for line in terminal.draw(figure, "plain").splitlines()[1:]] == [
        ["r2", "2", ".", "."],
        ["r3", "3", ".", "."],
    ]


@long
def test_any_bundled_puzzle_can_be_shown_through_a_window():
    for folder in sorted(path for path in (ROOT / "puzzles").iterdir() if path.is_dir()):
        puzzle = tapa_asp.load(min(folder.glob("*.tapa"), key=lambda path: path.stat().st_size))
        figure = Figure(puzzle, chain={(3, 3): (1, 12)}, window=Window(range(2, 5), range(2, 5)))
        figure = figure.illustrated(Illustrations())
        assert Sketch(figure).clip, folder.name
        assert re.findall(r"(?m)^r\d", terminal.draw(figure, "plain")) == ["r2", "r3", "r4"], folder.name


def test_the_closing_line_counts_techniques():
    last_line = tapa("hint", "--all", write("a.tapa", UNIQUE)).stdout.splitlines()[-1]
    steps = tapa_asp.hint(tapa_asp.parse(UNIQUE), whole_path=True).steps
    counts = {technique: int(count) for technique, count in re.findall(r"(\w[\w ]*): (\d+)[,)]", last_line)}
    assert counts == {step.technique: sum(one.technique == step.technique for one in steps) for step in steps}
