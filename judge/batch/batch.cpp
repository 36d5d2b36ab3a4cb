#include "judge/batch/batch.h"

#include <algorithm>
#include <atomic>

#include <fmt/core.h>

#include "judge/base/parallel.h"
#include "judge/base/text.h"
#include "judge/batch/journal.h"
#include "judge/compile/languages.h"

namespace judge::batch {
namespace {

/// Relative to the folder, and sorted. Hidden files and folders are passed over.
std::vector<std::string> list_submissions(const fs::path& folder) {
  if (!fs::is_directory(folder)) throw UserError("this is not a folder of submissions", {folder});
  const std::vector<compile::Language> languages = compile::read_languages();
  const auto is_source = [&](const fs::path& file) {
    return std::ranges::any_of(languages,
                               [&](const auto& language) { return language.claims(file); });
  };
  std::vector<std::string> names;
  for (auto entry = fs::recursive_directory_iterator(folder); entry != fs::end(entry); ++entry) {
    if (entry->path().filename().native().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (!entry->is_symlink() && entry->is_regular_file() && is_source(*entry)) {
      // A link in a stranger's archive could name the reference solution.
      names.push_back(entry->path().lexically_relative(folder));
    }
  }
  if (names.empty()) throw UserError("there is no source file in this folder", {folder});
  std::ranges::sort(names);
  return names;
}

/// The same on every machine for the same task.
std::string suite_digest(const grade::Court& court, const grade::Suite& suite) {
  const problem::Limits& limits = court.limits();
  const problem::Comparison& comparison = court.problem().comparison;
  Digest digest;
  digest.add(fmt::format(
      "{} {} {} {} {} {} {} {}", to_string(court.settings().profile), limits.time.count(),
      limits.total_time.value_or(Duration()).count(), limits.memory.count, limits.output.count,
      static_cast<int>(comparison.order), comparison.tolerance.value_or(0), comparison.any_valid));
  if (comparison.checker && fs::is_regular_file(*comparison.checker))
    digest.add(read_file(*comparison.checker, source_limit));
  for (const grade::Test& test : suite.tests)
    digest.add(test.input).add(test.expected.value_or(""));
  return digest.hex();
}

/// A submission that cannot even be read is its author's fault, and must not stop the batch.
struct Submission {
  compile::Source source;
  std::optional<std::string> refusal;

  std::string digest() const { return Digest().add(refusal.value_or(source.text)).hex(); }
};

Submission read_submission(const fs::path& file) {
  try {
    return {compile::read_source(file)};
  } catch (const UserError& error) {
    return {{file}, fmt::format("error: {}\n", error.what())};
  }
}

compile::Build build(const grade::Court& court, const Submission& submission) {
  if (submission.refusal) return {.diagnostics = *submission.refusal};
  try {
    return court.build(submission.source);
  } catch (const UserError& error) {
    if (error.place().file != submission.source.file) throw;
    return {.diagnostics = fmt::format("error: {}\n", error.what())};
  }
}

/// As JSON stores it, which cannot hold bytes that are not UTF-8.
std::string stored_name(const std::string& name) {
  if (utf8_prefix(name) == name.size()) return name;
  std::string escaped;
  for (const unsigned char byte : name)
    escaped += byte < 0x80 ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
  return escaped;
}

}  // namespace

std::size_t run_batch(const grade::Court& court, const Order& order) {
  std::vector<std::string> names = list_submissions(order.folder);
  const grade::Suite suite = grade::standard_suite(court);
  grade::require_answers(court, suite);
  Origin origin{.suite = suite_digest(court, suite), .shard = order.shard, .in_all = names.size()};
  std::erase_if(names, [&](const std::string& name) { return !order.shard.holds(name); });
  std::ranges::sort(names, {}, stored_name);
  origin.in_shard = names.size();

  std::vector<bool> done(names.size());
  Journal journal(order.out, [&](const Record& record) {
    if (record.origin.suite != origin.suite || record.origin.shard != origin.shard) {
      throw UserError(fmt::format("these results are of {}; give --out another file",
                                  record.origin.suite != origin.suite ? "other cases or limits"
                                                                      : "another shard"),
                      {order.out});
    }
    const auto name = std::ranges::lower_bound(names, record.file, {}, stored_name);
    if (name == names.end() || stored_name(*name) != record.file)
      return true;  // Withdrawn, not forgotten.
    if (done[name - names.begin()] ||
        read_submission(order.folder / *name).digest() != record.origin.source)
      return false;
    done[name - names.begin()] = true;
    return true;
  });

  const auto earlier = static_cast<std::size_t>(std::ranges::count(done, true));
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> finished = earlier;
  const grade::Plan plan{.all = order.all, .jobs = 1};
  order.progress(earlier, names.size());
  const auto work = [&](int) {
    for (std::size_t i = next++; i < names.size(); i = next++) {
      if (done[i]) continue;
      const Submission submission = read_submission(order.folder / names[i]);
      grade::Judgement judgement = grade::grade(court, submission.source, build(court, submission),
                                                suite, plan, grade::Detail::Verdicts);
      judgement.source.file = stored_name(names[i]);
      Origin own = origin;
      own.source = submission.digest();
      journal.append(make_line(order.to_json(judgement), own));
      order.progress(++finished, names.size());
    }
  };
  in_parallel(core_count(), work, [&] { next = names.size(); });
  return names.size() - earlier;
}

}  // namespace judge::batch
