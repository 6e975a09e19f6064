//! `pack WASM FOLDER` writes the module's files into the folder, and prints the index of its parts.

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [wasm, folder] = &arguments[..] else {
        eprintln!("usage: pack WASM FOLDER");
        return ExitCode::from(2);
    };
    match run(wasm, Path::new(folder)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("pack: cannot pack {wasm} into {folder}: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(wasm: &str, folder: &Path) -> Result<(), Box<dyn Error>> {
    let packed = pack::pack(&fs::read(wasm)?)?;
    if let Some(obstacle) = &packed.obstacle {
        eprintln!("pack: shipping {wasm} whole, because {obstacle}");
    }
    packed.write_into(folder)?;
    println!("{}", packed.index());
    Ok(())
}
