//! What the library does for a bot at the table.

use std::sync::{Arc, Mutex, mpsc};

use rondel_client::{Frame, Value, json};

use crate::harness::{PATIENCE, Server, eventually, first_choice, play, solo};

fn duel() -> Value {
    json!({"game": "four", "seats": ["me", "open"], "clock": null})
}

fn drop_in(column: u8) -> Value {
    json!({"type": "drop", "column": column})
}

#[tokio::test]
async fn a_failing_function_plays_the_default_with_a_warning() {
    type Decide = fn(&Frame) -> Option<Value>;
    let failures: [(Decide, _); 4] = [
        (|_| panic!("on purpose"), "on purpose"),
        (|_| None, "returned None"),
        (|_| Some(drop_in(99)), "was refused"),
        (|_| Some(json!({"type": "x".repeat(70_000)})), "64 KiB"),
    ];
    let server = Server::new().await;
    for (decide, warning) in failures {
        server.warnings.lock().unwrap().clear();
        let mut bot = server.bot(decide);
        let id = bot.create(solo()).await.unwrap();
        play(bot).await;
        let moves = server.entries(id, 0).await.len();
        assert_eq!((server.warned(warning), server.warned("playing the default")), (moves, moves));
    }
}

#[tokio::test]
async fn a_blocked_function_holds_up_no_other_match() {
    let server = Server::new().await;
    let slow = server.bot(first_choice).create(solo()).await.unwrap();
    let (ended, awaited) = mpsc::channel();
    let awaited = Mutex::new(awaited);
    let bot = server.bot(move |frame| {
        if frame.match_id == slow && frame.seq == 0 {
            awaited.lock().unwrap().recv_timeout(PATIENCE).unwrap();
        }
        first_choice(frame)
    });
    let mut bot = bot.on_end(move |_| _ = ended.send(()));
    bot.create(solo()).await.unwrap();
    assert_eq!((play(bot).await.len(), server.warned("")), (2, 0));
}

#[tokio::test]
async fn an_optional_ask_is_ignored_or_answered() {
    let server = Server::new().await;
    let practice = json!({"position": {"deeds": [{"square": 1, "owner": 0}]}});
    let terms = json!({"game": "tycoon", "seats": ["me", "open"], "practice": practice});
    let (person, seqs) = (server.person(terms).await, Arc::new(Mutex::new(Vec::new())));
    let seen = seqs.clone();
    let mut bot = server.bot(move |frame| {
        assert_eq!((&*frame.game, &frame.board["squares"][1]["price"]), ("tycoon", &json!(60)));
        seen.lock().unwrap().push(frame.seq);
        frame.ask.choices.iter().find(|choice| choice["type"] == "reject").cloned()
    });
    bot.join(person.id, None).await.unwrap();
    tokio::spawn(bot.run());
    eventually(async || (*seqs.lock().unwrap() == [0]).then_some(())).await;
    let (give, take) = (json!({"squares": [1]}), json!({"cash": 900}));
    person.play(json!({"type": "offer", "to": 1, "give": give, "take": take})).await;
    eventually(async || (*seqs.lock().unwrap() == [0, 1, 2]).then_some(())).await;
    assert_eq!(server.warned(""), 0);
}

#[tokio::test]
async fn it_agrees_to_a_pause_and_answers_a_wish_for_a_takeback() {
    for (agrees, seq) in [(true, 3), (false, 2)] {
        let server = Server::new().await;
        let (person, mut bot) = (server.person(duel()).await, server.bot(first_choice));
        bot.join(person.id, None).await.unwrap();
        person.play(drop_in(3)).await;
        person.post("pause", json!({"paused": true})).await;
        tokio::spawn(bot.takebacks(agrees).run());
        server.until(person.id, "/paused", true).await;
        person.post("pause", json!({"paused": false})).await;
        server.until(person.id, "/seq", 2).await;

        person.post("takeback", json!({"seat": 0, "seq": 2, "wanted": true})).await;
        server.until(person.id, "/seats/0/takeback", Value::Null).await;
        person.play(drop_in(4)).await;
        server.until(person.id, "/seq", seq + 2).await;
        assert_eq!(server.warned(""), 0);
    }
}

#[tokio::test]
async fn it_takes_its_seat_back_from_a_stand_in() {
    let server = Server::new().await;
    let (mut bot, mut terms) = (server.bot(first_choice), solo());
    terms["clock"] = json!({"ask_seconds": 1, "bank_seconds": 0});
    terms["bot_pace_ms"] = 500.into();
    let id = bot.create(terms).await.unwrap();
    server.until(id, "/seats/0/stand_in", true).await;
    tokio::spawn(bot.run());
    server.until(id, "/seats/0/stand_in", false).await;
    assert_eq!(server.warned("back from a stand-in"), 1);
}

#[tokio::test]
async fn it_follows_a_renumbered_seat() {
    let server = Server::new().await;
    let seats = ["me", "bot:steady", "open", "open"];
    let person = server.person(json!({"game": "tycoon", "seats": seats, "join_code": "a"})).await;
    let (asked, was_asked) = mpsc::channel();
    let mut bot = server.bot(move |frame| {
        asked.send(()).unwrap();
        first_choice(frame)
    });
    assert_eq!(bot.join(person.id, Some("a")).await.unwrap(), 2);
    let run = tokio::spawn(play(bot));
    eventually(async || (server.proxy.lock().unwrap().sockets == 1).then_some(())).await;
    person.post("seats", json!({"type": "remove", "seat": 1, "holder": null})).await;
    person.post("start", json!({})).await;
    eventually(async || was_asked.try_recv().ok()).await;
    person.post("resign", json!({"seat": 0})).await;
    let endings: Vec<_> = run.await.unwrap().iter().map(|it| (it.seat, it.rank)).collect();
    assert_eq!(endings, [(1, Some(1))]);
}

#[tokio::test]
async fn invitations_are_accepted_or_declined() {
    let server = Server::new().await;
    let (keen, shy) = (server.person(duel()).await, server.person(duel()).await);
    let wanted = keen.id;
    let bot = server.bot(first_choice).games(["four"]).accept(move |it| it.match_id == wanted);
    tokio::spawn(bot.run());
    let invite = json!({"type": "invite", "seat": 1, "bot": server.listed_bot().await});
    for person in [&keen, &shy] {
        person.post("seats", invite.clone()).await;
        server.until(person.id, "/seats/1/kept_for", Value::Null).await;
    }
    server.until(shy.id, "/seats/1/player", Value::Null).await;
    keen.play(drop_in(3)).await;
    server.until(keen.id, "/seq", 2).await;
}
