#include "generators/language/reader.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "generators/model/plan.h"
#include "generators/model/shape.h"
#include "judge/base/text.h"

namespace judge::gen {
namespace {

/// Lines past this many are not read.
constexpr std::size_t most_lines = 256;
constexpr int most_definitions_a_line = 4;

Names names_of(const Model& model) {
  Names names;
  for (int id = 0; id < model.size(); ++id) {
    const Field& field = model[id];
    const bool is_calls = field.item != none && model[field.item].kind == Kind::Call;
    if ((field.path.empty() && !is_calls) || field.is_column()) {
      names.emplace(field.name, whole(model, id));
    } else if (field.name.ends_with(".val")) {
      names.emplace("Node.val", whole(model, id));
    }
  }
  return names;
}

/// Statements rarely say that these are rectangular.
void assume_rectangles(Model& model) {
  for (const int id : model.arguments) {
    const Field& field = model[id];
    const std::string name = lowercase(field.name);
    const bool is_grid = name == "mat" || name.starts_with("grid") || name.starts_with("matrix") ||
                         name == "board" || name == "image";
    if (is_grid && field.item != none && model[field.item].has_length()) {
      model.fields[field.item].is_global = true;
    }
  }
}

/// Relations in chains, as `1 <= n` and `n <= 5` make `1 <= n <= 5`.
std::vector<std::string> spell_chains(const Model& model, std::vector<Relation> relations) {
  std::vector<std::string> chains;
  while (!relations.empty()) {
    std::string chain;
    for (auto link = relations.begin(); link != relations.end();) {
      const Relation relation = std::move(*link);
      relations.erase(link);
      const std::size_t shared = chain.empty() ? 0 : spell(model, relation.left).size();
      chain += spell(model, relation).substr(shared);
      if (relation.right.is(Op::Constant) || !relation.guards.empty()) break;
      link = std::ranges::find_if(relations, [&](const Relation& next) {
        return next.left == relation.right && next.comparison <= Comparison::Equal &&
               relation.comparison <= Comparison::Equal;
      });
    }
    chains.push_back(std::move(chain));
  }
  return chains;
}

class Reader {
 public:
  Reader(Model& model, Names& names) : model_(model), names_(names) {}

  /// Reads one line, if the rule takes all of it, and adds what it says to the model.
  std::optional<std::string> read(int number, const std::function<bool(Line&)>& rule) {
    const auto tokens = tokenize(model_.lines[number]);
    if (!tokens) return std::nullopt;
    for (int round = 0; round < most_definitions_a_line; ++round) {
      if (const auto meanings = read_meanings(*tokens, rule)) return adopt(*meanings, number);
      if (!define(*tokens, rule, number)) break;
    }
    return std::nullopt;
  }

  /// A design class is called as often as its methods' limits allow together.
  void limit_calls() {
    if (!model_.signature.is_design()) return;
    const Expr calls = variable(model_.arguments.back());
    const bool has_methods = model_.signature.methods.size() > 1;
    model_.hints.push_back({calls, Comparison::AtLeast, constant(has_methods ? 1 : 0)});
    if (call_budget_ || !has_methods) {
      model_.hints.push_back({calls, Comparison::AtMost, call_budget_.value_or(constant(0))});
    }
  }

 private:
  /// One meaning for each way of taking the line's ambiguous names.
  std::optional<std::vector<Meaning>> read_meanings(const std::vector<Token>& tokens,
                                                    const std::function<bool(Line&)>& rule) {
    Line first{model_, names_, Cursor(tokens)};
    if (!rule(first)) return std::nullopt;
    if (first.owners.empty()) return std::vector{std::move(first.meaning)};
    std::vector<Meaning> meanings;
    for (const int owner : first.owners) {
      Line line{.model = model_, .names = names_, .cursor = Cursor(tokens), .owner = owner};
      if (!rule(line)) return std::nullopt;
      meanings.push_back(std::move(line.meaning));
    }
    return meanings;
  }

  /// Defines one unknown name, if the line equates it to something known.
  bool define(const std::vector<Token>& tokens, const std::function<bool(Line&)>& rule,
              int number) {
    Line line{model_, names_, Cursor(tokens)};
    line.unknowns.emplace();
    if (!rule(line) || line.meaning.definitions.empty()) return false;
    const auto& [name, term] = line.meaning.definitions.front();
    if (names_.contains(name)) return false;
    if (term.expr.is(Op::Field) &&
        std::ranges::count(line.meaning.rectangular, term.expr.id()) > 0) {
      model_.fields[term.expr.id()].is_global = true;
    }
    names_.emplace(name, term);
    definitions_.emplace(number, name + " is " + spell(model_, term.expr));
    return true;
  }

