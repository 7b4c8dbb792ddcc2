"""The commands: output, exit codes and files."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import BROKEN, LOOSE, UNCOUNTABLE, UNIQUE, UNIQUE_SOLUTION, long, tapa, tapa_json, write


@pytest.fixture(autouse=True)
def puzzles(own_folder):
    for name, text in {"unique": UNIQUE, "loose": LOOSE, "broken": BROKEN, "bad": ". 9\n", "big": UNCOUNTABLE}.items():
        write(f"{name}.tapa", text)


def test_solve_draws_the_grid_and_gives_a_verdict():
    done = tapa("solve", "unique.tapa")
    rows = [line.split() for line in done.stdout.splitlines()]
    assert ["#", ".", "113", ".", "1?"] in rows and ["?", "#", "#", "#", "3"] in rows
    assert (done.stdout.splitlines()[-1], done.stderr) == ("Unique: this is the only solution.", "")
    assert "Multiple solutions" in tapa("solve", "loose.tapa").stdout


def test_the_json_object():
    (result,) = tapa_json("solve", "-", stdin="title: T\nvariant: classic\n3 .\n. .")
    assert 0 < result.pop("seconds") < 60
    assert result == {
        "source": "-",
        "index": 1,
        "rows": 2,
        "cols": 2,
        "title": "T",
        "variants": [],
        "params": {},
        "grid": ["3 .", ". ."],
        "solutions": [[".#", "##"]],
        "count": 1,
        "complete": True,
        "status": "unique",
        "warnings": [],
        "notes": [],
    }


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["solve"], (2, False, "multiple", 2)),
        (["solve", "--limit", "1"], (1, False, "solved", 1)),
        (["solve", "--all"], (57, True, "multiple", 57)),
        (["count"], (57, True, "multiple", None)),
        (["count", "--limit", "10"], (10, False, "multiple", None)),
    ],
)
def test_counts_and_statuses(arguments, expected):
    (result,) = tapa_json(*arguments, "loose.tapa")
    listed = len({str(rows) for rows in result["solutions"]}) if "solutions" in result else None
    assert (result["count"], result["complete"], result["status"], listed) == expected


def test_lines():
    assert tapa("solve", "unique.tapa", "--format", "lines").stdout == "/".join(UNIQUE_SOLUTION) + "\n"
    assert len(set(tapa("solve", "--all", "loose.tapa", "--format", "lines").stdout.split())) == 57
    assert tapa("count", "loose.tapa", "--format", "lines").stdout == "57\n"


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ("solve unique.tapa loose.tapa", 0),
        ("solve broken.tapa", 1),
        ("count broken.tapa unique.tapa", 1),
        ("solve bad.tapa broken.tapa", 2),
        ("count big.tapa bad.tapa --timeout 0.2", 3),
        ("check unique.tapa", 0),
        ("check unique.tapa loose.tapa", 1),
        ("check broken.tapa", 1),
        ("hint unique.tapa", 0),
        ("hint --all loose.tapa", 1),
        ("generate --size 3x3 --variant dissected", 1),
        ("generate --size 40x40 --variant islands --timeout 0.2", 3),
        ("solve unique.tapa --jobs auto", 2),
        ("", 2),
        ("slove", 2),
        ("solve", 2),
        ("solve unique.tapa --limit 0", 2),
        ("count big.tapa --timeout x", 2),
        ("solve unique.tapa --set k=1", 0),
        ("solve unique.tapa --set k=1 --strict", 2),
        ("variants nope", 2),
        ("solve unique.tapa --rules gone.lp", 2),
        ("solve unique.tapa --index 2", 2),
        ("generate --size 0x4", 2),
        ("convert unique.tapa", 2),
        ("convert unique.tapa --to puzzlink --variant line --strict", 2),
        ("convert broken.tapa --to tapa --with-solution", 1),
        ("solve unique.tapa -o gone/x.svg", 2),
        ("--help", 0),
    ],
)
def test_exit_codes(command, code):
    assert tapa(*command.split()).returncode == code


@pytest.mark.parametrize("jobs", ["1", "3"])
def test_a_batch_keeps_its_order_and_outlives_bad_puzzles(jobs):
    write("book/b/2.TAPA", f"{LOOSE}---\n. 9\n---\n{BROKEN}")
    write("book/a.txt", UNIQUE)
    write("book/notes.md", "not a puzzle")
    results = tapa_json("count", "book", "--jobs", jobs, "gone.tapa", "unique.tapa")
    assert [(result["source"], result["index"], result["status"]) for result in results] == [
        ("book/a.txt", 1, "unique"),
        ("book/b/2.TAPA", 1, "multiple"),
        ("book/b/2.TAPA", 2, "error"),
        ("book/b/2.TAPA", 3, "none"),
        ("gone.tapa", 1, "error"),
        ("unique.tapa", 1, "unique"),
    ]
    assert results[2]["error"].startswith("book/b/2.TAPA:5:3:")
    assert "6 puzzles" in tapa("count", "book", "gone.tapa", "unique.tapa").stderr
    assert [result["index"] for result in tapa_json("solve", "book/b/2.TAPA", "--index", "3")] == [3]


def test_notes_on_a_puzzle_without_a_solution():
    assert "5 in r1c1" in tapa("solve", "broken.tapa").stderr
    assert "44 in r2c2" in tapa("count", "-", stdin=LOOSE.replace("?", "44")).stderr
    assert "zero-question" in tapa("solve", "-", stdin="? + #").stderr


def as_a_line(atoms):
    """Write the shading of a 4x4 model as --format lines does."""
    rows = []
    for row in range(1, 5):
        rows.append("".join("#" if f"black({row},{col})" in atoms else "." for col in range(1, 5)))
    return "/".join(rows)


@pytest.mark.parametrize("variants", ["classic", "line,pata", "cipher", "toroidal,bw", "islands", "1-n"])
@long
def test_plain_clingo_finds_the_same_solutions(variants):
    rule = write("mine.lp", "{ spare(1..2) }. reached(1,1). :- reached(R,C), black(R,C). #show spare/1.")
    arguments = ("-", "--variant", variants, "--rules", rule)
    grid = ". . . .\n. . ? .\n. . . .\n. . . #\n"
    program = tapa("facts", "--program", *arguments, stdin=grid).stdout
    command = program.splitlines()[0].removeprefix("% ").split()
    lines = subprocess.run([sys.executable, "-m", *command], input=program, capture_output=True, text=True).stdout
    models = [set(part.split("\n")[1].split()) for part in lines.split("Answer:")[1:]]
    ours = tapa("solve", "--all", "--format", "lines", *arguments, stdin=grid).stdout.split()
    assert sorted(map(as_a_line, models)) == sorted(ours)
    assert ours


def test_facts_are_in_the_documented_vocabulary():
    facts = tapa("facts", "unique.tapa", "--variant", "balance").stdout
    assert all(fact in facts for fact in ("rows(4).", "clue(3,5).", 'clue_item(3,5,2,"?").', "param_halves(pivot,5)."))


def test_variants_lists_and_prints():
    assert "Parameter: pivot" in tapa("variants").stdout
    assert "off(counted)." in tapa("variants", "Пата").stdout


def test_stats():
    (result,) = tapa_json("solve", "unique.tapa", "--stats")
    assert result["stats"]["rules"] > 0 and result["stats"]["ground_seconds"] > 0


def test_check_and_hint_as_json():
    unique, broken = tapa_json("check", "unique.tapa", "broken.tapa", "--key", "2,3")
    fields = ("common", "conflict", "answer", "key")
    assert [unique[field] for field in fields] == [UNIQUE_SOLUTION, None, None, "22,1"]
    assert [broken[field] for field in (*fields, "redundant")] == [None, ["r1c1"], None, None, None]
    (hint,) = tapa_json("hint", "-", "--all", stdin="3 .\n. .")
    (step,) = hint["steps"]
    assert [step[key] for key in ("shade", "white", "clues", "rules")] == [
        ["r1c2", "r2c1", "r2c2"],
        [],
        ["r1c1"],
        ["clues"],
    ]
    assert hint["difficulty"] == "easy"


@long
def test_generate_prints_puzzles_that_read_back_whatever_the_jobs():
    arguments = ("generate", "--size", "5x6", "--seed", "7", "--count", "3", "--variant", "line")
    text = tapa(*arguments).stdout
    assert text == tapa(*arguments, "--jobs", "2").stdout
    read_back = tapa_json("solve", "-", stdin=text)
    made = tapa_json(*arguments)
    for field in ("grid", "variants", "solutions", "status"):
        assert [result[field] for result in read_back] == [result[field] for result in made]
    assert len({str(result["grid"]) for result in made}) == 3


@long
def test_generate_takes_layers_from_a_model():
    write("rooms.tapa", "variant: make-room\nshaded: 4\n" + ". . . .\n" * 4 + "regions:\n" + "a a b b\n" * 4)
    text = tapa("generate", "--like", "rooms.tapa", "--seed", "1").stdout
    assert tapa("check", "-", stdin=text).returncode == 0
    assert "regions:" in text


@pytest.mark.parametrize(
    "command",
    [
        "solve bad.tapa",
        "solve broken.tapa",
        "solve unique.tapa --variant nope",
        "convert bad.tapa unique.tapa",
        "convert broken.tapa --with-solution",
        "generate --size 3x3 --variant dissected",
    ],
)
def test_a_failed_run_leaves_the_output_file_as_it_was(command):
    write("out.svg", "old")
    before = set(os.listdir())
    assert tapa(*command.split(), "-o", "out.svg").returncode != 0
    assert (Path("out.svg").read_text(), set(os.listdir())) == ("old", before)


def test_the_output_never_replaces_its_own_puzzle():
    assert tapa("solve", "unique.tapa", "-o", "./unique.tapa").returncode == 2
    assert Path("unique.tapa").read_text() == UNIQUE
