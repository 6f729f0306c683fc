use std::process::Stdio;

use futures_util::{SinkExt, StreamExt};
use rustix::process::{Pid, test_kill_process};
use serde_json::{Value, json};

use crate::unix::{Running, eventually, line_in};
use crate::{Desk, assert_failed, column};

/// This executable, as a bot with those manners.
fn bot(manners: &str) -> String {
    let program = std::env::current_exe().unwrap();
    format!("cmd:env MANNERS={manners} '{}' --ignored --exact outside::be_a_bot", program.display())
}

#[tokio::test]
#[ignore = "not a test, but the bot that the arena starts for the tests beside it"]
async fn be_a_bot() {
    let Ok(manners) = std::env::var("MANNERS") else { return };
    if manners == "errs" {
        let bot = rondel_client::Bot::new("B", |_| Some(json!({"type": "drop", "column": 99})));
        return drop(bot.run().await);
    }
    let url = std::env::var("RONDEL_URL").unwrap().replacen("http", "ws", 1);
    let (mut socket, _) = tokio_tungstenite::connect_async(format!("{url}/api/ws")).await.unwrap();
    let hello = json!({"type": "hello", "token": std::env::var("RONDEL_TOKEN").unwrap()});
    socket.send(hello.to_string().into()).await.unwrap();
    let watch = |it: &Value| json!({"type": "watch", "match": it["match"], "seat": it["seat"]});
    while let Some(Ok(message)) = socket.next().await {
        let Ok(message) = message.to_text().unwrap().parse::<Value>() else { continue };
        let ask = &message["ask"];
        let replies = match (message["type"].as_str().unwrap(), manners.as_str()) {
            ("welcome", _) => message["seats"].as_array().unwrap().iter().map(watch).collect(),
            ("seated", _) => vec![watch(&message)],
            ("frame", "quits") if message["seq"].as_u64() > Some(2) => std::process::exit(3),
            ("frame", "stumbles")
                if message["seq"].as_u64() > Some(2) && std::fs::create_dir("fell").is_ok() =>
            {
                std::process::exit(3)
            }
            ("frame", "resigns") if message["seq"].as_u64() > Some(2) && ask.is_object() => {
                vec![json!({"type": "resign", "match": message["match"], "seat": message["seat"]})]
            }
            ("frame", "stalls") if message["seq"].as_u64() > Some(2) => vec![],
            ("frame", _) if ask["optional"] == false => vec![json!({
                "type": "act", "match": message["match"], "seat": message["seat"],
                "ask": ask["id"], "command": ask["choices"][0],
            })],
            _ => vec![],
        };
        for reply in replies {
            socket.send(reply.to_string().into()).await.unwrap();
        }
    }
}

#[test]
fn an_outside_bots_games_are_in_the_report() {
    let (desk, bot) = (Desk::new(), bot("plays"));
    desk.output(&format!(
        "arena four --bots \"{bot},{bot}\" --games 2 --report it.html --search-time 0"
    ));
    let html = std::fs::read_to_string(desk.path("it.html")).unwrap();
    // Both take their first choice, so the first seat fills the bottom row before the fifth column is used.
    for words in ["<b>2 games</b>", "<dt>Median</dt><dd>19</dd>", "never"] {
        assert!(html.contains(words), "{words} is missing");
    }
}

#[test]
fn an_outside_bot_plays_every_seat_and_the_same_seed_gives_the_same_table() {
    let (desk, name) = (Desk::new(), bot("plays"));
    let line = format!("four --bots \"{name},random\" --games 20 --seed 2");
    let result = desk.result(&format!("{line} --save-lost lost"));
    assert_eq!(desk.result(&format!("{line} --jobs 1")), result);
    assert_eq!(result["bots"][0]["name"], name);

    let (wins, lost) = (result["bots"][0]["wins"].as_u64().unwrap(), desk.records("lost"));
    assert!((1..20).contains(&wins) && lost.len() as u64 == 20 - wins, "{result}");
    for (file, record) in desk.files("lost").iter().zip(lost) {
        let mut entries = record["entries"].as_array().unwrap().iter();
        let own = entries.find(|entry| entry["author"] == "player").unwrap();
        assert_eq!(own["command"], json!({"type": "drop", "column": 0}));
        assert!(desk.output(&format!("replay '{}'", file.display())).contains("Verified"));
    }
    assert!(desk.files("tmp").is_empty());
}

#[test]
fn two_outside_bots_meet() {
    // Both fill the columns from the left, where whoever starts wins with the 19th disc.
    let name = bot("plays");
    let result = Desk::new().result(&format!("four --bots \"{name},{name}\" --games 5"));
    let bot = |wins: u32, rank: f64| json!({"name": name, "games": 5, "wins": wins, "ties": 0, "forfeits": 0, "mean_rank": rank});
    assert_eq!(result, json!({"games": 5, "commands": 5 * 19, "bots": [bot(3, 1.4), bot(2, 1.6)]}));
}

