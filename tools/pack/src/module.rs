//! Reads a module that was linked with `--emit-relocs`, and so says what refers to what.

use std::ops::Range;

use wasm_encoder::{RawSection, SectionId};
use wasmparser::{
    ConstExpr, CustomSectionReader, DataKind, DataSectionReader, ExternalKind, FunctionBody, Linking,
    Operator, Parser, Payload, RelocationType, SymbolFlags, SymbolInfo, TypeRef,
};

use crate::Obstacle;

#[derive(Default)]
pub struct Module<'a> {
    pub functions: Vec<Function<'a>>,
    /// The contents of the data section. A place in the data is an index into this.
    pub data: &'a [u8],
    pub segments: Vec<Segment>,
    pub statics: Vec<Static<'a>>,
    /// What the page can reach directly.
    pub exports: Vec<Item>,
    code_references: Vec<Reference>,
    data_references: Vec<Reference>,
}

/// One that the module defines. Imported functions are not counted.
pub struct Function<'a> {
    pub body: FunctionBody<'a>,
    /// Within the code section.
    pub span: Range<usize>,
}

pub struct Segment {
    pub span: Range<usize>,
    pub address: usize,
}

/// A static or a constant. One may overlap another, as the linker shares the ends of strings.
pub struct Static<'a> {
    pub symbol: &'a str,
    pub span: Range<usize>,
    pub address: usize,
}

/// An index into `functions` or `statics`.
#[derive(Clone, Copy)]
pub enum Item {
    Function(usize),
    Static(usize),
}

/// A place in the code or the data that holds the index or address of an item.
pub struct Reference {
    pub at: usize,
    pub target: Item,
}

/// All the sections that a browser needs, which is all but the custom ones.
pub fn sections(wasm: &[u8]) -> wasmparser::Result<Vec<RawSection<'_>>> {
    let mut sections = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        if let Some((id, range)) = payload?.as_section()
            && id != SectionId::Custom as u8
            // The parser announces the code before reading it, and reports a shortfall afterwards.
            && let Some(data) = wasm.get(span_within(range, 0))
        {
            sections.push(RawSection { id, data });
        }
    }
    Ok(sections)
}

impl<'a> Module<'a> {
    pub fn read(wasm: &'a [u8]) -> Result<Self, Obstacle> {
        let mut module = Self::default();
        let mut imported = 0;
        let mut code_start = 0;
        let mut globals = Vec::new();
        let mut exports = Vec::new();
        let mut customs = Vec::new();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::ImportSection(section) => imported = count_imports(section)?,
                Payload::GlobalSection(section) => globals = section.into_iter().collect::<Result<_, _>>()?,
                Payload::ExportSection(section) => exports = section.into_iter().collect::<Result<_, _>>()?,
                Payload::StartSection { .. } => return Err(Obstacle::StartFunction),
                Payload::CodeSectionStart { unchecked_range, .. } => code_start = unchecked_range.start,
                Payload::CodeSectionEntry(body) => {
                    module.functions.push(Function { span: span_within(body.range(), code_start), body });
                }
                Payload::DataSection(section) => {
                    module.data = &wasm[span_within(section.range(), 0)];
                    module.segments = segments(section)?;
                }
                Payload::CustomSection(section) => customs.push(section),
                _ => {}
            }
        }
        // One is the stack pointer, which is back where it began whenever the page is in control.
        if globals.iter().filter(|global| global.ty.mutable).count() > 1 {
            return Err(Obstacle::StateInGlobals);
        }

        let custom = |name| customs.iter().find(|section| section.name() == name);
        let (Some(linking), Some(code_relocations)) = (custom("linking"), custom("reloc.CODE")) else {
            return Err(Obstacle::NoRelocations);
        };
        let symbols = module.read_symbols(linking, imported)?;
        module.code_references = references(code_relocations, &symbols)?;
        if let Some(data_relocations) = custom("reloc.DATA") {
            module.data_references = references(data_relocations, &symbols)?;
        }

        for export in exports {
            let item = match export.kind {
                ExternalKind::Func => module.function(export.index, imported),
                // A static is exported as a global that holds its address.
                ExternalKind::Global => globals
                    .get(export.index as usize)
                    .and_then(|global| module.static_at(constant(&global.init_expr)?)),
                _ => None,
            };
            module.exports.extend(item);
        }
        Ok(module)
    }

    pub fn references_from(&self, item: Item) -> &[Reference] {
        let (references, span) = match item {
            Item::Function(index) => (&self.code_references, &self.functions[index].span),
            Item::Static(index) => (&self.data_references, &self.statics[index].span),
        };
        let first_from = |at| references.partition_point(|reference| reference.at < at);
        &references[first_from(span.start)..first_from(span.end)]
    }

    pub fn data_references(&self) -> &[Reference] {
        &self.data_references
    }

    /// What memory holds here when the module starts, if that is within one segment.
    pub fn memory(&self, address: usize, length: usize) -> Option<&'a [u8]> {
        self.segments.iter().find_map(|segment| {
            let offset = address.checked_sub(segment.address)?;
            self.data[segment.span.clone()].get(offset..offset + length)
        })
    }

    fn function(&self, index: u32, imported: usize) -> Option<Item> {
        let index = (index as usize).checked_sub(imported)?;
        (index < self.functions.len()).then_some(Item::Function(index))
    }

    fn static_at(&self, address: usize) -> Option<Item> {
        self.statics.iter().position(|other| other.address == address).map(Item::Static)
    }

    /// Fills in `statics`, and returns the item that each symbol names, if it names one.
    fn read_symbols(
        &mut self,
        section: &CustomSectionReader<'a>,
        imported: usize,
    ) -> Result<Vec<Option<Item>>, Obstacle> {
        let mut symbols = Vec::new();
        for subsection in wasmparser::LinkingSectionReader::new(section.data_reader())? {
            let Linking::SymbolTable(table) = subsection? else { continue };
            for symbol in table {
                symbols.push(match symbol? {
                    SymbolInfo::Func { index, .. } => self.function(index, imported),
                    SymbolInfo::Data { flags, name, symbol: Some(place) }
                        if !flags.contains(SymbolFlags::ABSOLUTE) =>
                    {
                        self.add_static(name, place)
                    }
                    _ => None,
                });
            }
        }
        Ok(symbols)
    }

    /// One that starts as zeros is in no segment, and so there is nothing of it to move.
    fn add_static(&mut self, symbol: &'a str, place: wasmparser::DefinedDataSymbol) -> Option<Item> {
        let segment = self.segments.get(place.index as usize)?;
        let start = segment.span.start + place.offset as usize;
        let span = start..start + place.size as usize;
        if span.end > segment.span.end {
            return None;
        }
        self.statics.push(Static { symbol, span, address: segment.address + place.offset as usize });
        Some(Item::Static(self.statics.len() - 1))
    }
}

