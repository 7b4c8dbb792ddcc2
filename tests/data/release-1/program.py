"""A program written for the first release. It is never edited, and expected.json is what it printed there."""

import json
import subprocess
import sys

import tapa_asp

GRID = "top: 2\n. . . .\n. . ? .\n. . . ."
ROOMS = "shaded: 2\n. . . .\n. . ? .\nregions:\na a b b\na a b b"
UNIQUE = "? . . . 3\n. . . . .\n. . 113 . 1?\n. . . . .\n"
found = {}


def command(line, stdin=None):
    done = subprocess.run(
        [sys.executable, "-m", "tapa_asp", *line.split()], input=stdin, capture_output=True, text=True
    )
    objects = [json.loads(line) for line in done.stdout.splitlines()] if "json" in line else done.stdout
    for fields in objects if "json" in line else ():
        del fields["seconds"], fields["notes"]
    found[line] = [done.returncode, objects]


for number, puzzle in enumerate(tapa_asp.load_all("book")):
    result = tapa_asp.count(puzzle)
    text = tapa_asp.convert(puzzle, "tapa").replace("right-edge", "right_edge")
    found[f"book {number}"] = [
        puzzle.grid,
        puzzle.title,
        puzzle.variants,
        puzzle.params,
        result.count,
        len(result.warnings),
        text,
    ]

for rules in (["own-words.lp"], ["own-words.lp", "borrower.lp"]):
    result = tapa_asp.count(tapa_asp.parse(GRID, rules=rules))
    found[" ".join(rules)] = [result.count, result.warnings]

for name in ("balance", "bw", "cipher", "islands", "knapp-daneben", "make-room", "pata", "row", "toroidal"):
    puzzle = tapa_asp.parse(
        ROOMS if name == "make-room" else GRID.replace("top: 2\n", ""), rules=f"copies/old-{name}.lp"
    )
    found[name] = sorted(map(str, tapa_asp.solutions(puzzle)))

puzzle = tapa_asp.parse(UNIQUE)
report = tapa_asp.check(puzzle, key_rows=[2, 4])
found["check"] = [report.status, report.sound, report.common, report.redundant, report.key, report.conflict]
kind, shade, white, clues, rules, text = tapa_asp.hint(tapa_asp.parse("3 .\n. .")).steps[0]
found["hint"] = [kind, shade, white, clues, rules, text]
rule, description, cells, _ = tapa_asp.check(tapa_asp.parse(". .\n. .\nanswer:\n# #\n# #")).faults[0]
found["fault"] = [rule, description, cells]
found["formats"] = [tapa_asp.convert(puzzle, to, solution=report.solutions[0]) for to in ("tapa", "pzprv3")]
found["own puzzle"] = str(tapa_asp.solve(tapa_asp.Puzzle(2, 2, {(1, 1): "3"}, {}, (), {}, {}, None, {})).solutions[0])
made = tapa_asp.generate(5, 5, seed=1, symmetry="rotate", difficulty="easy", variants="line", timeout=60)
found["generate"] = [made.status, made.puzzle.variants, tapa_asp.draw(made, "png")[1:4].decode()]

command("solve - --format json", UNIQUE)
command("check - --key 2 --format json", "5 .\n. .")
command("count book/a.tapa --index 1 --format lines --strict")
command("solve - --variant pata", ". 3 .\n# . +")
command("convert - --to puzzlink", UNIQUE)
command("test copies")
print(json.dumps(found, indent=1, ensure_ascii=True))
