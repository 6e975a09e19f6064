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
const SMALLEST_SHARED_FILE: usize = 20_000;

/// What nothing can reach goes in no file.
const UNUSED: Roots = 0;
pub const CORE: Roots = Roots::MAX;

pub struct Plan<'a> {
    /// The users of each function.
    pub functions: Vec<Roots>,
    /// The users of each byte of the data section.
    pub data: Vec<Roots>,
    deferred: Vec<Deferred<'a>>,
    /// For each of `deferred`: itself, and all that are nested in it.
    families: Vec<Roots>,
    /// The sets of users that share too little for a file. Each of those users has a copy in its own.
    copied: BTreeSet<Roots>,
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

        let functions = vec![UNUSED; module.functions.len()];
        let mut plan = Self { functions, data, deferred, families, copied: BTreeSet::new() };
        plan.add_users(module, &core, CORE);
        for (index, reach) in reaches.iter().enumerate() {
            plan.add_users(module, reach, plan.families[index]);
        }
        plan.copied = plan.small_shares(module);
        Ok(plan)
    }

    /// Every file but the core.
    pub fn parts(&self) -> BTreeSet<Roots> {
        let mut parts = BTreeSet::new();
        for run in self.functions.chunk_by(Roots::eq).chain(self.data.chunk_by(Roots::eq)) {
            parts.insert(run[0]);
        }
        parts.extend(self.copied.iter().flat_map(|users| self.own_files(*users)));
        parts.retain(|file| ![UNUSED, CORE].contains(file) && !self.copied.contains(file));
        parts
    }

    /// The sets of users whose code and data go into a part.
    pub fn contents(&self, part: Roots) -> BTreeSet<Roots> {
        let copies =
            self.copied.iter().copied().filter(|users| self.own_files(*users).any(|file| file == part));
        copies.chain([part]).collect()
    }

    fn own_files(&self, users: Roots) -> impl Iterator<Item = Roots> {
        let owners = self.owners(users).iter().fold(0, |roots, owner| roots | owner.root);
        let own = self.deferred.iter().zip(&self.families).filter(move |(user, _)| owners & user.root != 0);
        own.map(|(_, family)| *family)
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

    fn small_shares(&self, module: &Module) -> BTreeSet<Roots> {
        let mut sizes = BTreeMap::<Roots, usize>::new();
        for (file, function) in self.functions.iter().zip(&module.functions) {
            *sizes.entry(*file).or_default() += function.span.len();
        }
        for run in self.data.chunk_by(Roots::eq) {
            *sizes.entry(run[0]).or_default() += run.len();
        }
        sizes.retain(|_, size| *size < SMALLEST_SHARED_FILE);
        let is_shared = |users: &Roots| ![UNUSED, CORE].contains(users) && !self.families.contains(users);
        sizes.into_keys().filter(is_shared).collect()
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
