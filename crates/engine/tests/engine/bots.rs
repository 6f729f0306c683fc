//! Bots, `play_out`, and a whole match through the erased interface.

use std::sync::Mutex;

use rondel_engine::erased::erase;
use rondel_engine::*;
use serde_json::{Value, json};

use crate::bids::{Bids, Command, Flaw, Keen, bid};
use crate::{A, B, C, assert_says, seats};

fn inputs(bots: [&dyn Bot<Bids>; 3], limit: u32) -> Result<Vec<Input<Command>>, Rejected> {
    let (mut game, mut inputs) = (Bids::default().start(1, None), Vec::new());
    let mut dice = Dice::new(Seed::from_number(0));
    play_out(&mut game, &bots, &mut dice, limit, |_, input| inputs.push(input.clone()))?;
    Ok(inputs)
}

#[test]
fn play_out_offers_optional_asks_before_it_ends_a_timer() {
    struct Shy;
    impl Bot<Bids> for Shy {
        fn name(&self) -> &str {
            "shy"
        }

        fn decide(&self, _: &mut Decision<Bids>) -> Option<Command> {
            None
        }
    }
    assert_eq!(inputs([&Shy; 3], 100).unwrap()[3], Input::Timer);
    let played = inputs([&Shy, &Keen(None), &Shy], 100).unwrap();
    assert_eq!(played[1], Input::Answer(B, bid(9)));
    assert_eq!((played.len(), &played[3]), (12, &Input::Answer(B, Command::Cheer)));
}

#[test]
fn play_out_stops_at_its_limit_or_at_a_bad_bot() {
    assert_eq!(inputs([&RandomBot; 3], 5).unwrap().len(), 5);
    assert_says(inputs([&Keen(Some(Flaw::RudeBot)); 3], 5), "bid 0 to 9");
    assert_says(inputs([&Keen(Some(Flaw::PanicsIn("bot"))); 3], 5), "boom in bot");
}

#[test]
fn a_bot_forks_to_a_new_guess_each_time_and_may_leave_it_to_the_default() {
    struct Peeker(Mutex<Vec<(u32, u32)>>);
    impl Bot<Bids> for Peeker {
        fn name(&self) -> &str {
            "peeker"
        }

        fn decide(&self, decision: &mut Decision<Bids>) -> Option<Command> {
            for _ in 0..2 {
                let cards = decision.fork().unwrap().state().cards.clone();
                self.0.lock().unwrap().push((cards[A], cards[B]));
            }
            None
        }
    }
    let peeker = Peeker(Mutex::default());
    assert_eq!(inputs([&peeker; 3], 1).unwrap(), [Input::Answer(A, bid(0))]);
    let seen = peeker.0.into_inner().unwrap();
    assert!(seen[0].0 == seen[1].0 && seen[0].1 != seen[1].1, "{seen:?}");
}

#[test]
fn an_erased_game_checks_options_and_commands() {
    let game = erase(Bids::default());
    assert_eq!(game.bot_names(), ["keen", "random", "search"]);
    let slow = ["keen", "random", "search", "nobody"].map(|name| game.bot_is_slow(name));
    assert_eq!(slow, [false, false, true, false]);
    assert!(game.options_schema()["properties"]["rounds"].is_object());
    assert_eq!(game.full_options(&Value::Null), Ok(json!({"rounds": 3})));
    assert_says(game.full_options(&json!({"runds": 1})), "unknown field `runds`");
    assert_says(game.full_options(&json!({"rounds": "x"})), "options: rounds: invalid type");
    let canonical = game.canonical(" {\"amount\": 3,\n\"type\": \"bid\"}");
    assert_eq!(canonical.unwrap(), r#"{"type":"bid","amount":3}"#);
    assert_says(game.canonical(r#"{"type":"fly"}"#), "no such command: unknown word `fly`");

    let terms = |seats| Terms::new(seats, Seed::from_number(1));
    assert_says(game.clone().start(terms(5)), "bids takes 2 to 4 seats, not 5");
    assert_says(game.start(terms(3).practice(Practice::new(json!([1, "x"]), []))), "position: [1]");
}

#[test]
fn an_erased_match_plays_to_its_end_in_json() {
    let practice = Practice::new(json!([0, 0, 7]), [1, 1, 1]);
    let terms = Terms::<()>::new(3, Seed::from_number(1)).options(json!({"rounds": 1}));
    let mut game = erase(Bids::default()).start(terms.practice(practice)).unwrap();
    let prompt = game.prompt(A).unwrap().unwrap();
    let lowest = r#"{"type":"bid","amount":0}"#;
    assert_eq!((prompt.kind.as_str(), prompt.default.unwrap().get()), ("bid", lowest));
    let field = json!({"kind": "integer", "path": "amount", "min": 0, "max": 9});
    let forms: Value = serde_json::from_str(prompt.forms.get()).unwrap();
    assert_eq!(forms, json!([{"command": bid(0), "fields": [field]}]));
    assert_eq!(game.view(Some(C)).unwrap().get(), "[[0,0,0],7,null]");

    let print = game.fingerprint();
    assert_eq!(game.bot_command("random", A), game.bot_command("random", A));
    assert_says(game.bot_command("nobody", A), "no such bot");
    assert_says(game.apply(Input::Answer(A, "{")), "no such command");
    assert_eq!(game.fingerprint(), print);

    let keen = game.bot_command("keen", A).unwrap().unwrap();
    game.apply(Input::Answer(A, &keen)).unwrap();
    assert_eq!((game.waiting(), game.default_command(A)), (seats([B, C]), Ok(None)));
    for seat in [B, C] {
        let default = game.default_command(seat).unwrap().unwrap();
        game.apply(Input::Answer(seat, &default)).unwrap();
    }
    assert_eq!(json!(game.events(None).unwrap()), json!([10, 1, 1]));
    assert_eq!(game.bot_command("random", A), Ok(None));
    game.apply(Input::Timer).unwrap();
    assert_eq!(game.outcome().unwrap().ranks(), [1, 3, 2]);
}
