% Invents the layers, parameters and paths that a puzzle lacks. The rule files' parts for `generate` say how.
% Reads: missing/1, new_layer/4, new_item/3, new_path/5, new_regions/3, new_paths/4, without_clues/1;
% twin/4, the cells that symmetry pairs; _needs_clue/2, the cells in which the draft has a clue or wants one.
% Defines: layer/4, param/2, param_item/3, path/5.

% All rules see what is invented as if the puzzle had it.
layer(Name,R,C,Value)   :- missing(Name), new_layer(Name,R,C,Value), cell(R,C).
param_item(Key,I,Item)  :- missing(Key), new_item(Key,I,Item).
param(Key,Value)        :- missing(Key), new_item(Key,1,Value).
path(Name,Number,I,R,C) :- missing(Name), new_path(Name,Number,I,R,C).

% A cell has one entry in a layer.
:- missing(Name), cell(R,C), #count { Value : new_layer(Name,R,C,Value) } > 1.

% The sizes of regions and paths hold only while the generator assumes this. It drops them for a setter's design,
% and for a grid that has no room for them.
#external _usual_sizes. [free]

% ---- Regions. Each is named by its first cell in reading order.

% The layer needs regions of Least to Most cells. If several files ask for it, the highest numbers hold.
_region_sizes(Name,Least,Most) :-
    missing(Name), new_regions(Name,_,_),
    Least = #max { N : new_regions(Name,N,_) },
    Most = #max { N : new_regions(Name,_,N) }.

% _within_reach(Name,First,R,C): the cell does not come before First, and lies at most Reach steps from it.
% The limit keeps the program small.
_within_reach(Name,(R,C),R+Down,C+Across) :-
    _region_sizes(Name,_,Most), Reach = 4+Most/10,
    Down = 0..Reach, Across = Down-Reach..Reach-Down, (Down,Across) >= (0,0),
    cell(R,C), cell(R+Down,C+Across).

% Each cell lies in one region.
{ new_layer(Name,R,C,First) : _within_reach(Name,First,R,C) } = 1 :- _region_sizes(Name,_,_), cell(R,C).

% _region_reaches(Name,First,R,C): a way within the region leads from its first cell to this one.
_region_reaches(Name,(R,C),R,C) :- _region_sizes(Name,_,_), new_layer(Name,R,C,(R,C)).
_region_reaches(Name,First,R2,C2) :-
    _region_reaches(Name,First,R,C), adjacent(R,C,R2,C2), new_layer(Name,R2,C2,First).

% Each region is connected.
:- _region_sizes(Name,_,_), new_layer(Name,R,C,First), not _region_reaches(Name,First,R,C).

% Each region has one of the usual sizes.
:- _usual_sizes, _region_sizes(Name,Least,Most), new_layer(Name,R,C,(R,C)),
   not Least <= #count { R2,C2 : new_layer(Name,R2,C2,(R,C)) } <= Most.

% ---- Paths.

% The puzzle needs a path with this name and number, of Least to Most cells.
_wanted_path(Name,Number,Least,Most) :- missing(Name), new_paths(Name,Count,Least,Most), Number = 1..Count.

% A path may start in any cell.
{ new_path(Name,Number,1,R,C) : cell(R,C) } 1 :- _wanted_path(Name,Number,_,_).

% A path may go on to one neighbour.
{ new_path(Name,Number,I+1,R2,C2) : adjacent(R,C,R2,C2) } 1 :-
    _wanted_path(Name,Number,_,Most), new_path(Name,Number,I,R,C), I < Most.

% The paths of one name pass a cell at most once.
:- _wanted_path(Name,_,_,_), cell(R,C), #count { Number,I : new_path(Name,Number,I,R,C) } > 1.

% A path that starts has a second cell.
:- _wanted_path(Name,Number,_,_), new_path(Name,Number,1,_,_), not new_path(Name,Number,2,_,_).

% Each path has one of the usual lengths.
:- _usual_sizes, _wanted_path(Name,Number,Least,_), not _left_out(Name,Number), not new_path(Name,Number,Least,_,_).

% A path that is to be without clues passes none.
:- without_clues(Name), missing(Name), new_path(Name,_,_,R,C), clue(R,C).
:- without_clues(Name), missing(Name), new_path(Name,_,_,R,C), _needs_clue(R,C).
#defined _needs_clue/2.

% ---- Symmetric paths. The generator assumes this if the clues are to be symmetric, and drops it if nothing fits.
#external _symmetric_paths : twin(_,_,_,_), _wanted_path(_,2,_,_). [free]
#defined twin/4.

% The paths 1 and 2 are a pair, and so are 3 and 4, and so on.
_paired(Name,Number-1,Number; Name,Number,Number-1) :- _wanted_path(Name,Number,_,_), Number\2 = 0.

% Each path of a pair passes the twins of the other's cells.
:- _symmetric_paths, _paired(Name,Number,Other), new_path(Name,Number,I,R,C),
   twin(R,C,R2,C2), not new_path(Name,Other,I,R2,C2).

% A last path that has no partner is left out.
_left_out(Name,Number) :- _symmetric_paths, _wanted_path(Name,Number,_,_), Number > 1, not _paired(Name,Number,_).
:- _left_out(Name,Number), new_path(Name,Number,1,_,_).
