//! Board files as people type them, and the line that each mistake is reported on.

use rondel_engine::{BoardError, Game};
use rondel_games::board_file::{MAX_BYTES, carries_scripts, game_of};
use rondel_games::isle::Isle;
use rondel_games::tycoon::Tycoon;
use serde_json::Value;

const ISLE: &str = r#"game = "isle"
name = "小岛"
translations = { en = "Islet" }
streets = [
  { id = "quay", name = "码头街", price = 100 },
  { id = "hill", name = "Hill Road", price = 200 },
]
squares = [
  { at = [0, 0], kind = "harbour" },
  { at = [1, 0], street = "quay" },
  { at = [2, 0], street = "quay" },
  { at = [3, 0], kind = "bank" },
  { at = [3, 1], kind = "shop" },
  { at = [3, 2], kind = "market" },
  { at = [3, 3], kind = "well" },
  { at = [2, 3], street = "hill" },
  { at = [1, 3], kind = "cave" },
  { at = [0, 3], kind = "hospital" },
  { at = [0, 2], kind = "chest" },
  { at = [0, 1], kind = "park" },
]
"#;

type Read = fn(&str) -> Result<Value, BoardError>;

fn isle(text: &str) -> Result<Value, BoardError> {
    Isle::on_map(text).map(|game| game.board())
}

fn tycoon(text: &str) -> Result<Value, BoardError> {
    Tycoon::on_board(text).map(|game| game.board())
}

#[track_caller]
fn assert_refused(read: Read, text: &str, at: &str, cause: &str) {
    let error = read(text).err().unwrap_or_else(|| panic!("accepted: {cause}"));
    let line = text.lines().nth(error.line - 1).unwrap();
    assert!(error.cause.contains(cause) && line.contains(at), "{error}, on {line:?}, for {cause}");
}

/// The mistake must be reported on the line that was edited.
#[track_caller]
fn assert_each_refused(read: Read, clean: &str, edits: &[(&str, &str, &str)]) {
    for (old, new, cause) in edits {
        let line = clean[..clean.find(old).expect(old)].matches('\n').count() + 1;
        let error = read(&clean.replacen(old, new, 1)).err().unwrap_or_else(|| panic!("{new}"));
        assert!(error.cause.contains(cause) && error.line == line, "{new} at {line}: {error}");
    }
}

#[test]
fn scripts_are_seen_however_their_key_is_spelled() {
    for key in ["script", "SCRIPT", "\" Script \"", "'_script-'", "\"\\u0073cript\""] {
        let on_a_square = ISLE.replace("\"park\"", &format!("\"park\", {key} = ''"));
        assert!(carries_scripts(&on_a_square), "{key}");
        assert!(carries_scripts(&format!("{ISLE}[[Characters]]\n{key} = ''")), "{key}");
    }
    assert!(!carries_scripts(&ISLE.replace("Hill Road", "script = 1").replace("en =", "script =")));
}

#[test]
fn stray_case_spaces_and_line_ends_change_nothing() {
    let games: [(Read, &str); 2] = [(tycoon, Tycoon::CLASSIC_BOARD), (isle, ISLE)];
    for (read, clean) in games {
        let mut text = format!("\u{feff}{}", clean.replace('\n', " \t\r\n"));
        for (old, new) in [
            ("game = \"isle\"", "Game = \" ISLE\""),
            ("game = \"tycoon\"", "GAME = \"Tycoon \""),
            ("name = \"", "\" Name \" = \"\u{3000}"),
            ("kind = \"", "KIND=\" "),
            ("go_to_jail", "Go to-Jail"),
            ("harbour\"", "Harbour \""),
            ("house_cost", "\"House cost\""),
            ("[[squares]]", "[[ Squares ]]"),
            ("group = \"A\"", "group = \"a \""),
            ("id = \"X", "id = \" x"),
            ("street = \"quay\"", "street = \"Quay \""),
            ("#8c5a3c", " #8C5A3C"),
            ("{ zh", "{ ZH-cn"),
        ] {
            text = text.replace(old, new);
        }
        assert_eq!(read(&text).unwrap(), read(clean).unwrap());
        assert_eq!(game_of(&text), game_of(clean));
    }
    assert_eq!(isle(ISLE).unwrap()["streets"][0]["name"], "码头街");
}

