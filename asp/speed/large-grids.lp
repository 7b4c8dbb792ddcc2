% Steers the search on a large grid that is covered with clues. It has settings and no rule, so no solution is lost.
%@ needs: clue

% Trying each cell once before the search settles most of such a grid, without learning long reasons about the wall.
% On a small or open grid it costs more than it saves.
%@ solver: --lookahead=atom,1

% A few hard spots remain, far apart. Deciding first what the latest conflicts met keeps the search on one of them.
%@ solver: --heuristic=Vmtf
