#include <algorithm>

#include "generators/language/wording.h"
#include "generators/shapes/shapes.h"

namespace judge::gen {
namespace {

constexpr int most_clauses = 8;

bool read_existential(LineParser& line) {
  if (!line.take("there is/are/will be?")) return false;
  return read_phrase(line, line.take("no any?") ? Slot::AfterNo : Slot::AfterHas);
}

/// Whether "ui and vi are different" compares two things, and does not say something of each.
bool compares_subjects(LineParser& line, const std::vector<Term>& subjects) {
  constexpr std::size_t words_of_two_names = 3;
  const auto is_single = [&](const Term& term) {
    return term.expr.is(Op::Field) &&
           (line.field(term).kind == Kind::Text ? line.field(term).path.empty()
                                                : line.field(term).is_column());
  };
  return subjects.size() == 2 && line.cursor.position == words_of_two_names &&
         line.cursor.sees("are different/distinct") && std::ranges::all_of(subjects, is_single);
}

/// The predicate, once for each subject. Every reading must end at the same word.
bool read_predicate_of_all(LineParser& line, const std::vector<Term>& subjects) {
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
bool read_restatement(LineParser& line) {
  if (!line.take("( i . e") && !line.take("( that is")) return false;
  for (int depth = 1; depth > 0;) {
    if (line.cursor.at(TokenKind::End)) return false;
    const std::string& sign = line.cursor.next().folded;
    depth += sign == "(" ? 1 : sign == ")" ? -1 : 0;
  }
  return true;
}

/// A clause may leave out its subjects, and share those of the one before.
bool read_clause(LineParser& line, std::vector<Term>& subjects) {
  skip_preamble(line);
  if (line.attempt([&] { return read_remark(line); })) return true;
  const std::size_t first = line.builder.relations.size();
  const auto ends = [&](LineParser&) {
    line.attempt([&] { return read_guard(line, first); });
    line.attempt([&] { return read_restatement(line); });
    return line.cursor.at(TokenKind::End) || line.cursor.sees("./;/,/and/&&");
  };
  const auto reads = [&](auto rule) {
    return line.attempt([&] { return rule(line) && ends(line); });
  };
  if (reads(read_columns) || reads(read_chain)) return true;
  if (read_phrase(line, Slot::Clause, {.is_absent = true}, ends) || reads(read_existential))
    return true;
  if (line.attempt([&] { return read_predicate_of_all(line, subjects) && ends(line); }))
    return true;
  subjects = read_subjects(line);
  return !compares_subjects(line, subjects) && read_predicate_of_all(line, subjects) && ends(line);
}

}  // namespace

bool LineParser::attempt(const std::function<bool()>& rule) {
  const auto try_rule = [&](auto&... lists) {
    const std::size_t position = cursor.position;
    const std::array sizes{lists.size()...};
    if (rule()) return true;
    cursor.position = position;
    const std::size_t* size = sizes.data();
    (lists.resize(std::min(*size++, lists.size())), ...);
    return false;
  };
  return try_rule(builder.relations, builder.shapes, builder.rectangular, explanations, definitions,
                  call_budgets);
}

bool read_end(LineParser& line) { return line.take(".?") && line.cursor.at(TokenKind::End); }

bool read_sentence(LineParser& line) {
  skip_preamble(line);
  std::vector<Term> subjects;
  for (int clause = 0; clause < most_clauses && read_clause(line, subjects); ++clause) {
    line.take("./;/,? and/&&?");
    if (line.cursor.at(TokenKind::End)) return true;
  }
  return false;
}

}  // namespace judge::gen
