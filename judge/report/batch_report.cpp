#include "judge/report/batch_report.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <vector>

#include <fmt/core.h>

#include "judge/base/text.h"

namespace judge::report {
namespace {

std::string bar(std::size_t part, std::size_t whole, std::string_view rest) {
  constexpr std::size_t width = 30;
  const std::size_t filled = whole == 0 ? width : (part * width + whole - 1) / whole;
  std::string text;
  for (std::size_t i = 0; i < width; ++i) text += i < filled ? "#" : rest;
  return text;
}

}  // namespace

std::string progress_bar(std::size_t done, std::size_t of) {
  return fmt::format("[{}] {} of {}", bar(done, of, "."), with_commas(done), with_commas(of));
}

std::string batch_summary(const batch::Results& results, const Style& style) {
  std::map<Verdict, std::size_t> verdicts;
  std::map<std::string, std::size_t> stumbles;
  std::size_t total = 0;
  results.for_each([&](const batch::Record& record, std::string_view, std::uint64_t) {
    ++total;
    ++verdicts[record.verdict];
    if (!record.failing_case.empty()) ++stumbles[record.failing_case];
  });

  std::vector<std::vector<std::string>> rows;
  rows.reserve(verdicts.size());
  for (const auto& [verdict, count] : verdicts) {
    rows.push_back(
        {style.as(verdict, to_string(verdict)), fmt::format("{:>6}", with_commas(count)),
         fmt::format("{:5.1f}%", 100.0 * static_cast<double>(count) / static_cast<double>(total)),
         style.dim(bar(count, total, ""))});
  }
  std::string text = style.bold(counted(total, "submission")) + "\n" + table(rows);
  if (stumbles.empty()) return text;

  std::vector<std::pair<std::string, std::size_t>> worst(stumbles.begin(), stumbles.end());
  std::ranges::sort(worst, [](const auto& a, const auto& b) {
    return std::tie(b.second, a.first) < std::tie(a.second, b.first);
  });
  worst.resize(std::min<std::size_t>(worst.size(), 5));
  rows.clear();
  for (const auto& [name, count] : worst)
    rows.push_back({fmt::format("{:>6}", with_commas(count)), printable(name)});
  return text + style.bold("Where most fail first") + "\n" + table(rows);
}

std::string csv_cell(std::string_view text) {
  const std::string_view start = trim(text);
  const bool is_formula =
      text.starts_with('\t') || text.starts_with('\r') ||
      (!start.empty() && std::string_view("=+-@").find(start.front()) != std::string_view::npos);
  return fmt::format("\"{}{}\"", is_formula ? "'" : "", replace_all(text, "\"", "\"\""));
}

std::string csv_row(const batch::Record& record) {
  // Only the first error, and on one line.
  std::string_view message = record.message;
  for (const std::string_view line : split_lines(record.message)) {
    if (line.find("error") == std::string_view::npos) continue;
    message = line;
    break;
  }
  const std::string brief = replace_all(printable(abridge(trim(message), 300)), "\n", " ");
  return fmt::format("{},{},{},{},{:.1f},{},{},{}\r\n", csv_cell(record.file),
                     to_string(record.verdict), record.passed, record.suite_size,
                     record.total_cpu_ms, record.memory_kib, csv_cell(record.failing_case),
                     csv_cell(brief));
}

}  // namespace judge::report
