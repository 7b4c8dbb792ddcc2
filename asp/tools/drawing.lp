% For pictures: what is drawn of the puzzle's layers and outside clues, unless a rule file says drawn(Name).

draw_text(outside(Side,Index),Value) :- outside(Side,Index,Value), not drawn(Side).

draw_text(between((R,C),(R,C+1)),Value) :- layer(right_edge,R,C,Value), not drawn(right_edge).
draw_text(between((R,C),(R+1,C)),Value) :- layer(bottom_edge,R,C,Value), not drawn(bottom_edge).

% Neighbours in different regions have a border between them.
draw_border((R,C),(R2,C2)) :- layer(regions,R,C,Region), not drawn(regions),
    R2 = R-1..R+1, C2 = C-1..C+1, cell(R2,C2), not layer(regions,R2,C2,Region).

draw_text(between((R,C),(R+1,C+1)),Value) :- layer(corners,R,C,Value), not drawn(corners).

has_own_look(regions; right_edge; bottom_edge; corners).
as_notes(Name) :- layer(Name,_,_,_), not has_own_look(Name), not drawn(Name).

% Any other layer is drawn as notes. If there are several such layers, a note says which it belongs to.
several_as_notes :- as_notes(Name), as_notes(Other), Name < Other.
draw_note((R,C),Value)                 :- layer(Name,R,C,Value), as_notes(Name), not several_as_notes.
draw_note((R,C),_labelled(Name,Value)) :- layer(Name,R,C,Value), as_notes(Name), several_as_notes.

shape(path,Name,Number) :- path(Name,Number,1,_,_), not drawn(Name).

shape(fill,A,B) :- draw_fill(A,B).        shape(circle,A,B) :- draw_circle(A,B).
shape(border,A,B) :- draw_border(A,B).    shape(text,A,B) :- draw_text(A,B).
shape(line,A,B) :- draw_line(A,B).        shape(note,A,B) :- draw_note(A,B).
shape(arrow,A,B) :- draw_arrow(A,B).      shape(clue,A,B) :- draw_clue(A,B).
shape(join,A,B) :- draw_join(A,B).
