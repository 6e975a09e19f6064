//! Reads a wasm module that was linked with `--emit-relocs`, and so says what refers to what.
//!
//! The formats are those of the WebAssembly specification and of its tool conventions for linking.

use std::ops::Range;

pub const CODE: u8 = 10;
pub const DATA: u8 = 11;
const CUSTOM: u8 = 0;
const IMPORTS: u8 = 2;
const EXPORTS: u8 = 7;

struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Reader<'a> {
    fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, at: 0 }
    }

    fn take(&mut self, count: usize) -> &'a [u8] {
        self.at += count;
        &self.bytes[self.at - count..self.at]
    }

    fn byte(&mut self) -> u8 {
        self.take(1)[0]
    }

    fn number(&mut self) -> usize {
        let length = self.bytes[self.at..].iter().position(|byte| *byte < 0x80).expect("a number ends") + 1;
        self.take(length).iter().rev().fold(0, |number, byte| number << 7 | usize::from(byte & 0x7f))
    }

    /// Where the bytes that follow a length are.
    fn span(&mut self) -> Range<usize> {
        let length = self.number();
        self.take(length);
        self.at - length..self.at
    }

    fn sized(&mut self) -> &'a [u8] {
        &self.bytes[self.span()]
    }

    fn name(&mut self) -> &'a str {
        str::from_utf8(self.sized()).expect("names are UTF-8")
    }

    fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.number()).map(|_| item(self)).collect()
    }

    /// Each tagged part from here to the end.
    fn sections(&mut self) -> Vec<(u8, &'a [u8])> {
        std::iter::from_fn(|| (self.at < self.bytes.len()).then(|| (self.byte(), self.sized()))).collect()
    }
}

pub enum Symbol<'a> {
    /// With its place among the bodies.
    Function {
        name: &'a str,
        body: usize,
    },
    /// `span` is within the data section.
    Data {
        name: &'a str,
        span: Range<usize>,
        address: usize,
    },
    Other,
}

/// A place in the code or the data that holds the index or address of something.
pub struct Reference {
    pub at: usize,
    pub symbol: Option<usize>,
    /// If it is written as a number padded to five bytes, whether that is signed.
    pub padded: Option<bool>,
}

pub struct Module<'a> {
    /// Without the custom ones.
    pub sections: Vec<(u8, &'a [u8])>,
    pub imports: Vec<&'a str>,
    /// The places among the bodies of the functions that are exported.
    pub exports: Vec<usize>,
    /// Where each function's body is, within the code section.
    pub bodies: Vec<Range<usize>>,
    /// Where each segment is within the data section, and its address in memory.
    pub segments: Vec<(Range<usize>, usize)>,
    pub symbols: Vec<Symbol<'a>>,
    /// Both are in order.
    pub code_references: Vec<Reference>,
    pub data_references: Vec<Reference>,
}

impl<'a> Module<'a> {
    pub fn read(bytes: &'a [u8]) -> Self {
        let all = Reader::new(&bytes[8..]).sections();
        let section =
            |id| Reader::new(all.iter().find(|(other, _)| *other == id).expect("a section is missing").1);
        let custom = |name: &str| {
            let mut readers = all.iter().filter(|(id, _)| *id == CUSTOM).map(|(_, bytes)| Reader::new(bytes));
            readers
                .find_map(|mut reader| (reader.name() == name).then_some(reader))
                .expect("link with --emit-relocs")
        };
        let imports = section(IMPORTS).list(|reader| {
            let (_module, name, kind, _type) = (reader.name(), reader.name(), reader.byte(), reader.number());
            assert_eq!(kind, 0, "{name} is not a function");
            name
        });
        let exports = section(EXPORTS).list(|reader| (reader.name(), reader.byte(), reader.number()));
        let exports = exports
            .into_iter()
            .filter(|(_, kind, _)| *kind == 0)
            .map(|(.., index)| index - imports.len())
            .collect();
        let segments = section(DATA).list(|reader| {
            let (_flags, _constant, address, _end) =
                (reader.byte(), reader.byte(), reader.number(), reader.byte());
            (reader.span(), address)
        });
        Self {
            symbols: symbols(custom("linking"), imports.len(), &segments),
            code_references: references(custom("reloc.CODE")),
            data_references: references(custom("reloc.DATA")),
            bodies: section(CODE).list(Reader::span),
            sections: all.iter().copied().filter(|(id, _)| *id != CUSTOM).collect(),
            imports,
            exports,
            segments,
        }
    }

