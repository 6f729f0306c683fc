//! Why a request about a tournament came to nothing.

use rondel_protocol::{Code, Error};
use rondel_store::{TournamentRefusal, TournamentTerms};

use crate::limits::{TOURNAMENT_BOTS, over_quota};

pub(super) fn no_tournament() -> Error {
    Code::NotFound.because("there is no tournament with that id").keyed("no_tournament")
}

pub(super) fn not_organiser() -> Error {
    Code::Forbidden.because("only the tournament's organiser may do that").keyed("not_organiser")
}

pub(super) fn empty_roster() -> Error {
    Code::BadRequest.because("roster: it has no names").keyed("roster_empty")
}

pub(super) fn explain(refusal: TournamentRefusal, terms: &TournamentTerms) -> Error {
    use Code::{Forbidden, IllegalCommand as Illegal, MatchFull, MatchOver, NotFound};
    use TournamentRefusal::*;
    let (code, key, cause) = match refusal {
        TooManyTournaments(most) => {
            let what = "unfinished tournaments of one organiser";
            return over_quota("too_many_tournaments", what, most);
        }
        Full => {
            let most = terms.most_entrants;
            let message = format!("this tournament takes at most {most} entrants, invited or not");
            return MatchFull.because(message).keyed("tournament_full").with("most", most);
        }
        TooManyBots => {
            let message = format!("a tournament takes at most {TOURNAMENT_BOTS} server bots");
            return Illegal.because(message).keyed("too_many_bots").with("most", TOURNAMENT_BOTS);
        }
        TooFewEntrants => {
            let least = terms.least_seats;
            let message = format!("at least {least} entrants must have joined before the start");
            return Illegal.because(message).keyed("too_few_entrants").with("least", least);
        }
        Over => (MatchOver, "tournament_over", "the tournament is over"),
        NotStarted => (Illegal, "tournament_not_started", "the tournament has not started"),
        NotOnRoster => (Forbidden, "not_on_roster", "only those on the roster may join"),
        Removed => (Forbidden, "entrant_removed", "the tournament's organiser has removed you"),
        KnockoutStarted => (Illegal, "knockout_started", "a knockout takes no late entries"),
        NoEntrant => (NotFound, "no_entrant", "that player is not in this tournament"),
        NoTable => (NotFound, "no_table", "the tournament has no such round, table and game"),
        TableChanged => (Illegal, "table_changed", "the table has another match by now"),
        ReplayOfBye => (Illegal, "replay_bye", "a bye has no match to play again"),
        ReplayTooLate => {
            (Illegal, "replay_too_late", "a knockout can replay only its latest round")
        }
        ReplayWithoutEntrant => {
            (Illegal, "replay_absent", "somebody at that table has withdrawn or been removed")
        }
        ReplayOfRated => (
            Illegal,
            "replay_rated",
            "a rated tournament replays only abandoned and failed matches",
        ),
    };
    code.because(cause).keyed(key)
}
