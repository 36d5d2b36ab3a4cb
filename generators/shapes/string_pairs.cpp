/// Two strings that differ or are in order: arguments, columns of a row, or parameters of a call.

#include <algorithm>
#include <utility>

#include "generators/shapes/strings.h"
#include "generators/text/integer_ranges.h"

namespace judge::gen {
namespace {

constexpr int most_string_redraws = 16;

/// Numbers by their value, and times of one format by the clock.
bool comes_before(std::string_view a, std::string_view b) {
  for (std::string_view* text : {&a, &b})
    text->remove_prefix(std::min(text->find_first_not_of('0'), text->size()));
  return is_smaller_numeral(a, b);
}

/// The nth string of one field against the nth of another, by `!=`, `<` or `<=`.
class StringPair final : public Shape {
 public:
  StringPair(FieldId first, RelationOp comparison, FieldId second)
      : first_(first), comparison_(comparison), second_(second) {}

  Complaint violation(const Plan& plan, const Input& input) const override {
    std::vector<const Value*> firsts;
    all_values(plan[first_], input,
               [&](const Value& first) { return firsts.emplace_back(&first) != nullptr; });
    Complaint found;
    std::size_t at = 0;
    all_values(plan[second_], input, [&](const Value& second) {
      if (at == firsts.size()) return false;
      const Value& first = *firsts[at++];
      if (holds(first, second)) return true;
      found = plan[first_].name + " is " + quoted_value(first) + " and " + plan[second_].name +
              " is " + quoted_value(second);
      return false;
    });
    return found;
  }

  void enforce(InputDraft& draft) const override {
    const std::vector<Value*> firsts = values_of(draft.plan[first_], draft.input);
    const std::vector<Value*> seconds = values_of(draft.plan[second_], draft.input);
    for (std::size_t i = 0; i < std::min(firsts.size(), seconds.size()); ++i) {
      for (int attempt = 0; attempt < most_string_redraws && *firsts[i] == *seconds[i] &&
                            comparison_ != RelationOp::AtMost;
           ++attempt) {
        // Another value of the field is likely to keep the other lines, so that is tried first.
        if (attempt < most_string_redraws / 2) {
          *seconds[i] = Value(*pick(seconds, draft.random));
        } else {
          redraw_letter(draft, seconds[i]->string());
        }
      }
      if (!holds(*firsts[i], *seconds[i])) std::swap(*firsts[i], *seconds[i]);
    }
  }

 private:
  bool holds(const Value& first, const Value& second) const {
    if (comparison_ == RelationOp::Unequal) return first != second;
    return comparison_ == RelationOp::Less ? comes_before(first.string(), second.string())
                                           : !comes_before(second.string(), first.string());
  }

  void redraw_letter(InputDraft& draft, std::string& text) const {
    const LegalValues legal = draft.legal(draft.plan[second_].item);
    if (text.empty() || legal.empty()) return;
    char& letter = pick(text, draft.random);
    letter = static_cast<char>(legal.pick(draft.random));
  }

