//! Deferred statics that are reached from within a part, as a mode is from its game.

use crate::program::Program;

const MODES: &str = r#"
    table!(board, b'A', 100);
    table!(pieces, b'B', 20_000);
    table!(clock, b'C', 100);
    code!(blitz_rules, b'D');
    code!(puzzle_rules, b'E');
    code!(hint_rules, b'F');
    deferred!(hint_part, "chess-hint", |input| hint_rules(puzzle_rules(board(input))));
    deferred!(blitz_part, "chess-blitz", |input| blitz_rules(clock(pieces(board(input)))));
    deferred!(puzzle_part, "chess-puzzle", |input| match input {
        0 => hint_part(1),
        _ => puzzle_rules(clock(input)),
    });
    deferred!(chess_part, "chess", |choice| match choice {
        1 => blitz_part(1),
        2 => puzzle_part(1),
        3 => puzzle_part(0),
        _ => pieces(board(choice)),
    });
    deferred!(darts, "darts", |input| input);
    fn classic(_: u32) -> u32 { chess_part(0) }
    fn blitz(_: u32) -> u32 { chess_part(1) }
    fn puzzle(_: u32) -> u32 { chess_part(2) }
    fn hint(_: u32) -> u32 { chess_part(3) }
    export!(classic, blitz, puzzle, hint, darts);
"#;

#[test]
fn a_mode_arrives_only_when_it_is_chosen() {
    let program = Program::split(MODES);
    assert_eq!(program.files_with(b'D'), ["part-chess-blitz.wasm"]);
    assert_eq!(
        program.play(&["classic", "blitz", "puzzle"]),
        ["part-chess.wasm", "part-chess-blitz.wasm", "part-chess-puzzle.wasm"]
    );
}

#[test]
fn what_a_mode_shares_with_its_game_stays_in_the_games_file() {
    let program = Program::split(MODES);
    assert_eq!(program.files_with(b'A'), ["part-chess.wasm"]);
    assert_eq!(program.files_with(b'B'), ["part-chess.wasm"]);
}

#[test]
fn a_little_that_two_modes_share_goes_in_the_file_of_each() {
    let mut files = Program::split(MODES).files_with(b'C');
    files.sort();
    assert_eq!(files, ["part-chess-blitz.wasm", "part-chess-puzzle.wasm"]);
}

#[test]
fn nesting_goes_to_any_depth() {
    let program = Program::split(MODES);
    assert_eq!(program.files_with(b'E'), ["part-chess-puzzle.wasm"]);
    assert_eq!(program.files_with(b'F'), ["part-chess-hint.wasm"]);
    assert_eq!(program.play(&["hint"]), ["part-chess.wasm part-chess-puzzle.wasm part-chess-hint.wasm"]);
}

#[test]
fn a_mode_with_a_second_way_in_does_not_count_on_its_game() {
    let program = Program::split(
        r#"
        table!(pieces, b'A', 20_000);
        deferred!(blitz, "blitz", |input| pieces(input) + 1);
        deferred!(chess, "chess", |input| if input == 0 { blitz(1) } else { pieces(input) });
        deferred!(party, "party", |input| blitz(input + 1));
        export!(chess, party);
        "#,
    );
    assert_eq!(program.play(&["party"]), ["part-party.wasm part-blitz.wasm part-blitz_chess.wasm"]);
}

#[test]
fn a_mode_may_lead_back_to_its_game() {
    let program = Program::split(
        r#"
        table!(board, b'A', 100);
        deferred!(blitz, "blitz", |input| chess(input - 7));
        deferred!(chess, "chess", |input| if input == 0 { board(1) } else { blitz(input) });
        export!(chess);
        "#,
    );
    assert_eq!(program.play(&["chess"]), ["part-chess.wasm part-blitz.wasm"]);
}
