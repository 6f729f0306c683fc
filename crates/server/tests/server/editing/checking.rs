//! The verdict on a board's text.

use reqwest::Method;
use rondel_games::board_file;
use rondel_protocol::{MAX_BOARD_BODY_BYTES, MAX_BOARD_BYTES};
use serde_json::json;

use super::{ISLET, edited, places, town};
use crate::harness::*;

#[tokio::test]
async fn every_mistake_of_a_board_has_its_line_its_path_and_a_key() {
    let (server, clean) = (Server::new().await, town("Mine"));
    let edits = [
        ("houses = 32", "houses = 300"),
        ("#8c5a3c", "url(x)"),
        ("\"Eel Lane\"", "\" \""),
        ("price = 60", "price = -60"),
        ("deck = \"Y\"", "deck = \"Z\""),
        ("square = 39", "square = 40"),
    ];
    let (ada, broken) = (server.player("Ada").await, edited(&clean, &edits));
    let verdict = ada.check("tycoon", &broken).await;
    let mistakes = &verdict["mistakes"];
    let expected = [
        "rules.houses out_of_range",
        "groups.0.colour colour",
        "squares.1.name length",
        "squares.1.price out_of_range",
        "squares.2.deck no_deck",
        "decks.0.cards.4.square no_square",
    ];
    assert_eq!(places(mistakes), expected);
    let lines = edits.map(|(old, _)| board_file::line_at(&clean, clean.find(old).unwrap()));
    assert_eq!(each(list(mistakes), "line"), json!(lines));
    assert_eq!(mistakes[3]["params"], json!({"min": 0, "max": 1_000_000}));
    assert_eq!(verdict["document"]["rules"]["houses"], 300);
    assert!(verdict["landing_odds"].is_null());

    let refusal = ada.save("tycoon", &broken).await.refused_as(400, "bad_request", "0 to 255");
    assert_eq!((&refusal["key"], &refusal["params"]["mistakes"]), (&json!("bad_board"), mistakes));
    assert!(ada.my_boards().await.is_empty());
}

