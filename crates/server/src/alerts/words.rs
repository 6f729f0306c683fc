//! What alerts say, in each language. They hold names and times, and nothing of a game's state.

use std::time::Duration;

use rondel_engine::erased::AnyGame;
use rondel_protocol::AlertLanguage::{self, En, Zh};
use rondel_referee::roster::{holder, name};
use rondel_store::{Consent, Destination, SeatRow, Tournament, TournamentStatus};
use uuid::Uuid;

use super::reasons::{Kind, Reason, Situation};

/// With these, the longest message fits a push's 4,096 bytes and Discord's 2,000 characters.
const NAMES: usize = 6;
const NAME_CHARS: usize = 80;
const LIFE: Duration = Duration::from_secs(3 * 24 * 60 * 60);

pub(super) struct Message {
    pub kind: &'static str,
    pub title: String,
    pub body: String,
    /// The page that it opens, from the site's root.
    pub path: String,
    pub subject: Uuid,
    /// How long a push service keeps it for a device that is off.
    pub life: Duration,
}

pub(super) fn tag(language: AlertLanguage) -> &'static str {
    match language {
        En => "en",
        Zh => "zh",
    }
}

fn language(to: &Destination) -> AlertLanguage {
    if to.language == tag(Zh) { Zh } else { En }
}

fn short(name: &str) -> String {
    name.chars().take(NAME_CHARS).collect()
}

fn list(names: impl IntoIterator<Item = String>, language: AlertLanguage) -> String {
    let mut names = Vec::from_iter(names.into_iter().map(|name| short(&name)).take(NAMES + 1));
    if let Some(more) = names.get_mut(NAMES) {
        *more = "…".to_owned();
    }
    names.join(if language == Zh { "、" } else { ", " })
}

/// Rounded down, so that it never promises too much.
fn duration(ms: u64, language: AlertLanguage) -> String {
    let (count, english, chinese) = match ms / 1000 {
        seconds @ ..120 => (seconds, "seconds", "秒"),
        seconds @ ..7200 => (seconds / 60, "minutes", "分钟"),
        seconds => (seconds / 3600, "hours", "小时"),
    };
    format!("{count} {}", if language == Zh { chinese } else { english })
}

pub(super) fn game_name(game: &dyn AnyGame, to: &Destination) -> String {
    let (name, all) = (&game.about().name, &game.texts().translations);
    short(all.get(&to.language).and_then(|words| words.get(name)).unwrap_or(name))
}

pub(super) fn test(to: &Destination) -> Message {
    let body = match language(to) {
        En => "This is a test. Alerts will arrive here.",
        Zh => "这是一条测试。提醒会发到这里。",
    };
    let (title, body) = ("Rondel".to_owned(), body.to_owned());
    let life = Duration::from_secs(60);
    Message { kind: "test", title, body, path: String::new(), subject: Uuid::nil(), life }
}

pub(super) fn of_match(at: &Situation, reason: Reason, to: &Destination, game: String) -> Message {
    let (stored, language, player) = (&at.stored, language(to), reason.player);
    let named = |holds: &dyn Fn(usize, &SeatRow) -> bool| {
        let rows = stored.seats.iter().enumerate().filter(|(seat, row)| holds(*seat, row));
        list(rows.filter_map(|(_, row)| name(row)), language)
    };
    let others = named(&|_, row| row.bot.is_some() || holder(row).is_some_and(|it| it != player));
    let tournament = stored.header.tournament.as_ref();
    let game = tournament.map_or(game, |it| short(&it.name));
    let title = if others.is_empty() { game } else { format!("{game} · {others}") };
    let host = stored.seats.iter().filter_map(|row| row.player.as_ref());
    let host = list(host.filter(|it| it.id == stored.host()).take(1).map(|it| it.name.clone()), En);
    let left = at.time_left(player);
    let say = |english: String, chinese: String| if language == Zh { chinese } else { english };
    let body = match reason.kind {
        Kind::Turn if to.match_id.is_some() => {
            let is_awaited = |seat: usize| stored.progress.waiting >> seat & 1 == 1;
            let who = named(&|seat, row| holder(row) == Some(player) && is_awaited(seat));
            say(format!("{who}, it is your turn."), format!("{who}，轮到你了。"))
        }
        Kind::Turn => say("It is your turn.".into(), "轮到你了。".into()),
        Kind::LowTime => {
            let time = duration(left.unwrap_or(0), language);
            say(format!("You have {time} left to move."), format!("你的时间只剩 {time}。"))
        }
        Kind::Offer => say("An offer waits for your answer.".into(), "有一项提议等你答复。".into()),
        Kind::Takeback => {
            let who = named(&|_, row| row.takeback == Some(Consent::Asks));
            say(format!("{who} would like to take a move back."), format!("{who} 想悔一步。"))
        }
        Kind::Pause => {
            let who = named(&|_, row| row.wants_pause);
            say(format!("{who} would like a pause."), format!("{who} 想暂停。"))
        }
        Kind::Invitation | Kind::Rematch if host.is_empty() => {
            say("A seat is kept for you.".into(), "有一个座位为你保留。".into())
        }
        Kind::Invitation => {
            say(format!("{host} invites you to play."), format!("{host} 邀请你来玩。"))
        }
        Kind::Rematch => say(format!("{host} offers a rematch."), format!("{host} 想再来一局。")),
        Kind::Round => {
            let round = tournament.map_or(1, |it| it.table.round);
            say(
                format!("Round {round} has begun, and your match is ready."),
                format!("第 {round} 轮开始了，你的对局已就绪。"),
            )
        }
        Kind::End => {
            let ranks = stored.progress.ranks.as_deref().unwrap_or_default();
            let who = named(&|seat, _| ranks.get(seat) == Some(&1));
            match ranks {
                [] => say("The match was abandoned.".into(), "对局已中止。".into()),
                [_, _, ..] if ranks.iter().all(|rank| *rank == 1) => {
                    say("The match is a draw.".into(), "对局以平局结束。".into())
                }
                _ if who.is_empty() => say("The match is over.".into(), "对局结束。".into()),
                _ => say(format!("The match is won by {who}."), format!("{who} 获胜。")),
            }
        }
    };
    let is_timed = matches!(reason.kind, Kind::Turn | Kind::LowTime);
    let life = left.filter(|_| is_timed).map_or(LIFE, Duration::from_millis);
    let subject = stored.header.id;
    Message { kind: reason.kind.name(), title, body, path: format!("m/{subject}"), subject, life }
}

pub(super) fn of_tournament(it: &Tournament, winners: Vec<String>, to: &Destination) -> Message {
    let (round, who) = (it.round, list(winners, language(to)));
    let (kind, english, chinese) = match it.status {
        TournamentStatus::Finished if who.is_empty() => {
            (Kind::End, "The tournament is over.".into(), "比赛结束。".into())
        }
        TournamentStatus::Finished => {
            (Kind::End, format!("The tournament is won by {who}."), format!("{who} 夺冠。"))
        }
        TournamentStatus::Cancelled => {
            (Kind::End, "The tournament is cancelled.".into(), "比赛已取消。".into())
        }
        _ => (Kind::Round, format!("Round {round} has begun."), format!("第 {round} 轮开始了。")),
    };
    Message {
        kind: kind.name(),
        title: short(&it.terms.name),
        body: if language(to) == Zh { chinese } else { english },
        path: format!("t/{}", it.id),
        subject: it.id,
        life: LIFE,
    }
}
