#include "judge/import/contest/claims.h"

#include <algorithm>

#include <fmt/core.h>

#include "judge/base/vectors.h"
#include "judge/import/contest/chains.h"
#include "judge/import/contest/phrases.h"

namespace judge::import::contest {
namespace {

using Source = Claim::Source;

/// A sentence may have so many words of its story beside its phrases, and still be understood.
constexpr std::size_t most_story_words = 4;
constexpr std::size_t most_listed_story_words = 1;

/// Words that say nothing once the phrases are gone.
constexpr std::string_view filler_words =
    "a|an|the|is|are|be|will|must|it|its|it's|that|this|these|they|their|them|there|of|in|on|for|"
    "to|with|and|"
    "each|every|all|any|both|also|always|only|given|input|inputs|file|single|one|guaranteed?|"
    "assumed?|you|may|can|note|"
    "additional|constraints?|additionally|similarly|moreover|furthermore|besides|here|has|have|"
    "having|whose|which|"
    "values?|numbers?|integers?|real|elements?|strings?|words?|characters?|letters?|symbols?|"
    "digits?|lengths?|long|size|"
    "sequences?|arrays?|lines?|graphs?|edges?|vertices|tests?|cases?|testcases?|over|across|among|"
    "per|inclusive(?:ly)?|"
    "consist(?:s|ing)?|contain(?:s|ing)?|composed|made|up|formed|non-?empty|positive|non-?negative|"
    "satisf(?:y|ying|ies)|such|"
    "quer(?:y|ies)|type|kind|format|first|second|third|fourth|operations?|events?|provided|valid|"
    "holds?|respectively|"
    "undirected|pairs?|points|coordinates|quotes|without|absolute|by|where|data|does|do|sets?|i|j|"
    "i-th|following|as|described|above";

/// Words that restrict, or that change what a phrase beside them means.
constexpr std::string_view restricting_words =
    R"(\b(?:no|not|never|none|neither|nor|cannot|except|unless|least|most|exactly|unique(?:ly)?|distinct|different|sorted|)"
    R"(if|when|exceeds?|exists?|same|equal|more|less|greater|once|twice|or|either|valid|correct)\b|n't\b)";

/// Sentences on how the input is spelled or named, and those that allow something.
constexpr std::string_view harmless_sentences =
    R"(%l+d|%I64d|\bcin\b|\bnot necessarily\b|\bnot guaranteed\b|\bno (?:limit|bound|constraint|restriction)s? on\b|)"
    R"(\b(?:may|can|might|could) (?:also |possibly )?(?:be|contain|have|coincide|repeat|exist|connect|appear|occur)\b|\bpossible (?:for|that)\b|\b(?:are|is) allowed\b|)"
    R"(\bseparated (?:by|with)\b|\b(?:numbered|indexed|enumerated)\b|\bhacks?\b|\bdenotes? the (?:length|number|size)|\b(?:no|without|not separated by) (?:spaces|separat))";

bool is_guarantee(std::string_view text) {
  return Regex(R"(\b(?:guarantee|assume\b|additional constraint|it is known that|it is ensured))")
      .occurs_in(text);
}

bool is_tag_name(const Chain& chain, const Context& context) {
  const std::vector<Symbol> symbols = symbols_in(chain.text());
  return !context.variables.tags().empty() && symbols.size() == 1 &&
         !Regex(R"(\d\d)").occurs_in(chain.text()) &&
         context.variables.find(symbols[0], context.scope).empty();
}

bool says_positions(const std::string& clause, const Context& context) {
  const Chain chain = chain_of(clause);
  const auto is_position = [&](const Symbol& symbol) {
    return symbol.subscripts.empty() && symbol.stem.size() == 1 &&
           context.variables.find(symbol, context.scope).empty();
  };
  if (!context.variables.find({"i"}, context.scope).empty() && contains(clause, "i") &&
      !contains(clause, "[")) {
    return false;
  }
  const std::vector<Symbol> middle =
      symbols_in(join(chain.groups[chain.groups.size() == 3 ? 1 : 0], ","));
  return is_about_positions(chain) ||
         (!middle.empty() && std::ranges::all_of(middle, is_position) &&
          Regex(R"(\A(?-i:[a-z01])\b)").occurs_in(clause) &&
          !Regex(R"(\^|\d\d)").occurs_in(clause));
}

bool is_pure_formula(std::string_view clause) {
  return has_comparison(clause) &&
         !Regex(R"((?:^| )(?-i:[A-Za-z][a-z]+)(?: |$)|⇒)").occurs_in(clause);
}

/// "if P then Q", "P or Q" and the like, in the grammar's own words.
Readings read_logic(std::string_view text, const Context& context) {
  const std::string plain = rewritten(
      text,
      {{R"(\A(?:it is guaranteed that|for (?:each|all|every|any) [^,]*,) )", ""},
       {R"(\A(.*)⇒(.*))", R"(if \1 then \2)"},
       {R"(\A(\S.*?),? (?:if|when) (.*))", R"(if \2 then \1)"},
       {R"(\Aif (.*?),? then,? )", R"(if \1 then )"},
       {R"(\Aif ([^,]*[^ ,]), )", R"(if \1 then )"},
       {R"(\b(?:either|holds)\b)", ""},
       {R"(\Athere (?:is|exists) (?:at least one|one or more|an?) (?:integer |index )?i such that )",
        "exists i: "},
       {R"(([^<>!=])= ?([^=]))", R"(\1==\2)"},
       {R"(,? (or|and) )", R"( \1 )"}});
  // Rows that differ somewhere are distinct.
  if (const auto pair = Regex(R"(\Aif (?:i!=j|[^ ]*i<j[^ ]*) then +(.*))").first(plain)) {
    const std::string claim((*pair)[1]);
    if (is_pure_formula(claim)) return read_chain(claim, {"i!=j"}, context);
    Words left;
    Words right;
    for (const Match& match : Regex(R"((\w+\[i\])!=(\w+\[j\])(?: or |\z))").all(claim)) {
      left.emplace_back(match[1]);
      right.emplace_back(match[2]);
    }
    if (left.size() > 1 && !contains(claim, " and ")) {
      return read_chain(fmt::format("({})!=({})", join(left, ","), join(right, ",")), {}, context);
    }
  }
  const Words lines = in_layout_names(plain, context);
  return lines.empty() ? Readings() : Readings{lines};
}

std::size_t count_story_words(std::string_view rest, const Context& context) {
  const std::string words =
      Regex(fmt::format(R"(\b(?:{})(?:\s|[,:;)]|$))", filler_words)).rewrite(rest, " ");
  return std::ranges::count_if(symbols_in(words), [&](const Symbol& word) {
    return context.variables.find(word, context.scope).empty();
  });
}

/// Whether what the phrases left of a sentence restricts nothing.
bool is_exhausted(const Sentence& sentence, Source source, bool is_promise) {
  const std::string rest = rewritten(
      sentence.rest(),
      {{R"(\((?:i\.e|that is|in other words)[^()]*\)|,? (?:i\.e|that is|in other words),.*)", ""},
       {R"(\bif provided\b|\bwithout (?:the )?quotes|\b(?:a|the) valid §)", ""}});
  if (source == Source::Description) {
    return !Regex(
                R"(\b(?:guarantee\w*|sorted|distinct|no two|(?:a|an) (?:prime|odd|even)|pairwise)\b)")
                .occurs_in(rest);
  }
  const bool has_phrase = contains(rest, taken_mark);
  if (!has_phrase && !is_promise) {
    // Any other remark explains the story, unless it sounds like a rule.
    return source == Source::Story ||
           !Regex(
                R"(\A(?:no|all|there (?:is|are|will be) (?:no|at|exactly)|at (?:least|most)|none|each|every|any)\b.*\b(?:no|not|least|most|exactly|distinct|different|same|unique|once|twice|valid|correct|coincide|intersect|lie)\b|)"
                R"(\b(?:(?:not|n't) exceed|always|never|sorted|(?:is|are) (?:valid|correct|distinct|unique|given in \w+ order)|there (?:is|are) (?:no|at (?:least|most))|no (?:more|less) than|convex|clockwise)\b)")
                .occurs_in(rest) ||
           Regex(R"(\A(?:if|otherwise|here|in other words)\b)").occurs_in(rest);
  }
  if (Regex(restricting_words).occurs_in(rest)) return false;
  const std::size_t allowed = !has_phrase                ? 0
                              : source == Source::Listed ? most_listed_story_words
                                                         : most_story_words;
  const auto says_more = [&](const std::string& clause) {
    return !contains(clause, taken_mark) && count_story_words(clause, sentence.context()) > 1;
  };
  return count_story_words(rest, sentence.context()) <= allowed &&
         std::ranges::none_of(split_outside_brackets(replace_all(rest, " and ", ";"), ";"),
                              says_more);
}

class ClaimReader {
 public:
  ClaimReader(const Claim& claim, const Variables& variables)
      : claim_(claim), context_{variables, claim.scope} {}

