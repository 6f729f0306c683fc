//! A host's change of game, board, options or clock. The table keeps its id, and so its link.

use std::sync::Arc;

use rondel_engine::erased::AnyGame;
use rondel_protocol::{Code, TermsChange};
use rondel_store::{Header, SeatRow};
use serde_json::{Value, json};
use uuid::Uuid;

use super::actor::{Actor, Setback};
use super::create::check_clock;
use super::departures::opened;
use super::roster::{clock, occupant};
use super::seating::{Reseating, check_waiting};
use crate::errors::refused;
use crate::secrets::sha256;

impl Actor {
    pub(super) async fn change_terms(
        &mut self,
        player: Uuid,
        change: &TermsChange,
    ) -> Result<u32, Setback> {
        let host = self.host.clone();
        let live = self.load_for_host(player).await?;
        check_waiting(live)?;
        let (mut header, mut seats) =
            (Header::clone(&live.stored.header), live.stored.seats.clone());
        if header.rated {
            let message = "a rated match keeps the terms that its players sat down to";
            return Err(Code::IllegalCommand.because(message).keyed("rated_terms").into());
        }
        let clock = change.clock.unwrap_or(clock(&header));
        check_clock(clock)?;
        header.ask_seconds = clock.map(|clock| clock.ask_seconds);
        header.bank_seconds = clock.map_or(0, |clock| clock.bank_seconds);

        let mut rules = live.rules.clone();
        let other_game = change.game.as_ref().filter(|game| **game != header.game);
        if let Some(game) = other_game {
            (header.game, header.practice) = (game.clone(), None);
            // A program sat down to play one game, and may know no other.
            let is_program = |row: &SeatRow| {
                row.player.iter().chain(&row.kept_for).any(|it| it.bot && it.id != player)
            };
            seats = opened(&seats, is_program);
        }
        if other_game.is_some() || change.board.is_some() {
            rules = host.on_board(&header.game, change.board.as_deref()).await?;
            (header.version, header.source) = (rules.about().version, rules.source().map(sha256));
            header.board = host.describe_board(&rules).map(|board| json!(board).to_string());
        }
        if other_game.is_some() || change.options != Value::Null {
            let options = rules.full_options(&change.options);
            header.options = options.map_err(|it| refused(Code::BadRequest, &it))?.to_string();
        }
        let seats = fit_seats(seats, &*rules);
        self.reseat(Reseating { terms: Some((Arc::new(header), rules)), ..seats.into() }).await
    }
}

/// As many seats as the game takes, with bots that it has. Nobody loses a seat, so there may still
/// be too many. The last seat that is open to all goes after the bots, since the match starts
/// without it.
pub(super) fn fit_seats(mut seats: Vec<SeatRow>, rules: &dyn AnyGame) -> Vec<SeatRow> {
    let (range, bots) = (&rules.about().seats, rules.bot_names());
    while seats.len() > usize::from(*range.end()) {
        let is_free = |row: &SeatRow| row.bot.is_none() && occupant(row).is_none();
        let free = seats.iter().rposition(is_free);
        let spare = free.filter(|_| seats.iter().filter(|row| is_free(row)).count() > 1);
        let bot = seats.iter().rposition(|row| row.bot.is_some());
        let Some(seat) = spare.or(bot).or(free) else { break };
        seats.remove(seat);
    }
    seats.resize(seats.len().max(usize::from(*range.start())), SeatRow::default());
    for bot in seats.iter_mut().flat_map(|row| &mut row.bot) {
        if !bots.contains(&bot.as_str()) {
            bots[0].clone_into(bot);
        }
    }
    seats
}
