%@ title: LITS Tapa (2018)
%@ names: LITS Tapa
%@ about: The wall is cut into tetrominoes so that no two equal ones share an edge. In a clue, 2L is a stretch of 2
%@ about: cells that belong to L pieces.
%@ group: More than a shading
%@ spelling: list of number and letter of LITS
%@ answer: piece/3
%@ says: piece/3, {cell} is part of a piece {3}
%@ needs: counted, ring, joined, no_pool, unread_clues
#include <true-items>.
#include <polyominoes>.
#include <stretches>.

% Any tetromino may be laid but the O, which would be a shaded 2x2 block. The letter of each cell is part of the answer.
shape(4,("L";"I";"T";"S")).
piece(R,C,Letter) :- lies(R,C,Letter).

% The count in the next rule is 1 if a cell is shaded but in no piece, or in a piece but not shaded.

% The wall is cut into tetrominoes.
% hint: r{R}c{C} is shaded exactly when a tetromino covers it
:- cell(R,C), #count { 1 : black(R,C); 2 : piece(R,C,_) } = 1.

% No two equal tetrominoes share an edge.
% hint: two {Letter} pieces cannot meet between r{R}c{C} and r{R2}c{C2}
:- piece(R,C,Letter), adjacent(R,C,R2,C2), piece(R2,C2,Letter), not together(R,C,R2,C2).

% For each letter, a clue's ring is a closed sequence in which the cells with that letter count.
wraps((R,C,Letter),8) :- cell(R,C), shape(4,Letter).
lit((R,C,Letter),I)   :- ring(R,C,I,R2,C2), piece(R2,C2,Letter).

% Each stretch gives an item such as 2L, whose first part is its length and whose second part is its letter.
true_part(R,C,(Letter,I),1,N;
          R,C,(Letter,I),2,Letter) :- stretch((R,C,Letter),I,N).

extend(drawing).
draw_text((R,C),Letter) :- piece(R,C,Letter).

% A border shows where two pieces meet, which is where the letter changes.
draw_border((R,C),(R2,C2)) :- piece(R,C,Letter), adjacent(R,C,R2,C2), piece(R2,C2,Other), Other != Letter.

#program key.
% The key of a line is the letter of the piece in each of its shaded cells, in order.
key_item(Line,I,Letter) :- key_cell(Line,I,R,C), piece(R,C,Letter).

%@ example: accept
%   answer-marks: piece(1,2,"L") piece(1,3,"L") piece(1,4,"L") piece(2,2,"T") piece(2,4,"L") piece(3,1,"T") piece(3,2,"T") piece(3,3,"T")
%   .     .     .     .     .
%   .     .     .     .     .
%   .     .     .     1L,1T .
%   answer:
%   +     #     #     #     +
%   +     #     +     #     +
%   #     #     #     1L,1T +

%@ example: reject
%   answer-marks: piece(1,2,"L") piece(1,3,"L") piece(1,4,"L") piece(2,2,"T") piece(2,4,"L") piece(3,1,"T") piece(3,2,"T") piece(3,3,"T")
%   .     .     .     .     .
%   .     .     .     .     .
%   .     .     .     1L,1T .
%   answer:
%   +     #     #     #     #
%   +     #     +     #     +
%   #     #     #     1L,1T +

%@ example: reject
%   answer-marks: piece(1,1,"L") piece(1,2,"L") piece(1,3,"L") piece(2,1,"L") piece(2,3,"L") piece(3,1,"L") piece(3,2,"L") piece(3,3,"L")
%   . . .
%   . . .
%   . . .
%   answer:
%   # # #
%   # + #
%   # # #

%@ example: accept
%   answer-marks: piece(1,1,"T") piece(1,2,"T") piece(1,3,"T") piece(2,2,"T")
%   .  .  .
%   .  .  3T
%   answer:
%   #  #  #
%   +  #  3T

%@ example: book
%   .     1L    .     .     .
%   1T    .     .     .     .
%   .     .     1T,3S .     .
%   .     .     .     .     .
%   .     .     .     .     .
