use std::collections::BTreeMap;

use rondel_testbed::Database;
use serde_json::json;

use super::{Process, fails, on, succeeds};

/// Each table's rows as text, spelled alike for both databases, which must have the same columns.
/// Entries are read through `journal`.
async fn contents(sqlite: &Database, postgres: &Database) -> [BTreeMap<String, Vec<String>>; 2] {
    let ours = "SELECT t.name || ' ' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
                WHERE t.type IN ('table', 'view') AND t.name NOT GLOB 'sqlite_*'
                    AND t.name NOT IN ('entries', 'new_entries')
                ORDER BY t.name, c.name";
    let theirs = "SELECT concat_ws(' ', table_name, column_name, udt_name)
                  FROM information_schema.columns WHERE table_schema = 'public' AND table_name != 'entries'
                  ORDER BY table_name, column_name";
    let typed = postgres.column::<String>(theirs).await;
    let typed: Vec<_> = typed.iter().map(|it| it.rsplit_once(' ').unwrap()).collect();
    let names: Vec<_> = typed.iter().map(|(name, _)| *name).collect();
    assert_eq!(sqlite.column::<String>(ours).await, names);

    let mut spellings = BTreeMap::<_, [String; 2]>::new();
    for (name, kind) in typed {
        let (table, it) = name.split_once(' ').unwrap();
        let cells = match kind {
            "bytea" => [format!("quote({it})"), format!("'X''' || encode({it}, 'hex') || ''''")],
            "uuid" => [format!("nullif(hex({it}), '')"), format!("replace({it}::text, '-', '')")],
            "bool" => [it.to_owned(), format!("{it}::int")],
            "float8" => [(); 2].map(|()| format!("CAST(round({it} * 1e9) AS BIGINT)")),
            _ => [it.to_owned(), it.to_owned()],
        };
        for (row, cell) in spellings.entry(table).or_default().iter_mut().zip(cells) {
            let cell =
                if matches!(kind, "bytea" | "uuid") { format!("upper({cell})") } else { cell };
            *row += &format!(" || '|' || coalesce(CAST({cell} AS TEXT), 'NULL')");
        }
    }
    spellings.retain(|table, _| !["_sqlx_migrations", "bulletins"].contains(table));
    let mut contents = [BTreeMap::new(), BTreeMap::new()];
    for (table, rows) in spellings {
        for ((database, row), contents) in [sqlite, postgres].iter().zip(rows).zip(&mut contents) {
            let mut rows = database.column::<String>(&format!("SELECT ''{row} FROM {table}")).await;
            rows.sort();
            contents.insert(table.to_owned(), rows);
        }
    }
    contents
}

