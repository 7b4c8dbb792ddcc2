
%@ example: accept
%   answer-marks: piece(1,2,"L") piece(1,3,"L") piece(1,4,"L") piece(2,2,"T") piece(2,4,"L") piece(3,1,"T") piece(3,2,"T") piece(3,3,"T")
%   .     .     .     .     .
%   .     .     .     .     .
%   .     .     .     1L,1T .
%   answer:
%   +     #     #     #     +
%   +     #     +     #     +
%   #     #     #     1L,1T +

%@ example: reject
%   answer-marks: piece(1,2,"L") piece(1,3,"L") piece(1,4,"L") piece(2,2,"T") piece(2,4,"L") piece(3,1,"T") piece(3,2,"T") piece(3,3,"T")
%   .     .     .     .     .
%   .     .     .     .     .
%   .     .     .     1L,1T .
%   answer:
%   +     #     #     #     #
%   +     #     +     #     +
%   #     #     #     1L,1T +
