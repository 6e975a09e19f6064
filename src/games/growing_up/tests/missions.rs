//! The missions.

use super::parents::{Parent, Tone, Week};
use super::*;
use crate::games::growing_up::bot::ParentBot;
use crate::games::growing_up::bot::planning::Planner;
use crate::games::growing_up::classic::Classic;
use crate::games::growing_up::rules::content::Stage;
use crate::games::growing_up::rules::timetable::DAYS;
use crate::games::growing_up::saved_life::SavedLife;
use crate::headless::mission_bots::{Trial, check_missions};
use crate::play::Mission;
use crate::sim::{Bot, Deeds, Purpose, Run, Skill, Stream};

const MISSIONS: &str = include_str!("../../../../assets/content/growing-up/missions.json");
const SEEDS: u32 = 16;
/// How much more than the mode's own bot a fond parent makes of closeness.
const FOND: f32 = 3.0;

#[derive(Clone, Copy, PartialEq)]
enum Habit {
    /// Plans by the forecast, keen on closeness, and plays every minigame at every age.
    Playful,
    /// Gives each day one pair of partners.
    Pairs,
    /// Fills the week with the first of these activities that is on offer.
    Only(&'static [&'static str]),
}

/// A parent who always listens and has a habit. All else is left to the mode's own bot.
struct Devoted {
    habit: Habit,
    skill: Skill,
    usual: ParentBot,
    planner: Planner,
    nerves: Stream,
    waited: u32,
}

impl Devoted {
    fn plan(&mut self, life: &Life) -> Command {
        let offered = life.timetable.offered();
        let free = (0..CELLS).find(|cell| life.timetable.turn_of(*cell).is_none());
        let (activity, cell) = match (self.habit, free) {
            (Habit::Playful, _) => return self.planner.next(life, &mut self.nerves),
            (_, None) => return Command::Finish,
            (Habit::Pairs, Some(cell)) => {
                let so_far = life.timetable.placed().filter(|it| it.cell % DAYS == cell % DAYS).count();
                (offered[(2 * (cell % DAYS) + so_far % 2) % offered.len()], cell)
            }
            (Habit::Only(ids), Some(cell)) => {
                let liked =
                    ids.iter().find_map(|id| offered.iter().find(|index| life.activity(**index).id == *id));
                (*liked.unwrap_or(&offered[cell % offered.len()]), cell)
            }
        };
        Command::Place(Lesson { activity, cell })
    }
}

impl Bot<Life> for Devoted {
    fn new(skill: Skill, seed: u32) -> Self {
        let mut planner = Planner::new(skill);
        planner.closeness_worth = FOND;
        let (usual, nerves) = (ParentBot::new(skill, seed), Stream::new(seed, Purpose::Bot));
        Self { habit: Habit::Playful, skill, usual, planner, nerves, waited: 0 }
    }

    fn act(&mut self, life: &Life) -> Option<Command> {
        let is_due = |game: &Minigame| !life.occasions.contains(&(*game, life.stage));
        let due = Minigame::ALL.into_iter().find(is_due).filter(|_| self.habit == Habit::Playful);
        if !matches!((&life.page, due), (Page::Planning | Page::Question(_), _) | (Page::Home, Some(_))) {
            return self.usual.act(life);
        }
        self.waited = (self.waited + 1) % (2 * self.skill.reaction_ticks());
        match life.page {
            _ if self.waited > 0 => None,
            Page::Planning => Some(self.plan(life)),
            Page::Question(_) => Some(Command::Answer(Parent::RESPONSIVE.answer(life, &mut self.nerves))),
            _ => due.map(Command::Open),
        }
    }
}

/// What is counted of a life with nothing known of how it got here.
fn deeds_of(life: &Life) -> Deeds {
    let mut deeds = Deeds::default();
    life.note_deeds(&[Event::Turned], &mut deeds);
    deeds
}

fn novice_plays(mut run: Run<Life>, done: impl Fn(&Life) -> bool) -> Run<Life> {
    let mut bot = ParentBot::new(Skill::NOVICE, run.rules().seed);
    while !done(run.rules()) {
        if let Some(command) = bot.act(run.rules()) {
            run.apply(command);
        }
        run.tick();
    }
    run
}