    /// The `&str` that stands at this place in the data section.
    pub fn text_at(&self, at: usize) -> &'a str {
        let data = self.section(DATA);
        let word = |at: usize| u32::from_le_bytes([0, 1, 2, 3].map(|byte| data[at + byte])) as usize;
        let segment =
            self.segments.iter().find(|(span, start)| (*start..start + span.len()).contains(&word(at)));
        let (span, start) = segment.expect("a text points into the data");
        str::from_utf8(&data[span.start + word(at) - start..][..word(at + 4)]).expect("a text is UTF-8")
    }

    pub fn section(&self, id: u8) -> &'a [u8] {
        self.sections.iter().find(|(other, _)| *other == id).map_or(&[], |(_, bytes)| bytes)
    }
}

fn symbols<'a>(
    mut linking: Reader<'a>,
    imported: usize,
    segments: &[(Range<usize>, usize)],
) -> Vec<Symbol<'a>> {
    const SYMBOL_TABLE: u8 = 8;
    const UNDEFINED: usize = 0x10;
    const NAMED: usize = 0x40;
    const ABSOLUTE: usize = 0x200;
    assert_eq!(linking.number(), 2, "the linking section has a new version");
    let table =
        linking.sections().into_iter().find(|(id, _)| *id == SYMBOL_TABLE).expect("there are symbols").1;
    Reader::new(table).list(|reader| match (reader.byte(), reader.number()) {
        (1, flags) if flags & UNDEFINED != 0 => (reader.name(), Symbol::Other).1,
        (1, flags) => {
            let (name, segment, offset, size) =
                (reader.name(), reader.number(), reader.number(), reader.number());
            match segments
                .get(segment)
                .filter(|(span, _)| flags & ABSOLUTE == 0 && offset + size <= span.len())
            {
                Some((span, address)) => Symbol::Data {
                    name,
                    span: span.start + offset..span.start + offset + size,
                    address: address + offset,
                },
                // It starts as zeros, which the file leaves out.
                None => Symbol::Other,
            }
        }
        (kind, flags) => {
            let index = reader.number();
            let has_name = kind != 3 && (flags & UNDEFINED == 0 || flags & NAMED != 0);
            let name = if has_name { reader.name() } else { "" };
            index
                .checked_sub(imported)
                .filter(|_| kind == 0)
                .map_or(Symbol::Other, |body| Symbol::Function { name, body })
        }
    })
}

fn references(mut reader: Reader) -> Vec<Reference> {
    let _section = reader.number();
    let mut references = reader.list(|reader| {
        let (kind, at, index) = (reader.byte(), reader.number(), reader.number());
        let (padded, has_addend) = match kind {
            0 | 6 | 7 | 20 => (Some(false), false),
            1 => (Some(true), false),
            2 => (None, false),
            3 => (Some(false), true),
            4 => (Some(true), true),
            5 => (None, true),
            _ => panic!("relocations of type {kind} are new here"),
        };
        if has_addend {
            reader.number();
        }
        // Type 6 gives the index of a type, not of a symbol.
        Reference { at, symbol: (kind != 6).then_some(index), padded }
    });
    references.sort_by_key(|reference| reference.at);
    references
}

/// The references that lie in a span.
pub fn within<'a>(references: &'a [Reference], span: &Range<usize>) -> &'a [Reference] {
    let [start, end] =
        [span.start, span.end].map(|at| references.partition_point(|reference| reference.at < at));
    &references[start..end]
}
