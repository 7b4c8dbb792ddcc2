
%@ example: accept
%   .  ?? #  #
%   #  .  #  .
%   #  .  #  #
%   #  #  #  .
%   regions:
%   a a a b
%   a a c b
%   c c c c
%   c c c c
%   numbers:
%   . . . .
%   . . . .
%   . . . 1
%   . . . .

%@ example: reject
%   #  ?? #  #
%   #  .  #  .
%   #  .  #  #
%   #  #  #  .
%   regions:
%   a a a b
%   a a c b
%   c c c c
%   c c c c
%   numbers:
%   . . . .
%   . . . .
%   . . . 1
%   . . . .
