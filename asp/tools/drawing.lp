% Draws the puzzle's layers, paths and outside clues, except those of which a rule file says drawn(Name).
% Reads: drawn/1, layer/4, outside/3, path/5, and what the rule files draw.
% Defines: shape/3, which is all that a picture shows.

% Outside clues are text.
draw_text(outside(Side,Index),Value) :- outside(Side,Index,Value), not drawn(Side).

% Marks on edges are text between two neighbours.
draw_text(between((R,C),(R,C+1)),Value) :- layer(right_edge,R,C,Value), not drawn(right_edge).
draw_text(between((R,C),(R+1,C)),Value) :- layer(bottom_edge,R,C,Value), not drawn(bottom_edge).

% Neighbours in different regions have a border between them. On any board, they lie within one row and one column.
draw_border((R,C),(R2,C2)) :-
    layer(regions,R,C,Region), not drawn(regions),
    R2 = R-1..R+1, C2 = C-1..C+1, cell(R2,C2),
    not layer(regions,R2,C2,Region).

% Marks on corners are text between two diagonal neighbours.
draw_text(between((R,C),(R+1,C+1)),Value) :- layer(corners,R,C,Value), not drawn(corners).

% The rules above draw these layers.
has_own_look(regions; right_edge; bottom_edge; corners).

% Any other layer is drawn as notes.
as_notes(Name) :- layer(Name,_,_,_), not has_own_look(Name), not drawn(Name).

% If there are several such layers, a note says which it belongs to.
several_as_notes :- as_notes(Name), as_notes(Other), Name < Other.
draw_note((R,C),Value)                 :- layer(Name,R,C,Value), as_notes(Name), not several_as_notes.
draw_note((R,C),_labelled(Name,Value)) :- layer(Name,R,C,Value), as_notes(Name), several_as_notes.

% shape(Kind,First,Second): the picture shows a shape of this kind, with these two arguments.
shape(path,Name,Number)    :- path(Name,Number,1,_,_), not drawn(Name).
shape(fill,Point,Colour)   :- draw_fill(Point,Colour).
shape(circle,Point,Colour) :- draw_circle(Point,Colour).
shape(border,Cell,Other)   :- draw_border(Cell,Other).
shape(text,Point,Text)     :- draw_text(Point,Text).
shape(line,From,To)        :- draw_line(From,To).
shape(note,Point,Text)     :- draw_note(Point,Text).
shape(arrow,From,To)       :- draw_arrow(From,To).
shape(clue,Point,Text)     :- draw_clue(Point,Text).
shape(join,Cell,Other)     :- draw_join(Cell,Other).
shape(bulb,Point,Colour)   :- draw_bulb(Point,Colour).
shape(ink,Point,Colour)    :- draw_ink(Point,Colour).

shape(second_ink,Point,Colour)       :- draw_second_ink(Point,Colour).
shape(band,(From,To),(Colour,Width)) :- draw_line(From,To,Colour,Width).
shape(piece,(Key,I),(R,C))           :- draw_piece(Key,I,R,C).
