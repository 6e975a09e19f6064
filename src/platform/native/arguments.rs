//! The command line: one optional route, `--help` and `--version`.

use std::process::exit;

const USAGE: &str = "Usage: sideshow [ROUTE]";

/// Reads the command line, and exits if it asks for text or makes no sense.
pub fn opening_route(routes: &[String], is_known: impl Fn(&str) -> bool) -> String {
    let arguments: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into()).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => String::new(),
        ["-h" | "--help", ..] | [_, "-h" | "--help"] => succeed(&help(routes)),
        ["-V" | "--version", ..] => succeed(concat!("sideshow ", env!("CARGO_PKG_VERSION"))),
        [option, ..] if option.starts_with('-') => fail(&format!("unknown option '{option}'")),
        [route] => {
            if !is_known(route) {
                eprintln!("sideshow: unknown route '{route}', so opening the hub (see --help)");
            }
            route.to_owned()
        }
        [_, extra, ..] => fail(&format!("expected one route, but also got '{extra}'")),
    }
}

fn help(routes: &[String]) -> String {
    format!(
        "{}.\n\n{USAGE}\n\nRoutes (quote them, or leave out the '#/'):\n  {}\n\n\
         Options:\n  -h, --help     Print this help\n  -V, --version  Print the version\n\n\
         Saves are kept in the folder named by SIDESHOW_DATA, or else in your data folder.",
        env!("CARGO_PKG_DESCRIPTION"),
        routes.join("\n  ")
    )
}

fn succeed(text: &str) -> ! {
    println!("{text}");
    exit(0)
}

fn fail(problem: &str) -> ! {
    eprintln!("sideshow: {problem}\n{USAGE}");
    exit(2)
}
