"""`tapa variants`, the gallery and the index of the puzzles."""

import re
from runpy import run_path
from types import SimpleNamespace

import pytest
from support import ROOT, tapa, tapa_json, thinned, write

gallery = SimpleNamespace(**run_path(str(ROOT / "docs" / "gallery" / "make.py")))
RENEW = "Run ./run python docs/gallery/make.py"
NAMES = sorted(path.stem for path in (ROOT / "asp" / "variants").glob("*.lp"))


def found(*words):
    return [variant["name"] for variant in tapa_json("variants", "--search", *words)]


def test_variants_stand_in_groups_and_a_file_without_one_comes_last():
    write("mine/aa.lp", "#include <no-such>.")
    write("mine/zz.lp", "%@ group: Several grids\n:- layer(stones,R,C,1), black(R,C).")
    text = tapa("variants", env={"TAPA_PATH": "mine"}).stdout
    groups = dict(re.findall(r"^(\S.*):\n\n((?:.+\n)+)", text, re.MULTILINE))
    members = {group: re.findall(r"^\S+", block, re.MULTILINE) for group, block in groups.items()}
    assert members.popitem() == ("Other variants", ["aa"])
    assert sorted(name for names in members.values() for name in names) == [*NAMES, "zz"]
    assert all(line in groups["Several grids"] for line in ("Layer: stones", "Layer: grid-2", "Layer: match (=)"))
    assert all(line in text for line in ("Path: rope", "Header line: frame (NxN)", "Outside: top, bottom, left, right"))


def test_search_finds_all_words_in_any_name_rule_or_group():
    assert found("LASSO") == ["rope"]
    assert found("черно-белая") == ["bw"]
    assert found("pentomino", "clue") == found("clue pentomino") == ["pentopool"]
    assert "twopa" in found("several grids")


def test_a_search_without_a_match_says_so():
    done = tapa("variants", "--search", "zebra", "-o", "list.txt")
    assert (done.returncode, done.stdout) == (1, "")
    assert "No variant mentions 'zebra'" in done.stderr
    assert tapa("variants", "rope", "--search", "rope").returncode == 2


def test_json_has_the_group_the_entries_and_the_paths():
    variants = {variant["name"]: variant for variant in tapa_json("variants")}
    assert list(variants) == NAMES
    assert list(variants["rope"]) == ["name", "title", "names", "about", "params", "group", "entries", "paths"]
    assert (variants["rope"]["paths"], sorted(variants["place"]["entries"])) == (["rope"], ["grey", "to_place"])
    assert [name for name, variant in variants.items() if not variant["group"]] == []


def test_the_gallery_and_the_index_are_current():
    assert [name for name in NAMES if not gallery.puzzles_of(name)] == []
    for path, text in gallery.pages().items():
        assert path.read_text(encoding="utf-8") == text, RENEW
        assert [name for name in NAMES if f"#{name})" not in text] == []
    assert sorted(path.stem for path in gallery.PICTURES.glob("*.svg")) == sorted(["classic", *NAMES]), RENEW


@pytest.mark.parametrize("name", thinned(NAMES, 40))
def test_a_picture_of_the_gallery_shows_the_clues_of_its_puzzle(name):
    def signs(svg):
        """Of the unsolved half. A solution may be drawn in several ways, as when a wall is cut into pieces."""
        return re.findall('<use href="#[0-9]+" transform[^>]+>', svg.split('<g transform="translate')[1])

    stored = (gallery.PICTURES / f"{name}.svg").read_text(encoding="utf-8")
    assert signs(stored) == signs(gallery.picture(name)) != [], RENEW
