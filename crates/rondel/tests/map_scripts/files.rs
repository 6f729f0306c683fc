//! Reading a map with scripts, and checking one script.

use rondel::map_scripts::{self, check_script};
use rondel_games::isle::Isle;

use crate::ring::*;

fn line_of(text: &str, part: &str) -> usize {
    text.lines().position(|line| line.contains(part)).unwrap() + 1
}

#[test]
fn a_mistake_is_refused_at_its_line_of_the_map() {
    for (object, script, cause) in [
        (ANN, "local = MARK", "character/ann: "),
        (QUAY, "error('MARK')", "street/quay: MARK"),
        (ANN, "pay(1, 1) -- MARK", "only inside a function"),
        (ANN, "while true do end -- MARK", "endless loop"),
        (ANN, "function on_passed() end -- MARK", "never call `on_passed` here; try on_start"),
        (ANN, "function toll_percent() end -- MARK", "never call `toll_percent`"),
        ("square/3,0", "function on_buy() end -- MARK", "only on a plot"),
        ("square/3,0", "function salary_percent() end -- MARK", "only on the harbour"),
        (ANN, "function onPass() end -- MARK", "never call `onPass`; did you mean `on_pass`?"),
        (ANN, "onpass = function() end -- MARK", "did you mean `on_pass`?"),
        (ANN, "function OnPassed() end -- MARK", "never call `OnPassed` here; try on_start"),
        (ANN, "function onbuy() end -- MARK", "never call `onbuy` here"),
        (QUAY, "function tollPercent() end -- MARK", "did you mean `toll_percent`?"),
        (QUAY, "function toll_precent() end -- MARK", "did you mean `toll_percent`?"),
        (ANN, "Sign = {} -- MARK", "never read `Sign`; did you mean `sign`?"),
        (ANN, "local function on_pass() end -- MARK", "write `on_pass` without `local`"),
        (ANN, "local onPass -- MARK\nfunction onPass() end", "write `on_pass` without `local`"),
        (QUAY, "local function toll_percent() end -- MARK", "`toll_percent` without `local`"),
        (ANN, "local sign = {} -- MARK\nsign.about = 'Hi'", "write `sign` without `local`"),
        (ANN, "sign = { picture = 'MARK' }", "sign.picture"),
    ] {
        let text = map(&[(object, &format!("-- A first line\n{script}\n"))]);
        for text in [text.replace('\n', "\r\n"), text] {
            let error = map_scripts::isle(&text, None).err().expect(script);
            assert!(
                error.line == line_of(&text, "MARK") && error.cause.contains(cause),
                "{script}: {error}"
            );
        }
    }
}

#[test]
fn a_name_like_a_handlers_is_allowed_if_the_script_uses_it() {
    for script in [
        "local function on_pass() end function on_stop() on_pass() end",
        "function onPass() end on_pass = onPass",
        "local sign = -1 function on_pass(seat) pay(seat, -sign) end",
        "function online() end function unbuild() end local on_time",
    ] {
        assert_eq!(check_script("street/quay.lua", script), [], "{script}");
    }
}

#[test]
fn characters_are_checked() {
    let cause = |text: &str| map_scripts::isle(text, None).err().unwrap().cause;
    let sound = map(&[(ANN, "")]);
    assert!(
        cause(&sound.replace("'ann'\nat = [3, 0]", "'ann'\nat = [3, 9]"))
            .contains("no square at [3, 9]")
    );
    assert!(cause(&sound.replace("name = 'ann'", "name = 'ann'\nage = 3")).contains("age"));
    assert!(
        cause(&map(&[(ANN, ""), ("character/ANN", "")])).contains("two characters are \"ann\"")
    );
    assert!(cause(&map(&[(ANN, &"-".repeat(32 * 1024 + 1))])).contains("at most 32 KiB"));
    let names = Vec::from_iter((0..17).map(|nth| format!("character/{nth}")));
    assert!(
        cause(&map(&Vec::from_iter(names.iter().map(|it| (it.as_str(), "")))))
            .contains("at most 16")
    );
}

#[test]
fn rules_that_are_given_no_language_refuse_scripts() {
    assert!(Isle::on_map(&map(&[])).is_ok());
    assert!(
        Isle::on_map(&map(&[(ANN, "")])).err().unwrap().cause.contains("cannot be played here")
    );
}

#[test]
fn one_script_is_checked_apart_from_its_map() {
    let marks = |text| {
        let marks = check_script("street/quay.lua", text).into_iter();
        Vec::from_iter(marks.map(|it| (it.line, it.is_error, it.message)))
    };
    assert_eq!(marks("function on_buy(seat)\n  pay(seat, 1)\nend"), []);
    assert_eq!(
        marks("function on_buy(seat)\n  pya(seat, 1)\nend"),
        [(2, false, "nothing defines `pya`".into())]
    );
    assert!(matches!(marks("\n\nfunction (")[..], [(3, true, _)]));
}

#[test]
fn the_manuals_quest_can_be_played() {
    let manual = include_str!("../../../../docs/map-scripts.md");
    let character = manual.split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    let text = format!("{}\n{character}", Isle::LANTERN_BAY);
    assert!(map_scripts::unknown_globals(&text).is_empty());
    let isle = std::sync::Arc::new(map_scripts::isle(&text, None).unwrap());
    let table = Scene::new(isle, 2).notation(notation).dice(&[1; 60]).play("0 roll; 0 answer 2");
    let table = table.play_defaults_until(|table| !deeds(table, "quest_ended").is_empty());
    assert!(table.events("paid").iter().any(|it| it["reason"] == "script" && it["to"] == 0));
}
