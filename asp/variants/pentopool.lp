
%@ example: accept
%   pieces: L
%   .  #  #  #  #
%   ?? .  .  .  #
%   #  #  #  #  #

%@ example: reject
%   pieces: L
%   #  #  #  #  #
%   ?? .  .  .  #
%   #  #  #  #  #
