//! Games that are folders: modules, and decks however a spreadsheet has saved them.

use rondel_engine::erased::erase;
use rondel_engine::{Seed, Terms};
use rondel_lua::folder::Folder;
use rondel_lua::{LoadError, LuaGame};
use serde_json::{Value, json};

use crate::{Played, playing, script};

fn folder(body: &str, files: &[(&str, &str)]) -> Result<LuaGame, LoadError> {
    let mut folder = Folder::default();
    folder.add_lua("game.lua", &script(body))?;
    for (name, text) in files {
        if name.ends_with(".lua") {
            folder.add_lua(name, text)?
        } else {
            folder.add_deck(name, text)?
        }
    }
    LuaGame::load("test", &folder.into_source())
}

fn start(game: LuaGame) -> Played {
    Played(erase(game).start(Terms::new(1, Seed::from_number(1))).unwrap())
}

fn cards(csv: &str) -> Result<Value, LoadError> {
    let game = folder(&playing("state.cards = deck('Cards')"), &[("cards.CSV", csv)])?;
    Ok(start(game).view()["cards"].take())
}

#[test]
fn each_run_loads_a_module_once_and_a_view_cannot_change_it() {
    let counter = "local n = 0 return { add = function() n = n + 1 return n end }";
    let body = format!(
        "function game.view(state) return {{ state.n, require('lib.counter').add(), require('lib/Counter').add() }} end\n{}",
        playing("require('lib.counter').add() state.n = require('lib.counter').add() sleep(1)")
    );
    let game = start(folder(&body, &[("lib/counter.lua", counter)]).unwrap());
    assert_eq!([game.view(), game.view()], [json!([2, 1, 2]), json!([2, 1, 2])]);
}

#[test]
fn a_mistake_is_put_down_to_its_own_file_and_line() {
    for (module, file, line, cause) in [
        ("\nlocal x = = 1", "a.lua", 2, "unexpected symbol"),
        ("\n\nerror('boom')", "a.lua", 3, "boom"),
        ("require 'b'", "a.lua", 1, "no module b, which would be the file b.lua"),
        ("require 'a'", "a.lua", 1, "requires itself"),
        ("deck 'cards.csv'", "a.lua", 1, "no deck cards.csv"),
    ] {
        let error = folder("require 'a'", &[("a.lua", module)]).err().unwrap();
        assert_eq!((error.file.as_deref(), error.line), (Some(file), line), "{error}");
        assert!(error.cause.contains(cause), "{error}");
    }
    let alone = LuaGame::load("test", &script("require 'a'")).err().unwrap();
    assert!(alone.cause.contains("needs a game that is a folder"), "{alone}");
}

#[test]
fn a_deck_is_the_same_however_it_was_saved() {
    let expected = json!([
        {"name": "Fox, red", "hit_points": 3, "speed": 1.5, "rare": true},
        {"name": "007", "hit_points": -1, "rare": false},
        {"name": "007", "hit_points": -1, "rare": false},
    ]);
    for csv in [
        "name,hit_points,speed,rare,copies\n\"Fox, red\",3,1.5,true,\n007,-1,,false,2\n",
        "Name;Hit Points;Speed;RARE;Copies\nFox, red;3;1,5;TRUE;1\n007;-1;;FALSE;2",
        "name\thit-points\tspeed\trare\tcopies\nFox, red\t3.0\t1.50\tTrue\n007\t-1.0\t\tFalse\t2.0\n",
        "sep=|\nname|hit points|speed|rare|copies\nFox, red|3|1.5|true|1\n007|-1||false|2\nOld|9|||0\n",
        "Beasts,,,,,,\n,,,,,,\n,name , hit points,speed,rare,copies,\n,\"Fox, red\", 3 ,1.5,true,,\n,,,,,,\n,007,-1,,false,2,\n\n",
        "Beasts, second edition\n\nname,hit_points,speed,rare,copies\n\"Fox, red\",3,1.5,true,\n\
         name,hit_points,speed,rare,copies\n007,-1,,false,2\n",
    ] {
        assert_eq!(cards(csv).unwrap(), expected, "{csv}");
    }
    let numbers = cards("a;b;c;d;e;f\n−4;1,5E+02;１２;1\u{a0}200;1E3;+1\n").unwrap();
    assert_eq!(numbers, json!([{"a": -4, "b": 150, "c": 12, "d": 1200, "e": "1E3", "f": "+1"}]));
    assert_eq!(cards("Word\nyes; no\nmaybe\nnever\n").unwrap()[0], json!({"word": "yes; no"}));
}

#[test]
fn a_deck_that_could_be_read_two_ways_is_refused_at_its_line() {
    for (csv, line, cause) in [
        ("", 1, "empty"),
        ("name,cost\n", 1, "no cards follow"),
        ("Fox,3\nOwl,4\n", 1, "must name the columns"),
        (&format!("{},b\nc,d\n", "a".repeat(101)), 1, "at most 100 bytes"),
        ("name,Name\nFox,Owl\n", 1, "two columns"),
        ("name,cost\n\nFox, red,3\n", 3, "column 3, which has no name on line 1"),
        ("name,cost\nOwl,2\n\"Fox,3\nElk,4\n", 3, "never closed"),
        ("name;cost\nFox;1.000\n", 2, "different countries"),
        ("name,cost\nFox,\"1,000\"\n", 2, "different countries"),
        ("a,b;c\nd,e;f\n", 1, "could separate"),
        ("Words\n\nword\nyes\n", 1, "could be a title"),
        ("name,cost\nFox,(4)\n", 2, "a negative number"),
        ("name,cost\nFox,#REF!\n", 2, "formula"),
        ("name,cost\nFox,1\nOwl,2\nTotal,3\n", 4, "looks like a total"),
        ("name,copies\nFox,two\n", 2, "whole number"),
        ("name,copies\nFox,6000\nOwl,6000\n", 3, "at most 10000 cards"),
    ] {
        let error = cards(csv).unwrap_err();
        assert!(error.line == line && error.cause.contains(cause), "{csv}: {error}");
    }
}
