#include "judge/import/apis/api_language.h"

#include <algorithm>

#include <gtest/gtest.h>

namespace judge::import {
namespace {

std::string neutral_as(std::string_view key, const std::string& code) {
  return code_in(*std::ranges::find(api_languages(), key, &ApiLanguage::key), {{"any", code}},
                 "vector<int>");
}

TEST(ApiLanguage, BlocksGetBracesAndVariablesAreDeclaredOnce) {
  const std::string code =
      "found = []\n"
      "for i in range(0, len(a) + 1):\n"
      "    x = i\n"
      "    if x > 1 and not odd(x):\n"
      "        x = 0\n"
      "    elif True:\n"
      "        reject(\"this and not that\")\n"
      "    found.append(x)\n"
      "return found\n";
  EXPECT_EQ(neutral_as("python", code), code);
  EXPECT_EQ(neutral_as("java", code),
            "List<Integer> found = new ArrayList<>();\n"
            "for (int i = 0; i < len(a) + 1; ++i) {\n"
            "  var x = i;\n"
            "  if (x > 1 && !odd(x)) {\n"
            "    x = 0;\n"
            "  } else if (true) {\n"
            "    reject(\"this and not that\");\n"
            "  }\n"
            "  found.add(x);\n"
            "}\n"
            "return found;\n");
  EXPECT_EQ(neutral_as("javascript", "for x in a:\n    f(x)"),
            "for (const x of a) {\n  f(x);\n}\n");
}

TEST(ApiLanguage, JavaHasArraysForArgumentsAndListsForResults) {
  EXPECT_EQ(java_type_for("vector<vector<long long>>&"), "long[][]");
  EXPECT_EQ(java_type_for("vector<string>", true), "List<String>");
  EXPECT_EQ(java_type_for("TreeNode*"), "TreeNode");
}

}  // namespace
}  // namespace judge::import
