/// Preconditions that compare numbers: `before get: 0 <= index < calls(add)`.

#include <algorithm>
#include <array>
#include <utility>

#include "generators/model/evaluate.h"
#include "generators/shapes/preconditions.h"
#include "judge/base/vectors.h"

namespace judge::gen {
namespace {

/// A repaired argument is the nearest legal one so often, since bugs gather at that edge.
constexpr double chance_of_nearest_argument = 0.25;
constexpr int argument_bits = 63;

/// A number that the earlier calls decide. An Op::Unknown is the index of one.
struct Tally {
  std::string name;
  Methods counted;                ///< For `calls(push, pop)`.
  std::vector<FieldId> followed;  ///< For `previous(time)`: each parameter of that name.
};

/// By method: the relations that hold before each of its calls.
using RelationsByMethod = std::vector<std::vector<Relation>>;

/// Whether the expression is plain arithmetic on tallies, on the arguments of one method, and on
/// what the constructor fixes.
bool is_known_before_call(const Model& model, const Expr& expr, int method) {
  if (expr.is(Op::Field)) {
    const Field& field = model[expr.field()];
    if (method_of(field) != none)
      return method_of(field) == method && is_call_argument(model, field);
    return field.is_global || !contains(expr, Op::Index);
  }
  const auto is_known = [&](const Expr& x) { return is_known_before_call(model, x, method); };
  const bool is_arithmetic = expr.op >= Op::Add && expr.op <= Op::IsPrime;
  return expr.is(Op::Constant) || expr.is(Op::Unknown) ||
         (is_arithmetic && std::ranges::all_of(expr.operands, is_known));
}

/// Puts in the numbers that the constructor fixes. False if one is an element that is not there.
bool bind_constructor(const Model& model, const Evaluator& evaluator, Expr& expr) {
  if (!expr.is(Op::Field)) {
    return std::ranges::all_of(expr.operands,
                               [&](Expr& x) { return bind_constructor(model, evaluator, x); });
  }
  if (method_of(model[expr.field()]) != none) return true;
  const auto number = evaluator.evaluate(expr);
  if (number) expr = constant(*number);
  return number.has_value();
}

class ComparisonWatcher final : public CallWatcher {
 public:
  ComparisonWatcher(const Model& model, const Input& input, RelationsByMethod relations,
                    std::span<const Tally> tallies)
      : model_(model), relations_(std::move(relations)), tallies_(tallies) {
    const Evaluator evaluator(model, input);
    for (std::vector<Relation>& own : relations_) {
      for (Relation& relation : std::exchange(own, {})) {
        if (bind_constructor(model, evaluator, relation.left) &&
            bind_constructor(model, evaluator, relation.right)) {
          own.push_back(std::move(relation));
        }
      }
    }
    for (const Tally& tally : tallies) {
      numbers_.push_back(tally.counted.empty() ? std::nullopt : std::optional<Number>(0));
    }
  }

  bool allows(const Value& call) const override { return first_broken(call) == nullptr; }

  bool adapt(Value& call, InputDraft& draft) override {
    const Relation& broken = *first_broken(call);
    std::vector<const Expr*> arguments = broken.parts(Op::Field);
    std::erase_if(arguments, [&](const Expr* x) { return !model_[x->field()].is_leaf(); });
    if (arguments.empty()) return false;
    const Expr* argument = pick(arguments, draft.random);
    const Field& field = model_[argument->field()];
    const Cell cell(*argument_in(call, field), field.kind);
    const LegalValues legal = draft.legal(argument->field());
    if (legal.empty()) return false;
    const bool is_left = argument == &broken.left;
    if (!is_order(broken.comparison) || (!is_left && argument != &broken.right)) {
      cell.set(near_an_end(legal, draft.random));
      return true;
    }
    const Range range =
        admitted(is_left ? broken.comparison : mirrored(broken.comparison),
                 Range::only(*evaluate(is_left ? broken.right : broken.left, call)));
    if ((range & Range{legal.at(legal.first), legal.at(legal.last)}).empty()) {
      return arguments.size() > 1;
    }
    cell.set(
        draft.random.chance(chance_of_nearest_argument)
            ? legal.nearest(range.clamp(cell.get()))
            : legal.at(draft.random.between(legal.locate(range.low), legal.locate(range.high))));
    return true;
  }

  void record(const Value& call) override {
    for (std::size_t i = 0; i < tallies_.size(); ++i) {
      if (std::ranges::count(tallies_[i].counted, method_of(call)) > 0) ++*numbers_[i];
      for (const FieldId id : tallies_[i].followed) {
        if (const auto number = argument_of(call, id)) numbers_[i] = number;
      }
    }
  }

