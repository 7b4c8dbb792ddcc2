"""Installing: the built wheel away from the checkout, `./run`, and Windows Python if there is one."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from serving import Server
from support import LOOSE, ROOT, UNIQUE, UNIQUE_SOLUTION, long, write

import tapa_asp

WINDOWS_PYTHON = os.environ.get("TAPA_TEST_WINDOWS_PYTHON")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder with the wheel installed in it. What it depends on comes from the Python that runs it."""
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True)
    install = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-index", "--target", folder / "site"]
    subprocess.run([*install, *folder.glob("*.whl")], check=True)
    return folder / "site"


def run(command, site):
    variables = os.environ | {"PYTHONPATH": str(site)}
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", env=variables)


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
    """This uses every dependency, and .ci/lowest runs it with the lowest version of each."""

    def tapa(arguments):
        done = run([sys.executable, site / "bin" / "tapa", *arguments.split()], site)
        assert done.returncode == 0, done.stderr
        return done.stdout

    where = "import tapa_asp.rules.files.rule_file as module; print(module.ASP_FOLDER)"
    assert Path(run([sys.executable, "-c", where], site).stdout.strip()) == site / "tapa_asp" / "asp"
    (metadata,) = site.glob("tapa_asp-*.dist-info")
    assert metadata.name == f"tapa_asp-{tapa('--version').split()[1]}.dist-info"
    use_every_command(tapa)
    swept = json.loads(tapa("count --size 6x6 --format json"))
    assert (swept["method"], swept["count"]) == ("sweep", 84_900_754)
    Path("russian.tapa").write_bytes(f"title: Зимний тур, первая задача\n{UNIQUE}".encode("cp1251"))
    assert "Зимний тур" in tapa("solve russian.tapa")
    write("drawn.pzl", "type: tapa\npuzzle: |\n  3.\n  ..\n")
    assert tapa("solve drawn.pzl --format lines") == ".#/##\n"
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


def test_the_version_is_written_in_one_place():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    assert "version" not in settings["project"]
    source = ROOT / settings["tool"]["hatch"]["version"]["path"]
    assert f'__version__ = "{tapa_asp.__version__}"' in source.read_text("utf-8")


def test_the_lock_names_no_registry():
    assert "://" not in (ROOT / "requirements.lock").read_text("utf-8")


# It answers the question about its version, and makes an environment whose Python runs `install` in place of pip.
FAKE_PYTHON = """#!/bin/sh
case "$1 $2" in
    "-m venv") for venv; do :; done
        if [ "$3" = --clear ]; then rm -rf "$venv"; fi
        mkdir -p "$venv/bin"
        echo "#!$venv/bin/python" > "$venv/bin/pip"
        if [ ! -e "$venv/bin/python" ]; then cp "$0" "$venv/bin/python"; fi ;;
    "-m pip") {install} ;;
    "-c "*) echo {version} ;;
esac
"""


def run_in_a_checkout(version, install="true"):
    """Run `./run echo ready` in the current folder, with a stand-in for Python of this version."""
    for name in ("run", "pyproject.toml", "requirements.lock"):
        shutil.copy(ROOT / name, name)
    python = Path(write("python", FAKE_PYTHON.format(version=version, install=install)))
    python.chmod(0o755)
    variables = os.environ | {"PYTHON": str(python.absolute())}
    return subprocess.run(["./run", "echo", "ready"], capture_output=True, text=True, env=variables)


def test_run_refuses_an_old_python_and_then_takes_a_newer_one():
    refused = run_in_a_checkout("3.9")
    assert (refused.returncode, refused.stdout) == (2, "")
    assert all(words in refused.stderr for words in ("is Python 3.9", "3.11 or newer", "PYTHON="))
    assert run_in_a_checkout("3.11").stdout == "ready\n"


def test_run_starts_afresh_after_an_install_that_failed():
    assert run_in_a_checkout("3.99", install="false").returncode == 1
    assert run_in_a_checkout("3.12").stdout == "ready\n"
    assert run_in_a_checkout("3.12").stderr == ""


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
