"""Bytes as text, and an edit in place as bytes again."""

import codecs
from pathlib import Path
from random import Random

import pytest
from serving import Server
from support import ROOT, error_of, tapa, write

import tapa_asp
from tapa_asp.storage.text import decode, edited

RUSSIAN = ["Тур 2", "Ян", "ТАПА", "Иван Петров", "Задача №5", "Ёлка", "Разминка — 1"]
WESTERN = ["Zoë", "José", "Müller", "Straße", "Größe 10×10", "Niño", "naïve", "“Hi”", "A – B"]
ANY = [*RUSSIAN, *WESTERN, "x", "À deux", "10×10", "€5", "·", "▲●○", "┌─┐", "数独", "😀"]
GRIDS = [". . 3\n. . .\n", ". . . . . . . . . .\n. 1 . . 23 . . . . .\n" * 5, ". . . 3 . . . . . . . . . . .\n" * 99]
WIDE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize(("encoding", "titles"), [("cp1251", RUSSIAN), ("cp1252", WESTERN), *((x, ANY) for x in WIDE)])
def test_a_title_reads_as_it_was_saved(encoding, titles):
    texts = [f"title: {title}\n{grid}" for title in titles for grid in GRIDS]
    assert [text[:30] for text in texts if decode(text.encode(encoding), "a") != text] == []


def test_a_grid_in_utf_8_or_ascii_is_never_taken_for_another_encoding():
    random = Random(0)
    for _ in range(400):
        tokens = random.sample(
            [".", "·", "#", "+", "1", "?", "─", "┌", "×6", "~", "-", "_", "13"], random.randint(1, 3)
        )
        rows = (random.choice(" \t,").join(random.choices(tokens, k=random.randint(1, 6))) for _ in range(3))
        text = "\n".join(rows) + random.choice(["", "\n"])
        assert decode(text.encode(), "a") == text


@pytest.mark.parametrize("size", [2000, 5001])
def test_a_binary_file_is_no_text(size):
    for seed in range(30):
        Path("a.tapa").write_bytes(Random(seed).randbytes(size))
        assert "not a text file" in error_of(tapa_asp.load, "a.tapa")


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "cp1251"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
    ],
)
@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_tidying_keeps_the_encoding_and_the_line_ends(mark, encoding, end):
    def saved(text):
        return mark + text.replace("\n", end).encode(encoding)

    Path("a.tapa").write_bytes(saved("author: Ян\n. .   3\n. . .\n---\n3 .\n. .\n"))
    assert tapa("convert", "a.tapa", "-o", "a.tapa").returncode == 0
    assert Path("a.tapa").read_bytes() == saved("author: Ян\n\n. . 3\n. . .\n---\n3 .\n. .\n")


def test_lines_that_were_not_edited_keep_their_bytes():
    old = "a\r\nb\n\ufeffc\rd\r\n\x1a".encode()
    assert edited(old, "a\nb\nc\nnew\n", "x") == "a\r\nb\n\ufeffc\rnew\r\n\x1a".encode()


def test_the_page_saves_one_puzzle_and_leaves_the_bytes_of_the_rest():
    first = "author: Ян\r\n. .   3\r\n. . .\r\n---\r\n".encode("cp1251")
    Path("a.tapa").write_bytes(first + b"3 .\r\n. .\r\n")
    with Server() as server:
        book = server.ask("open_puzzle", source={"path": "a.tapa"})["record"]["file"]["book"]
        opened = server.ask("open_puzzle", source={"path": "a.tapa"}, book=book, position=2)["record"]
        puzzle = opened["saved"] | {"grid": {"1,1": "2"}}
        saving = {"to": "a.tapa", "file": opened["file"], "saved": opened["saved"]}
        refusal = server.ask("save_puzzle", puzzle=puzzle | {"info": {"title": "数独"}}, **saving)["error"]["text"]
        assert "cp1251, has no '数'" in refusal
        assert server.ask("save_puzzle", puzzle=puzzle, **saving)["file"]["position"] == 2
    assert Path("a.tapa").read_bytes() == first + b"2 .\r\n. .\r\n"


@pytest.mark.parametrize("command", [["solve", "b.tapa"], ["convert", "a.tapa"], ["generate", "--size", "4"]])
def test_a_write_protected_file_is_left_alone(command):
    write("b.tapa", "3 .\n. .")
    Path(write("a.tapa", "3   .\n. .")).chmod(0o444)
    done = tapa(*command, "-o", "a.tapa")
    assert (done.returncode, "write-protected" in done.stderr, Path("a.tapa").read_text()) == (2, True, "3   .\n. .")


def test_the_grid_of_a_file_in_shift_jis_is_read():
    puzzle = tapa_asp.load(ROOT / "tests" / "data" / "faults" / "shift-jis.tapa")
    assert puzzle.grid == [". . . .", ". . 11 .", ". 6 . 3", ". . . ."]


@pytest.mark.parametrize(
    ("encoding", "title"),
    [
        ("shift_jis", "練習問題 山田太郎 あ"),
        ("gbk", "数独练习"),
        ("euc_kr", "연습 문제"),
        ("cp866", "Иван Шубин"),
        ("cp1250", "Šťastný"),
        ("mac_roman", "Åsa òç"),
    ],
)
def test_a_file_in_any_code_page_gives_its_grid_and_keeps_its_title(encoding, title):
    for padding in ("", " "):
        data = f"title: {title}\n\n{padding}. . 3\n. . .\n".encode(encoding)
        puzzle = tapa_asp.parse(decode(data, "a"))
        assert puzzle.grid == [". . 3", ". . ."]
        assert edited(data, tapa_asp.convert(puzzle, "tapa"), "a").startswith(f"title: {title}\n".encode(encoding))
