//! The store's promises, on the real database that `RONDEL_TEST_STORE` names.

mod boards;
mod contention;
mod spares;

use std::sync::Arc;

use rondel_store::*;
use rondel_testbed::Database;
use sqlx::{Connection, PgConnection};
use tempfile::TempDir;
use tokio::task::JoinSet;
use uuid::Uuid;

async fn open(database: &Database) -> (Store, Player) {
    let store = Store::open(database.url()).await.unwrap();
    let player = Player { id: Uuid::new_v4(), name: "Ada".into(), bot: true, account: None };
    store.add_player(player.clone(), [1; 32], 0).await.unwrap();
    (store, player)
}

async fn add_match(store: &Store, player: &Player, due_at: Option<Millis>) -> StoredMatch {
    let header = Arc::new(Header {
        id: Uuid::new_v4(),
        game: "game".into(),
        version: 3,
        source: Some([2; 32]),
        options: "{}".into(),
        practice: Some("[]".into()),
        seed: [3; 32],
        rematch_of: None,
        tournament: None,
        ask_seconds: Some(4),
        bank_seconds: 5,
        bot_pace_ms: 6,
        listed: true,
        rated: false,
        board: Some(r#"{"name":"灯笼湾"}"#.into()),
        join_code: Some([4; 32]),
        creator: player.id,
        created_at: 7,
        request: None,
    });
    let (status, started_at) = (Status::Playing, Some(8));
    let progress = Progress { status, started_at, due_at, ..Progress::new(u64::MAX) };
    let seats = vec![
        SeatRow { player: Some(player.clone()), ..SeatRow::default() },
        SeatRow { bot: Some("random".into()), ..SeatRow::default() },
    ];
    let (source, copy) = (Some("board".into()), header.clone());
    let new = NewMatch {
        header: copy,
        source,
        progress: progress.clone(),
        seats: seats.clone(),
        entries: Vec::new(),
        bulletin: None,
    };
    StoredMatch {
        number: store.add_match(new).await.unwrap(),
        header,
        progress,
        seats,
        orders: rondel_store::Orders::default(),
        rematch: None,
        rating_changes: Vec::new(),
        gone: Vec::new(),
    }
}

fn first_entry(stored: &StoredMatch, command: &str) -> Change {
    let entry = Entry {
        seq: 1,
        kind: EntryKind::Answer,
        seat: Some(0),
        ask: Some(0),
        command: Some(command.into()),
        author: Author::StandIn,
        at: 9,
        clock_ms: 10,
        fingerprint: u64::MAX - 1,
    };
    let progress = Progress { revision: 1, seq: 1, ..stored.progress.clone() };
    let (number, id) = (stored.number, stored.header.id);
    Change {
        number,
        id,
        progress,
        is_rated: stored.header.rated,
        tournament: None,
        moves_due: true,
        seats: None,
        terms: None,
        orders: None,
        entry: Some(entry),
        if_node: None,
        bulletin: None,
    }
}

#[tokio::test]
async fn everything_written_is_read_back_after_reopening() {
    let database = Database::chosen().await;
    let (store, player) = open(&database).await;
    let mut stored = add_match(&store, &player, Some(1)).await;
    assert_eq!(store.unfinished_seats(player.id).await.unwrap(), [(stored.header.id, 0)]);

    let mut change = first_entry(&stored, "1");
    (change.progress.status, change.progress.node) = (Status::Finished, -13);
    change.progress.ranks = Some(vec![2, 1]);
    change.progress.failure =
        Some(Failure { entry: 1, build: "b".into(), input: Some("{}".into()) });
    (change.progress.paused_at, change.progress.resumed_at) = (Some(11), Some(12));
    (change.progress.waiting, change.progress.removed) = (1 << 31, vec![player.id, Uuid::max()]);
    (change.progress.used_ms, change.progress.host_queue) = (vec![0, 1 << 40], vec![Uuid::max()]);
    (stored.seats[0].misses, stored.seats[0].takeback) = (2, Some(Consent::Asks));
    let (label, kept_for) = (Some("Bo".into()), Some(player.clone()));
    stored.seats.push(SeatRow { label, kept_for, wants_pause: true, ..SeatRow::default() });
    change.seats = Some(stored.seats.clone());
    stored.progress = change.progress.clone();
    store.commit(change.clone()).await.unwrap();
    store.close().await;

    let store = Store::open(database.url()).await.unwrap();
    assert!(store.find_match(stored.header.id).await.unwrap() == Some(stored.clone()));
    assert_eq!(store.entries(stored.number, 1..=1).await.unwrap().pop(), change.entry);
    assert_eq!(store.entry_of(stored.number, 0, Some(0)).await.unwrap(), change.entry);
    assert_eq!(store.entry_of(stored.number, 0, None).await.unwrap(), None);
    assert_eq!(store.source(&[2; 32]).await.unwrap(), "board");
    assert_eq!(store.unfinished_seats(player.id).await.unwrap(), []);
    assert_eq!(store.account_by_token(&[1; 32]).await.unwrap().map(|it| it.player), Some(player));
    assert!(store.account_by_token(&[9; 32]).await.unwrap().is_none());
}

#[tokio::test]
async fn of_writes_that_race_one_wins_for_each_match() {
    let database = Database::chosen().await;
    let (store, player) = open(&database).await;
    let mut matches = Vec::new();
    for _ in 0..10 {
        matches.push(add_match(&store, &player, None).await);
    }
    let mut racers = JoinSet::new();
    for (rival, stored) in (0..5).flat_map(|rival| matches.iter().map(move |it| (rival, it))) {
        let (store, change) = (store.clone(), first_entry(stored, &rival.to_string()));
        racers.spawn(async move { (store.commit(change.clone()).await, change) });
    }
    let mut winners = 0;
    for (outcome, change) in racers.join_all().await {
        let journal = store.entries(change.number, 1..=9).await.unwrap();
        assert_eq!(outcome.is_ok(), journal == [change.entry.unwrap()]);
        assert!(matches!(outcome, Ok(()) | Err(StoreError::Conflict)));
        winners += usize::from(outcome.is_ok());
    }
    assert_eq!(winners, 10);
}

#[tokio::test]
async fn due_matches_come_in_pages() {
    let database = Database::chosen().await;
    let (store, player) = open(&database).await;
    for due_at in [Some(20), None, Some(10), Some(10), Some(31)] {
        add_match(&store, &player, due_at).await;
    }
    let page = async |after| {
        let due = store.due(30, 30, after, 1).await.unwrap();
        due.first().map(|due| (due.at, due.number))
    };
    assert_eq!(page((0, 0)).await, Some((10, 3)));
    assert_eq!(page((10, 3)).await, Some((10, 4)));
    assert_eq!(page((10, 4)).await, Some((20, 1)));
    assert_eq!(page((20, 1)).await, None);
}

async fn cause(url: &str) -> String {
    Store::open(url).await.err().unwrap().to_string()
}

#[tokio::test]
async fn a_database_of_another_version_is_refused() {
    let database = Database::chosen().await;
    let (store, _) = open(&database).await;
    Store::visit(database.url()).await.unwrap().close().await;
    store.close().await;
    database.sql("UPDATE _sqlx_migrations SET version = 999 WHERE version = 2").await;
    assert!(cause(database.url()).await.contains("newer Rondel"));
    assert!(matches!(Store::visit(database.url()).await, Err(OpenError::Newer(_))));
    database.sql("DELETE FROM _sqlx_migrations WHERE version > 1").await;
    assert!(matches!(Store::visit(database.url()).await, Err(OpenError::Older(_))));
}

#[tokio::test]
async fn a_file_that_cannot_be_used_says_why_and_is_left_alone() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("my games?.db").to_str().unwrap().to_owned();
    assert!(Store::visit(&path).await.is_err() && !std::fs::exists(&path).unwrap());
    let _serving = Store::open(&path).await.unwrap();
    assert!(cause(&path).await.contains("in use"));

    let notes = folder.path().join("notes.txt");
    std::fs::write(&notes, "not a database, but somebody's notes").unwrap();
    assert!(cause(notes.to_str().unwrap()).await.contains("not a database"));
    assert_eq!(std::fs::read(&notes).unwrap(), b"not a database, but somebody's notes");
    assert!(cause(folder.path().join("no/such.db").to_str().unwrap()).await.contains("no/such.db"));
    assert!(!cause("mysql://user:hunter2@host/db").await.contains("hunter2"));
}

