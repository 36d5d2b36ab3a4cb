#include "generators/answers/sentences.h"

#include <string>
#include <utility>

#include "generators/shapes/widths.h"

namespace judge::gen {
namespace {

constexpr int most_answer_clauses = 4;

/// What a clause is about.
struct AnswerSubject {
  std::optional<Term> term;  ///< The answer, or a part of it.
  bool is_all_of_it = false;
  bool has_intermediates = false;
};

class AnswerSentence {
 public:
  explicit AnswerSentence(LineParser& line) : line_(line) {}

  std::optional<AnswerClaims> read() {
    for (int clause = 0; clause < most_answer_clauses; ++clause) {
      skip_assurances();
      if (!read_promise()) break;
      skip_asides();
      line_.take("./;/,? and? that?");
      if (line_.cursor.at(TokenKind::End)) return claims_;
    }
    return std::nullopt;
  }

 private:
  /// As `LineParser::attempt`, and it undoes the claims too.
  template <typename Rule>
  bool attempt(const Rule& rule) {
    const AnswerClaims before = claims_;
    if (line_.attempt(rule)) return true;
    claims_ = before;
    return false;
  }

  bool skip_assurance() {
    const std::size_t start = line_.cursor.position;
    if (line_.take("it can be shown/proved/proven that?")) claims_.is_theorem = true;
    if (line_.take("the? given? input/inputs/test/tests/testcases/testcase cases/case/data? "
                   "is/are/will/have be/been? generated/designed/made/chosen/constructed")) {
      line_.take("in? such/so? a? way? such/so? that? :?");
    }
    line_.take("you may/can return any valid? answer ,? and");
    line_.take("it is? also? guaranteed/assured that? :?");
    line_.take("we guarantee/ensure that?");
    line_.take("you may/can safely? assume that?");
    line_.take("note/assume that/:?");
    skip_preamble(line_);
    if (skip_scope()) line_.take(",");
    return line_.cursor.position > start;
  }

  void skip_assurances() {
    while (skip_assurance()) {
    }
  }

  /// "for the given input nums", "under the given constraints".
  bool skip_scope() {
    if (line_.take("for/under/with/in/on/given all/each/every/any? of? the/these? given/above? "
                   "input/inputs/constraints/rules/conditions/test/tests/testcases cases/case?")) {
      line_.attempt([&] { return skip_names(); });
      return true;
    }
    return line_.attempt([&] { return line_.take("for the given") && skip_names(); });
  }

  bool skip_names() {
    // Where the answer is an argument's final state, the parameters are not known here.
    const auto skip_name = [&] {
      const std::string& name = line_.cursor.next().text;
      return line_.names.contains(name) || (name.size() > 1 && line_.cursor.sees("."));
    };
    line_.take("array/string");
    if (!skip_name()) return false;
    while (line_.attempt([&] { return line_.take(",/and and?") && skip_name(); })) {
    }
    return true;
  }

  /// What adds nothing to a promise: its scope, the same in other words, or a rule for the solver.
  void skip_asides() {
    Cursor& cursor = line_.cursor;
    skip_scope();
    if (line_.take(".? ( i . e") || line_.take(".? ( that is") || line_.take("./, that is ,") ||
        line_.take("./, in other words") || line_.take(",? and you may/can/must/should not") ||
        line_.take(",? and you cannot")) {
      // Up to the closing bracket, or else to the end.
      for (int depth = 1; depth > 0 && !cursor.at(TokenKind::End);) {
        const std::string& sign = cursor.next().folded;
        depth += sign == "(" ? 1 : sign == ")" ? -1 : 0;
      }
    }
  }

  bool read_promise() {
    if (attempt([&] { return read_existence(); })) return true;
    if (attempt([&] { return read_what_holds(); })) return true;
    subject_ = {};
    do {
      if (!read_subject()) return false;
    } while (line_.take("and") || line_.take(", as well as"));
    return read_what_holds();
  }

  /// "at least one valid answer", "exactly one solution".
  bool read_counted_answer() {
    if (line_.take("at most one")) {
      say_unique();
    } else if (line_.take("exactly/only/precisely one") || line_.take("a unique/single") ||
               line_.take("one and only one")) {
      say_exists();
      say_unique();
    } else if (line_.take("at least one") || line_.take("such? a/an/one/some")) {
      say_exists();
    } else {
      return false;
    }
    return line_.take("valid/correct/possible/feasible/such~ answer/solution");
  }

  bool read_existence() {
    if (line_.take("there is/will/must/always/guaranteed/to~ be/exists/exist? always?") ||
        line_.take("the/each/every/all given? input/inputs/test/tests/problem "
                   "array/string/case/cases? is/will/would/always/guaranteed/to~ has/have")) {
      return read_counted_answer();
    }
    return read_counted_answer() && read_exists();
  }

  bool read_exists() {
    line_.take("is/will/must/does/always/guaranteed/to~");
    return line_.take("exists/exist") || line_.take("be? possible") || line_.take("can be found");
  }

