//! Prints the JSON Schemas from which `scripts/types` generates the browser's types.

use rondel_games::{four, isle, liars_dice, tycoon};
use rondel_protocol as wire;
use schemars::generate::SchemaSettings;
use serde_json::json;

/// The definitions of these types and all that they use, as the server writes them.
macro_rules! definitions {
    ($($type:ty),+) => {{
        let mut generator = SchemaSettings::draft07().for_serialize().into_generator();
        $(generator.subschema_for::<$type>();)+
        json!({"definitions": generator.take_definitions(true)})
    }};
}

fn studio() -> serde_json::Value {
    let mut generator = SchemaSettings::draft07().for_serialize().into_generator();
    rondel::define_studio_types(&mut generator);
    json!({"definitions": generator.take_definitions(true)})
}

fn main() {
    let modules = json!({
            "protocol": definitions!(
                wire::FromClient, wire::ToClient, wire::ErrorBody, wire::ServerInfo, wire::Recalled, wire::GameList,
                wire::NewPlayer, wire::Player, wire::NewMatch, wire::MatchList, wire::JoinBody,
                wire::Joined, wire::AnswerBody, wire::SeatBody, wire::Ack, wire::FramePage,
                wire::SeatChange, wire::PauseBody, wire::TakebackBody, wire::BotList, wire::NewChatLine,
                wire::Credentials, wire::PasswordChange, wire::Deletion, wire::Done, wire::NewBot,
                wire::OwnedBots, wire::Leaderboard, wire::Profile, wire::QuickRequest,
                wire::QuickCancel, wire::QuickStatus, wire::BoardList, wire::TermsChange,
                wire::OrdersBody, wire::PlayerList, wire::PlayedWithList,
                wire::OptionLimits, wire::PlayOn, wire::PlayOnSeats, wire::NewBoard, wire::SavedBoards,
                wire::AlertsInfo, wire::NewPush, wire::NewWebhook, wire::Webhooks,
                wire::BoardSource, wire::BoardCheck, wire::BoardVerdict, wire::BoardTrial, wire::TrialReport,
                wire::NewTournament, wire::Tournament, wire::TournamentList, wire::RosterBody,
                wire::RemoveEntrant, wire::ReplayTable
            ),
            "tycoon": definitions!(
                tycoon::View, tycoon::Command, tycoon::Event, tycoon::Illegal, tycoon::Options,
                tycoon::Board, tycoon::StandingOrders
            ),
            "isle": definitions!(
     isle::View, isle::Command, isle::Event, isle::Illegal, isle::Options, isle::Board
    ),
            "studio": studio(),
            "four": definitions!(four::View, four::Command, four::Event),
            "liars_dice": definitions!(liars_dice::View, liars_dice::Command, liars_dice::Event),
        });
    println!("{modules}");
}
