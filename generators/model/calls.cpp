#include "generators/model/calls.h"

#include <algorithm>
#include <utility>

#include "judge/base/text.h"

namespace judge::gen {
namespace {

auto method_named(const Signature& signature, const Value& name) {
  return std::ranges::find(signature.methods, name.string(), &Method::name);
}

}  // namespace

std::optional<std::string> find_stray_call(const Signature& signature, const Input& input) {
  const Value::List& names = input[0].list();
  const Value::List& arguments = input[1].list();
  if (names.empty() || names.size() != arguments.size()) {
    return "there are " + counted(names.size(), "call") + " and " +
           counted(arguments.size(), "argument list");
  }
  for (std::size_t i = 0; i < names.size(); ++i) {
    const auto method = method_named(signature, names[i]);
    const std::string call = "call " + std::to_string(i + 1) + ", " + to_json(names[i]);
    if (method == signature.methods.end()) return call + ", is not a method of the class";
    if ((method == signature.methods.begin()) != (i == 0)) {
      return call + ", is out of place: the constructor comes first, and only there";
    }
    if (arguments[i].list().size() != method->parameters.size()) {
      return call + ", takes " + counted(method->parameters.size(), "argument");
    }
  }
  return std::nullopt;
}

Input calls_from_site(const Signature& signature, const Input& input) {
  const Value::List& names = input[0].list();
  const Value::List& arguments = input[1].list();
  Value::List calls;
  for (std::size_t i = 1; i < names.size(); ++i) {
    Value::List call{method_named(signature, names[i]) - signature.methods.begin()};
    call.insert(call.end(), arguments[i].list().begin(), arguments[i].list().end());
    calls.emplace_back(std::move(call));
  }
  Input modelled = arguments.front().list();
  modelled.emplace_back(std::move(calls));
  return modelled;
}

Input calls_to_site(const Signature& signature, Input input) {
  Value::List calls = std::move(input.back().list());
  input.pop_back();
  Value::List names{signature.class_name};
  Value::List arguments;
  arguments.emplace_back(std::move(input));
  for (Value& call : calls) {
    names.emplace_back(signature.methods[call.list().front().integer()].name);
    call.list().erase(call.list().begin());
    arguments.push_back(std::move(call));
  }
  Input site;
  site.emplace_back(std::move(names));
  site.emplace_back(std::move(arguments));
  return site;
}

}  // namespace judge::gen
