% Tetrominoes (I L O S T) and pentominoes (F I L N P T U V W X Y Z), laid on the grid in any turn or mirror image.
%
% You say:   shape(Size,Letter)         pieces of this shape may be laid
% You get:   laid(Piece,Letter)         a choice, in which no two pieces overlap
%            lies(R,C,Letter)           a piece of that shape covers the cell
%            together(R,C,R2,C2)        one piece covers both neighbours, both ways round
%@ needs: squares, next_row, next_col

_shape(4,"I",(0,0; 0,1; 0,2; 0,3)).
_shape(4,"L",(0,0; 0,1; 0,2; 1,0)).
_shape(4,"O",(0,0; 0,1; 1,0; 1,1)).
_shape(4,"S",(0,0; 0,1; 1,1; 1,2)).
_shape(4,"T",(0,0; 0,1; 0,2; 1,1)).
_shape(5,"F",(0,1; 0,2; 1,0; 1,1; 2,1)).
_shape(5,"I",(0,0; 0,1; 0,2; 0,3; 0,4)).
_shape(5,"L",(0,0; 0,1; 0,2; 0,3; 1,0)).
_shape(5,"N",(0,0; 0,1; 0,2; 1,2; 1,3)).
_shape(5,"P",(0,0; 0,1; 0,2; 1,0; 1,1)).
_shape(5,"T",(0,0; 0,1; 0,2; 1,1; 2,1)).
_shape(5,"U",(0,0; 0,1; 0,2; 1,0; 1,2)).
_shape(5,"V",(0,0; 0,1; 0,2; 1,0; 2,0)).
_shape(5,"W",(0,0; 0,1; 1,1; 1,2; 2,2)).
_shape(5,"X",(0,1; 1,0; 1,1; 1,2; 2,1)).
_shape(5,"Y",(0,0; 0,1; 0,2; 0,3; 1,1)).
_shape(5,"Z",(0,0; 0,1; 1,1; 2,1; 2,2)).

% The eight images of a shape, each moved so that its first cell is 0,0. Of equal images, only the first counts.
_turned((Size,Letter,(Flip,Down,Across)),(R2*Down,C2*Across)) :-
    _shape(Size,Letter,(R,C)), (Flip,R2,C2) = (0,R,C; 1,C,R), Down = (-1;1), Across = (-1;1).
_image(Image,R-R0,C-C0) :- _turned(Image,(R,C)), (R0,C0) = #min { Cell : _turned(Image,Cell) }.
_repeats((Size,Letter,Turn)) :- _image((Size,Letter,Turn),0,0), _image((Size,Letter,Other),0,0), Other < Turn,
    _image((Size,Letter,Other),R,C) : _image((Size,Letter,Turn),R,C).

{ laid((Image,R,C),Letter) } :- shape(Size,Letter), _image((Size,Letter,Turn),0,0), Image = (Size,Letter,Turn),
    not _repeats(Image), cell(R,C), cell(R+Down,C+Across) : _image(Image,Down,Across).

% An atom for each cell of each piece would make the program five times as large.
lies(R+Down,C+Across,Letter) :- laid((Image,R,C),Letter), _image(Image,Down,Across).

_near(R2-R,C2-C) :- adjacent(R,C,R2,C2).
_within(Image,Down,Across,Down+D,Across+A) :- _image(Image,Down,Across), _near(D,A), _image(Image,Down+D,Across+A).
together(R+D,C+A,R+D2,C+A2) :- laid((Image,R,C),_), _within(Image,D,A,D2,A2), adjacent(R+D,C+A,R+D2,C+A2).

% No two pieces overlap.
:- cell(R,C), #count { Image,D,A : _image(Image,D,A), Image = (_,Letter,_), laid((Image,R-D,C-A),Letter) } > 1.

% What cannot be right is reported, as in matches.lp.
_fault("shape/2 takes a size of 4 or 5, and the letter of such a piece in quotes") :-
    shape(Size,Letter), not _shape(Size,Letter,_).