#[test]
fn an_outside_bot_plays_a_lua_file() {
    let (desk, name) = (Desk::new(), bot("plays"));
    desk.output("game new race");
    let line = format!("race.lua --bots \"{name},{name}\" --games 2 --save-lost lost");
    let wins = desk.result(&line)["bots"][0]["wins"].as_u64().unwrap();
    assert_eq!(desk.files("lost").len() as u64, 2 - wins);
    assert!(desk.output(&format!("replay '{}'", desk.files("lost")[0].display())).contains("Race"));
}

#[test]
fn a_bot_that_never_connects_leaves_nothing_to_play() {
    let desk = Desk::new();
    let line = |bot: &str| format!("arena four --bots \"{bot},random\" --games 1");
    desk.assert_fails(&line("cmd:true"), "`cmd:true` ended before the games did");
    desk.assert_fails(&(line("cmd:sleep 60") + " --patience 1"), "did not connect within 1 s");
    assert!(desk.files("tmp").is_empty());
}

#[test]
fn a_bot_that_stalls_loses_its_games() {
    let (desk, name) = (Desk::new(), bot("stalls"));
    let line = format!("four --bots \"{name},random\" --games 2 --patience 4 --save-lost lost");
    let cause = format!("game 1 of --seed 1: `{name}` in seat 0 sent no legal command");
    let result = desk.result_despite(&line, &cause);
    assert_eq!(column(&result["bots"], "forfeits"), [2, 0]);
    assert_eq!(column(&result["bots"], "wins"), [0, 2]);
    assert_eq!(desk.files("lost").len(), 2);
}

#[test]
fn an_error_in_a_bot_on_the_library_is_a_forfeit_and_a_plain_resignation_is_not() {
    let line = |manners| format!("four --bots \"{},random\" --games 2", bot(manners));
    let erring = Desk::new().result_despite(&line("errs"), "was refused");
    assert_eq!(column(&erring["bots"], "forfeits"), [2, 0]);
    let resigning = Desk::new().result(&line("resigns"));
    assert_eq!(column(&resigning["bots"], "forfeits"), [0, 0]);
    assert_eq!(column(&resigning["bots"], "wins"), [0, 2]);
}

#[test]
fn a_bot_that_exits_loses_the_games_in_hand_and_is_started_again() {
    let line = |manners| format!("four --bots \"{},random\" --games 6 --jobs 1", bot(manners));
    let cause = "ended before the games did, with exit status: 3";
    let once = Desk::new().result_despite(&line("stumbles"), cause);
    assert_eq!((&once["games"], once.get("stopped")), (&json!(6), None));
    assert_eq!(column(&once["bots"], "forfeits"), [1, 0]);

    let always = Desk::new().result_despite(&line("quits"), "3 times without finishing one");
    assert!(always["games"] == 3 && always["stopped"].is_string(), "{always}");
    assert_eq!(column(&always["bots"], "wins"), [0, 3]);
}

#[test]
fn a_tournament_goes_on_without_a_bot_that_is_gone() {
    let line = format!("four --bots \"cmd:true,{},random,random\" --games 2", bot("plays"));
    let result = Desk::new().result_despite(&line, "`cmd:true` lost 2 by forfeit");
    assert_eq!(column(&result["bots"], "forfeits"), [2, 0, 0, 0]);
    // The three who are left all meet, and one of them had the walkover.
    assert_eq!((&result["games"], result.get("stopped")), (&json!(8), None));
}

#[test]
fn a_bot_that_goes_during_its_bye_is_told_of() {
    let line = "four --bots cmd:true,random,random --games 4";
    Desk::new().result_despite(line, "`cmd:true` was given up");
}

#[test]
fn a_run_whose_games_have_all_ended_has_not_stopped_early() {
    let line = format!("four --bots \"{},random\" --games 3 --jobs 1", bot("quits"));
    let result = Desk::new().result_despite(&line, "3 times without finishing one");
    assert_eq!((&result["games"], result.get("stopped")), (&json!(3), None));
}

#[test]
fn an_interrupt_ends_the_bot_and_what_it_started() {
    let desk = Desk::new();
    let script = "trap '' TERM; sleep 300 & echo $$ > pid; wait";
    let mut command = desk.rondel("arena four --bots random --bots");
    command.arg(format!("cmd:sh -c \"{script}\"")).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut arena = Running(Some(command.spawn().unwrap()));
    let shell = Pid::from_raw(line_in(&desk.path("pid")).parse().unwrap()).unwrap();

    // The output has no end for as long as the shell's child holds the pipe.
    let stopping = std::thread::spawn(move || arena.interrupt().unwrap());
    eventually(|| stopping.is_finished().then_some(()));
    assert_failed(&stopping.join().unwrap(), "interrupted");
    assert!(test_kill_process(shell).is_err());
    assert!(desk.files("tmp").is_empty());
}
