//! What missions must not count. The game's own tests have the bots that finish them.

use crate::games::striker::circuit::bot::CircuitBot;
use crate::games::striker::circuit::editions::FIRST;
use crate::games::striker::circuit::rules::{Circuit, Command, Options};
use crate::sim::{Bot, Deeds, Rules, Run, Skill, Status};

fn practise(id: &str, mut act: impl FnMut(&Circuit) -> Option<Command>) -> Deeds {
    let rival = FIRST.rivals.iter().position(|rival| rival.id == id).unwrap();
    let mut run = Run::<Circuit>::new(&FIRST, &Options::Practice { rival }, 1);
    while run.rules().status() == Status::Running {
        if let Some(command) = act(run.rules()) {
            run.apply(command);
        }
        run.tick();
    }
    run.deeds().clone()
}

#[test]
fn a_win_in_practice_is_no_step_towards_the_feat() {
    let mut bot = CircuitBot::new(Skill::EXPERT, 1);
    let deeds = practise("strongman", |rules| bot.act(rules));
    assert_eq!((deeds.most("clean-wins"), deeds.most("rivals")), (1, 0));
}

#[test]
fn doing_nothing_dodges_no_bombs() {
    let deeds = practise("magician", |_| None);
    assert!(deeds.names().all(|name| deeds.most(name) == 0));
}