  std::vector<Finding> run() {
    const SentenceParts parts = detach_asides(claim_.text);
    const bool is_listed = claim_.source == Source::Listed;
    const bool is_promise = is_listed || is_guarantee(parts.main);
    const bool is_of_kind =
        std::ranges::any_of(context_.variables.in_scope(claim_.scope), &Variable::is_operand) &&
        claim_.scope != any_scope;
    const bool is_explanation =
        claim_.source == Source::Story ||
        (claim_.source == Source::Remark && !is_promise && !is_of_kind &&
         Regex(R"(\A(?:if|otherwise|for example|in case)\b|\b(?:means|denotes|indicates)\b)")
             .occurs_in(parts.main));
    Words clauses;
    for (const std::string& aside : parts.asides) clauses = clauses + listed_clauses(aside);
    const std::string main(trim(replace_all(parts.main, aside_mark, "")));
    const Words own = listed_clauses(without_position_words(main));
    const bool is_all_formulas = std::ranges::all_of(own, is_pure_formula) && !own.empty();
    if (is_all_formulas) clauses = clauses + own;
    std::erase_if(clauses, [&](const std::string& clause) { return take_positions(clause); });
    if (!is_explanation)
      std::ranges::for_each(clauses, std::bind_front(&ClaimReader::read_clause, this));
    if (!is_all_formulas && !(is_explanation && claim_.source != Source::Story)) {
      read_words(claim_.source == Source::Description ? parts.main : main, claim_.source,
                 is_promise);
    }
    return std::move(findings_);
  }

