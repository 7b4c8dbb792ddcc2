
%@ example: accept
%   #  #  #  #
%   #  .  #  .
%   #  .  11 .
%   #  #  .  .

%@ example: reject
%   #  #  #  #
%   #  .  #  .
%   #  #  11 .
%   #  .  .  .
