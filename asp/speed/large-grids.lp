%@ needs: clue

% Settings only, so no solution is lost. Trying each cell once before the search settles most of a large grid that is
% covered with clues, without learning long reasons about the wall. On a small or open one it costs more than it saves.
%@ solver: --lookahead=atom,1
% What is left are a few hard spots far apart. Deciding first what the latest conflicts met keeps the search on one.
%@ solver: --heuristic=Vmtf
