/// Sentences on graphs, and on trees that are given by edges or parents.

#include "judge/base/vectors.h"
#include "judge/import/suggestions/suggestions.h"

namespace judge::import {
namespace {

Suggestions directed_tree_suggestions() {
  constexpr std::string_view names_parent =
      R"(\] ?=.*\b\w+ is the (direct )?(parent|boss|manager) of\b)";
  return {
      {R"(\brooted tree\b.*\bone (additional|extra) directed edge\b)",
       "@ form a directed tree plus one edge", is_number_rows},
      {R"(\btree\b.*\b(one|an) (additional|extra) edge\b)", "@ form a tree plus one edge",
       is_number_rows},
      {R"(\b\w+ ([01]) is the (?:direct or indirect \w+|ancestor) of (?:every|all|each)\b)",
       R"(@ form a tree directed away from node \1)", is_number_rows},
      {R"(\b\w+ ([01]) can (?:reach|be \w+ (?:in)?to) (?:any|every|all|each)\b.*\b(?:unique|exactly one)\b)",
       R"(@ form a tree directed away from node \1)", is_number_rows},
      {names_parent, "@ form a tree directed away from node 0", is_number_rows},
      {names_parent, "@ form a tree directed away from node 1", is_number_rows},
      {names_parent, "@ form a tree directed away from its root", is_number_rows},
  };
}

Suggestions parent_suggestions() {
  constexpr std::string_view tree =
      R"(\b(rooted tree|tree structure|tree\b.*\brooted|(forms?|represents?) an? (\w+ )?tree)\b|)"
      R"(\w\[\w\] is the (direct )?(parent|manager|boss)\b|^\w+\[\w+\] == -1\.?$|)"
      R"(\b(only|exactly) one \w+ has no (parent|manager|boss)\b|)"
      R"(^0 <= \w+\[i\] <=? (n|\w+\.length)( - 1)? for (every|all|each) (\w+ ){1,4}not the root\.?$)";
  constexpr std::string_view binary =
      R"(\b(makes?|forms?|represents?|describes?) an? (valid )?binary tree\b|)"
      R"(\bbinary tree (described by \w+ )?is valid\b)";
  return {
      {binary, "@ describe a binary tree", is_number_rows},
      {binary, "@[i][1] holds the parents of a binary tree on @[i][0]", is_number_rows},
      {R"(\bbinary tree\b.*\brooted at (?:node )?0\b)",
       "@ holds the parents of a binary tree rooted at 0", is_numbers},
      {binary, "@ holds the parents of a binary tree", is_numbers},
      {R"(\btree\b.*\brooted at (?:node )?0\b)", "@ holds the parents of a tree rooted at 0",
       is_numbers},
      {R"(^(every|each) \w+ (is reachable|can be reached) from \w+ 0\b)",
       "@ holds the parents of a tree rooted at 0", is_numbers, nullptr, R"(\[0\] ==? -1)"},
      {tree, "@ holds the parents of a tree rooted at #", is_numbers, is_integer},
      {tree, "@ holds the parents of a tree", is_numbers},
      {tree, "@ holds the parents of a tree on #, with 0 at the root", is_numbers, is_numbers},
  };
}

Suggestions edge_suggestions() {
  constexpr std::string_view tree =
      R"(\b(forms?|forming|represents?|would be|given|is|exists) an? ([\w-]+,? ){0,4}tree\b|)"
      R"(\btree structure\b|\btree\b.*\brooted at\b|\bconnected,? (\w+,? ){0,2}acyclic\b|)"
      R"(\b(a unique|exactly one|only one) (simple )?(path|way|route) (to \w+ )?between (any|each|every|two)\b)";
  constexpr std::string_view connected =
      R"(^(the )?(given |input )*(graph|network) (is|will be) (always |guaranteed to be )?connected\.?$|)"
      R"(^all (the )?\w+ (are|will be) connected( to each other)?( directly or indirectly)?\.?$|)"
      R"(\b(an?|one) (\w+,? ){0,2}connected,? ([\w-]+,? ){0,3}graph\b|)"
      R"(\b(any|every|each|all)( the)? \w+ (can|is|are) (reach|be reached|reachable|connected to) (from )?)"
      R"((any |every |all |each |the )*other\b|)"
      R"(\b(can|possible to) (reach|travel|get|go) (to )?(from )?(any|every|each) \w+ (from|to) (any|every) other\b|)"
      R"(\bpossible to (travel|get|go|move) between (any|every|each) (two|pair)\b|)"
      R"(^(any|every|each) (two|pair of) \w+ (is|are) connected by (a|some|at least one) (path|route)\.?$|)"
      R"(\b(is|exists) (always )?(a|at least one) (path|route|way) between (any|every|each) (two|pair)\b)";
  constexpr std::string_view acyclic =
      R"(\bacyclic\b|(?-i:\bDAG\b)|(\bno |(not|n['’]t) (\w+ ){1,3})(cycles?|circular \w+|cyclic \w+)\b|)"
      R"(\bif (\w+ )?a is \w+ than (\w+ )?b\b.*\b(b is not|then (\w+ )?a is) \w+ than\b|)"
      R"(\bpossible to (take|finish|complete) (every|all)( the)? (course|task)s?\.?$)";
  constexpr std::string_view no_repeats =
      R"(^(there (is|are|will be) )?(at most|no more than) one (\w+ ){1,2}(between|connecting)\b[\w ]*\.?$|)"
      R"(^(each|every|any|no) (pair of|two) \w+ (\w+ ){1,4}(at most|more than) one (\w+ )?\w+\.?$|)"
      R"(^no two \w+ (connect|join) the same (two|pair of) \w+\.?$|)"
      R"(^there ((is|are|will be) no|will not be any) (repeated|duplicated?|multiple|parallel) )"
      R"((edge|road|path|flight|highway|connection|corridor|link|relation)s?( between [\w ]+)?\.?$)";
  constexpr std::string_view line = R"(\bforms? (a|one) (single |straight )?(line|chain|path)\b)";
  constexpr std::string_view from_root =
      R"(\b(?:every|each|all)(?: the| other)? \w+ (?:is|are|can be) (?:reachable|reached) from \w+ ([01])\.?$)";
  constexpr std::string_view to_root =
      R"(\b(?:every|each|all)(?: the| other)? \w+ can reach (?:the )?\w+ ([01])\.?$)";
  return {
      {R"(\b(is|forms?|represents?) an? (valid )?star\b)", "@ form a star", is_number_rows},
      {line, "@ form a line", is_rows},
      {line, "@ form an undirected path", is_rows},
      {R"(\b(has|contains?|containing|with) exactly one cycle\b)", "@ has exactly one cycle",
       is_number_rows},
      {tree, "@ form a tree", is_number_rows},
      {connected, "@ form a connected graph", is_number_rows},
      {connected, "@ is a connected adjacency list", is_number_rows},
      {R"(^there (?:is|exists|will be) (?:always )?(?:a|at least one) (?:path|route|way) )"
       R"(between (?:\w+ )??([01]) and (?:\w+ )??(n(?: - 1)?)\.?$)",
       R"(@ connect node \1 with node \2)", is_number_rows},
      {R"(^no (\w+ has an? (edge|road)|(edge|road) (connects|joins) an? \w+) (to|with) itself\.?$)",
       "@ has no self-loops", is_number_rows},
      {acyclic, "@ form a DAG", is_number_rows},
      {no_repeats, "@ has no repeated edges", is_number_rows},
      {from_root, R"(@ lead from node \1 to every node)", is_number_rows},
      {from_root, "@ form a connected graph", is_number_rows},
      {to_root, R"(@ lead from every node to node \1)", is_number_rows},
      {to_root, "@ form a connected graph", is_number_rows},
      {R"(^(?:every|each|all|no)(?: the)? \w+ (?:has|have|is connected to) (?:at most|(?:no )?more than) )"
       R"((\d+|one|two|three) (?:edge|path|road|neighbou?r|connection|other \w+)s?)"
       R"((?: (?:coming into or leaving|connected to|incident (?:to|on)) (?:it|them))?\.?$)",
       R"(every node of @ has degree at most \1)", is_number_rows},
      {R"(^(each|every) \w+ has at most one outgoing edge\.?$)", "all @[i][0] are distinct",
       is_number_rows},
      {R"(^(each|every) \w+ has at most one (incoming edge|parent)\.?$)",
       "all @[i][1] are distinct", is_number_rows},
  };
}

Suggestions adjacency_suggestions() {
  return {
      {R"(^if (\w+)\[\w\] contains \w, then \w+\[\w\] contains \w\.?$)",
       R"(\1 is an undirected adjacency list)"},
      {R"(^(\w+)\[\w\] (?:does|will) not contain [a-z]\.?$)",
       R"(\1 is an adjacency list without self-loops)"},
      {R"(^there (are|will be) no self-(loops|edges)( \([^()]*\))?\.?$)", "@ has no self-loops",
       is_number_rows},
      {R"(^there (are|will be) no (parallel|repeated|duplicate) edges \(\w+\[\w\] [^()]*\)\.?$)",
       "all values of @[i] are unique", is_number_rows},
      {R"(^the (?:total )?number of edges (?:in the graph )?(?:is|will be) in the range \[([^\],]+), ([^\]]+)\]\.?$)",
       R"(\1 <= sum(@[i].length) <= \2)", is_number_rows},
      {R"(^each \w+ (is|appears) (\w+ )?in (at most one \w+|one \w+ at most)\.?$)",
       "@ is an adjacency list naming no node twice", is_number_rows},
  };
}

}  // namespace

Suggestions graph_suggestions() {
  return directed_tree_suggestions() + parent_suggestions() + edge_suggestions() +
         adjacency_suggestions();
}

}  // namespace judge::import
