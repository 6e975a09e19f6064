//! All that can hang on a chain, and the nature of each.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Stroller,
    Jogger,
    /// He dashes from table to table.
    Chef,
    /// Each runs after the other, once that one is on the chain.
    Bride,
    Groom,
    /// These three march, and play on while they hang, which is heard.
    Tuba,
    Drummer,
    Trumpeter,
    /// She beats off the first try with her umbrella.
    Granny,
    Reporter,
    Fan,
    /// He is lifted so quietly that nobody notices.
    Sleeper,
    Strongman,
    /// He floats on his balloons, and lightens the chain.
    Clown,
    Burglar,
    Director,
    Dog,
    Cat,
    Cow,
    Bin,
    Headquarters,
}

/// What someone does about the saucer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Nerve {
    Ignores,
    /// On seeing someone lifted. They may make for a telephone instead.
    Flees,
    /// On seeing someone lifted, they always make for a telephone.
    Tells,
    /// At the mere sight of it.
    Bolts,
    Approaches,
}

/// One of a kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Who {
    pub kind: Kind,
    /// Which of the strollers' looks.
    pub look: u8,
}

pub const LOOKS: usize = 7;
/// From a person's hands to their ankles.
pub const LINK: f32 = 54.0;
/// From the hook on the headquarters to its foundations.
pub const HEADQUARTERS_HEIGHT: f32 = 315.0;

impl Kind {
    /// In the order in which they are declared.
    pub const PEOPLE: [Self; 16] = [
        Self::Stroller,
        Self::Jogger,
        Self::Chef,
        Self::Bride,
        Self::Groom,
        Self::Tuba,
        Self::Drummer,
        Self::Trumpeter,
        Self::Granny,
        Self::Reporter,
        Self::Fan,
        Self::Sleeper,
        Self::Strongman,
        Self::Clown,
        Self::Burglar,
        Self::Director,
    ];

    pub fn is_person(self) -> bool {
        !self.is_junk() && self != Self::Headquarters
    }

    pub fn is_junk(self) -> bool {
        matches!(self, Self::Dog | Self::Cat | Self::Cow | Self::Bin)
    }

    pub fn is_in_band(self) -> bool {
        matches!(self, Self::Tuba | Self::Drummer | Self::Trumpeter)
    }

    /// In units a second.
    pub fn pace(self) -> f32 {
        match self {
            Self::Chef => 150.0,
            Self::Jogger => 115.0,
            Self::Tuba | Self::Drummer | Self::Trumpeter | Self::Dog | Self::Reporter => 44.0,
            Self::Granny | Self::Cow | Self::Strongman => 13.0,
            Self::Bin | Self::Headquarters => 0.0,
            _ => 26.0,
        }
    }

    /// How far they roam to each side of where they began.
    pub fn range(self) -> f32 {
        match self {
            Self::Jogger | Self::Sleeper | Self::Tuba | Self::Drummer | Self::Trumpeter => f32::INFINITY,
            Self::Chef => 70.0,
            _ => 130.0,
        }
    }

    pub fn nerve(self) -> Nerve {
        match self {
            Self::Stroller | Self::Director => Nerve::Flees,
            Self::Reporter => Nerve::Tells,
            Self::Burglar => Nerve::Bolts,
            Self::Fan => Nerve::Approaches,
            _ => Nerve::Ignores,
        }
    }

    pub fn partner(self) -> Option<Self> {
        match self {
            Self::Bride => Some(Self::Groom),
            Self::Groom => Some(Self::Bride),
            _ => None,
        }
    }

    /// Beside 1 for most people.
    pub fn weight(self) -> f32 {
        match self {
            Self::Headquarters => 16.0,
            Self::Strongman | Self::Cow => 4.0,
            Self::Clown => -3.0,
            _ => 1.0,
        }
    }

    /// As a link.
    pub fn length(self) -> f32 {
        match self {
            Self::Headquarters => HEADQUARTERS_HEIGHT,
            Self::Dog | Self::Cat | Self::Bin => 36.0,
            _ => LINK,
        }
    }
}
