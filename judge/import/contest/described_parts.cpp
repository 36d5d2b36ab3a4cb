#include "judge/import/contest/described_parts.h"

#include <algorithm>
#include <span>

#include "judge/base/vectors.h"
#include "judge/import/contest/query_kinds.h"
#include "judge/import/contest/wording.h"
#include "judge/import/regex.h"

namespace judge::import::contest {
namespace {

constexpr std::size_t most_described_parts = 30;

/// One sentence may go on to the next line of the input, or to the next kind of query.
Words input_sentences(const Sections& sections) {
  const Regex next_line(R"((?:[,;]|\band) +(?:then )?((?:the )?(?:second|third|next|last) line\b|)"
                        R"(then follow|followed by \S+ lines))");
  const Regex next_kind(R"((["`']),?(?: or|,) (["`']+[^\s"`']+ [A-Za-z]))");
  return sentences_of(next_kind.rewrite(next_line.rewrite(sections.input, "\n\\1"), "\\1\n\\2"));
}

bool is_text_value(const PartValue& value) { return value.described.is_text; }

class PartReader {
 public:
  PartReader(const Sections& sections, const gen::Samples& samples, Proposal& proposal)
      : sections_(sections), samples_(samples), proposal_(proposal), names_(proposal.names) {}

  std::vector<DescribedPart> run() {
    const Words sentences = input_sentences(sections_);
    for (std::span<const std::string> rest = sentences; !rest.empty();) {
      read_sentence(rest.front());
      rest = rest.subspan(1);
      const bool is_in_rows = !parts_.empty() && !parts_.back().rows.empty();
      if (is_in_rows && proposal_.kind_scopes.empty()) rest = rest.subspan(read_kinds(rest));
    }
    return std::move(parts_);
  }

 private:
  Scope scope() const { return static_cast<Scope>(parts_.size()) - 1; }

  std::string name_for(const DescribedValue& value, const DescribedPart& part) {
    if (!value.symbol.stem.empty()) {
      return names_.declare(value.symbol, !value.count && !value.symbol.is_general(), scope());
    }
    std::string_view usual = part.rows.empty() ? "nmk" : "xyzuv";
    if (value.count) usual = "abcd";
    return names_.invent(value.is_text ? "sw" : usual, sections_.input, scope());
  }

  void declare(const std::vector<DescribedValue>& values, DescribedPart& part) {
    for (const DescribedValue& value : values) {
      gen::Declaration declared{name_for(value, part)};
      if (value.count) {
        const auto last = names_.arithmetic(*value.count);
        declared.count = last ? value.first + ".." + *last : "";
      }
      if (value.is_text) declared.type = value.count ? "char" : "string";
      part.values.push_back({std::move(declared), value});
    }
  }

  std::vector<DescribedValue> named_values(std::string_view text) const {
    std::vector<DescribedValue> values = find_values(detach_asides(text), names_, true);
    std::erase_if(values, [](const DescribedValue& value) { return value.symbol.stem.empty(); });
    return values;
  }

  /// A later sentence may name what was counted: "The i-th of them is w[i] (...)".
  void name_values(const std::string& sentence, DescribedPart& part) {
    const std::vector<DescribedValue> values = named_values(sentence);
    if (values.empty() || (!has_comparison(sentence) && !values[0].symbol.is_general())) return;
    if (values.size() == part.values.size() && !values[0].count) {
      for (std::size_t i = 0; i < values.size(); ++i) {
        part.values[i].described.symbol = values[i].symbol;
        part.values[i].declared.name = name_for(values[i], part);
      }
    } else if (!part.rows.empty() && std::ranges::none_of(part.values, &PartValue::is_named)) {
      part.values.clear();
      declare(values, part);
    }
  }

