/// Reads a format that is described line by line in prose.

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "judge/base/vectors.h"
#include "judge/import/contest/line_description.h"
#include "judge/import/contest/proposal.h"
#include "judge/import/contest/query_kinds.h"
#include "judge/import/regex.h"

namespace judge::import::contest {
namespace {

using ProseForm = gen::LayoutLine::Form;
using Declarations = std::vector<gen::Declaration>;

constexpr std::size_t most_lines_of_a_block = 3;
constexpr std::size_t most_described_parts = 30;
constexpr std::size_t most_input_sentences = 100;

/// A line of the input, or some rows, with all that the sentences on it have said.
struct DescribedPart {
  std::string rows;                       ///< In the layout's names.
  std::vector<gen::Declaration> values;   ///< A list whose count is unknown has an empty one.
  std::vector<DescribedValue> described;  ///< In the same order.
  bool has_invented_names = false;
  Words sentences;
  std::optional<gen::LayoutLine> kinds;
};

std::string from_one(const std::string& count) { return "1.." + count; }

class ProseReader {
 public:
  ProseReader(const Sections& sections, const gen::Samples& samples)
      : sections_(sections), samples_(samples) {}

  Proposal run() {
    Words sentences = sentences_of(
        Regex(
            R"(([,;]|\band) +((?:the )?(?:second|third|next|last) line\b|then follow|followed by \S+ lines))")
            .rewrite(sections_.input, "\n\\2"));
    sentences.resize(std::min(sentences.size(), most_input_sentences));
    for (std::size_t i = 0; i < sentences.size();) {
      read_sentence(sentences[i]);
      ++i;
      if (!parts_.empty() && !parts_.back().rows.empty() && proposal_.kind_scopes.empty()) {
        i += read_kinds(std::span(sentences).subspan(i));
      }
    }
    for (std::size_t i = 0; i < parts_.size(); ++i) proposal_.steps.push_back(ways_to_read(i));
    return std::move(proposal_);
  }

 private:
  Names& names() { return proposal_.names; }
  Scope scope() const { return static_cast<Scope>(parts_.size()) - 1; }

  void add_claims(const std::string& sentence, Claim::Source source, Scope scope) {
    proposal_.claims.push_back({sentence, source, scope});
  }

  void declare(const std::vector<DescribedValue>& values, DescribedPart& part) {
    for (const DescribedValue& value : values) {
      const bool is_unnamed = value.symbol.stem.empty();
      const std::string_view usual = value.is_text       ? "sw"
                                     : value.count       ? "abcd"
                                     : part.rows.empty() ? "nmk"
                                                         : "xyzuv";
      std::optional<std::string> count;
      if (value.count) {
        const auto last = names().arithmetic(*value.count);
        count = last ? value.first + ".." + *last : "";
      }
      part.values.push_back(
          {is_unnamed
               ? names().invent(usual, sections_.input, scope())
               : names().declare(value.symbol, !value.count && !value.symbol.is_general(), scope()),
           count});
      part.described.push_back(value);
      part.has_invented_names = part.has_invented_names || is_unnamed;
    }
  }

  /// A later sentence may name what was counted: "The i-th of them is w[i] (...)".
  void name_values(const std::string& sentence, DescribedPart& part) {
    std::vector<DescribedValue> values = new_values(sentence, names());
    std::erase_if(values, [](const DescribedValue& value) { return value.symbol.stem.empty(); });
    if (values.size() != part.values.size() || !has_comparison(sentence)) return;
    for (std::size_t i = 0; i < values.size(); ++i) {
      part.values[i].name =
          names().declare(values[i].symbol, !values[i].symbol.is_general(), scope());
    }
    part.has_invented_names = false;
  }

  void read_sentence(const std::string& sentence) {
    const LineDescription line = describe_line(sentence, names());
    const std::string rows = names().arithmetic(line.rows).value_or("");
    DescribedPart* last = parts_.empty() ? nullptr : &parts_.back();
    const bool awaits_values =
        last != nullptr && !last->rows.empty() && last->values.empty() && !last->kinds;
    const bool continues_rows =
        awaits_values && (rows.empty() ? !line.starts_line || line.is_of_each : rows == last->rows);
    const bool is_first_of_tests = parts_.size() == 1 && line.is_of_each && !line.values.empty();
    const bool is_new =
        (!rows.empty() || (line.starts_line && !line.values.empty()) || is_first_of_tests) &&
        !continues_rows;
    bool describes = true;
    if (is_new && parts_.size() < most_described_parts) {
      declare(line.values, parts_.emplace_back(DescribedPart{rows}));
    } else if (continues_rows) {
      declare(line.values.empty() && has_comparison(sentence) ? new_values(sentence, names())
                                                              : line.values,
              *last);
    } else {
      if (last != nullptr && last->has_invented_names) name_values(sentence, *last);
      describes = false;
    }
    if (!parts_.empty()) parts_.back().sentences.push_back(sentence);
    add_claims(sentence, describes ? Claim::Source::Description : Claim::Source::Remark, scope());
  }

