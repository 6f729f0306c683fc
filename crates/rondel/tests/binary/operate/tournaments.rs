//! The operator and tournaments.

use rondel_testbed::Database;
use serde_json::json;

use super::{Process, admin, eventually, fails, on, succeeds};

#[tokio::test]
async fn a_tournament_under_way_is_renamed_and_cancelled() {
    let database = Database::chosen().await;
    let server = Process::start(&mut on(&database));
    let (ada, bo) = (server.guest().await, server.guest().await);
    let terms = json!({"name": "Rude", "game": "four", "format": "swiss", "clock": null});
    let made = ada.post("tournaments", terms).await.unwrap();
    let id = made["id"].as_str().unwrap();
    let path = format!("tournaments/{id}");
    for (sender, route) in [(&ada, "join"), (&bo, "join"), (&ada, "start")] {
        sender.post(&format!("{path}/{route}"), json!({})).await.unwrap();
    }
    let table = async || ada.get(&path).await.unwrap()["tables"][0]["match"].clone();
    eventually("the table has its match", async || table().await.is_string()).await;
    let table = format!("matches/{}", table().await.as_str().unwrap());
    let listed = succeeds(&mut admin(&database, "tournaments"));
    assert!([id, "playing", "Rude"].iter().all(|it| listed.contains(*it)), "{listed}");

    fails(admin(&database, &format!("rename-tournament {id}")).arg(" "), "name");
    succeeds(&mut admin(&database, &format!("rename-tournament {id} Cup")));
    assert_eq!(ada.get(&path).await.unwrap()["name"], "Cup");

    succeeds(&mut admin(&database, &format!("cancel-tournament {id}")));
    assert_eq!(ada.status(&path).await, "cancelled");
    eventually("its match ends", async || ada.status(&table).await == "abandoned").await;
    let unknown = "cancel-tournament 00000000-0000-4000-8000-000000000000";
    fails(&mut admin(&database, unknown), "no tournament");
}
