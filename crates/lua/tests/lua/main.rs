//! Lua games, through the engine alone.

mod asks;
mod bots;
mod budgets;
mod checkpoints;
mod examples;
mod folders;
mod forms;
mod fuzz;
mod isolation;
mod library;
mod loading;
mod parts;
mod round_trip;
mod rule_tests;
mod sameness;
mod scripts;
mod views;

use std::sync::Arc;

use rondel_engine::erased::{AnyMatch, erase};
use rondel_engine::{Input, Match, Rejected, Seat, Seed, Terms};
use rondel_lua::LuaGame;
use serde_json::Value;

/// A game for up to four whose view is its state. `body` starts on line 2, and may replace that.
fn script(body: &str) -> String {
    format!(
        "local game = {{ name = 'Test', seats = {{ 1, 4 }}, view = function(state) return state end }}\n\
         {body}\nreturn game"
    )
}

fn load(body: &str) -> LuaGame {
    LuaGame::load("test", &script(body)).unwrap()
}

/// A match as a server sees it, with seats from 0.
struct Played(Box<dyn AnyMatch>);

impl Played {
    fn try_start(body: &str, seats: u8) -> Result<Self, Rejected> {
        erase(load(body)).start(Terms::new(seats, Seed::from_number(1))).map(Self)
    }

    fn start(body: &str, seats: u8) -> Self {
        Self::try_start(body, seats).unwrap()
    }

    fn try_send(&mut self, seat: u8, command: Value) -> Result<u32, Rejected> {
        self.0.apply(Input::Answer(Seat::new(seat), &command.to_string()))
    }

    fn send(&mut self, seat: u8, command: Value) {
        self.try_send(seat, command).unwrap();
    }

    fn refusal(&mut self, seat: u8, command: Value) -> String {
        match self.try_send(seat, command) {
            Err(Rejected::Refused(refusal)) => refusal.to_string(),
            other => panic!("it is not refused: {other:?}"),
        }
    }

    fn resign(&mut self, seat: u8) {
        self.0.apply(Input::Leave(Seat::new(seat))).unwrap();
    }

    fn view(&self) -> Value {
        self.0.view(None).unwrap().get().parse().unwrap()
    }

    fn events(&self, viewer: Option<u8>) -> Value {
        serde_json::to_value(self.0.events(viewer.map(Seat::new)).unwrap()).unwrap()
    }

    fn choices(&self, seat: u8) -> Value {
        self.0.prompt(Seat::new(seat)).unwrap().unwrap().choices.get().parse().unwrap()
    }

    fn waiting(&self) -> Vec<u8> {
        self.0.waiting().iter().map(Seat::number).collect()
    }

    fn ranks(&self) -> &[u8] {
        self.0.outcome().unwrap().ranks()
    }
}

fn playing(statements: &str) -> String {
    format!("function game.play(state) {statements}\nreturn drawn() end")
}

/// What these statements return, from inside `play`.
fn value_of(statements: &str) -> Value {
    let body = playing(&format!("state.it = (function() {statements} end)()"));
    Played::start(&body, 2).view().get("it").cloned().unwrap_or_default()
}

/// The cause with which these statements fail the match. They start on line 2.
fn failure_of(statements: &str) -> String {
    let game = Arc::new(load(&playing(statements)));
    match Match::start(game, Terms::new(2, Seed::from_number(1))) {
        Err(Rejected::Failed(fault)) => fault.cause,
        _ => panic!("`{statements}` does not fail"),
    }
}

#[track_caller]
fn assert_starts(text: &str, start: &str) {
    assert!(text.starts_with(start), "{text}\ndoes not start with\n{start}");
}