  /// "the final answer", "the output array". "The answer" is the usual name whatever the line uses.
  bool read_answer_noun() {
    const std::string& name = line_.cursor.peek(line_.cursor.sees("the") ? 1 : 0).text;
    const auto meaning = line_.names.find(name);
    if (meaning != line_.names.end() && meaning->second.expr != answer().expr) return false;
    line_.take("the/that/this? final/correct/expected/right/required~");
    if (line_.take("return/returned value/integer/array/string/list")) return true;
    return line_.take("answer/answers/ans/output/result/solution string/array/list/value?");
  }

  bool read_subject() {
    if (line_.take("all/any/every? of? the? intermediate "
                   "value/values/result/results/calculation/calculations/computations")) {
      line_.attempt([&] { return line_.take("of") && read_answer_noun(); });
      subject_.has_intermediates = true;
      return true;
    }
    if (subject_.term) return false;
    Term term = answer();
    const bool is_length = line_.take("the? length/size of");
    term.has_noun = term.means_leaves =
        !is_length && line_.take(
                          "all/each/every? of? the? "
                          "value/values/element/elements/integer/integers/number/numbers in/of");
    if (line_.cursor.peek(1).folded == "[" ||
        line_.cursor.sees("answer/ans/output/result . length/size")) {
      return read_part(is_length);
    }
    if (!read_answer_noun() || (is_length && !term.is_whole)) return false;
    term.is_whole = term.is_whole && !is_length;
    subject_.is_all_of_it = !is_length;
    subject_.term = std::move(term);
    return true;
  }

  /// `answer[i]`, `answer.length`.
  bool read_part(bool is_length) {
    subject_.term = read_reference(line_);
    if (!subject_.term || !subject_.term->expr.is(Op::Field)) return false;
    Term& term = *subject_.term;
    if (is_length && !std::exchange(term.is_whole, false)) return false;
    return line_.field(term).argument == line_.field(answer()).argument;
  }

  bool read_what_holds() {
    if (!subject_.term && !subject_.has_intermediates) return false;
    if (attempt([&] { return read_bounds(); })) return true;
    if (subject_.has_intermediates) return false;
    if (subject_.is_all_of_it && !subject_.term->has_noun) {
      if (line_.take("is/will/must/always/guaranteed/to/be~ unique")) return say_unique();
      if (attempt([&] { return read_exists(); })) return say_exists();
    }
    return read_predicate(line_, *subject_.term);
  }

  bool read_bounds() {
    std::optional<Range> range;
    const bool is_width = line_.attempt([&] { return (range = read_width(line_)).has_value(); });
    if (!is_width) range = read_stated_range();
    if (!range) return false;
    if (subject_.has_intermediates) {
      claims_.bounds_intermediates = true;
      line_.explanations.emplace_back("no intermediate value overflows");
    }
    if (!subject_.term) return true;
    if (is_width && subject_.is_all_of_it) {
      claims_.width = claims_.width.value_or(Range()) & *range;
      line_.explanations.push_back(spell(Kind::Integer, range->low) +
                                   " <= answer <= " + spell(Kind::Integer, range->high));
      return true;
    }
    const auto number = number_of(line_, *subject_.term);
    return number &&
           (range->low == -infinity ||
            relate(line_, constant(range->low), RelationOp::AtMost, *number)) &&
           relate(line_, *number, RelationOp::AtMost, constant(range->high));
  }

  /// "will be in the range of [1, 10]", "is guaranteed not to exceed 10".
  std::optional<Range> read_stated_range() {
    line_.take("is/are/will/must/does/do/always/guaranteed/to~");
    std::optional<std::pair<Expr, Expr>> ends;
    if (line_.take("not/never/wont/doesnt/cannot to? exceed/exceeds") ||
        line_.take("not/never/wont/cannot to? be greater/larger/more than")) {
      if (const auto most = read_number(line_)) ends.emplace(constant(-infinity), *most);
    } else if (line_.take("be/lie/lies/fit/fits? in/within the? inclusive? range of?")) {
      ends = read_interval(line_);
    }
    if (!ends || !ends->first.is(Op::Constant) || !ends->second.is(Op::Constant))
      return std::nullopt;
    return Range{ends->first.number, ends->second.number};
  }

  Term answer() const { return whole(line_.model, line_.model.arguments.back()); }

  bool say_exists() {
    line_.explanations.emplace_back("an answer exists");
    return claims_.exists = true;
  }
  bool say_unique() {
    line_.explanations.emplace_back("the answer is unique");
    return claims_.is_unique = true;
  }

  LineParser& line_;
  AnswerSubject subject_;
  AnswerClaims claims_;
};

}  // namespace

bool speaks_of_answer(std::string_view line) {
  auto tokens = tokenize(line);
  if (!tokens) return false;
  Cursor cursor(std::move(*tokens));
  return cursor.sees_later("answer/answers/ans/output/result/solution/intermediate/returned") ||
         cursor.sees_later("return value");
}

std::optional<AnswerClaims> read_answer_sentence(LineParser& line) {
  return AnswerSentence(line).read();
}

}  // namespace judge::gen
