%@ needs: white_clues, clue

% The rule white_clues would refuse these cells anyway. Saying so early keeps them out of every ground rule.
known_white(R,C) :- clue(R,C).
