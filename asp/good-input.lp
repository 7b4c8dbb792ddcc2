% Keeps the tools from making bad input as they add and erase clues. It is loaded when a rule file defines bad input.
% A puzzle that is given with bad input is refused before it is solved, and never gets here.
% Reads: bad_input/2, and any_input/0, which a tool states to allow bad input.

% The puzzle is no bad input.
:- bad_input(_,_), not any_input.
