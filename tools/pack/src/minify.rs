//! `minify FILE...` takes the comments and spacing out of scripts and style sheets, where they lie.

use std::error::Error;
use std::process::ExitCode;
use std::{env, fs};

fn main() -> ExitCode {
    for file in env::args().skip(1) {
        if let Err(error) = minify(&file) {
            eprintln!("minify: cannot minify {file}: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn minify(file: &str) -> Result<(), Box<dyn Error>> {
    let source = fs::read_to_string(file)?;
    let small = if file.ends_with(".css") {
        minifier::css::minify(&source)?.to_string()
    } else {
        minifier::js::minify(&source)?.to_string()
    };
    Ok(fs::write(file, small)?)
}