#[test]
fn a_mistake_in_a_board_has_its_line() {
    let long = format!("\"{}\"", "巷".repeat(41));
    #[rustfmt::skip]
    assert_each_refused(tycoon, Tycoon::CLASSIC_BOARD, &[
        ("\"tycoon\"", "\"isle\"", "`game` must be \"tycoon\""),
        ("\"Eel Lane\"", "“Eel Lane”", "needs plain ASCII and not '“'"),
        ("\"Eel Lane\"", &long, "`name` has 1 to 40 characters, not 41"),
        ("\"Eel Lane\"", "\" \"", "characters, not 0"),
        ("Eel Lane", r"Eel\u001bLane", "control character U+001B"),
        ("Eel Lane", r"Eel\u202eLane", "control character U+202E"),
        ("jail_fine = 50", "Salary = 50", "`salary` is given twice"),
        ("salary = 200", "wages = 200", "unknown field `wages`"),
        ("houses = 32", "houses = 300", "a whole number from 0 to 255"),
        ("jail_throws = 3", "jail_throws = 0", "at least 1"),
        ("sale_percent = 50", "sale_percent = 101", "outside 0 to 100"),
        ("[4, 10]", "[4]", "too short"),
        ("id = \"B\"", "id = \"a\"", "two groups are A"),
        ("#8c5a3c", "url(x)", "a colour is written like"),
        ("\"start\"", "\"rest\"", "square 0 is not a start"),
        ("\"rest\"", "\"jail\"", "only one jail"),
        ("\"street\"", "\"stret\"", "unknown word `stret`"),
        ("price = 60", "prise = 60", "unknown field `prise`"),
        ("price = 60", "price = \"60\"", "expected a whole number"),
        ("price = 60", "price = -60", "Eel Lane has -60"),
        ("price = 60", "amount = 1\nprice = 60", "the kind \"street\" has no `amount`"),
        ("160, 250]", "160, 250, 300]", "`rent` has 6 sums"),
        ("[[squares]] # 1\nname = \"Eel Lane\"", "[[squares]]", "missing field `name`"),
        ("group = \"A\"", "group = \"Z\"", "names group Z"),
        ("deck = \"Y\"", "deck = \"Z\"", "names deck Z"),
        ("id = \"Y\"", "id = \"Y\" 1", "expected newline"),
        ("\"X02\"", "\"x01\"", "two cards are X01"),
        ("\"advance_to\"", "\"fly\"", "unknown word `fly`"),
        ("square = 39", "square = 40", "leads to a square that the board lacks"),
        ("square = 39", "hotel = 1\nsquare = 39", "has no `hotel`"),
        ("amount = 15\n", "amount = -15\n", "card X14 has -15"),
    ]);
    let edit = |old, new| Tycoon::CLASSIC_BOARD.replacen(old, new, 1);
    assert_refused(tycoon, &edit("mortgage = 30\n", ""), "# 1", "missing field `mortgage`");
    assert_refused(
        tycoon,
        &edit("square = 39", "square = 7"),
        "deck = \"X\"",
        "circle to square 7",
    );
}

#[test]
fn a_square_that_no_throw_reaches_is_named() {
    let walled = |wall| {
        let square = |name, kind| format!("[[squares]]\nname = \"{name}\"\nkind = \"{kind}\"\n");
        let wall = square("Wall", "go_to_jail").repeat(wall);
        format!("{}{wall}{}", Tycoon::CLASSIC_BOARD, square("Moor", "rest"))
    };
    // No throw is 1, so the square after the start can only be reached from before the start.
    assert!(tycoon(&walled(11)).is_ok());
    assert_refused(tycoon, &walled(12), "# 1", "Eel Lane cannot be reached");
}

#[test]
fn a_mistake_in_a_map_has_its_line() {
    #[rustfmt::skip]
    assert_each_refused(isle, ISLE, &[
        ("Hill Road", r"Hill\nRoad", "control character U+000A"),
        ("\"Islet\"", "7", "expected a string"),
        ("price = 200", "price = 5", "a price is 10 to 10000, not 5"),
        ("price = 200", "cost = 200", "unknown field `cost`"),
        (", price = 200", "", "missing field `price`"),
        ("  { id = \"hill\"", "  { id = \"QUAY\", name = \"Q\", price = 10 }, { id = \"hill\"", "two streets"),
        ("  { id = \"hill\"", "  { id = \"far\", name = \"F\", price = 10 }, { id = \"hill\"", "no plot is on"),
        ("[3, 1]", "[3，1]", "needs plain ASCII and not '，'"),
        ("[3, 1]", "[3, 1, 2]", "a place is [column, row]"),
        ("[3, 1]", "[3, 64]", "`at` goes up to 63"),
        ("[3, 1]", "[3, -1]", "a whole number from 0 to 255"),
        ("[3, 1]", "[3, 0]", "another square is at [3, 0]"),
        ("\"well\"", "\"wel\"", "unknown word `wel`"),
        ("\"well\"", "\"well\", street = \"quay\"", "a `street` if it is a plot"),
        ("\"well\"", "\"harbour\"", "only one harbour"),
        ("\"well\"", "\"well\", to = []", "1 to 3 roads, not 0"),
        ("\"well\"", "\"well\", to = [[9, 9]]", "no square at [9, 9]"),
        ("\"well\"", "\"well\", to = [[3, 3]]", "none to its own"),
        ("street = \"hill\"", "street = \"dale\"", "there is no street \"dale\""),
    ]);
    let edit = |old, new| ISLE.replacen(old, new, 1);
    assert_refused(isle, &edit("\"cave\"", "\"park\""), "squares = [", "needs a cave");
    assert_refused(
        isle,
        &edit("  { at = [0, 1], kind = \"park\" },\n", ""),
        "squares = [",
        "not 11",
    );
    let bypass = edit("\"market\"", "\"market\", to = [[2, 3]]");
    assert_refused(isle, &bypass, "\"well\"", "[3, 3] cannot be reached from the harbour");
    let trap = edit("\"park\"", "\"park\", to = [[0, 2]]");
    assert_refused(isle, &trap, "[1, 0]", "has no way back");
}

#[test]
fn a_text_that_is_too_long_or_too_deep_is_refused() {
    let padded = |length| format!("{ISLE}{}", "#".repeat(length - ISLE.len()));
    assert!(isle(&padded(MAX_BYTES)).is_ok());
    assert_refused(isle, &padded(MAX_BYTES + 1), "game", "at most 256 KiB");
    for deep in [format!("a = {}", "[".repeat(50_000)), format!("{}a = 1", "a.".repeat(50_000))] {
        assert!(isle(&deep).is_err() && game_of(&deep).is_err());
    }
}
