//! A bot under the server's rates and quotas.

use std::time::Duration;

use rondel_client::protocol::Status;

use crate::harness::{Server, eventually, first_choice, play, solo};

#[tokio::test]
async fn a_bot_with_200_matches_at_full_speed_meets_no_limit() {
    let server = Server::new().await;
    let mut bot = server.bot(first_choice);
    for _ in 0..200 {
        bot.create(solo()).await.unwrap();
    }
    let endings = play(bot).await;
    assert_eq!(endings.iter().filter(|it| it.status == Status::Finished).count(), 200);
    assert_eq!(server.warned("too many"), 0);
}

#[tokio::test]
async fn a_bot_that_is_held_to_a_rate_waits_and_loses_no_seat_or_move() {
    let mut server = Server::new().await;
    for rate in &mut server.allowances.rates {
        if ["match_rate", "command_rate", "replay_rate"].contains(&rate.key) {
            (rate.burst, rate.every) = (1, Duration::from_millis(200));
        }
    }
    server.kill().await;
    server.start().await;
    let mut bot = server.bot(first_choice);
    for _ in 0..3 {
        bot.create(solo()).await.unwrap();
    }
    let endings = play(bot).await;
    assert_eq!(endings.iter().filter(|it| it.status == Status::Finished).count(), 3);
    assert!(server.warned("too many commands") > 0 && server.warned("too many watches") > 0);
    assert_eq!(server.warned("default") + server.warned("lost"), 0);
}

#[tokio::test]
async fn a_bot_at_its_quota_waits_for_a_match_to_end() {
    let mut server = Server::new().await;
    server.allowances.live_matches = 1;
    server.kill().await;
    server.start().await;
    let (mut first, mut second) = (server.bot(first_choice), server.bot(first_choice));
    first.create(solo()).await.unwrap();
    let make_room = async {
        eventually(async || (server.warned("too many unfinished matches") > 0).then_some(())).await;
        play(first).await
    };
    let (created, endings) = tokio::join!(second.create(solo()), make_room);
    assert_ne!(created.unwrap(), endings[0].match_id);
}
