//! The mistakes in parts and words that `rondel game check` finds.

use super::{Home, script};

#[test]
fn check_proofreads_parts_and_words() {
    let home = Home::new();
    for (play, view, told) in [
        ("", "return { parts.cards { { txt = 'a' } } }", "in parts.cards: a piece has no field"),
        ("", "return { false, parts.dice { { colour = 'pink' } } }", "no colour \"pink\""),
        ("", "return { nil, parts.grid { 1, 2 } }", "each row must be a list"),
        ("", "return parts.text('{n} left', { n = state.typo })", "has no value for {n}"),
        ("emit('{seat} adds', { seat = 3 })", "", "there is no seat 3; they run from 1 to 2"),
        ("emit('{seat} adds', 1)", "", "an event's values are a table, not number"),
        ("", "return { parts.cards { { value = 'Q' } } }", "`value` is a number, not \"Q\""),
        ("", "return { parts.cards { { text = { 1 } } } }", "text is a string, a number or words"),
        ("", "return { parts.dice { { picture = 'a.png' } } }", "has no picture \"a.png\""),
        ("", "return { parts.scores { 1, 2, 3 } }", "more numbers than there are seats"),
        ("", "return { parts.text('a'), { 1 } }", "is no part"),
        ("range(3)", "", "range takes two numbers"),
    ] {
        home.write("slip.lua", script(9, play, view).replace(", secrets = false", ""));
        home.says("game check games/slip.lua --matches 1", false, &[told]);
    }
}

fn check(view: &str, passes: bool, told: &str) {
    let home = Home::new();
    let game = script(3, "", &format!("return {{ {view} }}"));
    home.write("slip.lua", game.replace(", secrets = false", ""));
    home.says("game check games/slip.lua --matches 1", passes, &[told]);
}

#[test]
fn check_proofreads_places() {
    for (view, told) in [
        ("{ part = 'heap' }", "there is no part \"heap\"; try board, cards"),
        ("{ part = 'hand', cards = {}, goal = 1 }", "has no field \"goal\""),
        ("parts.hand { { kind = 'meeple' } }", "there is no kind \"meeple\"; try card"),
        ("parts.hand { { rank = 'T', suit = 'clubs' } }", "there is no rank \"T\""),
        ("parts.hand { { rank = 'A' } }", "needs both a `rank` and a `suit`"),
        ("parts.hand { { at = 'a1' } }", "a piece has no field \"at\""),
        ("parts.hand { { colour = '#12345' } }", "there is no colour \"#12345\""),
        ("parts.hand { { id = 1 } }, parts.pile { { id = '1' } }", "two pieces have the id"),
        ("parts.trick { { value = 1 } }", "each card of a trick needs a `seat`"),
        ("parts.trick { { seat = 1, to_seat = 3 } }", "there is no seat 3"),
        ("parts.pile({}, { count = 'many' })", "`count` is a number"),
        ("parts.counters { 1, 2, 3 }", "more values than there are seats"),
        ("parts.counters({}, { pieces = { { kind = 'die' } } })", "`pieces` must be a list"),
        ("parts.icons { ore = { picture = 'ore.svg' } }", "for \"ore\": the game's folder has no"),
        ("parts.text('{all}', { all = { { text = '{n} ore' } } })", "has no value for {n}"),
        ("parts.ending '{seat} wins'", "has no value for {seat}"),
    ] {
        check(view, false, told);
    }
}

#[test]
fn check_proofreads_boards() {
    for (board, told) in [
        ("shapes = { false, { shape = 'star' } }", "in shapes[2]: there is no shape \"star\""),
        ("shapes = { { shape = 'circle', x = 0, y = 0 } }", "needs `radius`"),
        ("shapes = { { shape = 'path', d = '', r = 1 } }", "has no field \"r\""),
        ("shapes = { { shape = 'path', d = '', fill = { 'red' } } }", "or a list of two"),
        ("shapes = { { shape = 'path', d = '', texture = 'fur' } }", "there is no texture"),
        ("shapes = { { shape = 'line', points = { 1, 2 } } }", "a point is a list of two numbers"),
        ("shapes = range(1, 5001)", "at most 5000 shapes"),
        ("pieces = range(1, 2001)", "at most 2000 pieces"),
        ("spaces = { { x = 0, y = 0 } }", "a space needs a `name`"),
        ("spaces = { parts.squares(2, 2), { name = 'c1' } }", "\"c1\" needs `x` and `y`"),
        ("spaces = { { name = 1, x = 0, y = 0, stack = 'north' } }", "there is no stack"),
        ("spaces = { parts.squares(53, 1) }", "`columns` is from 1 to 52"),
        ("spaces = { parts.squares(3, 1, { letters = 'aab' }) }", "a different one for each"),
        ("spaces = { parts.intersections(9, 9, { dots = { 'j1' } }) }", "has no space \"j1\""),
        ("spaces = { parts.hexes { { q = 0.5, r = 0 } } }", "are whole numbers"),
        ("spaces = { { layout = 'rings' } }", "there is no layout \"rings\""),
        ("pieces = { { kind = 'pawn' } }", "needs `at`, or `x` and `y`"),
        ("pieces = { { at = 'a1', hidden = true } }", "in pieces[1]: the board has no space"),
        ("spaces = { parts.squares(1, 1) }, pieces = { { at = 'a1', via = { 2 } } }", "no space 2"),
        (
            "spaces = { parts.squares(1, 1) }, pieces = { { at = 'a1', id = 'a1' } }",
            "also the name",
        ),
    ] {
        check(&format!("parts.board {{ {board} }}"), false, told);
    }
}

#[test]
fn check_knows_the_spaces_of_every_layout() {
    let board = "parts.board {
      spaces = { parts.squares(52, 2), parts.intersections(2, 3, { letters = '甲乙' }), false,
        parts.hexes { { q = 0, r = 0, fill = '#abc' } }, parts.path({ { 0, 0 } }, { prefix = 'p' }),
        parts.path { { 0, 0 } }, { name = '0,0,n', marked = true } },
      pieces = { { at = 'Z2' }, { at = '乙3' }, { at = '0,0', via = { '1,-1,s', '-1,0,e', 'p1' } },
        { at = 1, rank = 10, suit = 'hearts', marked = false }, { x = 0, y = 0 } } }";
    check(board, true, "ok");
}
