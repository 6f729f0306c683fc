//! Saving and going on, rewinding, bots and dice.

use serde_json::{Value, json};

use super::{Studio, place};

fn total(shown: &Value) -> (u64, u64) {
    let number = |value: &Value| value.as_u64().unwrap();
    (number(&shown["position"]["at"]), number(&shown["position"]["state"]["total"]))
}

#[tokio::test]
async fn the_same_moves_are_played_under_each_new_file() {
    let studio = Studio::with_count();
    assert_eq!(total(&studio.play([1, 1, 2, 1]).await), (4, 5));

    let changed = studio.change("total + amount", "total + amount * amount").await;
    assert_eq!((total(&changed), &changed["branch"]["changed_from"]), ((4, 7), &json!(3)));
    assert_eq!(changed["position"]["before"]["total"], 6);

    let unloaded = studio.change("= sum", "= = sum").await;
    assert_eq!((total(&unloaded), &unloaded["mistake"]["place"]), ((4, 7), &place("= sum")));

    let misfit = studio.change("{ 1, 2 }", "{ 1, 3 }").await;
    let stop = &misfit["branch"]["stop"];
    assert_eq!(
        (total(&misfit), &stop["at"], &stop["is_error"]),
        ((2, 2), &json!(3), &json!(false))
    );
    assert!(
        stop["mistake"]["message"].as_str().unwrap().contains("not one of the choices"),
        "{stop}"
    );

    let mended = studio.change("", "").await;
    assert_eq!((total(&mended), &mended["branch"]["stop"]), ((4, 5), &Value::Null));
    assert_eq!(total(&studio.restart().look().await), (4, 5));
}

#[tokio::test]
async fn a_move_that_breaks_the_rules_is_played_once_they_are_mended() {
    let studio = Studio::with_count();
    studio
        .change("state.total = sum", "print('here') state.total = sum < 3 and sum or sum.x")
        .await;
    let broken = studio.play([2, 2]).await;
    let stop = &broken["branch"]["stop"];
    assert_eq!((total(&broken), &stop["mistake"]["place"]), ((1, 2), &place("= sum")));
    let called = format!("count.lua:{}:", super::line_of("    add(state, amount)"));
    assert!(stop["mistake"]["traceback"][1].as_str().unwrap().starts_with(&called), "{stop}");
    assert_eq!(stop["prints"][0]["text"], "here");

    let paused = studio.order(json!({"type": "enter", "at": 2, "place": place("= sum")})).await;
    assert_eq!(
        paused["branch"]["pause"]["inspection"]["play"][0]["locals"][2],
        json!({"name": "sum", "value": 4})
    );
    assert_eq!(total(&studio.change("", "").await), (2, 4));
}

#[tokio::test]
async fn a_mistake_in_a_view_is_told_and_stops_nothing() {
    let studio = Studio::with_count();
    let failed = studio.change("{ total = state.total })", "{ total = state.no.total })").await;
    assert_eq!(failed["position"]["mistakes"].as_array().unwrap().len(), 1);
    assert_eq!(failed["position"]["mistakes"][0]["place"], place("so far"));
    assert_eq!(total(&studio.play([1]).await), (1, 1));
    let blank =
        &studio.change("{total} so", "{sum} so").await["position"]["mistakes"][0]["message"];
    assert!(blank.as_str().unwrap().contains("no value for {sum}"), "{blank}");
}

#[tokio::test]
async fn another_move_after_a_rewind_begins_a_branch_and_the_old_one_is_kept() {
    let studio = Studio::with_count();
    let first = studio.play([1, 1, 1]).await["branch"]["id"].clone();
    assert_eq!(total(&studio.go(0).await), (0, 0));
    assert_eq!(studio.play([1]).await["branch"]["id"], first);
    let refused = studio.play([7]).await;
    assert_eq!(
        (total(&refused), &refused["outcome"]["refused"]["code"]),
        ((1, 1), &json!("illegal_command"))
    );

    let branched = studio.play([2]).await;
    assert_eq!(
        (total(&branched), branched["branch"]["moves"].as_array().unwrap().len()),
        ((2, 3), 2)
    );
    let studio = studio.restart();
    studio.order(json!({"type": "choose", "branch": first})).await;
    assert_eq!(total(&studio.go(99).await), (3, 3));
}

#[tokio::test]
async fn dice_that_are_set_are_thrown_in_every_replay() {
    let studio = Studio::with_count();
    let set = async |results: Value| {
        studio.try_order(json!({"type": "set_dice", "results": results})).await
    };
    assert!(set(json!([7])).await.unwrap_err().1.contains("1 to 6, not 7"));
    set(json!([6, 5, 4])).await.unwrap();
    let thrown = studio.play([1, 1]).await;
    assert_eq!(
        (&thrown["position"]["state"]["wind"], &thrown["position"]["dice"]),
        (&json!(6), &json!([5, 4]))
    );
    set(json!([1])).await.unwrap();
    studio.play([1, 1]).await;
    assert_eq!(studio.change("Count", "Recount").await["position"]["state"]["wind"], 1);
    assert_eq!(studio.go(2).await["position"]["state"]["wind"], 6);
}

#[tokio::test]
async fn bots_play_the_seats_that_they_are_handed_or_until_something_is_asked() {
    let studio = Studio::with_count();
    studio.change(r#""add""#, r#"state.total > 20 and "late" or "add""#).await;
    studio.order(json!({"type": "hand", "seat": 0, "bot": "random"})).await;
    let handed =
        studio.order(json!({"type": "run", "moves": 9, "everyone": false, "until": null})).await;
    assert_eq!((total(&handed).0, &handed["outcome"]["has_more"]), (1, &json!(false)));
    assert_eq!(total(&studio.bots_play(4, None).await).0, 5);
    assert!((21..=22).contains(&total(&studio.bots_play(500, Some("late")).await).1));
    assert!(studio.bots_play(500, None).await["position"]["ranks"].is_array());
}

#[tokio::test]
async fn a_game_in_rust_is_played_rewound_and_back_at_its_move_after_a_restart() {
    let mut studio = Studio::with_count();
    studio.game = "isle".to_owned();
    let played = studio.bots_play(30, None).await;
    assert!(played["position"]["scripts"][0].as_str().unwrap().contains("waits for"), "{played}");
    let earlier = studio.go(12).await;
    assert_ne!(earlier["position"]["state"], played["position"]["state"]);
    let studio = studio.restart();
    assert_eq!(studio.look().await["position"]["state"], earlier["position"]["state"]);
    assert_eq!(studio.go(30).await["position"]["state"], played["position"]["state"]);
}

#[tokio::test]
async fn sleeps_come_and_go_without_stopping_the_match() {
    let studio = Studio::with_count();
    studio.play([1, 2, 1]).await;
    studio.go(2).await;
    for (sleeps, at, length) in [("sleep(1) sleep(2)", 4, 7), ("sleep(1)", 3, 5), ("", 2, 3)] {
        let shown = studio.change("    tick()", &format!("tick() {sleeps}")).await;
        let (position, moves) = (&shown["position"], shown["branch"]["moves"].as_array().unwrap());
        assert_eq!((&position["at"], moves.len()), (&json!(at), length), "{sleeps}");
        assert_eq!(
            (&position["state"]["total"], &shown["branch"]["stop"]),
            (&json!(3), &json!(null))
        );
    }
}
