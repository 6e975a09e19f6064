//! Decides which file each function and each byte of data goes in.
//!
//! A file is known by its users: the roots that can count on it. A static that can be asked for only by way of
//! another is nested in that one, as a mode is in its game, and is a user of all its files. So what a mode shares
//! with its game stays in the game's file. Everything is nested in the exports, whose file is the core.

use std::collections::{BTreeMap, BTreeSet};

use crate::Obstacle;
use crate::module::{Item, Module};
use crate::reach::Reach;
use crate::roots::{self, Deferred, EXPORTS, Roots};

/// Fewer shared bytes than this are not worth a request of their own.
const SMALLEST_SHARED_FILE: usize = 4_000;

/// What nothing can reach goes in no file.
const UNUSED: Roots = 0;
pub const CORE: Roots = Roots::MAX;

pub struct Plan<'a> {
    /// The file of each function.
    pub functions: Vec<Roots>,
    /// The file of each byte of the data section.
    pub data: Vec<Roots>,
    deferred: Vec<Deferred<'a>>,
    /// For each of `deferred`: itself, and all that are nested in it.
    families: Vec<Roots>,
}

impl<'a> Plan<'a> {
    pub fn of(module: &Module<'a>) -> Result<Self, Obstacle> {
        let deferred = roots::deferred(module)?;

        // Bytes that no symbol covers, such as the section's own structure, stay, and so does all they refer to.
        let mut data = vec![CORE; module.data.len()];
        for named in &module.statics {
            data[named.span.clone()].fill(UNUSED);
        }
        let unowned =
            module.data_references().iter().filter(|reference| data.get(reference.at) == Some(&CORE));
        let entries = unowned.map(|reference| reference.target).chain(module.exports.iter().copied());

        let core = Reach::from(entries.collect(), module, &deferred);
        let reach_of = |one: &Deferred| Reach::from(vec![Item::Static(one.index)], module, &deferred);
        let reaches: Vec<_> = deferred.iter().map(reach_of).collect();
        let families = families(&core, &deferred, &reaches);

        let mut plan = Self { functions: vec![UNUSED; module.functions.len()], data, deferred, families };
        plan.add_users(module, &core, CORE);
        for (index, reach) in reaches.iter().enumerate() {
            plan.add_users(module, reach, plan.families[index]);
        }
        plan.merge_small_files(module);
        Ok(plan)
    }

    /// Every file but the core.
    pub fn parts(&self) -> BTreeSet<Roots> {
        let mut parts = BTreeSet::new();
        for run in self.functions.chunk_by(Roots::eq).chain(self.data.chunk_by(Roots::eq)) {
            parts.insert(run[0]);
        }
        parts.retain(|file| ![UNUSED, CORE].contains(file));
        parts
    }

    /// The users that download a file. The others are nested in these, and so find it already there.
    pub fn owners(&self, file: Roots) -> Vec<&Deferred<'a>> {
        let mut owners = file;
        for (user, family) in self.deferred.iter().zip(&self.families) {
            if file & user.root != 0 {
                let nested = family & !user.root;
                owners &= !nested;
            }
        }
        self.deferred.iter().filter(|user| owners & user.root != 0).collect()
    }

    fn add_users(&mut self, module: &Module, reach: &Reach, users: Roots) {
        for (file, is_reached) in self.functions.iter_mut().zip(&reach.functions) {
            if *is_reached {
                *file |= users;
            }
        }
        for (named, is_reached) in module.statics.iter().zip(&reach.statics) {
            if *is_reached {
                for file in &mut self.data[named.span.clone()] {
                    *file |= users;
                }
            }
        }
    }

    /// Each small shared file goes into the narrowest other file that all its users have, or else into the core.
    fn merge_small_files(&mut self, module: &Module) {
        let mut sizes = BTreeMap::<Roots, usize>::new();
        for (file, function) in self.functions.iter().zip(&module.functions) {
            *sizes.entry(*file).or_default() += function.span.len();
        }
        for run in self.data.chunk_by(Roots::eq) {
            *sizes.entry(run[0]).or_default() += run.len();
        }
        sizes.retain(|file, size| *size >= SMALLEST_SHARED_FILE || self.families.contains(file));

        let functions = self.functions.chunk_by_mut(Roots::eq);
        for run in functions.chain(self.data.chunk_by_mut(Roots::eq)) {
            let users = run[0];
            if users != UNUSED {
                let wide_enough = sizes.keys().copied().filter(|file| file & users == users);
                run.fill(wide_enough.min_by_key(|file| file.count_ones()).unwrap_or(CORE));
            }
        }
    }
}

/// For each deferred static: itself, and those that cannot be asked for until it has arrived.
fn families(core: &Reach, deferred: &[Deferred], reaches: &[Reach]) -> Vec<Roots> {
    let askable_without = |withheld: Roots| {
        let mut askable = EXPORTS | core.asks_for;
        loop {
            let before = askable;
            for (one, reach) in deferred.iter().zip(reaches) {
                if askable & one.root != 0 && one.root != withheld {
                    askable |= reach.asks_for;
                }
            }
            if askable == before {
                return askable;
            }
        }
    };
    let all = askable_without(0);
    deferred.iter().map(|one| one.root | (all & !askable_without(one.root))).collect()
}
