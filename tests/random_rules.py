"""Strategies for random rule files, from the whole vocabulary and clingo's whole syntax, and for small puzzles."""

from dataclasses import replace
from typing import NamedTuple

from hypothesis import assume
from hypothesis import strategies as st
from reference import Case, Line
from support import ROOT

pick = st.sampled_from
# Names that the shipped files or the vocabulary use too.
HELPERS = (
    "helper",
    "wall_reaches",
    "wall_start",
    "placed",
    "draw_text",
    "_on",
    "no_wall_before",
    "draw_clue",
    "bad_input",
    "hole",
)
BUILT_INS = (
    *("line", "bw", "equal", "islands", "pata", "row", "1-n", "toroidal", "transparent", "zero-question"),
    *("knapp-daneben", "dissected", "hex", "twilight", "patapa", "elimination", "loop"),
)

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
    """Draw one literal of a body in which R and C are bound."""
    atom = draw(atoms())
    name = draw(pick(ABOUT_CELLS))
    relation = draw(pick(("=", "!=", "<", ">=")))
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
    """Draw some lines that can forbid a shading."""
    body = draw(bodies())
    here = draw(pick(NEAR))
    there = draw(pick(NEAR))
    colour = draw(pick(("black", "white")))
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


def line(text, plain=None):
    """Return a line that forbids nothing. The reference reads `plain` in its place, if that is given."""
    return Line(text, plain)


