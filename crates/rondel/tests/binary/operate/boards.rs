//! The operator and the boards that players have saved.

use rondel_games::tycoon::Tycoon;
use rondel_testbed::Database;
use serde_json::json;

use super::{Api, Process, admin, fails, id_of, on, succeeds};

impl Api {
    /// Saves the classic board under this name, and returns its id.
    pub(crate) async fn save_town(&self, name: &str) -> String {
        let source = Tycoon::CLASSIC_BOARD.replace("Port Rondel", name);
        let saved = self.post("games/tycoon/boards", json!({"source": source})).await.unwrap();
        saved["id"].as_str().unwrap().to_owned()
    }
}

#[tokio::test]
async fn a_boards_text_goes_once_it_is_both_removed_and_pruned() {
    let database = Database::chosen().await;
    let server = Process::start(&mut on(&database));
    let (ada, bo) = (server.guest().await, server.guest().await);
    let (kept, removed) = (ada.save_town("Kept").await, bo.save_town("Rude").await);
    bo.save_town("Ruder").await;
    let on_board = |board| json!({"game": "tycoon", "seats": ["me", "me"], "board": board});
    let mut paths = Vec::new();
    for board in [&kept, &removed] {
        paths.push(ada.create(on_board(board)).await.unwrap());
    }
    let listed = succeeds(&mut admin(&database, "boards"));
    assert!(listed.contains(&removed) && listed.contains("Kept"), "{listed}");

    let link = format!("https://a.example/x/tycoon/{}?copy", removed.replace(':', "%3A"));
    succeeds(&mut admin(&database, &format!("remove-board {link}")));
    fails(&mut admin(&database, &format!("remove-board {removed}")), "no such saved board");
    assert_eq!(ada.attempt("matches", on_board(&removed)).await["error"]["key"], "no_such_board");
    let player = bo.get("players/me").await.unwrap()["id"].take();
    let task = format!("remove-board --player {}", player.as_str().unwrap());
    assert!(succeeds(&mut admin(&database, &task)).contains("Removed 1 board."));
    let verified = succeeds(on(&database).arg("verify"));
    assert!(verified.contains("2 matches") && verified.contains("1 saved board."), "{verified}");

    assert_eq!(database.number("SELECT count(*) FROM sources").await, 2);
    for path in paths {
        ada.post(&format!("{path}/resign"), json!({"seat": 0})).await.unwrap();
        succeeds(&mut admin(&database, &format!("prune --match {}", id_of(&path))));
    }
    assert_eq!(database.number("SELECT count(*) FROM sources").await, 1);
    ada.create(on_board(&kept)).await.unwrap();

    drop(server);
    database.sql("UPDATE sources SET text = '\"\\u001b[2J\" = 1'").await;
    let report = fails(on(&database).arg("verify"), "cannot be replayed");
    assert!(
        report.contains(&format!("Board {kept}: line 1")) && !report.contains('\x1b'),
        "{report}"
    );
}
