#include "judge/compile/row_commands.h"

#include <gmock/gmock.h>

namespace judge::compile {
namespace {

TEST(RowCommands, AValueIsNeverFilledInAgain) {
  const PlaceholderValues values{{"{main}", {"./{tool} $x.go"}}, {"{tool}", {"go"}}};
  EXPECT_THAT(fill_in({"{tool}", "-f={main}", "{other}"}, values),
              testing::ElementsAre("go", "-f=./{tool} $x.go", "{other}"));
}

TEST(RowCommands, OnlyAWholeWordStandsForSeveral) {
  EXPECT_THAT(fill_in({"{files}", "x{files}"}, {{"{files}", {"a", "b"}}}),
              testing::ElementsAre("a", "b", "xa b"));
}

TEST(RowCommands, TheDigestHoldsTheContentsOfTheRuntimeFolderThatAWordNames) {
  // These two fill in alike, so only the files that the first one names can set them apart.
  const auto digest = [](const std::string& word) {
    return digest_of({{word}}, {{"{runtime}", {"r"}}}).hex();
  };
  EXPECT_NE(digest("{runtime}/go/go.sh"), digest("r/go/go.sh"));
  EXPECT_EQ(digest("{runtime}/absent/go.sh"), digest("r/absent/go.sh"));
}

}  // namespace
}  // namespace judge::compile
