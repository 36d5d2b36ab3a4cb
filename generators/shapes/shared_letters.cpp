/// Strings that are made of the letters of another.

#include <algorithm>
#include <array>
#include <utility>

#include "generators/shapes/strings.h"

namespace judge::gen {
namespace {

/// The places of `text` that are left when each letter of `source` has taken an equal one, and the
/// letters of `source` that found none.
std::pair<std::vector<std::size_t>, std::string> unmatched_letters(std::string_view text,
                                                                   std::string_view source) {
  std::array<std::size_t, byte_values> unused{};
  for (const unsigned char letter : source) ++unused[letter];
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < text.size(); ++at) {
    std::size_t& count = unused[static_cast<unsigned char>(text[at])];
    if (count == 0) {
      places.push_back(at);
    } else {
      --count;
    }
  }
  std::string missing;
  for (int code = 0; code < byte_values; ++code)
    missing.append(unused[code], static_cast<char>(code));
  return {std::move(places), std::move(missing)};
}

/// Each string of one field against the first string of another, which may be the same field.
class SharedLetters final : public Shape {
 public:
  enum class Sharing {
    HoldsAll,  ///< It has each letter of the source, as often as that has.
    UsesOnly   ///< It has no letter that the source lacks.
  };

  SharedLetters(FieldId text, Sharing sharing, FieldId source)
      : text_(text), sharing_(sharing), source_(source) {}

  Complaint violation(const Plan& plan, const Input& input) const override {
    const std::string source = source_in(plan, input);
    Complaint found;
    all_values(plan[text_], input, [&](const Value& text) {
      const bool holds = sharing_ == Sharing::HoldsAll
                             ? unmatched_letters(text.string(), source).second.empty()
                             : std::ranges::all_of(text.string(), is_among(source));
      if (!holds) found = plan[text_].name + " is " + quoted_value(text);
      return holds;
    });
    return found;
  }

  void enforce(InputDraft& draft) const override {
    const std::string source = source_in(draft.plan, draft.input);
    for (Value* value : values_of(draft.plan[text_], draft.input)) {
      std::string& text = value->string();
      if (sharing_ == Sharing::HoldsAll) {
        auto [places, missing] = unmatched_letters(text, source);
        shuffle(places, draft.random);
        for (std::size_t i = 0; i < std::min(places.size(), missing.size()); ++i)
          text[places[i]] = missing[i];
      } else if (!source.empty()) {
        const auto is_known = is_among(source);
        for (char& letter : text) letter = is_known(letter) ? letter : pick(source, draft.random);
      }
    }
  }

  /// A string with no alphabet of its own has that of the source.
  void narrow_ranges(Plan& plan) const override {
    PlannedField& letter = plan.fields[plan[text_].item];
    if (letter.range.high < unbounded) return;
    letter.range &= plan[plan[source_].item].range;
    letter.options = plan[plan[source_].item].options;
  }

 private:
  static std::function<bool(char)> is_among(std::string_view source) {
    LetterSet letters;
    for (const unsigned char letter : source) letters.set(letter);
    return [letters](unsigned char letter) { return letters[letter]; };
  }

  std::string source_in(const Plan& plan, const Input& input) const {
    std::string source;
    all_values(plan[source_], input, [&](const Value& first) {
      source = first.string();
      return false;
    });
    return source;
  }

  FieldId text_;
  Sharing sharing_;
  FieldId source_;
};

/// A string that is a whole argument.
std::optional<Term> read_source_string(LineParser& line) {
  const auto things = read_things(line);
  if (things.size() != 1 || !things[0].is_whole) return std::nullopt;
  const Field& source = line.field(things[0]);
  return source.kind == Kind::Text && source.path.empty() ? std::optional(things[0]) : std::nullopt;
}

bool is_text_subject(const LineParser& line, const Term& subject) {
  return subject.is_whole && field_of(line, subject) && line.field(subject).kind == Kind::Text;
}

/// "a permutation of s with 1 more".
bool read_longer_anagram(LineParser& line, const Term& subject) {
  if (!line.take("a/an permutation/anagram/rearrangement of")) return false;
  const auto source = read_source_string(line);
  const auto extra = source && line.take(",? with") ? read_plain_count(line) : std::nullopt;
  if (!extra || !line.take("more/extra letter/letters/character/characters?")) return false;
  return is_text_subject(line, subject) && !subject.has_noun &&
         line.add(
             SharedLetters(subject.expr.field(), SharedLetters::Sharing::HoldsAll,
                           source->expr.field()),
             line.field(subject).name + " holds all the letters of " + line.field(*source).name) &&
         relate(line, subject.expr, RelationOp::Equal, source->expr + constant(*extra));
}

/// "anagrams of each other", of the strings of a list.
bool read_mutual_anagrams(LineParser& line, const Term& subject) {
  if (!line.take("all? anagrams/permutations of")) return false;
  if (!line.take("each other") && !line.take("one another")) return false;
  const StringFields texts = strings_of(line, subject);
  if (texts.empty() || line.model[texts[0]].kind != Kind::Text ||
      line.model[texts[0]].path.size() != 1)
    return false;
  line.builder.rectangular.push_back(texts[0]);
  return line.add(SharedLetters(texts[0], SharedLetters::Sharing::HoldsAll, texts[0]),
                  "all " + line.model[texts[0]].name + " are anagrams of each other");
}

/// "every character of key occurs in ring".
bool read_letters_within(LineParser& line, const Term& subject) {
  const auto source = line.take("present? in") ? read_source_string(line) : std::nullopt;
  return source && subject.means_leaves && is_text_subject(line, subject) &&
         line.add(
             SharedLetters(subject.expr.field(), SharedLetters::Sharing::UsesOnly,
                           source->expr.field()),
             "every letter of " + line.field(subject).name + " is in " + line.field(*source).name);
}

}  // namespace

Phrases shared_letter_phrases() {
  return {{Slot::AfterIs, read_longer_anagram},
          {Slot::AfterIs, read_mutual_anagrams},
          {Slot::AfterIs, read_letters_within}};
}

}  // namespace judge::gen
