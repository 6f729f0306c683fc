//! The helpers of `parts`, beside the engine's builders.

use std::collections::BTreeSet;

use rondel_engine::Seat;
use rondel_engine::parts::*;
use serde_json::{Value, json};

use crate::{assert_starts, failure_of, value_of};

const A: Seat = Seat::new(0);
const B: Seat = Seat::new(1);

/// Rust writes all words as a table, so `w` does too.
fn in_lua(expression: &str) -> Value {
    value_of(&format!("local function w(text) return {{ text = text }} end return {expression}"))
}

#[test]
fn places_are_the_same_in_lua_and_in_rust() {
    let lua = in_lua(
        "{ parts.hand({ { rank = '10', suit = 'hearts', id = 'h', item = 7, choice = 'play' } }, { title = w'Hand' }),
           parts.trick({ { rank = 'Q', suit = 'spades', seat = 1, to_seat = 2 } }, { held = { 2, 3 } }),
           parts.pile({ { hidden = true } }, { count = 40 }),
           parts.cards { { kind = 'card', title = w'Fox', text = 3, value = 1, picture = 'fox.svg', colour = '#00ff0080',
             label = w'A fox', count = 2, marked = true, dim = true } },
           parts.counters({ 12, w'Out' }, { icon = { kind = 'stone' }, pieces = { { { kind = 'road' } }, {} } }),
           parts.icons { wood = { kind = 'picture', picture = 'wood.svg' } },
           parts.ending('{seat} wins', { seat = 2 }) }",
    );
    let fox = Piece::new().kind(Kind::Card).title("Fox").text(3).value(1).picture("fox.svg");
    let fox = fox.colour(Colour::rgba(0x00ff_0080)).label("A fox").count(2).marked(true).dim(true);
    let counters = Counters::new().values([Text::from(12), "Out".into()]);
    let counters = counters.icon(Piece::new().kind(Kind::Stone));
    let rust = [
        Part::hand([Piece::card(Rank::Ten, Suit::Hearts).id("h").item(7).choice("play")])
            .title("Hand"),
        Part::trick([Piece::card(Rank::Queen, Suit::Spades).seat(A).to_seat(B)], [2, 3]),
        Part::pile([Piece::new().face_down(true)], 40),
        Part::cards([fox]),
        Part::counters(counters.pieces([vec![Piece::new().kind(Kind::Road)], vec![]])),
        Part::icons([("wood", Piece::new().kind(Kind::Picture).picture("wood.svg"))]),
        Part::ending(Words::new("{seat} wins").with("seat", B)),
    ];
    assert_eq!(lua, json!(rust));
}

#[test]
fn artwork_is_the_same_in_lua_and_in_rust() {
    let lua = in_lua(
        "parts.board { turn = 180, any_order = true, title = w'Map', shapes = {
           { shape = 'rect', x = -0.5, y = 0, width = 9, height = 8.0, radius = 0.2, fill = { 'red', '#5b3a21' }, texture = 'wood' },
           { shape = 'circle', x = 1, y = 2, radius = 3, seat = 2, opacity = 0.5, over = true },
           { shape = 'polygon', points = { { 0, 0 }, { 1, 2 }, { 2, 0 } }, fill = 'blue' },
           { shape = 'line', points = { { 0, 0.5 }, { 1, 2 } }, stroke = 'black', stroke_width = 0.1, dashed = true },
           { shape = 'path', d = 'M0 0h1' },
           { shape = 'text', x = 1, y = 1, text = w'Home', size = 0.6, bold = true },
           { shape = 'picture', x = 0, y = 0, width = 1, height = 2, picture = 'a.png' } } }",
    );
    let wood = Paint::new().gradient(Colour::Red, Colour::rgb(0x5b3a21)).texture(Texture::Wood);
    let dashes = Paint::new().stroke(Colour::Black).stroke_width(0.1).dashed(true);
    let board = Board::<()>::new().turn(180).any_order(true).shapes([
        Shape::rect(-0.5, 0, 9, 8.0).rounded(0.2).paint(wood),
        Shape::circle(1, 2, 3).paint(Paint::new().seat(B).opacity(0.5)).over(true),
        Shape::polygon([(0, 0), (1, 2), (2, 0)]).paint(Paint::new().fill(Colour::Blue)),
        Shape::line([(0.0, 0.5), (1.0, 2.0)]).paint(dashes),
        Shape::path("M0 0h1"),
        Shape::text(1, 1, "Home").size(0.6).bold(true),
        Shape::picture(0, 0, 1, 2, "a.png"),
    ]);
    assert_eq!(lua, json!(Part::board(board).title("Map")));
}

