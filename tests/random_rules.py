"""Strategies for random rule files, from the whole vocabulary and clingo's whole syntax, and for small puzzles."""

from hypothesis import assume
from hypothesis import strategies as st
from reference import Case, Line
from support import ROOT

pick = st.sampled_from
# Names that the shipped files or the vocabulary use too.
HELPERS = ("helper", "reached", "start", "placed", "draw_text", "_on", "first_so_far", "draw_clue", "bad_input", "hole")
BUILT_INS = ("line", "bw", "equal", "islands", "pata", "row", "1-n", "toroidal", "transparent", "zero-question")
BUILT_INS += ("knapp-daneben", "dissected", "hex", "twilight", "patapa", "elimination", "loop")

ANCHORS = (
    *("cell(R,C)", "clue(R,C)", "black(R,C)", "white(R,C)", "met(R,C)", "counted(R,C)", "run(R,C,_,1..2)"),
    *('clue_item(R,C,_,(2;"?"))', "ring(_,_,2,R,C)", "ring(R,C,_,1,1)", "adjacent(2,2,R,C)", "joined(1,1,R,C)"),
    *("block((1,1),R,C)", "next_row(R,2), next_col(C,_)", "counted_by(_,_,R,C)", "ring_length(R,C,_)", "HELPER(R,C)"),
    *("sight(right,1,2,R,C)", "rows(R), cols(C)", "param(n,R), param_halves(n,2*C+2)", "cell(R,C), not clue(R,C)"),
    *("hole(R,C+1)", "cell(R,C), means(R,C)", "cell(R,C), means_alone(C,R)", "crossed_out(R,C,_)"),
)
NEAR = ("R,C", "R-1,C", "R+1,C", "R,C+1", "R,C-1", "R+1,C+1", "1,1", "k$,1", "R,(1;2)", "1..2,C", "|R-3|,C\\2+1")
ABOUT_CELLS = ("black", "black", "white", "white", "clue", "met", "counted", "HELPER")


@st.composite
def atoms(draw):
    return f"{draw(pick(ABOUT_CELLS))}({draw(pick(NEAR))})"


@st.composite
def conditions(draw):
    atom, name, relation = draw(atoms()), draw(pick(ABOUT_CELLS)), draw(pick(("=", "!=", "<", ">=")))
    number = draw(pick(("1", "2", "k$", "R")))
    return draw(
        pick(
            [
                *(atom, f"not {atom}", f"not not {atom}", f"not {name}(R,_)", f"R {relation} C", "1 < R+C < 5"),
                f"#count {{ A,B : {name}(A,B) }} {relation} {number}",
                f"#sum {{ A,B : {name}(A,B), B != C; -1 : {atom} }} {relation} {number}",
                f"#max {{ N : run(R,C,_,N) }} {relation} {number}",
                f"#min {{ B : {name}(R,B) }} {relation} {number}",
                f"not 1 {{ {name}(A,C) : cell(A,C) }} 2",
                f"{name}(A,B) : adjacent(R,C,A,B)",
                f"not {name}(R,B) : cell(R,B), B != C",
            ]
        )
    )


@st.composite
def bodies(draw):
    # A body that holds all over the grid would mostly leave no solution.
    where = draw(pick(([], ["R = 1"], ["C = 2"], ["R = C"], ["(R,C) = (2,1)"])))
    return "; ".join([draw(pick(ANCHORS)), *where, *draw(st.lists(conditions(), max_size=2))])


