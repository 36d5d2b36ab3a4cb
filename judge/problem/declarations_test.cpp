#include "judge/problem/declarations.h"

#include <gmock/gmock.h>

#include "judge/base/error.h"

namespace judge::problem {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string spelled(const Interface& interface) {
  std::string text;
  for (const gen::Method& method : to_signature(interface).methods) {
    text += to_string(method.result) + " " + method.name + "(";
    for (const auto& [name, type] : method.parameters) text += to_string(type) + " " + name + ";";
    text += ")";
  }
  return text;
}

TEST(Declarations, ReadsSignaturesStartersAndSolutions) {
  const std::pair<const char*, const char*> table[] = {
      {"int f(vector<vector<int>>& grid)", "int f(vector<vector<int>> grid;)"},
      {"long long int f(const std::vector< std::string > &a, unsigned b, long);",
       "long long f(vector<string> a;uint32_t b;long long arg3;)"},
      {"ListNode *f(vector<ListNode *>& lists, struct TreeNode* root) {",
       "ListNode* f(vector<ListNode*> lists;TreeNode* root;)"},
      {"auto f(signed char c, char d) -> std::vector<bool>", "vector<bool> f(int8_t c;char d;)"},
      {"class Cache { Cache(int size); int get(int key); };",
       "void Cache(int size;)int get(int key;)"},
      {"struct Stack { void pop(); };", "void Stack()void pop()"},
      {"class Solution {\u00A0public:\u00A0int\u00A0f(int\u00A0n) {} };", "int f(int n;)"},
      {R"cpp(
#define OPEN {
#if 0
        class Solution { public: int old(int n); };
#endif
         // class Solution {
         using ll = long long;
         static const int fast = [] { return 1'000; }();
         struct Node {
           bool operator<(const Node& o) const { return true; }
         };
         class Solution {
           int hidden(int x) { return '}'; }
           const char* raw = R"x(}")x";

          public:
           vector<int> memo = vector<int>(5);
           function<int(int)> callback;
           Solution() : memo{1}, raw("") {}
           ~Solution() {}
           template <class T>
           T twice(T x) {
             return 2 * x;
           }
           int dfs(map<int, int>& seen) { return dfs(seen); }
           [[nodiscard]] static inline ll solve(vector<ll> a, int k = 1 << 2) { return twice(dfs(a)); }
         };
         class Solution2 {
          public:
           int other(int n);
         };
       )cpp",
       "long long solve(vector<long long> a;int k;)"},
  };
  for (const auto& [source, wanted] : table) {
    EXPECT_EQ(spelled(parse_interface(source)), wanted) << source;
  }
}

TEST(Declarations, RefusesByName) {
  const std::pair<const char*, const char*> table[] = {
      {"Node* clone(Node* node)", "the Node variants"},
      {"class Foo { public: void first(function<void()> print) {} };", "concurrency"},
      {"int f(map<int, int> m)", "'map<int,int>' is not supported"},
      {"int f(int a[])", "is not supported"},
      {"def f(self, n): pass", "is not supported"},
      {"", "found no C++ method"},
  };
  for (const auto& [source, wanted] : table) {
    EXPECT_THAT([text = source] { spelled(parse_interface(text)); },
                ThrowsMessage<UserError>(HasSubstr(wanted)))
        << source;
  }
}

TEST(Declarations, FindsFunctionsOnlyAtTheTopLevel) {
  EXPECT_EQ(scan_declarations("using namespace std;\nsigned main() { }").functions.size(), 1);
  EXPECT_TRUE(
      scan_declarations("/* int main() {} */ auto s = \"int main() {}\";").functions.empty());
  EXPECT_TRUE(scan_declarations("struct A { int main() { return 0; } };").functions.empty());
}

TEST(Declarations, TheChangedArgumentIsTheFirstThatCanChange) {
  const auto changed = [](const char* source) {
    return changed_argument(parse_interface(source).methods.front());
  };
  EXPECT_EQ(changed("void f(int k, const string& s, vector<int>& a)"), 2);
  EXPECT_EQ(changed("void f(TreeNode* root)"), 0);
  EXPECT_EQ(changed("void f(vector<int> a)"), std::nullopt);
}

}  // namespace
}  // namespace judge::problem
