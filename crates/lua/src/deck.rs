//! A deck of cards from a CSV file, however a spreadsheet has saved it.

use std::collections::BTreeMap;

use mlua::{Lua, Table};
use serde_json::Value as Json;

use crate::{LoadError, data, meter};

/// A card for each row, with a field for each cell that is filled.
pub(crate) type Deck = Vec<BTreeMap<String, Json>>;

/// The column that says how many of a card there are.
const COPIES: &str = "copies";
const MAX_CARDS: u64 = 10_000;
/// Every card repeats the names of its columns.
const NAME_BYTES: usize = 100;
const SEPARATORS: [u8; 4] = *b",;\t|";
const SHEET_ERRORS: [&str; 7] =
    ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
/// What making one field of a card counts for.
const INSTRUCTIONS_A_FIELD: f64 = 20.0;

struct Row {
    line: usize,
    /// Trimmed.
    cells: Vec<String>,
}

impl Row {
    fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    fn error(&self, cause: impl Into<String>) -> LoadError {
        LoadError::new(self.line, cause)
    }
}

/// `text` has `\n` alone at the ends of its lines.
pub(crate) fn read(text: &str) -> Result<Deck, LoadError> {
    let (separator, rows) = split(text)?;
    let (header, rows) = rows[find_header(&rows)?..].split_first().expect("it is one of the rows");
    let names = column_names(header)?;
    let (mut deck, mut count) = (Deck::new(), 0);
    // A sheet that was printed in pages repeats its header.
    for row in rows.iter().filter(|row| row.cells != header.cells) {
        let field = |(column, cell): (usize, &str)| {
            let name = names.get(&column).ok_or_else(|| {
                row.error(format!(
                    "{cell:?} is in column {}, which has no name on line {}; put a cell that holds the \
                     separator in double quotes, and leave an empty row below a title",
                    column + 1,
                    header.line
                ))
            })?;
            Ok((name.clone(), value(cell, separator).map_err(|cause| row.error(cause))?))
        };
        let card = row.filled().map(field).collect::<Result<BTreeMap<_, _>, LoadError>>()?;
        let copies = card.get(COPIES).map_or(Some(1), Json::as_u64);
        let copies = copies.ok_or_else(|| row.error("`copies` is a whole number, 0 or more"))?;
        count = copies.saturating_add(count);
        if count > MAX_CARDS {
            return Err(row.error(format!("a deck has at most {MAX_CARDS} cards")));
        }
        deck.push(card);
    }
    if let Some((last, others)) = deck.split_last()
        && is_total(last, others)
    {
        let row = rows.last().unwrap_or(header);
        return Err(row.error("this row looks like a total, and not a card; delete it"));
    }
    if deck.is_empty() {
        return Err(header.error("this line names the columns, but no cards follow it"));
    }
    Ok(deck)
}

fn is_total(last: &BTreeMap<String, Json>, others: &[BTreeMap<String, Json>]) -> bool {
    let mut words = last.values().filter_map(Json::as_str).map(str::to_lowercase);
    let is_sum = |(name, total): (&String, &Json)| {
        let sum: f64 = others.iter().filter_map(|card| card.get(name)?.as_f64()).sum();
        total.as_f64().is_some_and(|total| (total - sum).abs() < 1e-6)
    };
    words.all(|word| ["total", "totals", "sum"].contains(&word.trim_end_matches(':')))
        && others.len() > 1
        && last.values().any(Json::is_string)
        && last.iter().any(is_sum)
}