@st.composite
def demands(draw):
    """Lines that can forbid a shading."""
    body, here, there, colour = draw(bodies()), draw(pick(NEAR)), draw(pick(NEAR)), draw(pick(("black", "white")))
    own = f"own{draw(st.integers(1, 2))}$"

    def plain(head, meaning=None):
        return [Line(f"{head} :- {body}.", f"{meaning or head} :- {body}.", "")]

    choice = f"{own}(R,C,A) : {colour}(A,C)"
    return draw(
        pick(
            [
                plain(""),
                plain(""),
                plain(f"black({here})", f"ref_said_black({here})"),
                plain(f"white({here})", f"ref_said_white({here})"),
                plain(f"not {colour}({here})"),
                plain(f"not not {colour}({here})"),
                plain("R < C"),
                plain(f"black({here}); white({there})", f"ref_said_black({here}); ref_said_white({there})"),
                # Derived directly, black would make its own body recursive, and clingo can then lose a rule with #min.
                plain("black(A,B) : adjacent(R,C,A,B), A >= R", "ref_said_black(A,B) : adjacent(R,C,A,B), A >= R"),
                plain(f"1 {{ {colour}(A,C) : cell(A,C) }} 2"),
                plain(f"1 <= #count {{ B : {colour}(R,B) : cell(R,B) }} <= 2"),
                plain("#sum { B : black(R,B) : cell(R,B) } != 3"),
                [Line(f"{own}_any(R,A) : {colour}(A,C) :- {body}.", relaxed="")],
                [Line(f"1 {{ {choice} }} 1 :- {body}.", relaxed=f"{{ {choice} }} :- {body}.")],
                [Line(f"odd$ :- not odd$; {body}.", relaxed="")],
                [Line(f"#edge ((R,C),(C,R)) : {body}.", relaxed="")],
                [Line(f"#edge (R,R+1; 3,1) : {body}.", relaxed="")],
                [
                    Line(
                        f"{own}_or(R,C); black({there}) :- {body}.",
                        f"{own}_or(R,C); ref_said_black({there}) :- {body}.",
                    ),
                    Line(f":- {own}_or(R,C), {colour}(R,C+1).", relaxed=""),
                ],
                [
                    Line(f"{{ {own}_free(R,C) }} :- {body}."),
                    Line(f":- {colour}(1,2), not {own}_free(_,_).", relaxed=""),
                ],
                [
                    Line(f"#external {own}_given(R,C) : {draw(pick(('clue(R,C)', 'cell(R,C), R = 1')))}. [free]"),
                    Line(f":- {colour}(2,2), not {own}_given(_,_).", relaxed=""),
                ],
                [Line(f"-black(R,C) :- {body}.", f"ref_said_white(R,C) :- {body}.", "")],
            ]
        )
    )


def line(text, forbids=False, plain=None):
    return Line(text, plain, "" if forbids else None)


