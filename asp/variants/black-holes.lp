
%@ example: accept
%   masses: 2 3
%   answer-marks: mass(1,3,3) mass(1,4,2) mass(2,1,3) mass(2,2,2) mass(3,3,2) mass(3,4,3) mass(4,1,2) mass(4,2,3)
%   .  10 .  .
%   .  .  .  .
%   .  .  .  .
%   .  .  .  .
%   answer:
%   #  10 #  #
%   #  #  #  +
%   #  +  #  #
%   #  #  +  #

%@ example: reject
%   masses: 2 3
%   answer-marks: mass(1,3,3) mass(1,4,2) mass(2,1,3) mass(2,2,2) mass(3,3,2) mass(3,4,3) mass(4,1,2) mass(4,2,3)
%   .  10 .  .
%   .  .  .  .
%   .  .  .  .
%   .  .  .  .
%   answer:
%   +  10 #  #
%   #  #  #  +
%   #  +  #  #
%   #  #  +  #
