//! Works out which downloads need each function and each byte of data.

use std::collections::BTreeMap;

use crate::module::{DATA, Module, Symbol, within};

/// Fonts with CFF outlines need this. Ours are all TrueType.
const UNUSED_DECODER: &str = "ttf_parser6tables3cff";
/// Fewer bytes than this are not worth a request of their own.
const SMALLEST_SHARED_FILE: usize = 12_000;

/// A set of roots, one bit each: the module's exports, and then each deferred static.
pub type Roots = u32;
pub const CORE: Roots = 1;

/// A static named `DEFERRED`, which is a `platform::Deferred`.
pub struct Deferred<'a> {
    pub name: &'a str,
    pub address: usize,
    pub root: Roots,
}

/// For each function and byte, the roots whose file it goes in. With none, nothing can reach it.
pub struct Reach<'a> {
    pub deferred: Vec<Deferred<'a>>,
    pub bodies: Vec<Roots>,
    pub data: Vec<Roots>,
}

fn is_deferred(symbol: &Symbol) -> bool {
    matches!(symbol, Symbol::Data { name, .. } if name.contains("8DEFERRED"))
}

impl<'a> Reach<'a> {
    pub fn of(module: &Module<'a>) -> Self {
        // What no symbol covers is the section's own structure.
        let mut data = vec![CORE; module.section(DATA).len()];
        for symbol in &module.symbols {
            if let Symbol::Data { span, .. } = symbol {
                data[span.clone()].fill(0);
            }
        }
        let mut reach = Self { deferred: Vec::new(), bodies: vec![0; module.bodies.len()], data };
        for &body in &module.exports {
            reach.mark(module, &Symbol::Function { name: "", body }, CORE);
        }
        for symbol in module.symbols.iter().filter(|symbol| is_deferred(symbol)) {
            let Symbol::Data { address, span, .. } = symbol else { continue };
            let root = CORE << (reach.deferred.len() + 1);
            reach.mark(module, symbol, root);
            reach.deferred.push(Deferred { name: module.text_at(span.start), address: *address, root });
        }
        assert!(!reach.deferred.is_empty(), "no static is named DEFERRED");
        reach.merge_small_files(module);
        reach
    }

    /// The roots of each file other than the core.
    pub fn parts(&self) -> Vec<Roots> {
        let mut parts: Vec<_> =
            self.bodies.iter().chain(&self.data).copied().filter(|roots| *roots > CORE).collect();
        parts.sort_unstable();
        parts.dedup();
        parts
    }

    fn mark(&mut self, module: &Module, root: &Symbol, bit: Roots) {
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

    /// Each goes in the narrowest large file that all who need it download, or else in the core.
    fn merge_small_files(&mut self, module: &Module) {
        let mut sizes = BTreeMap::<Roots, usize>::new();
        let bodies = self.bodies.iter().zip(module.bodies.iter().map(|span| span.len()));
        for (roots, size) in bodies.chain(self.data.iter().map(|roots| (roots, 1))) {
            *sizes.entry(*roots).or_default() += size;
        }
        sizes.retain(|roots, size| {
            *roots & CORE == 0 && (roots.count_ones() == 1 || *size >= SMALLEST_SHARED_FILE)
        });
        for roots in self.bodies.iter_mut().chain(&mut self.data).filter(|roots| **roots != 0) {
            let wide_enough = sizes.keys().copied().filter(|file| file & *roots == *roots);
            *roots = wide_enough.min_by_key(|file| file.count_ones()).unwrap_or(CORE);
        }
    }
}
