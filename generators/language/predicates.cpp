#include <algorithm>
#include <utility>

#include "generators/language/line.h"
#include "generators/shapes/shapes.h"

namespace judge::gen {
namespace {

/// The field of a subject that is a whole argument, or the same part of every element.
std::optional<int> field_of(const Line& line, const Term& subject) {
  if (!subject.expr.is(Op::Field) || subject.expr.id() < 0) return std::nullopt;
  const Field& field = line.field(subject);
  if (!subject.is_whole && !field.is_leaf()) return std::nullopt;
  if (!is_throughout(line.model, subject.expr)) return std::nullopt;
  return subject.expr.id();
}

/// The number that a subject stands for: "the values of nums" are `nums[i]`.
std::optional<Expr> number_of(const Line& line, const Term& subject) {
  if (!subject.columns.empty()) return std::nullopt;
  if (!subject.is_whole) return subject.expr;
  const auto id = field_of(line, subject);
  if (!id || !subject.has_noun) return std::nullopt;
  const int leaf = leaf_of(line.model, *id);
  if (line.model[leaf].kind == Kind::Letter) return std::nullopt;
  return everywhere(line.model, leaf);
}

Term elements_of(Term subject) {
  subject.has_noun = true;
  return subject;
}

/// The list that holds the field's values: for a column, the list of rows.
int holder_of(const Model& model, int id) {
  const int parent = model[id].parent;
  return model[id].is_column() ? model[parent].parent : parent;
}

bool state_distinct(Line& line, const Term& subject) {
  const Model& model = line.model;
  if (!subject.columns.empty()) {
    const int row = model[subject.columns.front()].parent;
    std::vector<int> key;
    std::string names;
    for (const int column : subject.columns) {
      if (model[column].parent != row || model[row].kind != Kind::List) return false;
      key.push_back(model[column].path.back().position);
      names += (names.empty() ? "" : ", ") + model[column].name;
    }
    return model[row].parent != none && line.add(distinct(line.model, model[row].parent, row, key),
                                                 "all (" + names + ") differ");
  }
  const auto id = field_of(line, subject);
  if (!id) return false;
  const Field& field = model[*id];
  int owner = model.arguments[field.argument];
  int element = *id;
  if (subject.is_whole && (subject.has_noun || field.path.empty() || field.is_column())) {
    owner = *id;
    const Field& item = model[field.item];
    const bool is_grid = item.kind == Kind::List && !item.is_tuple && item.is_global;
    const bool is_rows = item.is_tuple && !field.is_tuple;
    const bool is_deep = item.kind == Kind::List && ((subject.means_leaves && !is_rows) || is_grid);
    element = is_deep && model[item.item].is_leaf() ? item.item : field.item;
  }
  if (element == owner) return false;
  const std::string within = model[owner].path.empty() ? "" : " within " + model[owner].name;
  return line.add(distinct(line.model, owner, element),
                  "all " + model[element].name + " differ" + within);
}

bool read_distinct(Line& line, const Term& subject) {
  return line.take("all? pairwise/mutually? unique/distinct/different") &&
         state_distinct(line, subject);
}

std::optional<Order> read_direction(Line& line) {
  Order order{.is_strict = line.take("strictly")};
  const bool is_negated = line.take("non -?");
  if (line.take("decreasing/descending/nonincreasing")) {
    order.descends = true;
  } else if (!line.take("increasing/ascending/nondecreasing")) {
    return std::nullopt;
  }
  order.doubts_ties = !is_negated && (line.cursor.previous().folded == "increasing" ||
                                      line.cursor.previous().folded == "decreasing");
  order.descends = order.descends != is_negated;
  return order;
}

bool read_sorted(Line& line, const Term& subject) {
  const Model& model = line.model;
  auto list = field_of(line, subject);
  if (!list) return false;
  std::optional<Term> key;
  if (!subject.is_whole) {
    key = subject;
    list = holder_of(model, *list);
  }
  const auto read_key = [&] {
    return !line.take("by/of their/the?") || (key = read_reference(line)).has_value();
  };
  line.take("a/an");
  const bool says_sorted = line.take("sorted");
  if (!read_key()) return false;
  std::optional<Order> order;
  line.attempt([&] { return line.take("in? a/an?") && (order = read_direction(line)); });
  if (!order && !says_sorted) return false;
  line.take("order/array/sequence?");
  if (*list == none || !read_key() || model[*list].kind == Kind::Tree) return false;

  Order stated = order.value_or(Order{});
  const int item = model[*list].item;
  if (key && key->expr != everywhere(model, item) && key->expr.id() != item) {
    const auto column = field_of(line, *key);
    if (!column || !model[*column].is_column() || model[*column].parent != item) return false;
    if (model[item].kind != Kind::List) return false;
    stated.column = model[*column].path.back().position;
  } else if (model[item].kind == Kind::Call || (subject.means_leaves && !model[item].is_leaf())) {
    return false;
  }
  const std::string direction =
      stated.is_strict ? (stated.descends ? "strictly decreasing" : "strictly increasing")
                       : (stated.descends ? "non-increasing" : "non-decreasing");
  const std::string by = stated.column == none ? "" : " by column " + std::to_string(stated.column);
  return line.add(sorted(*list, stated), model[*list].name + " is " + direction + by);
}

bool state_range(Line& line, const Expr& number,
                 const std::optional<std::pair<Expr, Expr>>& range) {
  return range && relate(line, range->first, Comparison::AtMost, number) &&
         relate(line, number, Comparison::AtMost, range->second);
}

/// `[1, 2, 3]`, `[1, 2, ..., n]`: consecutive integers.
std::optional<std::pair<Expr, Expr>> read_enumeration(Line& line) {
  if (!line.take("[/(/{")) return std::nullopt;
  const auto first = read_number(line);
  auto last = first;
  while (last && line.take(",")) {
    const bool skips = line.take("../... ,?");
    auto next = read_number(line);
    if (!skips && next != *last + constant(1)) return std::nullopt;
    last = std::move(next);
  }
  if (!last || !line.take("]/)/}")) return std::nullopt;
  return std::pair(*first, *last);
}

bool read_permutation(Line& line, const Term& subject) {
  const Model& model = line.model;
  const auto id = field_of(line, subject);
  if (!id || !subject.is_whole || !line.take("a/an permutation/anagram/rearrangement of")) {
    return false;
  }
  std::vector<Term> other;
  if (line.attempt([&] { return (other = read_things(line)).size() == 1 && other[0].is_whole; })) {
    const Field& source = line.field(other[0]);
    return model[*id].path.empty() && source.path.empty() && source.kind == model[*id].kind &&
           source.kind != Kind::Tree && source.base == model[*id].base &&
           model[source.item].kind == model[model[*id].item].kind &&
           line.add(rearrangement(*id, other[0].expr.id()),
                    model[*id].name + " is a rearrangement of " + source.name) &&
           relate(line, subject.expr, Comparison::Equal, other[0].expr);
  }
  line.take("all/the/integers/numbers/values/in/range~");
  std::optional<std::pair<Expr, Expr>> range;
  if (!line.attempt([&] { return (range = read_interval(line)).has_value(); })) {
    range = read_enumeration(line);
  }
  const int leaf = leaf_of(model, *id);
  if (model[leaf].kind != Kind::Integer) return false;
  if (!state_range(line, everywhere(model, leaf), range)) return false;
  Expr count = subject.expr;
  if (model[*id].item != leaf) count = count * everywhere(model, model[*id].item);
  const Expr span = range->first.is(Op::Constant)
                        ? range->second + constant(1 - range->first.number)
                        : range->second - range->first + constant(1);
  return relate(line, count, Comparison::Equal,
                range->first == constant(1) ? range->second : span) &&
         line.add(distinct(line.model, *id, leaf), "all " + model[leaf].name + " differ");
}

bool state_graph(Line& line, int edges, GraphProperty property, const std::string& phrase) {
  Model& model = line.model;
  if (!model[edges].path.empty() || model[edges].kind != Kind::List) return false;
  const int row = model[edges].item;
  if (!model[row].is_tuple || model[model[row].item].kind != Kind::Integer) return false;
  const int from = column_of(model, row, 0);
  const int to = column_of(model, row, 1);
  if (property == GraphProperty::NoLoops) {
    return relate(line, everywhere(model, from), Comparison::Unequal, everywhere(model, to));
  }
  return line.add(graph(edges, from, to, property), model[edges].name + " " + phrase);
}

bool read_structure(Line& line, const Term& subject) {
  const auto id = field_of(line, subject);
  if (!id || !subject.is_whole) return false;
  const std::string name = line.model[*id].name;
  line.take("a/an/valid~");
  if (line.model[*id].kind == Kind::Tree) {
    if (line.take("binary search tree/trees") || line.take("bst/bsts")) {
      return line.add(search_tree(*id), name + " is a binary search tree");
    }
    return line.take("complete binary? tree?") &&
           line.add(complete_tree(*id), name + " is a complete tree");
  }
  if (line.take("undirected? tree/trees")) {
    if (line.model[line.model[*id].item].kind == Kind::Integer && line.model[*id].path.empty()) {
      return line.add(parent_tree(*id), name + " holds the parents of a tree rooted at node 0");
    }
    return state_graph(line, *id, GraphProperty::Tree, "form a tree");
  }
  if (line.take("connected undirected? graph?")) {
    return state_graph(line, *id, GraphProperty::Connected, "form a connected graph");
  }
  return (line.take("dag") || line.take("directed and? acyclic graph?")) &&
         line.take("(? dag? )?") &&
         state_graph(line, *id, GraphProperty::Acyclic, "form a directed acyclic graph");
}

bool state_text(Line& line, const std::optional<Term>& subject, TextProperty property,
                const std::string& phrase) {
  std::vector<int> texts;
  for (int id = 0; id < line.model.size(); ++id) {
    if (subject ? field_of(line, *subject) == id : line.model[id].kind == Kind::Text) {
      texts.push_back(id);
    }
  }
  return texts.size() == 1 && line.model[texts[0]].kind == Kind::Text &&
         line.add(text_with(texts[0], property), line.model[texts[0]].name + " " + phrase);
}

/// A list of digits may start with 0 only if that is all of it.
bool state_no_leading_zero(Line& line, const std::optional<Term>& subject) {
  Model& model = line.model;
  const auto id = subject ? field_of(line, *subject) : std::nullopt;
  if (!id || model[*id].kind != Kind::List) {
    return state_text(line, subject, TextProperty::NoLeadingZero, "has no leading zero");
  }
  // A linked list may hold its digits in either order.
  if (!model[*id].path.empty() || model[*id].base == Base::ListNode ||
      model[model[*id].item].kind != Kind::Integer)
    return false;
  const int first = column_of(model, *id, 0);
  return relate(line, everywhere(model, first), Comparison::AtLeast,
                combine(Op::Min, subject->expr - constant(1), constant(1)));
}

bool read_text_property(Line& line, const Term& subject) {
  if (line.take("a? binary string/strings/array/matrix/grid")) {
    const auto id = field_of(line, subject);
    if (!id || !subject.is_whole) return false;
    const int leaf = leaf_of(line.model, *id);
    const std::int64_t zero = line.model[leaf].kind == Kind::Letter ? '0' : 0;
    return relate_one_of(line, everywhere(line.model, leaf), {zero, zero + 1});
  }
  if (line.take("non/not -? empty") || line.take("nonempty")) {
    return subject.is_whole && relate(line, subject.expr, Comparison::AtLeast, constant(1));
  }
  if (line.take("a? palindrome/palindromic")) {
    return state_text(line, subject, TextProperty::Palindrome, "is a palindrome");
  }
  if (line.take("a balanced/valid parentheses string")) {
    return state_text(line, subject, TextProperty::Balanced, "has balanced parentheses");
  }
  return line.take("separated by a/exactly? single/one space") && subject.has_noun &&
         state_text(line, subject, TextProperty::SingleSpaced, "has no two spaces in a row");
}

/// "an even integer in the range [2, 10]", "a multiple of 3", "positive".
bool read_number_class(Line& line, const Term& subject) {
  const auto number = number_of(line, subject);
  if (!number) return false;
  const auto remainder = [&](Expr divisor, int rest) {
    return relate(line, combine(Op::Remainder, *number, std::move(divisor)), Comparison::Equal,
                  constant(rest));
  };
  line.take("a/an/valid~");
  const std::size_t start = line.cursor.position;
  bool is_sound = true;
  if (line.take("even")) is_sound = remainder(constant(2), 0);
  if (line.take("odd")) is_sound = remainder(constant(2), 1);
  if (line.take("prime")) {
    is_sound = relate(line, combine(Op::IsPrime, *number), Comparison::Equal, constant(1));
  }
  if (line.take("positive")) is_sound = relate(line, constant(0), Comparison::Less, *number);
  if (line.take("non - negative"))
    is_sound = relate(line, constant(0), Comparison::AtMost, *number);
  if (line.take("non -? zero")) is_sound = relate(line, *number, Comparison::Unequal, constant(0));
  if (line.take("multiple of") || line.take("divisible by")) {
    const auto divisor = read_number(line);
    return divisor && remainder(*divisor, 0);
  }
  if (line.take("integer/integers/number/numbers/value/values")) {
    if (number->is(Op::Field) && number->id() >= 0 && line.model[number->id()].kind == Kind::Real) {
      return false;
    }
  }
  const bool has_range = line.attempt([&] {
    if (!line.take("the range")) line.take("in/within/between the? inclusive? range? of?");
    return state_range(line, *number, read_interval(line));
  });
  return is_sound && (has_range || line.cursor.position > start);
}

bool read_bound(Line& line, const Term& subject) {
  const auto number = number_of(line, subject);
  const auto comparison = read_worded_comparison(line);
  // "is n" may define n, but "is valid" defines nothing.
  if (line.unknowns && line.cursor.peek().text.size() > 1) return false;
  line.take("the character");
  const auto bound = number ? read_number(line) : std::nullopt;
  return bound && relate(line, *number, comparison.value_or(Comparison::Equal), *bound);
}

/// "in nums", "a subsequence of s".
bool read_membership(Line& line, const Term& subject, bool is_present) {
  const Model& model = line.model;
  const bool is_subsequence = is_present && line.take("as? a subsequence of/in");
  if (!is_subsequence && !line.take("a/an/integer/element/value/present~ in/from")) return false;
  const auto things = read_things(line);
  const auto id = field_of(line, subject);
  if (things.size() != 1 || !id || !things[0].is_whole) return false;
  const Field& source = line.field(things[0]);
  if (!source.path.empty() || source.argument == model[*id].argument) return false;
  if (is_subsequence) {
    return model[*id].kind == Kind::Text && source.kind == Kind::Text && model[*id].path.empty() &&
           line.add(subsequence(*id, things[0].expr.id()),
                    model[*id].name + " is a subsequence of " + source.name) &&
           relate(line, subject.expr, Comparison::AtMost, things[0].expr);
  }
  const int member = subject.has_noun && subject.is_whole ? model[*id].item : *id;
  if (model[member].kind != model[source.item].kind || model[member].kind == Kind::List ||
      source.kind == Kind::Text || (member != *id && model[*id].kind == Kind::Text)) {
    return false;
  }
  return line.add(membership(member, source.item, is_present),
                  model[member].name + (is_present ? " is in " : " is not in ") + source.name);
}

bool read_presence(Line& line, const Term& subject) {
  return read_membership(line, subject, !line.take("not"));
}

/// Whether a phrase ends here, so that "is 0" is not taken from "is 0 or 1".
bool ends_phrase(Line& line) {
  return line.cursor.at(Token::Type::End) || line.cursor.sees("./;/,/and/for/where/when");
}

bool read_any(Line& line, const Term& subject,
              std::initializer_list<bool (*)(Line&, const Term&)> rules) {
  return std::ranges::any_of(rules, [&](auto rule) {
    return line.attempt([&] { return rule(line, subject) && ends_phrase(line); });
  });
}

/// "distinct integers from 1 to n", after "contains" or "has".
bool read_contents(Line& line, const Term& subject) {
  line.take("a list of");
  line.take("only/a/an~");
  if (line.take("even length")) {
    return subject.is_whole && relate(line, combine(Op::Remainder, subject.expr, constant(2)),
                                      Comparison::Equal, constant(0));
  }
  const bool is_distinct = line.take("pairwise? distinct/unique");
  Term elements = elements_of(subject);
  elements.means_leaves = subject.means_leaves || line.cursor.sees("integers/values/numbers");
  if (is_distinct && !state_distinct(line, elements)) return false;
  if (is_distinct) line.take("elements/strings/words/points/coordinates/characters/letters");
  return (is_distinct && ends_phrase(line)) || read_number_class(line, elements);
}

bool read_copula(Line& line) {
  const bool found = line.take("will/must always? be") || line.take("is/are") ||
                     line.take("represent/represents/form/forms/lie/lies") ||
                     line.take("also? will? appear/appears/exist/exists/occur/occurs");
  if (found && !line.take("guaranteed to be/form/represent")) line.take("always/also/both?");
  return found;
}

}  // namespace

std::optional<Comparison> read_worded_comparison(Line& line) {
  if (line.take("at most") || line.take("less/smaller than or equal to?") ||
      line.take("no/not more/greater/larger than") || line.take("up to")) {
    return Comparison::AtMost;
  }
  if (line.take("at least") || line.take("greater/larger than or equal to?") ||
      line.take("no/not less/fewer/smaller than")) {
    return Comparison::AtLeast;
  }
  if (line.take("less/smaller/fewer than")) return Comparison::Less;
  if (line.take("greater/larger/more than")) return Comparison::Greater;
  if (line.take("not equal to")) return Comparison::Unequal;
  if (line.take("equal to") || line.take("exactly")) return Comparison::Equal;
  return std::nullopt;
}

bool read_absence(Line& line, const std::optional<Term>& subject) {
  line.take("any");
  if (line.take("leading or/and trailing spaces")) {
    return state_text(line, subject, TextProperty::Trimmed, "has no space at either end");
  }
  if (line.take("leading")) {
    if (!line.take("zero/zeros/zeroes") && read_number(line) != constant(0)) return false;
    line.attempt([&] {
      if (!line.take(",/(? except for? the? number?")) return false;
      line.cursor.next();
      return line.take("itself )?");
    });
    return state_no_leading_zero(line, subject);
  }
  if (subject && (line.take("duplicate/duplicates/repeated characters/letters/values/elements/"
                            "point/points/integers") ||
                  line.take("duplicates"))) {
    return state_distinct(line, elements_of(*subject));
  }
  const auto edges = subject ? field_of(line, *subject) : find_edge_list(line.model);
  const auto read_one = [&] {
    if (line.take("self -? loop/loops/edges") || line.take("loops")) {
      return state_graph(line, *edges, GraphProperty::NoLoops, "");
    }
    if (line.take("cycles")) {
      return state_graph(line, *edges, GraphProperty::Acyclic, "form a directed acyclic graph");
    }
    return line.take("repeated/duplicate/duplicated/multiple/parallel edges/roads/connections") &&
           state_graph(line, *edges, GraphProperty::NoRepeats, "has no edge twice");
  };
  if (!edges || !read_one()) return false;
  line.attempt([&] { return line.take(",? and/or/nor no?") && read_one(); });
  line.take("in the given? graph");
  return true;
}

bool read_occurrence(Line& line, std::optional<Term> subject) {
  const auto comparison = line.take("only") ? Comparison::Equal : read_worded_comparison(line);
  const auto count = line.take("one")   ? constant(1)
                     : line.take("two") ? constant(2)
                                        : read_number(line);
  if (!comparison || comparison == Comparison::Unequal || !count || !count->is(Op::Constant)) {
    return false;
  }
  const bool is_letter = line.cursor.at(Token::Type::Literal);
  const auto value = read_number(line);
  line.take("cell/cells/character/characters");
  if (!subject && line.take("in")) {
    if (const auto things = read_things(line); things.size() == 1) subject = things[0];
  }
  const auto id = subject ? field_of(line, *subject) : std::nullopt;
  if (!id || !value || !value->is(Op::Constant) || !line.model[*id].path.empty()) return false;
  const int leaf = leaf_of(line.model, *id);
  const Kind kind = line.model[leaf].kind;
  if (leaf == *id || kind != (is_letter ? Kind::Letter : Kind::Integer)) return false;
  const Range times = admitted(*comparison, Range::only(count->number)) & Range{0, infinity};
  const std::string how_often = times.is_single() ? "exactly " + to_string(times.low)
                                : times.low > 0   ? "at least " + to_string(times.low)
                                                  : "at most " + to_string(times.high);
  return line.add(
      occurrences(leaf, static_cast<std::int64_t>(value->number), times),
      line.model[*id].name + " holds " + how_often + " of " + spell(kind, value->number));
}

bool read_predicate(Line& line, const Term& subject) {
  if (line.take("does/do/will not exceed") ||
      line.take("doesnt/wont/cannot/never exceed/exceeds")) {
    const auto number = number_of(line, subject);
    const auto bound = number ? read_number(line) : std::nullopt;
    return bound && relate(line, *number, Comparison::AtMost, *bound);
  }
  if (line.take("does/do/will not contain/have") || line.take("doesnt/dont/cannot contain/have") ||
      line.take("has/have/contains/contain no") || line.take("is guaranteed to have no")) {
    return read_absence(line, subject);
  }
  if (line.take("will/may? only? both? consist/consists only? of") ||
      line.take("is/are composed/made up? only? of")) {
    return read_any(line, subject, {read_choices, read_contents});
  }
  const bool is_only = line.cursor.sees("will? only") || line.cursor.sees_later("only");
  if (line.take("will/may? only? contain/contains/has/have")) {
    // "s contains 'a'" is not an alphabet.
    const bool is_alphabet = is_only || line.cursor.sees_later("letters/digits/characters");
    return (is_alphabet && read_any(line, subject, {read_choices})) ||
           read_any(line, subject, {read_contents}) || read_occurrence(line, subject);
  }
  if (line.take("will not be") || line.take("does/do not appear/occur/exist")) {
    return read_membership(line, subject, false);
  }
  if (line.take("appear/appears/occur/occurs at most once") ||
      line.take("appear/appears/occur/occurs only once")) {
    return subject.has_noun && state_distinct(line, subject);
  }
  if (!read_copula(line)) return false;
  // "is sorted and strictly increasing" says two things after one verb.
  const auto read_complement = [&] {
    return read_any(
        line, subject,
        {read_distinct, read_sorted, read_permutation, read_structure, read_text_property,
         read_choices, read_number_class, read_presence, read_bound});
  };
  if (!read_complement()) return false;
  line.attempt([&] {
    return line.take("and") && !line.cursor.sees_later("is/are/</<=/==/=") && read_complement();
  });
  return true;
}

}  // namespace judge::gen
