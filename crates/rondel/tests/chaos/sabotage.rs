//! After a clean run, each kind of harm is done on purpose, and the audit must name it.

use crate::audit::{self, AuditCounts, End};
use crate::cluster::Cluster;
use crate::ratings;
use crate::tables::{Hall, Played};
use crate::viewer::Diary;

pub(crate) async fn every_check_can_fail(
    cluster: &Cluster,
    hall: &Hall,
    played: Vec<Played>,
    ends: &[End],
) {
    let caught = async |played: &Played, cause: &str| {
        let wrong = audit::check(cluster, played, &mut AuditCounts::default()).await.err();
        assert!(wrong.as_ref().is_some_and(|it| it.contains(cause)), "{wrong:?} lacks {cause:?}");
    };
    // In these, the first entry is seat 0's, and every entry has an event.
    let of_four = played.iter().zip(ends).filter(|(_, end)| end.rated && end.game == "four");
    let mut victims = of_four.map(|(played, _)| played);

    let sound = victims.next().unwrap();
    type Lie = fn(&mut Diary);
    let lies: [(Lie, &str); 8] = [
        (|it| it.commands[0].replies.push(Ok(2)), "is acknowledged, and stored at [1]"),
        (
            |it| it.commands[0].replies.push(Err("stale_ask".into())),
            "is refused, and stored at [1]",
        ),
        (|it| _ = it.commands.remove(0), "nobody sent"),
        (|it| it.frames[0].view = it.frames[it.frames.len() - 1].view.clone(), "has the view"),
        (|it| it.frames[0].ask.as_mut().unwrap().id += 1, "has the ask"),
        (|it| it.frames.iter_mut().for_each(|frame| frame.events.clear()), "has the events"),
        (|it| it.frames.push(it.frames[0].clone()), "out of place"),
        (|it| it.frames.retain(|frame| frame.status == "playing"), "not told of the end"),
    ];
    for (lie, cause) in lies {
        let mut played = sound.clone();
        lie(&mut played.diaries[0]);
        caught(&played, cause).await;
    }

    let copy =
        "INSERT INTO entries SELECT (jsonb_populate_record(e, '{\"seq\": 99}')).* FROM entries e";
    for (statement, cause) in [
        ("DELETE FROM entries", "is acknowledged, and stored at []"),
        (copy, "is acknowledged, and stored at [1, 99]"),
        ("UPDATE entries SET fingerprint = 0", "entry 1 does not replay"),
        ("UPDATE progress SET status = 'playing', ranks = NULL, seq = 1", "did not end"),
    ] {
        let played = victims.next().unwrap();
        let number = format!("SELECT number FROM matches WHERE id = '{}'", played.id);
        let first = if statement.contains("entries") { "AND seq = 1" } else { "" };
        cluster.database.sql(&format!("{statement} WHERE match_number = ({number}) {first}")).await;
        caught(played, cause).await;
    }

    for (change, cause) in
        [("rating = rating + 50", "no chain"), ("matches = matches + 1", "counts")]
    {
        cluster.database.sql(&format!("UPDATE ratings SET {change}")).await;
        assert!(ratings::check(hall, ends).await.unwrap_err().contains(cause), "{cause}");
    }
}
