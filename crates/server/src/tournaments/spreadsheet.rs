//! A tournament's results as CSV.

use rondel_engine::pacing;

use super::Report;
use super::record::{self, Record};

/// Without it, Excel takes UTF-8 for the system's code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone, Copy)]
pub(crate) enum Sheet {
    /// A row for each entrant, best first.
    Standings,
    /// A row for each seat of each table.
    Games,
}

impl Sheet {
    pub(crate) fn file_name(self) -> &'static str {
        match self {
            Self::Standings => "standings.csv",
            Self::Games => "games.csv",
        }
    }

    pub(super) fn write(self, report: &Report) -> Vec<u8> {
        let mut writer = csv::WriterBuilder::new();
        let writer = writer.terminator(csv::Terminator::CRLF);
        let mut out = writer.from_writer(Vec::from(BYTE_ORDER_MARK));
        let row = |cells: &[String]| {
            pacing::offer_pause();
            out.write_record(cells).expect("it writes rows of one length to memory");
        };
        match self {
            Self::Standings => standings(report, row),
            Self::Games => games(&report.record, row),
        }
        out.into_inner().expect("it writes to memory")
    }
}

fn standings(report: &Report, mut row: impl FnMut(&[String])) {
    row(&header(
        "rank name points played wins draws losses forfeits byes buchholz sonneborn_berger \
         head_to_head status player",
    ));
    for it in &report.document.standings {
        let counts = [it.played, it.wins, it.draws, it.losses, it.forfeits, it.byes];
        let mut cells = vec![it.rank.to_string(), as_text(&it.player.name), figure(it.points)];
        cells.extend(counts.map(|count| count.to_string()));
        cells.extend([it.buchholz, it.sonneborn_berger, it.head_to_head].map(figure));
        cells.push(report.record.field[it.entrant as usize].status.name().to_owned());
        cells.push(it.player.id.to_string());
        row(&cells);
    }
}

fn games(Record { tables, field, .. }: &Record, mut row: impl FnMut(&[String])) {
    row(&header("round table game seat name state rank points player match"));
    for table in tables {
        let (points, is_bye) = (record::points(table), table.seeds.len() == 1);
        for (seat, seed) in table.seeds.iter().enumerate() {
            let player = &field[*seed as usize].player;
            let rank = table.ranks.as_ref().map(|ranks| ranks[seat]);
            let state = match rank {
                _ if is_bye => "bye",
                None => "playing",
                Some(None) => "forfeit",
                Some(_) if table.unfinished => "unfinished",
                Some(_) => "finished",
            };
            let place = [table.key.round, table.key.number, table.key.game, seat as u32];
            let mut cells = Vec::from(place.map(|it| it.to_string()));
            cells.extend([as_text(&player.name), state.to_owned()]);
            let scored = [
                rank.flatten().map(|it| it.to_string()),
                points.as_ref().map(|it| figure(it[seat])),
            ];
            cells.extend(scored.map(|it| it.filter(|_| !is_bye).unwrap_or_default()));
            cells.push(player.id.to_string());
            cells.push(table.match_id.map(|it| it.to_string()).unwrap_or_default());
            row(&cells);
        }
    }
}

fn header(names: &str) -> Vec<String> {
    names.split(' ').map(str::to_owned).collect()
}

fn figure(value: f64) -> String {
    ((value * 10_000.0).round() / 10_000.0).to_string()
}

/// Puts an apostrophe before whatever a spreadsheet would take for a formula, a number or a date.
/// Where the list separator is a semicolon, a cell may begin after one of those too.
fn as_text(name: &str) -> String {
    let is_formula = |part: &str| {
        part.trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let guard = |part| if is_formula(part) { format!("'{part}") } else { str::to_owned(part) };
    let text = Vec::from_iter(name.split(';').map(guard)).join(";");
    let is_figure = name.contains(|c: char| c.is_ascii_digit())
        && name.chars().all(|c| !c.is_alphabetic() || matches!(c, 'e' | 'E'));
    let is_truth = ["true", "false"].iter().any(|it| name.eq_ignore_ascii_case(it));
    if (is_figure || is_truth) && !text.starts_with('\'') { format!("'{text}") } else { text }
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn a_name_stays_text() {
        for name in ["=1+1", "+A1", "-2", "@SUM(A1)", "＝A1", "007", "1/2", "1e5", "TRUE"] {
            assert_eq!(as_text(name), format!("'{name}"));
        }
        assert_eq!(as_text("Ada;=A1"), "Ada;'=A1");
        for name in ["Ada", "R2-D2", "小明", "Bo, \"the\" bot", "a=b", "Eee"] {
            assert_eq!(as_text(name), name);
        }
    }
}
