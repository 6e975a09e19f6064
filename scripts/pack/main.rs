//! Packs what a page downloads: `pack WASM FOLDER SCRIPT...`. It prints the index of the
//! wasm's parts. `docs/performance.md` says why.
//!
//! It has no dependencies, so that `rustc` alone builds it in a moment.

mod module;
mod reach;
mod scripts;
mod split;

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [wasm, folder, sources @ ..] = &arguments[..] else {
        return Err(io::Error::other("usage: pack WASM FOLDER SCRIPT..."));
    };
    let (bytes, folder) = (fs::read(wasm)?, Path::new(folder));
    let module = module::Module::read(&bytes);
    let (files, index) = split::files(&module);
    println!("{index}");
    for (name, contents) in files {
        fs::write(folder.join(name), contents)?;
    }
    for source in sources.iter().map(Path::new) {
        let (name, text) = (source.file_name().unwrap_or_default(), fs::read_to_string(source)?);
        let text = if name == "gl.js" {
            scripts::without_alerts(&scripts::without_unused_imports(&text, &module.imports))
        } else {
            text
        };
        let copy = folder.join(source.strip_prefix("web").unwrap_or(Path::new(name)));
        fs::create_dir_all(copy.parent().unwrap_or(folder))?;
        fs::write(copy, scripts::without_comments(&text))?;
    }
    Ok(())
}
