"""The parts of the page that need no browser: its scripts' logic, its completions and books."""

import re
import shutil
import subprocess

import pytest
from support import ROOT

from tapa_asp.page.books import Book, Traits
from tapa_asp.page.completions import completions
from tapa_asp.rules.files.header import KEYS
from tapa_asp.rules.vocabulary import PUBLIC


@pytest.mark.skipif(not shutil.which("node"), reason="Node.js is absent")
@pytest.mark.parametrize("path", sorted((ROOT / "tests" / "scripts").glob("*.test.mjs")), ids=lambda path: path.name)
def test_the_scripts(path):
    done = subprocess.run(["node", "--test", path], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_the_editor_knows_the_whole_vocabulary():
    known = {
        (word.partition("(")[0], word.count(",") + ("(" in word or "%@" in word))
        for word, meaning in completions()
        if meaning
    }
    assert (PUBLIC | {(f"%@ {key}:", 1) for key in KEYS}) - known == set()
    comments = "".join(path.read_text() for path in (ROOT / "asp" / "library").glob("*.lp"))
    offered = re.findall(r"(?m)^% (?:You say:|You get:| ) +([a-z_]+)\((.*?)\)", comments)
    assert offered and {(name, terms.count(",") + 1) for name, terms in offered} - known == set()


def book_of(puzzles):
    """Each word is a title, which may be missing, and a clue."""
    texts = []
    for word in puzzles.split():
        title = word[:-1]
        header = f"title: {title}\n" if title else ""
        texts.append(f"{header}{word[-1]} .\n")
    return Book("---\n".join(texts).encode(), "a.tapa", "a.tapa")


@pytest.mark.parametrize(
    ("before", "now", "position", "is_same"),
    [
        ("A1 B2 C3", "N4 A1 B2 C3", 3, True),
        ("A1 B2 C3", "B2 C3 A1", 1, True),
        ("A1 B2 C3", "C3 N4 A1 B5", 4, False),
        ("A1 B2 C3", "A1 Renamed2 C3", 2, False),
        ("A1 B2 C3", "A1 C3", 0, False),
        ("A1 B2 C3", "A1 N4 C3", 0, False),
        ("1 2 3", "4 1 5 3", 3, False),
        ("2 2 3", "4 2 2 3", 3, True),
        ("2 2 3", "2 3", 0, False),
    ],
)
def test_the_second_puzzle_of_a_book_is_followed(before, now, position, is_same):
    was = Traits(before.split()[1][:-1], {"1,1": "2"})
    assert book_of(now).follow(book_of(before).identities, 2, was) == (position, is_same)
