
%@ example: accept
%   .  12 #  #  #
%   #  .  #  .  #
%   #  #  #  #  #

%@ example: reject
%   .  12 #  #  .
%   #  .  #  .  #
%   #  #  #  #  #
