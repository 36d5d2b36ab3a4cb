#include <utility>

#include "generators/language/line.h"

namespace judge::gen {
namespace {

constexpr std::size_t most_subjects = 16;
constexpr std::string_view determiners = "all/each/every/both/of/the/given/input/original/two~";

std::vector<Term> fields_where(const Model& model, const std::function<bool(const Field&)>& test) {
  std::vector<Term> terms;
  for (const FieldId id : model.fields.ids()) {
    if (test(model[id])) terms.push_back(whole(model, id));
  }
  return terms;
}

bool is_linked_list(const Field& field) {
  return field.kind == Kind::List && field.base.is(Notation::Sequence);
}

/// The lists or trees that hold nodes, and not the vectors around them.
std::vector<Term> node_holders(const Model& model, bool lists, bool trees) {
  return fields_where(model, [&](const Field& field) {
    return (trees && field.kind == Kind::Tree) ||
           (lists && is_linked_list(field) && model[field.item].is_leaf());
  });
}

/// Arguments that a common noun stands for. Unless it is plural, it must fit only one.
std::vector<Term> read_common_noun(LineParser& line, bool is_plural) {
  const Model& model = line.model;
  is_plural = is_plural || line.cursor.peek().folded.ends_with('s');
  const auto arguments = [&](std::size_t depth) {
    return fields_where(model, [&](const Field& field) {
      return field.path.empty() && field.kind == Kind::List &&
             model[field.item].kind != Kind::Call &&
             model[leaf_of(model, field.item)].path.size() == depth;
    });
  };
  std::vector<Term> found;
  if (line.take("binary? search? tree/trees/bst")) {
    found = node_holders(model, false, true);
  } else if (line.take("linked? -? list/lists")) {
    found = node_holders(model, true, false);
  } else if (line.take("string/strings")) {
    found = fields_where(model, [](const Field& field) { return field.kind == Kind::Text; });
  } else if (line.take("array/arrays")) {
    found = arguments(1);
  } else if (line.take("grid/matrix/board")) {
    found = arguments(2);
  } else if (line.take("directed/undirected? graph") ||
             (line.cursor.previous().folded == "input" && line.cursor.sees_later("tree/graph"))) {
    if (const auto edges = find_edge_list(model)) found.push_back(whole(model, *edges));
  }
  return is_plural || found.size() == 1 ? found : std::vector<Term>{};
}

/// "(ui, vi)" or "[ai, bi]": some columns of one list of rows, as the rows' identity.
std::vector<Term> read_column_tuple(LineParser& line) {
  if (!line.take("(/[")) return {};
  Term tuple;
  do {
    const auto column = read_reference(line);
    if (!column || !column->expr.is(Op::Field) || !line.field(*column).is_column()) return {};
    tuple.columns.push_back(column->expr.field());
  } while (line.take(","));
  if (!line.take(")/]")) return {};
  return {tuple};
}

std::vector<Term> read_node_phrase(LineParser& line) {
  // A parameter may be named `node`.
  if (line.cursor.sees("node/nodes") && line.names.contains(line.cursor.peek().text) &&
      !line.cursor.sees("node/nodes value/values"))
    return {};
  const bool is_count = line.take("number of the? nodes");
  if (!is_count && (line.cursor.sees("node . val") || !line.take("node/nodes value/values?")))
    return {};
  std::vector<Term> holders = node_holders(line.model, true, true);
  if (line.take("in/of")) holders = read_things(line);
  for (Term& holder : holders) {
    if (!holder.is_whole) return {};
    const Field& field = line.field(holder);
    if (field.kind != Kind::Tree && !is_linked_list(field)) return {};
    holder = is_count ? Term{holder.expr} : Term{holder.expr, true, true, true};
  }
  return holders;
}

/// What a noun such as "pairs" says of the things that it stands for.
enum class Noun { Leaves, Rows, Places, Strings, Elements };

std::optional<Noun> read_noun(LineParser& line) {
  if (line.take("value/values/integer/integers/number/numbers/character/characters/letter/letters/"
                "digit/digits/cell/cells")) {
    return Noun::Leaves;
  }
  if (line.take("pair/pairs/point/points/row/rows/edge/edges/tuple/tuples/triple/triples/"
                "triplet/triplets/interval/intervals/segment/segments")) {
    return Noun::Rows;
  }
  if (line.take("coordinate/coordinates/position/positions/location/locations"))
    return Noun::Places;
  if (line.take("string/strings")) return Noun::Strings;
  if (line.take("element/elements/word/words/item/items/entry/entries")) return Noun::Elements;
  return std::nullopt;
}

/// Whether the noun is another name for an element, as in "the pairs edges[i]", and does not mean
/// its parts, as in "the values of edges[i]". Numbers are not pairs, so "the pairs of edges[i]" are
/// the elements too.
bool names_element(const LineParser& line, Noun noun, bool is_of, const Term& thing) {
  if (!thing.is_whole) return false;
  const Field& field = line.field(thing);
  if (field.path.empty() || field.is_column()) return false;
  if (noun == Noun::Leaves) return !is_of && field.is_tuple;
  return !is_of || (noun == Noun::Rows && line.model[field.item].is_leaf()) ||
         (noun == Noun::Strings && field.kind == Kind::Text);
}

std::vector<Term> read_noun_phrase(LineParser& line) {
  const bool is_longer_than_a_letter =
      line.cursor.sees("word/words/integer/integers/number/numbers");
  const auto noun = read_noun(line);
  if (!noun) return {};
  if (line.cursor.sees("(/[")) return read_column_tuple(line);
  std::vector<Term> things;
  const bool is_of = line.take("of/in");
  // "The coordinates of points" may be the points or their numbers.
  if (is_of && noun == Noun::Places) return {};
  if (!line.attempt([&] { return !(things = read_things(line)).empty(); })) {
    if (is_of || noun != Noun::Rows) return {};
    things = fields_where(line.model, [&](const Field& field) {
      return field.path.empty() && field.item != no_field && line.model[field.item].is_tuple;
    });
    if (things.size() != 1) return {};
  }
  for (Term& thing : things) {
    thing.has_noun = !names_element(line, *noun, is_of, thing);
    thing.means_leaves = thing.has_noun && noun == Noun::Leaves;
    thing.means_rows = thing.has_noun && noun == Noun::Rows;
    const bool means_letters =
        thing.has_noun && thing.is_whole && line.field(thing).kind == Kind::Text;
    if (means_letters && is_longer_than_a_letter) return {};
  }
  return things;
}

std::vector<Term> read_bare_things(LineParser& line) {
  auto found = read_things(line);
  // In "the points (xi, yi)" and "the edges edges[i]", a name has served as a noun.
  const bool was_noun =
      line.cursor.sees("of/in/(/[") || line.cursor.peek().text == line.cursor.previous().text;
  return was_noun || line.cursor.sees("+/-/*/%") ? std::vector<Term>{} : found;
}

std::vector<Term> read_subject(LineParser& line) {
  std::vector<Term> terms;
  const auto tries = [&](std::string_view lead, auto rule) {
    return line.attempt([&] { return line.take(lead) && !(terms = rule(line)).empty(); });
  };
  if (tries(determiners, read_node_phrase) || tries("", read_bare_things) ||
      tries(determiners, read_noun_phrase) || tries(determiners, read_column_tuple)) {
    return terms;
  }
  std::optional<Expr> number;
  if (!line.attempt([&] { return (number = read_number(line)).has_value(); })) return {};
  return {Term{*number}};
}

}  // namespace

Term whole(const Model& model, FieldId field) {
  return {everywhere(model, field), !model[field].is_leaf()};
}

std::optional<FieldId> field_of(const LineParser& line, const Term& subject) {
  if (!is_throughout(line.model, subject.expr)) return std::nullopt;
  if (!subject.is_whole && !line.field(subject).is_leaf()) return std::nullopt;
  return subject.expr.field();
}

std::optional<Expr> number_of(const LineParser& line, const Term& subject) {
  if (!subject.columns.empty()) return std::nullopt;
  if (!subject.is_whole) return subject.expr;
  const auto id = field_of(line, subject);
  if (!id || !subject.has_noun) return std::nullopt;
  const FieldId leaf = leaf_of(line.model, *id);
  if (line.model[leaf].kind == Kind::Letter) return std::nullopt;
  return everywhere(line.model, leaf);
}

std::optional<FieldId> find_edge_list(const Model& model) {
  std::vector<FieldId> found;
  for (const FieldId id : model.arguments) {
    const Field& field = model[id];
    if (field.kind != Kind::List || !model[field.item].is_tuple) continue;
    if (field.name == "edges") return id;
    if (!field.name.starts_with("quer")) found.push_back(id);
  }
  return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

std::vector<Term> read_things(LineParser& line) {
  const auto read_named = [&]() -> std::vector<Term> {
    std::optional<Term> term;
    const bool found = line.attempt([&] {
      if (line.cursor.peek(1).type == TokenKind::Word &&
          line.names.contains(line.cursor.peek(1).text)) {
        line.take("string/strings/array/arrays/list/tree/graph/grid/matrix/integer");
      }
      return (term = read_reference(line)).has_value();
    });
    if (found && term->is_whole) line.take("tree/array/graph/string/list");
    return found ? std::vector{*term} : std::vector<Term>{};
  };
  if (auto named = read_named(); !named.empty()) return named;
  const bool is_plural = line.cursor.sees("each/every/all/both");
  line.take(determiners);
  line.take("parent");
  if (auto named = read_named(); !named.empty()) return named;
  return read_common_noun(line, is_plural);
}

std::vector<Term> read_subjects(LineParser& line) {
  std::vector<Term> subjects = read_subject(line);
  while (!subjects.empty() && subjects.size() < most_subjects) {
    std::vector<Term> more;
    line.attempt([&] {
      return (line.take(", and?") || line.take("and")) && !(more = read_subject(line)).empty();
    });
    if (more.empty()) break;
    // In "the values of a and b", the noun is of both.
    for (Term& term : more) {
      term.has_noun = term.has_noun || subjects.back().has_noun;
      term.means_leaves = term.means_leaves || subjects.back().means_leaves;
      term.means_rows = term.means_rows || subjects.back().means_rows;
      subjects.push_back(std::move(term));
    }
  }
  return subjects;
}

}  // namespace judge::gen
