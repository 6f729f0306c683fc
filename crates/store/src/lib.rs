//! The durable side of Rondel: players, matches and their journals. It knows no rules.
//!
//! Internal. A write returns once it is on disk, and every call gives up within [`PATIENCE`].
//! Each subject has a file that adds its methods to [`Store`].

mod admin;
mod alerts;
mod boards;
mod bulletins;
mod chat;
mod counts;
mod database;
mod error;
mod inspection;
mod journal;
mod link;
mod matches;
mod migrations;
mod outage;
mod people;
mod players;
mod postgres;
mod rows;
mod sources;
mod sql;
mod sqlite;
mod tournaments;
mod transfer;
mod uptime;
mod writer;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use uuid::Uuid;

pub use admin::{FoundChatLine, Lines, MatchFilter, PlayerDetails, Stale, Statuses};
pub use alerts::{Alert, Attempt, Destination, Review, Settlement, UntoldStage};
pub use boards::{BoardFilter, BoardSaved, SavedBoard, Saving};
pub use bulletins::{BULLETIN_LIFE, Bulletin, Bulletins};
use database::Database;
pub use error::{OpenError, StoreError};
pub use inspection::{Damage, Inspection, Replayable};
pub use people::{
    Account, BotAdded, Claim, DELETED_NAME, Invitation, InvitationLimits, Invited, OwnedBot,
    PlayedWith, Queue, Rating, Registration, Ticket, TicketState,
};
pub use postgres::{Hint, Hints};
pub use rondel_model::{
    Author, Change, Consent, Digest, EntrantStatus, Entry, EntryKind, Failure, Header, Millis,
    NewTerms, Orders, Player, Progress, RatingChange, SeatRow, Status, StoredMatch, TableKey,
    TournamentFormat, TournamentMatch, TournamentStatus,
};
pub use rows::{ChatLine, Due, NewMatch, Selection};
use sql::{Row, Sql, sql};
pub use tournaments::{
    Entrant, Invitee, NewTournament, Table, Tournament, TournamentLimits, TournamentRefusal,
    TournamentTerms,
};
pub use transfer::{TransferError, transfer};
use writer::{Write, Writer, Written};

/// How long any call waits for the database.
pub const PATIENCE: Duration = Duration::from_secs(5);
/// How often a served file is looked at, besides after each commit.
const PATROL: Duration = Duration::from_millis(500);
/// A read that waits in vain while this many others are answered has met a queue, and no outage.
const CROWD: u64 = 16;

type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Clone)]
pub struct Store {
    database: Arc<dyn Database>,
    writer: Writer,
    /// How many reads the database has answered.
    reads: Arc<AtomicU64>,
    node: i64,
    tournament_due: Arc<tokio::sync::Notify>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Access {
    Serve,
    Temporary,
    Visit,
    /// As a visit, to a database that may be older.
    Inspect,
    /// As a visit, while no server can use the file.
    Alone,
}

impl Access {
    /// Whether it creates and migrates the database.
    fn prepares(self) -> bool {
        matches!(self, Self::Serve | Self::Temporary)
    }
}

/// Whether `url` names a PostgreSQL database.
pub fn is_postgres(url: &str) -> bool {
    matches!(url.split_once("://"), Some(("postgres" | "postgresql", _)))
}

impl Store {
    /// Opens the database to serve from it, and migrates it. `url` is a `postgres://` URL, or the
    /// path of a SQLite file, which is created if need be.
    pub async fn open(url: &str) -> Result<Self, OpenError> {
        Self::open_for(url, Access::Serve).await
    }

    /// Opens a database that a server may be using, and neither creates nor migrates it.
    pub async fn visit(url: &str) -> Result<Self, OpenError> {
        Self::open_for(url, Access::Visit).await
    }

    /// For a file that is thrown away when the process ends: its writes do not wait for the disk.
    pub async fn open_temporary(path: &Path) -> Result<Self, OpenError> {
        Ok(Self::over(sqlite::open(path, Access::Temporary).await?, 0))
    }

    async fn open_for(url: &str, access: Access) -> Result<Self, OpenError> {
        let fresh = Uuid::new_v4().as_u64_pair().1 as i64;
        let (store, name) = match url.split_once("://") {
            _ if is_postgres(url) => {
                let (database, name) = postgres::open(url, access, fresh).await?;
                (Self::over(database, fresh), name)
            }
            Some((scheme, _)) => return Err(OpenError::Unsupported(scheme.to_owned())),
            None => {
                let node = if access.prepares() { 0 } else { fresh };
                (Self::over(sqlite::open(url.as_ref(), access).await?, node), url.to_owned())
            }
        };
        if !access.prepares()
            && let Err(error) = store.check_version(name, access).await
        {
            store.database.close().await;
            return Err(error);
        }
        Ok(store)
    }

    fn over(database: impl Database + 'static, node: i64) -> Self {
        let database = Arc::new(database);
        let writer = Writer::spawn(database.clone(), node);
        Self { database, writer, reads: Arc::default(), node, tournament_due: Arc::default() }
    }

