% Lists the ring patterns that each clue allows, for the fast forms of general.lp.
% A pattern has a bit for each of the 8 positions, which is 1 where the clue counts that position.
% Reads: fits/9.
% Defines: allows/9.

% A clue allows the patterns that fit it.
allows(Text, A1,A2,A3,A4,A5,A6,A7,A8) :- fits(Text, A1,A2,A3,A4,A5,A6,A7,A8).

% It also allows each of them turned by one position, and so turned any way.
allows(Text, A2,A3,A4,A5,A6,A7,A8,A1) :- allows(Text, A1,A2,A3,A4,A5,A6,A7,A8).
