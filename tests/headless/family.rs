//! Growing Up's second edition as a player meets it: the planner, the child, and a family over generations.

use super::Player;
use super::growing_up::{at_home, first_edition, live, take_a_step};
use super::screens::{at_every_size, at_every_size_from};
use crate::input::{Action, Signal};
use crate::platform::PageEvent;
use crate::route::{BadRoute, Route};
use crate::sim::link::Unreadable;

/// Five generations have left home, and the sixth child's teenage week is planned.
const FAMILY: &str = include_str!("../fixtures/growing-up-2-family.json");

fn between_children() -> Player {
    let mut player = Player::with_save("#/growing-up", FAMILY);
    player.click_each(&["Start over", "Start over"]);
    player
}

fn character(player: &Player) -> serde_json::Value {
    player.stored("growing-up")["progress"]["life"]["character"].clone()
}

#[test]
fn play_a_seed_and_the_daily_start_the_second_edition_and_an_old_link_the_first() {
    let routes = ["#/growing-up", "#/growing-up?seed=7", "#/growing-up/daily"].map(Player::open);
    for (mut player, is_second) in
        routes.into_iter().map(|player| (player, true)).chain([(first_edition(7), false)])
    {
        player.click_each(&["Play", "Skip"]);
        assert_eq!(player.says("Closeness: 50"), is_second);
    }
    Player::open("#/growing-up/demo").wait_for(&["Closeness: 50"]);
}

#[test]
fn a_life_of_the_first_edition_plays_on_to_its_own_board_and_leaves_no_heir() {
    let mut player = Player::with_save("#/growing-up", include_str!("../fixtures/growing-up-1.json"));
    player.click("Play");
    assert!(player.find("Push").is_none() && player.find("Undo").is_none());
    live(&mut player);
    player.expect(&["First edition"]);
    player.click_each(&["Restart", "Family tree"]);
    assert!(player.says("Each child born from now on gets a portrait here"));
}

#[test]
fn the_planner_shows_what_a_lesson_would_give_in_each_cell_and_pushes_and_undoes() {
    let mut player = at_home(7);
    player.click_each(&["Schedule", "Monday afternoon: Rainy day, fixed"]);
    player.expect(&["Rainy day: Creativity +2, Mood -4. On that day: making +70%, outdoors -60%."]);
    player.click("Painting");
    let drawn_on = |player: &Player, cell: &str| {
        let middle = player.centre(cell);
        player.app.ui.nodes().iter().rfind(|node| node.rect.contains(middle)).unwrap().label.to_string()
    };
    assert_eq!(
        ["Monday morning: empty", "Wednesday morning: empty"].map(|cell| drawn_on(&player, cell)),
        ["+11", "+6"]
    );
    player.click("Monday morning: empty");
    player.expect(&["Planned Creativity: +13", "Planned Closeness: 50"]);
    player.click("Push");
    player.expect(&["Monday morning: Painting, pushed", "Planned Creativity: +18", "Planned Closeness: 46"]);
    player.click_each(&["Bath", "Tuesday morning: empty", "Monday morning: Painting, pushed", "Undo"]);
    player.expect(&["Monday morning: empty", "Tuesday morning: Bath"]);
    player.click("Undo");
    player.expect(&["Fill the timetable: 9 to go"]);
    assert!(!player.find("Undo").unwrap().enabled);
}

#[test]
fn a_screen_reader_is_told_what_the_focused_cell_would_give() {
    let mut player = at_home(7);
    player.click("Schedule");
    player.press(Action::Confirm);
    player.wait(0.3);
    assert!(player.says("Blocks, Monday morning: IQ +11, Creativity +4"), "{:?}", player.labels());
}

#[test]
fn one_key_fills_the_nine_free_cells_and_lands_on_finish() {
    let mut player = at_home(7);
    player.click("Schedule");
    (0..18).for_each(|_| player.press(Action::Confirm));
    assert_eq!(player.focus(), "Finish");
}

