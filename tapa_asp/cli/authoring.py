"""`tapa facts`, `tapa variants` and `tapa new-variant` help those who write rule files."""

import os
import re
from collections.abc import Iterator

from ..model.errors import InputError
from ..model.messages import quoted
from ..model.phrases import printable
from ..present import rule_listing
from ..reading.sources import read_source, the_one
from ..rules.files.catalog import Catalog, built_in, can_name_a_variant
from ..rules.files.rule_file import RuleFile, load_rule_file, load_shipped, stem
from . import exit_codes
from .console import console
from .destination import destination
from .options import Parser, additions_of, format_of


def facts(parser: Parser) -> int:
    """Print the ASP facts of one puzzle, or its whole program."""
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
    for warned in problem.new_warnings():
        console.say(f"warning: {warned.message}")
    for note in puzzle.origin.notes:
        console.say(f"note: {note}")
    text = problem.program_text() if options.program else problem.facts_text()
    _print(text, options.output)
    return exit_codes.DONE


def variants(parser: Parser) -> int:
    """List the variants, or print the rule file of one."""
    parser.add_argument("name", nargs="?", metavar="NAME", help="print this variant's rule file")
    about = "list only the variants that have all these words in their names, rule or group"
    parser.add_argument("--search", nargs="+", metavar="WORDS", help=about)
    parser.take_output(("text", "json"))
    options = parser.read()
    if options.name and options.search:
        parser.error("expected NAME or --search, not both")
    if options.name:
        _print(_rule_file_of(options.name).source.text, options.output)
        return exit_codes.DONE
    words = " ".join(options.search or ())
    files = [file for file in _readable_variants() if rule_listing.mentions(file, words)]
    if not files:
        console.say(f"No variant mentions {quoted(words)}. Try fewer or shorter words; `tapa variants` lists them all.")
        return exit_codes.FAILED
    text = rule_listing.as_json(files) if format_of(options) == "json" else rule_listing.as_text(files)
    _print(text, options.output)
    return exit_codes.DONE


def _rule_file_of(variant: str) -> RuleFile:
    try:
        # In `tapa variants line > line.lp`, the shell has already made an empty line.lp in the current folder.
        path = Catalog(looks_here=False).find(variant)
    except InputError:
        path = Catalog().find(variant)
    # Classic Tapa is no variant, so the catalog has no file for it.
    if path is None:
        return load_shipped("base")
    return load_rule_file(path)


def _readable_variants() -> Iterator[RuleFile]:
    """Yield the rule file of each known variant, and warn of those that cannot be read."""
    for path in sorted(Catalog().listed(), key=stem):
        try:
            yield load_rule_file(path)
        except InputError as error:
            console.say(f"warning: {error}")


def new_variant(parser: Parser) -> int:
    """Write a new rule file from the template. A file that exists is left alone."""
    parser.add_argument("name", metavar="NAME", help="the variant's name; the file will be NAME.lp")
    path = parser.read().name.removesuffix(".lp") + ".lp"
    name = stem(path)
    if not can_name_a_variant(name):
        raise InputError(f"{quoted(name)} cannot name a variant. Expected letters, digits and hyphens, as in no-forks.")
    if os.path.lexists(path):
        raise InputError(f"{path}: it exists already, and is left as it was. Choose another name.")
    title = re.sub("[-_]", " ", name).title()
    template = load_shipped("new-variant").source.text
    _print(template.replace("NAME", name).replace("TITLE", title), path)
    if built_in(name):
        console.say(f"note: wherever this file is found, it replaces the built-in variant {name}.")
    console.say(f"Wrote {path}. Edit it, then run: tapa test {path}")
    return exit_codes.DONE


def _print(text: str, path: str | None) -> None:
    """Write the text to the file, or without one to standard output."""
    with destination(path) as out:
        out.write(printable(text) if out.is_terminal else text)
        out.keep()
