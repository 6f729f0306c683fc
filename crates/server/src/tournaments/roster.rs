//! Reading a roster, which may be a list, a typed line, or cells pasted from a spreadsheet.

use std::collections::{BTreeSet, HashMap, HashSet};

use rondel_engine::erased::AnyGame;
use rondel_protocol::{Code, Error, Roster};
use rondel_store::{Invitee, Player, Store, TournamentTerms};

use crate::accounts::names::name_key;
use crate::errors::{Result, store_failed};
use crate::limits::ROSTER_CELLS;

/// The keys of the headings that mark a column of names, the surest first.
const HEADINGS: [&str; 28] = [
    "account",
    "accounts",
    "accountname",
    "accountnames",
    "username",
    "usernames",
    "user",
    "login",
    "账号",
    "账户",
    "用户名",
    "entrant",
    "entrants",
    "player",
    "players",
    "playername",
    "bot",
    "bots",
    "选手",
    "玩家",
    "name",
    "names",
    "student",
    "students",
    "studentname",
    "姓名",
    "名字",
    "学生",
];
/// How many of the unknown names a refusal quotes, and how much of each.
const QUOTED_NAMES: usize = 20;
const QUOTED_CHARS: usize = 60;

/// The cells of a line that is not blank.
type Row = Vec<String>;

/// Everybody on it, or a refusal that names those who cannot be found.
pub(super) async fn read(
    store: &Store,
    roster: &Roster,
    (organiser, terms, rules): (&Player, &TournamentTerms, &dyn AnyGame),
) -> Result<Vec<Invitee>> {
    let rows = match roster {
        Roster::Text(text) => rows_of(text),
        Roster::Names(names) => {
            names.iter().filter(|it| !it.trim().is_empty()).map(|it| vec![it.clone()]).collect()
        }
    };
    if rows.iter().map(Vec::len).sum::<usize>() > ROSTER_CELLS {
        let message = format!("roster: it may have at most {ROSTER_CELLS} names or cells");
        return Err(Code::BadRequest
            .because(message)
            .keyed("roster_long")
            .with("max", ROSTER_CELLS));
    }
    let (cells, lines) = (rows.iter().flatten().cloned(), rows.iter().map(|row| row.concat()));
    let keys = BTreeSet::from_iter(cells.chain(lines).map(|text| name_key(&text)));
    let accounts = store.accounts_named(&Vec::from_iter(keys)).await.map_err(store_failed)?;
    let (accounts, bots) = (HashMap::<_, _>::from_iter(accounts), rules.bot_names());
    let find = |name: &str| match bot_named(name) {
        Some(wanted) => {
            let bot = bots.iter().find(|bot| bot.eq_ignore_ascii_case(wanted))?;
            Some(Invitee::Bot((*bot).to_owned()))
        }
        None => accounts.get(&name_key(name)).map(|it| match it.account == Some(organiser.id) {
            true => Invitee::Entered(it.id),
            false => Invitee::Asked(it.id),
        }),
    };
    let names = match roster {
        Roster::Text(_) => names_in(&rows, |name| find(name).is_some()),
        Roster::Names(_) => rows.concat(),
    };
    let unknown = Vec::from_iter(names.iter().filter(|name| find(name).is_none()));
    if !unknown.is_empty() {
        return Err(not_found(&unknown, &bots));
    }
    let (mut invitees, mut seen) =
        (Vec::from_iter(names.iter().flat_map(|it| find(it))), HashSet::new());
    invitees.retain(|invitee| match invitee {
        Invitee::Asked(id) | Invitee::Entered(id) => seen.insert(*id),
        Invitee::Bot(_) => true,
    });
    if terms.rated && invitees.iter().any(|it| matches!(it, Invitee::Bot(_))) {
        let message = "a rated tournament cannot have a server bot";
        return Err(Code::BadRequest.because(message).keyed("rated_server_bot"));
    }
    Ok(invitees)
}

fn bot_named(name: &str) -> Option<&str> {
    let (prefix, bot) = name.split_once([':', '：'])?;
    prefix.trim().eq_ignore_ascii_case("bot").then(|| bot.trim())
}

/// Cells are parted by tabs if the text has any, or else by semicolons, or else by commas.
fn rows_of(text: &str) -> Vec<Row> {
    let text = without_numbering(text.trim_start_matches('\u{feff}'));
    let text = text.replace(['，', '、'], ",").replace('；', ";");
    // Excel may begin a file by naming its separator.
    let text = text.strip_prefix("sep=").unwrap_or(&text);
    let delimiter = b"\t;".iter().copied().find(|it| text.as_bytes().contains(it)).unwrap_or(b',');
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    let records = reader.from_reader(text.as_bytes()).into_records();
    let records = records.map(|it| it.expect("UTF-8 in memory, with rows of any length, is read"));
    let rows = records.map(|record| Row::from_iter(record.iter().map(str::to_owned)));
    rows.filter(|row| !is_blank(&row.concat())).collect()
}

/// Takes "1. " or "1) " off a line, then "2. " off a later one, and so on.
fn without_numbering(text: &str) -> String {
    let (mut plain, mut number) = (String::new(), 1);
    for line in text.split_inclusive(['\n', '\r']) {
        let rest = line.trim_start().strip_prefix(&number.to_string());
        let rest = rest.and_then(|it| it.strip_prefix(['.', ')'])?.strip_prefix(' '));
        number += usize::from(rest.is_some());
        plain.push_str(rest.unwrap_or(line));
    }
    plain
}

