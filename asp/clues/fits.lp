% Finds the ring patterns that fit a clue. This is worked out once for each text of a clue, not for each cell.
% Reads: text_item/3, means/2, means_alone/2, and pattern/9, which gives ring patterns with the code of their runs.
% Defines: fits/9.
%
% The code of some runs has a decimal digit for each length, which counts the runs of that length. So a run of length N
% adds 10**(N-1), and the order of the runs is lost: the runs 1, 1 and 3 have the code 102.

% The clue has so many items.
text_size(Text,I) :- text_item(Text,I,_), not text_item(Text,I+1,_).

% The I-th item of the clue can stand for a run of this length, or with 0 for no run.
stands_for(Text,I,Length) :- text_item(Text,I,Item), text_size(Text,1), means_alone(Item,Length).
stands_for(Text,I,Length) :- text_item(Text,I,Item), text_size(Text,Size), Size > 1, means(Item,Length).

% code_so_far(Text,I,Code,Space): the first I items can stand for runs with this code. Space counts the positions of
% those runs and of one gap after each. Its limit is 9, since a run of 8 needs no gap.
code_so_far(Text,0,0,0) :- text_size(Text,_).
code_so_far(Text,I+1,Code,Space) :- code_so_far(Text,I,Code,Space), stands_for(Text,I+1,0).
code_so_far(Text,I+1,Code+10**(Length-1),Space+Length+1) :-
    code_so_far(Text,I,Code,Space),
    stands_for(Text,I+1,Length), 0 < Length,
    Space+Length+1 <= 9.

% The whole clue can stand for runs with this code.
clue_code(Text,Code) :- text_size(Text,Size), code_so_far(Text,Size,Code,_).

% A pattern fits a clue when its runs have such a code.
fits(Text, A1,A2,A3,A4,A5,A6,A7,A8) :- clue_code(Text,Code), pattern(Code, A1,A2,A3,A4,A5,A6,A7,A8).
