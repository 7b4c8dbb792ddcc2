%@ title: LITS (Tapa)
%@ names: LITS Tapa
%@ about: The shaded cells of each region are one tetromino, and no two equal ones share an edge.
%@ group: Regions and marks
%@ needs: joined
#include <regions>.
#include <polyominoes>.

% Any tetromino may be laid.
shape(4,("L";"I";"T";"S";"O")).

% Each region has four shaded cells.
% hint: region {Region} needs four shaded cells
:- region(_,_,Region), #count { R,C : region(R,C,Region), black(R,C) } != 4.

% The count in the next rule is 1 if just one of its two conditions holds, so a cell must meet both or neither.

% The shaded cells of a region are a tetromino.
% hint: r{R}c{C} is shaded exactly when its region's tetromino covers it
:- cell(R,C), #count { 1 : black(R,C), region(R,C,_); 2 : lies(R,C,_) } = 1.

% No tetromino crosses a border, or meets an equal one there.
% hint: r{R}c{C} and r{R2}c{C2}, with a border between them, cannot both lie in a piece {Letter}
:- lies(R,C,Letter), border(R,C,R2,C2), lies(R2,C2,Letter).

#program generate.
new_regions(regions,6,10).

%@ example: accept
%   . . . # 3
%   # . . # #
%   # # # # .
%   regions:
%   b b a a a
%   b b b a a
%   b b b a a

%@ example: reject
%   . . . # 3
%   . # . # #
%   # # # # .
%   regions:
%   b b a a a
%   b b b a a
%   b b b a a

%@ example: reject
%   . . . . .
%   . . # . .
%   # # # . .
%   regions:
%   b b a a a
%   b b b a a
%   b b b a a

%@ example: book
%   . . . . .
%   . . 5 . .
%   . . . . .
%   . . . . .
%   . . . . .
%   regions:
%   a a a a a
%   b a c c c
%   b b b d c
%   b b d d c
%   d d d c c
