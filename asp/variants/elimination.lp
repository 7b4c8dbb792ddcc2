%@ title: Elimination Tapa
%@ names: Cross Out Tapa, Elimination
%@ about: Each clue has one item too many. Cross it out, and the rest is a classic clue.
%@ group: Another meaning for clues
%@ items: 5
%@ generate: 12..18 23..28 34..37 45..47 56..58 67 68 78 112..115 122..125 133..135 223 224 233 234 334
%@ generate: 1112 1113 1122 1123 1223 11112
%@ needs: clues

% Exactly one item of each clue is crossed out.
extend(crossed_out).
{ crossed_out(R,C,I) : clue_item(R,C,I,_) } = 1 :- clue_item(R,C,1,_).

%@ example: accept
%   25 # .  7
%   .  # .  .

%@ example: reject
%   11 #
%   #  .

%@ example: book
%   27  .   .   .   .
%   .   .   122 47  .
%   .   .   124 .   .
%   .   .   .   .   .
%   26  .   .   .   .