 private:
  /// "for each 1<=i<=N" and "in each query" say no more than a bound on an element does.
  static std::string without_position_words(std::string_view text) {
    return rewritten(
        text,
        {{R"(\A(?:it is (?:also )?guaranteed that:?|(?:for|in) (?:each|all|every|any)(?: [a-z]+){1,3}(?: ?[,:])|(?:for|in) (?:[\w-]+ ){1,6}(?:kind|type|format|quer\w+|operations?|events?),) ?)",
          ""},
         {R"(,? (?:for|in) (?:each|all|every|any)(?: [a-z]+){1,2}\z|,? and\z|,\z| holds\z)", ""},
         {R"((?:\A|,? )(?:for|where)(?: (?:each|all|every|any))?(?: (?:integers?|pairs? of|indices))*(?: \(?[a-z](?:, ?[a-z])?\)? (?:such that|with|satisfying))? (\S*[ij]\S*[<=]\S*|\S*[<=]\S*[ij]\S*?)[,:]?(?: |\z))",
          R"(; \1; )"},
         {R"(,? (?:if|when) (i!=j|\S*i<j\S*)\z)", R"(; \1)"}});
  }

  bool take_positions(const std::string& clause) {
    if (!is_pure_formula(clause) || !says_positions(clause, context_)) return false;
    positions_.push_back(clause);
    return true;
  }

