"""The built wheel, away from the checkout; and on Windows Python, if there is one."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from serving import Server
from support import LOOSE, ROOT, UNIQUE, UNIQUE_SOLUTION, long, write

WINDOWS_PYTHON = os.environ.get("TAPA_TEST_WINDOWS_PYTHON")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder with the wheel installed in it. What it depends on comes from the Python that runs it."""
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True)
    install = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-index", "--target", folder / "site"]
    subprocess.run([*install, *folder.glob("*.whl")], check=True)
    return folder / "site"


def run(command, site, **options):
    options = {"stdin": subprocess.DEVNULL, **options} if "input" not in options else options
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", env=os.environ | {"PYTHONPATH": str(site)}, **options
    )


def use_every_command(tapa):
    write("a.tapa", f"title: Тапа\n{UNIQUE}")
    write("b.tapa", LOOSE)
    assert json.loads(tapa("solve a.tapa --format json"))["solutions"] == [UNIQUE_SOLUTION]
    assert "Тапа" in tapa("solve a.tapa")
    assert tapa("count b.tapa a.tapa --format lines --jobs 2").split() == ["57", "1"]
    assert "Sound" in tapa("check a.tapa") and "Difficulty" in tapa("hint --all a.tapa")
    tapa("new-variant mine")
    assert "1 of 1 example passed" in tapa("test mine.lp")
    tapa("generate --size 5x5 --rules mine.lp --variant skyscrapers --seed 1 -o new.tapa")
    tapa("convert new.tapa --with-solution -o new.html")
    assert "<svg" in Path("new.html").read_text("utf-8") and "Sound" in tapa("check new.tapa")
    assert "like-loop" in tapa("variants") and "#show black/2." in tapa("facts --program a.tapa")


@long
def test_the_wheel_works_outside_the_checkout(site):
    def tapa(arguments):
        done = run([sys.executable, site / "bin" / "tapa", *arguments.split()], site)
        assert done.returncode == 0, done.stderr
        return done.stdout

    where = "import tapa_asp.rules.files.rule_file as module; print(module.ASP_FOLDER)"
    assert Path(run([sys.executable, "-c", where], site).stdout.strip()) == site / "tapa_asp" / "asp"
    use_every_command(tapa)
    # Wine lacks a DLL that the libraries for these two need.
    shutil.copy(ROOT / "tests" / "data" / "faults" / "sheet.xlsx", "c.xlsx")
    tapa("solve c.xlsx -o a.png")
    assert Path("a.png").read_bytes().startswith(b"\x89PNG")
    tapa("book a.tapa -o a.pdf")
    assert Path("a.pdf").read_bytes().startswith(b"%PDF")
    command = [sys.executable, site / "bin" / "tapa"]
    with Server(command=command, env=os.environ | {"PYTHONPATH": str(site)}) as server:
        assert [server.request(path)[0] for path in ("", "static/core/live.js", "ace/ace.js")] == [200] * 3
        puzzle = server.ask("open_puzzle", source={"path": "a.tapa"})["record"]["saved"]
        assert server.ask("forced", puzzle=puzzle)["verdict"]["kind"] == "unique"


@pytest.mark.skipif(not WINDOWS_PYTHON, reason="TAPA_TEST_WINDOWS_PYTHON is not set")
def test_the_wheel_works_on_windows(site):
    *wine, python = shlex.split(WINDOWS_PYTHON)

    def tapa(arguments, code=0):
        done = run([*wine, python, "-m", "tapa_asp", *arguments.split()], site)
        assert done.returncode == code, done.stderr
        return done.stdout

    use_every_command(tapa)
    assert tapa("count ?.tapa ne*.tapa --format lines").split() == ["1", "57", "1"]
    assert "Unique" in tapa("solve https://puzz.link/p?tapa/5/4/.i3mbnga6k")
    assert "timeout" in tapa(
        f"solve b.tapa --rules {write('n.lp', 'n(0). n(X+1) :- n(X).')} --timeout 0.5 --format json", 3
    )
    assert tapa(f"count b.tapa --rules {write('deep.lp', 'n(' + '1+' * 1000 + '1).')} --format lines").strip() == "57"
    tapa("solve a.tapa -o A.TAPA", 2)
    to_nul = "import subprocess as s, sys; sys.exit(s.call([sys.executable, *sys.argv[1:]], stderr=s.DEVNULL))"
    done = run([*wine, python, "-c", to_nul, "-m", "tapa_asp", "count", "a.tapa", "b.tapa"], site)
    assert (done.returncode, "57 solutions" in done.stdout) == (0, True)
