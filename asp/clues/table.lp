% The patterns that each clue allows, for the fast forms of general.lp.
% Reads: fits/9.  Defines: allows/9.

% A clue allows the patterns that fit it, turned any way.
allows(Text, A1,A2,A3,A4,A5,A6,A7,A8) :- fits(Text, A1,A2,A3,A4,A5,A6,A7,A8).
allows(Text, A2,A3,A4,A5,A6,A7,A8,A1) :- allows(Text, A1,A2,A3,A4,A5,A6,A7,A8).
