//! Statements and rows that suit both databases, so that SQL is written once.
//!
//! Placeholders are `$1`, `$2` and so on. Every integer column is 64 bits wide.

use sqlx::postgres::{PgArguments, PgRow};
use sqlx::query::Query;
use sqlx::{Postgres, Row as _, SqlSafeStr, SqlStr};
use uuid::Uuid;

use crate::link::{Connection, Link};
use crate::sqlite::statement::{self, SqliteRow};
use crate::{
    Author, Consent, Digest, EntrantStatus, EntryKind, Result, Status, StoreError,
    TournamentFormat, TournamentStatus,
};

pub(crate) struct Sql {
    text: SqlStr,
    params: Vec<Param>,
}

pub(crate) fn sql(text: impl SqlSafeStr) -> Sql {
    Sql { text: text.into_sql_str(), params: Vec::with_capacity(20) }
}

/// PostgreSQL wants to know the type of a null too.
pub(crate) enum Param {
    Integer(Option<i64>),
    Real(Option<f64>),
    Flag(Option<bool>),
    Text(Option<String>),
    Bytes(Option<Vec<u8>>),
    Id(Option<Uuid>),
}

impl Sql {
    pub(crate) fn bind(mut self, value: impl Into<Param>) -> Self {
        self.params.push(value.into());
        self
    }

    /// Returns how many rows it changed.
    pub(crate) async fn run(self, link: &mut Link) -> Result<u64> {
        Ok(match link.connection() {
            Connection::Sqlite(it) => {
                it.call(move |it| statement::run(it, self.text.as_str(), &self.params)).await?
            }
            Connection::Postgres(it) => self.query().execute(it).await?.rows_affected(),
        })
    }

    pub(crate) async fn rows(self, link: &mut Link) -> Result<Vec<Row>> {
        match link.connection() {
            Connection::Sqlite(it) => {
                let rows = it.call(move |it| statement::rows(it, self.text.as_str(), &self.params));
                Ok(rows.await?.into_iter().map(Row::Sqlite).collect())
            }
            Connection::Postgres(it) => Ok(self.query().map(Row::Postgres).fetch_all(it).await?),
        }
    }

    /// For a statement that gives one row at most.
    pub(crate) async fn row(self, link: &mut Link) -> Result<Option<Row>> {
        Ok(self.rows(link).await?.pop())
    }

    fn query(self) -> Query<'static, Postgres, PgArguments> {
        self.params.into_iter().fold(sqlx::query(self.text), |query, param| match param {
            Param::Integer(value) => query.bind(value),
            Param::Real(value) => query.bind(value),
            Param::Flag(value) => query.bind(value),
            Param::Text(value) => query.bind(value),
            Param::Bytes(value) => query.bind(value),
            Param::Id(value) => query.bind(value),
        })
    }
}

macro_rules! params {
    ($($variant:ident: $($type:ty),+;)+) => {$($(
        impl From<$type> for Param {
            fn from(value: $type) -> Self {
                Some(value).into()
            }
        }

        impl From<Option<$type>> for Param {
            fn from(value: Option<$type>) -> Self {
                Self::$variant(value.map(Into::into))
            }
        }
    )+)+};
}

params! {
    Integer: i64, u32, u8;
    Real: f64;
    Flag: bool;
    Text: String, &String, &str;
    Bytes: Vec<u8>, &[u8], Digest;
    Id: Uuid;
}

pub(crate) enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

impl Row {
    pub(crate) fn get<T: Cell>(&self, column: &str) -> Result<T> {
        self.maybe(column)?.ok_or_else(|| StoreError::Damaged(format!("{column} is null")))
    }

    pub(crate) fn maybe<T: Cell>(&self, column: &str) -> Result<Option<T>> {
        T::read(self, column)
    }
}

/// What a column can be read as.
pub(crate) trait Cell: Sized {
    fn read(row: &Row, column: &str) -> Result<Option<Self>>;
}

macro_rules! cells {
    ($($type:ty),+; $($narrow:ty = $wide:ty),+) => {
        $(impl Cell for $type {
            fn read(row: &Row, column: &str) -> Result<Option<Self>> {
                match row {
                    Row::Sqlite(row) => row.get(column),
                    Row::Postgres(row) => Ok(row.try_get(column)?),
                }
            }
        })+

        $(impl Cell for $narrow {
            fn read(row: &Row, column: &str) -> Result<Option<Self>> {
                let narrowed = row.maybe::<$wide>(column)?.map(Self::try_from).transpose();
                narrowed.map_err(|_| StoreError::Damaged(format!("{column} is no {}", stringify!($narrow))))
            }
        })+
    };
}

cells!(i64, f64, bool, String, Vec<u8>, Uuid; u32 = i64, u8 = i64, Digest = Vec<u8>);

macro_rules! named_cells {
    ($($type:ident),+) => {$(
        impl Cell for $type {
            fn read(row: &Row, column: &str) -> Result<Option<Self>> {
                let Some(name) = row.maybe::<String>(column)? else { return Ok(None) };
                let unknown = || format!("{name:?} is no {}", stringify!($type));
                Self::from_name(&name).map(Some).ok_or_else(|| StoreError::Damaged(unknown()))
            }
        }
    )+};
}

named_cells!(Status, EntryKind, Consent, Author);
named_cells!(TournamentFormat, TournamentStatus, EntrantStatus);
