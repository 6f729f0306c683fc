//! What a game gets for each declaration of its secrets, and what is sent of a face-down piece.

use std::sync::Arc;

use rondel_engine::erased::erase;
use rondel_engine::parts::{Colour, Part, Parts, Piece};
use rondel_engine::testkit::Kit;
use rondel_engine::*;
use serde_json::{Value, json};

use crate::{A, B, assert_says};

/// Seat 0 turns over one of two face-down cards. It has no `redraw`.
struct Guess(Secrets);

struct Pick;

impl Game for Guess {
    type State = u32;
    type Command = u32;
    type Event = ();
    type View = Parts<u32>;
    type Options = NoOptions;

    fn about(&self) -> About {
        About::new("guess", "Guess", 2..=2)
    }

    fn set_up(&self, setup: &mut Setup<Self>) -> Result<u32, Refusal> {
        Ok(setup.dice().roll(1000) + 9000)
    }

    async fn play(&self, table: &mut Table<Self>) -> Outcome {
        _ = table.ask(A, Pick).await;
        table.drawn()
    }

    fn view(&self, face: &u32, _: Option<Seat>) -> Parts<u32> {
        let card = Piece::hidden().text("Ace").value(*face).colour(Colour::Red);
        let cards = [card.clone().choice(1).seat(B), card.choice(*face).marked(true)];
        Parts::new().with(Part::cards(cards.clone())).with(Part::grid([cards]))
    }

    fn secrets(&self) -> Secrets {
        self.0
    }

    fn fingerprint(&self, face: &u32, print: &mut Fingerprint) {
        print.add(*face);
    }
}

impl Question<Guess> for Pick {
    type Answer = ();

    fn kind(&self) -> &str {
        "pick"
    }

    fn choices(&self, _: &u32, _: Seat) -> Vec<u32> {
        vec![1, 2]
    }

    fn parse(&self, _: &u32, _: Seat, _: &u32) -> Result<(), Refusal> {
        Ok(())
    }
}

fn fork(secrets: Secrets) -> Result<Match<Guess>, Fault> {
    let game = Match::start(Arc::new(Guess(secrets)), Terms::new(2, Seed::from_number(1)));
    game.unwrap().fork(A, Seed::from_number(2))
}

#[test]
fn kept_secrets_reach_no_bot() {
    assert_eq!(erase(Guess(Secrets::Kept)).bot_names(), ["random"]);
    assert_says(fork(Secrets::Kept), "a fork would show secrets");
    assert_eq!(erase(Guess(Secrets::None)).bot_names(), ["random", "search"]);
    assert!(fork(Secrets::None).is_ok());
}

#[test]
fn a_forgotten_redraw_gives_no_fork_and_fails_the_kit() {
    assert_says(fork(Secrets::Redrawn), "has no `redraw`");
    assert_says(Kit::new(Guess(Secrets::Redrawn)).run(), "has no `redraw`");
}

#[test]
fn a_face_down_piece_is_sent_without_its_face() {
    let game = erase(Guess(Secrets::Kept)).start(Terms::new(2, Seed::from_number(1))).unwrap();
    let marked = json!({"hidden": true, "marked": true});
    for (viewer, first) in [
        (Some(A), json!({"hidden": true, "seat": 1, "choice": 1})),
        (Some(B), json!({"hidden": true, "seat": 1})),
        (None, json!({"hidden": true, "seat": 1})),
    ] {
        let view: Value = game.view(viewer).unwrap().get().parse().unwrap();
        let cards = json!([first, marked]);
        let parts = json!([{"part": "cards", "cards": cards}, {"part": "grid", "rows": [cards]}]);
        assert_eq!(view, json!({"parts": parts}));
    }
}
