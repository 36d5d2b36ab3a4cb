about: a list whose nodes only print their value and give the next node
hidden: vector<int> values
state: vector<int> printed
result: vector<int>
functions:
  - declared: void print()
    named: print\w*
  - declared: void next()
    named: get_?next
definitions:
  cpp: |
    class @CLASS@ {
     public:
      @CLASS@(int value, @CLASS@* next) : value_(value), next_(next) {}
      void @print@() const { hidden.printed.push_back(value_); }
      @CLASS@* @next@() const { return next_; }

     private:
      int value_;
      @CLASS@* next_;
    };
  python: |
    class @CLASS@:
        def __init__(self, value, rest):
            self.@print@ = lambda: hidden.printed.append(value)
            self.@next@ = lambda: rest
  java: |
    class @CLASS@ {
      static List<Integer> printed;
      private final int value;
      private final @CLASS@ next;

      @CLASS@(int value, @CLASS@ next) {
        this.value = value;
        this.next = next;
      }

      public void @print@() {
        printed.add(value);
      }

      public @CLASS@ @next@() {
        return next;
      }
    }
  javascript: |
    function @CLASS@(value, next) {
      this.@print@ = () => void hidden.printed.push(value);
      this.@next@ = () => next;
    }
call:
  cpp: |
    hidden.printed.clear();
    @CLASS@* first = nullptr;
    for (int i = len(hidden.values); i-- > 0;) first = new @CLASS@(hidden.values[i], first);
    @SOLUTION@.@METHOD@(first);
    return hidden.printed;
  python: |
    hidden.printed, first = [], None
    for value in reversed(hidden.values):
        first = @CLASS@(value, first)
    @SOLUTION@.@METHOD@(first)
    return hidden.printed
  java: |
    @CLASS@.printed = new ArrayList<>();
    @CLASS@ first = null;
    for (int i = len(hidden.values); i-- > 0;) first = new @CLASS@(hidden.values[i], first);
    @SOLUTION@.@METHOD@(first);
    return @CLASS@.printed;
  javascript: |
    hidden.printed = [];
    @SOLUTION@.@METHOD@(hidden.values.reduceRight((next, value) => new @CLASS@(value, next), null));
    return hidden.printed;