#[tokio::test]
async fn players_and_spectators_each_have_their_own_limit_of_chat() {
    let database = Database::chosen().await;
    let (store, author) = open(&database).await;
    let number = add_match(&store, &author, None).await.number;
    let line = |spectator| ChatLine {
        player: author.id,
        name: author.name.clone(),
        spectator,
        text: "hi".into(),
        at: 1,
    };
    let mut ids = Vec::new();
    for spectator in [true, true, true, false] {
        ids.push(store.add_chat(number, line(spectator), 2, None).await.unwrap());
    }
    assert_eq!(ids, [Some(1), Some(2), None, Some(3)]);
    assert_eq!(
        store.chat(number, 0).await.unwrap(),
        [(1, line(true)), (2, line(true)), (3, line(false))]
    );
}

#[tokio::test]
async fn a_server_that_cannot_be_used_is_named_without_its_password() {
    let database = Database::postgres().await;
    let url = database.url().replace("postgres@", "postgres:hunter2@");
    let said = cause(&format!("{url}_absent")).await;
    assert!(said.contains("does not exist") && said.contains("127.0.0.1"), "{said}");
    for said in [said, cause(&format!("{url}?sslmode=x")).await] {
        assert!(!said.contains("hunter2"), "{said}");
    }
}

#[tokio::test]
async fn nodes_that_start_together_migrate_once() {
    let database = Database::postgres().await;
    let url = database.url();
    let (a, b, c) = tokio::join!(Store::open(url), Store::open(url), Store::open(url));
    let nodes = [a, b, c].map(|store| store.unwrap().node());
    assert!(nodes[0] != nodes[1] && nodes[1] != nodes[2]);
    let firsts = "SELECT count(*) FROM _sqlx_migrations WHERE version = 1 AND success";
    assert_eq!(database.number(firsts).await, 1);
}

