% For comparing two sets of rules: the holes and the parameters of the puzzle are a choice, as its clues are in candidates.lp.
% Reads: open_cell/3, setting_option/2, setting_value/3, setting_halves/3.  Defines: cut_out/2, setting/2.
#defined open_cell/3.
#defined setting_option/2.
#defined setting_value/3.
#defined setting_halves/3.

% Any cell may be cut out. With several grids, that makes a hole in each: First is its column in the first grid.
{ cut_out(R,C) } :- open_cell(R,C,C).
cell(R,C) :- open_cell(R,C,First), not cut_out(R,First).
hole(R,C) :- open_cell(R,C,First), cut_out(R,First).

% Nothing stands in a hole, or on its edge.
:- open_cell(R,C,First), cut_out(R,First), placed(((R,C); (R,C,_)),_).
:- cut_out(R,C), placed(((R,C-1,right_edge); (R-1,C,bottom_edge)),_).

% Each parameter is typed in one of its ways, of which the empty text leaves it unset.
1 { setting(Key,Text) : setting_option(Key,Text) } 1 :- setting_option(Key,_).
param(Key,Value)         :- setting(Key,Text), setting_value(Key,Text,Value).
param_halves(Key,Halves) :- setting(Key,Text), setting_halves(Key,Text,Halves).
