//! A game's rules text, translations and pictures, and views that are made of parts.

use reqwest::Method;
use rondel_engine::parts::*;
use rondel_engine::*;
use serde_json::json;

use crate::harness::{Server, list};
use crate::validation::Schema;

const LARGE: &[u8] = &[7; 100_000];

/// A game that is all words. Its source is its name.
struct Motto(String);

impl Game for Motto {
    type State = ();
    type Command = u8;
    type Event = Words;
    type View = Parts<u8>;
    type Options = crate::wager::Options;

    fn about(&self) -> About {
        About::new("motto", self.0.clone(), 2..=2)
    }

    fn source(&self) -> Option<&str> {
        Some(&self.0)
    }

    fn texts(&self) -> Texts {
        Texts::default()
            .rules(format!("The rules of {}.", self.0))
            .tagline("Say it.")
            .picture("Art/Icon.svg", format!("<svg>{}</svg>", self.0))
            .picture("cover.png", LARGE)
            .icon("art/icon.svg")
            .cover("cover.png")
            .language("zh", [("Say it.", "说吧。")])
            .language("en", [("rounds", "Laps"), ("wait", "Wait")])
            .language("zh", [("Old", "旧"), ("New", "新"), ("Laps", "圈数"), ("rules", "规则。")])
    }

    fn set_up(&self, _: &mut Setup<Self>) -> Result<(), Refusal> {
        Ok(())
    }

    async fn play(&self, table: &mut Table<Self>) -> Outcome {
        _ = table.sleep(std::time::Duration::from_secs(3600)).await;
        table.drawn()
    }

    fn view(&self, (): &(), viewer: Option<Seat>) -> Parts<u8> {
        let piece = Piece::new().text("Ace").value(1).seat(viewer).colour(Colour::Red).choice(1);
        Parts::from_iter([
            Part::text(Words::new("{n} to go").with("n", 3)),
            Part::scores([1, 2]).title("Coins"),
            Part::scores_to(9, [1, 2]),
            Part::grid([[Piece::new(), piece.clone().marked(true)]]),
            Part::track([Piece::new()], [Some(0), None]),
            Part::dice([Piece::hidden()]),
            Part::counters(Counters::new().values([1, 2]).icon(piece.clone())),
            Part::board(
                Board::new()
                    .shapes([Shape::circle(0, 0.5, 1).paint(Paint::new().fill(Colour::rgb(7)))])
                    .layout(Hexes::new([Space::unnamed().text(8).cell(0, 0)]))
                    .spaces([Space::new(1, 0, 0)])
                    .pieces([piece.clone().at(1), Piece::hidden().at("0,0")]),
            ),
            Part::cards([piece]),
        ])
    }

    fn secrets(&self) -> Secrets {
        Secrets::None
    }

    fn fingerprint(&self, (): &(), _: &mut Fingerprint) {}
}

async fn serving_motto(name: &str) -> Server {
    let server = Server::new().await;
    server.library.add_loader(|_, _, source| Some(Motto(source.to_owned())));
    server.library.set_game_files([erased::erase(Motto(name.to_owned()))]);
    server
}

#[tokio::test]
async fn the_list_has_only_the_words_for_a_new_match() {
    let server = serving_motto("Old").await;
    let games = server.spectator().get("/games").await.unwrap();
    let listed = list(&games["games"]).iter().find(|it| it["id"] == "motto").unwrap();
    assert_eq!((&listed["has_rules"], listed.get("rules")), (&json!(true), None));
    let words =
        json!({"en": {"rounds": "Laps"}, "zh": {"Old": "旧", "Laps": "圈数", "Say it.": "说吧。"}});
    assert_eq!(listed["translations"], words);
    let shown = json!([listed["tagline"], listed["icon"], listed["cover"], listed["pictures"]]);
    assert_eq!(shown, json!(["Say it.", "art/icon.svg", "cover.png", null]));

    let whole = server.spectator().get("/games/motto").await.unwrap();
    assert_eq!(whole["rules"], "The rules of Old.");
    assert_eq!(whole["translations"]["zh"]["rules"], "规则。");
}

#[tokio::test]
async fn a_match_keeps_its_texts_when_its_game_changes_or_goes() {
    let mut server = serving_motto("Old").await;
    let ada = server.player("Ada").await;
    let id = ada.create("motto", &["me", "open"], json!({})).await;
    let (old, pinned) = (ada.get("/games/motto").await.unwrap(), format!("/matches/{id}/game"));

    server.library.set_game_files([erased::erase(Motto("New".to_owned()))]);
    assert_eq!(ada.get("/games/motto").await.unwrap()["name"], "New");
    assert_eq!(ada.get(&pinned).await.unwrap(), old);

    server.library.set_game_files([]);
    server.restart().await;
    assert_eq!(ada.get("/games/motto").await.unwrap_err().error["code"], "not_found");
    assert_eq!(ada.get(&pinned).await.unwrap(), old);
}

#[tokio::test]
async fn a_picture_cannot_run_and_is_cached_for_ever_only_under_its_version() {
    let server = serving_motto("Old").await;
    let client = server.spectator();
    let fetch = async |name: &str, tag: &str| {
        let request = client.request(Method::GET, &format!("/api/games/motto/pictures/{name}"));
        request.header("if-none-match", tag).send().await.unwrap()
    };
    let header =
        |reply: &reqwest::Response, name| reply.headers()[name].to_str().unwrap().to_owned();
    let version = client.get("/games/motto").await.unwrap()["source_sha256"].take();
    let versioned = format!("art/icon.svg?v={}", version.as_str().unwrap());

    let reply = fetch(&versioned, "").await;
    assert_eq!(header(&reply, "content-type"), "image/svg+xml");
    assert_eq!(header(&reply, "x-content-type-options"), "nosniff");
    assert!(header(&reply, "content-security-policy").starts_with("sandbox; default-src 'none';"));
    assert!(header(&reply, "cache-control").contains("immutable"));
    let tag = header(&reply, "etag");
    assert_eq!(reply.text().await.unwrap(), "<svg>Old</svg>");

    let reply = fetch("ART%2Ficon.svg", &tag).await;
    assert_eq!(
        (reply.status().as_u16(), header(&reply, "cache-control")),
        (304, "no-cache".into())
    );
    let reply = fetch("cover.png", &tag).await;
    assert_eq!(header(&reply, "content-type"), "image/png");
    assert_eq!(reply.bytes().await.unwrap(), LARGE);

    server.library.set_game_files([erased::erase(Motto("New".to_owned()))]);
    let reply = fetch(&versioned, &tag).await;
    assert_eq!(header(&reply, "cache-control"), "no-cache");
    assert_eq!(reply.text().await.unwrap(), "<svg>New</svg>");
    for path in ["motto/pictures/icon.svg", "four/pictures/cover.png", "none/pictures/cover.png"] {
        let refused = client.get(&format!("/games/{path}")).await.unwrap_err();
        assert_eq!(refused.error["code"], "not_found");
    }
}

#[tokio::test]
async fn parts_fit_their_schema() {
    let server = serving_motto("Old").await;
    let ada = server.player("Ada").await;
    let id = ada.create("motto", &["me", "me"], json!({})).await;
    let schema = Schema::new(&ada.get("/games/motto/schemas").await.unwrap()["view"]);
    let view = &ada.frame(&id, 0).await["view"];
    assert_eq!(list(&view["parts"]).len(), 9);
    schema.check(view);
}
