% Defines block(Block,R,C): the cell belongs to that 2x2 block. A block is named by its top left cell.
% Reads: cell/2, next_row/2, next_col/2.

% A block has the four cells in the rows R and R2 and the columns C and C2. None of them may be a hole.
block((R,C), (R;R2), (C;C2)) :-
    cell(R,C), next_row(R,R2), next_col(C,C2),
    cell(R,C2), cell(R2,C), cell(R2,C2),
    not off(block).
