% Says outright that a piece has only shaded cells beside it, so that one white cell there rules the piece out.
% It follows because such a cell would lie in the same white area.
% Reads: laid/2, _image_cell/3 and _neighbour_step/2 of <polyominoes>.
%@ needs: adjacent

% This position is no cell of the image, but a neighbour of one.
beside_image(Image,Down+StepDown,Across+StepAcross) :-
    _image_cell(Image,Down,Across),
    _neighbour_step(StepDown,StepAcross),
    not _image_cell(Image,Down+StepDown,Across+StepAcross).

% The cell lies beside a piece that is laid.
shore(R+Down,C+Across) :- laid((Image,R,C),_), beside_image(Image,Down,Across), cell(R+Down,C+Across).

% The cells beside a white pentomino are shaded.
% hint: r{R}c{C} must be shaded if it lies beside a white pentomino
:- shore(R,C), white(R,C).
