//! Which boards a match, and a rated one, may be played on.

use rondel_games::tycoon::Tycoon;
use serde_json::json;

use super::assert_refused;
use crate::harness::Server;

#[tokio::test]
async fn a_rated_match_needs_a_shipped_board_and_its_rematch_follows_it() {
    let server = Server::new().await;
    let (ada, bo) = (server.account("Ada").await, server.account("Bo").await);
    let copy = server.library.read_board("tycoon", Tycoon::CLASSIC_BOARD).unwrap().unwrap();
    server.library.set_board_files([("copy".to_owned(), copy)]);
    let create = async |game: &str, board: &str| {
        let terms = json!({"game": game, "board": board, "seats": ["me", "open"], "rated": true});
        ada.post("/matches", terms).await
    };
    assert_refused(create("tycoon", "copy").await, 400, "rated_board");
    let unknown = format!("sha256:{}", "0".repeat(64));
    for (game, board) in [("isle", "copy"), ("four", "classic"), ("tycoon", &unknown)] {
        assert_refused(create(game, board).await, 400, "no_such_board");
        assert_refused(
            ada.get(&format!("/games/{game}/boards/{board}")).await,
            404,
            "no_such_board",
        );
    }
    assert_eq!(ada.get("/games/four/boards").await.unwrap(), json!({"boards": []}));

    let made = create("tycoon", "classic").await.unwrap();
    let id = made["id"].as_str().unwrap();
    bo.join(id).await.unwrap();
    bo.resign(id, 1).await.unwrap();
    let revised = Tycoon::CLASSIC_BOARD.replace("Port Rondel", "New Rondel");
    server.library.add_board("classic", Tycoon::on_board(&revised).unwrap());
    let rematch = ada.tell(id, "rematch", json!({})).await.unwrap();
    assert_eq!(
        (&rematch["rated"], &rematch["board"]["name"]),
        (&json!(true), &json!("New Rondel"))
    );
}
