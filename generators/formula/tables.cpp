/// The tables with which an inner loop answers for every position of an outer one. See loops.h.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "generators/formula/evaluator.h"
#include "generators/random.h"

namespace judge::gen::logic {

std::optional<std::uint64_t> FormulaEvaluator::key_of(const Scan& scan,
                                                      Formula SplitComparison::* side) {
  constexpr int word_bits = 64;
  std::uint64_t key = 0;
  for (const SplitComparison& equation : scan.keys) {
    const auto part = value(equation.*side);
    if (!part) return std::nullopt;
    key = Random(key, static_cast<std::uint64_t>(*part >> word_bits)).next();
    key = Random(key, static_cast<std::uint64_t>(*part)).next();
  }
  return key;
}

FormulaEvaluator::Entry FormulaEvaluator::entry_at(const Formula& loop, std::int64_t position) {
  const Scan& scan = *loop.scan;
  const Temporary at(indexes_[loop.index()], position);
  if (!step() || !is_true(scan.filter)) return {};
  const auto key = key_of(scan, &SplitComparison::own);
  const auto amount = value(scan.threshold ? scan.threshold->own : loop.term());
  return key && amount ? Entry{true, *key, *amount} : Entry{};
}

void FormulaEvaluator::count_entry(const Formula& loop, Memory& table, const Entry& entry,
                                   int times) {
  if (!entry.counts) return;
  Group& group = table.groups[entry.key];
  group.count += times;
  group.sum += entry.amount * times;
  if (loop.node <= Node::Sum && !loop.scan->threshold) return;
  if ((group.amounts[entry.amount] += times) == 0) group.amounts.erase(entry.amount);
}

/// Adds and removes entries at both ends, until the table holds those of these positions.
void FormulaEvaluator::move_table(const Formula& loop, Memory& table, Range positions) {
  auto& entries = table.entries;
  const auto end = [&] { return table.first + std::ssize(entries); };
  if (!table.is_valid || positions.low > end() || positions.high + 1 < table.first) {
    entries.clear();
    table.groups = {};
    table.first = static_cast<std::int64_t>(positions.low);
  }
  for (const Number position : table.changed) {
    if (position < table.first || position >= end()) continue;
    Entry& entry = entries[static_cast<std::size_t>(position - table.first)];
    count_entry(loop, table, entry, -1);
    entry = entry_at(loop, static_cast<std::int64_t>(position));
    count_entry(loop, table, entry, 1);
  }
  table.changed.clear();
  while (end() <= positions.high && !is_exhausted()) {
    count_entry(loop, table, entries.emplace_back(entry_at(loop, end())), 1);
  }
  while (table.first > positions.low && !is_exhausted()) {
    count_entry(loop, table, entries.emplace_front(entry_at(loop, --table.first)), 1);
  }
  for (; !entries.empty() && end() > positions.high + 1; entries.pop_back()) {
    count_entry(loop, table, entries.back(), -1);
  }
  for (; !entries.empty() && table.first < positions.low; entries.pop_front(), ++table.first) {
    count_entry(loop, table, entries.front(), -1);
  }
}

std::optional<Number> FormulaEvaluator::group_value(const Formula& loop, const Group& group) {
  if (loop.is(Node::Count) || loop.is(Node::Sum)) return Range{}.clamp(group.sum);
  if (loop.is(Node::Distinct)) return group.amounts.size();
  if (group.count == 0) return loop.is_quantifier() ? std::optional<Number>(0) : std::nullopt;
  const auto& threshold = loop.scan->threshold;
  if (loop.is_quantifier() && !threshold) return 1;
  const Number least = group.amounts.begin()->first;
  const Number most = group.amounts.rbegin()->first;
  if (!threshold) return loop.is(Node::Min) ? least : most;
  const auto outer = value(threshold->outer);
  const auto passes = [&](Number own) { return compares(own, threshold->comparison, *outer); };
  return outer && (passes(least) || passes(most)) ? 1 : 0;
}

std::optional<Number> FormulaEvaluator::look_up(const Formula& loop, Memory& table) {
  const Scan& scan = *loop.scan;
  const Range range = positions(loop);
  move_table(loop, table, range);
  if (is_exhausted()) return std::nullopt;
  const auto key = key_of(scan, &SplitComparison::outer);
  const auto skipped = scan.skipped ? value(*scan.skipped) : range.low - 1;
  const auto group = key && skipped ? table.groups.find(*key) : table.groups.end();
  if (group == table.groups.end()) return group_value(loop, {});
  const Group& found = group->second;
  const Entry left_out = range.contains(*skipped)
                             ? table.entries[static_cast<std::size_t>(*skipped - table.first)]
                             : Entry{};
  count_entry(loop, table, left_out, -1);
  const auto result = group_value(loop, found);
  count_entry(loop, table, left_out, 1);
  return result;
}

void FormulaEvaluator::note_change(int argument, std::span<const std::int64_t> subscripts) {
  for (auto& [scan, table] : memories_) {
    if (!scan->has_table) continue;
    for (const TableRead& read : scan->reads) {
      if (read.argument != argument) continue;
      if (read.level == none || read.level >= std::ssize(subscripts)) {
        table.is_valid = false;
      } else {
        table.changed.push_back(subscripts[read.level] - read.offset);
      }
    }
  }
}

}  // namespace judge::gen::logic
