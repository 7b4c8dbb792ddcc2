% Loaded when a rule file says what is bad input. A puzzle that has some is refused before it is solved, so this only
% keeps the tools from making any, as they add and erase clues.

% The puzzle is no bad input.
:- bad_input(_,_), not any_input.
