//! The classic board's figures, and boards that cannot be played.

use rondel_engine::Game;
use rondel_games::tycoon::Tycoon;
use serde_json::Value;

use crate::scene::{CLASSIC, edited};

#[test]
fn the_classic_board_has_the_published_checksums() {
    let board = CLASSIC.board();
    let squares = board["squares"].as_array().unwrap();
    let sum = |pointer: &str| -> i64 {
        squares.iter().filter_map(|square| square.pointer(pointer).and_then(Value::as_i64)).sum()
    };
    assert_eq!(squares.len(), 40);
    assert_eq!((sum("/price"), sum("/mortgage"), 5 * sum("/house_cost")), (5690, 2845, 13_750));
    let rents = [0, 1, 2, 3, 4, 5].map(|level| sum(&format!("/rent/{level}")));
    assert_eq!(rents, [391, 1915, 5620, 14_110, 18_030, 21_850]);
}

#[test]
fn unsound_boards_are_refused_with_the_cause() {
    let classic = Tycoon::CLASSIC_BOARD;
    let edit = |old, new| edited(classic, old, new);
    let squares = |count| "[[squares]]\nname = \"Moor\"\nkind = \"rest\"\n".repeat(count);
    let deck =
        |id, cards: &str| format!("{classic}[[decks]]\nid = \"{id}\"\nname = \"Z\"\n{cards}");
    let cards = |count| -> String {
        let card =
            |n| format!("[[decks.cards]]\nid = \"{n}\"\ntext = \"Go\"\neffect = \"go_to_jail\"\n");
        (0..count).map(card).collect()
    };
    assert!(Tycoon::on_board(&(deck("Z", &cards(255)) + &squares(24))).is_ok());
    for (board, cause) in [
        (String::new(), "missing field"),
        (edit("salary = 200", "wages = 200"), "unknown field `wages`"),
        (classic.to_owned() + &squares(25), "13 to 64 squares, not 65"),
        (edit("\"start\"", "\"rest\""), "square 0 is not a start"),
        (edit("\"jail\"", "\"rest\""), "one jail"),
        (edit("\"rest\"", "\"jail\""), "one jail"),
        (edit("[25, 50, 100, 200]", "[25]"), "railway_rent is too short"),
        (edit("[4, 10]", "[4]"), "utility_multiplier is too short"),
        (edit("group = \"A\"", "group = \"Z\""), "Eel Lane names group Z"),
        (edit("deck = \"Y\"", "deck = \"Z\""), "Town Post names deck Z"),
        (edit("price = 60", "price = -60"), "Eel Lane has -60"),
        (edit("mortgage = 100", "mortgage = 9223372036854775807"), "Harbour Station has"),
        (edit("amount = 15\n", "amount = -15\n"), "card X14 has -15"),
        (edit("sale_percent = 50", "sale_percent = 101"), "building_sale_percent has 101"),
        (edit("jail_throws = 3", "jail_throws = 0"), "jail_throws must be at least 1"),
        (edit("\"X02\"", "\"X01\""), "two cards are X01"),
        (edit("square = 39", "square = 40"), "card X05 leads to a square"),
        (
            classic.replace("\"utility\"\nprice = 150\nmortgage = 75", "\"rest\""),
            "card X08 leads to a square",
        ),
        (edit("square = 39", "square = 7"), "cards lead in a circle"),
        (edit("squares = 3", "squares = 40"), "cards lead in a circle"),
        (deck("X", &cards(1)), "two decks are X"),
        (deck("Z", "cards = []"), "deck Z needs a card that is not kept"),
        (deck("Z", &cards(256)), "deck Z has over 255 cards"),
    ] {
        let error = Tycoon::on_board(&board).err().unwrap_or_else(|| panic!("accepted: {cause}"));
        assert!(error.to_string().contains(cause), "{error}");
    }
}
