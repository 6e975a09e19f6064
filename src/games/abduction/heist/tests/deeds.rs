//! Deeds that are easy to count by mistake.

use super::on_night;
use crate::games::abduction::heist::rules::being::{Being, Doing};
use crate::games::abduction::heist::rules::kind::{Kind, Who};
use crate::games::abduction::heist::rules::pursuer::Mind;
use crate::games::abduction::heist::rules::{Event, Heist};
use crate::sim::{Deeds, Rules};

fn count(heist: &Heist, events: &[Event], deed: &str) -> u32 {
    let mut deeds = Deeds::default();
    heist.note_deeds(events, &mut deeds);
    deeds.most(deed)
}

#[test]
fn the_dog_must_be_on_the_end() {
    for (chain, ends) in [([Kind::Stroller, Kind::Dog], 1), ([Kind::Dog, Kind::Stroller], 0)] {
        let mut heist = on_night(0, 0);
        for kind in chain {
            heist.chain.attach(Who { kind, look: 0 });
        }
        heist.mothership.x = heist.saucer.hatch.x;
        heist.mothership.goal = heist.saucer.hatch.x;
        let mut events = Vec::new();
        heist.tick(&mut events);
        assert_eq!((count(&heist, &events, "chain"), count(&heist, &events, "dog-ends")), (1, ends));
    }
}

#[test]
fn a_stampede_is_not_the_players_roadblock() {
    for (doing, blocks) in [(Doing::Sitting, 1), (Doing::Bolting, 0)] {
        let mut heist = on_night(0, 0);
        heist.pursuers[0].think(Mind::Blocked);
        let cow = Being::new(Who { kind: Kind::Cow, look: 0 }, heist.pursuers[0].at, 1.0);
        heist.crowd.beings.push(Being { doing, ..cow });
        assert_eq!(count(&heist, &[], "cow-blocks"), blocks);
    }
}
