about: a round trip, in which one object encodes and another decodes
call:
  cpp: |
    auto encoded = Solution().@ENCODE@(@1@);
    return Solution().@DECODE@(encoded);
  python: return Solution().@DECODE@(Solution().@ENCODE@(@1@))
  java: return new Codec().@DECODE@(new Codec().@ENCODE@(@1@));
  javascript: |
    const codec = () => (solution.Codec ? new solution.Codec() : solution);
    return codec().@DECODE@(codec().@ENCODE@(@1@));
answer: return @1@;
