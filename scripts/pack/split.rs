//! Writes a module as a core and parts, by what [`Reach`] says of each function and byte.
//!
//! Nothing is renumbered. A function that is taken out leaves a stub that traps, and data leaves zeros.
//! `web/loader.js` puts them back.

use crate::module::{CODE, DATA, Module, Reference, within};
use crate::reach::{CORE, Reach, Roots};

/// No locals, `unreachable`, `end`.
const STUB: &[u8] = &[0, 0, 0x0b];

/// Each file's name and contents, and an index of the parts for `web/loader.js`, as JSON.
pub fn files(module: &Module) -> (Vec<(String, Vec<u8>)>, String) {
    let reach = Reach::of(module);
    let (mut files, mut index) = (vec![("sideshow.wasm".to_owned(), core(module, &reach))], Vec::new());
    for roots in reach.parts() {
        let mut users: Vec<_> = reach.deferred.iter().filter(|deferred| roots & deferred.root != 0).collect();
        users.sort_by_key(|user| user.name);
        let names: Vec<_> = users.iter().map(|user| user.name).collect();
        let addresses: Vec<_> = users.iter().map(|user| user.address).collect();
        let contents = part(module, &reach, roots);
        index.push(format!(r#"{{"names":{names:?},"addresses":{addresses:?},"bytes":{}}}"#, contents.len()));
        files.push((format!("part-{}.wasm", names.join("_")), contents));
    }
    (files, format!("[{}]", index.join(",")))
}

fn core(module: &Module, reach: &Reach) -> Vec<u8> {
    let mut file = b"\0asm\x01\0\0\0".to_vec();
    for &(id, bytes) in &module.sections {
        let mut section = Vec::new();
        match id {
            CODE => {
                push_number(&mut section, reach.bodies.len(), false);
                for (index, roots) in reach.bodies.iter().enumerate() {
                    push_sized(
                        &mut section,
                        &if *roots == CORE { body(module, index) } else { STUB.to_vec() },
                    );
                }
            }
            DATA => section.extend(
                bytes.iter().zip(&reach.data).map(|(byte, roots)| if *roots == CORE { *byte } else { 0 }),
            ),
            _ => section.extend(bytes),
        }
        file.push(id);
        push_sized(&mut file, &section);
    }
    file
}

/// Two lists, each after its length: functions, then runs of data. An item is its sized bytes, after
/// its index or address less that of the item before.
fn part(module: &Module, reach: &Reach, which: Roots) -> Vec<u8> {
    let functions = (0..reach.bodies.len()).filter(|index| reach.bodies[*index] == which);
    let functions: Vec<_> = functions.map(|index| (index, body(module, index))).collect();
    let mut runs: Vec<(usize, Vec<u8>)> = Vec::new();
    for (span, start) in &module.segments {
        for (at, address) in span.clone().zip(*start..).filter(|(at, _)| reach.data[*at] == which) {
            match runs.last_mut().filter(|(first, run)| first + run.len() == address) {
                Some((_, run)) => run.push(module.section(DATA)[at]),
                None => runs.push((address, vec![module.section(DATA)[at]])),
            }
        }
    }
    let mut file = Vec::new();
    for list in [functions, runs] {
        push_number(&mut file, list.len(), false);
        let mut before = 0;
        for (place, bytes) in list {
            push_number(&mut file, place - std::mem::replace(&mut before, place), false);
            push_sized(&mut file, &bytes);
        }
    }
    file
}

/// Without the padding that the linker leaves in every index and address.
fn body(module: &Module, index: usize) -> Vec<u8> {
    let (code, span) = (module.section(CODE), &module.bodies[index]);
    let (mut body, mut copied) = (Vec::new(), span.start);
    for &Reference { at, padded, .. } in within(&module.code_references, span) {
        let number =
            code[at..].iter().take(5).rev().fold(0, |number, byte| number << 7 | usize::from(byte & 0x7f));
        // A negative one is left as it is.
        let Some(is_signed) = padded.filter(|_| number < 1 << 31) else { continue };
        body.extend(&code[copied..at]);
        push_number(&mut body, number, is_signed);
        copied = at + 5;
    }
    [&body, &code[copied..span.end]].concat()
}

fn push_number(bytes: &mut Vec<u8>, mut number: usize, is_signed: bool) {
    while number >= if is_signed { 0x40 } else { 0x80 } {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn push_sized(bytes: &mut Vec<u8>, contents: &[u8]) {
    push_number(bytes, contents.len(), false);
    bytes.extend(contents);
}
