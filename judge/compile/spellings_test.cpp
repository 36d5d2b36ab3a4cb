#include "judge/compile/spellings.h"

#include <gmock/gmock.h>

namespace judge::compile {
namespace {

gen::Signature signature_from(std::string_view text) {
  return problem::to_signature(problem::parse_interface(text));
}

/// How a method is called in a solution that declares these members.
std::string called_as(std::string_view stated, const std::string& members,
                      const std::string& head = "") {
  const std::string source = head + "struct Solution { " + members + " };";
  const gen::Signature signature = signature_from(stated);
  return signature.declare(
      with_own_types(signature.method(), problem::scan_declarations(source).classes.at(0), source));
}

TEST(Spellings, OnlyTheCapitalsOfAnAcronymMayDiffer) {
  const problem::CalledClass called{signature_from("int minHp(int x)"), {"least"}};
  EXPECT_THAT(method_names(called, "minhp MinHp minHP minHp minHP"),
              testing::ElementsAre("minHp", "least", "minHP"));
}

TEST(Spellings, ListsAndCharactersTakeTheTypesOfTheSolution) {
  EXPECT_EQ(called_as("vector<long long> f(vector<int>& a, vector<string>& b, char c)",
                      "vector<int> f(const vector<long long>& x, vector<char> y, string z);"),
            "vector<int> f(vector<long long>& a, vector<char>& b, string c)");
}

TEST(Spellings, WhatCppConvertsOrWhatIsAnotherValueStays) {
  constexpr const char* stated = "int f(vector<long long>& a, int k)";
  EXPECT_EQ(called_as(stated, "long long f(vector<double>& a, long long k);"), stated);
  EXPECT_EQ(called_as(stated, "int f(vector<vector<int>>& a, int k);"), stated);
  EXPECT_EQ(called_as(stated, "int f(vector<int>& a, int k); int f(vector<long long>& a, int k);"),
            stated);
  EXPECT_EQ(called_as(stated, "int f(vector<int>& a, int k);", "#define int long long\n"), stated);
}

}  // namespace
}  // namespace judge::compile
