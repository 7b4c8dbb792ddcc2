
%@ example: accept
%   frame: 3x3
%   .  #  #  .  .
%   12 .  #  1  .
%   #  #  #  .  .

%@ example: reject
%   frame: 3x3
%   .  #  #  #  .
%   12 .  #  1  .
%   #  #  #  .  .
