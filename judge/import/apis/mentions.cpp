#include "judge/import/apis/mentions.h"

#include <algorithm>
#include <set>
#include <utility>

#include "judge/base/text.h"
#include "judge/import/regex.h"
#include "judge/import/starter/readers.h"

namespace judge::import {
namespace {

constexpr std::size_t most_mentions = 200;  // From each source.

class MentionReader {
 public:
  /// `parameters` is the text between the parentheses.
  DeclaredMethod function(std::string_view result, std::string_view name,
                          std::string_view parameters) const {
    DeclaredMethod found{.name = std::string(name), .result = type(result)};
    for (const Match& item : item_.all(parameters)) {
      if (trim(item[0]).empty() || receiver_.occurs_in(item[0])) continue;
      const auto typed = type_and_name_.first(trim(item[0]));
      const std::string own_type = typed ? type((*typed)[1]) : "";
      const auto first_word = word_.first(item[0]);
      found.parameters.push_back({own_type, std::string(!own_type.empty() ? (*typed)[2]
                                                        : first_word      ? (*first_word)[0]
                                                                          : "")});
    }
    return found;
  }

  std::vector<FunctionMention> declared_in(std::string comments) const {
    comments = Regex(R"((?:\w+\.|var )?(\w+) *= *function *\()").rewrite(comments, R"(def \1()");
    comments = Regex(R"(\bfunc \([^()]*\) )").rewrite(comments, "func ");
    const Regex declaration(
        R"(^\s*(?:(?:public|pub|unsafe|static|virtual) )*((?:long )?[\w:<>\[\]]+[*&]?) +[*&]?)"
        R"((\w+) ?\(([^()]*)\)(?: const)? *(?:$|[;:{]|->|[\w\[\]*]+ *[;{]))");
    std::vector<FunctionMention> found;
    for (const Match& match : declaration.all(comments)) {
      if (found.size() == most_mentions) break;
      if (is_one_of(match[1], {"new", "return", "public:"})) continue;
      found.push_back({function(match[1], match[2], match[3]), true});
    }
    return found;
  }

  std::vector<FunctionMention> called_in(std::string_view text) const {
    std::vector<FunctionMention> found;
    std::set<std::pair<std::string, std::size_t>> seen;
    for (const Match& match : Regex(R"(\b([a-z]\w*)\(([^()\n]{0,200})\))").all(text)) {
      if (found.size() == most_mentions) break;
      DeclaredMethod called = function("", match[1], match[2]);
      if (seen.emplace(called.name, called.parameters.size()).second) {
        found.push_back({std::move(called)});
      }
    }
    return found;
  }

 private:
  static std::string type(std::string_view spelling) {
    const auto parsed = problem::parse_type(
        replace_all(replace_all(spelling, "boolean", "bool"), "String", "string"));
    return parsed ? to_string(*parsed) : "";
  }

  const Regex item_{"[^,]+"};
  const Regex receiver_{R"(^\s*&?(mut )?self\s*$)"};
  const Regex type_and_name_{R"(^(.+[ *&])(\w+)$)"};
  const Regex word_{R"([a-z_]\w*)"};
};

}  // namespace

std::string comments_of(std::string_view starter, const StarterLanguage& language) {
  std::string comments;
  const char* end_of_last = starter.begin();
  for (const problem::CppToken& token :
       tokenize(starter, {.hash_comments = language.scan == scan_python})) {
    comments.append(end_of_last, token.text.begin()) += '\n';
    const bool is_docstring = token.text.starts_with(R"(""")") || token.text.starts_with("'''");
    end_of_last = is_docstring ? token.text.begin() : token.text.end();
  }
  comments.append(end_of_last, starter.end());
  return Regex(R"(^[ \t/*#]+)").rewrite(comments, "");
}

std::vector<FunctionMention> find_mentions(const Statement& statement, std::string_view starter,
                                           const StarterLanguage& language,
                                           const problem::Interface& own) {
  const MentionReader reader;
  const std::vector<FunctionMention> stated = reader.called_in(statement.text);
  const std::string comments = comments_of(starter, language);
  std::vector<FunctionMention> all = reader.declared_in(comments);
  const auto folded = [](const FunctionMention& one) {
    return problem::folded_name(one.function.name);
  };
  for (FunctionMention& declared : all) {
    const auto same = std::ranges::find(stated, folded(declared), folded);
    const bool has_own_style = language.scan == scan_go || language.scan == scan_rust;
    if (has_own_style && same != stated.end()) declared.function.name = same->function.name;
  }
  for (const auto& more : {stated, reader.called_in(starter)}) {
    all.insert(all.end(), more.begin(), more.end());
  }

  std::set<std::string> others{"init", "new", "constructor"};
  for (const DeclaredMethod& method : own.methods) others.insert(problem::folded_name(method.name));
  for (const Match& type :
       Regex(R"(\b(?:class|type|struct|function) ((?-i:[A-Z])\w*))").all(comments)) {
    others.insert(problem::folded_name(type[1]));
    others.insert("new" + problem::folded_name(type[1]));
  }
  std::erase_if(all, [&](const FunctionMention& one) { return others.contains(folded(one)); });
  return all;
}

}  // namespace judge::import
