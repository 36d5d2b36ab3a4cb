#include "judge/base/spool.h"

#include <gmock/gmock.h>

#include "judge/base/error.h"
#include "judge/base/text.h"

namespace judge {
namespace {

/// Of sizes that are no multiple of a page, and together enough for several windows.
std::vector<std::string> varied_texts() {
  std::vector<std::string> texts{""};
  for (char letter = 'a'; letter <= 'l'; ++letter)
    texts.emplace_back(300'001 * (letter - 'a') + 1, letter);
  return texts;
}

TEST(Spool, BlobsOutliveItAndStayReadableOnceReleased) {
  const ScratchFolder scratch;
  const std::vector<std::string> texts = varied_texts();
  std::vector<Blob> blobs;
  {
    Spool spool(scratch.path() / "spool");
    for (const std::string& text : texts) blobs.push_back(spool.keep(text));
  }
  for (int pass = 0; pass < 2; ++pass) {
    for (std::size_t i = 0; i < texts.size(); ++i) {
      EXPECT_TRUE(blobs[i] == texts[i]) << i;
      blobs[i].release();
    }
  }
}

TEST(Spool, TellsWhereEachBlobIsInItsFile) {
  const ScratchFolder scratch;
  Spool spool(scratch.path() / "spool");
  std::vector<Blob> blobs;
  for (const std::string& text : varied_texts()) blobs.push_back(spool.keep(text));
  const Blob file = Blob::map(scratch.path() / "spool");
  for (const Blob& blob : blobs) {
    EXPECT_TRUE(blob == file.view().substr(spool.offset_of(blob).value(), blob.size()));
  }
  EXPECT_EQ(spool.offset_of(std::string("a")), std::nullopt);
}

TEST(TextInParts, IsTheWholeTextInWholeLines) {
  const ScratchFolder scratch;
  const fs::path file = scratch.path() / "text";
  std::string text = "\uFEFF" + std::string(200'000, 'x');
  for (int line = 0; line < 50'000; ++line) text += "é\r\n";
  write_atomically(file, text + "end");
  std::vector<std::string> parts;
  read_text_in_parts(file, case_file_limit,
                     [&](std::string_view part) { parts.emplace_back(part); });
  EXPECT_TRUE(join(parts, "") == read_text(file, case_file_limit));
  EXPECT_EQ(parts.back(), "end");
  parts.pop_back();
  EXPECT_GT(parts.size(), 1U);
  EXPECT_THAT(parts, testing::Each(testing::EndsWith("\n")));

  write_atomically(file, text + "\xFF");
  try {
    read_text_in_parts(file, case_file_limit, [](std::string_view) {});
    ADD_FAILURE() << "a byte that is not UTF-8 was accepted";
  } catch (const UserError& error) {
    EXPECT_EQ(error.place().line, 50'001);
  }
}

}  // namespace
}  // namespace judge
