% Takes the place of the variant row, without measuring the runs, which would make the program several times as large.
% Each counted position of a ring lies in one run, so the runs add up to the number of those positions.
% Reads: black/2, clue/2, in_run/3.
%@ needs: ring

% In a row with clues, the shaded cells are as many as the sum of those clues' runs.
% hint: row {R} needs as many shaded cells as its clues add up to
:- clue(R,_),
   #sum { 1,C,I : in_run(R,C,I), I = 1..8;
         -1,C : black(R,C) } != 0.
