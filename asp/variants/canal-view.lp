%@ title: Canal View
%@ names: Tapa View
%@ about: A clue is one number: the shaded cells in the four unbroken straight lines that leave it. A ? is any number.
%@ group: Another meaning for clues
%@ genre: puzzlink canal, penpa canal view, janko canalview
%@ spelling: number
%@ generate: 0..16
%@ needs: squares, next_row, next_col, counted, means
off(met).

% sees(R,C,Down,Across,Steps): the clue sees the cell so many steps away in this direction, since the way there is all
% shaded. The four directions are (-1,0), (1,0), (0,-1) and (0,1).
sees(R,C,Down,Across,1) :-
    clue(R,C),
    (Down,Across) = ((-1;1),0; 0,(-1;1)),
    black(R+Down,C+Across).
sees(R,C,Down,Across,Steps+1) :-
    sees(R,C,Down,Across,Steps),
    black(R+Down*(Steps+1), C+Across*(Steps+1)).

% A number is met if it sees that many cells, and a ? is always met.
met(R,C) :- clue_item(R,C,1,N), #count { Down,Across,Steps : sees(R,C,Down,Across,Steps) } = N.
met(R,C) :- clue_item(R,C,1,"?").

%@ example: accept
%   3 # # .
%   # # . ?

%@ example: reject
%   2 # # .
%   # # . ?

%@ example: accept
%   2 # #

%@ example: book
%   . 1 . . .
%   . . . 3 .
%   . . . . .
%   . . 3 2 2
%   . . . . .
