#include "judge/import/contest/sections.h"

#include <algorithm>
#include <array>
#include <span>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/import/contest/notation.h"
#include "judge/import/html.h"
#include "judge/import/regex.h"

namespace judge::import::contest {
namespace {

constexpr std::size_t most_contest_samples = 100;
/// Of all the text but the samples. A copy from KaTeX is several times as long as the page's text.
constexpr Bytes longest_contest_prose = 128_KiB;
constexpr std::size_t longest_contest_title = 100;

enum class Part {
  Story,
  Constraints,
  Input,
  Output,
  Interaction,
  Examples,
  SampleInput,
  SampleOutput,
  Notes,
  Footer
};

struct Heading {
  std::string_view words;
  Part part;
};

constexpr auto contest_headings = std::to_array<Heading>({
    {R"((?:sample|example) input(?: ?#?\d+)?)", Part::SampleInput},
    {R"((?:sample|example) output(?: ?#?\d+)?)", Part::SampleOutput},
    {R"(problem statement|statement|task)", Part::Story},
    {R"(constraints?|constrains)", Part::Constraints},
    {R"(inputs?(?: format| specification)?)", Part::Input},
    {R"(outputs?(?: format| specification)?|print)", Part::Output},
    {R"(interaction(?: protocol)?|input (?:and|/) output)", Part::Interaction},
    {R"((?:examples?|samples?)(?: ?#?\d+)?)", Part::Examples},
    {R"(notes?|notices?|explanation|hints?|scoring|partial scores?|subscores|judge?(?:ing|ment)|sample interaction(?: \d+)?)",
     Part::Notes},
    {R"(Codeforces \(c\) Copyright.*|Rule +Glossary.*|Copyright Since.*)", Part::Footer},
});

std::optional<Part> heading_of(std::string_view line) {
  constexpr std::size_t longest_heading = 80;
  if (line.size() > longest_heading || line.size() < 4 || is_digit(line[0])) return std::nullopt;
  const auto match = Regex(R"(\A[#* ]*((?-i:[A-Z]).*?)[:* ]*(?:Copy)?\s*\z)").first(line);
  if (!match) return std::nullopt;
  for (const auto& [words, part] : contest_headings) {
    if (Regex(fmt::format(R"(\A(?:{})\z)", words)).occurs_in((*match)[1])) return part;
  }
  return std::nullopt;
}

struct Block {
  Part part = Part::Story;
  std::string text;
};

/// Among the examples, "Input" and "Output" caption a sample.
std::vector<Block> split_at_headings(std::string_view text) {
  std::vector<Block> blocks(1);
  bool is_in_examples = false;
  for (const std::string_view line : split_lines(text)) {
    const Part last = blocks.back().part;
    auto part = heading_of(line);
    if (!part && is_in_examples && Regex(R"(\A(in|out)put(Copy)?\z)").occurs_in(line)) {
      part = line.starts_with('i') ? Part::Input : Part::Output;
    }
    if (is_in_examples && part == Part::Input) part = Part::SampleInput;
    if (is_in_examples && part == Part::Output) part = Part::SampleOutput;
    const bool is_sample_text = last == Part::SampleInput && part != Part::SampleOutput;
    if (part && !is_sample_text) {
      blocks.push_back({*part});
      is_in_examples = is_in_examples || part == Part::Examples;
    } else if (trim(line) != "Copy" || !trim(blocks.back().text).empty()) {
      blocks.back().text.append(line).push_back('\n');
    }
  }
  return blocks;
}

/// Where the explanation of a copied sample starts, as no mark or blank line need come before it.
std::size_t end_of_copied_output(std::string_view text, bool is_katex) {
  const std::size_t blank = std::min(text.find("\n\n"), text.size());
  if (!is_katex) return blank;
  const Regex prose(R"(\A(?:[\x{1D434}-\x{1D467}]|.* $|(?:\S+ ){2,}\S*(?-i:[a-z])[.:,]$|)"
                    R"(.*(?-i:\b(?:[Tt]he|is|are|be|can|of|and|to|we|We|For|Note)\b) \S+ \S))");
  for (std::size_t at = text.find('\n') + 1; at > 0 && at < blank; at = text.find('\n', at) + 1) {
    const std::string_view rest = text.substr(at);
    const bool starts_formula = from_copied_katex(rest.substr(0, 1_KiB .count)).starts_with("\\(");
    const std::string_view line = rest.substr(0, rest.find('\n'));
    const bool ends_in_space = line.ends_with(' ') && !Regex("[a-z]").occurs_in(line);
    if (prose.occurs_in(line) && !ends_in_space) return at;
    // Two equal numbers in a row look like a formula, but more words would follow one.
    const std::string sentence = from_copied_katex(rest.substr(0, blank - at));
    if (starts_formula && Regex(R"(\A.*(?:\\\).*[a-z]{2}|\\\([^\\]*[=+×]))").occurs_in(sentence))
      return at;
  }
  return blank;
}

std::string sample_text(std::string_view text) {
  std::string tidy =
      rewritten(text, {{R"(\A\n+|\s+\z|^```.*\n?)", ""}, {R"([\x{A0}])", " "}, {"[ \t]+$", ""}});
  return tidy.empty() ? tidy : tidy + "\n";
}

void read_header(std::string& story, Sections& sections) {
  const auto limit = [&](std::string_view words, std::string_view units) {
    return Regex(fmt::format(R"({}(?: per test)?[:*\s]*(\d{{1,5}}(?:\.\d{{1,3}})?) *({}))", words,
                             units))
        .first(story);
  };
  const auto time = limit("(?:CPU )?time limit", "ms|millisec|s");
  const auto memory = limit("memory limit", "[kmg]");
  if (time && std::stod(std::string((*time)[1])) > 0) {
    sections.time =
        parse_duration(fmt::format("{}{}", (*time)[1], (*time)[2].size() > 1 ? "ms" : "s"));
  }
  if (memory && std::stod(std::string((*memory)[1])) >= 1) {
    sections.memory = parse_bytes(fmt::format("{}{}iB", (*memory)[1], (*memory)[2]));
  }
  const std::string_view above(story.data(),
                               time ? time->front().data() : story.data() + story.size());
  const auto lines = split_lines(trim(above));
  const auto numbered =
      Regex(R"(^[# ]*(?-i:[A-Z]\w?\d?)(?:\.| -) (.+?)(?: Editorial)? *$)").all(above);
  const std::string_view title = !numbered.empty() && time ? numbered.back()[1]
                                 : lines.empty()           ? ""
                                 : time                    ? lines.back()
                                                           : lines.front();
  if (title.size() <= longest_contest_title) sections.title = trim(Regex("^#+").rewrite(title, ""));
  if (time && memory) {
    const std::size_t end = std::max(time->front().data(), memory->front().data()) - story.data();
    const std::size_t unit = story.find_first_of("0123456789", end);
    story = Regex(R"(\A.*\n(?:input\s.*\noutput\s.*\n)?|^Score ?:(?s:.*?)points)")
                .rewrite(story.substr(unit), "");
  }
}

/// The lines of each section, and of the samples, as they stand.
Sections collect(const std::vector<Block>& blocks, bool is_page, bool is_katex) {
  Sections sections;
  for (const auto& [part, text] : blocks) {
    const auto add_sample_part = [&](std::string& sample, bool may_be_explained) {
      const std::string_view whole = text;
      const std::string_view body =
          whole.substr(std::min(whole.find_first_not_of('\n'), whole.size()));
      const std::size_t end = is_page            ? std::min(body.find(end_of_block), body.size())
                              : may_be_explained ? end_of_copied_output(body, is_katex)
                                                 : body.size();
      sample = sample_text(body.substr(0, end));
      sections.notes += body.substr(end);
    };
    if (part == Part::Footer) break;
    if (part == Part::SampleInput) add_sample_part(sections.samples.emplace_back().input, false);
    if (part == Part::SampleOutput && !sections.samples.empty()) {
      add_sample_part(sections.samples.back().output, is_katex || &text == &blocks.back().text);
    }
    if (part == Part::Story) sections.story += text;
    if (part == Part::Constraints) sections.constraints += text;
    if (part == Part::Input) sections.input += text;
    if (part == Part::Output) sections.output += text;
    if (part == Part::Interaction) sections.interaction += text;
    if (part == Part::Notes) sections.notes += text;
  }
  return sections;
}

void refuse_oversized(const std::vector<Block>& blocks) {
  if (std::ranges::count(blocks, Part::SampleInput, &Block::part) >
      std::int64_t{most_contest_samples}) {
    throw UserError(
        fmt::format("there are more than the limit of {} samples", most_contest_samples));
  }
  std::size_t prose = 0;
  for (const auto& [part, text] : blocks) prose += part == Part::SampleInput ? 0 : text.size();
  if (prose > longest_contest_prose.count) {
    throw UserError(
        fmt::format("the statement has more than the limit of {} beside its samples' inputs",
                    to_string(longest_contest_prose)));
  }
}

}  // namespace

std::optional<Sections> read_sections(std::string_view source) {
  const bool is_page = is_html(source);
  const std::string text =
      is_page ? html_to_text(without_typesetting(source), Formulas::AsTex) : std::string(source);
  const std::vector<Block> blocks = split_at_headings(text);
  const auto has = [&](Part part) { return std::ranges::count(blocks, part, &Block::part) > 0; };
  const bool says_interactive =
      Regex(R"(\bthis is an interactive (problem|task)|\bthis (problem|task) is interactive)")
          .occurs_in(text);
  // A function's examples have the captions of samples too, but it has no time limit.
  const bool has_limit = Regex(R"(\btime limit)").occurs_in(blocks[0].text);
  if (!has(Part::Input) && !has(Part::Interaction) &&
      !(has_limit && (has(Part::SampleInput) || says_interactive))) {
    return std::nullopt;
  }
  refuse_oversized(blocks);
  const bool is_katex = !is_page && is_copied_from_katex(text);
  Sections sections = collect(blocks, is_page, is_katex);
  read_header(sections.story, sections);
  const std::array prose{&sections.story,  &sections.constraints, &sections.input,
                         &sections.output, &sections.interaction, &sections.notes};
  sections.is_flattened =
      !is_page && !is_katex &&
      !Regex(R"(\w[_^][\w{]|\\le)").occurs_in(sections.input + sections.constraints);
  for (std::string* part : prose) {
    *part = replace_all(*part, end_of_block, "");
    *part = in_plain_notation(is_katex                ? from_copied_katex(*part)
                              : sections.is_flattened ? with_formulas_in_line(*part)
                                                      : *part);
  }
  const std::string input = sections.input + sections.constraints;
  for (std::string* part : prose) {
    if (sections.is_flattened) *part = with_subscripts_restored(*part, input);
    *part = rewritten(*part, {{R"(^[ ]*(?:[•·◦]|[-*] (\w))[ ]*)", "\\1"},
                              {R"(^ +| +$|\A\n+)", ""},
                              {R"(\n{2,})", "\n"}});
  }
  sections.is_interactive =
      says_interactive || Regex(R"(\bflush)").occurs_in(sections.interaction + sections.output);
  return sections;
}

std::string statement_text(const Sections& sections) {
  std::string text = sections.title.empty() ? "" : "# " + sections.title + "\n\n";
  const auto add = [&](std::string_view heading, const std::string& body) {
    if (body.empty()) return;
    if (!heading.empty()) text += fmt::format("## {}\n\n", heading);
    text += replace_all(trim(body), "\n", "\n\n") + "\n\n";
  };
  add("", sections.story);
  add("Constraints", sections.constraints);
  add("Input", sections.input);
  add("Output", sections.output);
  add("Interaction", sections.interaction);
  add("Notes", sections.notes);
  return text;
}

}  // namespace judge::import::contest
