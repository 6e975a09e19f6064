//! Makes, packs and plays the programs that the tests use.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use pack::Packed;

pub const CORE: &str = "sideshow.wasm";

pub struct Program {
    pub wasm: Vec<u8>,
    pub packed: Packed,
}

/// Links the source as the game is linked. `prelude.rs` has the macros that it may use.
pub fn link(source: &str) -> Vec<u8> {
    link_with(source, &["link-arg=--emit-relocs"])
}

pub fn link_with(source: &str, options: &[&str]) -> Vec<u8> {
    let folder = scratch("source");
    fs::write(folder.join("program.rs"), [include_str!("prelude.rs"), source].concat()).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.current_dir(&folder);
    rustc.args(["--edition=2024", "--crate-type=cdylib", "--target=wasm32-unknown-unknown", "program.rs"]);
    for option in ["opt-level=z", "strip=debuginfo"].iter().chain(options) {
        rustc.args(["-C", option]);
    }
    output_of(&mut rustc);
    fs::read(folder.join("program.wasm")).unwrap()
}

impl Program {
    pub fn new(wasm: Vec<u8>) -> Self {
        Self { packed: pack::pack(&wasm).unwrap(), wasm }
    }

    /// One that must be split.
    pub fn split(source: &str) -> Self {
        let program = Self::new(link(source));
        assert_eq!(program.packed.obstacle, None);
        program
    }

    /// The files that have this letter's `table!` or `code!` in them.
    pub fn files_with(&self, letter: u8) -> Vec<String> {
        let has_letter = |bytes: &[u8]| bytes.windows(8).any(|window| window == [letter; 8]);
        assert!(has_letter(&self.wasm), "the compiler left out {}", char::from(letter));
        let parts = self.packed.parts.iter().map(|part| (part.file_name(), &part.bytes));
        let files = [(CORE.to_owned(), &self.packed.core)].into_iter().chain(parts);
        files.filter(|(_, bytes)| has_letter(bytes)).map(|(name, _)| name).collect()
    }

    /// Calls these exports in turn, and checks that each gives what it gave before packing.
    /// Returns the names of the parts that each call took, with spaces between.
    pub fn play(&self, exports: &[&str]) -> Vec<String> {
        let original = Packed { core: self.wasm.clone(), parts: Vec::new(), obstacle: None };
        let (expected, _) = play(&original, exports);
        assert!(expected.len() == exports.len() && !expected.contains(&0), "{expected:?}");
        let (results, taken) = play(&self.packed, exports);
        assert_eq!(results, expected);
        taken
    }
}

fn play(packed: &Packed, exports: &[&str]) -> (Vec<i32>, Vec<String>) {
    let folder = scratch("site");
    packed.write_into(&folder).unwrap();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/pack/play.js");
    let output = output_of(Command::new("node").arg(script).arg(folder).arg(packed.index()).args(exports));
    let read_line = |line: &str| {
        let (result, taken) = line.split_once(' ').unwrap_or((line, ""));
        (result.parse::<i32>().unwrap(), taken.to_owned())
    };
    output.lines().map(read_line).unzip()
}

/// An empty folder that belongs to the running test.
fn scratch(name: &str) -> PathBuf {
    let test = std::thread::current().name().unwrap().replace("::", "-");
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test).join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn output_of(command: &mut Command) -> String {
    // Node would otherwise colour its numbers.
    let output = command.env_remove("FORCE_COLOR").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
