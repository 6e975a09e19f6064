//! `join FROM TO ENTRY...` writes each entry script with the modules that it imports inside it, to save their requests.
//!
//! Each module keeps a scope of its own, inside the entry's, so an entry must not reuse the name of a global. Another entry
//! stays an import. Only the forms of `import` and `export` that `web/` uses are read, and any other stops the build. A whole
//! bundler would need Node, or minutes to compile.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

/// What follows `export`. None can be assigned to again, so a copy serves as well as the binding.
const EXPORTS: [&str; 4] = ["function ", "async function ", "const ", "class "];

type Outcome<T> = Result<T, Box<dyn Error>>;

#[derive(Default)]
struct Script {
    entries: Vec<PathBuf>,
    text: String,
    /// The modules in `text`, each of which is known there by its place in this list.
    joined: Vec<PathBuf>,
    /// Those whose imports are still being read.
    open: Vec<PathBuf>,
}

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [from, to, entries @ ..] = &arguments[..] else {
        eprintln!("usage: join FROM TO ENTRY...");
        return ExitCode::FAILURE;
    };
    for entry in entries {
        let script =
            Script { entries: entries.iter().map(|entry| from.join(entry)).collect(), ..Script::default() };
        if let Err(error) = script.write(&from.join(entry), &to.join(entry)) {
            eprintln!("join: cannot join {}: {error}", entry.display());
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

impl Script {
    fn write(mut self, entry: &Path, target: &Path) -> Outcome<()> {
        let (body, _) = self.read(entry)?;
        fs::create_dir_all(target.parent().ok_or("it has no folder")?)?;
        Ok(fs::write(target, self.text + &body)?)
    }

    /// Gives a module's statements, and the names that it exports. Those that it imports are added first.
    fn read(&mut self, file: &Path) -> Outcome<(String, Vec<String>)> {
        self.open.push(file.to_owned());
        let source = fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
        let (mut body, mut exported) = (String::new(), Vec::new());
        for line in source.lines() {
            let unread = || format!("{} has a form that cannot be joined: {line}", file.display());
            if line.starts_with("import ") {
                let (names, path) = imported(line).ok_or_else(unread)?;
                body += &format!("const {{ {names} }} = module${};", self.add(file, path)?);
            } else if let Some(declaration) = line.strip_prefix("export ").filter(|_| self.open.len() > 1) {
                exported.push(declared(declaration).ok_or_else(unread)?.to_owned());
                body += declaration;
            } else {
                body += line;
            }
            body.push('\n');
        }
        self.open.pop();
        Ok((body, exported))
    }

    /// Gives the number of the module that `importer` knows as `path`.
    fn add(&mut self, importer: &Path, path: &str) -> Outcome<usize> {
        let file = importer.with_file_name(path);
        if let Some(number) = self.joined.iter().position(|joined| *joined == file) {
            return Ok(number);
        }
        if self.open.contains(&file) {
            return Err(format!("{} imports itself, by way of others", file.display()).into());
        }
        let statement = if self.entries.contains(&file) {
            format!("import * as module${} from \"./{path}\";\n", self.joined.len())
        } else if path.contains('/') {
            // Its own imports, and `import.meta.url`, would start from the wrong folder.
            return Err(format!("{} is in another folder, so it must be an entry", file.display()).into());
        } else {
            let (body, exported) = self.read(&file)?;
            let number = self.joined.len();
            format!(
                "const module${number} = (() => {{\n{body}return {{ {} }};\n}})();\n",
                exported.join(", ")
            )
        };
        self.text += &statement;
        self.joined.push(file);
        Ok(self.joined.len() - 1)
    }
}

/// The names and the path in `import { NAMES } from "./PATH";`.
fn imported(line: &str) -> Option<(&str, &str)> {
    let parts = line.strip_prefix("import { ")?.strip_suffix("\";")?.split_once(" } from \"./")?;
    (!parts.0.contains(" as ")).then_some(parts)
}

fn declared(declaration: &str) -> Option<&str> {
    let rest = EXPORTS.iter().find_map(|keyword| declaration.strip_prefix(keyword))?;
    rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .next()
        .filter(|name| !name.is_empty())
}