  /// "If t[i]=1, then two integers l and r follow."
  std::optional<QueryKind> find_worded_kind(const std::string& sentence) {
    const auto tag =
        Regex(
            R"(\A(?:(?:if|for|in|when) .{0,50}?(?:\w\]?=|type (?:is )?|equals? (?:to )?|is )|type )`?(\d)\b)")
            .first(sentence);
    if (!tag) return std::nullopt;
    return QueryKind{std::string((*tag)[1]),
                     operands_in(std::string_view(sentence).substr(tag->front().size()))};
  }

  std::vector<Symbol> operands_in(std::string_view text) {
    std::vector<Symbol> operands = transformed(new_values(text, names()), &DescribedValue::symbol);
    std::erase(operands, Symbol());
    return operands;
  }

  /// Reads the kinds of query that come next, or that the story lists. Says how many sentences that
  /// took.
  std::size_t read_kinds(std::span<const std::string> sentences) {
    DescribedPart& part = parts_.back();
    if (part.values.size() > 1) return 0;
    std::vector<QueryKind> kinds;
    Words tags;  // Of the kind that each sentence is on.
    for (const std::string& sentence : sentences) {
      auto kind = find_query_kind(sentence, samples_);
      if (!kind || kind->operands.empty()) {
        if (auto worded = find_worded_kind(sentence)) kind = std::move(worded);
      }
      const LineDescription line = describe_line(sentence, names());
      // "If t=1, a station is built. Then two integers c and g follow."
      const bool gives_operands =
          !kind && !kinds.empty() && kinds.back().operands.empty() && sentence.starts_with("Then");
      if (gives_operands) kinds.back().operands = operands_in(sentence);
      if (!kind && !gives_operands && (line.starts_line || line.values.size() > 1) &&
          !line.values.empty())
        break;
      const auto same = std::ranges::find(kinds, kind ? kind->tag : "", &QueryKind::tag);
      if (kind && same == kinds.end()) kinds.push_back(*kind);
      tags.push_back(kind ? kind->tag : tags.empty() ? "" : tags.back());
    }
    const bool is_described = !part.values.empty() || tags.size() < sentences.size();
    if (kinds.size() < 2 && !is_described) kinds = find_query_kinds(sections_.story, samples_);
    if (kinds.size() < 2) return 0;
    part.kinds = declare_kinds(from_one(part.rows), kinds, proposal_);
    for (std::size_t i = 0; i < tags.size(); ++i) {
      const auto scope_of_kind = proposal_.kind_scopes.find(tags[i]);
      add_claims(sentences[i], Claim::Source::Remark,
                 scope_of_kind == proposal_.kind_scopes.end() ? any_scope : scope_of_kind->second);
    }
    return tags.size();
  }

  /// The single integers before a part, the latest first, as counts.
  Words counts_before(std::size_t index) const {
    Words counts;
    for (const DescribedPart& part : std::span(parts_).first(index)) {
      for (const gen::Declaration& value :
           part.rows.empty() ? part.values : std::vector<gen::Declaration>{}) {
        if (!value.count) counts.insert(counts.begin(), value.name);
      }
    }
    return counts + transformed(counts, [](const std::string& count) { return count + " - 1"; });
  }

  /// The values of a part in each way that its sentences leave open.
  std::vector<Declarations> ways_to_hold(std::size_t index) const {
    const DescribedPart& part = parts_[index];
    const auto those = [&](const auto& is_kept) {
      Declarations values;
      for (std::size_t i = 0; i < part.values.size(); ++i) {
        if (!is_kept(part.described[i])) continue;
        gen::Declaration& value = values.emplace_back(part.values[i]);
        if (part.described[i].is_text) value.type = value.count ? "char" : "string";
      }
      return values;
    };
    std::vector<Declarations> ways;
    for (const Declarations& values :
         {those([](const auto&) { return true; }),
          those([](const auto& value) { return !value.is_only_bounded; }),
          those([](const auto& value) { return !value.symbol.stem.empty(); })}) {
      if (values.empty() || std::ranges::count(ways, values) > 0) continue;
      ways = ways + (values.size() == 1 ? ways_to_count(values[0], index)
                                        : std::vector<Declarations>{values});
    }
    return ways;
  }

