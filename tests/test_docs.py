"""The docs say what the product does."""

import json
import os
import re
import shlex
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from checker import SIDES, VARIANTS, Grid, is_solution
from pairs import refusal
from support import ROOT, TAPA, long, run_here, tapa, tapa_json, thinned, write

import tapa_asp
from tapa_asp.cli.main import COMMANDS
from tapa_asp.model.hints import TECHNIQUES
from tapa_asp.present.panels import panels_of
from tapa_asp.present.pictures import render
from tapa_asp.rules.shortcuts import Shortcut
from tapa_asp.running.illustrations import Illustrations
from tapa_asp.running.setter_tasks import Hint

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def blocks(text, language):
    return re.findall(rf"^```(?:{language})(?: (\S+))?\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def shell(command):
    script = f'tapa() {{ {shlex.join(TAPA)} "$@"; }}; {command}'
    return subprocess.run(["bash", "-c", script], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True).stdout


def assert_outputs(session):
    for command, output in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", session, re.MULTILINE):
        assert shell(command) == output, command


@long
def test_the_tutorial():
    for file, content in blocks(page("tutorial"), "console|prolog|text"):
        if file:
            write(file, content)
        else:
            assert_outputs(content)
    result = tapa_asp.solve(tapa_asp.load("first.tapa"))
    grid, wall = Grid.of(result.puzzle), result.solutions[0].shaded
    assert (result.status, grid.rows, grid.cols) == ("unique", 6, 6)
    assert is_solution(grid, wall)
    assert all(sum(grid.step(cell, move) in wall for move in SIDES) <= 2 for cell in wall)


def test_the_readme_session():
    os.symlink(ROOT / "puzzles", "puzzles")
    for file, content in blocks(PAGES[0].read_text(encoding="utf-8"), "console|prolog"):
        if file:
            write(file, content)
        else:
            assert_outputs(content)
    assert tapa_asp.solve(tapa_asp.load("new.tapa")).status == "unique"
    assert os.path.exists("new.html")


@pytest.mark.parametrize("name", thinned(["solving", "commands", "file-format", "formats", "counting", "setting"], 2))
def test_the_sessions_of_a_page(name):
    os.symlink(ROOT / "docs", "docs")
    for file, content in blocks(page(name), "text|prolog"):
        if file:
            write(file, content)
    sessions = [session for _, session in blocks(page(name), "console")]
    assert sessions
    assert_outputs("".join(sessions))


def test_every_technique_is_explained():
    assert sorted(re.findall(r"^### (.*)", page("techniques").lower(), re.MULTILINE)) == sorted(TECHNIQUES)


@pytest.mark.parametrize("technique", [name for name in TECHNIQUES if name not in ("no fit", "search")])
def test_the_picture_of_a_technique_shows_the_hint_for_its_position(technique):
    def words(svg):
        return " ".join(ElementTree.fromstring(svg).itertext()).split()

    position = ROOT / "docs" / "techniques" / f"{technique.replace(' ', '-')}.tapa"
    picture = position.with_suffix(".svg")
    hints = run_here(Hint(whole_path=False), tapa_asp.load(position))
    assert [step.technique for step in hints.steps] == [technique]
    assert f"(techniques/{picture.name})" in page("techniques")
    drawn = render([panels_of(hints).illustrated(Illustrations())], "svg")
    assert words(picture.read_bytes()) == words(drawn), f"Run tapa hint {position} -o {picture}"


def test_the_example_of_json():
    ((_, text),) = blocks(page("commands"), "json")
    shown = json.loads(text)
    (printed,) = tapa_json("solve", write(shown["source"], "\n".join(shown["grid"])))
    assert printed | {"seconds": shown["seconds"]} == shown


def test_the_api_example():
    ((_, code),) = blocks(page("api"), "python")
    again = "tapa_asp.solve(made.puzzle)\n" * 3
    done = subprocess.run([sys.executable, write("example.py", code + again)], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert [name for name in tapa_asp.__all__ if not hasattr(tapa_asp, name) or f"`{name}" not in page("api")] == []


def test_the_examples_of_the_reference_pages_run():
    ((_, text),) = blocks(page("file-format"), "text")
    assert tapa_asp.solve(tapa_asp.parse(text)).warnings == ()


def test_the_examples_of_variants_that_cannot_combine_are_refused():
    table = page("rules").partition("| Refused | For example |")[2].partition("\n\n")[0]
    pairs = re.findall(r"`([a-z-]+)` and `([a-z-]+)`", table)
    assert len(pairs) > 5 and [pair for pair in pairs if not refusal(pair)] == []


def test_every_variant_has_its_reading():
    assert [name for name in VARIANTS if f"\n| `{name}` |" not in page("rules")] == []


def test_every_shortcut_is_described():
    assert [name for name in Shortcut if f"| {name} |" not in page("architecture")] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_every_option_is_documented(command):
    options = set(re.findall(r"--[a-z-]+", tapa(command, "--help").stdout)) - {"--help", "--output"}
    assert [name for name in (*options, f"`{command}") if name not in page("commands")] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    targets = re.findall(r"\]\((?!http)([^)#]+)", path.read_text(encoding="utf-8"))
    assert [target for target in targets if not (path.parent / target).exists()] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_to_a_heading(path):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#([^)]+)\)", path.read_text(encoding="utf-8")):
        text = (path.parent / (target or path.name)).read_text(encoding="utf-8")
        headings = re.findall(r"^#+ (.*)", text.lower(), re.MULTILINE)
        assert anchor in [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]
