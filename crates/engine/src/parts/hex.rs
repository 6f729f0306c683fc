//! The names of the spaces that [`Hexes`](super::Hexes) has.

/// The cell with these axial coordinates.
pub fn hex_name(q: i32, r: i32) -> String {
    format!("{q},{r}")
}

/// A cell's six corners, clockwise from the top. Each has one name, whichever cell it is reached from.
pub fn hex_corners(q: i32, r: i32) -> [String; 6] {
    around(q, r, [(0, 0, "n"), (1, -1, "s"), (0, 1, "n"), (0, 0, "s"), (-1, 1, "n"), (0, -1, "s")])
}

/// Its six edges, likewise. The first joins the first corner to the second.
pub fn hex_edges(q: i32, r: i32) -> [String; 6] {
    around(
        q,
        r,
        [(0, 0, "ne"), (0, 0, "e"), (0, 0, "se"), (-1, 1, "ne"), (-1, 0, "e"), (0, -1, "se")],
    )
}

/// Each is named after a cell, which is these steps away, and its side of that cell.
fn around(q: i32, r: i32, places: [(i64, i64, &str); 6]) -> [String; 6] {
    places.map(|(right, down, side)| {
        format!("{},{},{side}", i64::from(q) + right, i64::from(r) + down)
    })
}
