
%@ example: accept
%   left: . 5 .
%   bottom: . . . . 2
%   #  .  11 .  .
%   #  #  .  #  #
%   .  #  #  #  .

%@ example: reject
%   left: . 5 .
%   bottom: . . . . 2
%   #  .  11 .  .
%   #  .  .  #  #
%   #  #  #  #  .
