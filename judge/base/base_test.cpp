#include <atomic>

#include <gmock/gmock.h>

#include "judge/base/cache.h"
#include "judge/base/error.h"
#include "judge/base/parallel.h"
#include "judge/base/text.h"
#include "judge/base/vectors.h"

namespace judge {
namespace {

using namespace std::chrono_literals;

TEST(Units, AreReadAsPeopleWriteThem) {
  EXPECT_EQ(parse_duration(" 1.5 S"), 1500ms);
  EXPECT_EQ(parse_bytes("256 MB"), 256_MiB);
  for (const char* bad : {"", "5", "-1s", "0s", "nan s", "1e30s", "1,5s", "5 parsecs"}) {
    EXPECT_THROW(parse_duration(bad), UserError) << bad;
  }
}

TEST(Units, ArePrintedToThreeDigits) {
  EXPECT_EQ(to_string(Duration(420)), "0.42 ms");
  EXPECT_EQ(to_string(Duration(99'960)), "100 ms");
  EXPECT_EQ(to_string(Duration(999'600)), "1 s");
  EXPECT_EQ(to_string(1536_KiB), "1.5 MiB");
}

TEST(Text, IsCutBetweenCharacters) {
  const std::string cut = abridge("两数相加两数相加两数相加", 16);
  EXPECT_EQ(cut, "两数相加 … 加");
  EXPECT_EQ(utf8_prefix("ab\xE9z"), 2);
}

TEST(Text, SuggestsOnlyWhatIsNear) {
  const std::vector<std::string> known{"--size", "--seed", "--save"};
  EXPECT_EQ(nearest("--sede", known), "--seed");
  EXPECT_EQ(nearest("--compiler", known), std::nullopt);
}

TEST(Files, TextLosesItsMarkAndCarriageReturns) {
  const ScratchFolder scratch;
  const fs::path file = scratch.path() / "new/file";
  write_atomically(file, "\xEF\xBB\xBFone\r\ntwo");
  EXPECT_EQ(read_text(file, source_limit), "one\ntwo");
  write_atomically(file, "one\ncaf\xE9");
  EXPECT_THAT([&] { read_text(file, source_limit); },
              testing::Throws<UserError>(
                  testing::Property(&UserError::place, testing::Field(&Place::line, 2))));
}

class Caching : public testing::Test {
 protected:
  CacheEntry get(const char* key) {
    return cache.get("test", Digest().add(key), [&](const fs::path& folder) {
      ++builds;
      write_atomically(folder / "data", std::string(100'000, 'x'));
    });
  }

  ScratchFolder scratch;
  Cache cache{scratch.path(), 400_KiB};
  std::atomic<int> builds = 0;
};

TEST_F(Caching, BuildsOnceUntilTheEntryIsDamaged) {
  in_parallel(8, [&](int) { get("a"); });
  EXPECT_EQ(builds, 1);
  fs::resize_file(get("a").folder / "data", 10);
  EXPECT_EQ(fs::file_size(get("a").folder / "data"), 100'000);
  EXPECT_EQ(builds, 2);
}

TEST_F(Caching, StaysWithinItsSizeAndSparesWhatIsInUse) {
  const CacheEntry held = get("held");
  const fs::path oldest = get("oldest").folder;
  fs::last_write_time(held.folder, fs::last_write_time(oldest) - 2h);
  fs::last_write_time(oldest, fs::last_write_time(oldest) - 1h);
  for (const char* key : {"b", "c", "d", "e"}) get(key);
  EXPECT_EQ(std::ranges::distance(fs::directory_iterator(scratch.path())), 3);
  EXPECT_TRUE(fs::exists(held.folder / "data"));
  EXPECT_FALSE(fs::exists(oldest));
}

TEST_F(Caching, SparesAScratchFolderUnlessItWasLeftBehind) {
  const CacheScratchFolder used(scratch.path());
  const ScratchFolder left_behind(scratch.path());
  write_atomically(used.path() / "data", "x");
  Cache(scratch.path(), Bytes{1}).trim();
  EXPECT_TRUE(fs::exists(used.path() / "data"));
  EXPECT_FALSE(fs::exists(left_behind.path()));
}

TEST(Vectors, AreJoinedAndTransformedInOrder) {
  const auto places = std::vector<Place>{{"a", 3}} + std::vector<Place>{{"b", 1}};
  EXPECT_EQ(transformed(places, &Place::line), (std::vector{3, 1}));
}

TEST(Text, ContainsItsParts) {
  EXPECT_TRUE(contains("out of memory", "of"));
  EXPECT_FALSE(contains("of", "out of memory"));
}

TEST(Text, IsANumberOnlyIfAllOfItIsOneThatFits) {
  EXPECT_EQ(parse_number<int>("-12"), -12);
  for (const char* text : {"", "12x", " 12", "99999999999"}) EXPECT_FALSE(parse_number<int>(text));
}

TEST(Files, APathThatCannotBeExaminedCountsAsAbsent) {
  const ScratchFolder scratch;
  write_atomically(scratch.path() / "file", "");
  fs::create_symlink("loop", scratch.path() / "loop");
  EXPECT_TRUE(is_folder(scratch.path()));
  EXPECT_FALSE(is_file(scratch.path()));
  EXPECT_TRUE(is_file(scratch.path() / "file"));
  EXPECT_FALSE(path_exists(scratch.path() / "loop"));
}

TEST(Text, NormalizingDropsTheByteOrderMarkAndUnifiesLineEndings) {
  EXPECT_EQ(normalize_text("\uFEFFx\r\ny\rz\n"), "x\ny\nz\n");
}

TEST(Text, AShellCommandQuotesOnlyTheWordsThatNeedIt) {
  EXPECT_EQ(shell_command({"gdb", "-ex", "break main"}), "gdb -ex 'break main'");
}

}  // namespace
}  // namespace judge
