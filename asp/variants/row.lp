%@ title: Tapa Row
%@ names: Тапа-ряд
%@ about: In a row with clues, the shaded cells are as many as the sum of those clues' runs.
%@ group: The wall and the white areas
%@ needs: one_grid

% In a row with clues, the shaded cells are as many as the sum of those clues' runs.
% hint: row {R} needs as many shaded cells as its clues add up to
:- clue(R,_), #sum { N,C,I : run(R,C,I,N); -1,C : black(R,C) } != 0.

%@ example: accept
%   2 # #
%   . # .

%@ example: reject
%   2 # .
%   . # #

%@ example: book
%   . . 2 . .
%   . 1 . . .
%   . . . . 2
%   . . . . .
%   2 . . . .
