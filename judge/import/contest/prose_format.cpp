/// The layouts that a description in prose leaves open.

#include <algorithm>
#include <span>

#include "judge/base/vectors.h"
#include "judge/import/contest/described_parts.h"
#include "judge/import/regex.h"

namespace judge::import::contest {
namespace {

using ProseForm = gen::LayoutLine::Form;
using Declarations = std::vector<gen::Declaration>;

constexpr std::size_t most_lines_of_a_block = 3;

std::string from_one(const std::string& count) { return count.empty() ? "" : "1.." + count; }

gen::LayoutLine line_of(const std::string& rows, Declarations values) {
  return {rows.empty() ? ProseForm::Values : ProseForm::Lines, from_one(rows), std::move(values)};
}

class ProseSteps {
 public:
  ProseSteps(std::vector<DescribedPart> parts, const Sections& sections)
      : parts_(std::move(parts)) {
    if (parts_.size() < 2 || parts_[0].values.size() != 1 || !parts_[0].rows.empty()) return;
    test_count_ = parts_[0].values[0].declared.name;
    const Regex counts_tests(
        R"(\b(?:number|amount|count) of (?:\w+ ){0,2}(?:test|case|quer|set|data|game|scenario)|)"
        R"(\b(?-i:[tT]) test ?cases)");
    const Regex joins_queries(R"(\bprocess (?:\S+ )?quer|after each quer)");
    prefers_tests_ = counts_tests.occurs_in(parts_[0].text + parts_[1].text) &&
                     !joins_queries.occurs_in(sections.story + sections.output);
  }

  std::vector<Step> run() const {
    std::vector<Step> steps;
    steps.reserve(parts_.size());
    for (std::size_t i = 0; i < parts_.size(); ++i) steps.push_back(ways_to_read(i));
    if (!test_count_.empty()) {
      steps[0].insert(prefers_tests_ ? steps[0].begin() : steps[0].end(),
                      {{{ProseForm::Tests, test_count_}}});
    }
    return steps;
  }

 private:
  /// The single integers before a part, the latest first, as counts.
  Words counts_before(std::size_t index) const {
    Words counts;
    for (const DescribedPart& part : std::span(parts_).first(index)) {
      for (const PartValue& value : part.values) {
        if (part.rows.empty() && !value.declared.count)
          counts.insert(counts.begin(), value.declared.name);
      }
    }
    return counts + transformed(counts, [](const std::string& count) { return count + " - 1"; });
  }

  /// A value that is alone on its line may be a list, as long as an earlier value says.
  std::vector<Declarations> ways_to_count(const gen::Declaration& value, std::size_t index) const {
    const auto& [name, count, type] = value;
    const bool lacks_count = count == "";
    std::vector<Declarations> ways;
    if (!lacks_count) ways.push_back({value});
    if (!lacks_count && type == "char") ways.push_back({{name, count}});
    for (const std::string& other : counts_before(index)) ways.push_back({{name, from_one(other)}});
    if (lacks_count) ways.push_back({{name, {}, "string"}});
    if (count) ways.push_back({{name}});
    return ways;
  }

  /// All the values of a part, or those that its sentences are sure of.
  std::vector<Declarations> ways_to_hold(std::size_t index) const {
    const auto those = [&](bool with_only_bounded, bool with_unnamed) {
      Declarations values;
      for (const PartValue& value : parts_[index].values) {
        if ((with_only_bounded || !value.described.is_only_bounded) &&
            (with_unnamed || value.is_named())) {
          values.push_back(value.declared);
        }
      }
      return values;
    };
    std::vector<Declarations> ways;
    for (const Declarations& values : {those(true, true), those(false, true), those(true, false)}) {
      if (values.empty() || std::ranges::count(ways, values) > 0) continue;
      ways = ways + (values.size() == 1 ? ways_to_count(values[0], index)
                                        : std::vector<Declarations>{values});
    }
    return ways;
  }

  /// Rows of which the next parts say more: "Each line starts with k. Then k integers follow."
  Step ways_with_next_parts(std::size_t index) const {
    const std::string rows = Regex(R"(\A\d \* )").rewrite(parts_[index].rows, "");
    Step step;
    gen::LayoutLines lines;
    if (!parts_[index].values.empty()) lines.push_back({.values = ways_to_hold(index)[0]});
    for (std::size_t next = index + 1; next < parts_.size() && lines.size() < most_lines_of_a_block;
         ++next) {
      const DescribedPart& inner = parts_[next];
      if (inner.values.empty()) break;
      lines.push_back(line_of(inner.rows, ways_to_hold(next)[0]));
      const std::size_t steps = next - index + 1;
      if (lines.size() > 1 || !inner.rows.empty())
        step.push_back({{{ProseForm::Blocks, from_one(rows), {}, lines}}, steps});
      if (!inner.rows.empty()) continue;
      Declarations joined;
      gen::for_each_declaration(lines,
                                [&](const gen::Declaration& value) { joined.push_back(value); });
      step.push_back({{line_of(rows, std::move(joined))}, steps});
    }
    return step;
  }

  Step ways_to_read(std::size_t index) const {
    const DescribedPart& part = parts_[index];
    Step step;
    const auto add_ways = [&](const std::string& rows) {
      for (const Declarations& values : ways_to_hold(index))
        step = step + ways_to_lay_out(line_of(rows, values));
    };
    if (part.kinds) step.push_back({{*part.kinds}});
    const bool is_of_tests = prefers_tests_ && Regex(whole_word(test_count_)).occurs_in(part.rows);
    const bool has_line_each = parse_number<std::size_t>(part.rows) == part.values.size();
    if (is_of_tests && part.values.empty()) step.emplace_back();
    if (is_of_tests || has_line_each || part.rows.empty()) add_ways("");
    if (!part.rows.empty()) {
      add_ways(part.rows);
      step = step + ways_with_next_parts(index);
    }
    // What seemed to describe a line may have said more of another.
    if (part.values.empty() || part.has_unnamed_values()) step.emplace_back();
    return step;
  }

  std::vector<DescribedPart> parts_;
  std::string test_count_;  ///< The value that is alone on the first line, if there is one.
  bool prefers_tests_ = false;
};

}  // namespace

Proposal propose_from_prose(const Sections& sections, const gen::Samples& samples) {
  Proposal proposal;
  proposal.steps = ProseSteps(read_described_parts(sections, samples, proposal), sections).run();
  return proposal;
}

}  // namespace judge::import::contest
