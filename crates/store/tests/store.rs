//! The store's promises, on a real file.

use std::sync::Arc;

use rondel_store::*;
use sqlx::{Connection, SqliteConnection};
use tempfile::TempDir;
use tokio::task::JoinSet;
use uuid::Uuid;

fn path(folder: &TempDir) -> String {
    folder.path().join("my games?.db").to_str().unwrap().to_owned()
}

async fn open(folder: &TempDir) -> (Store, Player) {
    let store = Store::open(&path(folder)).await.unwrap();
    let player = Player { id: Uuid::new_v4(), name: "Ada".into(), bot: true };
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
        ask_seconds: Some(4),
        bank_seconds: 5,
        bot_pace_ms: 6,
        listed: true,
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
    let new = NewMatch { header: copy, source, progress: progress.clone(), seats: seats.clone() };
    StoredMatch {
        number: store.add_match(new).await.unwrap(),
        header,
        progress,
        seats,
        rematch: None,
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
    Change { number: stored.number, progress, seats: None, entry: Some(entry) }
}

#[tokio::test]
async fn everything_written_is_read_back_after_reopening() {
    let folder = TempDir::new().unwrap();
    let (store, player) = open(&folder).await;
    let mut stored = add_match(&store, &player, Some(1)).await;
    assert_eq!(store.unfinished_seats(player.id).await.unwrap(), [(stored.header.id, 0)]);

    let mut change = first_entry(&stored, "1");
    change.progress.status = Status::Finished;
    change.progress.ranks = Some(vec![2, 1]);
    change.progress.failure = Some(Failure { entry: 1, build: "b".into() });
    (change.progress.paused_at, change.progress.resumed_at) = (Some(11), Some(12));
    (change.progress.waiting, change.progress.removed) = (1 << 31, vec![player.id, Uuid::max()]);
    (stored.seats[0].misses, stored.seats[0].takeback) = (2, Some(Consent::Asks));
    let (label, kept_for) = (Some("Bo".into()), Some(player.clone()));
    stored.seats.push(SeatRow { label, kept_for, wants_pause: true, ..SeatRow::default() });
    change.seats = Some(stored.seats.clone());
    stored.progress = change.progress.clone();
    store.commit(change.clone()).await.unwrap();
    store.close().await;

    let store = Store::open(&path(&folder)).await.unwrap();
    assert!(store.find_match(stored.header.id).await.unwrap() == Some(stored.clone()));
    assert_eq!(store.entries(stored.number, 1).await.unwrap().pop(), change.entry);
    assert_eq!(store.entry_of(stored.number, 0, Some(0)).await.unwrap(), change.entry);
    assert_eq!(store.entry_of(stored.number, 0, None).await.unwrap(), None);
    assert_eq!(store.source(&[2; 32]).await.unwrap(), "board");
    assert_eq!(store.unfinished_seats(player.id).await.unwrap(), []);
    assert_eq!(store.player_by_token(&[1; 32]).await.unwrap(), Some(player));
    assert_eq!(store.player_by_token(&[9; 32]).await.unwrap(), None);
}

#[tokio::test]
async fn of_writes_that_race_one_wins_for_each_match() {
    let folder = TempDir::new().unwrap();
    let (store, player) = open(&folder).await;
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
        let journal = store.entries(change.number, 9).await.unwrap();
        assert_eq!(outcome.is_ok(), journal == [change.entry.unwrap()]);
        assert!(matches!(outcome, Ok(()) | Err(StoreError::Conflict)));
        winners += usize::from(outcome.is_ok());
    }
    assert_eq!(winners, 10);
}

#[tokio::test]
async fn due_matches_come_in_pages() {
    let folder = TempDir::new().unwrap();
    let (store, player) = open(&folder).await;
    for due_at in [Some(20), None, Some(10), Some(10), Some(31)] {
        add_match(&store, &player, due_at).await;
    }
    let page = async |after| {
        let due = store.due(30, after, 1).await.unwrap();
        due.first().map(|(at, number, _)| (*at, *number))
    };
    assert_eq!(page((0, 0)).await, Some((10, 3)));
    assert_eq!(page((10, 3)).await, Some((10, 4)));
    assert_eq!(page((10, 4)).await, Some((20, 1)));
    assert_eq!(page((20, 1)).await, None);
}

#[tokio::test]
async fn a_file_that_cannot_be_used_says_why_and_is_left_alone() {
    let folder = TempDir::new().unwrap();
    let cause = async |path: &str| Store::open(path).await.err().unwrap().to_string();
    let (store, _) = open(&folder).await;
    assert!(cause(&path(&folder)).await.contains("in use"));
    store.close().await;

    let options = sqlx::sqlite::SqliteConnectOptions::new().filename(path(&folder));
    let mut link = SqliteConnection::connect_with(&options).await.unwrap();
    let future =
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
                  VALUES (999, 'future', 1, x'00', 0)";
    sqlx::query(future).execute(&mut link).await.unwrap();
    assert!(cause(&path(&folder)).await.contains("newer Rondel"));

    let notes = folder.path().join("notes.txt");
    std::fs::write(&notes, "not a database, but somebody's notes").unwrap();
    assert!(cause(notes.to_str().unwrap()).await.contains("not a database"));
    assert_eq!(std::fs::read(&notes).unwrap(), b"not a database, but somebody's notes");
    assert!(cause(folder.path().join("no/such.db").to_str().unwrap()).await.contains("no/such.db"));
    assert!(!cause("mysql://user:hunter2@host/db").await.contains("hunter2"));
}

#[tokio::test]
async fn players_and_spectators_each_have_their_own_limit_of_chat() {
    let folder = TempDir::new().unwrap();
    let (store, author) = open(&folder).await;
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
        ids.push(store.add_chat(number, line(spectator), 2).await.unwrap());
    }
    assert_eq!(ids, [Some(1), Some(2), None, Some(3)]);
    assert_eq!(
        store.chat(number).await.unwrap(),
        [(1, line(true)), (2, line(true)), (3, line(false))]
    );
}
