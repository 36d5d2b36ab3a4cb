#include "judge/base/cache.h"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <set>
#include <vector>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "judge/base/error.h"

namespace judge {
namespace {

constexpr std::string_view seal_name = ".seal";
constexpr std::string_view lock_name = ".lock";

Bytes configured_capacity() {
  const char* size = std::getenv("JUDGE_CACHE_SIZE");
  return size == nullptr ? 2_GiB : parse_bytes(size);
}

struct Inventory {
  std::string listing;
  Bytes on_disk = 8_KiB;
};

Inventory take_inventory(const fs::path& folder) {
  Inventory inventory;
  std::set<std::string> lines;
  std::error_code vanished;
  for (fs::recursive_directory_iterator file(folder, vanished), end; file != end;
       file.increment(vanished)) {
    const fs::path name = file->path().lexically_relative(folder);
    if (!file->is_regular_file(vanished) || name == seal_name || name == lock_name) continue;
    const std::uintmax_t size = file->file_size(vanished);
    lines.insert(fmt::format("{} {}\n", size, name.string()));
    inventory.on_disk = inventory.on_disk + Bytes{size} + 4_KiB;
  }
  for (const std::string& line : lines) inventory.listing += line;
  inventory.listing += "sealed\n";
  return inventory;
}

bool is_whole(const fs::path& folder) {
  std::string seal;
  std::getline(std::ifstream(folder / seal_name), seal, '\0');
  return !seal.empty() && seal == take_inventory(folder).listing;
}

/// Makes the folder if need be, and takes the shared lock that keeps it from eviction.
Fd hold(const fs::path& folder) {
  const std::string action = "use the cache folder " + folder.string();
  for (;;) {
    fs::create_directories(folder.parent_path());
    if (::mkdir(folder.c_str(), 0777) < 0 && errno != EEXIST) throw_errno(action);
    Fd fd(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!fd && errno == ENOENT) continue;
    checked(TEMP_FAILURE_RETRY(::flock(checked(fd.get(), action), LOCK_SH)), action);
    struct stat held{};
    struct stat named{};
    checked(::fstat(fd.get(), &held), action);
    // Otherwise it was evicted while we waited.
    if (::stat(folder.c_str(), &named) == 0 && named.st_ino == held.st_ino) return fd;
  }
}

void empty(const fs::path& folder) {
  for (const fs::directory_entry& file : fs::directory_iterator(folder)) {
    if (file.path().filename() != lock_name) fs::remove_all(file);
  }
}

bool evict(const fs::path& folder) {
  const Fd fd(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!fd || ::flock(fd.get(), LOCK_EX | LOCK_NB) < 0) return false;
  std::error_code error;
  if (!fs::equivalent(folder, fmt::format("/proc/self/fd/{}", fd.get()), error)) return false;
  fs::remove_all(folder, error);
  return !error;
}

}  // namespace

Cache::Cache() : Cache(cache_home(), configured_capacity()) {}

Cache::Cache(fs::path folder, Bytes capacity) : folder_(std::move(folder)), capacity_(capacity) {}

CacheEntry Cache::get(std::string_view kind, const Digest& key,
                      const std::function<void(const fs::path&)>& build) const {
  const std::string name = key.hex();
  const fs::path folder = folder_ / fmt::format("{}-{}", kind, name);
  CacheEntry entry{folder, std::make_shared<Fd>(hold(folder))};
  ::futimens(entry.in_use->get(), nullptr);
  if (is_whole(folder)) return entry;

  std::ofstream(folder / lock_name).flush();
  const Fd building = lock(folder / lock_name);
  if (is_whole(folder)) return entry;
  empty(folder);
  try {
    build(folder);
  } catch (...) {
    empty(folder);
    throw;
  }
  const Inventory inventory = take_inventory(folder);
  write_atomically(folder / seal_name, inventory.listing);

  // A trim reads every entry, so one comes about once for each fiftieth of the capacity added.
  const std::uint64_t draw = std::stoull(name.substr(0, 12), nullptr, 16);
  if (draw % (capacity_.count / 50 + 1) < inventory.on_disk.count) trim();
  return entry;
}

Bytes Cache::trim() const {
  struct Candidate {
    fs::file_time_type used;
    fs::path folder;
    Bytes size;
  };
  std::vector<Candidate> entries;
  Bytes total;
  std::error_code vanished;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_, vanished)) {
    entries.push_back({entry.last_write_time(vanished), entry, take_inventory(entry).on_disk});
    total = total + entries.back().size;
  }
  std::ranges::sort(entries, {}, &Candidate::used);
  for (const Candidate& entry : entries) {
    if (total > capacity_ && evict(entry.folder)) total.count -= entry.size.count;
  }
  return total;
}

}  // namespace judge
