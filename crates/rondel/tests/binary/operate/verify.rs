use rondel_testbed::Database;
use serde_json::json;

use super::{Process, admin, fails, id_of, on, succeeds};

#[tokio::test]
async fn it_names_each_bad_match_and_entry_and_marks_none() {
    let database = Database::chosen().await;
    let server = Process::start(&mut on(&database));
    let api = server.guest().await;
    let damages = [
        ("UPDATE entries SET fingerprint = 1 WHERE seq = 2 AND", ", entry 2: it leads to finger"),
        ("UPDATE entries SET command = '{}' WHERE seq = 3 AND", ", entry 3: the rules refuse it"),
        ("DELETE FROM entries WHERE seq = 4 AND", ", entry 4: it is missing"),
        ("UPDATE entries SET kind = 'x' WHERE seq = 5 AND", ", entry 5: it cannot be read"),
        ("UPDATE progress SET opening = 1 WHERE", ", entry 0: it leads to finger"),
        ("UPDATE progress SET seq = 6 WHERE", ", entry 7: it is in the journal, but"),
        ("UPDATE progress SET ranks = NULL WHERE", ", entry 7: it leads to ranks [1, 2], but"),
        ("UPDATE progress SET status = 'x' WHERE", ": its row cannot be read"),
        (
            "UPDATE matches SET game = '\x1b[2J' WHERE",
            ": this build lacks version 1 of \u{fffd}[2J",
        ),
    ];
    let mut paths = Vec::new();
    for _ in damages {
        paths.push(api.four(7).await);
    }
    api.four(2).await;
    api.create(json!({"game": "tycoon", "seats": ["me", "open"]})).await.unwrap();
    assert_eq!(succeeds(on(&database).arg("verify")), "Verified 11 matches, with 65 entries.\n");

    drop(server);
    for (number, (damage, _)) in (1..).zip(damages) {
        let key = if damage.contains("matches") { "number" } else { "match_number" };
        database.sql(&format!("{damage} {key} = {number}")).await;
    }
    let revisions = async || database.column::<i64>("SELECT revision FROM progress").await;
    let before = revisions().await;
    let report = fails(on(&database).arg("verify"), "9 of 11 matches cannot be replayed");
    for (path, (_, finding)) in paths.iter().zip(damages) {
        assert!(report.contains(&format!("{}{finding}", id_of(path))), "{finding}: {report}");
    }
    assert_eq!(revisions().await, before);
}

#[tokio::test]
async fn it_reads_the_first_schema_and_does_not_upgrade_it() {
    let (current, old) = (Database::sqlite(), Database::sqlite());
    let server = Process::start(&mut on(&current));
    let api = server.guest().await;
    let path = api.four(3).await;
    drop(server);

    std::fs::write(old.url(), "").unwrap();
    old.sql(include_str!("../../../../../migrations/sqlite/0001_matches.sql")).await;
    let copies = "SELECT format('INSERT INTO %s SELECT %s FROM now.%s;', t.name,
                                group_concat(c.name), t.name)
                  FROM sqlite_schema t, pragma_table_info(t.name) c
                  WHERE t.type = 'table' AND t.name != 'sqlite_sequence' GROUP BY t.name";
    let copies = old.column::<String>(copies).await.concat();
    let history = "SELECT sql FROM sqlite_schema WHERE name = '_sqlx_migrations'";
    let history = current.column::<String>(history).await.concat();
    old.sql(&format!(
        "PRAGMA foreign_keys = OFF; ATTACH '{}' AS now; {copies} {history};
         INSERT INTO _sqlx_migrations SELECT * FROM now._sqlx_migrations WHERE version = 1",
        current.url()
    ))
    .await;

    let before = std::fs::read(old.url()).unwrap();
    assert_eq!(succeeds(on(&old).arg("verify")), "Verified 1 match, with 3 entries.\n");
    succeeds(on(&old).args(["backup", &format!("{}.copy", old.url())]));
    fails(&mut admin(&old, "matches"), "was last used by an older Rondel");
    assert!(std::fs::read(old.url()).unwrap() == before);

    let server = Process::start(&mut on(&old));
    api.at(&server).play(&path, 3..7).await;
}
