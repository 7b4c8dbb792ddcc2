%@ title: Tapa [Zero Question]
%@ about: A ? that stands alone may also be 0, as on puzz.link.
%@ group: Another meaning for clues
%@ needs: clues

% A lone ? may also stand for no run.
extend(means_alone).
means_alone("?",0).

%@ example: accept
%   ? . #

%@ example: reject
%   1? # .

%@ example: book
%   . 4 . . .
%   . . . 3 .
%   . . . . ?
%   . . 5 3 .
%   2 . . . .
