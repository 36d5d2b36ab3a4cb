// Only legal calls are made to a design class, by its statement or by its valid.cpp.

#include <string>
#include <string_view>

#include <gmock/gmock.h>

#include "judge/base/text.h"
#include "judge/e2e/harness.h"

namespace judge::e2e {
namespace {

constexpr std::string_view min_stack_statement =
    R"(Write a stack that can also tell its least element.

MinStack() makes an empty stack.
void push(int val) puts val on the stack.
void pop() takes the top element off.
int top() gives the top element.
int getMin() gives the least element.

Example 1:

Input
["MinStack","push","push","getMin","pop","top","getMin"]
[[],[4],[-1],[],[],[],[]]

Output
[null,null,null,-1,null,4,4]

Constraints:

-231 <= val <= 231 - 1
Methods pop, top and getMin operations will always be called on non-empty stacks.
At most 3 * 104 calls will be made to push, pop, top, and getMin.
)";

/// It stops at once on an empty stack, so no illegal call goes unnoticed.
constexpr std::string_view stack_of_pairs = R"(class MinStack {
  vector<pair<int, int>> items;
  pair<int, int>& last() { return items.at(items.size() - 1); }
 public:
  MinStack() {}
  void push(int val) { items.push_back({val, items.empty() ? val : min(val, last().second)}); }
  void pop() { last(); items.pop_back(); }
  int top() { return last().first; }
  int getMin() { return last().second; }
};)";

constexpr std::string_view stack_of_minima = R"(class MinStack {
  vector<int> items, minima;
 public:
  MinStack() {}
  void push(int val) {
    items.push_back(val);
    if (minima.empty() || val <= minima.back()) minima.push_back(val);
  }
  void pop() {
    if (!minima.empty() && items.back() == minima.back()) minima.pop_back();
    items.pop_back();
  }
  int top() { return items.back(); }
  int getMin() { return minima.at(minima.size() - 1); }
};)";

constexpr std::string_view stack_predicates = R"(class MinStack {
  int size = 0;
 public:
  bool push(int val) { ++size; return true; }
  bool pop() { if (size == 0) return false; --size; return true; }
  bool top() { return size > 0; }
  bool getMin() { return size > 0; }
};)";

class DesignCalls : public testing::Test {
 protected:
  Json create(std::string_view statement, Words more) const {
    more.insert(more.begin(), {"new", "stack", "--statement",
                               work.write("statement.txt", statement), "--starter", trusted});
    return work.json(more);
  }

  /// With no line that says which calls are legal.
  void create_with_predicates(std::string_view predicates) const {
    create(
        replace_all(min_stack_statement, "will always be called on non-empty stacks", "are fussy"),
        {"--reference", trusted});
    work.write("generators/custom/stack/valid.cpp", predicates);
  }

  Ran stress(const std::string& file, Words more = {}) const {
    more.insert(more.begin(), {"stress", "stack", file, "--cases", "300", "--seed", "1", "--json"});
    return work.judge(more);
  }

  void expect_four_calls(const Ran& ran) const {
    EXPECT_EQ(ran.json()["failure"]["input"],
              Json::parse(R"([["MinStack","push","push","pop","getMin"],[[],[0],[0],[],[]]])"));
  }

  void expect_right_one_passes() const {
    const Json submitted = work.json({"submit", "stack", right});
    EXPECT_EQ(submitted["verdict"], "AC");
    EXPECT_EQ(stress(right).exit, 0);
    EXPECT_EQ(work.judge({"hunt", "stack", right, "--seconds", "1", "--seed", "1"}).exit, 0);
  }

  Workspace work;
  std::string trusted = work.write("pairs.cpp", stack_of_pairs);
  std::string right = work.write("right.cpp", stack_of_minima);
  std::string wrong = work.write("wrong.cpp", replace_all(stack_of_minima, "val <=", "val <"));
};

TEST_F(DesignCalls, APastedStackIsNeverPoppedEmpty) {
  const Json made = create(min_stack_statement, {"--reference", trusted});
  EXPECT_EQ(made["constraints"][1]["text"], "before pop, top, getMin: calls(push) > calls(pop)");
  EXPECT_THAT(made["constraints"][1]["restates"].get<std::string>(),
              testing::HasSubstr("non-empty"));
  EXPECT_EQ(made["unenforced"], Json::array());
  expect_right_one_passes();
  expect_four_calls(stress(wrong));
}

TEST_F(DesignCalls, AnOracleServesAsWellAsAReference) {
  create(min_stack_statement, {});
  EXPECT_EQ(stress(right, {"--oracle", trusted}).exit, 0);
  expect_four_calls(stress(wrong, {"--oracle", trusted}));
}

TEST_F(DesignCalls, APredicateForEachMethodDropsTheIllegalCalls) {
  create_with_predicates(stack_predicates);
  expect_right_one_passes();
  expect_four_calls(stress(wrong));
  const Ran ran = work.judge({"validate", "stack", "-"},
                             {.input = "[\"MinStack\",\"push\",\"pop\",\"top\"]\n[[],[1],[],[]]"});
  EXPECT_EQ(ran.exit, 1);
  EXPECT_THAT(ran.out + ran.err, testing::HasSubstr("valid.cpp rejects call 4, top()"));
}

TEST_F(DesignCalls, APredicateMayJudgeTheWholeListAndMustReturnBools) {
  create_with_predicates(
      replace_all(stack_predicates, "public:", "public: bool valid() { return size == 0; }"));
  const Setting left_full{.input = "[\"MinStack\",\"push\"]\n[[],[1]]"};
  EXPECT_EQ(work.judge({"validate", "stack", "-"}, left_full).exit, 1);
  work.write("generators/custom/stack/valid.cpp",
             replace_all(stack_predicates, "bool push", "int push"));
  EXPECT_THAT(work.judge({"validate", "stack", "-"}, left_full).err,
              testing::HasSubstr("must return a bool from each method"));
}

}  // namespace
}  // namespace judge::e2e
