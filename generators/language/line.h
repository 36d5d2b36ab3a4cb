#pragma once

/// The grammar of a constraint line: a backtracking descent over its tokens. Each rule moves the
/// cursor and adds to the line's meaning, and says whether it matched. A rule that fails may leave
/// both anywhere, so alternatives are tried through `Line::attempt`.

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "generators/language/tokens.h"
#include "generators/model/model.h"

namespace judge::gen {

/// What a name or phrase refers to: a number, or a list, string or tree as a whole.
struct Term {
  Expr expr;
  bool is_whole = false;
  bool has_noun = false;      ///< Reached through "the elements of", "the strings in".
  bool means_leaves = false;  ///< Reached through "the values of", "the integers in".
  std::vector<int> columns;   ///< In place of `expr`, for "the pairs (ui, vi)".
};

/// A name may have several meanings: `key` in two methods, `ui` in two lists of rows.
using Names = std::multimap<std::string, Term, std::less<>>;

/// What a line says. None of it takes effect unless the whole line is understood.
struct Meaning {
  std::vector<Relation> relations;
  std::vector<std::shared_ptr<const Shape>> shapes;
  std::vector<std::string> phrases;  ///< In words, all that is not a relation.
  std::vector<std::pair<std::string, Term>> definitions;
  std::vector<int> rectangular;  ///< Rows that all have one length.
  std::vector<Expr> call_budgets;
};

struct Line {
  Model& model;
  const Names& names;
  Cursor cursor;
  Meaning meaning;

  /// A name with several meanings has the one within this argument or method, if it has one there.
  int owner = none;
  std::set<int> owners;  ///< Those that the line's names offer.
  /// While definitions are looked for, an unknown name parses as the field -1 - its place here.
  std::optional<std::vector<std::string>> unknowns;
  int depth = 0;
  bool is_in_guard = false;

  bool take(std::string_view phrase) { return cursor.take(phrase); }
  /// Runs a rule, and undoes it if it fails.
  bool attempt(const std::function<bool()>& rule);
  bool add(std::shared_ptr<const Shape> shape, std::string phrase);
  const Field& field(const Term& term) const { return model[term.expr.id()]; }
};

// arithmetic.cpp

/// A name with its subscripts and members: `grid[i].length`, `Node.val`, `words[i]`.
std::optional<Term> read_reference(Line& line);
std::optional<Expr> read_number(Line& line);
/// `[low, high]` or `low..high`.
std::optional<std::pair<Expr, Expr>> read_interval(Line& line);

// relations.cpp

/// Adds a relation. False if it is of a kind that cannot be enforced.
bool relate(Line& line, Expr left, Comparison comparison, Expr right);
bool relate_one_of(Line& line, Expr left, std::vector<std::int64_t> options);
/// `1 <= m, n <= 200`.
bool read_chain(Line& line);
/// `edges[i] = [ui, vi]`.
bool read_columns(Line& line);
/// `for 0 <= i < n`, which qualifies the relations from the `first` on.
bool read_guard(Line& line, std::size_t first);

// subjects.cpp

/// "s and t", "all the values of the tree", "the pairs (ui, vi)". Empty if there is no subject.
std::vector<Term> read_subjects(Line& line);
/// A name, or a description of arguments such as "both trees". Empty if there is none.
std::vector<Term> read_things(Line& line);
/// The argument that "the graph" means: a list of rows whose first two columns are nodes.
std::optional<int> find_edge_list(const Model& model);
Term whole(const Model& model, int field);
/// The field of a subject that is a whole argument, or the same part of every element.
std::optional<int> field_of(const Line& line, const Term& subject);
/// The number that a subject stands for: "the values of nums" are `nums[i]`.
std::optional<Expr> number_of(const Line& line, const Term& subject);
Term elements_of(Term subject);

// alphabets.cpp

/// "lowercase English letters and '*'", "either 0 or 1": what the subject's leaves may be.
bool read_choices(Line& line, const Term& subject);

// orders.cpp

bool state_distinct(Line& line, const Term& subject);
bool state_range(Line& line, const Expr& number, const std::optional<std::pair<Expr, Expr>>& range);
bool read_distinct(Line& line, const Term& subject);
bool read_sorted(Line& line, const Term& subject);
bool read_permutation(Line& line, const Term& subject);

// structures.cpp

/// "a valid tree", "a binary search tree", "a DAG".
bool read_structure(Line& line, const Term& subject);
/// "a binary string", "a palindrome".
bool read_text_property(Line& line, const Term& subject);
/// "self-loops" or "leading zeros", after "no". Without a subject, it is of the only graph or
/// string.
bool read_absence(Line& line, const std::optional<Term>& subject);

// predicates.cpp

/// What a sentence says of its subject, from the verb on.
bool read_predicate(Line& line, const Term& subject);

/// "at least one '1'", from the count on. The subject comes after it, if it is not given.
bool read_occurrence(Line& line, std::optional<Term> subject);
/// "at most", "less than or equal to".
std::optional<Comparison> read_worded_comparison(Line& line);

// sentences.cpp

/// "It is guaranteed that", if it is there.
void skip_preamble(Line& line);
/// The end of the line, after a full stop if there is one.
bool read_end(Line& line);
/// A whole line.
bool read_sentence(Line& line);

}  // namespace judge::gen
