% Makes the holes and the parameters of a puzzle a choice, so that two sets of rules can be compared on all puzzles.
% candidates.lp does the same for its clues.
% Reads: open_cell/3, placed/2, setting_option/2, setting_value/3, setting_halves/3.
% Defines: cut_out/2 and setting/2, and from them cell/2, hole/2, param/2 and param_halves/2.
#defined open_cell/3.
#defined setting_option/2.
#defined setting_value/3.
#defined setting_halves/3.

% Any cell may be cut out. With several grids, that makes a hole in each: First is its column in the first grid.
{ cut_out(R,C) } :- open_cell(R,C,C).
cell(R,C) :- open_cell(R,C,First), not cut_out(R,First).
hole(R,C) :- open_cell(R,C,First), cut_out(R,First).

% Nothing stands in a hole, or on its edge.
:- open_cell(R,C,First), cut_out(R,First), placed((R,C),_).
:- open_cell(R,C,First), cut_out(R,First), placed((R,C,_),_).
:- cut_out(R,C), placed((R,C-1,right_edge),_).
:- cut_out(R,C), placed((R-1,C,bottom_edge),_).

% Each parameter is typed in one of its ways, of which the empty text leaves it unset.
1 { setting(Key,Text) : setting_option(Key,Text) } 1 :- setting_option(Key,_).

% The rules see the value of that text.
param(Key,Value)         :- setting(Key,Text), setting_value(Key,Text,Value).
param_halves(Key,Halves) :- setting(Key,Text), setting_halves(Key,Text,Halves).
