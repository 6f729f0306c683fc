use std::time::Duration;

use rondel_store::*;
use rondel_testbed::Database;
use sqlx::{Connection, Executor, PgConnection};
use uuid::Uuid;

use crate::{add_match, open};

#[tokio::test]
async fn a_board_is_deleted_while_a_match_pins_its_text_and_both_succeed() {
    let database = Database::postgres().await;
    let (store, ada) = open(&database).await;
    add_match(&store, &ada, None).await;
    let board = SavedBoard {
        id: Uuid::new_v4(),
        owner: ada.id,
        game: "game".into(),
        source: [9; 32],
        name: "Mine".into(),
        translations: "{}".into(),
        saved_at: 0,
    };
    let how = Saving::New { most_of_owner: 1, most_of_all: 1 };
    store.save_board(&board, "mine", how).await.unwrap();

    let mut other = PgConnection::connect(database.url()).await.unwrap();
    let pin = "BEGIN; UPDATE matches SET source = (SELECT source FROM saved_boards)";
    other.execute(pin).await.unwrap();
    let commit = async {
        let waiting = "SELECT FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))";
        while other.fetch_optional(waiting).await.unwrap().is_none() {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        other.execute("COMMIT").await.unwrap();
    };
    let delete = store.delete_boards(BoardFilter { id: Some(board.id), owner: None });
    let (deleted, met) = tokio::join!(delete, tokio::time::timeout(PATIENCE, commit));
    met.unwrap();
    assert_eq!(deleted.unwrap(), 1);
    assert_eq!(store.find_source(&board.source).await.unwrap().as_deref(), Some("mine"));
}
