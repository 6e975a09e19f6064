//! The native binary, in a real window under Xvfb.
#![cfg(target_os = "linux")]

use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Output};

const BINARY: &str = env!("CARGO_BIN_EXE_sideshow");

fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap()
}

/// Plays with `alsa` as the whole sound configuration. See `play-native.sh`.
fn play(folder: &Path, alsa: &str) -> Output {
    play_with(Path::new(BINARY), folder, alsa)
}

fn play_with(binary: &Path, folder: &Path, alsa: &str) -> Output {
    std::fs::write(folder.join("alsa.conf"), alsa).unwrap();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/play-native.sh");
    let output = Command::new(script)
        .arg(binary)
        .current_dir(folder)
        .env("ALSA_CONFIG_PATH", folder.join("alsa.conf"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", text(&output.stderr));
    output
}

#[test]
fn plays_by_keyboard_in_silence_with_no_sound_device() {
    let folder = tempfile::tempdir().unwrap();
    let output = play(folder.path(), "");
    let said = [text(&output.stdout), text(&output.stderr)].concat();
    assert_eq!(said.matches("no sound device").count(), 1, "{said}");
    assert!(said.lines().count() <= 5 && !said.contains("panicked"), "{said}");
}

#[test]
fn sound_reaches_the_device() {
    let folder = tempfile::tempdir().unwrap();
    // The null device takes samples as fast as they come, so the pipe sets the pace instead.
    let pipe = "|while head -c 32768 >block && test -s block; do cat block >>heard; sleep 0.09; done";
    play(
        folder.path(),
        &format!("pcm.default {{ type file; slave.pcm {{ type null }}; format raw; file \"{pipe}\" }}"),
    );
    let heard = std::fs::read(folder.path().join("heard")).unwrap();
    let peak = heard.as_chunks().0.iter().map(|bytes| f32::from_le_bytes(*bytes).abs()).fold(0.0, f32::max);
    assert!((0.02..1.0).contains(&peak), "{peak}");
}

#[test]
fn plays_on_while_the_date_leaps_years_ahead() {
    let folder = tempfile::tempdir().unwrap();
    // The date runs at a year a second, and the steady clock as usual. `exec` leaves one process to end.
    let racing = format!(
        "#!/bin/sh\nlibrary=$(faketime -m now printenv LD_PRELOAD)\n\
         FAKETIME='+0 x31000000' FAKETIME_DONT_FAKE_MONOTONIC=1 LD_PRELOAD=$library exec '{BINARY}' \"$@\"\n"
    );
    let wrapper = folder.path().join("racing");
    std::fs::write(&wrapper, racing).unwrap();
    std::fs::set_permissions(&wrapper, Permissions::from_mode(0o755)).unwrap();
    let output = play_with(&wrapper, folder.path(), "");
    assert!(!text(&output.stderr).contains("faketime"), "{}", text(&output.stderr));
}

#[test]
fn help_and_version_need_no_display() {
    for (flag, expected) in
        [("--help", "#/striker/demo"), ("--version", concat!("sideshow ", env!("CARGO_PKG_VERSION")))]
    {
        let output = Command::new(BINARY).arg(flag).env_remove("DISPLAY").output().unwrap();
        assert!(output.status.success() && text(&output.stdout).contains(expected));
    }
}

#[test]
fn a_bad_command_line_is_named() {
    for (arguments, problem) in
        [(&["--fast"][..], "unknown option '--fast'"), (&["striker", "demo"], "also got 'demo'")]
    {
        let output = Command::new(BINARY).args(arguments).output().unwrap();
        assert!(output.status.code() == Some(2) && text(&output.stderr).contains(problem));
    }
}
