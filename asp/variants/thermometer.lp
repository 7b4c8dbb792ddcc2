%@ title: Thermometer Tapa
%@ about: The shaded cells of each thermometer are one stretch from its bulb, or there are none.
%@ group: Regions and marks
%@ path: thermometer
%@ needs: one_grid
%@ needs: one_grid

% The I-th cell of this thermometer is white. Its bulb is the first.
white_at(Number,I) :- path(thermometer,Number,I,R,C), white(R,C).

% A thermometer fills from its bulb, so no shaded cell follows a white one.
% hint: the thermometer through r{R}c{C} fills from its bulb without a gap
:- white_at(Number,I), path(thermometer,Number,I+1,R,C), black(R,C).

extend(drawing).
drawn(thermometer).
draw_bulb((R,C),grey)            :- path(thermometer,_,1,R,C).
draw_line((R,C),(R2,C2),grey,28) :- path(thermometer,Number,I,R,C), path(thermometer,Number,I+1,R2,C2).

#program generate.
% A new puzzle has a thermometer of 3 to 5 cells for every 12 cells, rounded up. No clue stands on one.
new_paths(thermometer,Count,3,5) :- rows(H), cols(W), Count = (H*W+11)/12.
without_clues(thermometer).

%@ example: accept
%   thermometer: r1c2 r1c3 r2c3
%   2 # #
%   . # .

%@ example: reject
%   thermometer: r2c3 r1c3 r1c2
%   2 # #
%   . # .

%@ example: book
%   thermometer: r4c3 r4c2 r5c2 r5c1
%   thermometer: r3c3 r3c4 r4c4 r5c4 r5c3
%   thermometer: r5c5 r4c5 r3c5 r2c5 r1c5
%   .  3  .  12 .
%   .  .  .  .  .
%   11 .  .  .  .
%   3  .  .  .  .
%   .  .  .  .  .
