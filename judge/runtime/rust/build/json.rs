//! As much of JSON as a signature uses: no white space, escapes, fractions or signs.

use std::ops::Index;

pub enum Json {
    /// A string's contents, a number, `true`, `false` or `null`.
    Scalar(String),
    /// The items of a list have empty keys.
    Members(Vec<(String, Json)>),
}

impl Json {
    pub fn parse(rest: &mut &str) -> Json {
        if !rest.starts_with(['[', '{']) {
            let start = usize::from(rest.starts_with('"'));
            let ends: &[char] = if start == 1 { &['"'] } else { &[',', ']', '}'] };
            let (scalar, after) = rest[start..].split_at(rest[start..].find(ends).unwrap());
            *rest = &after[start..];
            return Json::Scalar(scalar.into());
        }
        let has_keys = rest.starts_with('{');
        let mut members = Vec::new();
        *rest = &rest[1..];
        while !rest.starts_with([']', '}']) {
            let key = if has_keys { Json::parse(rest).text().into() } else { String::new() };
            *rest = rest.trim_start_matches(':');
            members.push((key, Json::parse(rest)));
            *rest = rest.trim_start_matches(',');
        }
        *rest = &rest[1..];
        Json::Members(members)
    }

    /// Empty for a list or an object.
    pub fn text(&self) -> &str {
        match self {
            Json::Scalar(text) => text,
            Json::Members(_) => "",
        }
    }

    pub fn members(&self) -> &[(String, Json)] {
        match self {
            Json::Scalar(_) => &[],
            Json::Members(members) => members,
        }
    }

    pub fn items(&self) -> Vec<&Json> {
        self.members().iter().map(|(_, item)| item).collect()
    }
}

impl Index<&str> for Json {
    type Output = Json;

    fn index(&self, wanted: &str) -> &Json {
        &self.members().iter().find(|(key, _)| key == wanted).expect(wanted).1
    }
}
