//! Takes out of a module all that can be reached only through a static named `DEFERRED`.
//!
//! Nothing is renumbered. A function that is taken out leaves a stub that traps, and data leaves zeros.
//! `web/parts.js` puts them back.

use std::ops::Range;

use crate::module::{CODE, DATA, Module, Reference, Symbol};

/// Fonts with CFF outlines need this. Ours and macroquad's are all TrueType.
const UNUSED_DECODER: &str = "ttf_parser6tables3cff";

/// No locals, `unreachable`, `end`.
const STUB: &[u8] = &[0, 0, 0x0b];

/// For each function and each byte of data, one bit for each root from which it can be reached.
struct Reach {
    bodies: Vec<u32>,
    data: Vec<u32>,
}

const CORE: u32 = 1;
const SHARED: u32 = u32::MAX;

fn within<'a>(references: &'a [Reference], span: &Range<usize>) -> &'a [Reference] {
    let [start, end] =
        [span.start, span.end].map(|at| references.partition_point(|reference| reference.at < at));
    &references[start..end]
}

fn is_deferred(symbol: &Symbol) -> bool {
    matches!(symbol, Symbol::Data { name, .. } if name.contains("8DEFERRED"))
}

impl Reach {
    fn mark(&mut self, module: &Module, root: &Symbol, bit: u32) {
        let mut pending = vec![root];
        while let Some(symbol) = pending.pop() {
            let (marks, references) = match symbol {
                Symbol::Function { name, .. } if name.contains(UNUSED_DECODER) => continue,
                Symbol::Function { body, .. } => {
                    (&mut self.bodies[*body..=*body], within(&module.code_references, &module.bodies[*body]))
                }
                Symbol::Data { span, .. } => {
                    (&mut self.data[span.clone()], within(&module.data_references, span))
                }
                Symbol::Other => continue,
            };
            if marks.iter().any(|mark| mark & bit == 0) {
                marks.iter_mut().for_each(|mark| *mark |= bit);
                let targets =
                    references.iter().filter_map(|reference| Some(&module.symbols[reference.symbol?]));
                pending.extend(targets.filter(|target| !is_deferred(target)));
            }
        }
    }
}

/// Each file's name and contents: the core, a part named after the address of each deferred static,
/// and one for what several of those share.
pub fn files(module: &Module) -> Vec<(String, Vec<u8>)> {
    let mut reach = Reach { bodies: vec![0; module.bodies.len()], data: vec![0; module.section(DATA).len()] };
    module
        .exports
        .iter()
        .for_each(|body| reach.mark(module, &Symbol::Function { name: "", body: *body }, CORE));
    let mut parts = Vec::new();
    for symbol in module.symbols.iter().filter(|symbol| is_deferred(symbol)) {
        let (bit, Symbol::Data { address, .. }) = (CORE << (parts.len() + 1), symbol) else { continue };
        reach.mark(module, symbol, bit);
        parts.push((format!("part-{address}.wasm"), bit));
    }
    assert!(!parts.is_empty(), "no static is named DEFERRED");
    let mut files: Vec<_> = parts.into_iter().map(|(name, bit)| (name, part(module, &reach, bit))).collect();
    files.push(("part-shared.wasm".to_owned(), part(module, &reach, SHARED)));
    files.push(("sideshow.wasm".to_owned(), core(module, &reach)));
    files
}

/// The file that something goes in. Data that no symbol covers stays in the core, to be safe.
fn owner(marks: u32) -> u32 {
    match marks.count_ones() {
        _ if marks == 0 || marks & CORE != 0 => CORE,
        1 => marks,
        _ => SHARED,
    }
}

fn core(module: &Module, reach: &Reach) -> Vec<u8> {
    let mut file = b"\0asm\x01\0\0\0".to_vec();
    for &(id, bytes) in &module.sections {
        let mut section = Vec::new();
        match id {
            CODE => {
                push_number(&mut section, reach.bodies.len(), false);
                for (index, marks) in reach.bodies.iter().enumerate() {
                    push_sized(
                        &mut section,
                        &if marks & CORE != 0 { body(module, index) } else { STUB.to_vec() },
                    );
                }
            }
            DATA => section.extend(
                bytes
                    .iter()
                    .zip(&reach.data)
                    .map(|(byte, marks)| if owner(*marks) == CORE { *byte } else { 0 }),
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
fn part(module: &Module, reach: &Reach, which: u32) -> Vec<u8> {
    let functions = (0..reach.bodies.len()).filter(|index| owner(reach.bodies[*index]) == which);
    let functions: Vec<_> = functions.map(|index| (index, body(module, index))).collect();
    let mut runs: Vec<(usize, Vec<u8>)> = Vec::new();
    for (span, start) in &module.segments {
        for (at, address) in span.clone().zip(*start..).filter(|(at, _)| owner(reach.data[*at]) == which) {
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
