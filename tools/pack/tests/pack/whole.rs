//! Each reason for shipping a module whole.

use pack::Obstacle;
use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, ExportKind, ExportSection, Function, FunctionSection, GlobalSection,
    GlobalType, Module, StartSection, TypeSection, ValType,
};

use crate::program::{Program, link, link_with};

const CHESS: &str = r#"
    table!(board, b'A', 100);
    deferred!(chess, "chess", board);
    export!(chess);
"#;

/// The module must come out as one file, which computes the same. The explanation must have these words in it.
#[track_caller]
fn assert_whole(wasm: Vec<u8>, obstacle: Obstacle, words: &str) {
    assert!(obstacle.to_string().contains(words), "{obstacle}");
    let program = Program::new(wasm);
    assert_eq!(program.packed.obstacle, Some(obstacle));
    assert_eq!(program.packed.index(), "[]");
    assert_eq!(program.play(&["chess"]), [""]);
}

/// A program whose `chess` goes through deferred statics of these names, which all share one large table.
fn with_names(names: &[String]) -> Vec<u8> {
    let mut source = "table!(board, b'A', 20_000); export!(chess);".to_owned();
    let mut calls = String::new();
    for (number, name) in names.iter().enumerate() {
        source += &format!("deferred!(game_{number}, {name:?}, board);");
        calls += &format!("if input == {number} {{ return game_{number}(input); }}");
    }
    link(&format!("{source} fn chess(input: u32) -> u32 {{ {calls} game_0(input) }}"))
}

/// What Rust never puts in a module.
#[derive(PartialEq)]
enum Oddity {
    SecondVariable,
    StartFunction,
    PassiveData,
}

/// A module whose `chess` returns 1.
fn with_oddity(oddity: Oddity) -> Vec<u8> {
    let mut types = TypeSection::new();
    types.ty().function([], [ValType::I32]);
    types.ty().function([], []);
    let mut module = Module::new();
    module.section(&types).section(FunctionSection::new().function(0).function(1));
    if oddity == Oddity::SecondVariable {
        let variable = GlobalType { val_type: ValType::I32, mutable: true, shared: false };
        let zero = ConstExpr::i32_const(0);
        module.section(GlobalSection::new().global(variable, &zero).global(variable, &zero));
    }
    module.section(ExportSection::new().export("chess", ExportKind::Func, 0));
    if oddity == Oddity::StartFunction {
        module.section(&StartSection { function_index: 1 });
    }
    let (mut chess, mut start) = (Function::new([]), Function::new([]));
    chess.instructions().i32_const(1).end();
    start.instructions().end();
    module.section(CodeSection::new().function(&chess).function(&start));
    if oddity == Oddity::PassiveData {
        module.section(DataSection::new().passive(*b"data"));
    }
    module.finish()
}

fn position(bytes: &[u8], text: &str) -> Option<usize> {
    bytes.windows(text.len()).position(|window| window == text.as_bytes())
}

#[test]
fn linked_without_relocations() {
    assert_whole(link_with(CHESS, &[]), Obstacle::NoRelocations, "--emit-relocs");
}

#[test]
fn a_whole_module_still_loses_its_symbols() {
    let program = Program::new(link_with(CHESS, &[]));
    assert!(position(&program.wasm, "board").is_some());
    assert!(position(&program.packed.core, "board").is_none());
}

#[test]
fn from_a_linker_with_a_newer_format() {
    let mut wasm = link(CHESS);
    let version = position(&wasm, "linking").unwrap() + "linking".len();
    wasm[version] = 3;
    let complaint = format!("unsupported linking section version: 3 (at offset {version:#x})");
    assert_whole(wasm, Obstacle::Unreadable(complaint), "version: 3");
}

#[test]
fn with_imported_memory() {
    let wasm = link_with(CHESS, &["link-arg=--emit-relocs", "link-arg=--import-memory"]);
    assert_whole(wasm, Obstacle::ImportsState("memory".to_owned()), "`memory`");
}

#[test]
fn with_state_in_globals() {
    assert_whole(with_oddity(Oddity::SecondVariable), Obstacle::StateInGlobals, "globals");
}

#[test]
fn with_a_start_function() {
    assert_whole(with_oddity(Oddity::StartFunction), Obstacle::StartFunction, "start function");
}

#[test]
fn with_passive_data() {
    assert_whole(with_oddity(Oddity::PassiveData), Obstacle::UnplacedData, "no fixed address");
}

#[test]
fn with_nothing_deferred() {
    let wasm = link("table!(chess, b'A', 100); export!(chess);");
    assert_whole(wasm, Obstacle::NothingDeferred, "DEFERRED");
}

#[test]
fn with_one_static_more_than_can_be_split() {
    let names: Vec<_> = (0..64).map(|number| number.to_string()).collect();
    assert_eq!(Program::new(with_names(&names[..63])).packed.obstacle, None);
    assert_whole(with_names(&names), Obstacle::TooManyDeferred, "more than 63");
}

#[test]
fn with_a_static_of_another_type() {
    let wasm = link(
        "static DEFERRED: [u32; 2] = [1, 2];
        fn chess(_: u32) -> u32 { black_box(&DEFERRED)[1] }
        export!(chess);",
    );
    assert_whole(wasm, Obstacle::Nameless("program::DEFERRED".to_owned()), "program::DEFERRED");
}

#[test]
fn with_a_name_that_cannot_be_a_files() {
    for name in ["chess/blitz", "chess_blitz", "it's"] {
        assert_whole(with_names(&[name.to_owned()]), Obstacle::BadName(name.to_owned()), name);
    }
}

#[test]
fn with_one_name_twice() {
    let names = ["chess", "darts", "chess"].map(str::to_owned);
    assert_whole(with_names(&names), Obstacle::RepeatedName("chess".to_owned()), "\"chess\"");
}

#[test]
fn with_names_too_long_to_join() {
    let names = ["a".repeat(130), "b".repeat(130)];
    let file = format!("part-{}.wasm", names.join("_"));
    assert_whole(with_names(&names), Obstacle::LongFileName(file), "too long");
}

#[test]
fn what_is_not_a_module_is_an_error() {
    let wasm = link(CHESS);
    let part_way = position(&wasm, "AAAAAAAA").unwrap() - 30;
    for bytes in [&b""[..], b"<!doctype html>", &wasm[..part_way], &wasm[..wasm.len() - 1]] {
        assert!(pack::pack(bytes).is_err());
    }
}
