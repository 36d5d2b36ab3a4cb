#include "generators/formula/loops.h"

#include <algorithm>
#include <memory>
#include <utility>

namespace judge::gen::logic {
namespace {

/// A loop between two constants may be so long.
constexpr Number longest_constant_loop = 100'000;
/// A loop between `i - c` and `i + d` that is no longer than this adds little to its outer loop.
constexpr Number widest_band = 8;

/// Whether the index is in the subscript, other than within a further reference.
bool steps_through(const Formula& subscript, int index) {
  if (subscript.is(Node::Index)) return subscript.index() == index;
  return subscript.is(Node::Arithmetic) &&
         std::ranges::any_of(subscript.operands,
                             [&](const Formula& part) { return steps_through(part, index); });
}

/// The list at one level of a reference. Where it depends on `inner` indexes, as the row of a
/// column does, the first row of a grid stands for all.
std::optional<Formula> list_at(const Model& model, const Formula& reference, std::size_t level,
                               IndexSet inner) {
  FieldId list = reference.field();
  while (model[list].path.size() > level) list = model[list].parent;
  std::vector<Formula> subscripts = reference.operands;
  subscripts.resize(level);
  for (Formula& subscript : subscripts) {
    if ((subscript.free & inner) == 0) continue;
    if (!model[list].is_global) return std::nullopt;
    subscript = number_term(0);
  }
  return node_of(Node::Whole, static_cast<int>(list), std::move(subscripts));
}

/// The first list that the index is a subscript of: alone if `is_plain`, or else as in `a[i + 1]`.
std::optional<Formula> find_list(const Model& model, const Formula& within, int index,
                                 bool is_plain) {
  std::optional<Formula> found;
  for_each_reference(within, [&](const Formula& reference, IndexSet bound) {
    if ((bound & set_of(index)) != 0) return;
    for (std::size_t level = 0; level < reference.operands.size() && !found; ++level) {
      const Formula& subscript = reference.operands[level];
      if (steps_through(subscript, index) && (!is_plain || subscript.is(Node::Index))) {
        found = list_at(model, reference, level, bound | set_of(index));
      }
    }
  });
  return found;
}

/// The list of the first loop that ends at the index, as in `count(j <= i: ...)`.
std::optional<Formula> find_list_of_prefix(const Formula& within, int index, IndexSet inner) {
  if ((within.free & set_of(index)) == 0) return std::nullopt;
  if (within.is_loop()) {
    const Scan& scan = *within.scan;
    const auto is_index = [&](const Formula& end) { return offset_from(end, index).has_value(); };
    if (scan.list && (scan.list->free & inner) == 0 &&
        (std::ranges::any_of(scan.firsts, is_index) || std::ranges::any_of(scan.lasts, is_index))) {
      return scan.list;
    }
    inner |= set_of(within.index());
  }
  for (const Formula& operand : within.operands) {
    if (auto list = find_list_of_prefix(operand, index, inner)) return list;
  }
  return std::nullopt;
}

void collect_addends(const Formula& term, Op sign, int index, SplitComparison& split) {
  if (term.is(Node::Arithmetic) && (term.op == Op::Add || term.op == Op::Subtract)) {
    collect_addends(term.operands[0], sign, index, split);
    collect_addends(term.operands[1], sign == term.op ? Op::Add : Op::Subtract, index, split);
  } else if ((term.free & set_of(index)) != 0) {
    split.own = arithmetic(sign, std::move(split.own), term);
  } else {
    split.outer =
        arithmetic(sign == Op::Add ? Op::Subtract : Op::Add, std::move(split.outer), term);
  }
}

/// Moves what depends on the index to the left, and the rest to the right.
std::optional<SplitComparison> split_by(const Formula& condition, int index) {
  if (!condition.is(Node::Compare) || (condition.free & set_of(index)) == 0) return std::nullopt;
  const int own = (condition.operands[0].free & set_of(index)) != 0 ? 0 : 1;
  SplitComparison split{number_term(0),
                        own == 0 ? condition.comparison : mirrored(condition.comparison),
                        number_term(0)};
  collect_addends(condition.operands[1 - own], Op::Subtract, index, split);
  collect_addends(condition.operands[own], Op::Add, index, split);
  return split;
}

bool reads_cells(const Formula& term) {
  bool found = false;
  for_each_reference(term, [&](const Formula& part, IndexSet) { found = found || part.free != 0; });
  return found;
}

void add_end(Scan& scan, const SplitComparison& end) {
  const Formula gap = number_term(is_strict(end.comparison) ? 1 : 0);
  if (is_lower(end.comparison)) scan.firsts.push_back(arithmetic(Op::Add, end.outer, gap));
  if (is_upper(end.comparison)) scan.lasts.push_back(arithmetic(Op::Subtract, end.outer, gap));
  // Such an end can jump from one position to the next, which a table cannot follow cheaply.
  if (reads_cells(end.outer)) scan.context |= end.outer.free;
}

/// Sorts the conditions of a loop's filter into the parts of its scan.
void sort_conditions(const Formula& loop, Scan& scan) {
  std::vector<Formula> rest;
  for (Formula& condition : conjuncts(loop.filter())) {
    auto split = split_by(condition, loop.index());
    const bool is_position = split && split->own.is(Node::Index);
    const bool is_lookup = split && split->outer.free != 0;
    if (is_position && is_order(split->comparison)) {
      add_end(scan, *split);
    } else if (is_position && is_lookup && !scan.skipped) {
      scan.skipped = std::move(split->outer);
    } else if (is_lookup && split->comparison == RelationOp::Equal) {
      scan.keys.push_back(std::move(*split));
    } else if (is_lookup && loop.is_quantifier() && !scan.threshold) {
      scan.threshold = std::move(split);
    } else {
      rest.push_back(std::move(condition));
    }
  }
  scan.filter = all_of(std::move(rest));
}

void note_reads(const Model& model, const Formula& part, int index, Scan& scan) {
  scan.context |= part.free & ~set_of(index);
  for_each_reference(part, [&](const Formula& reference, IndexSet bound) {
    const Field& field = model[reference.field()];
    if (reference.is(Node::Quantity) && field.is_global && !field.is_leaf()) return;
    TableRead read{field.argument};
    for (int level = 0; level < std::ssize(reference.operands); ++level) {
      const auto offset = offset_from(reference.operands[level], index);
      if (offset && (bound & set_of(index)) == 0) read = {field.argument, level, *offset};
    }
    scan.reads.push_back(read);
  });
}

/// How many positions a loop has at most, if its ends are constants or move together.
std::optional<Number> fixed_length(const Scan& scan) {
  for (const Formula& first : scan.firsts) {
    for (const Formula& last : scan.lasts) {
      if (first.is(Node::Constant) && last.is(Node::Constant))
        return last.number - first.number + 1;
      for (const int index : indexes_in(first.free)) {
        const auto from = offset_from(first, index);
        const auto to = offset_from(last, index);
        if (from && to) return *to - *from + 1;
      }
    }
  }
  return std::nullopt;
}

std::optional<Formula> single_loop(const Model& model, Node node, int index, Formula filter,
                                   Formula term) {
  const Formula body = node_of(Node::And, 0, {filter, term});
  Formula loop = node_of(node, index, {std::move(filter), std::move(term)});
  Scan scan{find_list(model, body, index, true)};
  sort_conditions(loop, scan);
  if (!scan.list && (scan.firsts.empty() || scan.lasts.empty())) {
    scan.list = find_list(model, body, index, false);
    if (!scan.list) scan.list = find_list_of_prefix(body, index, set_of(index));
    if (!scan.list) return std::nullopt;
  }
  if (!scan.list && fixed_length(scan) > longest_constant_loop) return std::nullopt;
  note_reads(model, scan.filter, index, scan);
  note_reads(model, loop.term(), index, scan);
  for (const SplitComparison& key : scan.keys) note_reads(model, key.own, index, scan);
  if (scan.threshold) note_reads(model, scan.threshold->own, index, scan);
  scan.has_table =
      node <= Node::Distinct && !loop.term().is(Node::Each) && scan.context != loop.free;
  if (!scan.has_table) scan.context = loop.free;
  loop.scan = std::make_shared<const Scan>(std::move(scan));
  return loop;
}

/// Outermost first. A row comes before its cells, and the `j` of `i < j` before the `i`, so that
/// the inner loop is over a prefix.
std::vector<int> nesting_order(const Model& model, IndexSet indexes, const Formula& filter,
                               const Formula& term) {
  const Formula body = node_of(Node::And, 0, {filter, term});
  std::vector<std::pair<std::pair<std::size_t, int>, int>> ranked;
  for (const int index : indexes_in(indexes)) {
    const auto list = find_list(model, body, index, false);
    int rank = index;
    for (const Formula& condition : conjuncts(filter)) {
      const auto split = split_by(condition, index);
      if (split && split->own.is(Node::Index) && is_lower(split->comparison) &&
          (split->outer.free & indexes) != 0) {
        rank = -1 - index;
      }
    }
    ranked.push_back({{list ? list->operands.size() : 0, rank}, index});
  }
  std::ranges::sort(ranked);
  std::vector<int> order(ranked.size());
  std::ranges::transform(ranked, order.begin(), [](const auto& entry) { return entry.second; });
  return order;
}

/// The kind of one loop, when `node` is over several indexes.
Node node_at(Node node, bool is_outermost, bool is_innermost) {
  if (node == Node::Count) return is_innermost ? node : Node::Sum;
  if (is_outermost) return node;
  return node == Node::None ? Node::Exists : node == Node::Distinct ? Node::Each : node;
}

using Nest = std::vector<const Formula*>;

/// `nests` has, for each loop around the formula, the loops that multiply its steps.
void find_slow_loops(const Model& model, const Formula& formula, std::vector<Nest>& nests,
                     std::vector<Nest>& found) {
  if (formula.is_loop()) {
    const Scan& scan = *formula.scan;
    Nest nest;
    for (const Nest& outer : nests) {
      if ((scan.context & set_of(outer.back()->index())) != 0) nest = outer;
    }
    nest.push_back(&formula);
    std::size_t depth = 0;
    std::size_t long_loops = 0;
    for (const Formula* loop : nest) {
      if (loop->scan->list) depth = std::max(depth, loop->scan->list->operands.size() + 1);
      long_loops += fixed_length(*loop->scan).value_or(infinity) > widest_band ? 1 : 0;
    }
    if (long_loops > depth && (nest.size() > 1 || !fixed_length(scan))) found.push_back(nest);
    nests.push_back(std::move(nest));
  }
  for (const Formula& operand : formula.operands) find_slow_loops(model, operand, nests, found);
  if (formula.is_loop()) nests.pop_back();
}

}  // namespace

std::optional<Formula> loop_over(const Model& model, Node node, IndexSet indexes, Formula filter,
                                 Formula term) {
  if (indexes == 0) return std::nullopt;
  const std::vector<int> order = nesting_order(model, indexes, filter, term);
  std::vector<Formula> waiting = conjuncts(std::move(filter));
  std::optional<Formula> inner;
  for (std::size_t level = order.size(); level-- > 0;) {
    // Each condition goes to the outermost loop that has all its indexes.
    std::vector<Formula> here;
    std::vector<Formula> outer;
    for (Formula& condition : waiting) {
      const bool is_here = level == 0 || (condition.free & set_of(order[level])) != 0;
      (is_here ? here : outer).push_back(std::move(condition));
    }
    waiting = std::move(outer);
    if (inner && inner->is_quantifier()) {
      here.push_back(std::move(*inner));
    } else if (inner) {
      term = std::move(*inner);
    }
    inner = single_loop(model, node_at(node, level == 0, level + 1 == order.size()), order[level],
                        all_of(std::move(here)), term);
    if (!inner) return std::nullopt;
  }
  return inner;
}

std::optional<Formula> for_all(const Model& model, IndexSet indexes, const Formula& guard,
                               Formula condition) {
  // Conditions on pairs are checked one by one, since each may then have a table.
  const auto is_on_pairs = [&](const Formula& part) { return part.free == condition.free; };
  const bool splits = condition.is(Node::And) && indexes_in(condition.free).size() > 1 &&
                      std::ranges::all_of(condition.operands, is_on_pairs);
  std::vector<Formula> parts;
  for (Formula& part : splits ? conjuncts(std::move(condition)) : std::vector{condition}) {
    auto loop = loop_over(model, Node::None, indexes,
                          all_of({as_premise(guard), negated(std::move(part))}));
    if (!loop) return std::nullopt;
    parts.push_back(std::move(*loop));
  }
  return all_of(std::move(parts));
}

Formula different_positions(const Model& model, IndexSet indexes, const Formula& within) {
  std::vector<Formula> conditions;
  for (const int first : indexes_in(indexes)) {
    const auto list = find_list(model, within, first, false);
    for (const int second : indexes_in(indexes)) {
      if (first < second && list && list == find_list(model, within, second, false)) {
        conditions.push_back(compared(index_term(first), RelationOp::Unequal, index_term(second)));
      }
    }
  }
  return all_of(std::move(conditions));
}

std::optional<Formula> substituted(const Model& model, const Formula& formula, int index,
                                   const Formula& term) {
  if ((formula.free & set_of(index)) == 0) return formula;
  if (formula.is(Node::Index)) return term;
  std::vector<Formula> operands;
  for (const Formula& operand : formula.operands) {
    auto changed = substituted(model, operand, index, term);
    if (!changed) return std::nullopt;
    operands.push_back(std::move(*changed));
  }
  if (formula.is_loop()) {
    return single_loop(model, formula.node, formula.index(), operands[0], operands[1]);
  }
  Formula changed = node_of(formula.node, formula.number, std::move(operands));
  changed.op = formula.op;
  changed.comparison = formula.comparison;
  changed.is_premise = formula.is_premise;
  return changed;
}

std::optional<Elements> elements_of(const Model& model, const Formula& whole, bool are_leaves,
                                    IndexSet used) {
  if (!whole.is(Node::Whole)) return std::nullopt;
  Elements elements{whole};
  do {
    const auto index = unused_index(used | elements.element.free);
    const FieldId item = model[elements.element.field()].item;
    if (!index || item == no_field) return std::nullopt;
    std::vector<Formula> subscripts = std::move(elements.element.operands);
    subscripts.push_back(index_term(*index));
    elements.element = node_of(model[item].is_leaf() ? Node::Quantity : Node::Whole,
                               static_cast<int>(item), std::move(subscripts));
    elements.indexes |= set_of(*index);
  } while (are_leaves && elements.element.is(Node::Whole));
  return elements;
}

std::vector<Nest> slow_loops(const Model& model, const Formula& formula) {
  std::vector<Nest> nests;
  std::vector<Nest> found;
  find_slow_loops(model, formula, nests, found);
  return found;
}

}  // namespace judge::gen::logic
