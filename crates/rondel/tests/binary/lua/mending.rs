//! `rondel admin mend`.

use rondel_testbed::Database;
use serde_json::json;

use super::{Home, count_to, script};
use crate::{Process, until};

async fn mend_beside_a_server(database: Option<&str>) {
    let (home, flag) =
        (Home::new(), database.map(|url| format!(" --database {url}")).unwrap_or_default());
    home.write("count.lua", script(5, "error('boom')", ""));
    let server = Process::start(home.server().args(flag.split_whitespace()));
    let api = server.guest().await;
    let (failed, running) = (api.alone_at("count").await, api.alone_at("count").await);
    for path in [&failed, &running] {
        assert_eq!(api.add_one(path, 0).await["seq"], 1);
    }
    api.add_one(&failed, 1).await;
    assert_eq!(api.status(&failed).await, "failed");

    let mend = |rest: &str| format!("admin mend games/count.lua{rest}{flag}");
    home.write("count.lua", count_to(5).replace("+ amount", "+ 2 * amount"));
    let place = format!("Match {}, entry 1: it leads to fingerprint", &failed["matches/".len()..]);
    home.says(&mend(""), false, &[&place, "Moved 0 matches", "2 matches cannot be moved"]);
    home.write("count.lua", count_to(4));
    home.says(&mend(" --dry-run"), true, &["Would move 2 matches"]);
    assert_eq!(api.status(&failed).await, "failed");

    home.says(&mend(""), true, &["Moved 2 matches"]);
    home.says(&mend(""), true, &["Moved 0 matches", "no change for 2 matches"]);
    until("the mending", async || api.status(&failed).await == "playing").await;
    assert_eq!([api.count_out(&failed).await, api.count_out(&running).await], [4, 4]);
    assert_eq!(api.get(&format!("{failed}/record")).await.unwrap()["source"], json!(count_to(4)));
    home.says(&format!("verify{flag}"), true, &["2 matches"]);
    home.says(
        &mend(&format!(" --match {}", &failed["matches/".len()..])),
        false,
        &["it is finished"],
    );
}

#[tokio::test]
async fn failed_and_running_matches_move_only_onto_a_file_under_which_they_replay() {
    mend_beside_a_server(None).await;
}

#[tokio::test]
async fn they_move_on_postgres_too() {
    let database = Database::postgres().await;
    mend_beside_a_server(Some(database.url())).await;
}
