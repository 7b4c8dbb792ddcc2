"""The stored records of the page, through the server and without a browser."""

import json
import shutil

from serving import Server
from support import ROOT

VERSION_2 = ROOT / "tests" / "data" / "page-2"


def records_in(hidden_folder):
    return {path.stem: json.loads(path.read_bytes()) for path in (hidden_folder / "documents").iterdir()}


def test_the_kept_work_of_version_2_opens_whole(tmp_path):
    """The folder was written by the page, and uses every kind of record and every field.

    One undo step holds half of an emoji, which is a lone surrogate that strict JSON readers refuse.
    """
    shutil.copytree(VERSION_2, tmp_path, dirs_exist_ok=True)
    hidden = (tmp_path / "hidden").rename(tmp_path / ".tapa-page")
    stored = records_in(hidden)
    view = json.loads((hidden / "views" / "3905facd4fc11326c2b0.json").read_bytes())
    with Server(tmp_path / "book.tapa") as server:
        start = server.ask("start")
        assert (start["view"], start["notices"]) == (view, [])
        assert server.ask("documents", ids=list(stored)) == {"records": list(stored.values()), "notices": []}
        assert {entry["id"] for entry in server.ask("work")["work"]} == stored.keys()

        book = stored[view["puzzle"]]["file"]["book"]
        opened = server.ask("open_puzzle", source={"path": "book.tapa"}, book=book, position=2)
        assert opened["record"] == stored[view["puzzle"]]
        assert server.ask("open_rules", rulePath="mine.lp")["record"] == stored[view["rule"]]

        for record in stored.values():
            record["clock"]["another tab"] = 1
            assert server.ask("keep", record=record) == {"id": record["id"]}
    assert records_in(hidden) == stored
