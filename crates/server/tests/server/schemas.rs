//! Real traffic against the schemas that the server serves.

use std::collections::BTreeSet;
use std::fs;

use reqwest::Method;
use rondel_engine::{Record, Seat};
use serde_json::{Value, json};

use crate::harness::{Client, Server, drop_in, list};
use crate::validation::{Api, GameSchemas, Schema, Wire};

#[tokio::test]
async fn a_session_with_every_route_and_message_fits_the_schemas() {
    let server = Server::new().await;
    let (ada, bo, nobody) =
        (server.player("Ada").await, server.player("Bo").await, server.spectator());
    let mut api = Api::new(&nobody).await;
    for path in ["/openapi.json", "/schemas/socket", "/server", "/games", "/games/four/schemas"] {
        api.get(&nobody, path, 200).await;
    }
    api.get(&nobody, "/games/four", 200).await;
    api.get(&nobody, "/games/tycoon/limits?seats=4", 200).await;
    api.get(&nobody, "/games/tycoon/boards", 200).await;
    api.get(&nobody, "/games/tycoon/boards/classic", 200).await;
    let new_bot = api.post(&nobody, "/players", json!({"name": "Cog", "bot": true}), 201).await;
    let mut cog = server.spectator();
    cog.token = new_bot["token"].as_str().map(str::to_owned);
    api.post(&ada, "/players/me", json!({"name": "Ada L"}), 200).await;
    api.get(&ada, "/players/me", 200).await;
    let mut adas = Wire::open(&ada, json!({})).await;
    let mut bos = Wire::open(&bo, json!({})).await;
    let mut cogs = Wire::open(&cog, json!({"games": ["four"]})).await;
    assert_eq!(list(&api.get(&ada, "/bots?game=four", 200).await["bots"]).len(), 1);

    let terms = json!({
        "game": "four", "seats": ["me", "open"], "listed": true, "join_code": "moss",
        "clock": {"ask_seconds": 3600}, "practice": {"dice": [1]},
    });
    let id = api.post(&ada, "/matches", terms, 201).await["id"].clone();
    let at = |route: &str| format!("/matches/{}{route}", id.as_str().unwrap());
    api.get(&nobody, "/matches?status=waiting", 200).await;
    api.get(&ada, "/players/me/matches", 200).await;
    api.get(&nobody, &at("/frame"), 200).await;
    api.post(&bo, &at("/join"), json!({}), 403).await;
    let invite = json!({"type": "invite", "seat": 1, "bot": new_bot["id"]});
    api.post(&ada, &at("/seats"), invite, 200).await;
    cogs.next("invited").await;
    api.post(&cog, &at("/decline"), Value::Null, 200).await;
    api.post(&bo, &at("/join"), json!({"code": "moss"}), 200).await;

    adas.ask(json!({"type": "watch", "match": id, "seat": 0, "since": -1}), "frame").await;
    adas.ask(json!({"type": "enter", "match": id}), "room").await;
    api.post(&bo, &at("/chat"), json!({"text": "good luck"}), 201).await;
    adas.next("chat").await;
    let act = |column| {
        let command = drop_in(column);
        json!({"type": "act", "id": 1, "match": id, "seat": 0, "ask": 0, "command": command})
    };
    adas.ask(act(9), "error").await;
    adas.ask(act(3), "ack").await;
    let answer = |ask, column| json!({"seat": 1, "ask": ask, "command": drop_in(column)});
    api.post(&bo, &at("/commands"), answer(0, 3), 409).await;
    api.post(&bo, &at("/commands"), answer(1, 9), 422).await;
    api.post(&bo, &at("/commands"), answer(1, 3), 200).await;
    for (player, seat) in [(&bo, 1), (&ada, 0)] {
        let consent = json!({"seat": seat, "seq": 2, "wanted": true});
        api.post(player, &at("/takeback"), consent, 200).await;
    }
    for player in [&bo, &ada] {
        api.post(player, &at("/pause"), json!({"paused": true}), 200).await;
    }
    assert_eq!(api.get(&ada, &at("/frame?seat=0"), 200).await["paused"], true);
    api.post(&bo, &at("/pause"), json!({"paused": false}), 200).await;
    api.post(&bo, &at("/return"), json!({"seat": 1}), 200).await;
    adas.ask(json!({"type": "return", "id": "r", "match": id, "seat": 0}), "ack").await;
    api.get(&nobody, &at("/record"), 409).await;
    bos.ask(json!({"type": "resign", "id": [2], "match": id, "seat": 1}), "ack").await;
    api.post(&bo, &at("/resign"), json!({"seat": 1}), 200).await;
    for route in ["", "/board", "/game", "/record", "/frames?seat=0&from=0"] {
        api.get(&ada, &at(route), 200).await;
    }
    api.get(&nobody, &at("/play-on?entry=1"), 200).await;
    api.post(&ada, &at("/play-on"), json!({"entry": 1, "seats": ["me", "open"]}), 201).await;
    let rematch = api.post(&ada, &at("/rematch"), Value::Null, 200).await;
    let cancel = format!("/matches/{}/cancel", rematch["id"].as_str().unwrap());
    api.post(&ada, &cancel, Value::Null, 200).await;
    let roomy = ada.create("tycoon", &["me", "me:Di", "open", "open"], json!({})).await;
    api.post(&ada, &format!("/matches/{roomy}/terms"), json!({"game": "isle"}), 200).await;
    for (player, route) in [(&bo, "join"), (&bo, "leave"), (&ada, "start")] {
        api.post(player, &format!("/matches/{roomy}/{route}"), Value::Null, 200).await;
    }
    bos.next("seated").await;
    bos.next("unseated").await;
    adas.send(json!({"type": "unwatch", "match": id, "seat": 0})).await;
    adas.send(json!({"type": "exit", "match": id})).await;
    crate::generating::gate(&server, false);
    let generate = json!({"type": "generate", "id": 3, "game": "isle", "seed": 1, "size": "large"});
    adas.ask(generate, "generating").await;
    adas.next("generated").await;
    adas.send(json!({"type": "stop_generating"})).await;

    let slow = ada.create("tycoon", &["me", "me"], json!({})).await;
    let orders = json!({"seat": 0, "orders": {"end_turn": true}});
    api.post(&ada, &format!("/matches/{slow}/orders"), orders, 200).await;
    api.get(&ada, &format!("/matches/{slow}/frame?seat=0"), 200).await;
    adas.ask(json!({"type": "orders", "id": 4, "match": slow, "seat": 0, "orders": null}), "ack")
        .await;

    adas.send(json!({"type": "looking", "match": id})).await;

    crate::alerts::use_every_route(&mut api).await;
    crate::editing::use_every_route(&mut api, &ada).await;
    crate::people::use_every_route(&mut api, &server).await;
    crate::tournaments::use_every_route(&mut api, &server).await;

    api.get(&nobody, "/players/me", 401).await;
    api.get(&nobody, "/games/chess/schemas", 404).await;
    api.get(&nobody, "/matches/1", 400).await;
    api.get(&nobody, "/ws", 400).await;
    api.post(&nobody, "/players", json!({"name": "x".repeat(70_000)}), 413).await;

    let not_json = [
        "get /games/{id}/pictures/{name}",
        "get /tournaments/{id}/games.csv",
        "get /tournaments/{id}/standings.csv",
        "get /ws",
    ];
    assert_eq!(api.unused(), not_json, "the session must succeed on every other route");
    let (mut used, known) = (BTreeSet::new(), adas.known_types.clone());
    for wire in [adas, bos, cogs] {
        used.extend(wire.finish().await);
    }
    assert_eq!(used, known, "the session must have every type of message");
}

