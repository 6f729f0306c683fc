use crate::{Desk, column};

const TYCOON: &str =
    r#"tycoon --bots random,steady,steady --games 12 --options '{"max_rounds": 30}'"#;

#[test]
fn the_same_seed_gives_the_same_table_and_records_on_any_number_of_threads() {
    let desk = Desk::new();
    let result = desk.result(&format!("{TYCOON} --seed 5"));
    for jobs in [1, 5] {
        let line = format!("{TYCOON} --seed 5 --jobs {jobs} --save-lost {jobs} --max-saved 3");
        assert_eq!(desk.result(&line), result);
    }
    assert_eq!(desk.records("1").len(), 3);
    assert_eq!(desk.records("1"), desk.records("5"));
    assert_eq!(desk.records("1")[0]["options"]["max_rounds"], 30);
    assert_ne!(desk.result(&format!("{TYCOON} --seed 6")), result);

    let wins = |place: usize| result["bots"][place]["wins"].as_u64().unwrap();
    assert_eq!(result["games"], 12);
    assert_eq!(column(&result["bots"], "name"), ["random", "steady", "steady"]);
    let ranks = column(&result["bots"], "mean_rank");
    let ranks: Vec<_> = ranks.iter().map(|rank| rank.as_f64().unwrap()).collect();
    assert!((ranks.iter().sum::<f64>() - 6.0).abs() < 1e-9 && ranks[0] > 2.0, "{result}");
    assert!(wins(0) < wins(1) + wins(2) && wins(0) + wins(1) + wins(2) <= 12, "{result}");
}

#[test]
fn every_game_that_the_first_bot_did_not_win_is_saved_and_verifies() {
    let desk = Desk::new();
    let result = desk.result(&format!("{TYCOON} --save-lost lost/here"));
    let records = desk.records("lost/here");
    assert_eq!(records.len() as u64, 12 - result["bots"][0]["wins"].as_u64().unwrap());
    let mut seats = [false; 3];
    for (file, record) in desk.files("lost/here").iter().zip(records) {
        let seat = (0..3).find(|seat| record["seats"][seat] == "random").unwrap();
        assert_ne!(record["ranks"][seat], 1);
        seats[seat] = true;
        assert!(desk.output(&format!("replay -q '{}'", file.display())).contains("Verified"));
    }
    assert_eq!(seats, [true; 3]);
}

#[test]
fn the_table_has_the_wins_with_their_rates_and_intervals() {
    let desk = Desk::new();
    let line = "four --bots random,random --games 1 --seed 3";
    let table = desk.output(&format!("arena {line}"));
    let result = desk.result(line);
    assert!(table.contains(&format!("1 games and {} commands", result["commands"])), "{table}");
    for (place, row) in table.lines().skip(3).take(2).enumerate() {
        let expected = match result["bots"][place]["wins"].as_u64().unwrap() {
            1 => "random 1 0 100.0% 20.7% to 100.0% 1.00",
            _ => "random 0 0 0.0% 0.0% to 79.3% 2.00",
        };
        let cells: Vec<_> = row.split_whitespace().collect();
        assert_eq!(cells[..8].join(" "), expected);
        assert!(cells[8].parse::<f64>().is_ok() && cells[9].ends_with('s'), "{row}");
    }
    assert_eq!(table.lines().count(), 5);
}

#[cfg(unix)]
#[test]
fn a_piped_run_shows_its_progress_and_keeps_its_results_when_it_is_interrupted() {
    use std::process::Stdio;

    use crate::unix::{Running, eventually};

    let desk = Desk::new();
    let mut command =
        desk.rondel("arena four --bots random,random --games 4000000000 --jobs 1 --json");
    let log = std::fs::File::create(desk.path("log")).unwrap();
    let mut arena = Running(Some(command.stdout(Stdio::piped()).stderr(log).spawn().unwrap()));
    let log = || std::fs::read_to_string(desk.path("log")).unwrap();
    let done: u64 = eventually(|| log().split_once("/4000000000 games, ")?.0.parse().ok());

    let output = arena.interrupt().unwrap();
    assert!(output.status.code() == Some(1) && log().ends_with("rondel: interrupted\n"));
    let result: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let count = |pointer| result.pointer(pointer).unwrap().as_u64().unwrap();
    assert!(count("/games") >= done && result["stopped"] == "interrupted", "{result}");
    assert_eq!(
        count("/bots/0/wins") + count("/bots/1/wins") + count("/bots/0/ties"),
        count("/games")
    );
}

#[test]
fn bad_input_names_its_cause() {
    let desk = Desk::new();
    std::fs::write(desk.path("taken"), "").unwrap();
    for (line, cause) in [
        ("nim --bots a,b", "there is no game \"nim\"; try "),
        ("four --bots random,wise", "four has no bot \"wise\"; try "),
        ("four --bots random", "four takes 2 seats, not 1"),
        ("four --bots random,random --games 0", "--games"),
        ("four --bots random,random --options {", "--options"),
        ("tycoon --bots random,random --options '{\"rounds\": 1}'", "unknown field `rounds`"),
        ("tycoon --bots random,random --options '{\"max_rounds\": 0}'", "max_rounds"),
        ("four --bots random,random --save-lost taken", "cannot make the folder taken"),
        ("four --bots cmd:,random", "cmd: needs a command"),
        ("four --bots \"cmd:bot 'a,random\"", "unclosed quote"),
        ("four --bots cmd:./absent,random", "cannot run ./absent"),
    ] {
        desk.assert_fails(&format!("arena {line}"), cause);
    }
}
