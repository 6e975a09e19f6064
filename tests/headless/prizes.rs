//! The prize stall, and prizes in the games.

use super::Player;
use super::recordings::every_mode;
use super::screens::at_every_size_from;
use super::striker::strike_until;
use super::tickets::{owning, tickets, with_purse};
use crate::fair::prizes::{CATALOGUE, Kind, Prize};
use crate::input::{Action, Signal};
use crate::platform::PageEvent;

fn with_tickets(tickets: u32) -> Player {
    with_purse("#/prizes", &format!(r#"{{"version":1,"welcome":0,"earned":{tickets}}}"#))
}

fn pick(prize: &Prize, player: &mut Player) {
    player.click(match prize.kind {
        Kind::ForFigure(_) => "You",
        Kind::ForGame(..) => "Games",
        Kind::Attraction(_) => "Fair",
    });
    player.app.ui.pause_for_thought();
    player.send(&[Signal::Page(PageEvent::Press(prize.id.to_owned()))]);
}

#[test]
fn one_press_on_the_hub_opens_the_stall() {
    let mut player = Player::open("#/");
    player.click("Prizes");
    player.wait_for(&["Party hat: 25 tickets"]);
    assert_eq!((player.heading(), &*player.app.address.as_ref().unwrap().fragment), ("Prizes", "#/prizes"));
}

#[test]
fn every_prize_is_seen_in_use_before_it_is_bought() {
    let mut player = with_tickets(0);
    for prize in CATALOGUE.prizes {
        pick(prize, &mut player);
        player.expect(&[&(CATALOGUE.name)(prize.id)]);
        match prize.piece() {
            // Once on the shelf, and once in use.
            Some(piece) => assert_eq!(player.sees(&piece.layers[..1]).len(), 2, "{}", prize.id),
            None => assert_eq!(player.sounds().last(), Some(&prize.id)),
        }
        let remark = player.app.ui.nodes().iter().find(|node| node.id == "remark").unwrap().label.to_string();
        assert_eq!(remark.starts_with("For "), prize.price.is_some(), "a feat has a hint: {remark}");
    }
    assert!(player.app.cx.outfit.sprite("hat").is_none());
}

#[test]
fn the_stall_fits_every_screen_with_every_prize() {
    at_every_size_from(
        || with_tickets(99_999),
        |player| {
            for prize in CATALOGUE.prizes {
                pick(prize, player);
                if let Some(price) = prize.price {
                    player.click_each(&["Save for it", &format!("Buy for {price}")]);
                }
            }
        },
    );
}

#[test]
fn a_prize_is_bought_worn_and_put_away_by_keys() {
    let mut player = with_tickets(100);
    for action in [Action::Right, Action::Confirm, Action::Confirm] {
        player.press(action);
    }
    assert_eq!(player.focus(), "Buy for 60");
    player.press(Action::Confirm);
    player.expect(&["Tickets: 40", "Bunny ears: in use"]);
    assert_eq!(player.focus(), "Put away");
    player.click_each(&["Party hat: 25 tickets", "Buy for 25"]);
    player.expect(&["Tickets: 15", "Bunny ears: yours", "Party hat: in use"]);
    let hat = CATALOGUE.find("party-hat").unwrap().piece().unwrap().layers;
    assert!(!player.reopen("#/").sees(hat).is_empty());
    player.click("Put away");
    assert!(player.reopen("#/").sees(hat).is_empty());
}

#[test]
fn with_too_few_tickets_the_keeper_says_how_many_more() {
    let mut player = with_tickets(20);
    player.click("Buy for 25");
    assert!(player.says("Party hat: 5 more tickets") && tickets(&player) == 20);
}

#[test]
fn a_purchase_that_another_tab_has_made_unaffordable_is_refused() {
    let mut player = with_tickets(30);
    player.reopen("#/prizes").click_each(&["Candyfloss: 30 tickets", "Buy for 30"]);
    player.click("Buy for 25");
    player.expect(&["Tickets: 0", "Party hat: 25 tickets", "Candyfloss: in use"]);
}

#[test]
fn the_results_show_the_way_to_the_prize_being_saved_for_and_the_stall_opens_at_it() {
    let mut player = with_tickets(100);
    player.click_each(&["Teddy bear: 260 tickets", "Save for it"]);
    player.go("#/striker");
    player.click_each(&["Lucky", "Play"]);
    strike_until(&mut player, "Play again");
    player.expect(&["Teddy bear: 158 more tickets"]);
    player.go("#/prizes");
    player.expect(&["Buy for 260"]);
}

#[test]
fn each_games_prizes_are_seen_in_each_of_its_modes_without_a_visit_to_the_hub() {
    for prize in CATALOGUE.prizes {
        let Kind::ForGame(game, piece) = &prize.kind else { continue };
        for mode in every_mode().iter().filter(|mode| mode.about().game.id == *game) {
            let mut player = with_purse(&mode.about().route(Some(7)).to_string(), &owning(&[prize.id]));
            player.click("Play");
            player.wait(0.5);
            assert!(!player.sees(&piece.layers[..1]).is_empty(), "{} in {}", prize.id, mode.about().mode.id);
        }
    }
}

#[test]
fn a_hammer_has_its_own_sound() {
    let mut player = with_purse("#/striker", &owning(&["wet-fish"]));
    player.click_each(&["Play", "Strike!"]);
    player.wait(1.0);
    assert!(player.sounds().contains(&"wet-fish"));
}
