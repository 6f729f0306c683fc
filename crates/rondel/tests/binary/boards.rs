//! `--boards`, `rondel board` and `rondel arena --board`.

use std::fs::{self, File};
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{Api, Process, rondel, run, until};

fn exported(game: &str) -> String {
    let (succeeded, text) = run(Path::new("."), &["board", "export", game]);
    assert!(succeeded, "{text}");
    text
}

/// The classic board under another name, and with another price for its first street.
fn town(name: &str, price: i32) -> String {
    let text = exported("tycoon").replace("\"Port Rondel\"", &format!("{name:?}"));
    text.replacen("price = 60", &format!("price = {price}"), 1)
}

fn line_of(text: &str, part: &str) -> usize {
    text.lines().position(|line| line.contains(part)).unwrap() + 1
}

fn serve(home: &Path) -> Process {
    fs::create_dir_all(home.join("boards")).unwrap();
    let mut command = rondel(home);
    command.env("RONDEL_BOARDS", "boards").args(["--log-format", "json", "--no-rate-limits"]);
    Process::start(command.stderr(File::create(home.join("log")).unwrap()))
}

fn warnings(home: &Path) -> Vec<String> {
    let log = fs::read_to_string(home.join("log")).unwrap();
    log.lines().filter(|line| line.contains("cannot be used")).map(str::to_owned).collect()
}

async fn names(api: &Api) -> Vec<String> {
    let list = api.get("games/tycoon/boards").await.unwrap();
    let name = |board: &Value| board["name"].as_str().unwrap().to_owned();
    list["boards"].as_array().unwrap().iter().map(name).collect()
}

async fn until_offered(api: &Api, wanted: &[&str]) {
    until(&wanted.join(", "), async || names(api).await == wanted).await;
}

async fn play(api: &Api, path: &str, moves: usize) {
    for _ in 0..moves {
        let seat = api.get(&format!("{path}/frame")).await.unwrap()["waiting"][0].take();
        let ask = api.get(&format!("{path}/frame?seat={seat}")).await.unwrap()["ask"].take();
        let answer = json!({"seat": seat, "ask": ask["id"], "command": ask["default"]});
        api.post(&format!("{path}/commands"), answer).await.unwrap();
    }
}

#[tokio::test]
async fn a_match_keeps_its_board_when_the_file_is_edited_and_deleted() {
    let home = TempDir::new().unwrap();
    let (server, file) = (serve(home.path()), home.path().join("boards/我的 Town.TOML"));
    let mut api = server.guest().await;
    fs::write(&file, town("小镇", 61)).unwrap();
    until_offered(&api, &["Port Rondel", "小镇"]).await;
    let terms =
        json!({"game": "tycoon", "board": "我的-town", "seats": ["me", "me"], "clock": null});
    let path = api.create(terms).await.unwrap();
    play(&api, &path, 5).await;

    fs::write(&file, town("大镇", 620)).unwrap();
    until_offered(&api, &["Port Rondel", "大镇"]).await;
    let preview = api.get("games/tycoon/boards/我的-town").await.unwrap();
    assert_eq!(preview["squares"][1]["price"], 620);
    fs::remove_file(&file).unwrap();
    until_offered(&api, &["Port Rondel"]).await;
    drop(server);
    let server = serve(home.path());
    api.url.clone_from(&server.url);

    play(&api, &path, 5).await;
    let board = json!({"id": "我的-town", "name": "小镇", "translations": {"zh": "回旋港"}, "shipped": false});
    assert_eq!(api.get(&path).await.unwrap()["board"], board);
    api.post(&format!("{path}/resign"), json!({"seat": 0})).await.unwrap();
    let rematch = api.post(&format!("{path}/rematch"), json!({})).await.unwrap();
    let by_hash = json!({"game": "tycoon", "board": rematch["board"]["id"], "seats": ["me", "me"]});
    let again = format!("matches/{}", rematch["id"].as_str().unwrap());
    for path in [&path, &again, &api.create(by_hash).await.unwrap()] {
        assert_eq!(api.get(&format!("{path}/board")).await.unwrap()["squares"][1]["price"], 61);
    }

    let (record, elsewhere) =
        (api.get(&format!("{path}/record")).await.unwrap(), TempDir::new().unwrap());
    fs::write(elsewhere.path().join("record.json"), record.to_string()).unwrap();
    let (verified, story) = run(elsewhere.path(), &["replay", "record.json"]);
    assert!(verified && record["source"] == town("小镇", 61), "{story}");
}

