//! Run it from the root of the repository.
//!
//! `fill TEMPLATE [GAME]` prints the template with the page's lines in it, for the whole fair or for one game.
//! `fill --languages FOLDER` writes there the two files that a page fetches for each language.

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use words::{Assets, Template};

fn main() -> ExitCode {
    match run(&env::args().skip(1).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("words: {problem}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[String]) -> Result<(), String> {
    let mut assets = Assets::open("assets")?;
    match arguments {
        [flag, folder] if flag == "--languages" => write_languages(Path::new(folder), &assets),
        [template] => print_filled(template, &assets),
        [template, game] => {
            words::speak_of_game(game, &mut assets.english)?;
            print_filled(template, &assets)
        }
        _ => Err("expected a template and perhaps a game, or --languages and a folder".to_owned()),
    }
}

fn print_filled(path: &str, assets: &Assets) -> Result<(), String> {
    let template = fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let kind = if path.ends_with(".html") { Template::Html } else { Template::Json };
    let filled = words::fill_template(&template, kind, &assets.english);
    print!("{}", filled.map_err(|flaw| format!("{path}: {flaw}"))?);
    Ok(())
}

fn write_languages(folder: &Path, assets: &Assets) -> Result<(), String> {
    for language in &assets.languages {
        let translation = assets.translation(language)?;
        let files = [
            ("js", words::page_script(&language.code, &translation)),
            ("txt", words::pack(language, &translation, assets)?),
        ];
        for (extension, contents) in files {
            let path = folder.join(format!("{}.{extension}", language.code));
            fs::write(&path, contents).map_err(|error| format!("{}: {error}", path.display()))?;
        }
    }
    Ok(())
}
