# A third object encodes something else in between, so that only the encoding can carry the value.
about: a round trip, in which one object encodes and another decodes
call:
  cpp: |
    Solution encoder, other, decoder;
    auto shorter = @1@;
    shorter.resize(min<size_t>(shorter.size(), 1));
    auto encoded = encoder.@ENCODE@(@1@);
    other.@ENCODE@(shorter);
    return decoder.@DECODE@(encoded);
  python: |
    encoder, other, decoder = Solution(), Solution(), Solution()
    shorter = @1@[:1]
    encoded = encoder.@ENCODE@(@1@)
    other.@ENCODE@(shorter)
    return decoder.@DECODE@(encoded)
  java: |
    Codec encoder = new Codec(), other = new Codec(), decoder = new Codec();
    var encoded = encoder.@ENCODE@(new ArrayList<>(Arrays.asList(@1@)));
    other.@ENCODE@(new ArrayList<>(Arrays.asList(@1@).subList(0, Math.min(@1@.length, 1))));
    return decoder.@DECODE@(encoded);
  javascript: |
    const codec = () => (solution.Codec ? new solution.Codec() : solution);
    const shorter = @1@.slice(0, 1);
    const encoded = codec().@ENCODE@(@1@);
    codec().@ENCODE@(shorter);
    return codec().@DECODE@(encoded);
answer: return @1@;
