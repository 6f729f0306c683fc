//! What may stand between a node and its PostgreSQL: a pooler, and a name that moves in a failover.

use std::fs;
use std::sync::Arc;
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use futures_util::future::join_all;
use rondel_testbed::{Database, PgBouncer, Postgres};
use serde_json::json;
use tempfile::NamedTempFile;
use tokio::net::{TcpListener, TcpStream};

use super::{Process, drop_after, eventually, fails, on, succeeds};

/// The database's address, at another port.
fn through(database: &Database, server: &Postgres, port: u16) -> String {
    database.url().replace(&format!(":{}/", server.port()), &format!(":{port}/"))
}

#[tokio::test]
async fn two_nodes_play_through_pgbouncer_in_session_mode() {
    let postgres = Arc::new(Postgres::launch());
    let (database, bouncer) = (Database::on(postgres.clone()).await, PgBouncer::before(&postgres));
    let pooled = || {
        let mut command = on(&database);
        command.env("RONDEL_DATABASE", through(&database, &postgres, bouncer.port()));
        command
    };
    let (first, second) = (Process::start(&mut pooled()), Process::start(&mut pooled()));
    let api = first.guest().await;
    let path = api.four(0).await;
    for (seq, node) in (0..4).zip([&second, &first].into_iter().cycle()) {
        api.at(node).play(&path, seq..seq + 1).await;
    }
    // The next node is given the connections that these leave.
    drop((first, second));
    let third = Process::start(&mut pooled());
    let api = api.at(&third);
    api.play(&path, 4..7).await;
    // Ratings are the only fractions that are stored.
    let (_, winner) = super::people::rated_match(&third).await;
    assert_eq!(api.get(&format!("players/{winner}")).await.unwrap()["ratings"][0]["rating"], 1658);
    assert!(succeeds(pooled().arg("verify")).contains("2 matches, with 14 entries"));
}

/// Stands for a name: new connections go to the port in `target`, and old ones stay where they are.
async fn forward(target: Arc<AtomicU16>) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = listener.local_addr().unwrap().port();
    tokio::spawn(async move {
        while let Ok((mut near, _)) = listener.accept().await {
            let far = TcpStream::connect(("127.0.0.1", target.load(Relaxed)));
            tokio::spawn(async move {
                let mut far = far.await?;
                near.set_nodelay(true).and(far.set_nodelay(true))?;
                tokio::io::copy_bidirectional(&mut near, &mut far).await
            });
        }
    });
    port
}

#[tokio::test(flavor = "multi_thread")]
async fn a_failover_that_passes_a_standby_loses_no_move_and_leaves_no_read_only_connection() {
    let (primary, log) = (Arc::new(Postgres::launch()), NamedTempFile::new().unwrap());
    let database = Database::on(primary.clone()).await;
    let (bystander, heir) = (primary.standby(), primary.standby());
    database.sql("ALTER SYSTEM SET synchronous_standby_names = 'FIRST 2 (*)'").await;
    database.sql("SELECT pg_reload_conf()::text").await;
    let target = Arc::new(AtomicU16::new(primary.port()));
    let url = through(&database, &primary, forward(target.clone()).await);
    let node = || {
        let mut command = on(&database);
        command.env("RONDEL_DATABASE", format!("{url}?target_session_attrs=read-write"));
        command
    };
    let server = Process::start(node().stderr(log.reopen().unwrap()));
    let api = server.guest().await;
    let path = api.four(3).await;

    primary.crash();
    target.store(bystander.port(), Relaxed);
    let crowd = || join_all((0..20).map(|_| api.attempt("players", json!({"name": "Bo"}))));
    assert!(crowd().await.iter().all(|reply| reply["error"]["code"] == "unavailable"));
    fails(&mut node(), "it is read-only, as a standby is");

    heir.promote();
    target.store(heir.port(), Relaxed);
    let commands = format!("{path}/commands");
    let is_taken = async || api.attempt(&commands, drop_after(3)).await["seq"] == 4;
    eventually("the command is taken", is_taken).await;
    for seq in 4..7 {
        api.play(&path, seq..seq + 1).await;
        let replies = crowd().await;
        assert!(replies.iter().all(|reply| reply["token"].is_string()), "{replies:?}");
    }
    assert_eq!(api.status(&path).await, "finished");
    assert!(succeeds(node().arg("verify")).contains("1 match, with 7 entries"));
    assert!(!fs::read_to_string(&log).unwrap().contains("panic"));
}