#[tokio::test]
async fn whole_matches_of_each_game_fit_its_schemas() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    for game in rondel_games::library().offered() {
        let about = game.about();
        let schemas = GameSchemas::of(&ada, &about.id).await;
        let bot = format!("bot:{}", game.bot_names()[0]);
        let seats = &["me", &bot, "bot:random"][..3.min(usize::from(*about.seats.end()))];
        let options = if about.id == "tycoon" { json!({"max_rounds": 12}) } else { json!({}) };
        schemas.options.check(&options);
        let id = ada.create(&about.id, seats, json!({"options": options})).await;
        schemas.options.check(&ada.summary(&id).await["options"]);
        play(&ada, &id, &schemas).await;
        ada.history(&id, None).await.iter().for_each(|frame| schemas.check_frame(frame));
    }
}

/// Plays seat 0 to the end over a socket, checking each frame.
async fn play(player: &Client, id: &str, schemas: &GameSchemas) {
    let mut wire = Wire::open(player, json!({})).await;
    wire.send(json!({"type": "watch", "match": id, "seat": 0, "since": -1})).await;
    let mut answered = None;
    loop {
        let frame = wire.next("frame").await;
        schemas.check_frame(&frame);
        let ask = &frame["ask"];
        if frame["status"] != "playing" {
            return assert_eq!(frame["status"], "finished");
        }
        if ask["optional"] == false && answered != ask["id"].as_u64() {
            answered = ask["id"].as_u64();
            let (ask, command) = (&ask["id"], &ask["default"]);
            let act =
                json!({"type": "act", "match": id, "seat": 0, "ask": ask, "command": command});
            wire.send(act).await;
        }
    }
}

