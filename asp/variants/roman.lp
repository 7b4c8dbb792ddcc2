
%@ example: accept
%   #  #  .  IV #
%   #  .  #  #  #
%   #  #  #  .  #

%@ example: reject
%   #  #  #  IV #
%   #  .  #  #  #
%   #  #  #  .  #