#[tokio::test]
async fn a_bad_file_is_logged_once_and_keeps_its_last_good_version() {
    let home = TempDir::new().unwrap();
    let write =
        |name: &str, text: &str| fs::write(home.path().join("boards").join(name), text).unwrap();
    fs::create_dir_all(home.path().join("boards/folder.toml")).unwrap();
    write("mine.toml", &town("Mine", 61));
    write("Classic.toml", &town("Impostor", 1));
    for litter in [".mine.toml.swp", ".#mine.toml", "mine.toml~", "~$mine.toml", "notes.txt"] {
        write(litter, "not a board");
    }
    let server = serve(home.path());
    let api = server.guest().await;
    assert_eq!(names(&api).await, ["Port Rondel", "Mine"]);

    let broken = town("Broken", -5);
    for (text, count) in [(&broken[..broken.len() / 2], 3), (&broken, 4)] {
        write("mine.toml", text);
        until("a warning", async || warnings(home.path()).len() >= count).await;
    }
    write("other.toml", &town("Other", 62));
    until_offered(&api, &["Port Rondel", "Mine", "Other"]).await;
    write("mine.toml", &town("Mended", 63));
    until_offered(&api, &["Port Rondel", "Mended", "Other"]).await;

    let [impostor, folder, _, price] = &warnings(home.path())[..] else { panic!("not four") };
    assert!(impostor.contains("ships a board") && folder.contains("not an ordinary file"));
    let line = format!("\"line\":{}", line_of(&broken, "price = -5"));
    assert!(["mine.toml", &line, "Eel Lane has -5"].iter().all(|it| price.contains(it)), "{price}");

    fs::rename(home.path().join("boards"), home.path().join("away")).unwrap();
    until("a warning", async || warnings(home.path()).len() == 5).await;
    assert_eq!(names(&api).await, ["Port Rondel", "Mended", "Other"]);
    let (served, cause) = run(home.path(), &["--boards", "boards"]);
    assert!(!served && cause.contains("cannot read --boards boards"), "{cause}");
}

#[tokio::test]
async fn files_from_any_editor_give_the_same_boards() {
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("boards")).unwrap();
    for game in ["tycoon", "isle"] {
        let text = exported(game).replace(" = ", "\u{a0}=\u{3000}");
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let wide = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect();
        let saved = [windows.clone().into_bytes(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)];
        for (nth, bytes) in saved.iter().enumerate() {
            fs::write(home.path().join(format!("boards/{game}{nth}.toml")), bytes).unwrap();
        }
    }
    let server = serve(home.path());
    let api = server.guest().await;
    for game in ["tycoon", "isle"] {
        let list = api.get(&format!("games/{game}/boards")).await.unwrap();
        let board = async |id: &str| api.get(&format!("games/{game}/boards/{id}")).await.unwrap();
        let clean = board(list["boards"][0]["id"].as_str().unwrap()).await;
        for nth in 0..3 {
            assert_eq!(board(&format!("{game}{nth}")).await, clean);
        }
    }
}

