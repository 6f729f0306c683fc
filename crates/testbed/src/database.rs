//! An empty database of either kind, and a way into it behind the server's back.

use std::process::Command;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, Weak};

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;

use crate::postgres::{Postgres, programs};

pub struct Database {
    url: String,
    home: Home,
}

enum Home {
    Folder { _kept: TempDir },
    Server { _kept: Arc<Postgres> },
}

/// While this is held, nobody else can write to a match.
pub struct WriteLock(AnyConnection);

impl Database {
    /// SQLite, or PostgreSQL if `RONDEL_TEST_STORE` is `postgres`.
    pub async fn chosen() -> Self {
        match std::env::var("RONDEL_TEST_STORE").as_deref() {
            Ok("postgres") => Self::postgres().await,
            Ok("sqlite") | Err(_) => Self::sqlite(),
            Ok(other) => panic!("RONDEL_TEST_STORE is sqlite or postgres, not {other:?}"),
        }
    }

    /// A file that does not exist yet.
    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        let url = folder.path().join("rondel.db").to_str().unwrap().to_owned();
        Self { url, home: Home::Folder { _kept: folder } }
    }

    /// On a server that the tests share while they overlap.
    pub async fn postgres() -> Self {
        static SHARED: Mutex<Weak<Postgres>> = Mutex::new(Weak::new());
        let server = {
            let mut shared = SHARED.lock().unwrap();
            let server = shared.upgrade().unwrap_or_else(|| Arc::new(Postgres::launch()));
            *shared = Arc::downgrade(&server);
            server
        };
        Self::on(server).await
    }

    /// On a server that the test may crash.
    pub async fn on(server: Arc<Postgres>) -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let name = format!("test{}", COUNT.fetch_add(1, Ordering::Relaxed));
        let mut link = connect(&server.url("postgres")).await;
        run(&mut link, &format!("CREATE DATABASE {name}")).await;
        Self { url: server.url(&name), home: Home::Server { _kept: server } }
    }

    /// What `--database` takes.
    pub fn url(&self) -> &str {
        &self.url
    }

    pub fn is_postgres(&self) -> bool {
        matches!(self.home, Home::Server { .. })
    }

    /// Statements that change `entries` find all of them there, on SQLite too.
    pub async fn sql(&self, statements: &str) {
        let mut link = self.connect().await;
        if !self.is_postgres() && statements.contains(" entries") && !statements.contains("CREATE")
        {
            let settle = "BEGIN IMMEDIATE; INSERT INTO entries SELECT * FROM new_entries;
                          DELETE FROM new_entries; COMMIT";
            run(&mut link, settle).await;
        }
        run(&mut link, statements).await;
    }

    /// What `pg_dump` makes of it, with statements in place of `COPY`.
    pub fn dump(&self) -> String {
        let mut command = Command::new(programs().join("pg_dump"));
        let output = command.args(["--no-owner", "--rows-per-insert=1000", &self.url]).output();
        let output = output.expect("pg_dump runs");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    pub async fn restore(&self, dump: &str) {
        let is_for_psql =
            |line: &&str| line.starts_with("\\restrict") || line.starts_with("\\unrestrict");
        self.sql(&dump.split_inclusive('\n').filter(|it| !is_for_psql(it)).collect::<String>())
            .await;
    }

    /// The first column of each row.
    pub async fn column<T>(&self, query: &str) -> Vec<T>
    where
        T: for<'r> sqlx::Decode<'r, sqlx::Any> + sqlx::Type<sqlx::Any> + Send + Unpin,
    {
        let query = sqlx::query_scalar(AssertSqlSafe(query.to_owned()));
        query.fetch_all(&mut self.connect().await).await.unwrap()
    }

    /// The one integer that the query gives.
    pub async fn number(&self, query: &str) -> i64 {
        self.column(query).await.pop().expect("the query gives a row")
    }

    pub async fn lock(&self) -> WriteLock {
        let mut link = self.connect().await;
        let postgres = "BEGIN; LOCK TABLE progress IN EXCLUSIVE MODE";
        run(&mut link, if self.is_postgres() { postgres } else { "BEGIN IMMEDIATE" }).await;
        WriteLock(link)
    }

    pub(crate) async fn connect(&self) -> AnyConnection {
        let scheme = if self.is_postgres() { "" } else { "sqlite:" };
        connect(&format!("{scheme}{}", self.url)).await
    }
}

impl WriteLock {
    pub async fn release(mut self) {
        run(&mut self.0, "ROLLBACK").await;
    }
}

async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await.unwrap()
}

async fn run(link: &mut AnyConnection, statements: &str) {
    sqlx::raw_sql(AssertSqlSafe(statements.to_owned())).execute(link).await.unwrap();
}
