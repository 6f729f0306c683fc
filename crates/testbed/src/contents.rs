//! All that a database holds, to tell whether anything has changed.

use std::collections::BTreeSet;

use sqlx::{AnyConnection, AssertSqlSafe};

use crate::Database;

/// Each of these gives a table's name, and a query for its rows as text.
const POSTGRES: &str = "
    SELECT tablename::text, format('SELECT %L || t::text FROM %I t', tablename, tablename)
    FROM pg_tables WHERE schemaname = 'public'";
const SQLITE: &str = r#"
    SELECT t.name, format('SELECT %Q || %s FROM "%w"', t.name,
                          group_concat(format(''' '' || quote("%w")', c.name), ' || '), t.name)
    FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' GROUP BY t.name"#;

pub struct Contents {
    link: AnyConnection,
    query: String,
}

impl Database {
    /// A reader of every table but those in `except`.
    pub async fn contents(&self, except: &[&str]) -> Contents {
        let mut link = self.connect().await;
        let tables = sqlx::query_as(if self.is_postgres() { POSTGRES } else { SQLITE });
        let tables: Vec<(String, String)> = tables.fetch_all(&mut link).await.unwrap();
        let wanted = tables.into_iter().filter(|(name, _)| !except.contains(&name.as_str()));
        let queries: Vec<String> = wanted.map(|(_, query)| query).collect();
        Contents { link, query: queries.join(" UNION ALL ") }
    }
}

impl Contents {
    /// Each row as text, after its table's name.
    pub async fn rows(&mut self) -> BTreeSet<String> {
        let query = sqlx::query_scalar(AssertSqlSafe(self.query.clone()));
        query.fetch_all(&mut self.link).await.unwrap().into_iter().collect()
    }
}
