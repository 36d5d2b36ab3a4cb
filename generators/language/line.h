#pragma once

/// The grammar of a constraint line: a backtracking descent over its tokens. Each rule moves the
/// cursor and adds to what the line states, and says whether it matched. A rule that fails may
/// leave both anywhere, so alternatives are tried through `LineParser::attempt`.

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "generators/language/tokens.h"
#include "generators/model/builder.h"

namespace judge::gen {

/// What a name or phrase refers to: a number, or a list, string or tree as a whole.
struct Term {
  Expr expr;
  bool is_whole = false;
  bool has_noun = false;         ///< Reached through "the elements of", "the strings in".
  bool means_leaves = false;     ///< Reached through "the values of", "the integers in".
  bool means_rows = false;       ///< Reached through "the rows of".
  std::vector<FieldId> columns;  ///< In place of `expr`, for "the pairs (ui, vi)".
  bool is_absent = false;        ///< The sentence has no subject: "there are no self-loops".
};

/// A name may have several meanings: `key` in two methods, `ui` in two lists of rows.
using NameTable = std::multimap<std::string, Term, std::less<>>;

struct LineParser {
  Model& model;
  const NameTable& names;
  Cursor cursor;

  // What the line states. None of it takes effect unless the whole line is understood.
  ModelBuilder builder{model};
  std::vector<std::string> explanations;  ///< In words, all that is not a relation.
  std::vector<std::pair<std::string, Term>> definitions;
  std::vector<Expr> call_budgets;

  /// A name with several meanings has the one within this argument or method, if it has one there.
  int owner = none;
  std::set<int> owners;  ///< Those that the line's names offer.
  /// While definitions are looked for, an unknown name parses as an Op::Unknown that indexes this.
  std::optional<std::vector<std::string>> unknowns;
  int depth = 0;
  bool is_in_guard = false;

  bool take(std::string_view phrase) { return cursor.take(phrase); }
  /// Runs a rule, and undoes it if it fails.
  bool attempt(const std::function<bool()>& rule);
  /// States a shape, and how it was read. Always true, so that a rule can end with it.
  template <typename S>
  bool add(S shape, std::string explanation) {
    builder.shapes.push_back(std::make_shared<const S>(std::move(shape)));
    explanations.push_back(std::move(explanation));
    return true;
  }
  const Field& field(const Term& term) const { return model[term.expr.field()]; }
};

using LineRule = std::function<bool(LineParser&)>;

// arithmetic.cpp

/// A name with its subscripts and members: `grid[i].length`, `Node.val`, `words[i]`.
std::optional<Term> read_reference(LineParser& line);
std::optional<Expr> read_number(LineParser& line);
/// `[low, high]` or `low..high`.
std::optional<std::pair<Expr, Expr>> read_interval(LineParser& line);

// relations.cpp

/// As ModelBuilder's, except that an equation may define an unknown name instead.
bool relate(LineParser& line, const Expr& left, RelationOp comparison, const Expr& right);
bool relate_one_of(LineParser& line, const Expr& left, std::vector<std::int64_t> options);
bool relate_range(LineParser& line, const Expr& number,
                  const std::optional<std::pair<Expr, Expr>>& range);
/// `1 <= m, n <= 200`.
bool read_chain(LineParser& line);
/// `edges[i] = [ui, vi]`.
bool read_columns(LineParser& line);
/// `for 0 <= i < n`, which qualifies the relations from the `first` on.
bool read_guard(LineParser& line, std::size_t first);

// subjects.cpp

/// "s and t", "all the values of the tree", "the pairs (ui, vi)". Empty if there is no subject.
std::vector<Term> read_subjects(LineParser& line);
/// A name, or a description of arguments such as "both trees". Empty if there is none.
std::vector<Term> read_things(LineParser& line);
/// The argument that "the graph" means: a list of rows whose first two columns are nodes.
std::optional<FieldId> find_edge_list(const Model& model);
Term whole(const Model& model, FieldId field);
/// The field of a subject that is a whole argument, or the same part of every element.
std::optional<FieldId> field_of(const LineParser& line, const Term& subject);
/// The number that a subject stands for: "the values of nums" are `nums[i]`.
std::optional<Expr> number_of(const LineParser& line, const Term& subject);

// alphabets.cpp

/// "lowercase English letters and '*'", "either 0 or 1": what the subject's leaves may be.
bool read_choices(LineParser& line, const Term& subject);
/// The same for letters, as their codes. Empty if there is no such list.
std::vector<std::int64_t> read_alphabet(LineParser& line);
/// Items separated by commas, "and" and "or".
bool read_list(LineParser& line, const std::function<bool()>& read_item);

// predicates.cpp

/// What a sentence says of its subject, from the verb on.
bool read_predicate(LineParser& line, const Term& subject);
/// "at most", "less than or equal to".
std::optional<RelationOp> read_worded_comparison(LineParser& line);

// remarks.cpp

/// "It is guaranteed that", "Note that" and the like, if they are there.
void skip_preamble(LineParser& line);

// sentences.cpp

/// The end of the line, after a full stop if there is one.
bool read_end(LineParser& line);
/// A whole line.
bool read_sentence(LineParser& line);

}  // namespace judge::gen