#[test]
fn the_pronoun_is_kept_and_the_lines_follow_it() {
    let mut player = Player::open("#/growing-up?seed=7");
    player.set("Child's name", "Bo");
    player.click_each(&["Pronoun: They", "Pronoun: He", "Play"]);
    let mut player = player.reopen("#/growing-up");
    player.click("Play");
    live(&mut player);
    assert!(player.announced.iter().any(|words| words.contains("Bo is a show-off. She has been wondering")));
}

#[test]
fn the_page_about_the_child_names_a_trait_only_once_it_is_found_out() {
    let mut player = at_home(7);
    player.click("Your child");
    assert!(player.says("Not found out yet.") && !player.says("Show-off"));
    player.click("Back");
    while player.heading() != "Show-off!" {
        take_a_step(&mut player);
    }
    while player.find("Your child").is_none() {
        take_a_step(&mut player);
    }
    player.click("Your child");
    player.expect(&["Show-off", "showing off +60%, making -30%"]);
    assert!(player.says("Dream: "));
}

/// It keeps its right hand on the wall, and knows only what the buttons are called.
#[test]
fn chess_can_be_won_by_turns_from_its_words_alone_and_is_marked_as_assisted() {
    at_every_size("#/growing-up?seed=7", |player| {
        player.click_each(&["Play", "Skip", "Chess", "By turns"]);
        let ways = ["Up", "Right", "Down", "Left"];
        let mut facing = 0;
        while !player.says("Checkmate!") {
            assert!(player.says("Open: ") && player.says("Black king: "));
            let is_open = |way: &usize| player.find(&format!("{} (closed)", ways[*way])).is_none();
            facing = [1, 0, 3, 2].map(|turn| (facing + turn) % 4).into_iter().find(is_open).unwrap();
            let way = [ways[facing].to_owned(), format!("{} (been there)", ways[facing])];
            let id = player.id_of(way.iter().find(|label| player.find(label).is_some()).unwrap());
            player.send(&[Signal::Page(PageEvent::Press(id))]);
            player.wait(0.4);
        }
        player.wait_for(&["Continue"]);
        assert_eq!(player.stored("growing-up")["progress"]["life"]["assisted"], true);
    });
}

#[test]
fn a_family_in_the_save_opens_whole() {
    let mut player = Player::with_save("#/growing-up", FAMILY);
    player.click("Top ten");
    player.expect(&["1. Sam, Ada, Reporter: 754", "5. Sam, Bo, Chef: 312"]);
    player.click_each(&["Back", "Family tree", "Earlier", "Bo, Chef"]);
    player.expect(&["Ada's child, generation 2. Tinkerer, Show-off. Score 312, closeness 100."]);
    assert!(!player.find("Raise the next").unwrap().enabled);
    player.click("Scrapbook");
    player.expect(&["Early childhood"]);
    player.click_each(&["Turn over"; 7]);
    assert!(player.says("I’m head chef.") && player.says("See you Sunday."));
    player.click_each(&["Back", "Back", "Play"]);
    player.expect(&["Tuesday morning: Helping, pushed", "Thursday evening: Film night"]);
    player.click("Back");
    player.expect(&["Closeness: 79", "Dream: Chef", "EQ: 198"]);
}

#[test]
fn a_family_that_the_rules_could_not_have_made_is_kept_aside() {
    for (sound, flawed) in [
        ("\"closeness\":79", "\"closeness\":179"),
        ("\"heritage\":227702162", "\"heritage\":4227702162"),
        ("\"dreams\":[\"chef\",\"chef\"]", "\"dreams\":[\"chef\"]"),
        ("\"pushing\":[1,", "\"pushing\":[12,"),
        ("\"planning\"", "\"letter\""),
        ("[\"early-bird\",\"tinkerer\"]", "[\"early-bird\",\"wizard\"]"),
        ("{\"happening\":\"mocks\"}", "{\"happening\":\"sums\"}"),
        ("\"next_parent\":", "\"next_parent\":1,\"was\":"),
    ] {
        let json = FAMILY.replacen(sound, flawed, 1);
        let kept = Player::with_save("#/growing-up", &json).storage.get("sideshow.growing-up.kept-1");
        assert!(kept == Some(json.into_bytes()), "{flawed}");
    }
}

