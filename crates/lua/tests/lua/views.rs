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

fn view_of(statements: &str) -> Value {
    let view = format!("function game.view() {statements} end");
    Played::start(&format!("{view}\n{}", playing("ask(1, 'q', { 1 })")), 2).view()["parts"].take()
}

#[test]
fn a_face_down_piece_keeps_only_its_back_wherever_it_lies() {
    let parts = view_of(
        "local function it(kind)
           return { kind = kind, hidden = true, id = 'secret', item = 'secret', label = 'secret', rank = 'Q',
             suit = 'spades', title = 'secret', picture = 'secret', via = { 'secret' }, knocked_to = 'secret',
             seat = 1, to_seat = 2, marked = true, dim = true, count = 2,
             at = 'a1', x = 1, y = 2, size = 3, angle = 4 }
         end
         return {
           parts.board { pieces = { it('tile') } }, parts.hand { it('card') }, parts.trick { it('token') },
           parts.pile { it('chess_king') }, parts.icons { hidden = it() },
           parts.counters({}, { icon = it(), pieces = { { it() }, it() } }),
         }",
    );
    let back = |more: Value| {
        let mut back = json!({"hidden": true, "seat": 0, "to_seat": 1, "marked": true, "dim": true, "count": 2});
        back.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        back
    };
    let placed = json!({"kind": "tile", "at": "a1", "x": 1, "y": 2, "size": 3, "angle": 4});
    let plain = back(json!({}));
    let expected = json!([
        {"part": "board", "pieces": [back(placed)]},
        {"part": "hand", "cards": [back(json!({"kind": "card"}))]},
        {"part": "trick", "cards": [back(json!({"kind": "token"}))]},
        {"part": "pile", "cards": [plain]},
        {"part": "icons", "icons": {"hidden": plain}},
        {"part": "counters", "values": [], "icon": plain, "pieces": [[plain], plain]},
    ]);
    assert_eq!(parts, expected);
}

#[test]
fn the_order_of_a_boards_pieces_does_not_tell_which_is_face_down_where() {
    let board = |pieces: &str| {
        let down =
            "local function down(id, at, x) return { id = id, at = at, x = x, hidden = true } end";
        view_of(&format!("{down} return parts.board {{ pieces = {{ {pieces} }} }}"))[0]["pieces"]
            .take()
    };
    let stack = "{ id = 'z', at = 'a' }, { id = 'y', at = 'a' }";
    let one =
        board(&format!("down(1, 'b'), down(2, 'c'), down(3, nil, 5), down(4, nil, 6), {stack}"));
    let other =
        board(&format!("down(1, nil, 6), {stack}, down(2, nil, 5), down(3, 'c'), down(4, 'b')"));
    assert_eq!(one, other);
    assert_eq!([&one[0]["id"], &one[1]["id"]], ["z", "y"], "a stack keeps its order");
    let face_up = board("{ at = 'b', hidden = false }, { at = 'a' }");
    assert_eq!(face_up[0]["at"], "b");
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