#[tokio::test]
async fn two_nodes_that_commit_in_opposite_orders_each_lose_only_single_matches() {
    let database = Database::postgres().await;
    let (first, player) = open(&database).await;
    let second = Store::open(database.url()).await.unwrap();
    let mut matches = Vec::new();
    for _ in 0..40 {
        matches.push(add_match(&first, &player, None).await);
    }
    for round in 1..=10 {
        let mut racers = JoinSet::new();
        for store in [&first, &second] {
            matches.reverse();
            for stored in &matches {
                let mut change = first_entry(stored, "1");
                change.progress.revision = round.into();
                change.entry.as_mut().unwrap().seq = round;
                change.seats = (round % 2 == 0).then(|| stored.seats.clone());
                let store = store.clone();
                racers.spawn(async move { store.commit(change).await });
            }
        }
        let outcomes = racers.join_all().await;
        let lost = outcomes.iter().filter(|it| matches!(it, Err(StoreError::Conflict))).count();
        assert_eq!((outcomes.iter().flatten().count(), lost), (40, 40));
    }
    assert_eq!(database.number("SELECT count(*) FROM journal").await, 400);
}

#[tokio::test]
async fn a_claim_stops_the_other_nodes_bots_and_nothing_else() {
    let database = Database::chosen().await;
    let (store, player) = open(&database).await;
    let rival = Store::visit(database.url()).await.unwrap();
    let stored = add_match(&store, &player, Some(10)).await;
    rival.claim(stored.header.id).await.unwrap();
    assert_eq!(store.revision(stored.number).await.unwrap(), Some((0, rival.node())));
    let due = async |store: &Store, overdue| store.due(10, overdue, (0, 0), 9).await.unwrap().len();
    assert_eq!([due(&rival, 9).await, due(&store, 9).await, due(&store, 10).await], [1, 0, 1]);

    let by_a_bot = Change { if_node: Some(0), ..first_entry(&stored, "1") };
    assert!(matches!(store.commit(by_a_bot).await, Err(StoreError::Conflict)));
    store.commit(first_entry(&stored, "2")).await.unwrap();
}