#[tokio::test]
async fn an_installation_is_carried_over_whole_and_played_on() {
    let (sqlite, postgres) = (Database::sqlite(), Database::postgres().await);
    let server = Process::start(&mut on(&sqlite));
    let api = server.guest().await;
    let (live, over) = (api.four(3).await, api.four(7).await);
    api.post(&format!("{live}/chat"), json!({"text": "\\N, 'é' \"棋\""})).await.unwrap();
    api.post(&format!("{over}/rematch"), json!({})).await.unwrap();
    let board = api.save_town("小镇").await;
    api.create(json!({"game": "tycoon", "seats": ["me", "open"], "listed": true})).await.unwrap();
    let (_, winner) = super::people::rated_match(&server).await;
    let profile = api.get(&format!("players/{winner}")).await.unwrap();
    api.post("quick", json!({"ticket": "a wait", "game": "four"})).await.unwrap();
    let terms = json!({"name": "杯", "game": "four", "format": "swiss", "bot_pace_ms": 0,
                       "roster": ["bot:random", "bot:random"]});
    let cup = api.post("tournaments", terms).await.unwrap();
    let cup = format!("tournaments/{}", cup["id"].as_str().unwrap());
    api.post(&format!("{cup}/start"), json!({})).await.unwrap();
    let has_ended = async || api.get(&cup).await.unwrap()["status"] == "finished";
    super::eventually("the tournament is over", has_ended).await;
    let standings = api.get(&cup).await.unwrap()["standings"].take();
    let slow = api.create(json!({"game": "tycoon", "seats": ["me", "me"]})).await.unwrap();
    let orders = json!({"seat": 1, "orders": {"end_turn": true}});
    api.post(&format!("{slow}/orders"), orders).await.unwrap();
    api.get("alerts").await.unwrap();
    let record = api.get(&format!("{over}/record")).await.unwrap();
    let migrate = || {
        let mut command = on(&sqlite);
        command.args(["migrate-to", postgres.url()]);
        command
    };
    fails(&mut migrate(), "in use by another Rondel");
    let has_beaten = async || sqlite.number("SELECT count(*) FROM heartbeat").await == 1;
    super::eventually("there is a heartbeat", has_beaten).await;
    drop(server);

    // A table that fails takes with it those that were filled before it.
    let tables = "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'";
    sqlite.sql("UPDATE seats SET label = 'a' || char(0) WHERE match_number = 1").await;
    fails(&mut migrate(), "cannot carry over the table seats");
    sqlite.sql("UPDATE seats SET label = NULL; CREATE TABLE notes (text)").await;
    fails(&mut migrate(), "the table notes: it is not Rondel's");
    assert_eq!(postgres.number(tables).await, 0);

    // Enough for several chunks, and a last match that has since been pruned.
    sqlite
        .sql(
            "DROP TABLE notes; UPDATE sqlite_sequence SET seq = 100 WHERE name = 'matches';
             WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000)
             INSERT INTO sources SELECT randomblob(32), hex(randomblob(200)) FROM n;
             INSERT INTO spare_sources (sha256, made_at) SELECT sha256, 7 FROM sources LIMIT 1",
        )
        .await;
    // No server may send to this webhook, so it is stored behind the server's back.
    sqlite
        .sql(
            "INSERT INTO destinations (id, owner, address, language, match_id, created_at)
             SELECT randomblob(16), creator, 'https://a.invalid/', 'zh', id, 7 FROM matches LIMIT 1;
             INSERT INTO alerts SELECT id, match_id, 'turn', owner, 3, 7, NULL, 0 FROM destinations;
             INSERT OR IGNORE INTO alert_marks VALUES (1, 3);
             INSERT INTO invitations SELECT id, owner, owner, match_id, 1, 7, 0 FROM destinations",
        )
        .await;
    succeeds(on(&sqlite).arg("verify"));
    let before = std::fs::read(sqlite.url()).unwrap();
    assert!(succeeds(&mut migrate()).contains("Carried over"));
    assert!(std::fs::read(sqlite.url()).unwrap() == before);
    let [left, arrived] = contents(&sqlite, &postgres).await;
    for (table, rows) in left {
        assert!(!rows.is_empty(), "this test must put a row in {table}");
        assert_eq!(rows, arrived[&table]);
    }
    fails(&mut migrate(), "is not empty");

    let server = Process::start(on(&postgres).arg("--no-alerts"));
    let api = api.at(&server);
    assert_eq!(api.get(&cup).await.unwrap()["standings"], standings);
    assert_eq!(api.get(&format!("{over}/record")).await.unwrap(), record);
    assert_eq!(api.get(&format!("players/{winner}")).await.unwrap(), profile);
    assert_eq!(api.get(&format!("games/tycoon/boards/{board}")).await.unwrap()["name"], "小镇");
    api.play(&live, 3..7).await;
    api.four(1).await;
    assert_eq!(postgres.number("SELECT max(number) FROM matches").await, 101);
    succeeds(on(&postgres).arg("verify"));
    fails(on(&postgres).args(["migrate-to", sqlite.url()]), "must be a SQLite file");
}