    async fn check_version(&self, name: String, access: Access) -> Result<(), OpenError> {
        let latest = sql("SELECT coalesce(max(version), 0) AS version FROM _sqlx_migrations");
        match self.read_one(latest, |row| row.get::<i64>("version")).await {
            Ok(Some(migrations::VERSION)) => Ok(()),
            Ok(version) if version > Some(migrations::VERSION) => Err(OpenError::Newer(name)),
            Ok(_) if access == Access::Inspect => Ok(()),
            Ok(_) => Err(OpenError::Older(name)),
            Err(error) if error.to_string().contains("_sqlx_migrations") => {
                Err(OpenError::failed(&name, format!("it is not Rondel's ({error})")))
            }
            Err(error) => Err(OpenError::failed(&name, error)),
        }
    }

    /// Whether other nodes may be serving from it.
    pub fn is_shared(&self) -> bool {
        self.database.is_shared()
    }

    /// Names this process among those that use the database. Whoever serves a SQLite file is 0.
    pub fn node(&self) -> i64 {
        self.node
    }

    /// Nothing, unless the store is shared.
    pub fn hints(&self) -> Option<Hints> {
        self.database.hints()
    }

    /// Finishes the writes in hand, and lets go of the database.
    pub async fn close(&self) {
        let _ = self.flush().await;
        let _ = tokio::time::timeout(PATIENCE, self.database.close()).await;
        if let Some(guard) = self.database.guard().cloned() {
            let _ = tokio::task::spawn_blocking(move || guard.close()).await;
        }
    }

    /// Returns once the file that is served has been deleted, moved or replaced. Every call fails
    /// from then on, and [`close`](Self::close) saves what it can.
    pub async fn until_lost(&self) {
        let Some(guard) = self.database.guard() else { return std::future::pending().await };
        loop {
            let guard = guard.clone();
            if let Ok(Some(_)) = tokio::task::spawn_blocking(move || guard.patrol()).await {
                return;
            }
            tokio::time::sleep(PATROL).await;
        }
    }

    /// How the file was lost, and after [`close`](Self::close) where its matches are.
    pub fn loss(&self) -> Option<String> {
        self.database.guard()?.loss()
    }

    /// Returns once every earlier write has been made or given up, and the database answers.
    pub async fn flush(&self) -> Result<()> {
        self.write(Write::Nothing).await.map(drop)
    }

    /// Whether the latest commits have failed.
    pub fn is_failing(&self) -> bool {
        self.writer.is_failing()
    }

    /// The same, but if so it first tries to post `probe`, since a node that is
    /// sent no traffic has no other write by which to recover.
    pub async fn commits_fail(&self, probe: String) -> bool {
        if self.writer.is_failing() {
            let _ = self.post(probe).await;
        }
        self.writer.is_failing()
    }

    /// For frequent writes. A rare one takes a transaction of its own from `Database::begin`.
    async fn write(&self, write: Write) -> Result<Written> {
        with_timeout_unboxed(self.writer.write(write)).await
    }

    async fn rows(&self, query: Sql) -> Result<Vec<Row>> {
        let (before, mut has_connection) = (self.reads.load(Relaxed), false);
        let read = async {
            let mut link = self.database.reader().await?;
            has_connection = true;
            query.rows(&mut link).await
        };
        let began = tokio::time::Instant::now();
        let rows = tokio::time::timeout(PATIENCE, Box::pin(read)).await;
        match rows.unwrap_or_else(|_| Err(no_answer())) {
            Ok(rows) => {
                self.reads.fetch_add(1, Relaxed);
                Ok(rows)
            }
            Err(_)
                if !has_connection
                    && began.elapsed() > PATIENCE / 2
                    && self.reads.load(Relaxed) > before + CROWD =>
            {
                Err(StoreError::Busy)
            }
            Err(error) => Err(error).inspect_err(outage::note_failure),
        }
    }

    async fn read<T>(&self, query: Sql, each: fn(&Row) -> Result<T>) -> Result<Vec<T>> {
        self.rows(query).await?.iter().map(each).collect()
    }

    async fn read_one<T>(&self, query: Sql, it: fn(&Row) -> Result<T>) -> Result<Option<T>> {
        Ok(self.read(query, it).await?.pop())
    }

    /// Makes one statement durable, and returns how many rows it changed.
    async fn execute(&self, statement: Sql) -> Result<u64> {
        with_timeout(async {
            let mut link = self.database.begin().await?;
            let changed = statement.run(&mut link).await?;
            link.commit().await.map(|()| changed)
        })
        .await
    }
}

/// Boxed, since a query's future is large and every caller's would grow by it.
fn with_timeout<T>(call: impl Future<Output = Result<T>>) -> impl Future<Output = Result<T>> {
    with_timeout_unboxed(Box::pin(call))
}

async fn with_timeout_unboxed<T>(call: impl Future<Output = Result<T>>) -> Result<T> {
    let result = tokio::time::timeout(PATIENCE, call).await;
    result.unwrap_or_else(|_| Err(no_answer())).inspect_err(outage::note_failure)
}

fn no_answer() -> StoreError {
    StoreError::Unavailable("the database did not answer in time".into())
}
