//! Writes the core and the parts, in the forms that `web/splice.js` reads.

use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{CodeSection, Encode, RawSection, SectionId};

use crate::Obstacle;
use crate::module::{Function, Module};
use crate::plan::{CORE, Plan};
use crate::roots::Roots;

/// A function's body or a run of data, with its index or address.
struct Piece {
    place: usize,
    bytes: Vec<u8>,
}

pub fn whole(sections: &[RawSection]) -> Vec<u8> {
    let mut file = wasm_encoder::Module::new();
    for section in sections {
        file.section(section);
    }
    file.finish()
}

/// A function that is taken out leaves one that traps, and data leaves zeros.
pub fn core(sections: &[RawSection], module: &Module, plan: &Plan) -> Result<Vec<u8>, Obstacle> {
    let mut trap = wasm_encoder::Function::new([]);
    trap.instructions().unreachable().end();
    let mut code = CodeSection::new();
    for (function, file) in module.functions.iter().zip(&plan.functions) {
        if *file == CORE {
            code.function(&unpadded(function)?);
        } else {
            code.function(&trap);
        }
    }
    let kept_or_zero = |(byte, file): (&u8, &Roots)| if *file == CORE { *byte } else { 0 };
    let data: Vec<u8> = module.data.iter().zip(&plan.data).map(kept_or_zero).collect();

    let mut file = wasm_encoder::Module::new();
    for section in sections {
        match section.id {
            id if id == SectionId::Code as u8 => file.section(&code),
            id if id == SectionId::Data as u8 => file.section(&RawSection { id, data: &data }),
            _ => file.section(section),
        };
    }
    Ok(file.finish())
}

/// Two lists: functions, and then runs of data.
pub fn part(module: &Module, plan: &Plan, part: Roots) -> Result<Vec<u8>, Obstacle> {
    let contents = plan.contents(part);
    let mut functions = Vec::new();
    for (place, function) in module.functions.iter().enumerate() {
        if contents.contains(&plan.functions[place]) {
            functions.push(Piece { place, bytes: unpadded(function)?.into_raw_body() });
        }
    }
    let mut runs = Vec::new();
    for segment in &module.segments {
        let bytes = &module.data[segment.span.clone()];
        let mut offset = 0;
        for run in plan.data[segment.span.clone()].chunk_by(Roots::eq) {
            if contents.contains(&run[0]) {
                runs.push(Piece {
                    place: segment.address + offset,
                    bytes: bytes[offset..][..run.len()].to_vec(),
                });
            }
            offset += run.len();
        }
    }
    runs.sort_by_key(|run| run.place);

    let mut file = Vec::new();
    write_list(&functions, &mut file);
    write_list(&runs, &mut file);
    Ok(file)
}

/// The count, and for each piece its distance from the one before, its length and its bytes.
fn write_list(pieces: &[Piece], file: &mut Vec<u8>) {
    pieces.len().encode(file);
    let mut before = 0;
    for piece in pieces {
        (piece.place - before).encode(file);
        piece.bytes.as_slice().encode(file);
        before = piece.place;
    }
}

/// The linker pads every index and address to five bytes, and the encoder does not.
fn unpadded(function: &Function) -> Result<wasm_encoder::Function, Obstacle> {
    let mut encoded = RoundtripReencoder.new_function_with_parsed_locals(&function.body)?;
    let mut operators = function.body.get_operators_reader()?;
    while !operators.eof() {
        encoded.instruction(&RoundtripReencoder.parse_instruction(&mut operators)?);
    }
    Ok(encoded)
}
