//! Makes ./program of a solution. It adds only after the source's last line, so errors and panics
//! name the user's own lines.
//!
//! Usage: build FILE SIGNATURE RUSTC FLAG...
//!
//! SIGNATURE is empty for a program with its own main.

mod calls;
mod json;
mod scan;

use calls::{Refusal, Solution};
use std::process::{exit, Command, Output};
use std::{env, fs, path::Path};

const CALLS_FILE: &str = ".judge.rs";
/// The new name of the source's own main.
const OWN_MAIN: &str = "main_";

struct Source {
    file: String,
    text: String,
}

impl Source {
    fn line_at(&self, offset: usize) -> usize {
        1 + self.text[..offset].matches('\n').count()
    }

    /// Rewrites the file with a new name for each main, and with `addition` at its end.
    fn extend(&self, mains: &[usize], addition: &str) {
        let mut text = self.text.trim_end().to_string();
        for &offset in mains.iter().rev() {
            text.replace_range(offset..offset + "main".len(), OWN_MAIN);
        }
        fs::write(&self.file, format!("{text}\n{addition}")).expect("cannot write the source");
    }
}

/// Most code is for the edition of 2021. The compiler says when it needs the next.
fn compile(rustc: &[String], file: &str) -> Output {
    let run = |edition: &str| {
        let mut command = Command::new(&rustc[0]);
        command.args(&rustc[1..]).args(["--crate-name=program", "-o", "program", file]);
        if !rustc.iter().any(|flag| flag.starts_with("--edition")) {
            command.args(["--edition", edition]);
        }
        command.output().expect("cannot start rustc")
    };
    let first = run("2021");
    let wants_newer = String::from_utf8_lossy(&first.stderr).contains("Rust 2024");
    if wants_newer && !first.status.success() {
        return run("2024");
    }
    first
}

/// An error in the generated calls is put at the function that they call.
fn relocate(error: &str, calls: &str, source: &Source) -> Option<String> {
    let (line, rest) = error.split_once(&format!("{CALLS_FILE}:"))?.1.split_once(':')?;
    let call = calls.lines().nth(line.parse::<usize>().ok()? - 1)?;
    let offset = call.rsplit_once("// ").and_then(|(_, offset)| offset.parse().ok()).unwrap_or(0);
    let (file, line, why) = (&source.file, source.line_at(offset), rest.splitn(3, ": ").last()?);
    Some(format!("{file}:{line}: error: this does not fit the problem's signature: {why}"))
}

fn refuse(errors: &str, calls: &str, source: &Source) -> ! {
    for error in errors.lines().filter(|line| !line.starts_with("error: aborting due to")) {
        eprintln!("{}", relocate(error, calls, source).as_deref().unwrap_or(error));
    }
    exit(1)
}

/// Syntax errors hide functions from the scan, so the compiler's report on those comes first.
fn report_syntax_errors(rustc: &[String], source: &Source) {
    source.extend(&[], "");
    let errors = String::from_utf8_lossy(&compile(rustc, &source.file).stderr).into_owned();
    // Only the errors of later stages have a code.
    if errors.lines().any(|line| line.starts_with(&source.file) && !line.contains("error[E")) {
        refuse(&errors, "", source);
    }
}

fn start(main: &str) -> String {
    format!("fn main() -> ::std::process::ExitCode {{ ::__judge::start({main}) }}")
}

fn main() {
    let arguments: Vec<String> = env::args().collect();
    let (file, signature, rustc) = (&arguments[1], arguments[2].as_str(), &arguments[3..]);
    // Rust takes only UTF-8, but other bytes are mostly in comments, where they do not matter.
    let text = String::from_utf8_lossy(&fs::read(file).expect("cannot read the source")).into();
    let source = Source { file: file.clone(), text };
    let tokens = scan::tokens(&source.text);
    let functions = scan::functions(&tokens);
    // There may be several, each under its own #[cfg].
    let mains = functions.iter().filter(|one| one.owner.is_empty() && one.name.text == "main");
    let mains: Vec<usize> = mains.map(|one| one.name.offset).collect();

    let mut calls = String::new();
    if signature.is_empty() {
        source.extend(&mains, &mains.first().map_or(String::new(), |_| start(OWN_MAIN)));
    } else {
        let signature = &json::Json::parse(&mut &*signature);
        let generated = Solution { tokens: &tokens, functions: &functions, signature }.generate();
        calls = generated.unwrap_or_else(|Refusal(offset, why)| {
            report_syntax_errors(rustc, &source);
            refuse(&format!("{file}:{}: error: {why}", source.line_at(offset)), "", &source)
        });
        let calls_file = Path::new(file).with_file_name(CALLS_FILE);
        fs::write(calls_file, &calls).expect("cannot write the calls");
        let module = format!("#[path = \"{CALLS_FILE}\"] mod __calls; use __calls::given::*;");
        source.extend(&mains, &format!("{module} {}", start("__calls::main")));
    }

    let compiled = compile(rustc, file);
    if !compiled.status.success() {
        let errors = String::from_utf8_lossy(&compiled.stderr);
        if errors.contains("unclosed delimiter") {
            report_syntax_errors(rustc, &source); // It was found after the added line.
        }
        refuse(&errors, &calls, &source);
    }
}
