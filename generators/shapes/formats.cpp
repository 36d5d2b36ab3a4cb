/// Dates, times, and other strings "in the format" of a template.

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "generators/shapes/strings.h"
#include "judge/base/vectors.h"

namespace judge::gen {
namespace {

enum class PartRole { Literal, Placeholder, Year, Month, Day, Hour, Minute, Second };

struct FormatPart {
  PartRole role = PartRole::Literal;
  std::string text;  ///< As the format spells it: "HH", ":", or the name in `<row>`.
  std::string pattern;
};
using Format = std::vector<FormatPart>;

struct CalendarUnit {
  PartRole role;
  std::string_view letters;
  Range values;
};
constexpr auto calendar_units = std::to_array<CalendarUnit>({{PartRole::Year, "yyyy", {1, 9999}},
                                                             {PartRole::Month, "mm", {1, 12}},
                                                             {PartRole::Day, "dd", {1, 31}},
                                                             {PartRole::Hour, "hh", {0, 23}},
                                                             {PartRole::Minute, "mm", {0, 59}},
                                                             {PartRole::Second, "ss", {0, 59}}});

const CalendarUnit& unit_of(PartRole role) {
  return *std::ranges::find(calendar_units, role, &CalendarUnit::role);
}

bool has_part(const Format& format, PartRole role) {
  return std::ranges::count(format, role, &FormatPart::role) > 0;
}

/// `<01-12>`.
std::string padded_range(PartRole role, Range values) {
  const auto padded = [width = unit_of(role).letters.size()](Number number) {
    const std::string digits = to_string(number);
    return std::string(width - digits.size(), '0') + digits;
  };
  return "<" + padded(values.low) + "-" + padded(values.high) + ">";
}

/// "YYYY-MM-DD hh:mm". In a time, "mm" is the minute.
std::optional<Format> parse_calendar_format(std::string_view text) {
  Format format;
  const std::string folded = lowercase(text);
  for (std::size_t at = 0; at < text.size(); at += format.back().text.size()) {
    const bool is_time = has_part(format, PartRole::Hour) ||
                         (!judge::contains(folded, "dd") && !judge::contains(folded, "yy"));
    const auto* const unit = std::ranges::find_if(calendar_units, [&](const CalendarUnit& x) {
      return folded.compare(at, x.letters.size(), x.letters) == 0 && !has_part(format, x.role) &&
             (x.role != PartRole::Month || !is_time);
    });
    if (unit != calendar_units.end()) {
      format.push_back({unit->role, std::string(text.substr(at, unit->letters.size())),
                        padded_range(unit->role, unit->values)});
    } else if (judge::contains("-/:. T", text.substr(at, 1))) {
      format.push_back({PartRole::Literal, {text[at]}, literal_pattern(text.substr(at, 1))});
    } else {
      return std::nullopt;
    }
  }
  return format.size() > 1 ? std::optional(format) : std::nullopt;
}

/// "<name>:{count}". A placeholder is one or more letters other than the signs between them.
std::optional<Format> parse_template_format(std::string_view text) {
  Format format;
  LetterSet signs;
  while (!text.empty()) {
    const std::size_t end = text.find(text[0] == '<' ? '>' : '}');
    if ((text[0] == '<' || text[0] == '{') && end != text.npos) {
      const std::string name(text.substr(1, end - 1));
      if (!std::ranges::all_of(name,
                               [](unsigned char x) { return std::isalnum(x) != 0 || x == '_'; })) {
        return std::nullopt;
      }
      format.push_back({PartRole::Placeholder, name});
      text.remove_prefix(end + 1);
    } else {
      const auto code = static_cast<unsigned char>(text[0]);
      if (std::isalnum(code) == 0) signs.set(code);
      format.push_back({PartRole::Literal, {text[0]}, literal_pattern(text.substr(0, 1))});
      text.remove_prefix(1);
    }
  }
  for (FormatPart& part : format) {
    if (part.role == PartRole::Placeholder) part.pattern = class_pattern(~signs) + "+";
  }
  return has_part(format, PartRole::Placeholder) ? std::optional(format) : std::nullopt;
}

/// With real dates only, by the Gregorian calendar. Without a year, February has 29 days.
std::string real_date_pattern(const Format& format) {
  struct Days {
    std::string_view years, months, days;
  };
  constexpr std::string_view leap_years =
      R"((\d\d(0[48]|[2468][048]|[13579][26])|([02468][048]|[13579][26])00))";
  constexpr auto calendar = std::to_array<Days>({{R"(\d{4})", "(0[13578]|1[02])", "<01-31>"},
                                                 {R"(\d{4})", "(0[469]|11)", "<01-30>"},
                                                 {R"(\d{4})", "02", "<01-28>"},
                                                 {leap_years, "02", "29"}});
  Words choices;
  for (const Days& days : calendar) {
    std::string& pattern = choices.emplace_back();
    for (const FormatPart& part : format) {
      pattern += part.role == PartRole::Year    ? days.years
                 : part.role == PartRole::Month ? days.months
                 : part.role == PartRole::Day   ? days.days
                                                : part.pattern;
    }
  }
  return join(choices, "|");
}

std::string parts_pattern(const Format& format) {
  std::string pattern;
  for (const FormatPart& part : format) pattern += part.pattern;
  return pattern;
}

/// Later lines may bound the parts by name.
class FormatShape final : public PatternShape {
 public:
  FormatShape(PatternShape shape, Format format)
      : PatternShape(std::move(shape)), format_(std::move(format)) {}

