#include "judge/report/json_stream.h"

#include <limits>

#include <gtest/gtest.h>

#include "judge/base/text.h"
#include "judge/report/json.h"

namespace judge::report {
namespace {

/// The pieces of a document that holds the value, which have to add up to the plain one.
Words streamed(const gen::Value& value) {
  Words pieces;
  const TextSink out = [&](std::string_view piece) { pieces.emplace_back(piece); };
  JsonStream stream(out);
  const auto around = [](const Json& inner) {
    return Json{{"a\"", Json::array({1, inner})}, {"b", {{"c", inner}}}, {"d", Json::array()}};
  };
  stream.write(around(stream.value(value)));
  const std::string plain =
      around(value_json(value)).dump(-1, ' ', false, Json::error_handler_t::replace);
  EXPECT_TRUE(join(pieces, "") == plain + "\n") << abridge(join(pieces, ""), 200);
  return pieces;
}

TEST(JsonStream, AShortDocumentIsOnePiece) {
  using List = gen::Value::List;
  const double infinity = std::numeric_limits<double>::infinity();
  EXPECT_EQ(streamed(List{-1, 2.5, infinity, true, gen::Value(), "\"\n\xFF", "", List{}}).size(),
            1U);
}

TEST(JsonStream, LongListsAndStringsComeInPieces) {
  EXPECT_GT(streamed(gen::Value::List(30'000, 123456)).size(), 2U);
  std::string text;
  while (text.size() < 200'000) text += "€\xE2\n";
  EXPECT_GT(streamed(text).size(), 2U);
}

}  // namespace
}  // namespace judge::report