fn is_blank(text: &str) -> bool {
    name_key(text).is_empty()
}

/// Under a heading, the cells of its column. Without one, every cell but a row's number.
fn names_in(rows: &[Row], is_known: impl Fn(&str) -> bool) -> Vec<String> {
    if let Some((header, column)) = find_heading(rows, &is_known) {
        let is_list = rows[header].len() == 1;
        let name = |row: &Row| match row.get(column).filter(|cell| !is_blank(cell)) {
            Some(_) if is_list => names_on_line(row, &is_known),
            Some(cell) => vec![cell.clone()],
            // It is refused by what else it has, since somebody would be left out.
            None => vec![format!("({})", row.join(", ").trim_matches([',', ' ']))],
        };
        return rows[header + 1..].iter().flat_map(name).collect();
    }
    rows.iter().flat_map(|row| names_on_line(row, &is_known)).collect()
}

fn names_on_line(row: &Row, is_known: impl Fn(&str) -> bool) -> Vec<String> {
    let is_number = |cell: &&String| name_key(cell).bytes().all(|it| it.is_ascii_digit());
    let filled = row.iter().filter(|cell| !is_blank(cell));
    let are_numbers = filled.clone().all(|cell| is_number(&cell));
    let cells = Vec::from_iter(filled.filter(|cell| are_numbers || !is_number(cell)).cloned());
    // A name may have a comma in it.
    let line = row.join(", ");
    if cells.iter().all(|cell| is_known(cell)) || !is_known(&line) { cells } else { vec![line] }
}

/// The row and column of the heading over the names. Only a title can come before it. Of several
/// headings it is the one with the most known names under it.
fn find_heading(rows: &[Row], is_known: impl Fn(&str) -> bool) -> Option<(usize, usize)> {
    let rank = |cell: &String| HEADINGS.iter().position(|it| *it == name_key(cell));
    let is_title = |row: &Row| row.iter().all(|cell| rank(cell).is_none() && !is_known(cell));
    let header = rows.iter().position(|row| !is_title(row))?;
    let missing = |column: usize| {
        let has_name = |row: &&Row| row.get(column).is_some_and(|cell| is_known(cell));
        rows[header + 1..].iter().filter(|row| !has_name(row)).count()
    };
    let mut headings =
        Vec::from_iter((0..).zip(&rows[header]).flat_map(|(at, it)| Some((rank(it)?, at))));
    headings.sort_unstable();
    headings.dedup_by_key(|(rank, _)| *rank);
    let (_, column) = headings.into_iter().min_by_key(|(_, column)| missing(*column))?;
    (header + 1 < rows.len()).then_some((header, column))
}

fn not_found(unknown: &[&String], bots: &[&str]) -> Error {
    let cut = |name: &&String| String::from_iter(name.chars().take(QUOTED_CHARS));
    let names = Vec::from_iter(unknown.iter().take(QUOTED_NAMES).map(cut));
    let quoted = Vec::from_iter(names.iter().map(|name| format!("{name:?}"))).join(", ");
    let more = match unknown.len() - names.len() {
        0 => String::new(),
        more => format!(", or any of {more} more"),
    };
    let advice = match unknown.iter().any(|name| bot_named(name).is_some()) {
        true => format!("this game's server bots are {}", bots.join(", ")),
        false => "if there is a title or other columns, head the names with \"account\"".to_owned(),
    };
    let message = format!("roster: no account is called {quoted}{more}; {advice}");
    let error = Code::BadRequest.because(message).keyed("roster_unknown");
    error.with("names", names).with("count", unknown.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(text: &str) -> Vec<String> {
        let is_known = |name: &str| ["ada", "bo", "licy", "7"].contains(&name_key(name).as_str());
        names_in(&rows_of(text), is_known).iter().map(|name| name_key(name)).collect()
    }

    #[test]
    fn a_list_is_the_same_however_it_is_typed_or_saved() {
        for text in [
            "Ada\nBo\nLi Cy",
            "\u{feff}ADA \r\n\r\n bo\r\nLi, Cy\r\n",
            "Ada\rBo\rLi Cy\r",
            "Ada, Bo, Li Cy,",
            "Ada; Bo; Li, Cy",
            "Ada、Bo，Li Cy",
            "1\tAda\n2\tBo\n\t\n3\tLi Cy",
            "1. Ada\n2. Bo\n\n3) Li Cy",
            "Class 9b\n\nName\nAda\nBo\nLi Cy",
            "Players:\nAda, Bo\nLi Cy",
            "Club night,,\n#,Name,Account\n1,A. King,Ada\n2,Bo,Bo\n3,Cy,\"Li, Cy\"\n,,\n",
            "sep=;\nUser name;Mark\nAda;1,5\nBo;2\nLi Cy;7",
            "学号\t姓名\n1\tAda\n2\tBo\n3\tLi Cy",
        ] {
            assert_eq!(names(text), ["ada", "bo", "licy"], "{text:?}");
        }
    }

    #[test]
    fn nobody_is_left_out_in_silence() {
        assert_eq!(names("Adda\nBo"), ["adda", "bo"]);
        assert_eq!(names("7\nBo\nName"), ["7", "bo", "name"]);
        assert_eq!(names("Name,Account\nAda,Ada\nDi,\nBobby,Bo"), ["ada", "di", "bo"]);
    }
}