#[test]
fn spaces_and_their_pieces_are_the_same_in_lua_and_in_rust() {
    let lua = in_lua(
        "parts.board { spaces = {
             parts.squares(8, 6, { fills = { 'white', 'grey' }, letters = 'stuvwxyz', labels = false }),
             parts.intersections(9, 9, { stroke = 'black', dots = { 'e5' } }),
             parts.hexes({ { q = 0, r = -1, text = 8 } }, { fill = 'green' }),
             parts.path({ { 0, 0 }, { 1, 0 } }, { prefix = 'p', closed = true, line = 'red', size = 0.8, shape = 'circle', seat = 1 }),
             { name = 'e4', marked = true, choice = 4 },
             { name = 25, x = 1, y = 2, width = 1, height = 5, angle = 90, stack = 'up', first = true, label = w'Bar', picture = 'b.svg' } },
           pieces = {
             { kind = 'chess_king', id = 1, at = 'e4', x = 0.1, y = 0, via = { 'p1', 'p2' }, knocked_to = 25 },
             { x = 3, y = 4, size = 2, angle = 45 } } }",
    );
    let squares = Squares::new(8, 6).fills([Colour::White, Colour::Grey]).letters("stuvwxyz");
    let hexes = Hexes::new([Space::unnamed().text(8).cell(0, -1)]);
    let path = Path::new([(0, 0), (1, 0)]).prefix("p").closed(true).line(Colour::Red).size(0.8);
    let bar = Space::new(25, 1, 2).width(1).height(5).angle(90).stack(Stack::Up).first(true);
    let king = Piece::new().kind(Kind::ChessKing).id(1).at("e4");
    let board = Board::new()
        .layout(squares.labels(false))
        .layout(Intersections::new(9, 9).stroke(Colour::Black).dots(["e5"]))
        .layout(hexes.paint(Paint::new().fill(Colour::Green)))
        .layout(path.shape(SpaceShape::Circle).paint(Paint::new().seat(A)))
        .spaces([Space::named("e4").marked(true).choice(4), bar.label("Bar").picture("b.svg")])
        .pieces([king.offset(0.1, 0).via(["p1", "p2"]).knocked_to(25)])
        .pieces([Piece::new().at_point(3, 4).size(2).angle(45)]);
    assert_eq!(lua, json!(Part::board(board)));
}

#[test]
fn neighbouring_hexes_share_one_edge_and_the_corners_at_its_ends() {
    let (corners, edges) = (hex_corners(2, -1), hex_edges(2, -1));
    let lua = in_lua("{ parts.hex_corners(2, -1), parts.hex_edges(2.0, -1) }");
    assert_eq!(lua, json!([corners, edges]));
    let shared = |own: &[String; 6], other: [String; 6]| {
        BTreeSet::from_iter(other.into_iter().filter(|it| own.contains(it)))
    };
    let clockwise_from_north_east = [(3, -2), (3, -1), (2, 0), (1, 0), (1, -1), (2, -2)];
    for (side, (q, r)) in clockwise_from_north_east.into_iter().enumerate() {
        assert_eq!(shared(&edges, hex_edges(q, r)), [edges[side].clone()].into());
        let ends = [corners[side].clone(), corners[(side + 1) % 6].clone()];
        assert_eq!(shared(&corners, hex_corners(q, r)), ends.into());
    }
}

#[test]
fn a_mistaken_call_says_what_it_takes() {
    for (call, cause) in [
        ("parts.board { peices = {} }", "parts.board has no setting peices"),
        ("parts.board { {} }", "parts.board has no setting 1"),
        ("parts.board { ['shapes spaces'] = {} }", "parts.board has no setting shapes spaces"),
        ("parts.board 'chess'", "parts.board takes a table of settings"),
        ("parts.icons({}, { title = 'a' })", "parts.icons has no setting title"),
        ("parts.hand()", "parts.hand takes a list, not nil"),
        ("parts.squares(8)", "parts.squares takes two numbers"),
        ("parts.squares(8, 8, { dots = {} })", "parts.squares has no setting dots"),
        ("parts.hex_edges(0.5, 0)", "parts.hex_edges takes two whole numbers"),
        ("parts.ending {}", "parts.ending takes a string, not table"),
    ] {
        assert_starts(&failure_of(call), &format!("test.lua:2: {cause}"));
    }
}
