% not saved
:- black(3,1).
