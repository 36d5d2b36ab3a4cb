about: two objects of the solution's class, of which the first is given the second
call:
  cpp: |
    Solution receiver(@FIRST@);
    Solution argument(@SECOND@);
    return receiver.@METHOD@(argument);
  python: return Solution(@FIRST@).@METHOD@(Solution(@SECOND@))
  java: return new @OWNER@(@FIRST@).@METHOD@(new @OWNER@(@SECOND@));
  javascript: return new solution.@OWNER@(@FIRST@).@METHOD@(new solution.@OWNER@(@SECOND@));
