//! Search: pick every apple from a still tree. `docs/training.md` gives its formulas.

use serde::{Deserialize, Serialize};

use crate::games::apples::rules::object::Kind;
use crate::sim::{Purpose, Stream};

/// Of the field, each way. It is stretched to fill the screen.
pub const SIDE: u32 = 600;
/// For each density, the objects along a side. Half of each column are apples, so both sides have as many.
pub const GRIDS: [u32; 3] = [4, 6, 8];
/// How far from the middle of its cell an object may be, as a share of the cell.
const JITTER: f32 = 0.13;

#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
#[serde(try_from = "[u32; 5]", into = "[u32; 5]")]
pub struct Item {
    pub kind: Kind,
    pub x: u32,
    pub y: u32,
    pub pick: Option<Pick>,
}

#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub struct Pick {
    /// From 1.
    pub order: u32,
    /// From the start of the round.
    pub milliseconds: u32,
}

/// Row by row.
pub fn deal(density: u8, seed: u32) -> Vec<Item> {
    let mut chance = Stream::new(seed, Purpose::Course);
    let across = GRIDS[usize::from(density)] as usize;
    let mut column = |_| {
        let kind = |row| if row % 2 == 0 { Kind::ALL[row / 2 % 2] } else { *chance.pick(&Kind::ALL[2..5]) };
        let mut kinds: Vec<_> = (0..across).map(kind).collect();
        chance.shuffle(&mut kinds);
        kinds
    };
    let columns: Vec<_> = (0..across).map(&mut column).collect();
    let mut place = |cell: usize| {
        ((cell as f32 + 0.5 + chance.between(-JITTER, JITTER)) * SIDE as f32) as u32 / across as u32
    };
    let item = |index: usize| {
        let (row, column) = (index / across, index % across);
        Item { kind: columns[column][row], x: place(column), y: place(row), pick: None }
    };
    (0..across * across).map(item).collect()
}

/// A second pick of the same object changes nothing.
pub fn pick(items: &mut [Item], index: usize, milliseconds: u32) {
    let order = 1 + items.iter().filter(|item| item.pick.is_some()).count() as u32;
    items[index].pick.get_or_insert(Pick { order, milliseconds });
}

/// What was picked, in the order that it was.
pub fn path(items: &[Item]) -> Vec<Item> {
    let picked = |order| items.iter().find(|item| item.pick.is_some_and(|pick| pick.order == order)).copied();
    (1..).map_while(picked).collect()
}

/// The mean x of the apples found, less that of all the apples, over half the distance between the outermost.
pub fn centre(items: &[Item]) -> Option<f64> {
    let apples = || items.iter().filter(|item| item.kind.is_apple());
    let mean = |xs: Vec<u32>| (!xs.is_empty()).then(|| f64::from(xs.iter().sum::<u32>()) / xs.len() as f64);
    let found = mean(apples().filter(|apple| apple.pick.is_some()).map(|apple| apple.x).collect())?;
    let all = mean(apples().map(|apple| apple.x).collect())?;
    let span = apples().map(|apple| apple.x).max()? - apples().map(|apple| apple.x).min()?;
    Some((found - all) / (f64::from(span) / 2.0))
}

/// Kept for every round for ever, as a bare row of numbers. `docs/saves.md` names them.
#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
#[serde(from = "Row", into = "Row")]
pub struct Round {
    pub started: u32,
    /// A place in [`GRIDS`].
    pub density: u8,
    pub is_plain: bool,
    /// A place in [`super::scan::DWELLS`].
    pub scanning: u8,
    /// In tenths of a second.
    pub time: u32,
    /// The apples that were missed on each side.
    pub left: u8,
    pub right: u8,
    pub look_alikes: u8,
    /// In thousandths. With no apple found there is none.
    pub centre: Option<i16>,
}

type Row = (u32, u8, u8, u8, u32, u8, u8, u8, Option<i16>);

impl Round {
    /// As if it was done on the tree, with no scanning.
    pub fn of(items: &[Item], density: u8, started: u32, milliseconds: u32) -> Self {
        let count =
            |is_counted: &dyn Fn(&Item) -> bool| items.iter().filter(|item| is_counted(item)).count() as u8;
        let missed = |is_left| {
            count(&|item| item.kind.is_apple() && item.pick.is_none() && (item.x < SIDE / 2) == is_left)
        };
        Self {
            started,
            density,
            is_plain: false,
            scanning: 0,
            time: (milliseconds + 50) / 100,
            left: missed(true),
            right: missed(false),
            look_alikes: count(&|item| !item.kind.is_apple() && item.pick.is_some()),
            centre: centre(items).map(|centre| (1000.0 * centre).round() as i16),
        }
    }

    pub fn apples(&self) -> u32 {
        GRIDS[usize::from(self.density)].pow(2) / 2
    }

    pub fn missed(&self) -> u32 {
        u32::from(self.left) + u32::from(self.right)
    }

    pub fn is_valid(&self) -> bool {
        usize::from(self.density) < GRIDS.len()
            && usize::from(self.scanning) < super::scan::DWELLS.len()
            && self.missed() <= self.apples()
    }
}

impl TryFrom<[u32; 5]> for Item {
    type Error = &'static str;

    fn try_from([kind, x, y, order, milliseconds]: [u32; 5]) -> Result<Self, Self::Error> {
        let kind = *Kind::ALL[..5].get(kind as usize).filter(|_| x.max(y) <= SIDE).ok_or("no such object")?;
        Ok(Self { kind, x, y, pick: (order > 0).then_some(Pick { order, milliseconds }) })
    }
}

impl From<Item> for [u32; 5] {
    fn from(Item { kind, x, y, pick }: Item) -> Self {
        let Pick { order, milliseconds } = pick.unwrap_or(Pick { order: 0, milliseconds: 0 });
        [kind as u32, x, y, order, milliseconds]
    }
}

impl From<Row> for Round {
    fn from((started, density, plain, scanning, time, left, right, look_alikes, centre): Row) -> Self {
        Self { started, density, is_plain: plain != 0, scanning, time, left, right, look_alikes, centre }
    }
}

impl From<Round> for Row {
    fn from(round: Round) -> Self {
        let Round { started, density, is_plain, scanning, time, left, right, look_alikes, centre } = round;
        (started, density, is_plain.into(), scanning, time, left, right, look_alikes, centre)
    }
}
