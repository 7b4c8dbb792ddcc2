"""A program written for the second release. It is never edited, and expected.json is what it printed there."""

import json
import subprocess
import sys

import tapa_asp

UNIQUE = "title: One\npoints: 5\nkey: 2\n? . . . 3\n. . . . .\n. . 113 . 1?\n. . . . .\n"
found = {}


def command(line, stdin=None):
    done = subprocess.run(
        [sys.executable, "-m", "tapa_asp", *line.split()], input=stdin, capture_output=True, text=True
    )
    objects = [json.loads(line) for line in done.stdout.splitlines()] if "json" in line else done.stdout
    for fields in objects if "json" in line else ():
        del fields["seconds"], fields["notes"]
    found[line] = [done.returncode, objects]


def named(mapping):
    return sorted(map(repr, (mapping or {}).items()))


for number, puzzle in enumerate(tapa_asp.load_all("book")):
    counted, report = tapa_asp.count(puzzle, shares=True), tapa_asp.check(puzzle)
    found[f"book {number}"] = [
        [puzzle.grid, puzzle.variants, sorted(puzzle.holes), puzzle.hexagons, named(puzzle.outside), puzzle.info],
        [named(puzzle.answer), named(puzzle.answer_marks), {x: named(y) for x, y in puzzle.layers.items()}],
        [counted.count, counted.method, counted.shaded_in, sorted(map(str, tapa_asp.solutions(puzzle)))],
        [report.status, report.common, report.common_marks, report.open_marks, report.answer, report.needless],
        tapa_asp.convert(puzzle, "tapa"),
    ]

clash = tapa_asp.check(tapa_asp.parse("left: 2 .\n. .\n. .", variants="skyscrapers"))
found["extras"] = [(extra.row, extra.col, extra.name) for extra in clash.conflict_extras]
step = tapa_asp.hint(tapa_asp.parse(". .\n. .", variants="like-loop"), whole_path=True).steps[-1]
found["step"] = [type(x).__name__ for x in (step.marks, step.ruled_out, step.extras)]
choice = tapa_asp.options(tapa_asp.parse(". . .\n. 7 ."), (1, 1))
fitting = tapa_asp.options(tapa_asp.parse(". . .\n. . ."), (1, 1), symmetry="rotate")
found["options"] = [choice.options, fitting.cell, fitting.twin]
found["options"] += sorted((x.clue, x.twin_clue, x.status, x.forced) for x in fitting.options)
drawn = tapa_asp.sample(tapa_asp.parse(". .\n. ."), 3, seed=1)
found["sample"] = [drawn.count, drawn.seed, len(drawn.solutions)]
made = tapa_asp.finish(tapa_asp.parse("3 . . .\n. . . .\n. . . .\n. . . ."), seed=1)
found["finish"] = [made.status, made.puzzle.clues[1, 1]]
found["template"] = tapa_asp.book([tapa_asp.parse(UNIQUE)], "html", title="T", template="fields.html").decode()

command("count book/a.tapa --shares --format json")
command("solve book/a.tapa --index 4 --format json")
command("options - --cell r1c1 --format json", ". .\n. 1")
command("test copies")
print(json.dumps(found, indent=1, ensure_ascii=True))
