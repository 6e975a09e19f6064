//! Turns the catalogues of words into Rust and into packs. Copies the art, music and content to where the code
//! includes them from, without the comments and spacing that make them readable. Gathers the tunes for the bandstand.

#[allow(dead_code, unused_imports, reason = "the rest is for the site, by way of tools/words")]
mod words;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use words::Assets;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let assets = Assets::open("assets")?;
    fs::write(out.join("lines.rs"), words::rust_source(&assets.english))?;
    fs::write(out.join("languages.rs"), words::rust_languages(&assets.languages))?;
    fs::write(out.join("packs.rs"), every_pack(&assets, &out)?)?;
    copy(Path::new("assets"), &out)?;
    Ok(fs::write(out.join("every-tune.json"), every_tune()?)?)
}

/// Writes each language's pack, and gives an array that includes them all, for the desktop.
fn every_pack(assets: &Assets, out: &Path) -> Result<String, Box<dyn Error>> {
    let mut items = String::new();
    for language in &assets.languages {
        let file = format!("{}.txt", language.code);
        fs::write(out.join(&file), words::pack(language, &assets.translation(language)?, assets)?)?;
        items += &format!("({:?}, include_str!({file:?})),", language.code);
    }
    Ok(format!("[{items}]"))
}

/// One songbook of all the tunes and none of the effects, so that the bandstand needs no game's download.
fn every_tune() -> io::Result<String> {
    let mut books =
        fs::read_dir("assets/music")?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    books.sort();
    let mut tunes = Vec::new();
    for book in books {
        let scores: Vec<serde_json::Value> = serde_json::from_str(&fs::read_to_string(book)?)?;
        tunes.extend(scores.into_iter().filter(|score| score.get("form").is_some()));
    }
    Ok(serde_json::to_string(&tunes)?)
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (source, target) = (entry.path(), to.join(entry.file_name()));
        match source.extension().and_then(|extension| extension.to_str()) {
            _ if source.is_dir() => copy(&source, &target)?,
            Some("svg") => fs::write(target, tight_svg(&fs::read_to_string(source)?))?,
            Some("json") => fs::write(target, tight_json(&fs::read_to_string(source)?))?,
            _ => {}
        }
    }
    Ok(())
}

fn tight_svg(svg: &str) -> String {
    let bare: String =
        svg.split("<!--").map(|piece| piece.split_once("-->").map_or(piece, |(_, after)| after)).collect();
    bare.split_whitespace().collect::<Vec<_>>().join(" ").replace("> <", "><")
}

fn tight_json(json: &str) -> String {
    let (mut in_text, mut is_escaped) = (false, false);
    let keep = |letter: &char| {
        in_text ^= *letter == '"' && !is_escaped;
        is_escaped = *letter == '\\' && !is_escaped;
        in_text || !letter.is_ascii_whitespace()
    };
    json.chars().filter(keep).collect()
}
