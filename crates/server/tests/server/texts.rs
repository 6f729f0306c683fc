//! A game's rules text and translations, and views that are made of parts.

use rondel_engine::parts::{Colour, Part, Parts, Piece, Words};
use rondel_engine::*;
use serde_json::json;

use crate::harness::{Server, list};
use crate::validation::Schema;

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
    let words = json!({"en": {"rounds": "Laps"}, "zh": {"Old": "旧", "Laps": "圈数"}});
    assert_eq!(listed["translations"], words);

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
async fn parts_fit_their_schema() {
    let server = serving_motto("Old").await;
    let ada = server.player("Ada").await;
    let id = ada.create("motto", &["me", "me"], json!({})).await;
    let schema = Schema::new(&ada.get("/games/motto/schemas").await.unwrap()["view"]);
    let view = &ada.frame(&id, 0).await["view"];
    assert_eq!(list(&view["parts"]).len(), 7);
    schema.check(view);
}