#[test]
fn the_next_child_is_the_last_ones_heir_until_another_parent_or_a_new_family_is_chosen() {
    let mut player = between_children();
    player.expect(&["Eden's child, generation 6."]);
    player.click_each(&["Family tree", "Earlier", "Ada, Reporter", "Raise the next"]);
    player.reopen("#/growing-up").expect(&["Ada's child, generation 2."]);
    player.click_each(&["Look 4", "Play"]);
    assert!(player.heading() == "Your turn" && player.says("Umbrella: "));
    // The fourth hairstyle, in Ada's colouring.
    assert_eq!(player.stored("growing-up")["progress"]["child"]["look"], 27);
    player.click_each(&["Pause", "Restart", "Restart", "Family tree", "New family"]);
    player.expect(&["Choose a name and a look."]);
    player.click("Play");
    assert_eq!((player.heading(), &character(&player)["heritage"]), ("How to play", &0.into()));
}

#[test]
fn the_dailys_child_has_no_inheritance() {
    let mut player = between_children().reopen("#/growing-up/daily");
    player.expect(&["Choose a name and a look."]);
    player.click_each(&["Play", "Skip"]);
    assert_eq!(character(&player)["heritage"], 0);
}

#[test]
fn a_link_from_the_letter_lets_a_friend_raise_the_same_child_to_the_same_score() {
    let mut player = between_children();
    player.set("Child's name", "Gus");
    player.click_each(&["Pronoun: They", "Look 2", "Play"]);
    let child = player.stored("growing-up")["progress"]["child"].clone();
    while player.heading() != "A letter" {
        take_a_step(&mut player);
    }
    let letter: Vec<_> = player.labels().into_iter().map(str::to_owned).collect();
    let link = player.share("Share");
    assert!(player.shared_picture.is_some());
    live(&mut player);

    let mut friend = Player::open(&link);
    friend.expect(&["A friend's child, generation 6.", "Pronoun: He"]);
    friend.click("Play");
    assert_eq!(friend.stored("growing-up")["progress"]["child"], child);
    while friend.heading() != "A letter" {
        take_a_step(&mut friend);
    }
    assert_eq!(friend.labels(), letter);
    live(&mut friend);
    assert_eq!(friend.reading("Score"), player.reading("Score"));
}

#[test]
fn a_link_from_the_top_ten_or_the_album_carries_the_heritage_too() {
    let options = |url: String| match Route::parse(&url[url.find('#').unwrap()..]) {
        Ok(Route::Challenge(link)) => (link.header.edition, link.header.seed, link.header.options),
        _ => panic!("{url}"),
    };
    let mut player = Player::with_save("#/growing-up", FAMILY);
    player.click_each(&["Top ten", "Share"]);
    assert_eq!(options(player.share("Bo, Chef: 312")), (2, 41, 141_682_066));
    player.click_each(&["Back", "Back", "Album", "Chef"]);
    assert_eq!(options(player.share("Share")), (2, 41, 141_682_066));
}

#[test]
fn a_first_edition_link_with_a_heritage_is_damaged() {
    let link = super::sharing::challenge("growing-up", |link| link.header.options = 5);
    Player::open(&link).expect(&[&BadRoute::Link(Unreadable::Damaged).notice()]);
}

#[test]
fn an_import_says_whose_scrapbooks_it_would_lose() {
    let mut player = Player::with_save("#/growing-up", FAMILY).reopen("");
    player.click("Settings");
    let older = include_str!("../fixtures/growing-up-1.json");
    let file = format!(r#"{{"sideshow": 1, "saves": [{{"name": "growing-up", "save": {older}}}]}}"#);
    super::transfer::choose(&mut player, file.as_bytes());
    assert!(player.says("Ada's scrapbook"), "{:?}", player.labels());
}

#[test]
fn the_pages_of_a_long_family_fit() {
    at_every_size_from(
        || Player::with_save("#/growing-up", FAMILY),
        |player| {
            player.click_each(&["Family tree", "Earlier", "Later", "Scrapbook"]);
            player.click_each(&["Turn over"; 8]);
            player.click_each(&["Share", "Back", "Back", "Back", "Play", "Back", "Your child", "Back"]);
            live(player);
            player.click_each(&["Restart", "Play", "Skip"]);
        },
    );
}
