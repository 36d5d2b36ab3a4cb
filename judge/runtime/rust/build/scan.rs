//! Finds the functions of a source, without parsing their bodies.

/// A word, or one other character. Comments and literals make none.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub offset: usize,
    /// The number of brackets of any kind around it. A bracket is outside itself.
    pub depth: usize,
}

pub struct Function<'a> {
    pub name: Token<'a>,
    /// The type whose `impl` holds it. Empty at the top level.
    pub owner: &'a str,
    /// For each parameter but `self`, how an argument is passed: "", "&" or "&mut ".
    pub borrows: Vec<&'static str>,
}

fn is_word(character: char) -> bool {
    character == '_' || character.is_alphanumeric()
}

fn end_of(text: &str, from: usize, mark: &str) -> usize {
    text[from..].find(mark).map_or(text.len(), |at| from + at + mark.len())
}

fn block_comment_length(text: &[u8]) -> usize {
    let (mut at, mut depth) = (2, 1);
    while depth > 0 && at < text.len() {
        let step = match &text[at..text.len().min(at + 2)] {
            b"/*" => 1,
            b"*/" => -1,
            _ => 0,
        };
        depth += step;
        at += if step == 0 { 1 } else { 2 };
    }
    at
}

fn quoted_length(text: &[u8]) -> usize {
    let mut at = 1;
    while at < text.len() && text[at] != text[0] {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    text.len().min(at + 1)
}

/// The length of the comment or the literal at the start of `text`, if one is there.
fn skipped_length(text: &str) -> Option<usize> {
    let after_r = ["r", "br", "cr"].iter().find_map(|prefix| text.strip_prefix(prefix));
    if let Some(rest) = after_r.filter(|rest| rest.trim_start_matches('#').starts_with('"')) {
        let hashes = &rest[..rest.find('"')?];
        return Some(end_of(text, text.find('"')? + 1, &format!("\"{hashes}")));
    }
    let mut characters = text.chars();
    match (characters.next()?, characters.next()?, characters.next()) {
        ('/', '/', _) => Some(end_of(text, 0, "\n")),
        ('/', '*', _) => Some(block_comment_length(text.as_bytes())),
        // After any other apostrophe comes a lifetime.
        ('"', ..) | ('\'', '\\', _) | ('\'', _, Some('\'')) => Some(quoted_length(text.as_bytes())),
        _ => None,
    }
}

pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let (mut offset, mut depth) = (0, 0usize);
    while let Some(first) = source[offset..].chars().next() {
        let rest = &source[offset..];
        if let Some(length) = skipped_length(rest) {
            offset += length;
            continue;
        }
        let start = if rest.starts_with("r#") { 2 } else { 0 };
        let word = rest[start..].find(|c| !is_word(c)).map_or(rest.len(), |end| start + end);
        let text = &rest[..word.max(first.len_utf8())];
        depth = depth.saturating_sub(usize::from(")]}".contains(first)));
        if !first.is_whitespace() {
            tokens.push(Token { text, offset, depth });
        }
        depth += usize::from("([{".contains(first));
        offset += text.len();
    }
    tokens
}

/// `tokens` start at the name of the function.
fn borrows(tokens: &[Token]) -> Vec<&'static str> {
    let inside = tokens[0].depth + 1;
    let parameters: Vec<&str> = (tokens.iter().skip_while(|token| token.text != "(").skip(1))
        .take_while(|token| token.depth >= inside)
        .filter(|token| token.depth == inside)
        .map(|token| token.text)
        .collect();
    let starts_type = |at: usize| {
        let is_colon = |at: usize| parameters.get(at) == Some(&":");
        is_colon(at) && !is_colon(at - 1) && !is_colon(at + 1) && parameters[at - 1] != "self"
    };
    let borrow = |at: usize| match parameters[at + 1..] {
        ["&", "mut", ..] | ["&", "'", _, "mut", ..] => "&mut ",
        ["&", ..] => "&",
        _ => "",
    };
    (1..parameters.len()).filter(|&at| starts_type(at)).map(borrow).collect()
}

/// Those at the top level, and those in an `impl` there.
pub fn functions<'a>(tokens: &[Token<'a>]) -> Vec<Function<'a>> {
    let mut found = Vec::new();
    let mut owner = "";
    for (at, pair) in tokens.windows(2).enumerate() {
        match (pair[0].text, pair[0].depth) {
            ("impl", 0) => owner = implemented_type(&tokens[at + 1..]),
            ("}", 0) => owner = "",
            ("fn", depth) if depth == usize::from(!owner.is_empty()) && pair[1].text != "(" => {
                found.push(Function { name: pair[1], owner, borrows: borrows(&tokens[at + 1..]) });
            }
            _ => {}
        }
    }
    found
}

/// The last word of an `impl` line that is outside angle brackets.
fn implemented_type<'a>(tokens: &[Token<'a>]) -> &'a str {
    let (mut name, mut angles) = ("", 0);
    for token in tokens.iter().take_while(|token| !matches!(token.text, "{" | "where" | ";")) {
        angles += i32::from(token.text == "<") - i32::from(token.text == ">");
        if angles == 0 && token.text.starts_with(is_word) {
            name = token.text;
        }
    }
    name
}
