"""`tapa serve` without a browser: its guards, and its answers to what no page would send."""

import json
import os
import socket
from pathlib import Path

import pytest
from serving import Server
from support import LOOSE, ROOT, UNIQUE, long, tapa, thinned, write

import tapa_asp
from tapa_asp.page.json_values import to_plain
from tapa_asp.page.kept.records import RulesFile, rules_record

BLANK = {"rows": 2, "cols": 2}
PRIVATE = "private_words"


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """The served folder, with files beside it and links to them in it."""
    outside = tmp_path_factory.mktemp("outside")
    write(outside / "secret.lp", f"{PRIVATE} syntax error\n")
    write(outside / "secret.tapa", f"title: {PRIVATE}\n1 .\n")
    write(outside / "home" / "a.tapa", UNIQUE)
    write(outside / "home" / ".hidden.tapa", UNIQUE)
    for name, target in (("link.lp", "secret.lp"), ("link.tapa", "secret.tapa"), ("up", ".")):
        (outside / "home" / name).symlink_to(outside / target)
    return outside / "home"


@pytest.fixture(scope="module")
def server(home):
    with Server(home) as running:
        yield running


def test_it_listens_on_loopback_only(server):
    assert server.url.hostname == "127.0.0.1"
    if Path("/proc/net/tcp").exists():
        lines = [line.split() for name in ("tcp", "tcp6") for line in Path("/proc/net", name).read_text().splitlines()]
        listening = [line[1] for line in lines if line[3] == "0A" and line[1].endswith(f":{server.url.port:04X}")]
        assert listening == [f"0100007F:{server.url.port:04X}"]


def test_it_answers_only_its_own_page(server):
    origin = f"http://{server.url.netloc}"
    assert server.request("ask/files", "{}", {"Origin": origin})[0] == 200
    for headers in (
        {"Host": "example.test"},
        {"Host": "127.0.0.1"},
        {"Origin": "http://example.test"},
        {"Origin": "null"},
    ):
        assert server.request("ask/files", "{}", headers)[0] == 403
        assert server.request("", headers=headers)[0] == 403
    for path in ("/", "/ask/files", "/static/main.js", server.url.path[:-2] + "/", "/%C3%A9/"):
        status, text, _ = server.request(path)
        assert status == 403 and server.url.path[1:-1] not in text
    assert server.request("static/../app.py")[0] == 404
    headers = server.request("")[2]
    assert "default-src 'none'" in headers["Content-Security-Policy"] and "Access-Control-Allow-Origin" not in headers


def test_a_large_request_is_refused_before_it_is_read(server):
    status, text, _ = server.request("ask/contents", "", {"Content-Length": str(4 * 2**20 + 1)})
    assert (status, "4 MiB" in text) == (413, True)
    assert server.request("ask/contents", "", {"Transfer-Encoding": "chunked"})[0] == 411


def test_nothing_outside_the_folder_is_read_or_written(server, home):
    def beside():
        return {path.name: path.read_bytes() for path in home.parent.iterdir() if path != home}

    before = beside()
    replies = []
    for stem in ("../secret", str(home.parent / "secret"), "link", "up/secret"):
        including = {"mine.lp": f'#include "{stem}.lp".'}
        replies += [
            server.ask("open_puzzle", source={"path": f"{stem}.tapa"}),
            server.ask("open_rules", rulePath=f"{stem}.lp"),
            server.ask("open_rules", builtIn=stem),
            server.ask("save_puzzle", puzzle=BLANK, to=f"{stem}.tapa", way="replace"),
            server.ask("save_rules", to=f"{stem}.lp"),
            server.ask("examples", rulePath=f"{stem}.lp"),
            server.ask("forced", puzzle=BLANK | {"variants": [stem]}),
            server.ask("forced", puzzle=BLANK | {"variants": ["mine"]}, rules=including),
            server.ask("forced", puzzle=BLANK | {"variants": ["secret"]}, rules={f"{stem}.lp": ""}),
            server.ask("keep", record=to_plain(rules_record(stem, "", RulesFile("a.lp", "")))),
        ]
        watched = {"x": {"kind": "rules", "file": {"path": f"{stem}.lp"}}}
        assert server.ask("look", paths=[f"{stem}.lp"], open=watched) == {"news": {}, "stamps": {}, "notices": []}
    replies += [server.ask("contents", source={"path": ".hidden.tapa"}), server.ask("save_rules", to="run.py")]
    assert [reply for reply in replies if "error" not in reply or PRIVATE in json.dumps(reply)] == []
    assert beside() == before
    script = {"mine.lp": "#script (python)\nopen('made', 'w')\n#end.\n"}
    assert "error" in server.ask("forced", puzzle=BLANK | {"variants": ["mine"]}, rules=script)
    assert not (home / "made").exists()


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"puzzle": {"rows": 101, "cols": 1}}, "100x100"),
        ({"puzzle": {"rows": "2"}}, "Expected `int`, got `str` - at `$.puzzle.rows`"),
        ({"puzzle": BLANK | {"layers": {"regions": ["a"]}}}, "got `array` - at `$.puzzle.layers"),
        ({"puzzle": BLANK | {"\ud83d": 1}}, "the request is malformed"),
        ({"puzzle": BLANK | {"grid": {"1,1": "9"}}}, "r1c1: '9' is not a clue"),
        ({"puzzle": BLANK | {"grid": {"x": "1"}}}, "no cell"),
        ({"puzzle": BLANK | {"params": {"a). b(": "1"}}}, "cannot name"),
        ({"puzzle": BLANK | {"variants": ["nope"]}}, "nope"),
        ({"puzzle": BLANK | {"variants": ["make-room"]}}, "'regions' is missing. Choose it under Type"),
        ({"puzzle": BLANK, "symmetry": "x"}, "symmetry"),
    ],
)
def test_bad_fields_get_a_message(server, fields, cause):
    assert cause in server.ask("forced", **fields)["error"]["text"]


