//! Finds the roots: the ways into a module. The first is its exports, and the rest are its deferred statics.

use crate::Obstacle;
use crate::module::{Item, Module, Static};

/// A set of roots, one bit each.
pub type Roots = u64;
pub const EXPORTS: Roots = 1;
pub const MOST_DEFERRED: usize = Roots::BITS as usize - 1;

/// A static named `DEFERRED`, which is a `platform::Deferred`.
pub struct Deferred<'a> {
    pub name: &'a str,
    pub address: usize,
    /// Its index among the module's statics.
    pub index: usize,
    pub root: Roots,
}

/// In the order of their names.
pub fn deferred<'a>(module: &Module<'a>) -> Result<Vec<Deferred<'a>>, Obstacle> {
    let mut found = Vec::new();
    for (index, candidate) in module.statics.iter().enumerate() {
        let path = format!("{:#}", rustc_demangle::demangle(candidate.symbol));
        if !path.ends_with("::DEFERRED") {
            continue;
        }
        let name = name_of(module, index).ok_or(Obstacle::Nameless(path))?;
        // It goes into a file's name, an address and an attribute.
        if name.is_empty() || !name.chars().all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '-')) {
            return Err(Obstacle::BadName(name.to_owned()));
        }
        found.push((name, index));
    }
    found.sort_unstable();
    if let Some(pair) = found.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        return Err(Obstacle::RepeatedName(pair[0].0.to_owned()));
    }
    if found.is_empty() {
        return Err(Obstacle::NothingDeferred);
    }
    if found.len() > MOST_DEFERRED {
        return Err(Obstacle::TooManyDeferred);
    }
    let numbered = found.into_iter().zip(1..).map(|((name, index), bit)| Deferred {
        name,
        address: module.statics[index].address,
        index,
        root: 1 << bit,
    });
    Ok(numbered.collect())
}

/// The `&str` that a static begins with: an address, and then a length.
fn name_of<'a>(module: &Module<'a>, index: usize) -> Option<&'a str> {
    let Static { span, .. } = &module.statics[index];
    if module.references_from(Item::Static(index)).first()?.at != span.start {
        return None;
    }
    let ([address, length, ..], _) = module.data[span.clone()].as_chunks() else { return None };
    let [address, length] = [address, length].map(|word| u32::from_le_bytes(*word) as usize);
    str::from_utf8(module.memory(address, length)?).ok()
}