 private:
  /// At a distance of any magnitude from the least or the greatest value.
  static std::int64_t near_an_end(const LegalValues& legal, Random& random) {
    const Number span = Number{legal.last} - legal.first;
    int bits = 0;
    while (bits < argument_bits && (span >> bits) > 0) ++bits;
    const Number distance =
        std::min<Number>(span, random.below(std::uint64_t{1} << random.between(0, bits)));
    return legal.at(static_cast<std::int64_t>(random.chance(0.5) ? legal.first + distance
                                                                 : legal.last - distance));
  }

  std::optional<Number> argument_of(const Value& call, FieldId id) const {
    const Value* value = argument_in(call, model_[id]);
    return value == nullptr ? std::nullopt
                            : std::optional<Number>(quantity(model_[id].kind, *value));
  }

  std::optional<Number> evaluate(const Expr& expr, const Value& call) const {
    if (expr.is(Op::Constant)) return expr.number;
    if (expr.is(Op::Unknown)) return numbers_[expr.index()];
    if (expr.is(Op::Field)) return argument_of(call, expr.field());
    const auto left = evaluate(expr.operands[0], call);
    const auto right = evaluate(expr.operands[1], call);
    return left && right ? std::optional(calculate(expr.op, *left, *right)) : std::nullopt;
  }

  /// A relation about a number that is not there, such as the first `previous`, holds.
  const Relation* first_broken(const Value& call) const {
    for (const Relation& relation : relations_[method_of(call)]) {
      const auto left = evaluate(relation.left, call);
      const auto right = evaluate(relation.right, call);
      if (left && right && !relation.holds(*left, *right)) return &relation;
    }
    return nullptr;
  }

  const Model& model_;
  RelationsByMethod relations_;
  std::span<const Tally> tallies_;
  std::vector<std::optional<Number>> numbers_;  ///< By tally.
};

class CallComparison final : public Precondition {
 public:
  CallComparison(RelationsByMethod relations, std::vector<Tally> tallies)
      : relations_(std::move(relations)), tallies_(std::move(tallies)) {}

  std::unique_ptr<CallWatcher> watch(const Plan& plan, const Input& input,
                                     Leniency /*leniency*/) const override {
    return std::make_unique<ComparisonWatcher>(plan.model, input, relations_, tallies_);
  }

  /// `index < calls(add)` keeps the index below the greatest number of calls.
  void narrow_ranges(Plan& plan) const override {
    Box box = stated_box(plan);
    const Range calls{0, range_of(plan[plan.model.arguments.back()], box).high};
    const auto tallies = transformed(tallies_, [&](const Tally&) { return box.add(calls); });
    const auto narrow = [&](const Expr& side, RelationOp comparison, const Expr& other) {
      if (!side.is(Op::Field) || method_of(plan[side.field()]) == none) return;
      Range& range = plan.fields[side.field()].range;
      const Range narrowed = range & admitted(comparison, bounds(with_fields(other, tallies), box));
      if (!narrowed.empty()) range = narrowed;
    };
    for (const std::vector<Relation>& own : relations_) {
      for (const Relation& relation : own) {
        if (!is_order(relation.comparison) || follows_argument(relation)) continue;
        narrow(relation.left, relation.comparison, relation.right);
        narrow(relation.right, mirrored(relation.comparison), relation.left);
      }
    }
  }

  std::string explain(Model model, const Methods& methods) const {
    const std::vector<FieldId> tallies =
        transformed(tallies_, [&](const Tally& x) { return model.fields.add({.name = x.name}); });
    const auto spelled = transformed(relations_[methods.front()], [&](const Relation& x) {
      return spell(model, Relation{with_fields(x.left, tallies), x.comparison,
                                   with_fields(x.right, tallies)});
    });
    return "before " + spell_methods(model, methods) + ": " + join(spelled, " and ");
  }

 private:
  /// With a field in place of each tally.
  static Expr with_fields(Expr expr, const std::vector<FieldId>& tallies) {
    if (expr.is(Op::Unknown)) return variable(tallies[expr.index()]);
    for (Expr& operand : expr.operands) operand = with_fields(std::move(operand), tallies);
    return expr;
  }

  /// Such a relation leaves the first call free.
  bool follows_argument(const Relation& relation) const {
    return std::ranges::any_of(relation.parts(Op::Unknown), [&](const Expr* tally) {
      return !tallies_[tally->index()].followed.empty();
    });
  }

