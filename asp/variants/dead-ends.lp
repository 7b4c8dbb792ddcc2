
%@ example: accept
%   #  #  #  #  #
%   12 .  #  .  #
%   .  #  #  #  #
%   corners:
%   o . . . .
%   . o . . .
%   . . . . .

%@ example: reject
%   #  #  #  #  #
%   12 .  #  .  .
%   .  #  #  #  #
%   corners:
%   o . . . .
%   . o . . .
%   . . . . .
