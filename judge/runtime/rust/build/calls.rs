//! Writes the module with the node types and the calls that a pasted solution needs.
//! docs/drivers.md describes the signature.

use crate::json::Json;
use crate::scan::{Function, Token};

/// Why the solution cannot be called, at an offset in its source.
pub struct Refusal(pub usize, pub String);

fn fill_in(template: &str, values: &[(&str, &str)]) -> String {
    let fill =
        |text: String, (name, value): &(&str, &str)| text.replace(&format!("@{name}@"), value);
    values.iter().fold(template.into(), fill)
}

/// The struct, and its implementation of the driver's trait.
fn node_code(node: &Json) -> (String, String) {
    let (name, links) = (node["name"].text(), node["links"].items());
    let for_each_link = |pattern: &str| -> String {
        links.iter().map(|link| pattern.replace('@', link.text()) + ", ").collect()
    };
    let link = |node: &str| match links.len() {
        1 => format!("Box<{node}>"),
        _ => format!("::std::rc::Rc<::std::cell::RefCell<{node}>>"),
    };
    let values = [
        ("name", name),
        ("noun", node["noun"].text()),
        ("link", &link("Self")),
        ("link_count", &links.len().to_string()),
        ("fields", &for_each_link(&format!("pub @: Option<{}>", link(name)))),
        ("empty_links", &for_each_link("@: None")),
        ("links", &for_each_link("&self.@")),
        ("mutable_links", &for_each_link("&mut self.@")),
    ];
    let code = |template| fill_in(template, &values);
    (code(include_str!("node.rs.in")), code(include_str!("node_trait.rs.in")))
}

/// The driver's name for a type of the problem, and as much of the Rust type as follows from it.
fn spell(value_type: &Json) -> (String, String) {
    let (base, depth) = (value_type.items()[0], value_type.items()[1]);
    let (kind, rust) = match base.text() {
        "bool" => ("Bool", "bool"),
        "char" => ("Char", "char"),
        "integer" => ("Integer", "_"),
        "real" => ("Real", "_"),
        "string" => ("Text", "String"),
        _ => ("Nodes", "Option<_>"),
    };
    let depth = depth.text().parse().expect("a depth");
    let nest = |list: &str, item: &str| list.repeat(depth) + item + &">".repeat(depth);
    (nest("List<", kind), nest("Vec<", rust))
}

fn is_void(method: &Json) -> bool {
    method["result"].items()[0].text() == "void"
}

fn snake_case(name: &str) -> String {
    let mut words = String::new();
    for (at, letter) in name.char_indices() {
        if letter.is_uppercase() && name[..at].ends_with(|last: char| !last.is_uppercase()) {
            words.push('_');
        }
        words.push(letter.to_ascii_lowercase());
    }
    words
}

pub struct Solution<'a> {
    pub tokens: &'a [Token<'a>],
    pub functions: &'a [Function<'a>],
    pub signature: &'a Json,
}

impl<'a> Solution<'a> {
    fn class(&self) -> &str {
        self.signature["class"].text()
    }

