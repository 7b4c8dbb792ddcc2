% Follows the four unbroken straight lines of shaded cells that leave a cell.
%
% You say:   viewer(R,C)         you want the lines that leave this cell
% You get:   sees(R,C,R2,C2)     the shaded cell R2,C2 lies on one of them
%@ needs: squares, next_row, next_col

% _line(R,C,Down,Across,Steps): from R,C, the first so many cells in this direction are all shaded.
% A line starts upwards, downwards, to the left or to the right.
_line(R,C,-1, 0,1) :- viewer(R,C), black(R-1,C).
_line(R,C, 1, 0,1) :- viewer(R,C), black(R+1,C).
_line(R,C, 0,-1,1) :- viewer(R,C), black(R,C-1).
_line(R,C, 0, 1,1) :- viewer(R,C), black(R,C+1).

% It goes on while the next cell is shaded.
_line(R,C,Down,Across,Steps+1) :-
    _line(R,C,Down,Across,Steps),
    black(R+Down*(Steps+1), C+Across*(Steps+1)).

sees(R,C,R+Down*Steps,C+Across*Steps) :- _line(R,C,Down,Across,Steps).
