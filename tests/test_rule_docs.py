"""The worked examples in the pages for rule writers do what those pages say."""

import os
import re
import shlex
import subprocess
import sys

import pytest
from support import ROOT, tapa, thinned, write
from test_docs import blocks, page

import tapa_asp
from tapa_asp.rules.files.header import KEYS
from tapa_asp.rules.vocabulary import PUBLIC

PAGES = (
    "vocabulary",
    "marks",
    "layouts",
    "new-clues",
    "hooks",
    "library",
    "drawing",
    "hint-words",
    "rule-files",
    "plain-clingo",
    "workbench",
)


def shell(command, stdin=None):
    script = f'python() {{ {shlex.quote(sys.executable)} "$@"; }}; {command}'
    done = subprocess.run(["bash", "-c", script], input=stdin, capture_output=True, encoding="utf-8")
    return done.stderr + done.stdout


def output_of(command):
    """A command that starts with tapa runs in a fork, which is much quicker than a new interpreter."""
    match = re.fullmatch(r"tapa (?P<arguments>[^|>]*)(?P<rest>.*)", command)
    if not match:
        return shell(command)
    done = tapa(*shlex.split(match["arguments"]))
    return done.stderr + shell(f"cat {match['rest']}", done.stdout)


def without_times(output):
    return re.sub(r"in [0-9.]+ s:", "in some time:", output)


def follow(name):
    """Save each file that the page shows, and run each of its commands."""
    for file, content in blocks(page(name), "console|prolog|text"):
        if file:
            write(file, content)
        for command, output in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", content, re.MULTILINE):
            assert without_times(output_of(command)) == without_times(output), command


@pytest.mark.parametrize("name", thinned(PAGES, 4))
def test_the_commands_print_what_the_page_shows_and_the_examples_pass(name):
    os.symlink(ROOT / "asp", "asp")
    follow(name)
    files = [file for file, content in blocks(page(name), "prolog") if "%@ example:" in content]
    if files:
        done = tapa("test", "--strict", *files)
        assert done.returncode == 0, done.stdout + done.stderr


def test_the_single_lines_that_the_pages_show_are_valid():
    lines = [content for name in PAGES for file, content in blocks(page(name), "prolog") if not file]
    assert lines
    for line in lines:
        assert tapa_asp.count(tapa_asp.parse("2 .\n. .", rules=write("a.lp", line))).count == 2


def test_the_atoms_that_are_shown_for_a_clue_hold():
    ((_, grid),) = blocks(page("vocabulary"), "text")
    sentence = page("vocabulary").partition("\nThe rules see ")[2].partition("\n\n")[0]
    atoms = re.findall(r"`(.*?)`", sentence)
    demands = "".join(f":- not {atom}.\n" for atom in atoms)
    rules = write("atoms.lp", f"off(connected).\n{demands}")
    assert len(atoms) == 5
    assert tapa_asp.count(tapa_asp.parse(grid.replace(".", "+"), rules=rules)).count == 1


def test_every_public_predicate_is_explained():
    text = "".join(map(page, PAGES))
    assert [name for name, _ in PUBLIC if not re.search(rf"`{name}[(`]", text)] == []


def test_every_header_line_is_listed():
    assert [key for key in KEYS if f"\n| `%@ {key}:" not in page("rule-files")] == []


def test_every_library_file_is_explained():
    names = [path.stem for path in (ROOT / "asp" / "library").glob("*.lp")]
    assert [name for name in names if f"\n`#include <{name}>.`" not in page("library")] == []


def test_every_variant_with_speed_rules_is_named():
    names = [path.name for path in (ROOT / "asp" / "speed").iterdir() if path.is_dir()]
    assert [name for name in names if f"`{name}`" not in page("rule-files")] == []