  void adopt(const Meaning& meaning, int number) {
    for (const int row : meaning.rectangular) model_.fields[row].is_global = true;
    for (Relation relation : meaning.relations) {
      relation.line = number;
      if (relation.comparison == Comparison::Equal && relation.left.is(Op::Field) &&
          relation.right.is(Op::Constant) && relation.right.number >= 2) {
        Field& field = model_.fields[relation.left.id()];
        field.is_tuple = field.is_tuple || (field.kind == Kind::List && field.is_global);
      }
      model_.relations.push_back(std::move(relation));
    }
    for (const auto& shape : meaning.shapes) model_.shapes.push_back({shape, number});
    for (const auto& [name, term] : meaning.definitions) {
      const auto is_argument = [&](int id) { return model_[id].name == name; };
      if (std::ranges::none_of(model_.arguments, is_argument)) names_.emplace(name, term);
    }
    for (const Expr& budget : meaning.call_budgets) {
      call_budget_ = call_budget_.value_or(constant(0)) + budget;
    }
  }

  std::string adopt(const std::vector<Meaning>& meanings, int number) {
    std::vector<std::string> phrases;
    const auto say = [&](const std::string& phrase) {
      if (std::ranges::count(phrases, phrase) == 0) phrases.push_back(phrase);
    };
    for (auto [at, end] = definitions_.equal_range(number); at != end; ++at) say(at->second);
    for (const Meaning& meaning : meanings) {
      adopt(meaning, number);
      std::ranges::for_each(meaning.phrases, say);
      std::ranges::for_each(spell_chains(model_, meaning.relations), say);
    }
    return phrases.empty() ? "true of every input of these types" : join(phrases, "; ");
  }

  Model& model_;
  Names& names_;
  std::multimap<int, std::string> definitions_;  ///< In words, by line.
  std::optional<Expr> call_budget_;
};

/// `a[i].length == b[i].length == 2` makes tuples of both.
void spread_tuples(Model& model) {
  for (const Relation& relation : std::views::reverse(model.relations)) {
    if (relation.comparison != Comparison::Equal || !relation.left.is(Op::Field) ||
        !relation.right.is(Op::Field)) {
      continue;
    }
    Field& field = model.fields[relation.left.id()];
    field.is_tuple =
        field.is_tuple || (field.kind == Kind::List && model[relation.right.id()].is_tuple);
  }
}

}  // namespace

Description read_constraints(const Signature& signature, std::span<const std::string> lines,
                             const Framing& framing) {
  Description description{model_of(signature)};
  Model& model = description.model;
  model.lines.assign(lines.begin(), lines.end());
  model.lines.insert(model.lines.end(), framing.lines.begin(), framing.lines.end());
  assume_rectangles(model);
  description.names = names_of(model);
  for (const std::string& line : model.lines) description.readings.push_back({line, std::nullopt});

  Reader reader(model, description.names);
  const auto read_lines = [&](std::size_t first, std::size_t count,
                              const std::function<bool(Line&)>& rule) {
    for (std::size_t number = first; number < first + std::min(count, most_lines); ++number) {
      auto& read_as = description.readings[number].read_as;
      if (!read_as) read_as = reader.read(static_cast<int>(number), rule);
    }
    spread_tuples(model);
  };
  read_lines(lines.size(), framing.lines.size(), read_sentence);
  for (const std::string& name : framing.element_names) {
    Term& term = description.names.find(name)->second;
    term = whole(model, model[term.expr.id()].item);
  }
  if (framing.rule) read_lines(0, lines.size(), framing.rule);

  // Column names come first, since they may have several meanings. Sentences come last, since what
  // they mean depends on which lists are grids and which are rows of columns.
  for (const auto rule : {read_columns, read_chain, read_chain}) {
    read_lines(0, lines.size(), [rule](Line& line) { return rule(line) && read_end(line); });
  }
  for (int pass = 0; pass < 3; ++pass) read_lines(0, lines.size(), read_sentence);
  reader.limit_calls();
  plan(model);
  return description;
}

std::optional<Model> read_condition(const Description& description, std::string_view text) {
  Model model = description.model;
  Names names = description.names;
  model.lines = {std::string(text)};
  model.relations.clear();
  model.shapes.clear();
  if (!Reader(model, names).read(0, read_sentence)) return std::nullopt;
  if (model.relations.empty() || !model.shapes.empty()) return std::nullopt;
  return model;
}

}  // namespace judge::gen
