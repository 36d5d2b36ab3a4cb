about: a round trip through one object, which may keep what it encodes
settles: encoded by the same object
implies:
  - when: to be a valid URL|is a valid URL
    lines:
      - '@1@ matches (https?|ftp)://[A-Za-z0-9]+([.-][A-Za-z0-9]+)*(:[0-9]{1,4})?([/?#][A-Za-z0-9._~/?#=&+:@,;-]*)?'
call:
  cpp: |
    Solution codec;
    auto encoded = codec.@ENCODE@(@1@);
    return codec.@DECODE@(encoded);
  python: |
    codec = Solution()
    return codec.@DECODE@(codec.@ENCODE@(@1@))
  java: |
    Codec codec = new Codec();
    return codec.@DECODE@(codec.@ENCODE@(@1@));
  javascript: |
    const codec = solution.Codec ? new solution.Codec() : solution;
    return codec.@DECODE@(codec.@ENCODE@(@1@));
answer: return @1@;
