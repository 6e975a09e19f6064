//! Trims scripts and styles.

/// It drops only whole lines, which cannot change what the rest means.
pub fn without_comments(text: &str) -> String {
    let is_comment = |line: &str| {
        let is_one_block = line.starts_with("/*") && line.find("*/").is_none_or(|end| end + 2 == line.len());
        line.is_empty()
            || line.starts_with("//")
            || line == "*"
            || line.starts_with("* ")
            || line == "*/"
            || is_one_block
    };
    text.lines().map(str::trim).filter(|line| !is_comment(line)).flat_map(|line| [line, "\n"]).collect()
}

/// gl.js stops the page with a dialog when a browser lacks depth textures, as WebKit may, though the game has no use for
/// them. `web/canvas.js` reports what does matter.
pub fn without_alerts(text: &str) -> String {
    text.replace(" alert(", " console.info(")
}

/// gl.js offers every WebGL call, each as a method at this depth. The game imports about half of them,
/// and `web/main.js` has its own loop and listeners.
pub fn without_unused_imports(text: &str, imports: &[&str]) -> String {
    const DEPTH: &str = "        ";
    let mut is_unused = false;
    let mut keep = |line: &&str| {
        let member = line.strip_prefix(DEPTH).filter(|rest| !rest.starts_with(' '));
        if let Some((name, _)) = member.and_then(|member| member.split_once(": function")) {
            is_unused = name == "run_animation_loop" || !imports.contains(&name.trim_matches('"'));
        }
        let is_kept = !is_unused;
        is_unused &=
            !member.is_some_and(|member| matches!(member.trim_end(), "}," | "}") || member.ends_with("},"));
        is_kept
    };
    text.lines().filter(&mut keep).flat_map(|line| [line, "\n"]).collect()
}
