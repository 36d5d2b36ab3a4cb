/// The conditions of formulas. From the loosest to the tightest: clauses, `for all` and `exists`,
/// `if`, `or`, `and`, `not`, comparisons.

#include <algorithm>
#include <utility>
#include <vector>

#include "generators/formula/grammar.h"

namespace judge::gen::logic {
namespace {

constexpr std::string_view index_nouns =
    "valid/possible/index/indices/indexes/position/positions/pair/pairs/of/row/rows/element/"
    "elements/integer/integers~";

std::optional<RelationOp> read_sign(FormulaReader& reader) {
  if (reader.take("<")) return RelationOp::Less;
  if (reader.take("<=")) return RelationOp::AtMost;
  if (reader.take("==/=")) return RelationOp::Equal;
  if (reader.take("!=")) return RelationOp::Unequal;
  if (reader.take(">=")) return RelationOp::AtLeast;
  if (reader.take(">")) return RelationOp::Greater;
  return std::nullopt;
}

bool sees_sign(FormulaReader& reader) { return reader.cursor.sees("</<=/==/=/!=/>=/>"); }

/// One term, or with `may_list` the `l, r` of `1 <= l, r <= n`.
std::vector<Formula> read_terms(FormulaReader& reader, bool may_list) {
  Parsed first = read_term(reader);
  if (!first) return {};
  std::vector terms{std::move(*first)};
  const auto is_listable = [&](const Formula& term) {
    return reader.ends_at_comma ? term.is(Node::Index) : !term.is(Node::Constant);
  };
  const bool is_list = may_list && is_listable(terms.front()) && reader.line.attempt([&] {
    while (reader.take(",")) {
      Parsed next = read_term(reader);
      if (!next || !is_listable(*next)) return false;
      terms.push_back(std::move(*next));
    }
    return sees_sign(reader);
  });
  if (!is_list) terms.resize(1);
  return terms;
}

/// `x == 3, 4 or 5`, after the 3.
Parsed read_more_options(FormulaReader& reader, const Formula& subject, Formula first) {
  std::vector options{std::move(first)};
  for (bool is_last = false; !is_last || reader.cursor.sees("or");) {
    const bool has_more = reader.line.attempt([&] {
      const bool is_or = reader.take(",? or");
      const Parsed option = is_or || reader.take(",") ? read_term(reader) : std::nullopt;
      if (!option || sees_sign(reader) || reader.cursor.sees("is/are/in/not")) return false;
      Parsed equal = checked_comparison(reader, subject, RelationOp::Equal, *option);
      if (equal) options.push_back(std::move(*equal));
      is_last = is_or;
      return equal.has_value();
    });
    if (!has_more) return is_last ? Parsed(any_of(std::move(options))) : std::nullopt;
  }
  return any_of(std::move(options));
}

/// `row == [1, x]`, after the sign.
Parsed read_row_equality(FormulaReader& reader, const Formula& row) {
  const auto elements = elements_of(reader.model, row, false);
  if (!elements || !reader.take("[/(")) return std::nullopt;
  std::vector<Formula> parts;
  do {
    const Parsed cell = substituted(reader.model, elements->element,
                                    indexes_in(elements->indexes).front(), number_term(parts.size()));
    const Parsed value = read_term(reader);
    Parsed equal =
        cell && value ? checked_comparison(reader, *cell, RelationOp::Equal, *value) : std::nullopt;
    if (!equal) return std::nullopt;
    parts.push_back(std::move(*equal));
  } while (reader.take(","));
  const bool is_global = reader.model[row.field()].is_global;
  Formula length = node_of(Node::Quantity, row.number, is_global ? std::vector<Formula>{} : row.operands);
  parts.push_back(compared(std::move(length), RelationOp::Equal, number_term(parts.size())));
  return reader.take("]/)") ? Parsed(all_of(std::move(parts))) : std::nullopt;
}

Parsed read_comparisons(FormulaReader& reader) {
  std::vector<Formula> left = read_terms(reader, true);
  std::vector<Formula> links;
  while (const auto sign = left.empty() ? std::nullopt : read_sign(reader)) {
    if (left.front().is(Node::Whole) && reader.cursor.sees("[/(")) {
      const Parsed equal = read_row_equality(reader, left.front());
      if (!equal || left.size() > 1 || !links.empty()) return std::nullopt;
      if (sign == RelationOp::Unequal) return negated(*equal);
      return sign == RelationOp::Equal ? equal : std::nullopt;
    }
    std::vector<Formula> right = read_terms(reader, links.empty() && left[0].is(Node::Constant));
    // `a != b != c` is written for "all three differ", which is not what a chain would say.
    if (right.empty() || (sign == RelationOp::Unequal && reader.cursor.sees("!="))) {
      return std::nullopt;
    }
    for (const Formula& a : left) {
      for (const Formula& b : right) {
        Parsed link = checked_comparison(reader, a, *sign, b);
        if (!link) return std::nullopt;
        links.push_back(std::move(*link));
      }
    }
    if (sign == RelationOp::Equal && links.size() == 1) {
      const auto read_options = [&] { return read_more_options(reader, left[0], links[0]); };
      if (Parsed options = reader.attempt(read_options)) return options;
    }
    left = std::move(right);
  }
  return links.empty() ? std::nullopt : Parsed(all_of(std::move(links)));
}

Parsed read_bracketed(FormulaReader& reader) {
  const Temporary in_brackets(reader.ends_at_comma, false);
  Parsed inner = reader.take("(") ? read_condition(reader) : std::nullopt;
  return reader.take(")") ? inner : std::nullopt;
}

Parsed quantified(const Model& model, bool is_universal, const Binder& binder, Formula condition) {
  if (is_universal) return for_all(model, binder.indexes, binder.guard, std::move(condition));
  return loop_over(model, Node::Exists, binder.indexes,
                   all_of({as_premise(binder.guard), std::move(condition)}));
}

Parsed read_quantified(FormulaReader& reader) {
  const bool is_existential = reader.take("there? exists/exist a/an/some?") || reader.take("for some");
  if (!is_existential && !reader.take("for all/each/every/any?") && !reader.take("forall")) {
    return std::nullopt;
  }
  const auto binder = read_binder(reader);
  if (!binder || !(reader.take(":/,") || reader.take("such that") || reader.take("where/with"))) {
    return std::nullopt;
  }
  const Temporary within(reader.bound, reader.bound | binder->indexes);
  Parsed condition = read_condition(reader);
  if (!condition) return std::nullopt;
  return quantified(reader.model, !is_existential, *binder, std::move(*condition));
}

/// "queries of type 2", "type 2 queries": the condition that a row starts with this number.
Parsed read_row_type(FormulaReader& reader) {
  reader.take("a/an/all/each/every/the~");
  Parsed rows = reader.attempt([&] { return read_container(reader); });
  reader.take("query/operation?");
  if (!reader.take("of? the? type is/==?") || !reader.cursor.at(TokenKind::Numeral)) return std::nullopt;
  const Expr tag = reader.cursor.next().value;
  if (!rows) rows = reader.attempt([&] { return read_container(reader); });
  reader.take("query/operation?");
  const auto queries = reader.line.names.find("queries");
  if (!rows && queries != reader.line.names.end()) rows = formula_of_term(reader.model, queries->second);
  if (!rows || !rows->is(Node::Whole) || !tag.is(Op::Constant)) return std::nullopt;
  const FieldId row = rows->operands.empty() ? reader.model[rows->field()].item : rows->field();
  const Field& field = reader.model[row];
  if (field.kind != Kind::List || field.path.size() != 1 ||
      reader.model[field.item].kind != Kind::Integer) {
    return std::nullopt;
  }
  const Expr first = everywhere(reader.model, column_of(reader.line.model, row, 0));
  const Parsed type = formula_of(reader.model, first);
  return type ? Parsed(compared(*type, RelationOp::Equal, number_term(tag.number))) : std::nullopt;
}

Parsed read_negation(FormulaReader& reader) {
  return reader.descend([&]() -> Parsed {
    if (reader.take("not/!")) {
      Parsed inner = read_negation(reader);
      return inner ? Parsed(negated(std::move(*inner))) : std::nullopt;
    }
    for (const auto rule :
         {read_comparisons, read_bracketed, read_quantified, read_statement, read_amount_sentence}) {
      if (Parsed condition = reader.attempt([&] { return rule(reader); })) return condition;
    }
    return std::nullopt;
  });
}

Parsed read_conjunction(FormulaReader& reader) {
  std::vector<Formula> parts;
  bool has_comma = false;
  for (Parsed part = read_negation(reader); part;) {
    parts.push_back(std::move(*part));
    part = reader.attempt([&]() -> Parsed {
      if (reader.take("and/&&")) return read_negation(reader);
      if (reader.ends_at_comma || !reader.take(",") || reader.cursor.sees("for")) return std::nullopt;
      Parsed next = read_negation(reader);
      has_comma = has_comma || next;
      return next;
    });
  }
  // In "a, b, or c" the comma does not mean "and".
  if (parts.empty() || (has_comma && reader.cursor.sees(",? or"))) return std::nullopt;
  return all_of(std::move(parts));
}

Parsed read_disjunction(FormulaReader& reader) {
  reader.take("either");
  std::vector<Formula> parts;
  do {
    Parsed part = read_conjunction(reader);
    if (!part) return std::nullopt;
    parts.push_back(std::move(*part));
  } while (reader.take(",? or") || reader.take("| |"));
  return any_of(std::move(parts));
}

Parsed read_premise(FormulaReader& reader) {
  const Temporary in_premise(reader.ends_at_comma, true);
  Parsed premise = reader.attempt([&] { return read_disjunction(reader); });
  return premise ? premise : read_row_type(reader);
}

/// `if a then b else c`, after the `if`.
Parsed read_conditional(FormulaReader& reader) {
  const Parsed premise = read_premise(reader);
  if (!premise || !(reader.take(",? then") || reader.take(",/:"))) return std::nullopt;
  Parsed conclusion = read_condition(reader);
  while (conclusion && !reader.cursor.sees(", and if/when/for") && reader.take(", and")) {
    const Parsed more = read_disjunction(reader);
    conclusion = more ? Parsed(all_of({*conclusion, *more})) : std::nullopt;
  }
  if (!conclusion) return std::nullopt;
  if (!reader.take(",/;/.? else/otherwise ,?")) return implication(*premise, *conclusion);
  const Parsed otherwise = read_condition(reader);
  if (!otherwise) return std::nullopt;
  return all_of({implication(*premise, *conclusion), implication(negated(*premise), *otherwise)});
}

/// A condition with its quantifier after it: `a[i] > 0 for all odd i`.
Parsed read_clause_with_suffix(FormulaReader& reader) {
  const bool is_one_of = reader.take("at least one of");
  const std::size_t first = reader.cursor.position;
  Parsed condition = read_condition(reader);
  if (!condition || !reader.take(",? for")) return is_one_of ? std::nullopt : condition;
  const bool is_existential = reader.take("some") || reader.take("at least one") || is_one_of;
  reader.take("all/each/every/any");
  const auto binder = read_binder(reader, true);
  if (!binder) return std::nullopt;
  // Aggregates must not take the quantifier's indexes for their own, so it is read again.
  const std::size_t end = std::exchange(reader.cursor.position, first);
  const Temporary within(reader.bound, reader.bound | binder->indexes);
  condition = read_condition(reader);
  if (!condition || !reader.cursor.sees(",? for")) return std::nullopt;
  reader.cursor.position = end;
  return quantified(reader.model, !is_existential, *binder, std::move(*condition));
}

/// One item of a binder. A bare index is added to `named`.
Parsed read_binder_item(FormulaReader& reader, IndexSet& named) {
  const int parity = reader.take("odd") ? 1 : reader.take("even") ? 0 : none;
  if (!peek_index(reader)) reader.take(index_nouns);
  if (parity == none) {
    if (Parsed chain = reader.attempt([&] { return read_comparisons(reader); })) return chain;
    if (Parsed range = reader.attempt([&] { return read_statement(reader); })) return range;
  }
  const auto index = peek_index(reader);
  if (!index) return std::nullopt;
  reader.cursor.next();
  named |= set_of(*index);
  if (parity == none) return all_of({});
  return compared(arithmetic(Op::Remainder, index_term(*index), number_term(2)), RelationOp::Equal,
                  number_term(parity));
}

}  // namespace

std::optional<Binder> read_binder(FormulaReader& reader, bool is_suffix) {
  const Temporary in_binder(reader.is_in_binder, true);
  const Temporary in_list(reader.ends_at_comma, true);
  IndexSet named = 0;
  const Parsed first = read_binder_item(reader, named);
  if (!first) return std::nullopt;
  // Before a condition, further guards are told from it by a colon after them.
  const bool takes_guards = is_suffix || reader.cursor.sees_later(":");
  std::vector guards{*first};
  const auto read_next = [&]() -> Parsed {
    const bool is_guard = reader.take("where/with") || reader.take("such that");
    if (!is_guard && !reader.take(",/and")) return std::nullopt;
    Parsed item = is_guard ? read_disjunction(reader) : read_binder_item(reader, named);
    return takes_guards || item == all_of({}) ? item : std::nullopt;
  };
  while (Parsed next = reader.attempt(read_next)) guards.push_back(std::move(*next));
  Binder binder{named, all_of(std::move(guards))};
  if (named == 0) binder.indexes = binder.guard.free & ~reader.bound;
  return binder.indexes == 0 ? std::nullopt : std::optional(std::move(binder));
}

Parsed read_condition(FormulaReader& reader) {
  return reader.descend([&]() -> Parsed {
    if (reader.take("if/when/whenever")) return read_conditional(reader);
    const auto read_for_type = [&]() -> Parsed {
      return reader.take("for") && reader.cursor.sees_later("type") ? read_conditional(reader)
                                                                    : std::nullopt;
    };
    if (Parsed conditional = reader.attempt(read_for_type)) return conditional;
    Parsed condition = read_disjunction(reader);
    if (condition && reader.take("implies")) {
      const Parsed conclusion = read_condition(reader);
      return conclusion ? Parsed(implication(*condition, *conclusion)) : std::nullopt;
    }
    const bool is_unless = reader.cursor.sees(",? unless");
    if (!condition || !reader.take(",? if/when/whenever/unless")) return condition;
    const Parsed premise = read_premise(reader);
    if (!premise) return std::nullopt;
    return implication(is_unless ? negated(*premise) : *premise, *condition);
  });
}

Parsed read_clauses(FormulaReader& reader) {
  std::vector<Formula> clauses;
  for (bool has_more = true; has_more;) {
    Parsed clause = read_clause_with_suffix(reader);
    // Statements list the bounds for each kind of query as `queries[i][0] == 1: ...`.
    if (clause && clause->is(Node::Compare) && clause->comparison == RelationOp::Equal &&
        reader.take(":")) {
      const Parsed conclusion = read_condition(reader);
      clause = conclusion ? Parsed(implication(*clause, *conclusion)) : std::nullopt;
    }
    if (!clause) return std::nullopt;
    clauses.push_back(std::move(*clause));
    const bool is_separated = reader.take(",/;/. and?") || reader.take("and");
    has_more = is_separated && !reader.cursor.at(TokenKind::End);
  }
  return all_of(std::move(clauses));
}

}  // namespace judge::gen::logic
