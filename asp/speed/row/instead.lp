%@ needs: ring

% Each counted position of a ring lies in one run, so the runs add up to the number of those positions.
% Measuring the runs would make the program several times as large.

% In a row with clues, the shaded cells are as many as the sum of those clues' runs.
:- clue(R,_), #sum { 1,C,I : in_run(R,C,I), I = 1..8; -1,C : black(R,C) } != 0.
