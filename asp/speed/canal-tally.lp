%@ helps: tally of canal-view

% For a grid that is grounded before its clues are known. It says of every cell what canal-view.lp says of a clue:
% the atoms of tally/4 that name the cell are as many as wanted(Text,Least,Most) allows. Clue cells are white.
% Like that rule, it cannot tell the edge of the grid from a white cell.

% tally(R,C,R2,C2): all cells between these two are shaded. So a clue in either sees the last of them.
tally(R,C-1,R,C+1; R-1,C,R+1,C) :- black(R,C).
tally(R,From,R,C+1) :- tally(R,From,R,C), black(R,C).
tally(From,C,R+1,C) :- tally(From,C,R,C), black(R,C).

wanted(Text,N,N)   :- text_item(Text,1,N), N != "?".
wanted(Text,0,H+W) :- text_item(Text,1,"?"), rows(H), cols(W).
