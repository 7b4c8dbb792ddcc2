
%@ example: accept
%   #   #   #   #   #
%   #   .   .   #   112
%   #   #   #   #   #

%@ example: reject
%   #   #   #   #   #
%   #   .   .   .   112
%   #   #   #   #   #
