//! The group commit beside other transactions.

use std::time::Duration;

use rondel_store::*;
use rondel_testbed::Database;
use sqlx::{Connection, Executor, PgConnection};
use tokio::task::JoinSet;

use crate::{add_match, first_entry, open};

/// Returns once each of them has begun to wait.
async fn cancel_tickets(store: &Store, player: &Player) -> JoinSet<Result<(), StoreError>> {
    let (mut cancels, player) = (JoinSet::new(), player.id);
    for n in 0..30 {
        let store = store.clone();
        cancels.spawn(async move { store.cancel_ticket(player, [n; 32], 0).await });
    }
    tokio::task::yield_now().await;
    cancels
}

#[tokio::test]
async fn on_sqlite_a_batch_overtakes_a_queue_of_transactions() {
    let database = Database::sqlite();
    let (store, player) = open(&database).await;
    let change = first_entry(&add_match(&store, &player, None).await, "1");
    let mut cancels = cancel_tickets(&store, &player).await;
    store.commit(change).await.unwrap();
    let earlier = std::iter::from_fn(|| cancels.try_join_next()).count();
    assert!(earlier <= 2, "{earlier} went first");
}

#[tokio::test]
async fn on_postgres_a_batch_has_a_connection_while_all_other_transactions_are_stuck() {
    let database = Database::postgres().await;
    let (store, player) = open(&database).await;
    let change = first_entry(&add_match(&store, &player, None).await, "1");
    let mut other = PgConnection::connect(database.url()).await.unwrap();
    other.execute("BEGIN; LOCK tickets").await.unwrap();
    let mut cancels = cancel_tickets(&store, &player).await;
    store.commit(change).await.unwrap();
    assert!(cancels.try_join_next().is_none());
    other.close().await.unwrap();
    assert!(cancels.join_all().await.iter().all(Result::is_ok));
    store.close().await;
}

#[tokio::test]
async fn a_batch_that_waits_for_a_deletion_holds_no_row_that_the_deletion_needs() {
    let database = Database::postgres().await;
    let (store, player) = open(&database).await;
    let stored = add_match(&store, &player, None).await;
    database.sql("UPDATE matches SET rated = TRUE").await;
    let mut finish =
        Change { is_rated: true, seats: Some(stored.seats.clone()), ..first_entry(&stored, "1") };
    (finish.progress.status, finish.progress.ranks) = (Status::Finished, Some(vec![1, 2]));

    // It stands where a deletion has only just begun.
    let mut deletion = PgConnection::connect(database.url()).await.unwrap();
    let begin = "BEGIN; SELECT pg_advisory_xact_lock(x'00726174696e6773'::bigint)";
    deletion.execute(begin).await.unwrap();
    let go_on = async {
        let waiting = "SELECT FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))";
        while deletion.fetch_optional(waiting).await.unwrap().is_none() {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        deletion.execute("SELECT FROM seats FOR UPDATE NOWAIT; COMMIT").await.unwrap();
    };
    let (finished, met) = tokio::join!(store.commit(finish), tokio::time::timeout(PATIENCE, go_on));
    finished.unwrap();
    met.unwrap();
    assert_eq!(store.ratings_of(player.id).await.unwrap().len(), 1);
}