  const Format& format() const { return format_; }

 private:
  Format format_;
};

bool state_format(LineParser& line, FieldId text, const std::string& spelling) {
  auto format = parse_calendar_format(spelling);
  if (!format) format = parse_template_format(spelling);
  if (!format) return false;
  std::vector<PartRole> units = transformed(*format, &FormatPart::role);
  std::erase(units, PartRole::Literal);
  const bool is_ordered =
      !has_part(*format, PartRole::Placeholder) && std::ranges::is_sorted(units);
  const auto shape = PatternShape::of(text, {.pattern = parts_pattern(*format),
                                             .meaning = "has the format " + spelling,
                                             .is_ordered = is_ordered});
  if (!shape) return false;
  line.add(FormatShape(*shape, *format), shape->explanation(line.model));
  return !has_part(*format, PartRole::Month) || !has_part(*format, PartRole::Day) ||
         state_pattern(line, {text}, {real_date_pattern(*format), "is a real date"});
}

/// Keeps one part of the format within a range, which may not go beyond the part's own.
bool state_part_range(LineParser& line, FieldId text, Format format, std::size_t index,
                      Range values) {
  FormatPart& part = format[index];
  if (part.role == PartRole::Placeholder) {
    part.pattern = "<" + to_string(values.low) + "-" + to_string(values.high) + ">";
  } else if (!values.empty() && (values & unit_of(part.role).values) == values) {
    part.pattern = padded_range(part.role, values);
  } else {
    return false;
  }
  return state_pattern(
      line, {text},
      {parts_pattern(format),
       "has " + part.text + " from " + to_string(values.low) + " to " + to_string(values.high)});
}

/// A quotation, or words and signs with no space between them.
std::string read_format_spelling(LineParser& line) {
  Cursor& cursor = line.cursor;
  if (cursor.at(TokenKind::Literal)) return cursor.next().text;
  std::string spelling = cursor.next().text;
  while (cursor.peek().is_attached && cursor.peek(1).is_attached &&
         cursor.peek(1).type == TokenKind::Word) {
    spelling += cursor.next().text;
    spelling += cursor.next().text;
  }
  return spelling;
}

/// `is a valid time in the format "HH:MM"`, "follows the YYYY-MM-DD format".
bool read_format(LineParser& line, const Term& subject) {
  constexpr std::string_view fillers =
      "is/are/will/be/always/all/both/given/provided/written/represented/represent/represents/"
      "follow/follows/use/uses/a/an/valid/time/times/date/dates/string/strings/in/of/with/the~";
  const StringFields texts = strings_of(line, subject);
  if (texts.empty()) return false;
  line.take(fillers);
  if (line.attempt([&] { return read_plain_count(line) == 24 && line.take("-? hour"); }))
    line.take(fillers);
  const bool is_named = line.take("format/form of? :?") || line.take("formatted as");
  const std::string spelling = read_format_spelling(line);
  return (is_named || line.take("format/form")) && state_format(line, texts[0], spelling);
}

/// "1971", or the same after "Jan 1st," if it is the first, or after "Dec 31st," if not.
std::optional<Number> read_year(LineParser& line, bool is_first) {
  line.take("the? year/years");
  if (line.take(is_first ? "jan/january .?" : "dec/december .?")) {
    const Number day = is_first ? 1 : unit_of(PartRole::Day).values.high;
    if (line.cursor.next().value != constant(day)) return std::nullopt;
    line.take("^? st? ,?");
  }
  return read_plain_count(line);
}

/// "a valid calendar date between the years 1971 and 2100". Its format is YYYY-MM-DD, unless an
/// earlier line gave another.
bool read_calendar_date(LineParser& line, const Term& subject) {
  const StringFields texts = strings_of(line, subject);
  if (texts.empty() || !line.take("a/valid/real/gregorian/calendar~ date/dates")) return false;
  const std::string usual = "YYYY-MM-DD";
  const auto stated = shapes_on<FormatShape>(line.model, texts[0]);
  const Format format = stated.empty() ? *parse_calendar_format(usual) : stated.front()->format();
  if (stated.empty() ? !state_format(line, texts[0], usual) : !has_part(format, PartRole::Day))
    return false;
  if (!line.take("between/from")) return true;
  const auto first = read_year(line, true);
  const auto last = first && line.take("and/to") ? read_year(line, false) : std::nullopt;
  if (!line.take("( both? inclusive )")) line.take(",? inclusive");
  const auto year = std::ranges::find(format, PartRole::Year, &FormatPart::role);
  return last && year != format.end() &&
         state_part_range(line, texts[0], format, year - format.begin(), {*first, *last});
}

/// "The given dates are ...", which is said of the strings that have the word in their name, or
/// else of all.
bool read_of_dates_or_times(LineParser& line, const Term& /*subject*/) {
  line.take("all/each/every/both/of/the/given/input~");
  if (line.names.contains(line.cursor.peek().text)) return false;
  if (!line.cursor.sees("date/dates/time/times")) line.cursor.next();
  if (!line.take("date/dates/time/times") || !line.cursor.sees_later("format/form/date/dates"))
    return false;
  const std::string noun = line.cursor.previous().folded.substr(0, std::string_view("date").size());
  StringFields all;
  StringFields named;
  for (const auto& [id, field] : line.model.fields.entries()) {
    if (field.kind != Kind::Text) continue;
    all.push_back(id);
    if (judge::contains(lowercase(field.name), noun)) named.push_back(id);
  }
  const std::size_t start = line.cursor.position;
  return !all.empty() && std::ranges::all_of(named.empty() ? all : named, [&](FieldId text) {
    line.cursor.position = start;
    return read_predicate(line, whole(line.model, text));
  });
}

/// `00`, `"00"`.
std::optional<Number> read_part_bound(LineParser& line) {
  if (!line.cursor.at(TokenKind::Literal)) return read_plain_count(line);
  const auto number = parse_number<int>(line.cursor.next().text);
  return number ? std::optional<Number>(*number) : std::nullopt;
}

/// `00 <= hh <= 23`, for every format that has such a part.
bool read_part_range(LineParser& line, const Term& /*subject*/) {
  const auto low = read_part_bound(line);
  if (!low || !line.take("<=") || !line.cursor.at(TokenKind::Word)) return false;
  const std::string name = line.cursor.next().text;
  if (line.names.contains(name) || !line.take("<=/<")) return false;
  const int gap = line.cursor.previous().folded == "<" ? 1 : 0;
  const auto high = read_part_bound(line);
  bool is_found = false;
  for (const StatedShape& stated : line.model.shapes) {
    const auto* shape = dynamic_cast<const FormatShape*>(stated.shape.get());
    for (std::size_t i = 0; high && shape != nullptr && i < shape->format().size(); ++i) {
      const FormatPart& part = shape->format()[i];
      if (part.role == PartRole::Literal || part.text != name) continue;
      if (!state_part_range(line, shape->field(), shape->format(), i, {*low, *high - gap}))
        return false;
      is_found = true;
    }
  }
  return is_found;
}

}  // namespace

Phrases format_phrases() {
  return {{Slot::Predicate, read_format},
          {Slot::AfterHas, read_format},
          {Slot::AfterIs, read_calendar_date},
          {Slot::Clause, read_of_dates_or_times},
          {Slot::Comparison, read_part_range}};
}

}  // namespace judge::gen
