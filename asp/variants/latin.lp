%@ title: Latin Tapa
%@ about: Every shaded cell holds one of the given letters, and each letter stands once in every row and column.
%@ about: The words of a clue are its runs, read clockwise.
%@ group: More than a shading
%@ spelling: list of word of A-Z
%@ entry: letters, word of A-Z
%@ answer: letter/3
%@ says: letter/3, {cell} holds {3}
%@ needs: counted, ring, joined
#include <true-items>.
#include <once>.

% Each given letter stands once in every row and column.
symbol(Letter) :- param_item(letters,_,Letter).
holds(R,C,X)   :- letter(R,C,X).

% Every shaded cell holds one letter.
% hint: a shaded cell in r{R}c{C} needs exactly one letter
{ letter(R,C,X) : symbol(X) } = 1 :- black(R,C).

% within(R,C,Start,I): the run that starts at position Start has an I-th cell.
within(R,C,Start,1..N) :- run(R,C,Start,N).

% The letter in that cell is the I-th of a word. It lies I-1 positions after Start, and the remainder makes 1 follow 8.
true_part(R,C,Start,I,X) :-
    within(R,C,Start,I),
    ring(R,C,(Start+I-2)\8+1,R2,C2), letter(R2,C2,X).

bad_input((R,C),"a word has a letter that is not among those of 'letters:'.") :-
    clue_item(R,C,_,Word), Word != 0, token_part(Word,_,X), not symbol(X).
bad_input(letters,"a letter is given twice.") :-
    param_item(letters,I,X), param_item(letters,J,X), I < J.

extend(drawing).
draw_text((R,C),X) :- letter(R,C,X).

#program key.
% The key of a line is its letters, in order.
key_item(Line,I,X) :- key_cell(Line,I,R,C), letter(R,C,X).

#program generate.
% This is the I-th letter for a new puzzle. I, O and Q are left out, since they look like digits.
alphabet( 1,"A";  2,"B";  3,"C";  4,"D";  5,"E";
          6,"F";  7,"G";  8,"H";  9,"J"; 10,"K";
         11,"L"; 12,"M"; 13,"N"; 14,"P"; 15,"R").

% There are enough letters to shade a little over half of each row.
new_item(letters,I,Letter) :- alphabet(I,Letter), rows(H), I <= (H+3)/2.

%@ example: 3 solutions
%   letters: ABC
%   ABC . . .
%   .   . . .
%   .   . . .
%   .   . . .

%@ example: book
%   letters: ABCD
%   .       .       .       .       .       .
%   .       BCABDAC .       .       .       .
%   .       .       .       .       .       .
%   .       .       .       .       .       .
%   .       .       .       C,CADBA .       .
%   .       .       .       .       .       .
