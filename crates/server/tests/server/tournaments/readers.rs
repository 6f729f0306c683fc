//! Watching a tournament, and its results as files.

use std::io::Read;

use reqwest::Method;

use super::*;

#[tokio::test]
async fn a_reader_who_names_a_revision_waits_for_the_next() {
    let server = Server::new().await;
    let cup = Cup::by(&server.player("Teacher").await, "swiss", json!({})).await;
    let (nobody, path) =
        (server.spectator(), format!("{}?after={}", cup.path, cup.get().await["revision"]));
    let join = async { cup.enter(server.player("Ada").await).await };
    let (shown, _) = tokio::join!(nobody.get(&path), join);
    assert_eq!(column(&shown.unwrap(), "/player/name"), json!(["Ada"]));
}

#[tokio::test]
async fn the_files_open_in_a_spreadsheet_with_names_as_text() {
    let server = Server::new().await;
    let cup = Cup::by(&server.player("Teacher").await, "round_robin", json!({})).await;
    let all = [
        cup.enter(server.player("=SUM(1,\"2\")").await).await,
        cup.enter(server.player("小明").await).await,
    ];
    cup.order("start", json!({})).await.unwrap();
    let table = cup.play_out(&all).await["tables"][0].take();
    let file = async |name: &str| {
        let request = server.spectator().request(Method::GET, &format!("/api{}/{name}", cup.path));
        let reply = request.send().await.unwrap();
        assert_eq!(reply.headers()["content-type"], "text/csv; charset=utf-8");
        String::from_utf8(reply.bytes().await.unwrap().to_vec()).unwrap()
    };
    let [loser, winner] = [0, 1].map(|seed| all[seed].id.as_str().unwrap());
    let expected = format!(
        "\u{feff}rank,name,points,played,wins,draws,losses,forfeits,byes,buchholz,sonneborn_berger,\
         head_to_head,status,player\r\n1,小明,1,1,1,0,0,0,0,0,0,0,active,{winner}\r\n\
         2,\"'=SUM(1,\"\"2\"\")\",0,1,0,0,1,0,0,1,0,0,active,{loser}\r\n"
    );
    assert_eq!(file("standings.csv").await, expected);
    let (games, id) = (file("games.csv").await, table["match"].as_str().unwrap());
    assert!(games.contains(&format!(",小明,finished,1,1,{winner},{id}\r\n")), "{games}");
    assert_eq!(games.lines().count(), 3);
}

#[tokio::test]
async fn a_long_roster_is_taken_whole_and_its_report_is_compressed_once() {
    let server = Server::new().await;
    let names = Vec::from_iter((0..300).map(|number| format!("p{number}")));
    let row = |name: &String| {
        let id = uuid::Uuid::new_v4().simple();
        let id = if server.database.is_postgres() { format!("'{id}'") } else { format!("x'{id}'") };
        format!("({id}, {id}, '{name}', '{name}', FALSE, 0)")
    };
    let rows = Vec::from_iter(names.iter().map(row)).join(", ");
    let columns = "id, account, name, name_key, is_bot, created_at";
    server.sql(&format!("INSERT INTO players ({columns}) VALUES {rows}")).await;
    let teacher = server.player("Teacher").await;
    let too_many = terms("round_robin", json!({"roster": names}));
    assert_key(teacher.post("/tournaments", too_many).await, "tournament_full");
    let cup = Cup::by(&teacher, "swiss", json!({"roster": names.join("\n")})).await;
    let request = teacher.request(Method::GET, &format!("/api{}", cup.path));
    let reply = request.header("accept-encoding", "br, gzip").send().await.unwrap();
    let (bytes, mut text) = (reply.bytes().await.unwrap(), String::new());
    flate2::read::GzDecoder::new(&bytes[..]).read_to_string(&mut text).unwrap();
    let shown: Value = text.parse().unwrap();
    assert_eq!(crate::harness::each(list(&shown["invited"]), "name"), json!(names));
}
