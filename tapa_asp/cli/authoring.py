"""`tapa facts`, `tapa variants` and `tapa new-variant`."""

import os
import re

from ..model.errors import InputError
from ..model.messages import quoted
from ..model.words import printable
from ..reading.sources import read_source, the_one
from ..rules.files.catalog import Catalog, built_in, name_key
from ..rules.files.rule_file import RuleFile, load_rule_file, load_shipped, stem
from . import exit_codes
from .console import console
from .destination import destination
from .options import Parser, additions_of, format_of


def facts(parser: Parser) -> int:
    from ..solver.problem import Problem

    parser.take_sources(several=False)
    parser.add_argument("--program", action="store_true", help="add the rules, for plain clingo to solve")
    parser.take_rules()
    parser.take_output()
    options = parser.read()
    if len(options.sources) > 1:
        parser.error("expected one SOURCE")
    (source,) = options.sources
    puzzle = the_one(read_source(source, additions_of(options)), source, options.index)
    problem = Problem(puzzle, options.strict)
    for _, warning in problem.new_warnings():
        console.say(f"warning: {warning}")
    for note in puzzle.origin.notes:
        console.say(f"note: {note}")
    _print(problem.program_text() if options.program else problem.facts_text(), options.output)
    return exit_codes.DONE


def variants(parser: Parser) -> int:
    parser.add_argument("name", nargs="?", metavar="NAME", help="print this variant's rule file")
    parser.take_output(("text", "json"))
    options = parser.read()
    if options.name:
        path = Catalog().find(options.name)
        text = (load_rule_file(path) if path else load_shipped("base")).source.text
    else:
        describe = _as_json if format_of(options) == "json" else _as_text
        text = ""
        for path in sorted(Catalog().listed(), key=stem):
            try:
                text += describe(load_rule_file(path))
            except InputError as error:
                console.say(f"warning: {error}")
    _print(text, options.output)
    return exit_codes.DONE


def _as_text(file: RuleFile) -> str:
    header = file.header
    lines = [header.title + (f" (also: {', '.join(header.names)})" if header.names else ""), header.about]
    lines += [f"Parameter: {parameter.description}" for parameter in header.parameters]
    lines += [] if file.shipped else [f"From {file.path}"]
    return f"{file.name:<19} " + f"\n{'':<20}".join(filter(None, lines)) + "\n"


def _as_json(file: RuleFile) -> str:
    import json

    header = file.header
    fields = {"name": file.name, "title": header.title, "names": header.names, "about": header.about}
    return json.dumps({**fields, "params": [parameter.name for parameter in header.parameters]}) + "\n"


def new_variant(parser: Parser) -> int:
    parser.add_argument("name", metavar="NAME", help="writes NAME.lp")
    path = parser.read().name.removesuffix(".lp") + ".lp"
    name = stem(path)
    if not re.fullmatch(r"[^\W_][\w -]*", name) or name_key(name) in ("", "classic"):
        raise InputError(f"{quoted(name)} cannot name a variant. Expected letters, digits and hyphens, as in no-forks.")
    if os.path.lexists(path):
        raise InputError(f"{path}: it exists already, and is left as it was. Choose another name.")
    title = re.sub("[-_]", " ", name).title()
    _print(load_shipped("new-variant").source.text.replace("NAME", name).replace("TITLE", title), path)
    if built_in(name):
        console.say(f"note: wherever this file is found, it replaces the built-in variant {name}.")
    console.say(f"Wrote {path}. Edit it, then run: tapa test {path}")
    return exit_codes.DONE


def _print(text: str, path: str | None) -> None:
    with destination(path) as out:
        out.write(printable(text) if out.is_terminal else text)
        out.keep()
