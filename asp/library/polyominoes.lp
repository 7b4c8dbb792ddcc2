% Lays tetrominoes (I L O S T) and pentominoes (F I L N P T U V W X Y Z) on the grid, in any turn or mirror image.
%
% You say:   shape(Size,Letter)         pieces of this shape may be laid
% You get:   laid(Piece,Letter)         a choice, in which no two pieces overlap
%            lies(R,C,Letter)           a piece of that shape covers the cell
%            together(R,C,R2,C2)        one piece covers both neighbours, both ways round
%            cell_of_shape(Size,Letter,R,C)   a shape that may be laid has this cell, for a drawing of it
%@ needs: squares, next_row, next_col

% _shape_cell(Size,Letter,(R,C)): the shape has this cell. Each line lists the cells of one shape.
_shape_cell(4,"I",(0,0; 0,1; 0,2; 0,3)).
_shape_cell(4,"L",(0,0; 0,1; 0,2; 1,0)).
_shape_cell(4,"O",(0,0; 0,1; 1,0; 1,1)).
_shape_cell(4,"S",(0,0; 0,1; 1,1; 1,2)).
_shape_cell(4,"T",(0,0; 0,1; 0,2; 1,1)).
_shape_cell(5,"F",(0,1; 0,2; 1,0; 1,1; 2,1)).
_shape_cell(5,"I",(0,0; 0,1; 0,2; 0,3; 0,4)).
_shape_cell(5,"L",(0,0; 0,1; 0,2; 0,3; 1,0)).
_shape_cell(5,"N",(0,0; 0,1; 0,2; 1,2; 1,3)).
_shape_cell(5,"P",(0,0; 0,1; 0,2; 1,0; 1,1)).
_shape_cell(5,"T",(0,0; 0,1; 0,2; 1,1; 2,1)).
_shape_cell(5,"U",(0,0; 0,1; 0,2; 1,0; 1,2)).
_shape_cell(5,"V",(0,0; 0,1; 0,2; 1,0; 2,0)).
_shape_cell(5,"W",(0,0; 0,1; 1,1; 1,2; 2,2)).
_shape_cell(5,"X",(0,1; 1,0; 1,1; 1,2; 2,1)).
_shape_cell(5,"Y",(0,0; 0,1; 0,2; 0,3; 1,1)).
_shape_cell(5,"Z",(0,0; 0,1; 1,1; 2,1; 2,2)).

cell_of_shape(Size,Letter,R,C) :- shape(Size,Letter), _shape_cell(Size,Letter,(R,C)).

% A shape has eight images, each named (Size,Letter,Turn). A turn (Swap,RowSign,ColSign) swaps rows and columns
% if Swap is 1, and then mirrors each of the two whose sign is -1.
% _turned_cell(Image,(R,C)): the image has this cell.
_turned_cell((Size,Letter,(Swap,RowSign,ColSign)), (Row*RowSign,Col*ColSign)) :-
    _shape_cell(Size,Letter,(R,C)),
    (Swap,Row,Col) = (0,R,C; 1,C,R),
    RowSign = (-1;1), ColSign = (-1;1).

% _image_cell(Image,Down,Across): the image has a cell so far from its first cell in reading order.
_image_cell(Image,R-FirstR,C-FirstC) :-
    _turned_cell(Image,(R,C)),
    (FirstR,FirstC) = #min { Cell : _turned_cell(Image,Cell) }.

% The image has the same cells as an earlier one, since its shape is symmetric.
_is_duplicate((Size,Letter,Turn)) :-
    _image_cell((Size,Letter,Turn),0,0), _image_cell((Size,Letter,Earlier),0,0), Earlier < Turn,
    _image_cell((Size,Letter,Earlier),R,C) : _image_cell((Size,Letter,Turn),R,C).

% A piece (Image,R,C) is an image with its first cell in R,C. It may be laid wherever all its cells are on the grid.
{ laid((Image,R,C),Letter) } :-
    shape(Size,Letter), _image_cell((Size,Letter,Turn),0,0),
    Image = (Size,Letter,Turn), not _is_duplicate(Image),
    cell(R,C), cell(R+Down,C+Across) : _image_cell(Image,Down,Across).

% This does not say which piece covers the cell. An atom for that would make the program five times as large.
lies(R+Down,C+Across,Letter) :- laid((Image,R,C),Letter), _image_cell(Image,Down,Across).

% _neighbour_step(Down,Across): some cell has a neighbour so far from it.
_neighbour_step(R2-R,C2-C) :- adjacent(R,C,R2,C2).

% These two cells of the image are such a step apart.
_image_neighbours(Image,Down,Across,Down+StepDown,Across+StepAcross) :-
    _image_cell(Image,Down,Across),
    _neighbour_step(StepDown,StepAcross),
    _image_cell(Image,Down+StepDown,Across+StepAcross).

together(R+Down,C+Across,R+Down2,C+Across2) :-
    laid((Image,R,C),_),
    _image_neighbours(Image,Down,Across,Down2,Across2),
    adjacent(R+Down,C+Across,R+Down2,C+Across2).

% No two pieces overlap.
% hint: at most one piece covers r{R}c{C}
:- cell(R,C),
   #count { Image,Down,Across :
       _image_cell(Image,Down,Across), Image = (_,Letter,_), laid((Image,R-Down,C-Across),Letter) } > 1.

% A puzzle is refused if this holds whatever the shading, or in some solution.
_fault("shape/2 takes a size of 4 or 5, and the letter of such a piece in quotes") :-
    shape(Size,Letter), not _shape_cell(Size,Letter,_).