/// The parser counts from the start of the file, and relocations from the start of their section.
fn span_within(range: Range<u64>, section_start: u64) -> Range<usize> {
    (range.start - section_start) as usize..(range.end - section_start) as usize
}

fn constant(expression: &ConstExpr) -> Option<usize> {
    let mut operators = expression.get_operators_reader();
    match (operators.read().ok()?, operators.read().ok()?) {
        (Operator::I32Const { value }, Operator::End) => Some(value.cast_unsigned() as usize),
        _ => None,
    }
}

fn count_imports(section: wasmparser::ImportSectionReader) -> Result<usize, Obstacle> {
    let mut count = 0;
    for import in section.into_imports() {
        let import = import?;
        if !matches!(import.ty, TypeRef::Func(_)) {
            return Err(Obstacle::ImportsState(import.name.to_owned()));
        }
        count += 1;
    }
    Ok(count)
}

fn segments(section: DataSectionReader) -> Result<Vec<Segment>, Obstacle> {
    let section_start = section.range().start;
    let mut segments = Vec::new();
    for segment in section {
        let segment = segment?;
        let DataKind::Active { memory_index: 0, offset_expr } = &segment.kind else {
            return Err(Obstacle::UnplacedData);
        };
        let address = constant(offset_expr).ok_or(Obstacle::UnplacedData)?;
        // The range begins with the segment's header.
        let end = span_within(segment.range, section_start).end;
        segments.push(Segment { span: end - segment.data.len()..end, address });
    }
    Ok(segments)
}

/// In the order of their places.
fn references(section: &CustomSectionReader, symbols: &[Option<Item>]) -> Result<Vec<Reference>, Obstacle> {
    let mut references = Vec::new();
    for entry in wasmparser::RelocSectionReader::new(section.data_reader())?.entries() {
        let entry = entry?;
        // Every other kind gives the index of a symbol.
        if entry.ty == RelocationType::TypeIndexLeb {
            continue;
        }
        let Some(symbol) = symbols.get(entry.index as usize) else {
            return Err(Obstacle::Unreadable(format!("there is no symbol {}", entry.index)));
        };
        if let Some(target) = *symbol {
            references.push(Reference { at: entry.offset as usize, target });
        }
    }
    references.sort_by_key(|reference| reference.at);
    Ok(references)
}
