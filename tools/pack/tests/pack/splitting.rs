//! What goes in which file, and that putting it back changes no result.

use crate::program::{CORE, Program, link_with};

const TWO_GAMES: &str = r#"
    table!(menu_data, b'M', 100);
    code!(menu_code, b'N');
    table!(chess_data, b'A', 100);
    code!(chess_code, b'B');
    table!(darts_data, b'C', 100);
    code!(darts_code, b'D');
    fn menu(input: u32) -> u32 { menu_code(menu_data(input)) }
    deferred!(chess, "chess", |input| chess_code(chess_data(menu(input))));
    deferred!(darts, "darts", |input| darts_code(darts_data(input)));
    export!(menu, chess, darts);
"#;

#[test]
fn a_part_holds_the_code_and_data_that_only_its_static_leads_to() {
    let program = Program::split(TWO_GAMES);
    for (letters, file) in [(b"MN", CORE), (b"AB", "part-chess.wasm"), (b"CD", "part-darts.wasm")] {
        for letter in letters {
            assert_eq!(program.files_with(*letter), [file]);
        }
    }
}

#[test]
fn parts_can_be_put_back_in_any_order() {
    let program = Program::split(TWO_GAMES);
    assert_eq!(program.play(&["menu", "chess", "darts"]), ["", "part-chess.wasm", "part-darts.wasm"]);
    assert_eq!(program.play(&["darts", "chess", "darts"]), ["part-darts.wasm", "part-chess.wasm", ""]);
}

#[test]
fn statics_are_found_under_the_newer_mangling_too() {
    let program =
        Program::new(link_with(TWO_GAMES, &["link-arg=--emit-relocs", "symbol-mangling-version=v0"]));
    assert_eq!(program.play(&["chess", "darts"]), ["part-chess.wasm", "part-darts.wasm"]);
}

/// Chess and darts share a table of the first size. With golf they share one of the second.
fn sharing(by_two: usize, by_three: usize) -> Program {
    Program::split(&format!(
        r#"
        table!(two, b'A', {by_two});
        table!(three, b'B', {by_three});
        deferred!(chess, "chess", |input| two(three(input)) + 1);
        deferred!(darts, "darts", |input| two(three(input)) + 2);
        deferred!(golf, "golf", |input| three(input) + 3);
        export!(chess, darts, golf);
        "#
    ))
}

#[test]
fn much_that_is_shared_has_a_file_of_its_own_which_is_taken_once() {
    let program = sharing(30_000, 100);
    assert_eq!(program.files_with(b'A'), ["part-chess_darts.wasm"]);
    assert_eq!(
        program.play(&["golf", "darts", "chess"]),
        ["part-golf.wasm", "part-chess_darts.wasm part-darts.wasm", "part-chess.wasm"]
    );
}

#[test]
fn a_little_that_is_shared_is_copied_into_each_users_own_file() {
    let program = sharing(100, 30_000);
    assert_eq!(program.files_with(b'A'), ["part-chess.wasm", "part-darts.wasm"]);
    assert_eq!(
        program.play(&["chess", "darts"]),
        ["part-chess.wasm part-chess_darts_golf.wasm", "part-darts.wasm"]
    );
}

#[test]
fn a_second_copy_of_a_variable_does_not_reset_it() {
    let program = Program::split(
        r#"
        static mut COUNT: u32 = 100;
        deferred!(chess, "chess", |_| unsafe { COUNT += 1; COUNT });
        deferred!(darts, "darts", |_| unsafe { COUNT += 10; COUNT });
        export!(chess, darts);
        "#,
    );
    assert_eq!(program.play(&["chess", "darts", "chess"]), ["part-chess.wasm", "part-darts.wasm", ""]);
}

#[test]
fn pointers_in_data_are_followed() {
    let program = Program::split(
        r#"
        code!(first, b'A');
        table!(second, b'B', 100);
        static STEPS: [fn(u32) -> u32; 2] = [first, second];
        static WORDS: [&str; 1] = ["CCCCCCCC"];
        deferred!(chess, "chess", |input| {
            let letter = black_box(&WORDS)[0].as_bytes()[0];
            black_box(&STEPS).iter().fold(input, |value, step| step(value)) + u32::from(letter)
        });
        export!(chess);
        "#,
    );
    for letter in b"ABC" {
        assert_eq!(program.files_with(*letter), ["part-chess.wasm"]);
    }
    assert_eq!(program.play(&["chess"]), ["part-chess.wasm"]);
}

#[test]
fn a_new_part_resets_no_variable() {
    let program = Program::split(
        r#"
        macro_rules! counter {
            ($start:expr) => {{
                static mut COUNT: u32 = $start;
                unsafe { COUNT += 1; COUNT }
            }};
        }
        fn menu(_: u32) -> u32 { counter!(100) }
        deferred!(chess, "chess", |_| counter!(200) * 1000 + counter!(0));
        deferred!(darts, "darts", |_| counter!(300));
        export!(menu, chess, darts);
        "#,
    );
    assert_eq!(
        program.play(&["menu", "chess", "darts", "chess", "menu"]),
        ["", "part-chess.wasm", "part-darts.wasm", "", ""]
    );
}

#[test]
fn an_exported_static_stays_in_the_core() {
    let program = Program::split(
        r#"
        #[unsafe(no_mangle)]
        static FOR_THE_PAGE: [u8; 16] = [b'A'; 16];
        deferred!(chess, "chess", |_| black_box(&FOR_THE_PAGE)[0].into());
        export!(chess);
        "#,
    );
    assert_eq!(program.files_with(b'A'), [CORE]);
}

#[test]
fn a_static_whose_name_only_begins_the_same_is_not_deferred() {
    let program = Program::split(
        r#"
        static DEFERRED_LATER: [u8; 16] = [b'A'; 16];
        fn menu(_: u32) -> u32 { black_box(&DEFERRED_LATER)[0].into() }
        deferred!(chess, "chess", |input| input);
        export!(menu, chess);
        "#,
    );
    assert_eq!(program.play(&["menu", "chess"]), ["", "part-chess.wasm"]);
}

#[test]
fn the_linkers_padding_and_symbols_are_dropped() {
    let program = Program::split(TWO_GAMES);
    // A call of the one import, whose index is zero.
    let padded_call = [0x10, 0x80, 0x80, 0x80, 0x80, 0];
    for dropped in [&padded_call[..], b"DEFERRED"] {
        let is_in = |bytes: &[u8]| bytes.windows(dropped.len()).any(|window| window == dropped);
        assert!(is_in(&program.wasm) && !is_in(&program.packed.core));
    }
}
