
%@ example: accept
%   #   #   .   1,2 .
%   #   #   .   #   #
%   #   #   #   #   #

%@ example: reject
%   #   #   .   1,2 .
%   #   #   .   #   .
%   #   #   #   #   #
