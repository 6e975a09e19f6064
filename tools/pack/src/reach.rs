//! Follows references from a root, as far as the next deferred statics.

use crate::module::{Item, Module};
use crate::roots::{Deferred, Roots};

/// What one root leads to.
pub struct Reach {
    /// For each of the module's functions, whether it is reached.
    pub functions: Vec<bool>,
    pub statics: Vec<bool>,
    /// The deferred statics that it can ask for.
    pub asks_for: Roots,
}

impl Reach {
    pub fn from(start: Vec<Item>, module: &Module, deferred: &[Deferred]) -> Self {
        let mut reach = Self {
            functions: vec![false; module.functions.len()],
            statics: vec![false; module.statics.len()],
            asks_for: 0,
        };
        let mut pending = start;
        while let Some(item) = pending.pop() {
            let is_reached = match item {
                Item::Function(index) => &mut reach.functions[index],
                Item::Static(index) => &mut reach.statics[index],
            };
            if std::mem::replace(is_reached, true) {
                continue;
            }
            for reference in module.references_from(item) {
                match root_of(reference.target, deferred) {
                    Some(root) => reach.asks_for |= root,
                    None => pending.push(reference.target),
                }
            }
        }
        reach
    }
}

fn root_of(item: Item, deferred: &[Deferred]) -> Option<Roots> {
    let Item::Static(index) = item else { return None };
    deferred.iter().find(|other| other.index == index).map(|other| other.root)
}
