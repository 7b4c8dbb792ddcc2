% For inventing what a puzzle lacks. The parts `#program generate.` say how, and all rules see what they make.
% Reads: missing/1, and the words new_... of those parts.

layer(Name,R,C,Value)   :- missing(Name), new_layer(Name,R,C,Value), cell(R,C).
param_item(Key,I,Item)  :- missing(Key), new_item(Key,I,Item).
param(Key,Value)        :- missing(Key), new_item(Key,1,Value).
path(Name,Number,I,R,C) :- missing(Name), new_path(Name,Number,I,R,C).

% A cell has one entry in a layer.
:- missing(Name), cell(R,C), #count { Value : new_layer(Name,R,C,Value) } > 1.

% The sizes below are wishes. They give way to a design, and to a grid that has no room for them.
#external _usual_sizes. [free]

% Regions are named by their first cell in reading order, and their other cells lie within reach of it.
_sizes(Name,Least,Most) :- missing(Name), new_regions(Name,_,_),
    Least = #max { N : new_regions(Name,N,_) }, Most = #max { N : new_regions(Name,_,N) }.
_near(Name,(R,C),R+Down,C+Across) :- _sizes(Name,_,Most), Reach = 4+Most/10, Down = 0..Reach,
    Across = Down-Reach..Reach-Down, (Down,Across) >= (0,0), cell(R,C), cell(R+Down,C+Across).
{ new_layer(Name,R,C,First) : _near(Name,First,R,C) } = 1 :- _sizes(Name,_,_), cell(R,C).

_reaches(Name,(R,C),R,C)   :- _sizes(Name,_,_), new_layer(Name,R,C,(R,C)).
_reaches(Name,First,R2,C2) :- _reaches(Name,First,R,C), adjacent(R,C,R2,C2), new_layer(Name,R2,C2,First).
:- _sizes(Name,_,_), new_layer(Name,R,C,First), not _reaches(Name,First,R,C).
:- _usual_sizes, _sizes(Name,Least,Most), new_layer(Name,R,C,(R,C)),
    not Least <= #count { R2,C2 : new_layer(Name,R2,C2,(R,C)) } <= Most.

% Paths go from neighbour to neighbour, and share no cell.
_paths(Name,Number,Least,Most) :- missing(Name), new_paths(Name,Count,Least,Most), Number = 1..Count.
{ new_path(Name,Number,1,R,C) : cell(R,C) } 1 :- _paths(Name,Number,_,_).
{ new_path(Name,Number,I+1,R2,C2) : adjacent(R,C,R2,C2) } 1 :- _paths(Name,Number,_,Most), new_path(Name,Number,I,R,C),
    I < Most.
:- _paths(Name,_,_,_), cell(R,C), #count { Number,I : new_path(Name,Number,I,R,C) } > 1.
:- _paths(Name,Number,_,_), new_path(Name,Number,1,_,_), not new_path(Name,Number,2,_,_).
:- _usual_sizes, _paths(Name,Number,Least,_), not new_path(Name,Number,Least,_,_).