  FieldId first_;
  RelationOp comparison_;
  FieldId second_;
};

/// Whether the strings of two references come in pairs: one of each to a row, a call or an input.
bool come_in_pairs(const Model& model, const Expr& a, const Expr& b) {
  const auto& first = model[a.field()].path;
  const auto& second = model[b.field()].path;
  if (a.field() == b.field() || first.size() != second.size() || first.size() > 2) return false;
  if (first.empty()) return true;
  if (a.operands[0] != b.operands[0]) return false;
  return first.size() == 1 || (model[a.field()].is_column() && model[b.field()].is_column() &&
                               model[a.field()].parent == model[b.field()].parent &&
                               first.back().method == second.back().method);
}

bool state_string_pair(LineParser& line, Term a, RelationOp comparison, Term b) {
  const Model& model = line.model;
  if (comparison == RelationOp::Equal) return false;
  if (is_lower(comparison)) {
    std::swap(a, b);
    comparison = mirrored(comparison);
  }
  const auto is_comparable = [&](const Term& term) {
    return !term.has_noun && !strings_of(line, term).empty() &&
           line.field(term).kind == Kind::Text &&
           (comparison == RelationOp::Unequal || is_ordered_string(model, term.expr.field()));
  };
  if (!is_comparable(a) || !is_comparable(b) || !come_in_pairs(model, a.expr, b.expr)) return false;
  const char* verb = comparison == RelationOp::Unequal ? " differs from "
                     : comparison == RelationOp::Less  ? " comes before "
                                                       : " does not come after ";
  return line.add(StringPair(a.expr.field(), comparison, b.expr.field()),
                  line.field(a).name + verb + line.field(b).name);
}

/// `a != b`, `low <= high`, "a and b are not equal".
bool read_string_comparison(LineParser& line, const Term& /*subject*/) {
  const auto a = read_reference(line);
  if (!a || !a->is_whole) return false;
  if (line.take("and")) {
    const auto b = read_reference(line);
    return b &&
           (line.take("are not equal") || line.take("are not the same") || line.take("differ")) &&
           state_string_pair(line, *a, RelationOp::Unequal, *b);
  }
  for (const auto& [sign, comparison] : {std::pair("!=", RelationOp::Unequal),
                                         {"<", RelationOp::Less},
                                         {"<=", RelationOp::AtMost},
                                         {">", RelationOp::Greater},
                                         {">=", RelationOp::AtLeast}}) {
    if (!line.take(sign)) continue;
    const auto b = read_reference(line);
    return b && state_string_pair(line, *a, comparison, *b);
  }
  return false;
}

/// `1 <= low <= high <= 10^100`, `1 <= a, b <= 10^100`, for strings that are known to be digits.
bool read_numeral_chain(LineParser& line, const Term& /*subject*/) {
  const auto low = line.cursor.at(TokenKind::Numeral) ? read_long_constant(line) : std::nullopt;
  if (!low || !line.take("<=")) return false;
  StringFields texts;
  for (std::optional<Term> before; !line.cursor.at(TokenKind::Numeral);) {
    const std::string link = line.cursor.previous().folded;
    const auto term = read_reference(line);
    if (!term || strings_of(line, *term).empty() ||
        !is_ordered_string(line.model, term->expr.field()))
      return false;
    const RelationOp comparison = link == "<" ? RelationOp::Less : RelationOp::AtMost;
    if (before && link != "," && !state_string_pair(line, *before, comparison, *term)) return false;
    if (!line.take(texts.empty() ? ",/</<=" : link == "," ? ",/<=" : "</<=")) return false;
    if (link == "," && line.cursor.previous().folded != "," && !line.cursor.at(TokenKind::Numeral))
      return false;
    texts.push_back(term->expr.field());
    before = term;
  }
  const auto high = line.cursor.previous().folded == "<=" ? read_long_constant(line) : std::nullopt;
  return high && state_numerals(line, texts, *low, *high);
}

std::optional<RelationOp> read_worded_order(LineParser& line) {
  if (line.take("different from/than") || line.take("not the same as")) return RelationOp::Unequal;
  if (line.take("no/not earlier than") || line.take("not before") ||
      line.take("later than or equal to") || line.take("on/at or after")) {
    return RelationOp::AtLeast;
  }
  if (line.take("no/not later than") || line.take("not after") ||
      line.take("earlier than or equal to") || line.take("on/at or before")) {
    return RelationOp::AtMost;
  }
  if (line.take("strictly? earlier than") || line.take("strictly? before")) return RelationOp::Less;
  if (line.take("strictly? later than") || line.take("strictly? after")) return RelationOp::Greater;
  return read_worded_comparison(line);
}

/// "not earlier than start".
bool read_string_order(LineParser& line, const Term& subject) {
  const auto comparison = read_worded_order(line);
  const auto other = comparison ? read_reference(line) : std::nullopt;
  return other && state_string_pair(line, subject, *comparison, *other);
}

}  // namespace

Phrases string_pair_phrases() {
  return {{Slot::Comparison, read_string_comparison},
          {Slot::Comparison, read_numeral_chain},
          {Slot::AfterIs, read_string_order}};
}

}  // namespace judge::gen