/// The frozen journals are the same in every run, and reach the rarer events.
#[tokio::test]
async fn every_seats_side_of_the_frozen_journals_fits_the_schemas() {
    let server = Server::new().await;
    for game in rondel_games::library().offered() {
        let id = &game.about().id;
        let schemas = GameSchemas::of(&server.spectator(), id).await;
        for file in fs::read_dir(format!("../games/tests/frozen/{id}")).unwrap() {
            let record = Record::parse(&fs::read_to_string(file.unwrap().path()).unwrap()).unwrap();
            if record.version != game.about().version {
                continue;
            }
            let replayed = record.replay(record.rules(&server.library).unwrap(), |game| {
                for seat in (0..record.seats.len() as u8).map(Seat::new) {
                    let ask = game.prompt(seat)?.map(
                        |it| json!({"choices": it.choices, "default": it.default, "forms": it.forms}),
                    );
                    let (view, events) = (game.view(Some(seat))?, game.events(Some(seat))?);
                    schemas.check_frame(&json!({"view": view, "events": events, "ask": ask}));
                }
                Ok(())
            });
            replayed.unwrap();
        }
    }
}

#[tokio::test]
async fn the_schemas_refuse_what_is_wrong() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let id = ada.create("four", &["me", "me"], json!({})).await;
    ada.play(&id, 0, drop_in(3)).await.unwrap();
    let (api, four) = (Api::new(&ada).await, GameSchemas::of(&ada, "four").await);
    let socket = ada.get("/schemas/socket").await.unwrap();
    let (frame, summary) = (ada.frame(&id, 1).await, ada.summary(&id).await);
    ada.resign(&id, 0).await.unwrap();
    let record = ada.record(&id).await.unwrap();
    let reply = |path| api.schema(&Method::GET, path, "responses/200");
    let new_match = api.schema(&Method::POST, "/matches", "requestBody");
    let watch = json!({"type": "watch", "match": id});

    let spoiled = [
        (&reply("/matches/{id}"), &summary, "/status", json!("dozing")),
        (&reply("/matches/{id}"), &summary, "/seats/0/player", json!("no uuid")),
        (&reply("/matches/{id}/record"), &record, "/entries/0/seq", json!(-1)),
        (&new_match, &json!({"game": "four", "seats": ["me"]}), "/seats/0", json!("you")),
        (&Schema::new(&socket["to_client"]), &frame, "/ask", json!({"id": 1})),
        (&Schema::new(&socket["from_client"]), &watch, "/type", json!("act")),
        (&four.view, &frame["view"], "/columns/3/0", json!("red")),
        (&four.event, &frame["events"][0], "/type", json!("thrown")),
        (&four.command, &frame["ask"]["default"], "/column", json!(1.5)),
        (&four.options, &json!({}), "", json!({"gravity": false})),
    ];
    for (schema, good, place, wrong) in spoiled {
        schema.check(good);
        let mut bad = good.clone();
        *bad.pointer_mut(place).unwrap() = wrong;
        assert!(schema.fault(&bad).is_some(), "{bad} passed");
    }
}
