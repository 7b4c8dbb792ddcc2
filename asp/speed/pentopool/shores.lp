%@ needs: adjacent

% A white cell beside a piece would lie in its area, so this follows. Said outright, it lets that cell rule the piece out.
beside(Image,Down+D,Across+A) :- _image(Image,Down,Across), _near(D,A), not _image(Image,Down+D,Across+A).
shore(R+Down,C+Across)        :- laid((Image,R,C),_), beside(Image,Down,Across), cell(R+Down,C+Across).

% The cells beside a white pentomino are shaded.
:- shore(R,C), white(R,C).