STRETCHES = (
    "ref_stretch$(R,I,N) :- cell(R,I), N = 1..4, not black(R,I-1), not black(R,I+N), black(R,I+K) : K = 0..N-1."
    'ref_item(row$,1,1). ref_item(row$,2,"?"). ref_run(row$,I,N) :- ref_stretch$(1,I,N).'
)
TRUE_ITEMS = (
    'is$(R,C,I,Key) :- clue_item(R,C,I,(N;"?")), true_item(R,C,Key,N). '
    "met(R,C) :- clue_item(R,C,1,0), not true_item(R,C,_,_). "
    "met(R,C) :- is$(R,C,1,Key), not true_item(R,C,3-Key,_), not clue_item(R,C,2,_). "
    "met(R,C) :- is$(R,C,1,Key), is$(R,C,2,3-Key), not clue_item(R,C,3,_)."
)
FEATURES = [
    *([line(f"off({name}).")] for name in ("connected", "no_pool", "white_clues", "clues")),
    *([line(f"off({name}) :- black(1,1).")] for name in ("connected", "no_pool", "white_clues", "clues")),
    [line("{ off(clues) }."), line(":- off(clues), white(1,2).", True)],
    [line("off(clues)."), line(":- #count { R,C : met(R,C) } != 1.", True)],
    [line("off(clues)."), line(":- #count { R,C : clue(R,C), not met(R,C) } != 1.", True)],
    [
        line("off(clues)."),
        line("bad$ :- clue_item(R,C,1,N), #count { A,B : ring(R,C,_,A,B), black(A,B) } != N."),
        line(":- bad$.", True),
    ],
    [line("off(next_col). next_col(C,C\\W+1) :- cols(W), C = 1..W.")],
    [line("off(next_row). next_row(R,R\\H+1) :- rows(H), R = 1..H.")],
    [line("extend(adjacent). adjacent(R,C,R+1,C+1) :- cell(R,C), cell(R+1,C+1).")],
    [line("extend(adjacent). adjacent(R,C-1,R,C+1) :- clue(R,C), cell(R,C-1), cell(R,C+1).")],
    [line("off(block). block(R,R,C) :- cell(R,C).")],
    [line("extend(block). block(corner,1,1..2).")],
    [line("off(ring). ring(R,C,I,1,I) :- clue(R,C), I = 1..3.")],
    [line("off(ring_length). ring_length(R,C,8-2*N) :- clue(R,C), N = { black(1,1) }.")],
    [line("off(counted). counted(R,C) :- white(R,C).")],
    [line("extend(counted). counted(R,C) :- clue(R,C).")],
    [line("extend(counted). { counted(0,1) }.")],
    [line("extend(counted_by). counted_by(R,C,R,C+1) :- clue(R,C).")],
    [line("extend(crossed_out). crossed_out(R,C,1) :- clue(R,C), black(R,C+1).")],
    [line("off(joined). joined(R,C,A,B) :- adjacent(R,C,A,B), (R,C,A,B) != (1,1,1,2), (R,C,A,B) != (1,2,1,1).")],
    [line("extend(joined). joined(1,1,2,2).")],
    [line("extend(means). means(1,(0;2)).")],
    [line('off(means). means(N,N) :- N = 0..8. { means("?",1..3) }.')],
    [line("extend(means_alone). means_alone(2,0) :- black(1,1).")],
    [line("extend(clues). met(R,C) :- clue(R,C), black(R-1,C).")],
    [line("off(met). met(R,C) :- clue_item(R,C,1,N), #sum { L,I : run(R,C,I,L) } = N.")],
    [line("a$ :- not b$."), line("b$ :- not a$."), line(":- a$, black(1,1).", True)],
    [line("a$ :- not-b$. -b$ :- not a$.", plain="")],
    [line("#inf < { x$; y$ }. { -black(R,C) } :- cell(R,C).", plain="")],
    [line("pair$(1;1,2)."), line(":- pair$(1), pair$(1,2), black(1,1).", True)],
    [line("#show. #show HELPER/2. #show black(1,1). #project HELPER/2. #defined none$/1.", plain="")],
    [line("#minimize { 1,R,C : black(R,C) }. :~ white(1,1). [1@2]", plain="")],
    [line("#heuristic black(R,C) : cell(R,C). [1,true]"), line("%@ solver: --heuristic=Domain")],
    [
        line("#program base."),
        line("#external never$. #external always$. [true]"),
        line(":- always$, not never$, black(2,2).", True),
    ],
    [line("extend(drawing). draw_line((R,C),(1,1)) :- black(R,C).", plain="")],
    [
        line("#include <stretches>. #include <matches>. lit(R,C) :- black(R,C).", plain=STRETCHES),
        line('listed(1,1,1). listed(1,2,"?"). measured(1,I,N) :- stretch(1,I,N).', plain=""),
        line(":- matches(1).", True, ":- ref_matches(row$)."),
        line(":- stretch(2,_,2).", True, ":- ref_stretch$(2,_,2)."),
    ],
]
# What the library files and the declared inputs give, each beside a plain way to say the same.
FEATURES += [
    [
        line(
            "#include <areas>. inside(a,R,C) :- white(R,C). asks(a,1,1..2,2). apart(a,2,1,2,2).",
            plain="in$(C,1,C) :- white(1,C), C < 3. in$(K,A,B) :- in$(K,R,C), adjacent(R,C,A,B), white(A,B), "
            "(R,C,A,B) != (2,1,2,2).",
        ),
        line(":- size(a,1,1,2).", True, ":- #count { R,C : in$(1,R,C) } = 2."),
        line(":- white(1,2), not size(a,1,2,_).", True, ":- #count { R,C : in$(2,R,C) } > 2."),
    ],
    [
        line(
            "#include <sight>. viewer(1,1).",
            plain="seen$(1,C) :- cell(1,C), C > 1, black(1,B) : B = 2..C. "
            "seen$(R,1) :- cell(R,1), R > 1, black(A,1) : A = 2..R.",
        ),
        line(":- #count { R,C : sees(1,1,R,C) } = 2.", True, ":- #count { R,C : seen$(R,C) } = 2."),
    ],
    [
        line(
            "#include <rings>. tried(2,2,X) :- param_item(wanted,_,X).",
            plain="on$(I) :- cell(2,2), ref_step(I,D,A), ref_row(2,D,R), ref_col(2,A,C), black(R,C). "
            "ref_run(round$,I,N) :- on$(I), N = 1..7, not on$((I+6)\\8+1), not on$((I+N-1)\\8+1), "
            "on$((I+K-1)\\8+1) : K = 0..N-1. ref_run(round$,1,8) :- on$(I) : I = 1..8. "
            "ref_item(round$,1,1; round$,2,2).",
        ),
        line("%@ entry: wanted, list of clue"),
        line(":- fits(2,2,_).", True, ":- ref_matches(round$)."),
    ],
    [
        line("#include <regions>.", plain=""),
        line(
            ":- border(R,C,A,B), black(R,C), black(A,B), region(R,C,X), region_size(X,2), R = A.",
            True,
            ":- adjacent(R,C,R,B), black(R,C), black(R,B), B != C, #count { A : cell(A,C) } = 2.",
        ),
    ],
    [
        line("#include <true-items>.", plain=f"off(met). {TRUE_ITEMS}"),
        line(
            "true_item(R,C,1,N) :- clue(R,C), N = #count { B : black(R,B) }, N > 0. "
            "true_item(R,C,2,N) :- clue(R,C), N = #count { A : black(A,C) }, N > 0.",
        ),
    ],
    [
        line("%@ path: rope"),
        line(
            ":- path(rope,2,I,R,C), black(R,C), path(rope,1,I,A,B), black(A,B), I = 2.",
            True,
            ":- black(1,2), black(2,2).",
        ),
    ],
    [
        line("%@ entry: shape, number:letter of AB"),
        line(':- param_item(shape,1,R), param_item(shape,3,"B"), black(R,1).', True, ":- black(2,1)."),
    ],
    [line('extend(bad_input). bad_input((R,C),"no second 3.") :- clue_item(R,C,2,3).', plain=":- clue_item(R,C,2,3).")],
    [line("extend(drawing). draw_join((1,1),(1,2)). draw_clue((1,1),12) :- black(1,1).", plain="")],
    [line(":- grid(G,R,C), G > 1, black(R,C), R = 1, white(2,C).", True)],
    [line(":- counterpart(1,C,R2,C2), black(1,C), black(R2,C2).", True)],
]
# The header lines of the puzzle, by the words of a rule file that read them.
INPUTS = {"(wanted,": "wanted: 21", "(rope,": "rope: r1c1 r1c2\nrope: r2c1 r2c2", "(shape,": "shape: 2:b"}
ANSWERS = [
    [
        line("%@ answer: star/2", plain="ref_answer(star(R,C)) :- star$(R,C)."),
        Line("{ star$(R,C) : black(R,C), R = 1 } = 1.", None, "{ star$(R,C) : black(R,C), R = 1 }.", True),
    ],
    [
        line("%@ answer: pool/1", plain="ref_answer(pool(C)) :- pool$(C)."),
        line("{ pool$(1..2) }."),
        line(":- pool$(C), white(2,C).", True),
        line(":- clue(R,C), not pool$(1), black(R,C+1).", True),
    ],
    [
        line("%@ answer: digit/3", plain="ref_answer(digit(R,C,N)) :- digit$(R,C,N)."),
        Line(
            "1 { digit$(R,C,1..2) } 1 :- black(R,C), C < 3.", None, "{ digit$(R,C,1..2) } :- black(R,C), C < 3.", True
        ),
        line(":- digit$(R,C,N), digit$(R+1,C,N).", True),
        line(":- digit$(1,_,2).", True),
    ],
    [
        line("%@ answer: pair/2", plain="ref_answer(pair(R,C)) :- pair$(R,C)."),
        Line("pair$(R,C) :- black(R,C), black(R,C+1).", defines_marks=True),
        line(":- pair$(R,1), pair$(R+1,2).", True),
    ],
]
# None of these changes a solution.
HEADERS = [
    *(
        "board: hexagons",
        "board: hexagons",
        "board: squares",
        "board: triangles",
        "group: Mine",
        "items: 5",
        "symbols: A 9",
        "param: n, 1..3",
    ),
    *("generate: 0..3 12", "title: Mine", "about: Some words.", "says: clues, Other words.", "since: 1.1"),
    *("needs: connected", "solver: --sign-def=pos"),
]
# A small grid has few cells, so the long rings pass through some of them several times.
RINGS = [
    "ring_length(R,C,4) :- clue(R,C). ring(R,C,1,R-1,C; R,C,2,R,C+1; R,C,3,R+1,C; R,C,4,R,C-1) :- clue(R,C).",
    "ring_length(R,C,12) :- clue(R,C). ring(R,C,1..10,R,C\\2+1; R,C,11..12,R\\2+1,C) :- clue(R,C).",
    "ring_length(R,C,11) :- clue(R,C). ring(R,C,1..5,R,C\\2+1; R,C,6..10,R\\2+1,C; R,C,11,2,2) :- clue(R,C).",
]
EXTRAS = {
    "left": [line("%@ place: left, 0..2"), line(":- outside(left,R,N), #count { C : black(R,C) } != N.", True)],
    "right": [
        line("%@ entry: right, +number or -number"),
        line("%@ place: right, +1 -1 +2"),
        line(
            ':- outside(right,R,X), token_part(X,1,"+"), token_part(X,2,N), #count { C : black(R,C) } != N.',
            True,
            ":- outside(right,R,N), N > 0, #count { C : black(R,C) } != N.",
        ),
        line(':- outside(right,R,"-1"), black(R,1).', True, ":- outside(right,R,-1), black(R,1)."),
    ],
    "dots": [
        line("%@ place: dots, 1 2"),
        line("dotted$(R,C) :- layer(dots,R,C,1)."),
        line(":- dotted$(R,C), white(R,C).", True),
        line(":- layer(dots,R,C,2), black(R,C).", True),
    ],
}


