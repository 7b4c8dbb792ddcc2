%@ helps: large
%@ needs: clue

% Settings only, so no solution is lost. Trying each cell once before the search settles most of a large grid that is
% covered with clues, without learning long reasons about the wall. On a small or open one it costs more than it saves.
%@ solver: --lookahead=atom,1 --save-progress=1