/// The separator, and the rows that are not empty.
fn split(text: &str) -> Result<(u8, Vec<Row>), LoadError> {
    let first_line = text.lines().next().unwrap_or_default();
    if let [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', named] =
        first_line.trim_matches('"').as_bytes()
    {
        return Ok((*named, rows(&text[first_line.len()..], *named)?));
    }
    // The right one divides the most rows, and the most of them alike.
    let fit = |separator: &u8| {
        let (mut widths, all) = (BTreeMap::new(), rows(text, *separator).unwrap_or_default());
        let divided = all.iter().filter(|row| row.cells.len() > 1);
        divided.for_each(|row| *widths.entry(row.cells.len()).or_insert(0) += 1);
        let count: usize = widths.values().sum();
        (2 * count >= all.len())
            .then_some((count, widths.iter().map(|(width, n)| (*n, *width)).max()?))
    };
    let mut fits = SEPARATORS.map(|separator| (fit(&separator), separator));
    fits.sort_by_key(|(fit, _)| std::cmp::Reverse(*fit));
    let [(best, separator), (next, other), ..] = fits;
    if best.is_some() && best == next {
        let (one, other) = (char::from(separator), char::from(other));
        let cause = format!("either {one:?} or {other:?} could separate the columns");
        return Err(LoadError::new(1, format!("{cause}; say which in a first line, as sep={one}")));
    }
    Ok((separator, rows(text, separator)?))
}

fn rows(text: &str, separator: u8) -> Result<Vec<Row>, LoadError> {
    // It becomes a row of its own unless a quote is left open.
    const END: &str = "\0";
    let text = format!("{text}\n{END}");
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(separator).has_headers(false).flexible(true);
    let (mut rows, mut line, mut counted) = (Vec::new(), 1, 0);
    for record in reader.from_reader(text.as_bytes()).into_records() {
        let record = record.map_err(|error| LoadError::new(line, error.to_string()))?;
        let start = record.position().map_or(0, |it| it.byte() as usize);
        let start = text.len() - text[start..].trim_start_matches('\n').len();
        (line, counted) = (line + text[counted..start].matches('\n').count(), start);
        rows.push(Row { line, cells: record.iter().map(|cell| cell.trim().to_owned()).collect() });
    }
    if let Some(last) = rows.pop().filter(|last| last.cells != [END]) {
        return Err(last.error("a double quote opens here and is never closed"));
    }
    rows.retain(|row| row.filled().next().is_some());
    Ok(rows)
}

/// The place of the row that names the columns. Those above it are titles.
fn find_header(rows: &[Row]) -> Result<usize, LoadError> {
    let [first, rest @ ..] = rows else { return Err(LoadError::new(1, "the deck is empty")) };
    let stands_apart =
        |place: usize| rows.get(place + 1).is_some_and(|it| it.line > rows[place].line + 1);
    let width = |row: &Row| row.filled().count();
    let is_table = 2 * rows.iter().filter(|row| row.cells.len() > 1).count() >= rows.len();
    if !is_table || rows.iter().all(|row| width(row) == 1) {
        if rest.len() > 1 && stands_apart(0) && !stands_apart(1) {
            let cause = "this could be a title, or the name of the only column";
            return Err(first.error(format!("{cause}; delete it, or the empty line below it")));
        }
        return Ok(0);
    }
    let is_title = |place: usize| {
        let (own, next_two) = (width(&rows[place]), rows.get(place + 1..place + 3));
        let is_narrower = next_two.is_some_and(|next| next.iter().all(|it| it.cells.len() > own));
        own == 1 || (is_narrower && stands_apart(place))
    };
    Ok((0..rows.len()).find(|place| !is_title(*place)).unwrap_or(0))
}

/// In lower case, with `_` between their words, by column.
fn column_names(header: &Row) -> Result<BTreeMap<usize, String>, LoadError> {
    let mut columns = BTreeMap::new();
    for (column, cell) in header.filled() {
        if cell.parse::<f64>().is_ok_and(f64::is_finite) {
            return Err(header.error(format!("this line must name the columns, but has {cell}")));
        }
        if cell.len() > NAME_BYTES {
            return Err(header.error(format!("a column's name has at most {NAME_BYTES} bytes")));
        }
        let words = cell.split(|c: char| c.is_whitespace() || c == '-').filter(|it| !it.is_empty());
        if columns.insert(Vec::from_iter(words).join("_").to_lowercase(), column).is_some() {
            return Err(header.error(format!("two columns are named {cell:?}")));
        }
    }
    Ok(columns.into_iter().map(|(name, column)| (column, name)).collect())
}

/// A truth, a number or text. Digits that begin with 0, such as 007, are text.
fn value(cell: &str, separator: u8) -> Result<Json, String> {
    if let Ok(truth) = cell.to_ascii_lowercase().parse::<bool>() {
        return Ok(truth.into());
    }
    let text = plain_digits(cell);
    let is_number =
        |text: &str| !text.is_empty() && text.bytes().all(|it| b"0123456789.,".contains(&it));
    let bracketed = text.strip_prefix('(').and_then(|it| it.strip_suffix(')'));
    if bracketed.or(text.strip_suffix('-')).is_some_and(is_number) {
        return Err(format!(
            "{cell} could be text or a negative number; write -4, or add a word to it"
        ));
    }
    if SHEET_ERRORS.contains(&cell) {
        return Err(format!("{cell} is an error in the spreadsheet's formula"));
    }
    // A spreadsheet always gives the exponent a sign, which sets it apart from a code such as 1E3.
    let (digits, exponent) = text.find(['e', 'E']).map_or((&*text, ""), |at| text.split_at(at));
    let groups = Vec::from_iter(digits.strip_prefix('-').unwrap_or(digits).split([',', '.']));
    if !exponent.is_empty() && !exponent[1..].starts_with(['+', '-']) {
        return Ok(cell.into());
    }
    let is_digits = |group: &&str| !group.is_empty() && group.bytes().all(|it| it.is_ascii_digit());
    let (whole, rest) = (groups[0], &groups[1..]);
    if !groups.iter().all(is_digits) || (whole.len() > 1 && whole.starts_with('0')) {
        return Ok(cell.into());
    }
    let may_be_thousands =
        whole != "0" && whole.len() <= 3 && rest.first().is_some_and(|it| it.len() == 3);
    if may_be_thousands && exponent.is_empty() && (text.contains(',') || separator == b';') {
        let advice =
            "format the column without a mark between thousands, and not to three decimals";
        return Err(format!("{cell} is a different number in different countries; {advice}"));
    }
    let number = if separator == b',' { text } else { text.replace(',', ".") };
    Ok(match number.parse::<f64>() {
        Ok(number) if number.abs() >= 2f64.powi(53) => cell.into(),
        Ok(number) if number.fract() == 0.0 => (number as i64).into(),
        Ok(number) => number.into(),
        Err(_) => cell.into(),
    })
}

/// With the other forms that digits and signs can have made plain, and a 0 before a bare point.
fn plain_digits(cell: &str) -> String {
    let plain = |c: char| match c {
        '−' => Some('-'),
        // The spaces with which some countries group thousands.
        '\u{a0}' | '\u{202f}' => None,
        // Those of full width.
        '－' | '．' | '０'..='９' => char::from_u32(u32::from(c) - 0xfee0),
        _ => Some(c),
    };
    let text = String::from_iter(cell.chars().filter_map(plain));
    if text.starts_with('.') && text.len() > 1 { format!("0{text}") } else { text }
}

/// New tables each time, with as many of each card as it has `copies`.
pub(crate) fn to_lua(lua: &Lua, deck: &Deck) -> mlua::Result<Table> {
    let cards = lua.create_table()?;
    for card in deck {
        let bytes: usize =
            card.iter().map(|(name, it)| name.len() + it.as_str().map_or(0, str::len)).sum();
        let cost = (card.len() + 1) as f64 * INSTRUCTIONS_A_FIELD + bytes as f64 / 64.0;
        meter::spend(lua, cost, 0.0)?;
        for _ in 0..card.get(COPIES).and_then(Json::as_u64).unwrap_or(1) {
            meter::spend(lua, cost, 0.0)?;
            let made = lua.create_table()?;
            for (name, value) in card.iter().filter(|(name, _)| *name != COPIES) {
                made.raw_set(name.as_str(), data::to_lua(lua, value)?)?;
            }
            cards.raw_push(made)?;
        }
    }
    Ok(cards)
}
