
%@ example: accept
%   pieces: N U
%   #  12 #  #
%   #  .  .  #
%   #  #  #  #
%   .  #  .  .

%@ example: reject
%   pieces: N U
%   .  12 #  #
%   #  #  .  #
%   .  #  #  #
%   #  #  .  .