#[test]
fn a_bot_finishes_every_mission() {
    let usual = |skill| Trial::of::<Classic>(&None, skill, SEEDS);
    let devoted = |habit, skill| {
        Trial::with::<Classic, _>(&None, skill, SEEDS, |seed| Devoted { habit, ..Devoted::new(skill, seed) })
    };
    let trials = [
        usual(Skill::NOVICE),
        usual(Skill::AVERAGE),
        usual(Skill::EXPERT),
        devoted(Habit::Pairs, Skill::AVERAGE),
        devoted(Habit::Only(&["mud", "playground", "camping", "football", "hiking"]), Skill::AVERAGE),
        devoted(Habit::Only(&["nap", "comics", "lie-in", "swimming", "films"]), Skill::AVERAGE),
        devoted(Habit::Playful, Skill::AVERAGE),
        devoted(Habit::Playful, Skill::EXPERT),
    ];
    check_missions(MISSIONS, &trials);
}

#[test]
fn a_novice_mostly_does_the_first_three_before_school() {
    let is_at_school = |life: &Life| life.stage == Stage::School && life.page == Page::Home;
    let runs: Vec<_> =
        (0..SEEDS).map(|seed| novice_plays(Run::new(second(), &None, seed), is_at_school)).collect();
    for mission in &Mission::list(MISSIONS)[..3] {
        let done = runs.iter().filter(|run| mission.progress(run.deeds()) == mission.goal).count();
        assert!(2 * done > runs.len(), "{}: {done}", mission.id);
    }
}

#[test]
fn a_restored_life_keeps_what_it_has_done() {
    let is_grown = |life: &Life| life.stage == Stage::Adult;
    let run = novice_plays(Run::new(second(), &None, 1), is_grown);
    let restored = deeds_of(&SavedLife::new(run.rules(), false).restore(second()).unwrap());
    for deed in ["tried", "outdoors", "listened", "ages", "least-stat"] {
        assert!(restored.most(deed) > 0, "{deed}");
        assert_eq!(restored.most(deed), run.deeds().now(deed), "{deed}");
    }
}

#[test]
fn neither_a_plan_nor_a_hidden_trait_is_counted() {
    let mut life = newborn(1);
    plan(&mut life, |life, cell| life.timetable.offered()[cell / DAYS % 2]);
    assert_eq!(deeds_of(&life).most("partnered"), 0);
    life.page = Page::Moment(CELLS - 1);
    life.traits[0].index = second().trait_index("fidget").unwrap();
    assert!(deeds_of(&life).most("partnered") > 0);
    assert_eq!(deeds_of(&life).most("suited"), 0);
    life.traits[0].is_known = true;
    assert_eq!(deeds_of(&life).most("suited"), 2);
}

#[test]
fn a_dream_come_true_is_not_told_before_the_career() {
    let parent = Parent { week: Week::ForTheDream, tone: Tone::Listening };
    let mut lives = (0..).map(|seed| parent.raise(newborn(seed)));
    let life = lives.find(|life| life.memoir().has_dream_come_true()).unwrap();
    let on = |page| deeds_of(&Life { page, ..life.clone() }).most("dream-job");
    assert_eq!([Page::Home, Page::Reveal, Page::Career].map(on), [0, 0, 1]);
}

#[test]
fn a_picture_given_up_is_not_neat() {
    let mut life = newborn(1);
    act(&mut life, Command::Open(Minigame::PixelArt));
    act(&mut life, Command::Begin(Some(1)));
    act(&mut life, Command::Play(Move::GiveUp));
    assert_eq!(deeds_of(&life).most("neat"), 0);
}

#[test]
fn a_life_of_the_first_edition_counts_only_what_it_has() {
    let run = novice_plays(Run::new(first(), &None, 1), |life| life.page == Page::Done);
    assert!(run.deeds().most("partnered") > 0);
    for deed in ["close-score", "same-dream", "dream-job", "starred", "suited", "boosted", "chased"] {
        assert_eq!(run.deeds().most(deed), 0, "{deed}");
    }
}
