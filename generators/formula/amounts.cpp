/// Aggregates in words: how many of something a list holds, its largest element, and so on.

#include <array>
#include <ranges>
#include <string_view>
#include <utility>
#include <vector>

#include "generators/formula/amounts.h"
#include "generators/formula/grammar.h"

namespace judge::gen::logic {
namespace {

constexpr auto number_words = std::to_array<std::string_view>(
    {"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"});

constexpr auto worded_aggregates = std::to_array<std::pair<std::string_view, Node>>({
    {"the? maximum/largest/greatest/max", Node::Max},
    {"the? minimum/smallest/least/min", Node::Min},
    {"the? total? sum", Node::Sum},
    {"the? product", Node::Product},
    {"the? gcd", Node::Gcd},
    {"the? greatest common divisor", Node::Gcd},
});

/// The only argument that is a list or a string.
Parsed only_container(const Model& model) {
  std::vector<FieldId> found;
  for (const FieldId id : model.arguments) {
    if (!model[id].is_leaf()) found.push_back(id);
  }
  if (found.size() != 1 || model.signature.is_design()) return std::nullopt;
  return formula_of_term(model, whole(model, found[0]));
}

/// The list after the next "in" or "of", without moving the cursor. Failing that, the only one.
Parsed peek_container(FormulaReader& reader) {
  const Temporary restore(reader.cursor.position, reader.cursor.position);
  while (!reader.cursor.at(TokenKind::End) && !reader.cursor.sees("./;")) {
    const auto read = [&] { return reader.take("in/of") ? read_container(reader) : std::nullopt; };
    if (Parsed container = reader.attempt(read)) return container;
    reader.cursor.next();
  }
  return only_container(reader.model);
}

/// Moves past the "in s" that `peek_container` found. False if another list is named.
bool skip_container(FormulaReader& reader, const Formula& container) {
  const bool is_named = reader.take("in/of");
  const bool is_same = is_named ? read_container(reader) == container
                                : only_container(reader.model) == container;
  reader.take("initially");
  return is_same;
}

/// The number of values, after "distinct".
Parsed read_distinct_count(FormulaReader& reader, const Formula& container) {
  const bool are_leaves = reader.take(leaf_nouns);
  if (!are_leaves && !reader.take(item_nouns)) return std::nullopt;
  const auto elements = elements_of(reader.model, container, are_leaves, reader.bound);
  if (!elements) return std::nullopt;
  // The "values" of a list of strings are its strings, but its "letters" are not.
  const bool is_of_strings = reader.model[reader.model[container.field()].item].kind == Kind::Text;
  if (are_leaves && is_of_strings && reader.cursor.previous().folded.starts_with("value")) {
    return aggregate_of(reader, Node::Distinct, container);
  }
  return loop_over(reader.model, Node::Distinct, elements->indexes, all_of({}), elements->element);
}

/// "digits", "'#' cells", "distinct values": how many of them a list holds.
Parsed read_tally(FormulaReader& reader, const Formula& container) {
  if (reader.take("distinct/different/unique")) return read_distinct_count(reader, container);
  for (const bool are_leaves : {true, false}) {
    const auto elements = elements_of(reader.model, container, are_leaves, reader.bound);
    if (!elements) return std::nullopt;
    const Parsed test = reader.attempt([&] {
      reader.take("occurrence/occurrences of");
      if (reader.cursor.peek(1).type == TokenKind::Literal) reader.take("character/characters");
      return read_value_class(reader, elements->element);
    });
    if (test) return loop_over(reader.model, Node::Count, elements->indexes, *test);
  }
  return std::nullopt;
}

/// "at most 3 consecutive digits", from "consecutive" on.
Parsed read_longest_run(FormulaReader& reader, const Formula& container, const Amount& amount) {
  const auto last = elements_of(reader.model, container, false, reader.bound);
  const auto other =
      last ? elements_of(reader.model, container, false, reader.bound | last->indexes) : last;
  if (!other || !is_upper(amount.comparison) || amount.comparison == RelationOp::Equal) {
    return std::nullopt;
  }
  const Formula most =
      arithmetic(Op::Subtract, amount.count, number_term(is_strict(amount.comparison) ? 1 : 0));
  const Formula& end = last->element.operands.back();
  const Formula& position = other->element.operands.back();
  const bool are_equal = reader.take("equal/identical/same") &&
                         (reader.take(leaf_nouns) || reader.take(item_nouns));
  const Parsed test = are_equal ? compared(other->element, RelationOp::Equal, last->element)
                                : read_value_class(reader, other->element);
  if (!test) return std::nullopt;
  const Formula window =
      all_of({compared(position, RelationOp::AtLeast, arithmetic(Op::Subtract, end, most)),
              compared(position, RelationOp::AtMost, end)});
  const Parsed run =
      loop_over(reader.model, Node::Count, other->indexes, all_of({as_premise(window), *test}));
  if (!run) return std::nullopt;
  // Only a window that ends in such an element can be full of them.
  const Parsed ends_run = are_equal ? all_of({}) : substituted(reader.model, *test, position.index(), end);
  if (!ends_run) return std::nullopt;
  return for_all(reader.model, last->indexes, *ends_run, compared(*run, RelationOp::AtMost, most));
}

/// "index i where a[i] == 0", after an amount.
Parsed read_counted_positions(FormulaReader& reader, const Amount& amount) {
  const auto binder = read_binder(reader);
  if (!binder || !(reader.take("where/with/:") || reader.take("such that"))) return std::nullopt;
  const Temporary within(reader.bound, reader.bound | binder->indexes);
  const Parsed condition = read_condition(reader);
  if (!condition) return std::nullopt;
  const Formula filter = all_of({as_premise(binder->guard), *condition});
  const bool is_some = amount.comparison == RelationOp::AtLeast && amount.count == number_term(1);
  // Without an order on them, it is unclear whether a pair counts once or twice.
  if (!is_some && binder->guard == all_of({}) && indexes_in(binder->indexes).size() > 1) {
    return std::nullopt;
  }
  const Parsed loop =
      loop_over(reader.model, is_some ? Node::Exists : Node::Count, binder->indexes, filter);
  if (!loop || is_some) return loop;
  return checked_comparison(reader, *loop, amount.comparison, amount.count);
}

/// "queries such that ...", after "no two".
Parsed read_forbidden_pair(FormulaReader& reader) {
  if (!reader.cursor.at(TokenKind::Word)) return std::nullopt;
  reader.take("distinct/different");
  reader.cursor.next();
  reader.take("i and/, j");
  if (!reader.take("such that") && !reader.take("where/with/satisfy/have")) return std::nullopt;
  const IndexSet pair = set_of(0) | set_of(1);
  const Temporary within(reader.bound, reader.bound | pair);
  const Parsed condition = read_condition(reader);
  if (!condition || condition->free != pair) return std::nullopt;
  const Formula different = compared(index_term(0), RelationOp::Unequal, index_term(1));
  return for_all(reader.model, pair, different, negated(*condition));
}

/// "word is in both a and b", after "no".
Parsed read_nothing_shared(FormulaReader& reader) {
  const bool are_leaves = reader.take(leaf_nouns);
  if (!are_leaves && !reader.take(item_nouns)) return std::nullopt;
  if (!reader.take("is/are/appears/occurs/exists present/contained? in both")) return std::nullopt;
  const Parsed first = read_container(reader);
  const Parsed second = first && reader.take("and") ? read_container(reader) : std::nullopt;
  const auto elements = second ? elements_of(reader.model, *first, false, reader.bound) : std::nullopt;
  if (!elements || (are_leaves && elements->element.is(Node::Whole))) return std::nullopt;
  const Parsed shared = is_among(reader, elements->element, *second);
  if (!shared) return std::nullopt;
  return loop_over(reader.model, Node::None, elements->indexes, *shared);
}

/// What follows "there is".
Parsed read_what_there_is(FormulaReader& reader) {
  if (reader.take("no two")) return read_forbidden_pair(reader);
  const auto read_positions = [&]() -> Parsed {
    const auto amount = read_amount(reader);
    return amount ? read_counted_positions(reader, *amount) : std::nullopt;
  };
  if (Parsed positions = reader.attempt(read_positions)) return positions;
  const Parsed container = peek_container(reader);
  const Parsed amounts = container ? read_amounts(reader, *container) : std::nullopt;
  return amounts && skip_container(reader, *container) ? amounts : std::nullopt;
}

/// "s consists of exactly three 'a' and two 'b'": those, and nothing else.
Parsed read_exact_contents(FormulaReader& reader, const Formula& container) {
  Parsed amounts = reader.cursor.sees("exactly") ? read_amounts(reader, container) : std::nullopt;
  if (!amounts) return std::nullopt;
  std::vector<Formula> tests;
  for (const Formula& part : conjuncts(*amounts)) {
    if (!part.is(Node::Compare) || !part.operands[0].is(Node::Count)) return std::nullopt;
    tests.push_back(part.operands[0].filter());
  }
  return all_of({any_of(std::move(tests)), std::move(*amounts)});
}

}  // namespace

Parsed read_count_word(FormulaReader& reader) {
  for (std::size_t number = 0; number < number_words.size(); ++number) {
    if (reader.take(number_words[number])) return number_term(number);
  }
  if (reader.cursor.at(TokenKind::Literal)) return std::nullopt;
  // In "exactly 1 -1", the sign belongs to what is counted.
  if (reader.cursor.at(TokenKind::Numeral) && reader.cursor.peek(1).folded == "-" &&
      !reader.cursor.peek(1).is_attached && reader.cursor.peek(2).is_attached) {
    return formula_of(reader.model, reader.cursor.next().value);
  }
  Parsed count = read_term(reader);
  return count && !count->is(Node::Whole) && !count->is(Node::Decimal) ? count : std::nullopt;
}

std::optional<Amount> read_amount(FormulaReader& reader) {
  auto comparison = read_worded_comparison(reader.line);
  if (!comparison && reader.take("only/just/precisely")) comparison = RelationOp::Equal;
  if (!comparison && reader.take("no")) return Amount{RelationOp::AtMost, number_term(0)};
  if (!comparison && reader.take("a/an/some")) return Amount{RelationOp::AtLeast, number_term(1)};
  const Parsed count = comparison ? read_count_word(reader) : std::nullopt;
  return count ? std::optional(Amount{*comparison, *count}) : std::nullopt;
}

Parsed read_amounts(FormulaReader& reader, const Formula& container) {
  auto amount = read_amount(reader);
  if (!amount) return std::nullopt;
  if (reader.take("consecutive")) return read_longest_run(reader, container, *amount);
  const bool is_of_each = reader.take("of each of? the? character/characters/letter/letters/value/values?");
  const auto read_one = [&]() -> Parsed {
    const Parsed tally = read_tally(reader, container);
    if (!tally) return std::nullopt;
    return checked_comparison(reader, *tally, amount->comparison, amount->count);
  };
  const auto read_next = [&]() -> Parsed {
    if (!reader.take(", and?") && !reader.take("and")) return std::nullopt;
    if (is_of_each) return read_one();
    // In "exactly one 'a' and two 'b'", the first word is of both.
    const Parsed count = reader.attempt([&] { return read_count_word(reader); });
    const auto next = count ? Amount{amount->comparison, *count} : read_amount(reader);
    if (!next) return std::nullopt;
    amount = next;
    return read_one();
  };
  std::vector<Formula> parts;
  for (Parsed part = read_one(); part; part = reader.attempt(read_next)) {
    parts.push_back(std::move(*part));
  }
  return parts.empty() ? std::nullopt : Parsed(all_of(std::move(parts)));
}

Parsed read_appearances(FormulaReader& reader, const Formula& subject) {
  if (!reader.take("will? appear/appears/occur/occurs")) return std::nullopt;
  Parsed list = reader.take("in") ? read_container(reader) : std::nullopt;
  const auto times = read_times(reader);
  if (!list && reader.take("in")) list = read_container(reader);
  const auto elements =
      list && times ? elements_of(reader.model, *list, !subject.is(Node::Whole),
                                  subject.free | reader.bound)
                    : std::nullopt;
  if (!elements) return std::nullopt;
  const Parsed equal = checked_comparison(reader, elements->element, RelationOp::Equal, subject);
  const Parsed count =
      equal ? loop_over(reader.model, Node::Count, elements->indexes, *equal) : std::nullopt;
  return count ? checked_comparison(reader, *count, times->comparison, times->count) : std::nullopt;
}

std::optional<Amount> read_times(FormulaReader& reader) {
  if (reader.take("once or twice")) return Amount{RelationOp::AtMost, number_term(2)};
  const RelationOp comparison = read_worded_comparison(reader.line).value_or(RelationOp::Equal);
  reader.take("only");
  if (reader.take("once")) return Amount{comparison, number_term(1)};
  if (reader.take("twice")) return Amount{comparison, number_term(2)};
  if (reader.take("thrice")) return Amount{comparison, number_term(3)};
  const Parsed count = read_count_word(reader);
  if (!count || !reader.take("time/times")) return std::nullopt;
  return Amount{comparison, *count};
}

Parsed read_aggregate_in_words(FormulaReader& reader) {
  if (reader.line.names.contains(reader.cursor.peek().text)) return std::nullopt;
  if (reader.take("the? total? number/count of")) {
    // "The number of unique words[i]" names the elements, and no list.
    const auto read_of_elements = [&]() -> Parsed {
      const Parsed element = reader.take("distinct/different/unique") ? read_term(reader) : Parsed();
      if (!element || !element->is_reference() || reader.cursor.sees("in/of")) return std::nullopt;
      if (element->free == 0) return aggregate_of(reader, Node::Distinct, *element);
      return loop_over(reader.model, Node::Distinct, element->free, all_of({}), *element);
    };
    if (Parsed distinct = reader.attempt(read_of_elements)) return distinct;
    const Parsed container = peek_container(reader);
    const Parsed tally = container ? read_tally(reader, *container) : std::nullopt;
    return tally && skip_container(reader, *container) ? tally : std::nullopt;
  }
  if (reader.take("the? maximum? depth of")) {
    const Parsed tree = read_container(reader);
    if (!tree || reader.model[tree->field()].kind != Kind::Tree) return std::nullopt;
    return node_of(Node::Depth, 0, {*tree});
  }
  for (const auto& [words, node] : std::views::reverse(worded_aggregates)) {
    if (!reader.take(words)) continue;
    reader.take("of all? the?");
    if ((reader.take(leaf_nouns) || reader.take("element/elements")) && !reader.take("in/of")) {
      return std::nullopt;
    }
    const auto things = read_things(reader.line);
    const Parsed thing = things.size() == 1 ? formula_of_term(reader.model, things[0]) : Parsed();
    return thing ? aggregate_of(reader, node, *thing) : std::nullopt;
  }
  return std::nullopt;
}

Parsed read_amount_sentence(FormulaReader& reader) {
  if (reader.take("there cannot/wont be") || reader.take("there will/must/can not/never be")) {
    const Parsed container = peek_container(reader);
    if (!container || !reader.take("more than")) return std::nullopt;
    const Parsed most = read_count_word(reader);
    if (!most) return std::nullopt;
    Parsed said;
    if (reader.take("consecutive")) {
      said = read_longest_run(reader, *container, {RelationOp::AtMost, *most});
    } else if (const Parsed tally = read_tally(reader, *container)) {
      said = checked_comparison(reader, *tally, RelationOp::AtMost, *most);
    }
    return said && skip_container(reader, *container) ? said : std::nullopt;
  }
  if (reader.take("there is/are/exists/exist always?") || reader.take("there will/must always? be")) {
    return read_what_there_is(reader);
  }
  if (reader.take("no two")) return read_forbidden_pair(reader);
  if (reader.take("no")) return read_nothing_shared(reader);
  const Parsed container = read_container(reader);
  if (!container) return std::nullopt;
  if (reader.take("consists/consist of")) return read_exact_contents(reader, *container);
  reader.take("is guaranteed to");
  if (!reader.take("will? always? contain/contains/has/have")) return std::nullopt;
  return read_amounts(reader, *container);
}

}  // namespace judge::gen::logic