  /// A value that is alone on its line may be a list, as long as an earlier value says.
  std::vector<Declarations> ways_to_count(const gen::Declaration& value, std::size_t index) const {
    const auto& [name, count, type] = value;
    const bool lacks_count = count == "";
    std::vector<Declarations> ways;
    if (!lacks_count) ways.push_back({value});
    if (!lacks_count && type == "char") ways.push_back({{name, count, "string"}});
    for (const std::string& other : counts_before(index)) ways.push_back({{name, from_one(other)}});
    if (lacks_count) ways.push_back({{name, {}, "string"}});
    if (count) ways.push_back({{name}});
    return ways;
  }

  bool prefers_tests() const {
    return Regex(
               R"(\b(?:number|amount|count) of (?:\w+ ){0,2}(?:test|case|quer|set|data|game|scenario))")
               .occurs_in(join(parts_[0].sentences, "\n")) &&
           !Regex(R"(\bprocess (?:\S+ )?quer|after each quer)")
                .occurs_in(sections_.story + sections_.output);
  }

  void add_blocks(std::size_t index, Step& step) const {
    const DescribedPart& part = parts_[index];
    gen::LayoutLines lines;
    if (!part.values.empty()) lines.push_back({.values = ways_to_hold(index)[0]});
    for (std::size_t next = index + 1; next < parts_.size() && lines.size() < most_lines_of_a_block;
         ++next) {
      const DescribedPart& inner = parts_[next];
      if (inner.values.empty()) break;
      lines.push_back({inner.rows.empty() ? ProseForm::Values : ProseForm::Lines,
                       inner.rows.empty() ? "" : from_one(inner.rows), ways_to_hold(next)[0]});
      const std::string count = from_one(Regex(R"(\A\d \* )").rewrite(part.rows, ""));
      const std::size_t steps = next - index + 1;
      if (lines.size() > 1 || !inner.rows.empty())
        step.push_back({{{ProseForm::Blocks, count, {}, lines}}, steps});
      if (!inner.rows.empty()) continue;
      // "Each line starts with k. Then k integers follow."
      Declarations joined;
      gen::for_each_declaration(lines,
                                [&](const gen::Declaration& value) { joined.push_back(value); });
      step.push_back({{{ProseForm::Lines, count, std::move(joined)}}, steps});
    }
  }

  Step ways_to_read(std::size_t index) const {
    const DescribedPart& part = parts_[index];
    Step step;
    if (part.kinds) step.push_back({{*part.kinds}});
    const std::string first = parts_[0].values.size() == 1 ? parts_[0].values[0].name : "";
    const bool is_of_tests = index > 0 && !first.empty() &&
                             Regex(whole_word(first)).occurs_in(part.rows) && prefers_tests();
    const bool has_line_each = parse_number<std::size_t>(part.rows) == part.values.size();
    const auto add_ways = [&](const std::string& rows) {
      for (const auto& values : ways_to_hold(index)) {
        step = step +
               ways_to_lay_out({rows.empty() ? ProseForm::Values : ProseForm::Lines, rows, values});
      }
    };
    if (is_of_tests && part.values.empty()) step.push_back({});
    if (is_of_tests || has_line_each || part.rows.empty()) add_ways("");
    if (!part.rows.empty()) {
      add_ways(from_one(part.rows));
      add_blocks(index, step);
    }
    if (index == 0 && !first.empty() && part.rows.empty() && parts_.size() > 1) {
      step.insert(prefers_tests() ? step.begin() : step.end(), {{{ProseForm::Tests, first}}});
    }
    // What seemed to describe a line may have said more of another.
    if (part.values.empty() || part.has_invented_names) step.push_back({});
    return step;
  }

  const Sections& sections_;
  const gen::Samples& samples_;
  std::vector<DescribedPart> parts_;
  Proposal proposal_;
};

}  // namespace

Proposal propose_from_prose(const Sections& sections, const gen::Samples& samples) {
  return ProseReader(sections, samples).run();
}

}  // namespace judge::import::contest
