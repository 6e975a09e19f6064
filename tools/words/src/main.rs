//! `fill CATALOGUE TEMPLATE` prints the template with the page's lines in it.

use std::process::ExitCode;
use std::{env, fs};

use words::Template;

fn main() -> ExitCode {
    match filled(&env::args().skip(1).collect::<Vec<_>>()) {
        Ok(filled) => {
            print!("{filled}");
            ExitCode::SUCCESS
        }
        Err(problem) => {
            eprintln!("words: {problem}");
            ExitCode::FAILURE
        }
    }
}

fn filled(arguments: &[String]) -> Result<String, String> {
    let [catalogue, template] = arguments else {
        return Err("expected a catalogue and a template".to_owned());
    };
    let read = |path: &str| fs::read_to_string(path).map_err(|error| format!("{path}: {error}"));
    let lines = words::read(&read(catalogue)?).map_err(|flaw| format!("{catalogue}: {flaw}"))?;
    let kind = if template.ends_with(".html") { Template::Html } else { Template::Json };
    words::fill_template(&read(template)?, kind, &lines).map_err(|flaw| format!("{template}: {flaw}"))
}
