//! Splits the game's wasm into a core, and parts that a page downloads when it needs them.
//!
//! A part holds the code and data that can be reached only through certain `platform::Deferred` statics.
//! Nothing is renumbered, so `web/splice.js` can put a part back and the game can carry on from the same memory.

mod module;
mod obstacle;
mod plan;
mod reach;
mod roots;
mod write;

use std::path::Path;
use std::{fs, io};

use module::Module;
pub use obstacle::Obstacle;
use plan::Plan;

pub struct Packed {
    /// A valid module, with or without its parts.
    pub core: Vec<u8>,
    pub parts: Vec<Part>,
    /// Why the core is the whole module, if it is.
    pub obstacle: Option<Obstacle>,
}

pub struct Part {
    /// Of the deferred statics that need it, in alphabetical order.
    pub names: Vec<String>,
    /// Of those statics, in the same order.
    pub addresses: Vec<usize>,
    pub bytes: Vec<u8>,
}

/// Fails only if the bytes are not a wasm module at all.
pub fn pack(wasm: &[u8]) -> wasmparser::Result<Packed> {
    let sections = module::sections(wasm)?;
    Ok(split(wasm, &sections).unwrap_or_else(|obstacle| Packed {
        core: write::whole(&sections),
        parts: Vec::new(),
        obstacle: Some(obstacle),
    }))
}

fn split(wasm: &[u8], sections: &[wasm_encoder::RawSection]) -> Result<Packed, Obstacle> {
    /// Most file systems allow no more.
    const LONGEST_FILE_NAME: usize = 255;

    let module = Module::read(wasm)?;
    let plan = Plan::of(&module)?;
    let mut parts = Vec::new();
    for file in plan.parts() {
        let owners = plan.owners(file);
        let part = Part {
            names: owners.iter().map(|owner| owner.name.to_owned()).collect(),
            addresses: owners.iter().map(|owner| owner.address).collect(),
            bytes: write::part(&module, &plan, file)?,
        };
        if part.file_name().len() > LONGEST_FILE_NAME {
            return Err(Obstacle::LongFileName(part.file_name()));
        }
        parts.push(part);
    }
    Ok(Packed { core: write::core(sections, &module, &plan)?, parts, obstacle: None })
}

impl Packed {
    pub fn write_into(&self, folder: &Path) -> io::Result<()> {
        fs::write(folder.join("sideshow.wasm"), &self.core)?;
        for part in &self.parts {
            fs::write(folder.join(part.file_name()), &part.bytes)?;
        }
        Ok(())
    }

    /// The list of parts that `web/loader.js` reads, as JSON. No name has a character that needs escaping.
    pub fn index(&self) -> String {
        let entry = |Part { names, addresses, bytes }: &Part| {
            format!(r#"{{"names":{names:?},"addresses":{addresses:?},"bytes":{}}}"#, bytes.len())
        };
        format!("[{}]", self.parts.iter().map(entry).collect::<Vec<_>>().join(","))
    }
}

impl Part {
    pub fn file_name(&self) -> String {
        format!("part-{}.wasm", self.names.join("_"))
    }
}