def test_bad_requests_get_a_status(server):
    assert [server.request("ask/forced", body)[0] for body in ("", "[]", "{", "[" * 10**5)] == [400] * 4
    assert server.request("ask/nothing", "{}")[0] == 404


@pytest.mark.parametrize(
    "folder", thinned(sorted(path.name for path in (ROOT / "puzzles").iterdir() if path.is_dir()), 14)
)
def test_the_page_holds_every_variant_whole(server, home, folder):
    path = min((ROOT / "puzzles" / folder).glob("*.tapa"), key=lambda path: path.stat().st_size)
    original = tapa_asp.load_all(path)[0]
    puzzle = server.ask("open_puzzle", source={"text": path.read_text("utf-8")})["record"]["content"]["puzzle"]
    assert server.ask("save_puzzle", puzzle=puzzle, to=f"{folder}.tapa")["file"]["position"] == 1
    before, after = (tapa_asp.convert(each, "tapa") for each in (original, tapa_asp.load(home / f"{folder}.tapa")))
    assert sorted(before.splitlines()) == sorted(after.splitlines())
    reply = server.ask("solution", puzzle=puzzle)
    assert reply["verdict"]["text"] == "Solution 1 of 1"
    assert server.ask("shading", puzzle=puzzle | reply["shading"])["verdict"]["text"] == "Solved"


def test_a_half_typed_entry_hides_nothing_else(server):
    puzzle = {"rows": 2, "cols": 2, "variants": ["nth-seen"], "outside": {"top": {"1": "1:2", "2": "2:"}}}
    reply = server.ask("forced", puzzle=puzzle)
    assert reply["error"]["isAboutTheGrid"] and "'2:' at top 2" in reply["error"]["text"]
    assert all(text in reply["picture"] for text in ('"1:2"', '"2:"', "wrong"))


def test_an_empty_layer_that_the_rules_need_is_saved(server, home):
    server.ask("save_puzzle", puzzle=BLANK | {"variants": ["dead-ends"]}, to="no-dots.tapa")
    assert tapa_asp.load(home / "no-dots.tapa").layers == {"corners": {}}


@long
def test_generating_invents_a_layout_and_keeps_one_unless_told(server):
    blank = {"rows": 4, "cols": 4, "variants": ["irregular"]}
    mine = {"merged": {"1,1": "mine", "1,2": "mine"}}
    cases = ((blank, False), (blank | {"layers": mine}, False), (blank | {"layers": mine}, True))
    made = [server.ask("generate", puzzle=puzzle, anew=anew)["puzzle"]["layers"] for puzzle, anew in cases]
    assert all(made) and [layers == mine for layers in made] == [False, True, False]


def test_the_command_names_what_it_cannot_use():
    assert "no such file or folder" in tapa("serve", "missing").stderr
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = tapa("serve", "--port", taken.getsockname()[1], "--no-browser")
    assert (done.returncode, "cannot listen" in done.stderr) == (2, True)


def test_each_start_has_its_own_secret_and_ends_cleanly(server):
    with Server(write("a.tapa", LOOSE)) as other:
        assert other.url.path != server.url.path and len(other.url.path) > 20
    assert other.process.returncode == 130 and os.listdir() == ["a.tapa"]


def test_a_comparison_takes_the_board_of_the_puzzle(server):
    fields = {"rulePath": "mine.lp", "rules": {"mine.lp": ""}, "other": {"builtIn": "regional"}}
    assert server.ask("compare", **fields)["error"]["text"].startswith("regional needs 'regions:'. Open a puzzle")
    puzzle = BLANK | {"layers": {"regions": {"1,1": "a", "1,2": "a", "2,1": "b", "2,2": "b"}}}
    reply = server.ask("compare", puzzle=puzzle, usesBoard=True, **fields)
    assert reply["conclusion"][0].startswith("Looser: the edited file accepts all that the built-in regional accepts")
    assert "on 2x2" in reply["conclusion"][1] and "regions:" in reply["difference"]["text"]


def test_a_helper_is_shown_in_the_stored_answer_even_if_that_is_wrong(server):
    reply = server.ask("helper", puzzle=BLANK | {"answer": {"1,1": "#", "2,2": "#"}}, name="white/2")
    assert reply["verdict"]["details"] == ["white/2 in the stored answer: 2 atoms"]
    assert reply["shading"]["answer"] == {"1,1": "#", "1,2": "+", "2,1": "+", "2,2": "#"}


def test_a_save_names_what_it_would_drop_of_the_answer(server, home):
    puzzle = BLANK | {"answer": {"1,1": "#", "1,201": "#", "3,1": "#"}, "marks": {'letter(1,1,"A")': True}}
    assert "2 cells and 1 mark" in server.ask("save_puzzle", puzzle=puzzle, to="half.tapa")["loss"]
    assert not (home / "half.tapa").exists()
    server.ask("save_puzzle", puzzle=puzzle, to="half.tapa", dropsAnswer=True)
    assert tapa_asp.load(home / "half.tapa").answer == {(1, 1): True}


def test_each_clue_that_fits_is_sent_once_before_the_whole_list(server):
    _, text, _ = server.request("ask/options", json.dumps({"puzzle": {"rows": 3, "cols": 3}, "cell": "1,1"}))
    *earlier, last = map(json.loads, text.splitlines())
    early_clues = [option["clue"] for message in earlier for option in message.get("more", ())]
    assert sorted(early_clues) == sorted(option["clue"] for option in last["options"]) == ["0", "1", "11", "2", "3"]
