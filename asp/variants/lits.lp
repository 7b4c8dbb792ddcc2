%@ title: Tapa LITS
%@ names: LITS Tapa
%@ about: The wall can be cut into tetrominoes so that no two equal ones share an edge.
%@ group: The wall and the white areas
%@ needs: joined
#include <polyominoes>.

shape(4,("L";"I";"T";"S";"O")).

% The wall is cut into tetrominoes.
:- cell(R,C), #count { 1 : black(R,C); 2 : lies(R,C,_) } = 1.

% No two equal tetrominoes share an edge.
:- lies(R,C,Letter), adjacent(R,C,R2,C2), lies(R2,C2,Letter), not together(R,C,R2,C2).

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