  void read_clause(const std::string& clause) {
    if (!is_pure_formula(clause)) return read_words(clause, Source::Listed, true);
    if (is_tag_name(chain_of(clause), context_)) return;
    findings_.push_back(
        {spaced(clause), Source::Listed, {read_chain(clause, positions_, context_)}, true});
  }

  void take_formulas(Sentence& sentence, bool is_promise) {
    const bool is_conditional =
        sentence.says(R"(\b(?:if|when|exists?|there (?:is|are)|exactly|least|most|or|no|not)\b)");
    const bool is_of_kind =
        claim_.scope != any_scope &&
        std::ranges::any_of(context_.variables.in_scope(claim_.scope), &Variable::is_operand);
    if (claim_.source == Source::Story && !is_promise) return;
    if (is_conditional && !is_of_kind && !sentence.describes_line()) return;
    const std::string_view operand = R"((?:(?:[\w|]+\[[^\]]*\]\|?|(?-i:[A-Za-z]\d?)|\.\.\.), ))";
    sentence.take(
        fmt::format(
            R"((?:^| )({0}*(?:[^\s<=>]|¤)*[<=>∈](?:\S*, {0}*[\w|.]\S*[<=>])*\S*[\w)\]|}}]))",
            operand),
        [&](const Match& match) {
          const Words clauses = listed_clauses(match[1]);
          if (!std::ranges::all_of(clauses, is_pure_formula)) return false;
          for (const std::string& clause : clauses) {
            const bool explains = !is_promise && !contains(clause, "<") && !contains(clause, "∈") &&
                                  !contains(clause, "!=");
            if (explains || take_positions(clause) || is_tag_name(chain_of(clause), context_))
              continue;
            sentence.state(read_chain(clause, positions_, context_));
          }
          return true;
        });
  }

  void read_words(const std::string& text, Source source, bool is_promise) {
    Finding finding{
        source == Source::Listed && findings_.empty() && text.size() + 1 >= claim_.text.size()
            ? claim_.text
            : text,
        source};
    if (source != Source::Listed) finding.text = claim_.text;
    const bool is_story = source == Source::Story && !is_promise;
    if (source != Source::Description && Regex(harmless_sentences).occurs_in(text) &&
        !Regex(
             R"(\b(?:but|however|and (?:it|there|no))\b|\bcan (?:be|contain|have) (?:at most|no|only)|\bcan be (?:reached|obtained|represented|uniquely))")
             .occurs_in(text)) {
      return;
    }
    if (is_promise && has_comparison(text)) {
      if (Readings logic = read_logic(text, context_); !logic.empty()) {
        finding.stated = {std::move(logic)};
        return findings_.push_back(std::move(finding));
      }
    }
    Sentence sentence(text, context_, source == Source::Description);
    take_graph_phrases(sentence);
    if (!is_story) {
      take_sum_phrases(sentence);
      take_formulas(sentence, is_promise);
      take_text_phrases(sentence);
      take_number_phrases(sentence);
    }
    finding.is_whole = is_story || is_exhausted(sentence, source, is_promise);
    // Beside a denial or a condition, a phrase may mean the opposite, or hold for some values only.
    const bool is_doubtful =
        !finding.is_whole && source != Source::Description &&
        Regex(R"(\b(?:no|not|if|when|unless|except|or)\b|n't\b)").occurs_in(sentence.rest());
    if (!is_doubtful) finding.stated = sentence.stated();
    if (!finding.stated.empty() || !finding.is_whole) findings_.push_back(std::move(finding));
  }

  const Claim& claim_;
  Context context_;
  Words positions_;
  std::vector<Finding> findings_;
};

}  // namespace

std::vector<Finding> read_claim(const Claim& claim, const Variables& variables) {
  return ClaimReader(claim, variables).run();
}

}  // namespace judge::import::contest
