% adjacent(R,C,R2,C2): orthogonal neighbours, both ways round.

adjacent(R,C,R2,C) :- cell(R,C), next_row(R,R2; R2,R), cell(R2,C), not off(adjacent).
adjacent(R,C,R,C2) :- cell(R,C), next_col(C,C2; C2,C), cell(R,C2), not off(adjacent).

% A rule file need give its own neighbours only one way round.
adjacent(R2,C2,R,C) :- changed(adjacent), adjacent(R,C,R2,C2).
