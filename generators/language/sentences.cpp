#include <algorithm>
#include <utility>

#include "generators/language/line.h"
#include "generators/shapes/shapes.h"
#include "judge/base/text.h"

namespace judge::gen {
namespace {

constexpr int most_clauses = 8;

/// Lines that are not about the input, or that allow something instead of forbidding it.
bool read_remark(Line& line) {
  Cursor& cursor = line.cursor;
  std::string phrase;
  if (cursor.sees("answers within") && cursor.sees_later("accepted")) {
    phrase = "a tolerance for answers, which does not restrict the input";
  } else if (cursor.sees("the? given? graph may/can/might contain/have") ||
             cursor.sees("there may/can/might be multiple/duplicate/repeated/self")) {
    phrase = "a permission, which does not restrict the input";
    if (cursor.sees_later("but/not/no/only/most")) return false;
  } else {
    return false;
  }
  line.meaning.phrases.push_back(std::move(phrase));
  cursor.skip_rest();
  return true;
}

std::vector<int> read_methods(Line& line) {
  const auto& methods = line.model.signature.methods;
  std::vector<int> found;
  const auto read_method = [&] {
    line.take("the? function/functions/method/methods?");
    const auto method = std::ranges::find(methods, line.cursor.next().text, &Method::name);
    if (method == methods.end() || method == methods.begin()) return false;
    found.push_back(static_cast<int>(method - methods.begin()));
    line.take("( )");
    return true;
  };
  if (!line.attempt(read_method)) return {};
  while (
      line.attempt([&] { return (line.take(",? and/or") || line.take(",")) && read_method(); })) {
  }
  line.take("function/functions/method/methods");
  return found;
}

bool state_calls(Line& line, const std::vector<int>& methods, Comparison comparison,
                 const Expr& count) {
  if (line.unknowns || methods.empty() || count.is(Op::Decimal) || !is_global(line.model, count)) {
    return false;
  }
  const bool is_ceiling = comparison == Comparison::AtMost;
  if (!is_ceiling && (comparison != Comparison::AtLeast || count != constant(1))) return false;
  if (is_ceiling) line.meaning.call_budgets.push_back(count);
  std::vector<std::string> names;
  names.reserve(methods.size());
  for (const int method : methods) names.push_back(line.model.signature.methods[method].name);
  return line.add(
      call_count(methods, comparison, count),
      (is_ceiling ? "at most " + spell(line.model, count) + " calls" : "at least 1 call") + " to " +
          join(names, ", "));
}

/// "At most 100 calls will be made to push and pop", "pick will be called at most 100 times".
bool read_calls(Line& line) {
  if (!line.model.signature.is_design()) return false;
  std::vector<int> methods = read_methods(line);
  if (!line.take(methods.empty() ? "there? will? be/are?" : "will be called")) return false;
  const auto comparison = read_worded_comparison(line);
  const auto count = line.take("one") ? constant(1) : read_number(line);
  if (!comparison || !count) return false;
  if (!methods.empty())
    return line.take("times") && state_calls(line, methods, *comparison, *count);

  constexpr std::string_view padding = "in/total/altogether/overall/combined/will/be/are/made~";
  if (!line.take("total? call/calls/operations") || !line.take(padding)) return false;
  bool is_each = false;
  if (line.take("to/for/of")) {
    is_each = line.take("each of?");
    methods = read_methods(line);
    if (methods.empty() && !line.take("all? the? function/functions/method/methods")) return false;
  }
  if (methods.empty()) {
    for (int x = 1; x < std::ssize(line.model.signature.methods); ++x) methods.push_back(x);
  }
  line.take(padding);
  if (!is_each) return state_calls(line, methods, *comparison, *count);
  return std::ranges::all_of(methods,
                             [&](int x) { return state_calls(line, {x}, *comparison, *count); });
}

/// Set phrases for properties of "the graph", restated in the words that the grammar has.
bool read_graph_idiom(Line& line) {
  const auto edges = find_edge_list(line.model);
  if (!edges) return false;
  constexpr std::string_view any_two =
      "between/connecting any/every/each two/pair of? nodes/vertices/cities/intersections";
  std::string_view restated;
  const auto says = [&](std::string_view start) {
    return line.attempt([&] { return line.take(start) && line.take(any_two); });
  };
  if (says("there is at most one edge/road")) {
    restated = "has no repeated edges";
  } else if (says("there is at least one path") ||
             line.take("you can reach any/every node/city/intersection from any/every other "
                       "node/city/intersection")) {
    restated = "is connected";
  } else {
    return false;
  }
  Cursor outer = std::exchange(line.cursor, Cursor(*tokenize(restated)));
  const bool is_read = read_predicate(line, whole(line.model, *edges));
  line.cursor = std::move(outer);
  return is_read;
}

/// "Each row is sorted", "all the rows and columns of matrix are sorted in ascending order".
bool read_sorted_grid(Line& line) {
  line.take("all/the/integers/elements/values/in/of/each/every~");
  const bool rows = line.take("row/rows");
  const bool columns = line.take(rows ? "and each? column/columns" : "column/columns");
  if ((!rows && !columns) || line.model.arguments.empty()) return false;
  const std::vector<Term> grids =
      line.take("of/in") ? read_things(line) : std::vector{whole(line.model, 0)};
  if (grids.size() != 1 || !grids[0].is_whole || !line.field(grids[0]).path.empty()) return false;
  const Field& grid = line.field(grids[0]);
  const Field& row = line.model[grid.item];
  if (row.kind != Kind::List || !row.is_global || !line.model[row.item].is_leaf()) return false;
  if (!line.take("is/are guaranteed? to? be? sorted")) return false;
  if (!line.take("in a? non - decreasing order")) line.take("in a? ascending order");
  if (rows) line.add(sorted(grid.item, {}), "each row of " + grid.name + " is non-decreasing");
  return !columns || line.add(sorted_columns(grids[0].expr.id()),
                              "each column of " + grid.name + " is non-decreasing");
}

bool read_existential(Line& line) {
  if (!line.take("there is/are/will be?")) return false;
  return line.take("no") ? read_absence(line, std::nullopt) : read_occurrence(line, std::nullopt);
}

/// The predicate, once for each subject. Every reading must end at the same word.
bool read_predicate_of_all(Line& line, const std::vector<Term>& subjects) {
  const std::size_t start = line.cursor.position;
  std::optional<std::size_t> end;
  for (const Term& subject : subjects) {
    line.cursor.position = start;
    if (!read_predicate(line, subject) ||
        end.value_or(line.cursor.position) != line.cursor.position) {
      return false;
    }
    end = line.cursor.position;
  }
  return !subjects.empty();
}

/// "(i.e., ...)" says the same again.
bool read_restatement(Line& line) {
  if (!line.take("( i . e") && !line.take("( that is")) return false;
  for (int depth = 1; depth > 0;) {
    if (line.cursor.at(Token::Type::End)) return false;
    const std::string& sign = line.cursor.next().folded;
    depth += sign == "(" ? 1 : sign == ")" ? -1 : 0;
  }
  return true;
}

/// A clause may leave out its subjects, and share those of the one before.
bool read_clause(Line& line, std::vector<Term>& subjects) {
  skip_preamble(line);
  const std::size_t first = line.meaning.relations.size();
  const auto ends = [&] {
    line.attempt([&] { return read_guard(line, first); });
    line.attempt([&] { return read_restatement(line); });
    return line.cursor.at(Token::Type::End) || line.cursor.sees("./;/,/and/&&");
  };
  for (const auto rule : {read_columns, read_chain, read_calls, read_graph_idiom, read_sorted_grid,
                          read_existential}) {
    if (line.attempt([&] { return rule(line) && ends(); })) return true;
  }
  if (line.attempt([&] { return read_predicate_of_all(line, subjects) && ends(); })) return true;
  subjects = read_subjects(line);
  return read_predicate_of_all(line, subjects) && ends();
}

}  // namespace

bool Line::attempt(const std::function<bool()>& rule) {
  const auto truncate = [](auto& items, std::size_t size) {
    items.resize(std::min(size, items.size()));
  };
  const std::size_t position = cursor.position;
  const std::array sizes{meaning.relations.size(),   meaning.shapes.size(),
                         meaning.phrases.size(),     meaning.definitions.size(),
                         meaning.rectangular.size(), meaning.call_budgets.size()};
  if (rule()) return true;
  cursor.position = position;
  truncate(meaning.relations, sizes[0]);
  truncate(meaning.shapes, sizes[1]);
  truncate(meaning.phrases, sizes[2]);
  truncate(meaning.definitions, sizes[3]);
  truncate(meaning.rectangular, sizes[4]);
  truncate(meaning.call_budgets, sizes[5]);
  return false;
}

bool Line::add(std::shared_ptr<const Shape> shape, std::string phrase) {
  meaning.shapes.push_back(std::move(shape));
  meaning.phrases.push_back(std::move(phrase));
  return true;
}

void skip_preamble(Line& line) {
  if (line.take("it is? guaranteed that") || line.take("you may/can assume that?")) return;
  line.attempt([&] {
    return line.take("the? given? input/inputs/test/tests/testcases cases/case/data?") &&
           line.take("is/are/will be? generated") &&
           (line.take("such/so? that :?") || line.take("in such? a way that"));
  });
}

bool read_end(Line& line) { return line.take(".?") && line.cursor.at(Token::Type::End); }

bool read_sentence(Line& line) {
  skip_preamble(line);
  if (read_remark(line)) return true;
  std::vector<Term> subjects;
  for (int clause = 0; clause < most_clauses && read_clause(line, subjects); ++clause) {
    line.take("./;/,? and/&&?");
    if (line.cursor.at(Token::Type::End)) return true;
  }
  return false;
}

}  // namespace judge::gen