async fn bodies(reader: &mut Bulletins) -> Vec<String> {
    reader.read().await.unwrap().0.into_iter().map(|it| it.body).collect()
}

#[tokio::test]
async fn others_read_a_bulletin_once_if_its_write_was_made() {
    let database = Database::chosen().await;
    let (store, player) = open(&database).await;
    let other = Store::visit(database.url()).await.unwrap();
    store.post("before".into()).await.unwrap();
    let (mut own, mut reader) =
        (store.bulletins().await.unwrap(), other.bulletins().await.unwrap());
    let stored = add_match(&store, &player, None).await;
    for body in ["won", "lost"] {
        let _ =
            store.commit(Change { bulletin: Some(body.into()), ..first_entry(&stored, "1") }).await;
    }
    assert_eq!(bodies(&mut reader).await, ["won"]);
    assert!(bodies(&mut reader).await.is_empty() && bodies(&mut own).await.is_empty());

    database.sql("UPDATE bulletins SET at = 0").await;
    store.forget_old_bulletins().await.unwrap();
    assert_eq!(database.column::<String>("SELECT body FROM bulletins").await, ["won"]);
}

#[tokio::test]
async fn a_bulletin_that_commits_after_a_later_one_is_not_skipped() {
    let database = Database::postgres().await;
    let (store, _) = open(&database).await;
    let mut reader = Store::visit(database.url()).await.unwrap().bulletins().await.unwrap();
    let mut slow = PgConnection::connect(database.url()).await.unwrap();
    let begun = "BEGIN; INSERT INTO bulletins (node, at, body) VALUES (1, 0, 'slow')";
    sqlx::raw_sql(begun).execute(&mut slow).await.unwrap();
    store.post("quick".into()).await.unwrap();
    assert_eq!(bodies(&mut reader).await, ["quick"]);
    sqlx::raw_sql("COMMIT").execute(&mut slow).await.unwrap();
    assert_eq!(bodies(&mut reader).await, ["slow"]);
    assert!(bodies(&mut reader).await.is_empty());
}

#[tokio::test]
async fn a_source_goes_with_the_last_match_that_pinned_it() {
    let database = Database::chosen().await;
    let (store, player) = open(&database).await;
    let matches = [add_match(&store, &player, None).await, add_match(&store, &player, None).await];
    for (stored, left) in matches.iter().zip([1, 0]) {
        let stale = Stale { number: stored.number, id: stored.header.id, entries: 0 };
        store.delete_matches(&[stale], "[]").await.unwrap();
        assert_eq!(database.number("SELECT count(*) FROM sources").await, left);
    }
}

#[tokio::test]
async fn journals_read_whole_while_sqlite_moves_their_entries_on() {
    let database = Database::sqlite();
    let (store, player) = open(&database).await;
    let mut matches = Vec::new();
    for _ in 0..200 {
        matches.push(add_match(&store, &player, None).await);
    }
    for seq in 1..=7 {
        let mut commits = JoinSet::new();
        for stored in &matches {
            let (store, mut change) =
                (store.clone(), first_entry(stored, &stored.number.to_string()));
            (change.progress.revision, change.entry.as_mut().unwrap().seq) = (seq.into(), seq);
            commits.spawn(async move { store.commit(change).await.unwrap() });
        }
        commits.join_all().await;
        for stored in &matches {
            let entries = store.entries(stored.number, 1..=seq).await.unwrap();
            let found = entries.into_iter().map(|it| (it.seq, it.command.unwrap()));
            assert!(found.eq((1..=seq).map(|seq| (seq, stored.number.to_string()))));
        }
    }
    let waiting = database.number("SELECT count(*) FROM new_entries").await;
    assert!((1..=512).contains(&waiting), "{waiting}");
    assert_eq!(database.number("SELECT count(*) FROM entries").await, 1400 - waiting);
}