def constraint(text, plain=None):
    """Return a line that only forbids, so that nothing is left of it when it is not in force."""
    return Line(text, plain, relaxed="")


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
    [line("{ off(clues) }."), constraint(":- off(clues), white(1,2).")],
    [line("off(clues)."), constraint(":- #count { R,C : met(R,C) } != 1.")],
    [line("off(clues)."), constraint(":- #count { R,C : clue(R,C), not met(R,C) } != 1.")],
    [
        line("off(clues)."),
        line("bad$ :- clue_item(R,C,1,N), #count { A,B : ring(R,C,_,A,B), black(A,B) } != N."),
        constraint(":- bad$."),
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
    [line("extend(met). met(R,C) :- clue(R,C), black(R-1,C).")],
    [line("off(met). met(R,C) :- clue_item(R,C,1,N), #sum { L,I : run(R,C,I,L) } = N.")],
    [line("a$ :- not b$."), line("b$ :- not a$."), constraint(":- a$, black(1,1).")],
    [line("a$ :- not-b$. -b$ :- not a$.", plain="")],
    [line("#inf < { x$; y$ }. { -black(R,C) } :- cell(R,C).", plain="")],
    [line("pair$(1;1,2)."), constraint(":- pair$(1), pair$(1,2), black(1,1).")],
    [line("#show. #show HELPER/2. #show black(1,1). #project HELPER/2. #defined none$/1.", plain="")],
    [line("#minimize { 1,R,C : black(R,C) }. :~ white(1,1). [1@2]", plain="")],
    [line("#heuristic black(R,C) : cell(R,C). [1,true]"), line("%@ solver: --heuristic=Domain")],
    [
        line("#program base."),
        line("#external never$. #external always$. [true]"),
        constraint(":- always$, not never$, black(2,2)."),
    ],
    [line("extend(drawing). draw_line((R,C),(1,1)) :- black(R,C).", plain="")],
    [
        line("#include <stretches>. #include <matches>. lit(R,C) :- black(R,C).", plain=STRETCHES),
        line('listed(1,1,1). listed(1,2,"?"). measured(1,I,N) :- stretch(1,I,N).', plain=""),
        constraint(":- matches(1).", plain=":- ref_matches(row$)."),
        constraint(":- stretch(2,_,2).", plain=":- ref_stretch$(2,_,2)."),
    ],
]
# What the library files and the declared inputs give, each beside a plain way to say the same.
FEATURES += [
    [
        line(
            "#include <areas>. inside(a,R,C) :- white(R,C). asks(a,1,1..2,2). apart(a,2,1,2,2).",
            plain="in$(C,1,C) :- white(1,C), C < 3. in$(K,A,B) :- in$(K,R,C), adjacent(R,C,A,B), white(A,B), "
            "(R,C,A,B) != (2,1,2,2), (R,C,A,B) != (2,2,2,1).",
        ),
        constraint(":- size(a,1,1,2).", plain=":- #count { R,C : in$(1,R,C) } = 2."),
        constraint(":- white(1,2), not size(a,1,2,_).", plain=":- #count { R,C : in$(2,R,C) } > 2."),
    ],
    [
        line(
            "#include <sight>. viewer(1,1).",
            plain="seen$(1,C) :- cell(1,C), C > 1, black(1,B) : B = 2..C. "
            "seen$(R,1) :- cell(R,1), R > 1, black(A,1) : A = 2..R.",
        ),
        constraint(":- #count { R,C : sees(1,1,R,C) } = 2.", plain=":- #count { R,C : seen$(R,C) } = 2."),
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
        constraint(":- fits(2,2,_).", plain=":- ref_matches(round$)."),
    ],
    [
        line("#include <regions>.", plain=""),
        constraint(
            ":- border(R,C,A,B), black(R,C), black(A,B), region(R,C,X), region_size(X,2), R = A.",
            plain=":- adjacent(R,C,R,B), black(R,C), black(R,B), B != C, #count { A : cell(A,C) } = 2.",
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
        constraint(
            ":- path(rope,2,I,R,C), black(R,C), path(rope,1,I,A,B), black(A,B), I = 2.",
            plain=":- black(1,2), black(2,2).",
        ),
    ],
    [
        line("%@ entry: shape, number:letter of AB"),
        constraint(':- param_item(shape,1,R), param_item(shape,3,"B"), black(R,1).', plain=":- black(2,1)."),
    ],
    [line('extend(bad_input). bad_input((R,C),"no second 3.") :- clue_item(R,C,2,3).', plain=":- clue_item(R,C,2,3).")],
    [line("extend(drawing). draw_join((1,1),(1,2)). draw_clue((1,1),12) :- black(1,1).", plain="")],
    [constraint(":- grid(G,R,C), G > 1, black(R,C), R = 1, white(2,C).")],
    [constraint(":- counterpart(1,C,R2,C2), black(1,C), black(R2,C2).")],
]
# The header lines of the puzzle, by the words of a rule file that read them.
INPUTS = {"(wanted,": "wanted: 21", "(rope,": "rope: r1c1 r1c2\nrope: r2c1 r2c2", "(shape,": "shape: 2:b"}
ANSWERS = [
    [
        line("%@ answer: star/2", plain="ref_answer(star(R,C)) :- star$(R,C)."),
        Line("{ star$(R,C) : black(R,C), R = 1 } = 1.", relaxed="{ star$(R,C) : black(R,C), R = 1 }."),
    ],
    [
        line("%@ answer: pool/1", plain="ref_answer(pool(C)) :- pool$(C)."),
        line("{ pool$(1..2) }."),
        constraint(":- pool$(C), white(2,C)."),
        constraint(":- clue(R,C), not pool$(1), black(R,C+1)."),
    ],
    [
        line("%@ answer: digit/3", plain="ref_answer(digit(R,C,N)) :- digit$(R,C,N)."),
        Line(
            "1 { digit$(R,C,1..2) } 1 :- black(R,C), C < 3.",
            relaxed="{ digit$(R,C,1..2) } :- black(R,C), C < 3.",
        ),
        constraint(":- digit$(R,C,N), digit$(R+1,C,N)."),
        constraint(":- digit$(1,_,2)."),
    ],
    [
        line("%@ answer: pair/2", plain="ref_answer(pair(R,C)) :- pair$(R,C)."),
        Line("pair$(R,C) :- black(R,C), black(R,C+1)."),
        constraint(":- pair$(R,1), pair$(R+1,2)."),
    ],
]
# None of these changes a solution.
HEADERS = [
    *("board: hexagons", "board: hexagons", "board: squares", "board: triangles"),
    *("items: 5", "symbols: A 9", "param: n, 1..3", "generate: 0..3 12"),
    *("title: Mine", "group: Mine", "about: Some words.", "says: clues, Other words."),
    *("needs: connected", "solver: --sign-def=pos"),
]
# A small grid has few cells, so the long rings pass through some of them several times.
RINGS = [
    "ring_length(R,C,4) :- clue(R,C). ring(R,C,1,R-1,C; R,C,2,R,C+1; R,C,3,R+1,C; R,C,4,R,C-1) :- clue(R,C).",
    "ring_length(R,C,12) :- clue(R,C). ring(R,C,1..10,R,C\\2+1; R,C,11..12,R\\2+1,C) :- clue(R,C).",
    "ring_length(R,C,11) :- clue(R,C). ring(R,C,1..5,R,C\\2+1; R,C,6..10,R\\2+1,C; R,C,11,2,2) :- clue(R,C).",
]
# Most of these make some puzzles bad input. The reference works out which.
ODD_RINGS = [
    "extend(ring_length). ring_length(R,C,4) :- clue(R,C).",
    "extend(ring_length). ring_length(R,C,8) :- clue(R,C).",
    "extend(ring_length). ring_length(1,C,6) :- clue(1,C).",
    "extend(ring_length). ring_length(R,C,4) :- clue(R,C), black(2,1).",
    "extend(ring_length). { ring_length(R,C,4) } :- clue(R,C).",
    "off(ring_length). ring_length(R,C,(4;8)) :- clue(R,C).",
    "off(ring_length). ring_length(1,C,8) :- clue(1,C).",
    "off(next_row). next_row(R,R+1) :- rows(H), R = 1..H-1.",
]
# So do some of these, on a board whose two grids have the columns 1, 2 and 4, 5.
HOOKS_ACROSS_GRIDS = [
    "extend(adjacent). adjacent(1,2,1,4).",
    "extend(adjacent). adjacent(1,2,1,4). off(connected).",
    "extend(adjacent). adjacent(1,2,1,4). off(joined). joined(R,C,A,B) :- adjacent(R,C,A,B), |C-B| < 2.",
    "extend(joined). joined(2,4,2,2).",
    "extend(joined). joined(1,2,1,4) :- black(2,1).",
    "extend(next_col). next_col(2,4).",
    "off(next_col). next_col(C,C\\W+1) :- cols(W), C = 1..W.",
    "off(next_col). next_col(1,2; 2,1; 4,5; 5,4).",
    "extend(ring). ring(R,C,4,R,C+2) :- clue(R,C).",
    "extend(block). block(twins(R,C),R,(C;C+3)) :- counterpart(R,C,_,_).",
]
EXTRAS = {
    "left": [line("%@ place: left, 0..2"), constraint(":- outside(left,R,N), #count { C : black(R,C) } != N.")],
    "right": [
        line("%@ entry: right, +number or -number"),
        line("%@ place: right, +1 -1 +2"),
        constraint(
            ':- outside(right,R,X), token_part(X,1,"+"), token_part(X,2,N), #count { C : black(R,C) } != N.',
            plain=":- outside(right,R,N), N > 0, #count { C : black(R,C) } != N.",
        ),
        constraint(':- outside(right,R,"-1"), black(R,1).', plain=":- outside(right,R,-1), black(R,1)."),
    ],
    "dots": [
        line("%@ place: dots, 1 2"),
        line("dotted$(R,C) :- layer(dots,R,C,1)."),
        constraint(":- dotted$(R,C), white(R,C)."),
        constraint(":- layer(dots,R,C,2), black(R,C)."),
    ],
}
# Each file has the constant k. Two files may take these too, so that one name has two values.
CONSTANTS = [
    [line("#const j$ = k$+1."), constraint(":- #count { R,C : black(R,C) } = j$.")],
    # The shipped files use `top` and `none` as plain names, and a constant may be used before it is defined.
    [line("#const top$ = none$*2. #const none$ = k$."), constraint(":- black(1,top$/2), white(2,none$).")],
    [line("#const corner$ = (1,k$)."), constraint(":- black(R,C), (R,C) = corner$.")],
    [line("#const longer$ = k$+1."), line("extend(means). means(k$,longer$).")],
    [line("#const j$ = 3-k$."), line("off(no_pool) :- j$ > 0.")],
]


class Parameter(NamedTuple):
    """Some lines that declare and read a parameter, and the texts that a puzzle may set it to."""

    key: str
    texts: tuple[str, ...]
    lines: list[Line]


PARAMETERS = [
    Parameter(
        "most",
        ("2", "3", "05"),
        [
            line(
                "%@ param: most, 0..9, default cols+1",
                plain="param_halves(most,2*W+2) :- ref_width(W), not ref_set(most).",
            ),
            constraint(":- param(most,N), #count { R,C : black(R,C) } > N."),
        ],
    ),
    Parameter(
        "pivot",
        ("1", "1.5", "0,5", "2.0"),
        [
            line(
                "%@ param: pivot, in halves, 0..cols, default cols/2",
                plain="param_halves(pivot,W) :- ref_width(W), not ref_set(pivot).",
            ),
            constraint(":- param_halves(pivot,P), black(2,C), 2*C-1 < P, white(2,P+1-C)."),
            constraint(":- param(pivot,C), black(1,C)."),
        ],
    ),
    Parameter(
        "middle",
        ("1", "2"),
        [
            line(
                "%@ param: middle, default rows/2",
                plain="param_halves(middle,H/2*2) :- rows(H), not ref_set(middle).",
            ),
            constraint(":- param(middle,R), black(R,1), black(R,2)."),
        ],
    ),
    Parameter(
        "first_cell",
        ("Light", "dark"),
        [
            line(
                "%@ param: first-cell, one of dark light, default dark",
                plain='param(first_cell,"dark") :- not ref_set(first_cell).',
            ),
            constraint(':- param(first_cell,"dark"), white(1,1).'),
            constraint(':- param(first_cell,"light"), black(1,1).'),
        ],
    ),
    Parameter(
        "gap",
        ("1", "2"),
        [
            line("%@ param: gap, optional"),
            constraint(":- param(gap,R), black(R,1)."),
            constraint(":- not param(gap,_), black(1,2)."),
        ],
    ),
    Parameter(
        "slack",
        ("0", "2"),
        [
            line("%@ param: slack, 0..2, default 1", plain="param_halves(slack,2) :- not ref_set(slack)."),
            line("extend(means). means(N,N+Slack) :- N = 1..3, param(slack,Slack)."),
        ],
    ),
    Parameter(
        "pieces_allowed",
        ("0", "1"),
        [
            line(
                "%@ param: pieces-allowed, 0..1, default 0",
                plain="param_halves(pieces_allowed,0) :- not ref_set(pieces_allowed).",
            ),
            line("off(connected) :- param(pieces_allowed,1)."),
        ],
    ),
]
SIZES = ((3, 3), (2, 3), (3, 2), (2, 4), (2, 2))
TWO_GRIDS = Case(2, 5, holes=frozenset([(1, 3), (2, 3)]), grids=2)
# The ropes of INPUTS pass through these cells.
ROPE_CELLS = ((1, 1), (1, 2), (2, 1), (2, 2))


def sometimes(options, *, one_in):
    """Return a strategy that gives one of the options about so often, and else None."""
    blanks = [None] * (len(options) * (one_in - 1))
    return pick([*blanks, *options])


@st.composite
def rule_files(draw, more, helpers=HELPERS):
    """Draw the lines of a file that has the groups of lines in `more`, and a helper with one of these names."""
    helper = draw(pick(helpers))
    helper_body = draw(bodies()).replace("HELPER", "cell").replace("hole(", "cell(")
    own_demands = draw(st.lists(demands(), max_size=2))
    features = draw(st.lists(pick(FEATURES), max_size=2, unique_by=id))
    lines = []
    for group in (*own_demands, *features, *more):
        lines += group
    # Where a file asks for such a word, it is no helper.
    if helper in ("draw_clue", "bad_input"):
        assume(not any(f" {helper}((" in x.text for x in lines))
    opening = [line(f"#const k$ = {draw(st.integers(1, 3))}."), line(f"HELPER(R,C) :- {helper_body}.")]
    return tuple(with_helper(x, helper) for x in (*opening, *lines))


def with_helper(written, helper):
    """Return the line with this name in place of the word HELPER."""

    def named(text):
        if text is None:
            return None
        # A file that defines hole/2 means its own.
        if helper == "hole":
            text = text.replace("hole(", "HELPER(")
        return text.replace("HELPER", f"{helper}$")

    return written._replace(text=named(written.text), plain=named(written.plain), relaxed=named(written.relaxed))


@st.composite
def boards(draw):
    """Draw an empty board, and how its clues are spelt."""
    board = Case(*draw(pick(SIZES)))
    if draw(sometimes([True], one_in=5)):
        board = TWO_GRIDS
    spelling = draw(pick(("usual", "usual", "usual", "whole numbers", "whole numbers", "commas")))
    return replace(board, has_whole_numbers=spelling == "whole numbers", has_commas=spelling == "commas")


def clue_texts(board, *, has_own_ring):
    usual = ("1", "2", "3", "?", "?", "11", "12", "0", "4")
    if board.has_commas:
        return pick((*usual, "1?")).map(",".join)
    if not board.has_whole_numbers:
        return pick((*usual, "1?"))
    if has_own_ring:
        return pick((*usual, "10")) | pick(("2", "10", "12"))
    return pick((*usual, "10"))


@st.composite
def with_tokens(draw, board, texts):
    """Draw some clues, givens and holes for the board."""
    signs = pick("#+~" if board.grids == 1 else "#+")
    tokens = draw(st.dictionaries(pick(board.cells), texts | texts | signs, max_size=4))
    clues = {cell: text for cell, text in tokens.items() if text not in ("#", "+", "~")}
    givens = {cell: text == "#" for cell, text in tokens.items() if text in ("#", "+")}
    holes = board.holes | {cell for cell, text in tokens.items() if text == "~"}
    return replace(board, clues=clues, givens=givens, holes=holes)


def extra_clues(case, name):
    """Return a strategy for the entries of a side or layer in EXTRAS."""
    rows = range(1, case.rows + 1)
    spots = {
        "left": [(row, 0, name) for row in rows],
        "right": [(row, case.cols + 1, name) for row in rows],
        "dots": [(*cell, name) for cell in case.cells],
    }
    if not spots[name]:
        return st.just({})
    values = ("+1", "-1", "+2") if name == "right" else ("1", "2")
    return st.dictionaries(pick(spots[name]), pick(values), max_size=2)


@st.composite
def header_lines(draw, case):
    """Draw the `%@` lines that the case needs, and some that change no solution."""
    headers = draw(st.lists(pick(HEADERS), max_size=2))
    if case.has_whole_numbers:
        headers.append("spelling: number")
    if case.has_commas:
        headers.append("spelling: list of number or ?")
    if case.grids > 1:
        headers.append("grids: 2")
    lines = [line(f"%@ {header}") for header in headers]
    # `check` refuses another shape of cell unless a file takes charge of the neighbours.
    if "board: hexagons" in headers or "board: triangles" in headers:
        lines.append(line("extend(adjacent)."))
    return lines


@st.composite
def with_rule_files(draw, case, groups):
    """Draw a rule file that has these groups of lines, and perhaps a second file."""
    constants = st.lists(pick(CONSTANTS), max_size=1)
    first = draw(rule_files([*groups, *draw(constants)]))
    if draw(st.booleans()):
        return replace(case, files=(first,))
    return replace(case, files=(first, draw(rule_files(draw(constants)))))


@st.composite
def with_variant(draw, case):
    """Draw a built-in variant for half of the cases."""
    names = list(BUILT_INS)
    # Its clues of five items need the usual spelling.
    if case.has_whole_numbers or case.has_commas:
        names.remove("elimination")
    variant = draw(st.none() | pick(names))
    if variant is None:
        return case
    text = (ROOT / "asp" / "variants" / f"{variant}.lp").read_text(encoding="utf-8")
    return replace(case, variant=variant, built_in=text.partition("#program ")[0])


def with_inputs(case):
    """Add the header lines and regions that the rule files read, or reject the case if it cannot have them."""
    rules = case.all_rules()
    has_regions = "<regions>" in rules
    if "(rope," in rules:
        assume(case.holes.isdisjoint(ROPE_CELLS))
    if "(wanted," in rules:
        assume(not (case.has_whole_numbers or case.has_commas))
    if has_regions:
        # `check` refuses a region that is in two pieces, as a column is among triangles or with a hole in its middle.
        has_split_column = any(1 < row < case.rows for row, _ in case.holes)
        assume(case.grids == 1 and not has_split_column and "board: triangles" not in rules)
    inputs = "".join(f"{header}\n" for word, header in INPUTS.items() if word in rules)
    return replace(case, inputs=inputs, has_regions=has_regions)


@st.composite
def cases(draw):
    """Draw a small puzzle with one or two rule files, and perhaps a built-in variant."""
    board = draw(boards())
    ring = draw(sometimes(RINGS, one_in=3))
    case = draw(with_tokens(board, clue_texts(board, has_own_ring=ring is not None)))
    groups = [draw(header_lines(case))]
    if ring:
        groups.append([line(f"off(ring; ring_length). {ring}")])
    if odd_ring := draw(sometimes(ODD_RINGS, one_in=10)):
        groups.append([line(odd_ring)])
    if case.grids > 1 and draw(st.booleans()):
        groups.append([line(draw(pick(HOOKS_ACROSS_GRIDS)))])
    if answer := draw(sometimes(ANSWERS, one_in=2)):
        groups.append(answer)
    extra = draw(sometimes(EXTRAS, one_in=2))
    if extra and case.grids == 1:
        groups.append(EXTRAS[extra])
        case = replace(case, clues=case.clues | draw(extra_clues(case, extra)))
    if parameter := draw(sometimes(PARAMETERS, one_in=2)):
        groups.append(parameter.lines)
        if text := draw(sometimes(parameter.texts, one_in=2)):
            case = replace(case, params=case.params | {parameter.key: text})
    case = draw(with_rule_files(case, groups))
    return with_inputs(draw(with_variant(case)))
