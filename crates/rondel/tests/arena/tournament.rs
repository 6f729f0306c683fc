use crate::{Desk, column};

#[test]
fn more_bots_than_seats_play_a_round_robin() {
    let (desk, line) = (Desk::new(), "liars_dice --bots random,steady,random --table-size 2");
    let result = desk.result(&format!("{line} --jobs 1"));
    assert_eq!(desk.result(&format!("{line} --jobs 4")), result);
    assert!(result["format"] == "round_robin" && result["rounds"] == 3 && result["games"] == 60);
    assert_eq!(column(&result["bots"], "games"), [40, 40, 40]);
    let best = &result["standings"][0];
    assert!(best["name"] == "steady" && best["bot"] == 1 && best["rank"] == 1, "{result}");
    assert_eq!(best["points"].as_f64(), result["bots"][1]["wins"].as_f64());

    let table = desk.output(&format!("arena {line}"));
    assert!(table.lines().nth(4).unwrap().starts_with("steady "), "{table}");
    let four = desk.result("four --bots random,random,random,random,random --games 2");
    assert!(four["format"] == "round_robin" && four["games"] == 20, "{four}");
}

#[test]
fn every_format_is_played_to_its_end_at_any_size_of_table() {
    let (desk, bots) = (Desk::new(), ["random"; 7].join(","));
    for (terms, rounds, games) in [
        ("--format swiss", 3, 9),
        ("--format Swiss --rounds 2 --table-size 4", 2, 4),
        ("--format knockout", 3, 6),
        ("--format knockout --table-size 4", 2, 3),
        ("--format round_robin", 7, 21),
    ] {
        let result = desk.result(&format!("liars_dice --bots {bots} --games 1 {terms}"));
        assert!(result["rounds"] == rounds && result["games"] == games, "{terms}: {result}");
        assert_eq!(column(&result["standings"], "rank").len(), 7);
    }
}

#[test]
fn only_the_first_bots_own_games_are_saved() {
    let desk = Desk::new();
    let line = "liars_dice --bots random,steady,steady --table-size 2 --games 4 --save-lost lost";
    let wins = desk.result(line)["bots"][0]["wins"].as_u64().unwrap();
    assert_eq!(desk.records("lost").len() as u64, 8 - wins);
}

#[test]
fn bad_terms_name_their_cause() {
    let desk = Desk::new();
    let crowd = format!("--bots {}", ["random"; 62].join(","));
    for (terms, cause) in [
        ("--table-size 3", "--table-size is from 2 to 2 for four, not 3"),
        ("--rounds 3", "--rounds needs --format swiss"),
        ("--format ladder", "round-robin, swiss, knockout"),
        ("--games 1001", "the games at each table, up to 1000"),
        ("--report it.html", "--report needs the same bots in every game"),
        (&crowd, "a round robin takes at most 64 bots, not 65"),
    ] {
        desk.assert_fails(&format!("arena four --bots random,random,random {terms}"), cause);
    }
    desk.assert_fails("arena four --bots random --format swiss", "needs that many bots, not 1");
}
