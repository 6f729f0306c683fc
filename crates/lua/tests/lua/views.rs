//! What a view sends.

use rondel_engine::Seat;
use serde_json::{Value, json};

use crate::{Played, playing};

#[test]
fn a_face_down_piece_keeps_its_face_however_it_is_written() {
    let view = "function game.view(_, seat)
          local function card(hidden)
            return { text = 'Ace', value = 9, colour = 'red', suit = 'moons', choice = 'Ace', hidden = hidden }
          end
          local hidden = seat ~= 1
          return {
            parts = { parts.cards { card(hidden) }, parts.dice { card(hidden and 'yes') },
                      parts.grid { { false, card(hidden) } }, parts.track { card(hidden) },
                      parts.text('{hidden} are hidden', { hidden = 4 }) },
            aside = parts.cards { card(hidden), name = 'mixed' },
          }
        end";
    let game = Played::start(&format!("{view}\n{}", playing("ask(1, 'q', { 'Ace' })")), 2);
    let seen = |seat: Option<u8>| game.0.view(seat.map(Seat::new)).unwrap().to_string();
    assert_eq!(seen(Some(0)).matches("moons").count(), 5);
    for other in [seen(Some(1)), seen(None)] {
        assert!(["Ace", "9", "red", "moons"].iter().all(|it| !other.contains(it)), "{other}");
        let parts = other.parse::<Value>().unwrap()["parts"].take();
        assert_eq!(parts[1]["dice"], json!([{"hidden": true}]));
        assert_eq!(parts[4]["hidden"], 4);
    }
}

#[test]
fn a_view_that_fails_leaves_the_match_sound() {
    for mistake in
        ["error('no')", "while true do end", "local t = {} while true do t[#t + 1] = {} end"]
    {
        let view = format!(
            "function game.view(state, seat) if not seat then {mistake} end return state end"
        );
        let mut game = Played::start(&format!("{view}\n{}", playing("ask(1, 'q', { 1 })")), 1);
        let print = game.0.fingerprint();
        assert!(game.0.view(None).is_err() && game.0.view(Some(Seat::new(0))).is_ok());
        assert_eq!(game.0.fingerprint(), print);
        game.send(0, json!(1));
        assert_eq!(game.ranks(), [1]);
    }
}
