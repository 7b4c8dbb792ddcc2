%@ title: Tapa LITS
%@ names: LITS Tapa
%@ about: The wall can be cut into tetrominoes so that no two equal ones share an edge.
%@ group: The wall and the white areas
%@ needs: joined
#include <polyominoes>.

% Any tetromino may be laid.
shape(4,("L";"I";"T";"S";"O")).

% The count in the next rule is 1 if a cell is shaded but in no piece, or in a piece but not shaded.

% The wall is cut into tetrominoes.
% hint: r{R}c{C} is shaded exactly when a tetromino covers it
:- cell(R,C), #count { 1 : black(R,C); 2 : lies(R,C,_) } = 1.

% No two equal tetrominoes share an edge.
% hint: two {Letter} pieces cannot meet between r{R}c{C} and r{R2}c{C2}
:- lies(R,C,Letter), adjacent(R,C,R2,C2), lies(R2,C2,Letter), not together(R,C,R2,C2).

% A border shows where two pieces meet.
extend(drawing).
draw_border((R,C),(R2,C2)) :- lies(R,C,_), adjacent(R,C,R2,C2), lies(R2,C2,_), not together(R,C,R2,C2).

%@ example: accept
%   . # # # .
%   # # . # #
%   2 . . # .

%@ example: reject
%   . # . # .
%   # # # # #
%   2 . . # .

%@ example: book
%   . . . . .
%   . . . . 3
%   . 5 . . 3
%   . . . . 4
%   . . . . .
