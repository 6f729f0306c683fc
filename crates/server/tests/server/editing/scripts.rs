//! A board with scripts comes from the host alone.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use rondel_engine::BoardError;
use rondel_games::isle::Isle;
use serde_json::json;
use sha2::{Digest, Sha256};

use super::{ISLET, edited, places};
use crate::harness::*;

/// Counts the calls of Isle's reader, which is where scripts would be compiled.
fn count_readings(server: &Server) -> Arc<AtomicU32> {
    let count = Arc::new(AtomicU32::new(0));
    let shared = count.clone();
    server.library.add_board_reader("isle", move |_| {
        shared.fetch_add(1, Ordering::SeqCst);
        Err::<Isle, _>(BoardError::new(1, "the reader was called"))
    });
    count
}

#[tokio::test]
async fn no_route_lets_a_script_reach_the_games_reader() {
    let server = Server::new().await;
    let (ada, readings) = (server.player("Ada").await, count_readings(&server));
    let character = "[[characters]]\nid = 'a'\nname = 'A'\nat = [0, 0]\nScript = '''\nx()\n'''\n";
    let hill = r#"{ id = "hill", name = "Hill Road", price = 200 }"#;
    let texts = [
        (
            edited(ISLET, &[("\"well\"", "\"well\", script = ''")]),
            "squares.6.script scripted_board",
        ),
        (format!("{ISLET}{character}"), "characters.0.script scripted_board"),
        // Serde would fill a table's fields from a list, in their order.
        (edited(ISLET, &[(hill, "['hill', 'Hill', {}, 200, 'x()']")]), "streets.1 shape"),
        (format!("{ISLET}characters = [['a', 'A', {{}}, [0, 0], 'x()']]"), "characters.0 shape"),
    ];
    for (text, place) in &texts {
        assert_eq!(places(&ada.check("isle", text).await["mistakes"]), [*place]);
        let key = if place.ends_with("shape") { "bad_board" } else { "scripted_board" };
        assert_eq!(ada.save("isle", text).await.unwrap_err().error["key"], key);
        assert_eq!(ada.trial("isle", text, 1).await.unwrap_err().error["key"], key);
    }

    // A match on a map that the host once offered has left its text in the database.
    let (stored, hash) = (&texts[0].0, hex::encode(Sha256::digest(&texts[0].0)));
    let bytes = match server.database.is_postgres() {
        true => format!("'\\x{hash}'"),
        false => format!("x'{hash}'"),
    };
    let text = stored.replace('\'', "''");
    server.sql(&format!("INSERT INTO sources (sha256, text) VALUES ({bytes}, '{text}')")).await;
    let (board, table) =
        (format!("sha256:{hash}"), ada.create("isle", &["me", "open"], json!({})).await);
    for reply in [
        ada.post("/matches", json!({"game": "isle", "seats": ["me", "me"], "board": board})).await,
        ada.tell(&table, "terms", json!({"board": board})).await,
        ada.get(&format!("/games/isle/boards/{board}")).await,
        ada.get(&format!("/games/isle/boards/{board}/source")).await,
        ada.get(&format!("/games/isle/limits?seats=2&board={board}")).await,
    ] {
        assert_eq!(reply.unwrap_err().error["key"], "no_such_board");
    }
    assert_eq!(readings.load(Ordering::SeqCst), 0);

    ada.save("isle", ISLET).await.refused_as(400, "bad_request", "the reader was called");
    assert_eq!(readings.load(Ordering::SeqCst), 1);
}

#[tokio::test]
async fn a_reader_that_was_written_for_a_hosts_files_gets_no_players_text() {
    let server = Server::new().await;
    server
        .library
        .add_board_reader("four", |_| Err::<Isle, _>(BoardError::new(1, "it was called")));
    let saved = server.player("Ada").await.save("four", "game = 'four'").await;
    saved.refused_as(404, "not_found", "only from the host's folder");
}