#[tokio::test]
async fn every_mistake_of_a_map_is_marked_on_its_square_or_street() {
    let server = Server::new().await;
    let nobody = server.spectator();
    type Edit = (&'static str, &'static str);
    #[rustfmt::skip]
    let cases: [(&[Edit], &[&str]); 9] = [
        (&[], &[]),
        (&[("price = 200", "price = 5"), ("\"cave\"", "\"harbour\"")],
            &["streets.1 price", "squares no_cave", "squares.8 only_one"]),
        (&[("[3, 1]", "[3, 64]"), ("[3, 3]", "[3, 2]")], &["squares.4 off_grid", "squares.6 same_place"]),
        (&[("street = \"hill\"", "street = \"dale\"")], &["streets.1 no_plot", "squares.7 no_street"]),
        (&[("\"market\"", "\"market\", to = [[2, 3], [9, 9]]")],
            &["squares.5 road_to_nowhere", "squares.6 no_way_there"]),
        (&[("\"market\"", "\"market\", to = [[2, 3], [3, 3]]"), ("\"well\"", "\"well\", to = []")],
            &["squares.6 dead_end", "squares.6 no_way_back"]),
        (&[("\"well\"", "\"well\", street = \"quay\""), ("\"park\"", "\"park\", to = [[0, 0], [0, 0]]")],
            &["squares.6 street_or_kind", "squares.11 same_road"]),
        (&[("\"Islet\"", r#""Is\nlet""#)], &["name control"]),
        (&[("[3, 1]", "[3, -1]")], &["squares.4.at.1 out_of_range"]),
    ];
    for (edits, expected) in cases {
        let verdict = nobody.check("isle", &edited(ISLET, edits)).await;
        assert_eq!(places(&verdict["mistakes"]), expected);
        assert!(verdict["document"].is_object(), "{edits:?}");
    }
}

#[tokio::test]
async fn a_text_without_the_formats_shape_has_no_document() {
    let server = Server::new().await;
    let nobody = server.spectator();
    for (old, new, line, place) in [
        ("\"isle\"", "\"tycoon\"", 1, " wrong_game"),
        ("\"Islet\"", "“Islet”", 2, " not_toml"),
        ("price = 200", "price = 200, Price = 300", 5, "streets.1.price given_twice"),
        ("price = 200", "cost = 200", 5, "streets.1.cost shape"),
        ("\"well\"", "\"wel\"", 14, "squares.6.kind shape"),
        ("\"well\"", "{ well = {} }", 14, "squares.6.kind shape"),
    ] {
        let verdict = nobody.check("isle", &edited(ISLET, &[(old, new)])).await;
        assert_eq!(places(&verdict["mistakes"]), [place]);
        assert!(verdict["mistakes"][0]["line"] == line && verdict["document"].is_null(), "{new}");
    }
    for game in ["four", "nothing"] {
        let check =
            nobody.post(&format!("/games/{game}/board-checks"), json!({"source": ""})).await;
        check.refused_as(404, "not_found", game);
    }
}

#[tokio::test]
async fn a_sound_board_has_its_landing_odds_and_a_warning_does_not_stop_it() {
    let server = Server::new().await;
    let (ada, clean) = (server.player("Ada").await, town("Mine"));
    let other = ada.check("tycoon", &clean).await["document"]["squares"][3]["name"].to_string();
    let twins = edited(&clean, &[(&other, "\"eel lane\"")]);
    let verdict = ada.check("tycoon", &twins).await;
    assert_eq!(places(&verdict["warnings"]), ["squares.3.name namesake"]);
    let odds = Vec::from_iter(list(&verdict["landing_odds"]).iter().map(|it| it.as_f64().unwrap()));
    assert!((odds.iter().sum::<f64>() - 1.0).abs() < 1e-9);
    // The jail, and the square that leads to it.
    assert!(odds.iter().all(|it| *it <= odds[10]) && odds[30] == 0.0);
    ada.save("tycoon", &twins).await.unwrap();
}

#[tokio::test]
async fn a_board_has_one_text_however_it_was_typed() {
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let typed =
        format!("\u{feff}{}", ISLET.replace('\n', "\r\n").replace(" = ", "\u{a0}=\u{3000}"));
    let id = ada.save("isle", &typed).await.unwrap();
    assert_eq!(ada.save("isle", ISLET).await.unwrap(), id);
    assert_eq!(ada.source("isle", &id).await.unwrap(), ISLET);
}

#[tokio::test]
async fn the_largest_board_fits_the_request_even_with_every_character_escaped() {
    assert_eq!(MAX_BOARD_BYTES, board_file::MAX_BYTES);
    let server = Server::new().await;
    let ada = server.player("Ada").await;
    let largest = format!("{ISLET}{}", "#".repeat(MAX_BOARD_BYTES - ISLET.len()));
    let escaped = String::from_iter(largest.encode_utf16().map(|it| format!("\\u{it:04x}")));
    let post = async |body: String| {
        send(ada.request(Method::POST, "/api/games/isle/boards").body(body)).await
    };
    let saved = post(format!(r#"{{"source": "{escaped}"}}"#)).await.unwrap();
    assert!(ada.source("isle", saved["id"].as_str().unwrap()).await.unwrap() == largest);

    let refusal = ada.save("isle", &format!("{largest}#")).await;
    assert_eq!(refusal.refused_as(413, "too_large", "256 KiB")["key"], "board_too_large");
    post(" ".repeat(MAX_BOARD_BODY_BYTES + 1)).await.refused_as(413, "too_large", "at most");
}

#[tokio::test]
async fn a_verdict_stays_small_whatever_the_text() {
    let server = Server::new().await;
    let long_name = format!("\"{}\"", "x".repeat(5000));
    let rents = format!("[{}]", "-1, ".repeat(600));
    let named =
        edited(&town("Mine"), &[("\"Eel Lane\"", &long_name), ("price = 60", "price = -1")]);
    let verdict = server.spectator().check("tycoon", &named).await;
    assert_eq!(verdict["mistakes"][1]["message"].as_str().unwrap().len(), 400);
    let verdict = server.spectator().check("tycoon", &edited(&named, &[("[4, 10]", &rents)])).await;
    assert_eq!(list(&verdict["mistakes"]).len(), 500);
}
