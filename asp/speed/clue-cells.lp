% Keeps the clue cells out of every ground rule about shaded cells.
% Reads: clue/2.
% Defines: known_white/2, for board/grid.lp.
%@ needs: white_clues, clue

% The rule white_clues would refuse to shade these cells anyway.
known_white(R,C) :- clue(R,C).