    /// Sites differ in where they put the underscores of a name such as `isValidBST`.
    fn find(&self, names: &[&str]) -> Result<&Function<'a>, Refusal> {
        let letters = |name: &str| name.trim_start_matches("r#").replace('_', "").to_lowercase();
        let own = || self.functions.iter().filter(|function| function.owner == self.class());
        let found = names.iter().find_map(|name| {
            let exact = own().find(|function| function.name.text == snake_case(name));
            exact.or_else(|| own().find(|function| letters(function.name.text) == letters(name)))
        });
        found.ok_or_else(|| {
            let complaint = format!("impl {} has no fn {}", self.class(), snake_case(names[0]));
            Refusal(own().next().map_or(0, |function| function.name.offset), complaint)
        })
    }

    /// One line that reads the arguments and calls the function. It ends in a comment with the
    /// function's offset, by which an error in this line is put in the user's file.
    fn call(&self, names: &[&str], method: &Json, on: &str, then: &str) -> Result<String, Refusal> {
        let Function { name, borrows, .. } = self.find(names)?;
        let parameters = method["parameters"].items();
        if borrows.len() != parameters.len() {
            let (own, count) = (name.text, parameters.len());
            let why = format!("{own} has the wrong number of parameters; the problem has {count}");
            return Err(Refusal(name.offset, why));
        }
        let (mut reads, mut arguments) = (String::new(), String::new());
        for (at, (parameter, borrow)) in parameters.iter().zip(borrows).enumerate() {
            let (kind, rust) = spell(parameter);
            reads += &format!("let mut a{at}: {rust} = read::<{kind}, _>(input); ");
            arguments += &format!("{borrow}a{at}, ");
        }
        let (own, offset) = (name.text, name.offset);
        Ok(format!("{reads}let mut result = {on}{own}({arguments}); {then} // {offset}\n"))
    }

    fn call_function(&self) -> Result<String, Refusal> {
        let names: Vec<&str> =
            self.signature["names"].items().into_iter().map(Json::text).collect();
        let method = &self.signature["methods"][names[0]];
        let then = match self.signature["in_place"].text().parse::<usize>() {
            Err(_) => write_result(method),
            Ok(at) => {
                let own = self.find(&names)?;
                let kind = spell(method["parameters"].items()[at]).0;
                let is_moved = own.borrows.get(at) == Some(&"");
                let kept = match (is_void(method), is_moved) {
                    (true, false) => format!("&a{at}"),
                    (false, false) => format!("first(&a{at}, result)"),
                    (_, true) => {
                        let why = format!("{} has to take what it changes as &mut", own.name.text);
                        return Err(Refusal(own.name.offset, why));
                    }
                };
                format!("write::<{kind}, _>(output, {kept});")
            }
        };
        self.call(&names, method, &format!("crate::{}::", self.class()), &then)
    }

    fn call_design(&self) -> Result<String, Refusal> {
        let (class, methods) = (self.class(), &self.signature["methods"]);
        let mut code = String::from("let names = input.call_names();\n");
        code += "output.list(input.list());\ninput.list();\n";
        code += &self.call(&["new"], &methods[class], &format!("crate::{class}::"), "")?;
        code += "let mut object = result;\noutput.null();\n";
        code += "for name in &names[1..] {\ninput.list();\n";
        for (name, method) in methods.members().iter().filter(|(name, _)| name != class) {
            let call = self.call(&[name], method, "object.", &write_result(method))?;
            code += &format!("if name == \"{name}\" {{\n{call}}}\n");
        }
        Ok(code + "}\n")
    }

    fn uses_in_signature(&self, node: &Json) -> bool {
        let methods = self.signature["methods"].items();
        let types =
            |method: &&'a Json| [method["parameters"].items(), vec![&method["result"]]].concat();
        methods
            .iter()
            .flat_map(types)
            .map(|one| one.items()[0])
            .any(|base| base.text().is_empty() && base["name"].text() == node["name"].text())
    }

    pub fn generate(&self) -> Result<String, Refusal> {
        let is_design = self.signature["design"].text() == "true";
        let calls = if is_design { self.call_design()? } else { self.call_function()? };
        let (mut types, mut traits) = (String::new(), String::new());
        for node in self.signature["nodes"].items() {
            let (definition, implementation) = node_code(node);
            if self.tokens.iter().any(|token| token.text == node["name"].text()) {
                types += &definition;
                if self.uses_in_signature(node) {
                    traits += &implementation;
                }
            }
        }
        let values = [("node_types", &*types), ("node_traits", &*traits), ("calls", &*calls)];
        Ok(fill_in(include_str!("calls.rs.in"), &values))
    }
}

fn write_result(method: &Json) -> String {
    if is_void(method) {
        return "output.null();".into();
    }
    format!("write::<{}, _>(output, &result);", spell(&method["result"]).0)
}
