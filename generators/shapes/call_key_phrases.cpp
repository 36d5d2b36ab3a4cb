/// Reads a precondition about a key, such as "id was given to add and not since to remove".

#include <algorithm>
#include <utility>

#include "generators/shapes/call_keys.h"
#include "judge/base/vectors.h"

namespace judge::gen {
namespace {

constexpr std::size_t most_key_parts = 8;

/// One part of the key, as the line first names it.
struct NamedKeyPart {
  std::string name;
  FieldId field;
};

bool have_one_type(const Model& model, FieldId a, FieldId b) {
  return model[a].kind == model[b].kind &&
         (model[a].is_leaf() || have_one_type(model, model[a].item, model[b].item));
}

/// The field, or else its items, if they are of the same type as `like`.
std::optional<FieldId> holder_of_type(const Model& model, FieldId id, FieldId like) {
  if (have_one_type(model, id, like)) return id;
  const bool has_items = model[id].kind == Kind::List || model[id].kind == Kind::Tree;
  return has_items ? holder_of_type(model, model[id].item, like) : std::nullopt;
}

class KeyConditionReader {
 public:
  KeyConditionReader(LineParser& line, const Methods& methods)
      : line_(line), model_(line.model), methods_(methods) {}

  bool read() {
    const bool is_some = line_.take("some");
    if (!(is_some ? read_name_of_key() : read_key()) || !read_what_is_said()) return false;
    if (is_some && !condition_.must_be_held) return false;
    std::string explanation = explain(is_some);
    return line_.add(KeyPrecondition(std::move(condition_)), std::move(explanation));
  }

 private:
  /// `id` or `(row, column)`.
  std::vector<NamedKeyPart> read_parts() {
    std::vector<NamedKeyPart> parts;
    const bool is_tuple = line_.take("(");
    do {
      std::string name = line_.cursor.peek().text;
      const auto term = read_reference(line_);
      const auto id = term ? field_of(line_, *term) : std::nullopt;
      if (!id || parts.size() == most_key_parts) return {};
      parts.push_back({std::move(name), *id});
    } while (is_tuple && line_.take(","));
    return !is_tuple || line_.take(")") ? parts : std::vector<NamedKeyPart>{};
  }

  bool read_key() {
    return read_for_each_method(line_, methods_, [&](int method) {
      const std::vector<NamedKeyPart> parts = read_parts();
      if (key_.empty()) key_ = parts;
      const auto is_own = [&](const NamedKeyPart& x) {
        return method_of(model_[x.field]) == method && is_call_argument(model_, model_[x.field]);
      };
      const auto place = std::ranges::all_of(parts, is_own) ? place_of(parts) : std::nullopt;
      if (place) condition_.asked.push_back(*place);
      return place.has_value();
    });
  }

  /// The `id` of "some id", which the methods need not have.
  bool read_name_of_key() {
    const std::string name = line_.cursor.next().text;
    const std::vector<FieldId> fields = call_arguments_named(line_, name);
    if (fields.empty()) return false;
    key_ = {{name, fields.front()}};
    for (const int method : methods_) condition_.asked.push_back({method});
    return true;
  }

  bool read_what_is_said() {
    if (line_.take("is/are new")) {
      condition_.must_be_held = false;
      condition_.given = condition_.asked;
      return true;
    }
    if (!line_.take("was/were")) return false;
    condition_.must_be_held = !line_.take("not/never");
    if (line_.take("returned by")) {
      if (!read_numbering()) return false;
    } else if (!line_.take("given to/as/in") || !read_places(condition_.given, false)) {
      return false;
    }
    condition_.counts_copies = condition_.must_be_held && line_.take("more often than to/as");
    const bool is_removed = condition_.counts_copies ||
                            line_.take(condition_.must_be_held ? ",? and not since given? to/as"
                                                               : ",? unless since given? to/as");
    return !is_removed || read_places(condition_.removed, true);
  }

  /// "open, which counts from 1".
  bool read_numbering() {
    for (const int method : read_methods(line_)) condition_.given.push_back({method});
    if (!line_.take(",? which count/counts from")) {
      if (!line_.take(",? which return/returns the least free number from")) return false;
      condition_.numbering = KeyNumbering::LeastFree;
    }
    const auto first = read_number(line_);
    if (!first || !first->is(Op::Constant) ||
        !Range{INT32_MIN, INT32_MAX}.contains(first->number)) {
      return false;
    }
    condition_.first_number = static_cast<std::int64_t>(first->number);
    return !condition_.given.empty() && key_.size() == 1 &&
           model_[key_.front().field].kind == Kind::Integer;
  }

  bool read_places(KeyPlaces& places, bool are_removers) {
    const auto read_one = [&] {
      const std::optional<KeyPlace> place = read_place();
      if (!place || (are_removers ? place->method == none : place->parts.empty())) return false;
      places.push_back(*place);
      return true;
    };
    if (!read_one()) return false;
    while (line_.attempt([&] { return (line_.take(",? or") || line_.take(",")) && read_one(); })) {
    }
    return true;
  }

