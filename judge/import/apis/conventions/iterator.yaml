about: an Iterator over the list that the constructor is given
definitions:
  cpp: |
    class Iterator {
     public:
      Iterator(const vector<int>& items) : items_(make_shared<vector<int>>(items)) {}
      bool hasNext() const { return place_ < items_->size(); }
      int next() {
        if (!hasNext()) reject("called next on an Iterator that is at its end");
        return (*items_)[place_++];
      }

     private:
      shared_ptr<const vector<int>> items_;
      size_t place_ = 0;
    };
  python: |
    class Iterator:
        def __init__(self, items):
            self._items, self._place = items, 0

        def hasNext(self):
            return self._place < len(self._items)

        def next(self):
            if not self.hasNext():
                reject("called next on an Iterator that is at its end")
            self._place += 1
            return self._items[self._place - 1]
  javascript: |
    function Iterator(items) {
      let place = 0;
      this.hasNext = () => place < items.length;
      this.next = () => {
        if (!this.hasNext()) reject("called next on an Iterator that is at its end");
        return items[place++];
      };
    }
call:
  cpp: return new Solution(@1@);
  python: return Solution(Iterator(@1@))
  java: return new @OWNER@(Arrays.stream(@1@).boxed().collect(Collectors.toList()).iterator());
  javascript: return new solution.@OWNER@(new Iterator(@1@));
implies:
  - when: calls to next and (\w+) (are|will be) valid
    lines: ["before next: calls(next) < @1@.length", 'before \1: calls(next) < @1@.length']
