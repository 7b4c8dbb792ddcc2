% The four unbroken straight lines of shaded cells that leave a cell.
%
% You say:   viewer(R,C)
% You get:   sees(R,C,R2,C2)     the shaded cell R2,C2 lies on one of them
%@ needs: squares, next_row, next_col

_looks(R,C,Down,Across,1)       :- viewer(R,C), (Down,Across) = ((-1;1),0; 0,(-1;1)), black(R+Down,C+Across).
_looks(R,C,Down,Across,Steps+1) :- _looks(R,C,Down,Across,Steps), black(R+Down*(Steps+1), C+Across*(Steps+1)).

sees(R,C,R+Down*Steps,C+Across*Steps) :- _looks(R,C,Down,Across,Steps).