  RelationsByMethod relations_;
  std::vector<Tally> tallies_;
};

bool state_call_comparison(LineParser& line, const Methods& methods, CallComparison comparison) {
  std::string explanation = comparison.explain(line.model, methods);
  return line.add(std::move(comparison), std::move(explanation));
}

Tally tally_of_calls(const Model& model, const Methods& methods) {
  return {.name = "calls(" + spell_methods(model, methods) + ")", .counted = methods};
}

std::optional<Tally> read_tally(LineParser& line) {
  if (line.take("calls (")) {
    const Methods methods = read_methods(line);
    if (methods.empty() || !line.take(")")) return std::nullopt;
    return tally_of_calls(line.model, methods);
  }
  if (!line.take("previous (")) return std::nullopt;
  const std::string name = line.cursor.next().text;
  const std::vector<FieldId> followed = call_arguments_named(line, name);
  const auto is_integer = [&](FieldId id) { return line.model[id].kind == Kind::Integer; };
  if (followed.empty() || !std::ranges::all_of(followed, is_integer) || !line.take(")")) {
    return std::nullopt;
  }
  return Tally{.name = "previous(" + name + ")", .followed = followed};
}

std::optional<RelationOp> read_comparison_sign(LineParser& line) {
  // In the order of RelationOp.
  constexpr auto signs = std::to_array<std::string_view>({"<", "<=", "==/=", "!=", ">=", ">"});
  for (std::size_t i = 0; i < signs.size(); ++i) {
    if (line.take(signs[i])) return static_cast<RelationOp>(i);
  }
  return std::nullopt;
}

/// A chain of comparisons that ends the line.
bool read_chain_before_call(LineParser& line, int method, std::vector<Relation>& relations) {
  const auto is_real = [&](const Expr& x) {
    return x.is(Op::Field) && line.model[x.field()].kind == Kind::Real;
  };
  const auto read_side = [&] {
    auto side = read_number(line);
    const bool fits = side && is_known_before_call(line.model, *side, method);
    return fits && !any_part(*side, is_real) ? side : std::nullopt;
  };
  std::optional<Expr> left = read_side();
  while (const auto comparison = left ? read_comparison_sign(line) : std::nullopt) {
    const std::optional<Expr> right = read_side();
    if (right) relations.push_back({*left, *comparison, *right});
    left = right;
  }
  return left && !relations.empty() && line.cursor.at(TokenKind::End);
}

bool ends_call_comparison(LineParser& line, int depth) {
  Cursor& cursor = line.cursor;
  return cursor.at(TokenKind::End) || cursor.sees("and/&&/;") || (depth == 0 && cursor.sees(",")) ||
         (cursor.sees(".") && cursor.peek(1).type == TokenKind::End);
}

}  // namespace

// Arithmetic knows nothing of tallies, so it reads a copy of the words in which each is one name.
bool read_call_comparison(LineParser& line, const Methods& methods) {
  NameTable names = line.names;
  std::vector<Tally> tallies;
  std::vector<Token> tokens;
  for (int depth = 0; !ends_call_comparison(line, depth);) {
    std::optional<Tally> tally;
    if (!line.attempt([&] { return (tally = read_tally(line)).has_value(); })) {
      depth += line.cursor.sees("(") ? 1 : line.cursor.sees(")") ? -1 : 0;
      tokens.push_back(line.cursor.next());
      continue;
    }
    tokens.push_back({TokenKind::Word, tally->name, tally->name});
    if (names.contains(tally->name)) continue;
    names.emplace(tally->name, Term{Expr{Op::Unknown, std::ssize(tallies)}});
    tallies.push_back(std::move(*tally));
  }
  tokens.emplace_back();
  LineParser copy{line.model, names, Cursor(std::move(tokens))};
  RelationsByMethod relations(line.model.signature.methods.size());
  const auto read_chain_of = [&](int x) { return read_chain_before_call(copy, x, relations[x]); };
  return read_for_each_method(copy, methods, read_chain_of) &&
         state_call_comparison(line, methods, {std::move(relations), std::move(tallies)});
}

bool state_called_after(LineParser& line, const Methods& methods, const Methods& earlier) {
  if (methods.empty() || earlier.empty()) return false;
  RelationsByMethod relations(line.model.signature.methods.size());
  for (const int method : methods) {
    relations[method].push_back({Expr{Op::Unknown}, RelationOp::Greater, constant(0)});
  }
  return state_call_comparison(line, methods,
                               {std::move(relations), {tally_of_calls(line.model, earlier)}});
}

std::unique_ptr<CallWatcher> watch_stated_relations(const Model& model, const Input& input) {
  RelationsByMethod relations(model.signature.methods.size());
  for (const Relation& relation : model.relations) {
    for (const Expr* reference : relation.parts(Op::Field)) {
      const int method = method_of(model[reference->field()]);
      if (method == none) continue;
      if (relation.guards.empty() && is_known_before_call(model, relation.left, method) &&
          is_known_before_call(model, relation.right, method)) {
        relations[method].push_back(relation);
      }
      break;
    }
  }
  return std::make_unique<ComparisonWatcher>(model, input, std::move(relations),
                                             std::span<const Tally>());
}

}  // namespace judge::gen
