//! Writing a town as a map file, laid out as a person would.

use super::names::Name;
use super::roads::Point;
use super::town::{Lot, Town};

impl Town {
    pub(super) fn to_toml(&self) -> String {
        let Name { english, chinese, .. } = &self.name;
        let (streets, squares) = (self.street_lines(), self.square_lines());
        format!(
            "game = \"isle\"\nname = \"{english}\"\ntranslations = {{ zh = \"{chinese}\" }}\n\n\
             streets = [\n{streets}]\n\n\
             # A road leads from each square to the next in this list, unless `to` says otherwise.\n\
             squares = [\n{squares}]\n"
        )
    }

    fn street_lines(&self) -> String {
        let lines = self.streets.iter().map(|(Name { id, english, chinese }, price)| {
            let rest = format!("price = {price}, translations = {{ zh = \"{chinese}\" }}");
            format!("  {{ id = \"{id}\", name = \"{english}\", {rest} }},\n")
        });
        lines.collect()
    }

    fn square_lines(&self) -> String {
        let corner = [0, 1].map(|axis| self.roads.squares().map(|it| it[axis]).min().unwrap_or(0));
        let shift = |point: Point| [0, 1].map(|axis| point[axis] - corner[axis]);
        let lines = self.roads.squares().zip(&self.lots).map(|(at, lot)| {
            let what = match lot {
                Lot::Landmark(kind) => format!("kind = {}", serde_json::json!(kind)),
                Lot::Plot(street) => format!("street = \"{}\"", self.streets[*street].0.id),
            };
            let to: Vec<_> = self.written_roads(at).into_iter().map(shift).collect();
            let to = if to.is_empty() { String::new() } else { format!(", to = {to:?}") };
            let heading = match self.roads.byways.iter().find(|byway| byway.squares[0] == at) {
                Some(it) => format!("  # The byway from {:?}.\n", shift(self.roads.ring[it.fork])),
                None => String::new(),
            };
            format!("{heading}  {{ at = {:?}, {what}{to} }},\n", shift(at))
        });
        lines.collect()
    }

    /// Where a square leads, unless that is simply to the next in the list.
    fn written_roads(&self, at: Point) -> Vec<Point> {
        let ring = &self.roads.ring;
        for byway in &self.roads.byways {
            if ring[byway.fork] == at {
                return vec![ring[byway.fork + 1], byway.squares[0]];
            } else if byway.squares.last() == Some(&at) {
                return vec![ring[byway.join]];
            }
        }
        if ring.last() == Some(&at) { vec![ring[0]] } else { Vec::new() }
    }
}
