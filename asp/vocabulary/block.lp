% block(Block,R,C): the cell belongs to that 2x2 block. A block is named by its top left cell.

block((R,C), (R;R2), (C;C2)) :-
    cell(R,C), next_row(R,R2), next_col(C,C2), cell(R,C2), cell(R2,C), cell(R2,C2), not off(block).
