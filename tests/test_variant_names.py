"""Which rule file a name means."""

import shutil
from pathlib import Path

import pytest
from support import ROOT, error_of, tapa, write

import tapa_asp

BUILT_INS = ROOT / "asp" / "variants"
PUBLISHED = {
    **{"Pointless Tapa": "pointless", "Memorized Tapa": "memorized", "Grouped Dead Ends": "dead-ends"},
    **{"Triangular Tapa": "triangular", "Island Sizes": "island-sizes", "Nurikabe Tapa": "nurikabe"},
    **{"Tapa with regional match": "regional-match", "Neanderthal Tapa": "neanderthal", "Tapa Winds": "winds"},
    **{"Tapa Difference": "difference", "Total False Tapa": "total-false", "Compound Tapa": "compound"},
    **{"Roman Tapa": "roman", "Compass Tapa": "compass", "Tapa-Cave": "cave", "Latin Tapa": "latin"},
    **{"Slitherlink Tapa": "rundweg", "Regional Tapa": "regional", "Tapa Rope": "rope", "Tapa Lasso": "rope"},
    **{"Outside Tapa": "outside", "Easy as Tapa": "easy-as", "Nth Seen Tapa": "nth-seen", "Twopa": "twopa"},
    **{"Tapa with Borders": "hidden-frame", "Tapa Borders": "borders", "Nanro (Tapa)": "nanro"},
    **{"Peers Tapa": "peers", "Tapa Place": "place", "Irregular Tapa": "irregular", "Pentapa": "pentapa"},
    **{"Tapa Trimino": "trimino", "Tapa Pentopool": "pentopool", "Ir-irregular Tapa": "ir-irregular"},
    **{"Unique Clues": "unique-clues", "Black Holes": "black-holes", "Operation": "operation"},
    **{"Tapa and Pata": "tapa-and-pata", "Tapa-Like Loop, all cells": "visit-all"},
    **{"lits": "lits", "Tapa LITS": "lits", "LITS (Tapa)": "lits-regions", "lits[tapa]": "lits-regions"},
    **{"LITS Tapa (2018)": "lits-pieces"},
}


def file_of(name):
    """For a puzzle in the folder `puzzles`."""
    return Path(tapa_asp.load(write("puzzles/a.tapa", ".\ngrid-2:\n."), variants=[name]).rule_files[-1]).resolve()


@pytest.mark.parametrize("name", PUBLISHED)
def test_a_published_name_finds_its_variant(name):
    assert file_of(name) == (BUILT_INS / f"{PUBLISHED[name]}.lp").resolve()


@pytest.mark.parametrize("name", ["LITS Tapa", "lits-tapa"])
def test_a_name_that_was_published_for_several_offers_them(name):
    error = error_of(tapa_asp.parse, f"variant: {name}\n.")
    assert error.startswith("<text>:1:10: ")
    assert all(f"\n    {variant}: " in error for variant in ("lits", "lits-pieces", "lits-regions"))


@pytest.mark.parametrize("folder", ["puzzles", "mine", "."])
@pytest.mark.parametrize(
    ("file", "header", "name"),
    [
        ("cave", "", "cave"),
        ("line", "", "line"),
        ("bw", "", "Yin-Yang"),
        ("Tapa_Cave", "", "cave"),
        ("cave", "", "Tapa-Cave"),
        ("own", "%@ title: Cave Tapa", "cave"),
        ("own", "%@ names: Grouped Dead Ends", "Grouped Dead Ends"),
        ("own", "%@ title: Rope", "Tapa Rope"),
        ("lits", "", "LITS Tapa"),
        ("lits", "", "LITS (Tapa)"),
        ("slitherlink", "", "Slitherlink Tapa"),
    ],
)
def test_a_built_in_hides_no_file_of_a_user(folder, file, header, name, monkeypatch):
    monkeypatch.setenv("TAPA_PATH", "mine")
    path = write(f"{folder}/{file}.lp", header)
    assert file_of(name) == Path(path).resolve()


def test_a_title_beside_the_puzzle_comes_before_a_file_name_in_the_current_folder():
    write("cave.lp", "")
    beside = write("puzzles/own.lp", "%@ title: Cave")
    assert file_of("cave") == Path(beside).resolve()


@pytest.mark.parametrize("dropped", ["", "%@ group:", "Clue cells may be shaded."])
@pytest.mark.parametrize("name", ["cave", "Tapa-Cave"])
def test_a_copy_under_another_name_takes_over_nothing(name, dropped):
    copy = write(
        "puzzles/mine.lp", (BUILT_INS / "cave.lp").read_text("utf-8").replace(dropped, "%" if "%" in dropped else "")
    )
    assert (file_of(name), file_of("mine")) == ((BUILT_INS / "cave.lp").resolve(), Path(copy).resolve())


def test_a_copy_under_its_own_name_answers_to_the_title_too():
    Path("puzzles").mkdir()
    copy = shutil.copy(BUILT_INS / "lits-regions.lp", "puzzles")
    assert file_of("LITS (Tapa)") == Path(copy).resolve()


def test_a_built_in_can_be_printed_into_a_file_of_its_name():
    """The shell makes the empty file before the command runs."""
    write("line.lp", "")
    write("mine.lp", "% Mine.")
    assert tapa("variants", "line").stdout == (BUILT_INS / "line.lp").read_text("utf-8")
    assert tapa("variants", "mine").stdout == "% Mine."
