%@ helps: large
%@ needs: clue

% A setting only, so no solution is lost. Trying each cell once before the search settles most of a large grid
% without learning long reasons about the wall. On a small grid it costs more than it saves.
%@ solver: --lookahead=atom,1
