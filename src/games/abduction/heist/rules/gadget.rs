//! The gadgets, and the four that the saucer holds.

use crate::sim::Stream;

pub const SLOTS: usize = 4;
pub const OFFERS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gadget {
    /// The cloak hides a longer chain, but is heavy.
    Cape,
    /// A load does not slow the saucer.
    Booster,
    /// The end of the chain reaches further for people.
    Glue,
    /// Nothing snags, and a low chain flies at full speed.
    Butter,
    /// People walk towards the saucer.
    Chime,
    /// Animals and clutter pay as people do.
    Zoo,
    /// The alarm brings richer pay, but no pursuers.
    Jammer,
    /// The ray works under the cloak, which lasts half as long again.
    Ghost,
    /// Once a night, a cloud bursts round a chain that is about to be caught. Only its lower half is lost.
    Smoke,
    /// A good delivery holds back the dawn.
    Moon,
    /// The mothership follows the saucer.
    Whistle,
    /// Everyone on a chain pays as if they were further down it.
    Conga,
}

impl Gadget {
    pub const ALL: [Self; 12] = [
        Self::Cape,
        Self::Booster,
        Self::Glue,
        Self::Butter,
        Self::Chime,
        Self::Zoo,
        Self::Jammer,
        Self::Ghost,
        Self::Smoke,
        Self::Moon,
        Self::Whistle,
        Self::Conga,
    ];
}

#[derive(Clone, Debug, Default)]
pub struct Kit(pub Vec<Gadget>);

impl Kit {
    pub fn has(&self, gadget: Gadget) -> bool {
        self.0.contains(&gadget)
    }

    /// Different ones, which it does not hold.
    pub fn offers(&self, chance: &mut Stream) -> [Gadget; OFFERS] {
        let mut gadgets = Gadget::ALL.to_vec();
        chance.shuffle(&mut gadgets);
        gadgets.retain(|gadget| !self.has(*gadget));
        std::array::from_fn(|place| gadgets[place])
    }

    /// How many links the cloak hides.
    pub fn cloaked_links(&self) -> usize {
        if self.has(Gadget::Cape) { 5 } else { 3 }
    }
}