@st.composite
def rule_files(draw, more, helpers=HELPERS):
    helper = draw(pick(helpers))
    definition = f"HELPER(R,C) :- {draw(bodies()).replace('HELPER', 'cell')}."
    groups = [*draw(st.lists(demands(), max_size=2)), *draw(st.lists(pick(FEATURES), max_size=2, unique_by=id)), *more]
    # Where a file asks for such a word, it is no helper.
    assume(not any(f" {helper}((" in x.text for group in groups for x in group) or helper not in HELPERS[-3:-1])
    lines = [line(f"#const k$ = {draw(st.integers(1, 3))}."), line(definition), *(x for group in groups for x in group)]

    def named(text):
        # A file that defines hole/2 means its own.
        return text and (text.replace("hole(", "HELPER(") if helper == "hole" else text).replace("HELPER", f"{helper}$")

    lines[1] = line(definition.replace("hole(", "cell("))
    return tuple(Line(*map(named, x[:3]), x.defines_marks) for x in lines)


@st.composite
def cases(draw):
    rows, cols = draw(pick(((3, 3), (2, 3), (3, 2), (2, 4), (2, 2))))
    rows, cols, grids = draw(pick(((rows, cols, 1),) * 6 + ((2, 5, 2),)))
    gap = {(r, 3) for r in (1, 2) if grids > 1}
    cells = [(r, c) for r in range(1, rows + 1) for c in range(1, cols + 1) if (r, c) not in gap]
    ring, has_whole_numbers = draw(pick((None,) * 5 + tuple(RINGS))), draw(pick((False, False, True)))
    texts = pick(("1", "2", "3", "?", "?", "11", "12", "10" if has_whole_numbers else "1?", "0", "4"))
    texts = texts | pick(("2", "10", "12")) if ring and has_whole_numbers else texts
    own = [line(f"%@ {header}") for header in draw(st.lists(pick(HEADERS), max_size=2))]
    own += [line("%@ spelling: number")] * has_whole_numbers + [line(f"off(ring; ring_length). {ring}")] * bool(ring)
    has_commas = not has_whole_numbers and draw(pick((False, False, False, True)))
    own += [line("%@ spelling: list of number or ?")] * has_commas + [line("%@ grids: 2")] * (grids > 1)
    texts = texts.map(",".join) if has_commas else texts
    tokens = draw(st.dictionaries(pick(cells), texts | texts | pick("#+" if gap else "#+~"), max_size=4))
    clues = {cell: text for cell, text in tokens.items() if text not in "#+~"}
    holes = frozenset(cell for cell, text in tokens.items() if text == "~") | gap
    extra = None if gap else draw(pick((None, None, None, None, *EXTRAS)))
    answer = draw(pick((None,) * 5 + tuple(ANSWERS)))
    if extra == "right":
        spots = [(r, cols + 1, "right") for r in range(1, rows + 1)]
        clues |= draw(st.dictionaries(pick(spots), pick(("+1", "-1", "+2")), max_size=2))
    elif extra:
        spots = (
            [(r, 0, "left") for r in range(1, rows + 1)]
            if extra == "left"
            else [(*c, "dots") for c in cells if c not in holes]
        )
        clues |= draw(st.dictionaries(pick(spots), pick("12"), max_size=2)) if spots else {}
    files = [draw(rule_files([group for group in (answer, EXTRAS.get(extra), own) if group]))]
    # A ring has one length.
    assume(sum("ring_length(R,C," in x.text.partition(":-")[0] for x in files[0]) < 2)
    # One file's own hole/2 would be the other's too.
    if not files[0][1].text.startswith("hole"):
        files += draw(st.lists(rule_files([], HELPERS[:-1]), max_size=1))
    # Its clues of five items cannot be spelt as one number.
    is_terse = not (has_whole_numbers or has_commas)
    variant = draw(st.none() | pick([name for name in BUILT_INS if name != "elimination" or is_terse]))
    text = "".join(x.text for file in files for x in file)
    assume("(rope," not in text or holes.isdisjoint([(1, 1), (1, 2), (2, 1), (2, 2)]))
    assume(not ("<regions>" in text and gap) and not ("(wanted," in text and not is_terse))
    # Columns that wrap round would join the two grids, and the reference keeps each wall to its own.
    assume(not (gap and "off(next_col)" in text))
    inputs = "".join(f"{header}\n" for word, header in INPUTS.items() if word in text)
    built_in = (ROOT / "asp" / "variants" / f"{variant}.lp").read_text(encoding="utf-8") if variant else ""
    givens = {cell: text == "#" for cell, text in tokens.items() if text in ("#", "+")}
    shape = {"grids": grids, "inputs": inputs, "has_regions": "<regions>" in text, "has_commas": has_commas}
    return Case(rows, cols, clues, givens, holes, tuple(files), variant, built_in, has_whole_numbers, **shape)