#[test]
fn check_names_the_file_line_and_cause() {
    let home = TempDir::new().unwrap();
    let (good, bad) = (town("Good", 61), town("Bad", -5));
    let price = format!("bad.toml:{}: Eel Lane has -5", line_of(&bad, "price = -5"));
    let files: [(&str, &[u8], &str); 10] = [
        ("a b.toml", good.as_bytes(), "a b.toml: ok: tycoon board a-b, \"Good\""),
        ("a-b.toml", good.as_bytes(), "a b.toml has the same id"),
        ("bad.toml", bad.as_bytes(), &price),
        ("empty.toml", b"", "empty.toml:1: the file must begin by naming its game"),
        ("four.toml", b"\ngame = 'four'", "four.toml:2: no game \"four\" has board files"),
        ("gbk.toml", b"game = 'isle'\nname = '\xb5\xba'", "gbk.toml:2: this is not UTF-8"),
        ("huge.toml", &vec![b'#'; 300_000], "huge.toml:1: a board file has at most 256 KiB"),
        ("notepad.toml.txt", good.as_bytes(), "notepad.toml.txt: rename it"),
        ("classic.toml", good.as_bytes(), "tycoon ships a board \"classic\""),
        (&format!("{}.toml", "x".repeat(41)), good.as_bytes(), "has 1 to 40 characters"),
    ];
    files.iter().for_each(|(name, bytes, _)| fs::write(home.path().join(name), bytes).unwrap());
    let (passed, report) = run(home.path(), &["board", "check", "."]);
    assert!(!passed && report.contains("9 files have mistakes"), "{report}");
    files.iter().for_each(|(.., told)| assert!(report.contains(told), "{told}: {report}"));
    assert!(run(home.path(), &["board", "check", "a b.toml"]).0);
    assert!(run(home.path(), &["board", "check", "no.toml"]).1.contains("no.toml: cannot read it"));
    assert!(run(home.path(), &["board", "export", "four"]).1.contains("four has no board files"));
}

#[test]
fn the_arena_plays_on_a_file() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("mine.toml"), town("Mine", 61)).unwrap();
    let arena = |game, board| {
        let line = ["arena", game, "--board", board, "--bots", "random,steady", "--games", "4"];
        run(home.path(), &[&line[..], &["--save-lost", "lost"]].concat())
    };
    assert!(arena("tycoon", "mine.toml").0);
    let lost = fs::read_dir(home.path().join("lost")).unwrap().next().unwrap().unwrap();
    assert!(fs::read_to_string(lost.path()).unwrap().contains("price = 61"));
    assert!(arena("isle", "mine.toml").1.contains("mine.toml is a board for tycoon"));
    assert!(arena("tycoon", "mine").1.contains("no board \"mine\"; try classic"));
}

#[tokio::test]
async fn namesakes_fail_the_check_and_can_still_be_played() {
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("boards")).unwrap();
    let names = |game| {
        let text = exported(game);
        let quoted = text.lines().filter(|it| !it.starts_with('#') && it.contains("name = "));
        let quoted = quoted.map(|line| line.split("name = ").nth(1).unwrap().split('"').nth(1));
        Vec::from_iter(quoted.map(|name| format!("{:?}", name.unwrap())))
    };
    let (streets, squares) = (names("isle"), names("tycoon"));
    let start = squares.iter().position(|it| it == "\"Town Gate\"").unwrap();
    for (game, first, second) in
        [("isle", &streets[1], &streets[2]), ("tycoon", &squares[start + 1], &squares[start + 3])]
    {
        let (text, file) = (exported(game), format!("boards/{game}.toml"));
        fs::write(home.path().join(&file), &text).unwrap();
        assert!(run(home.path(), &["board", "check", &file]).0);
        fs::write(home.path().join(&file), text.replace(second, &first.to_uppercase())).unwrap();
        let (passed, report) = run(home.path(), &["board", "check", &file]);
        let (earlier, later) = (line_of(&text, first), line_of(&text, second));
        assert!(!passed && report.contains(&format!("{file}:{later}: ")), "{report}");
        assert!(report.contains(&format!("on line {earlier} is called")), "{report}");
    }
    let server = serve(home.path());
    let api = server.guest().await;
    for game in ["isle", "tycoon"] {
        let terms = json!({"game": game, "board": game, "seats": ["me", "me"]});
        play(&api, &api.create(terms).await.unwrap(), 2).await;
    }
    let log = fs::read_to_string(home.path().join("log")).unwrap();
    assert_eq!(log.matches("a board file has a mistake").count(), 2, "{log}");
}