  void read_sentence(const std::string& sentence) {
    const LineDescription line = describe_line(sentence, names_);
    const std::string rows = names_.arithmetic(line.rows).value_or("");
    DescribedPart* last = parts_.empty() ? nullptr : &parts_.back();
    const bool awaits_values =
        last != nullptr && !last->rows.empty() && last->values.empty() && !last->kinds;
    const bool continues_rows =
        awaits_values && (rows.empty() ? !line.starts_line || line.is_of_each : rows == last->rows);
    const bool is_first_of_tests =
        parts_.size() == 1 && line.is_of_each && std::ranges::none_of(last->values, is_text_value);
    const bool is_new =
        !rows.empty() || (!line.values.empty() && (line.starts_line || is_first_of_tests));
    Claim::Source source = Claim::Source::Description;
    if (continues_rows) {
      const bool only_bounds = line.values.empty() && has_comparison(sentence);
      declare(only_bounds ? find_values(detach_asides(sentence), names_, true) : line.values,
              *last);
      if (last->values.empty() && !line.is_of_each) source = Claim::Source::Remark;
    } else if (is_new && parts_.size() < most_described_parts) {
      declare(line.values, parts_.emplace_back(DescribedPart{rows}));
    } else {
      if (last != nullptr && last->has_unnamed_values()) name_values(sentence, *last);
      source = Claim::Source::Remark;
    }
    if (!parts_.empty()) parts_.back().text += sentence + "\n";
    proposal_.claims.push_back({sentence, source, scope()});
  }

  std::vector<Symbol> operands_in(std::string_view text) const {
    return transformed(named_values(text), &DescribedValue::symbol);
  }

  /// As "1 l r", or as "If t[i]=1, then two integers l and r follow".
  std::optional<QueryKind> find_kind(std::string_view sentence) const {
    auto spelled = find_query_kind(sentence, samples_);
    const Regex worded(R"(\A(?:(?:if|for|in|when) .{0,50}?)"
                       R"((?:\w\]?=|type (?:is )?|equals? (?:to )?|is )|type )`?(\d)\b)");
    const auto tag = worded.first(sentence);
    if (!tag || (spelled && !spelled->operands.empty())) return spelled;
    return QueryKind{std::string((*tag)[1]), operands_in(sentence.substr(tag->front().size()))};
  }

  /// Reads the kinds of query that come next, or that the story lists. Says how many sentences that
  /// took.
  std::size_t read_kinds(std::span<const std::string> sentences) {
    DescribedPart& part = parts_.back();
    if (part.values.size() > 1) return 0;
    std::vector<QueryKind> kinds;
    std::vector<std::pair<Claim, std::string>>
        claims;  // Each with the tag of the kind that it is on.
    for (std::string tag; const std::string& sentence : sentences) {
      const auto kind = find_kind(sentence);
      // "If t=1, a station is built. Then two integers c and g follow."
      const bool gives_operands =
          !kind && !kinds.empty() && kinds.back().operands.empty() && sentence.starts_with("Then");
      const bool is_new = kind && std::ranges::count(kinds, kind->tag, &QueryKind::tag) == 0;
      if (kind) {
        tag = kind->tag;
        if (is_new) kinds.push_back(*kind);
      } else if (gives_operands) {
        kinds.back().operands = operands_in(sentence);
      } else if (const LineDescription line = describe_line(sentence, names_);
                 line.values.size() > (line.starts_line ? 0U : 1U) ||
                 (!line.rows.empty() && line.rows != part.rows && kinds.empty())) {
        break;
      }
      const bool describes = (is_new || gives_operands) && !is_guarantee(sentence);
      claims.emplace_back(
          Claim{sentence, describes ? Claim::Source::Description : Claim::Source::Remark}, tag);
    }
    const bool is_described = !part.values.empty() || claims.size() < sentences.size();
    if (kinds.size() < 2 && !is_described) kinds = find_query_kinds(sections_.story, samples_);
    if (kinds.size() < 2) return 0;
    part.kinds = declare_kinds("1.." + part.rows, kinds, proposal_);
    for (auto& [claim, tag] : claims) {
      if (proposal_.kind_scopes.contains(tag)) claim.scope = proposal_.kind_scopes[tag];
      proposal_.claims.push_back(std::move(claim));
    }
    return claims.size();
  }

  const Sections& sections_;
  const gen::Samples& samples_;
  Proposal& proposal_;
  Names& names_;
  std::vector<DescribedPart> parts_;
};

}  // namespace

bool DescribedPart::has_unnamed_values() const {
  return !std::ranges::all_of(values, &PartValue::is_named);
}

std::vector<DescribedPart> read_described_parts(const Sections& sections,
                                                const gen::Samples& samples, Proposal& proposal) {
  return PartReader(sections, samples, proposal).run();
}

}  // namespace judge::import::contest
