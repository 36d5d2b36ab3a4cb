// The site's interface. The fields are those of generators/nodes/nested_integer.cpp.

#include <vector>

class NestedInteger {
 public:
  NestedInteger() = default;
  NestedInteger(int value) : heldInteger(value), holdsInteger(true) {}

  bool isInteger() const { return holdsInteger; }
  int getInteger() const { return heldInteger; }
  void setInteger(int value) { *this = value; }
  void add(const NestedInteger& item) {
    heldList.push_back(item);
    holdsInteger = false;
  }
  const std::vector<NestedInteger>& getList() const { return heldList; }
  std::vector<NestedInteger>& getList() { return heldList; }

  int heldInteger = 0;
  bool holdsInteger = false;
  std::vector<NestedInteger> heldList;
};
