#include "judge/import/suggestions/suggestions.h"

namespace judge::import {
namespace {

bool is_node_structure(gen::Type type) { return type.is(gen::TypeKind::Node); }

}  // namespace

Suggestions node_suggestions() {
  return {
      {R"(^(\w+) node is not null\.?$)", R"(\1 is in @)", is_node_structure},
      {R"(\bthe given node (\w+) is not the (?:tail|last) node (?:in|of) the (?:linked )?list\.?$)",
       R"(\1 is a non-tail node of @)", is_linked_list},
      {R"(\bcircular\b.*\b(is|are) sorted\b|\bsorted circular\b)", "@ is sorted and rotated",
       is_linked_list},
      {R"(^(all|each|every)( of)?( the)? nodes?( in the \w+)? (will )?(have|has) (a )?(unique|distinct) )"
       R"((values?|Node\.val)\.?$|^Node\.val is (unique|distinct) for (each|every) node\.?$|)"
       R"(^(all )?the values? of (each|all|every)? ?(the )?nodes? ((in|of) the \w+ )?(is|are) (unique|distinct)\.?$)",
       "all values of @ are unique", is_node_structure},
      {R"(^the number of nodes (?:of|in) (\w+) is (?:in the )?([a-z])\.?$)", R"(\2 == \1.length)"},
      {R"(^(\w+)(?: node)? is (?:a node|the value of (?:a node|one of the nodes)) (?:in|of|from) the )"
       R"((?:original |given |binary )*(?:tree|list)(?: rooted at \w+| and is not null)?\.?$)",
       R"(\1 is in @)", is_node_structure},
      {R"(^the (\w+)(?: to be \w+)? is in the list and is not (?:a|the) (?:tail|last) node\.?$)",
       R"(\1 is a non-tail node of @)", is_linked_list},
      {R"(^(\w+) and (\w+) are (?:two )?(?:different|distinct) nodes(?: \(i\.e\.,? \w+ != \w+\))?\.?$)",
       R"(\1 != \2)"},
  };
}

}  // namespace judge::import