  /// `add`, `link(from, to)`, "the constructor", `names` or `(rows[i][0], rows[i][1])`.
  std::optional<KeyPlace> read_place() {
    if (line_.take("the constructor")) return find_place(none);
    const auto& methods = model_.signature.methods;
    const auto named = std::ranges::find(methods, line_.cursor.peek().text, &Method::name);
    if (named == methods.end() || named == methods.begin()) {
      const std::vector<NamedKeyPart> parts = read_parts();
      const auto is_clear = [&](const NamedKeyPart& x) { return line_.names.count(x.name) <= 1; };
      return std::ranges::all_of(parts, is_clear) ? place_of(parts) : std::nullopt;
    }
    const auto method = static_cast<int>(named - methods.begin());
    line_.cursor.next();
    if (line_.take("( )") || !line_.cursor.sees("(")) return find_place(method);
    std::optional<KeyPlace> place;
    const auto read_own = [&](int) { return (place = place_of(read_parts())).has_value(); };
    const bool is_read = read_for_each_method(line_, {method}, read_own);
    return is_read && place->method == method ? place : std::nullopt;
  }

  /// Nothing unless the parts have the types of the key, and belong together.
  std::optional<KeyPlace> place_of(const std::vector<NamedKeyPart>& parts) const {
    if (parts.empty() || parts.size() != key_.size()) return std::nullopt;
    KeyPlace place{method_of(model_[parts.front().field])};
    for (std::size_t i = 0; i < parts.size(); ++i) {
      const auto holder = holder_of_type(model_, parts[i].field, key_[i].field);
      if (!holder || method_of(model_[*holder]) != place.method) return std::nullopt;
      place.parts.push_back(*holder);
    }
    return place;
  }

  /// The parameters of a method that have the key's names, or else the only one of its type.
  std::optional<KeyPlace> find_place(int method) const {
    if (method != none && model_.signature.methods[method].parameters.empty()) {
      return KeyPlace{method};
    }
    std::vector<NamedKeyPart> parts;
    for (const NamedKeyPart& part : key_) {
      const auto id = field_named(part.name, method);
      if (id) parts.push_back({part.name, *id});
    }
    if (parts.size() == key_.size()) return place_of(parts);
    parts.clear();
    for (const auto& [id, field] : model_.fields.entries()) {
      const bool is_parameter = method == none
                                    ? field.path.empty() && id != model_.arguments.back()
                                    : field.path.size() == 2 && method_of(field) == method;
      if (is_parameter && field.kind != Kind::Total && holder_of_type(model_, id, key_[0].field)) {
        parts.push_back({field.name, id});
      }
    }
    return key_.size() == 1 ? place_of(parts) : std::nullopt;
  }

  /// The constructor may have `id` as a list `ids`, or as a column `idi`.
  std::optional<FieldId> field_named(const std::string& name, int method) const {
    for (const std::string& spelling : {name, name + "s", name + "i"}) {
      const auto [first, last] = line_.names.equal_range(spelling);
      for (auto meaning = first; meaning != last; ++meaning) {
        const auto id = field_of(line_, meaning->second);
        if (id && method_of(model_[*id]) == method) return id;
      }
    }
    return std::nullopt;
  }

  std::string spell_places(const KeyPlaces& places) const {
    const auto spell_place = [&](const KeyPlace& place) {
      const std::string parts =
          join(transformed(place.parts, [&](FieldId id) { return model_[id].name; }), ", ");
      if (place.method != none) return spell_methods(model_, {place.method}) + "(" + parts + ")";
      return place.parts.size() == 1 ? parts : "(" + parts + ")";
    };
    return join(transformed(places, spell_place), " or ");
  }

  std::string explain(bool is_some) const {
    const std::string key = spell_places({{none, transformed(key_, &NamedKeyPart::field)}});
    std::string text = "before " + spell_methods(model_, methods_) + (is_some ? ": some " : ": ") +
                       key + (condition_.must_be_held ? " was " : " was not ");
    if (condition_.given.front().parts.empty()) {
      const bool is_counting = condition_.numbering == KeyNumbering::Counting;
      text +=
          "returned by " + spell_places(condition_.given) +
          (is_counting ? ", which counts from " : ", which returns the least free number from ") +
          std::to_string(condition_.first_number);
    } else {
      text += "given to " + spell_places(condition_.given);
    }
    if (condition_.removed.empty()) return text;
    text += condition_.counts_copies  ? " more often than to "
            : condition_.must_be_held ? " and not since to "
                                      : ", unless since to ";
    text += spell_places(condition_.removed);
    const auto removes_any = [](const KeyPlace& place) { return place.parts.empty(); };
    if (std::ranges::none_of(condition_.removed, removes_any)) return text;
    return text + "; generated calls leave out a key that may have been removed";
  }

  LineParser& line_;
  const Model& model_;
  const Methods& methods_;
  std::vector<NamedKeyPart> key_;
  KeyCondition condition_;
};

}  // namespace

bool read_key_condition(LineParser& line, const Methods& methods) {
  return KeyConditionReader(line, methods).read();
}

}  // namespace judge::gen
