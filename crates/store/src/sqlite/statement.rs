//! Running the store's statements on SQLite.

use std::sync::Arc;

use rusqlite::types::{FromSql, ToSqlOutput, Value};
use rusqlite::{CachedStatement, Connection, Result, ToSql};

use crate::StoreError;
use crate::sql::Param;

pub(crate) struct SqliteRow {
    columns: Arc<[String]>,
    cells: Vec<Value>,
}

impl SqliteRow {
    pub(crate) fn get<T: FromSql>(&self, column: &str) -> Result<T, StoreError> {
        let place = self.columns.iter().position(|name| name == column);
        let place = place.ok_or_else(|| StoreError::Damaged(format!("{column} is missing")))?;
        let cell = T::column_result((&self.cells[place]).into());
        cell.map_err(|error| StoreError::Damaged(format!("{column} cannot be read: {error}")))
    }
}

/// Returns how many rows it changed.
pub(crate) fn run(connection: &Connection, text: &str, params: &[Param]) -> Result<u64> {
    Ok(prepare(connection, text, params)?.raw_execute()? as u64)
}

pub(crate) fn rows(
    connection: &Connection,
    text: &str,
    params: &[Param],
) -> Result<Vec<SqliteRow>> {
    let mut statement = prepare(connection, text, params)?;
    let (mut cursor, mut rows) = (statement.raw_query(), Vec::<SqliteRow>::new());
    while let Some(row) = cursor.next()? {
        let columns = match rows.first() {
            Some(first) => first.columns.clone(),
            None => row.as_ref().column_names().map(str::to_owned).collect(),
        };
        let mut cells = Vec::with_capacity(columns.len());
        for place in 0..columns.len() {
            cells.push(row.get(place)?);
        }
        rows.push(SqliteRow { columns, cells });
    }
    Ok(rows)
}

fn prepare<'a>(
    connection: &'a Connection,
    text: &str,
    params: &[Param],
) -> Result<CachedStatement<'a>> {
    let mut statement = connection.prepare_cached(text)?;
    // To SQLite, `$2` is a name, and its place is where it first appears.
    for place in 1..=statement.parameter_count() {
        let name = statement.parameter_name(place).unwrap_or_default();
        let number = name.strip_prefix('$').and_then(|digits| digits.parse::<usize>().ok());
        let param = number.and_then(|number| params.get(number - 1));
        statement.raw_bind_parameter(place, param.expect("every placeholder is bound"))?;
    }
    Ok(statement)
}

impl ToSql for Param {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        match self {
            Self::Integer(value) => value.to_sql(),
            Self::Real(value) => value.to_sql(),
            Self::Flag(value) => value.to_sql(),
            Self::Text(value) => value.to_sql(),
            Self::Bytes(value) => value.to_sql(),
            Self::Id(value) => value.to_sql(),
        }
    }
}
