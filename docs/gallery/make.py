"""Writes docs/gallery.md, its pictures and puzzles/README.md, from the rule files and the bundled puzzles."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import tapa_asp
from tapa_asp.present import rule_listing
from tapa_asp.present.figure import Figure, Panel, Section
from tapa_asp.present.pictures import render
from tapa_asp.rules.files.catalog import BUILT_IN_FOLDER
from tapa_asp.rules.files.rule_file import RuleFile, load_rule_file, load_shipped, rule_files_in
from tapa_asp.running.illustrations import Illustrations

PICTURES = Path(__file__).resolve().parent
ROOT = PICTURES.parent.parent
PUZZLES = ROOT / "puzzles"
_RENEWAL = "`./run python docs/gallery/make.py` writes this page"
_SCALE = 0.6


def variants() -> dict[str, list[RuleFile]]:
    return rule_listing.grouped(map(load_rule_file, rule_files_in(BUILT_IN_FOLDER)))


def puzzles_of(name: str) -> list[Path]:
    """The smallest first, by the numbers in their names."""
    paths = (PUZZLES / name).glob("*.tapa")
    return sorted(paths, key=lambda path: (list(map(int, re.findall("[0-9]+", path.stem))), path.stem))


def _plain(text: str) -> str:
    return re.sub(r"[*_<>\[\]|\\]", r"\\\g<0>", text)


def _anchor(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _shown(name: str) -> str:
    smallest = puzzles_of(name)[0].name
    return f"[![{name}, unsolved and solved](gallery/{name}.svg)](../puzzles/{name}/{smallest})"


def _gallery() -> Iterator[str]:
    groups = variants()
    yield "# Gallery"
    yield (
        f"Each of the {sum(map(len, groups.values()))} built-in variants, with its smallest "
        "[bundled puzzle](../puzzles/README.md) unsolved and solved.\nThe rules of Tapa hold, except where a variant "
        "changes them. [The rules](rules.md) settle what these words leave open."
    )
    yield f"{_RENEWAL} and its pictures."
    yield _plain(load_shipped("base").header.about)
    yield _shown("classic")
    rows = (
        f"| [{group}](#{_anchor(group)}) | {', '.join(f'[{file.name}](#{file.name})' for file in files)} |"
        for group, files in groups.items()
    )
    yield "\n".join(["| Group | Variants |", "|---|---|", *rows])
    for group, files in groups.items():
        yield f"## {group}"
        for file in files:
            yield f"### {file.name}"
            yield f"**{_plain(file.title)}.** {_plain(file.header.about)}"
            yield " ".join(f"{_plain(line)}." for line in rule_listing.needs(file))
            yield _shown(file.name)


def _index() -> Iterator[str]:
    def table(titles: dict[str, str]) -> str:
        links = {name: ", ".join(f"[{x.stem}]({name}/{x.name})" for x in puzzles_of(name)) for name in titles}
        rows = (f"| `{name}` | {title} | {links[name]} |" for name, title in titles.items())
        return "\n".join(["| Folder | Rules | Puzzles |", "|---|---|---|", *rows])

    groups = variants()
    names = {file.name for files in groups.values() for file in files}
    others = sorted({path.parent.name for path in PUZZLES.glob("*/*.tapa")} - names)
    yield "# Bundled puzzles"
    yield (
        "A folder holds the puzzles of one variant. The [gallery](../docs/gallery.md) shows the rules.\n"
        "`tapa serve puzzles` opens them all, and `tapa book puzzles/rope -o rope.pdf` prints one folder."
    )
    yield f"{_RENEWAL}."
    yield "## Classic"
    yield table(dict.fromkeys(others, "[Tapa](../docs/rules.md#classic-tapa)"))
    for group, files in groups.items():
        yield f"## {group}"
        yield table({file.name: f"[{_plain(file.title)}](../docs/gallery.md#{file.name})" for file in files})


def pages() -> dict[Path, str]:
    parts = {ROOT / "docs" / "gallery.md": _gallery(), PUZZLES / "README.md": _index()}
    return {path: "\n\n".join(filter(None, paragraphs)) + "\n" for path, paragraphs in parts.items()}


def pictured() -> list[str]:
    return ["classic", *(file.name for files in variants().values() for file in files)]


def picture(name: str) -> str:
    puzzle = replace(tapa_asp.load(puzzles_of(name)[0]), info={})
    (solution,) = tapa_asp.solve(puzzle).solutions
    panels = [Panel((), Figure(puzzle)), Panel((), Figure.of(solution))]
    return _shrunk(render([Section(puzzle, panels).illustrated(Illustrations())], "svg").decode())


def _shrunk(svg: str) -> str:
    """Smaller on the page, and in bytes: what repeats is written once."""
    svg = re.sub(r'(width|height)="(\d+)"', lambda size: f'{size[1]}="{round(int(size[2]) * _SCALE)}"', svg, count=2)
    svg = re.sub(r' (class|aria-label)="[^"]*"|<text [^>]*fill="none">[^<]*</text>|\n', "", svg)
    svg = re.sub(r"(?<=\d)\.0\b", "", svg)
    glyphs = list(dict.fromkeys(re.findall(r' translate\(-28 -50\)" d="([^"]+)"', svg)))
    svg = re.sub(
        r'<path (transform="[^"]+) translate\(-28 -50\)" d="([^"]+)"',
        lambda sign: f'<use href="#{glyphs.index(sign[2])}" {sign[1]}"',
        svg,
    )
    shared = [f'<path id="{n}" transform="translate(-28 -50)" d="{glyph}"/>' for n, glyph in enumerate(glyphs)]
    svg = re.sub(r'(<g fill="none" stroke="[^>]+>)((?:<use [^>]+>)+</g>\1)+', lambda run: _merged(run[0], run[1]), svg)
    lines = [d for d, times in Counter(re.findall(r'<path d="[^"]{60,}"[^>]*>', svg)).items() if times > 1]
    for number, line in enumerate(lines):
        svg = svg.replace(line, f'<use href="#g{number}"/>')
        shared.append(line.replace("<path", f'<path id="g{number}"'))
    return svg.replace("</title>", f"</title><defs>{''.join(shared)}</defs>") + "\n"


def _merged(groups: str, opening: str) -> str:
    return groups.replace(f"</g>{opening}", "")


def main() -> None:
    if missing := [name for name in pictured() if not puzzles_of(name)]:
        raise SystemExit(f"puzzles/ has no puzzle for: {', '.join(missing)}")
    files = pages() | {PICTURES / f"{name}.svg": picture(name) for name in pictured()}
    for path in set(PICTURES.glob("*.svg")) - files.keys():
        path.unlink()
    for path, text in files.items():
        path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
