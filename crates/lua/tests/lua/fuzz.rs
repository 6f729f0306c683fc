//! Seeded programs that pass odd values over every crossing between Lua and Rust. Each must end in
//! an answer or in an error of its own, and never in a panic. `RONDEL_FUZZ=N` runs N of each kind.

use rondel_engine::erased::{AnyMatch, erase};
use rondel_engine::{Dice, Input, Rejected, Seat, Seats, Seed, Terms};
use rondel_lua::LuaGame;
use rondel_lua::folder::Folder;
use serde_json::json;

use crate::{Played, playing, script};

const SCALARS: &str = r#"nil true false 0 1 2 3 -1 9 1.5 2.0 255 256 1<<32 math.maxinteger math.mininteger
    0/0 1/0 -0.0 1e300 '' 'q' 'named' '1' '\255' '{seat}' '$between' 'a.b' 'seat' ('x'):rep(70000) print state
    loop deep sparse object"#;
const KEYS: &str = "text seat seats part parts hidden choice optional values beaten counts_everyone
    ticks events message choices forms default tokens cards rows";
const CALLS: &str = "ask ask_all ask_any sleep emit emit_to eliminate reveal dice shuffle math.random
    between some_of range copy per_seat standing is_standing won_by ranked_by all_ranked_by drawn print
    checkpoint spawn spawn_for tick announce send pause resume cancel cancel_all await start_over wait_any
    wait_ticks wait_for deck require parts.track parts.text parts.cards string.find string.gsub
    string.match string.gmatch string.rep string.format table.concat table.insert table.remove table.move
    table.unpack table.sort utf8.offset utf8.len pcall error rawset";
const ODDITIES: &str = "local loop, deep, sparse = {}, {}, { [1 << 40] = 1, [-1] = 2, [0.5] = 3 }
    loop[1] = loop for _ = 1, 300 do deep = { deep } end
    local object = setmetatable({}, { __len = function() return 1 << 40 end, __index = type })";

struct Writer(Dice);

impl Writer {
    fn word(&mut self, words: &'static str) -> &'static str {
        self.0.pick(&Vec::from_iter(words.split_whitespace())).unwrap()
    }

    fn several(
        &mut self,
        most: u32,
        between: &str,
        mut write: impl FnMut(&mut Self) -> String,
    ) -> String {
        Vec::from_iter((0..self.0.below(most + 1)).map(|_| write(self))).join(between)
    }

    fn value(&mut self, depth: u32) -> String {
        let Some(below) = depth.checked_sub(1) else { return self.word(SCALARS).to_owned() };
        match self.0.below(12) {
            0..=2 => format!("{{ {} }}", self.several(3, ", ", |it| it.value(below))),
            3 | 4 => {
                let field = |it: &mut Self| format!("{} = {}", it.word(KEYS), it.value(below));
                format!("{{ {} }}", self.several(3, ", ", field))
            }
            5 => format!("{}({}, {})", self.word("between some_of"), self.value(0), self.value(0)),
            6 => format!("function() return {} end", self.call(below)),
            7 => self.word("1 2 'q' 'named'").to_owned(),
            _ => self.value(0),
        }
    }

    fn call(&mut self, depth: u32) -> String {
        let (name, arguments) = (self.word(CALLS), self.several(4, ", ", |it| it.value(depth)));
        match self.0.below(6) {
            0 => format!(
                "{}({}, 'q', {})",
                self.word("ask ask_all"),
                self.word("1 2 {1,2}"),
                self.value(depth)
            ),
            1 => format!(
                "ask_any({{ {{ 1, 'named', {}, optional = true }}, {{ 1, 'q', {{ 1 }} }} }})",
                self.value(depth)
            ),
            _ => format!("{name}({arguments})"),
        }
    }

    /// Most calls are shielded, so that the program gets past them.
    fn function(&mut self, usual_result: &str) -> String {
        let statement = |it: &mut Self| match it.0.below(40) {
            0 => format!("local _ = {}", it.call(2)),
            1 | 2 => format!("pcall(rawset, state, 'it', {})", it.value(2)),
            _ => format!("pcall(function() return {} end)", it.call(2)),
        };
        let statements = self.several(3, " ", statement);
        let result = if self.0.below(8) == 0 {
            self.several(3, ", ", |it| it.value(3))
        } else {
            usual_result.to_owned()
        };
        format!("function(state) {statements} return {result} end")
    }

    fn game(&mut self) -> String {
        let hooks = [
            ("setup", "{}"),
            ("view", "{}"),
            ("leave", "nil"),
            ("redraw", "nil"),
            ("evaluate", "{ 1, 2, 3 }"),
            ("bots.own", "1"),
            ("invariants.it", "true"),
            ("questions.named.choices", "{ 1, 2 }"),
            ("questions.named.forms", "{ { n = between(1, 3) } }"),
            ("questions.named.check", "true"),
            ("questions.named.default", "1"),
        ];
        let hooks =
            hooks.map(|(name, usual)| format!("game.{name} = {}", self.function(usual))).join("\n");
        let turns =
            self.several(4, " ", |it| format!("ask(2, 'named'); ({})(state)", it.function("nil")));
        let field = if self.0.below(4) == 0 {
            let name = self
                .word("name seats options rules translations memory stand_in scripts die_sides");
            format!("game.{name} = {}", self.value(3))
        } else {
            String::new()
        };
        let result = if self.0.below(4) == 0 { self.value(2) } else { "drawn()".to_owned() };
        script(&format!(
            "{ODDITIES}
            game.bots, game.invariants, game.questions, game.takebacks = {{}}, {{}}, {{ named = {{}} }}, true
            game.translations = {{ en = {{ q = '{{text}}', named = '{{seat}}' }} }}
            {hooks} function game.play(state) {turns} return {result} end {field}"
        ))
    }

    /// Statements that write to the state, to the file's variables, and to tables of their own.
    fn writes(&mut self) -> String {
        let statement = |it: &mut Self| {
            let mut table = || {
                it.word(
                    "state state.list state.list[4] kept kept.inner own alias Global math get()",
                )
            };
            let (a, b, value) = (table(), table(), it.word("1 count nil {} own #kept 'x'"));
            match it.0.below(14) {
                0 => format!("{a}.x = {value}"),
                1 => format!("{a}[#{a} + 1], count = 5, count + 1"),
                2 => format!("table.insert({a}, 1, 7)"),
                3 => format!("table.insert({a}, count)"),
                4 => format!("table.remove({a})"),
                5 => format!("table.move({a}, 1, math.min(2, #{a}), 1, {b})"),
                6 => "table.sort(kept.inner, function(a, b) count = count + 1 return a > b end)"
                    .to_owned(),
                7 => format!("rawset({a}, 'y', {value})"),
                8 => format!("alias = {a}"),
                9 => format!("Other, own = count, {a}"),
                10 => "count = count + bump()".to_owned(),
                11 => format!("pcall(function() {a}.z = 1 error('x') end)"),
                12 => "count = count + (letters() and 1 or 0)".to_owned(),
                _ => format!(
                    "for key in pairs({a}) do if type(key) == 'string' and #key == 1 then {a}[key] = nil end end"
                ),
            }
        };
        self.several(6, "\n", statement)
    }
}

fn cases(usually: u64) -> impl Iterator<Item = (u64, Writer)> {
    let count = std::env::var("RONDEL_FUZZ").map_or(usually, |count| count.parse().unwrap());
    (0..count).map(|seed| (seed, Writer(Dice::new(Seed::from_number(seed)))))
}

/// Uses all that a host can, and returns the entries that were played and every error met.
fn exercise(live: &mut dyn AnyMatch, dice: &mut Dice) -> (u32, Vec<String>) {
    let mut errors = Vec::new();
    for _ in 0..8 {
        let seat = live.waiting().iter().next().unwrap_or(Seat::new(0));
        let looks =
            Seats::all(3).iter().flat_map(|it| [live.view(Some(it)).err(), live.prompt(it).err()]);
        let looks =
            looks.chain([live.fingerprint().err(), live.scripts().err(), live.events(None).err()]);
        errors.extend(looks.flatten().map(|fault| fault.cause));
        errors.extend(live.bot_command("own", seat).err());
        let command = live.bot_command("random", seat).unwrap_or_else(|cause| {
            errors.push(cause);
            None
        });
        let input = match (dice.below(10), &command) {
            (0, _) => Input::Leave(seat),
            (1, _) => Input::Takeback(seat),
            (_, Some(command)) => Input::Answer(seat, command.as_str()),
            _ => Input::Timer,
        };
        if let Err(Rejected::Failed(fault)) = live.apply(input) {
            errors.push(fault.cause);
            break;
        }
    }
    (live.seq(), errors)
}

#[test]
fn no_value_that_crosses_between_lua_and_rust_causes_a_panic() {
    let (mut played, mut met) = (0, 0);
    for (seed, mut writer) in cases(300) {
        let source = writer.game();
        let Ok(game) = LuaGame::load("test", &source) else { continue };
        let (entries, errors) = match erase(game).start(Terms::new(3, Seed::from_number(seed))) {
            Ok(mut live) => exercise(&mut *live, &mut writer.0),
            Err(rejected) => (0, vec![rejected.to_string()]),
        };
        let panic = errors.iter().find(|cause| cause.contains("panicked"));
        assert!(panic.is_none(), "seed {seed}: {panic:?}\n{source}");
        (played, met) = (played + entries, met + errors.len());
    }
    assert!(played > 100 && met > 100, "{played} entries, {met} errors");
}

#[test]
fn a_quick_look_gives_what_a_fresh_run_of_the_file_does_and_changes_nothing() {
    for (seed, mut writer) in cases(300) {
        let (first, second) = (writer.writes(), writer.writes());
        let meddling = |writes: &str| {
            format!(
                "(function(state) local own, alias = {{ 9 }}, kept
                  {writes}
                  return {{ state.x or 0, #state.list, state.list[1], #kept, kept.y or 0, kept.inner[1], count,
                    #Global, Other or 0, #math, type(math.x), #own, type(state.list[4]) }}
                end)"
            )
        };
        let metatable =
            if seed % 3 == 0 { "setmetatable(Global, { __newindex = kept })" } else { "" };
        let body = format!(
            "local count, kept, letters = 0, {{ 1, 2, inner = {{ 1, 3, 2 }} }}, ('abc'):gmatch('.')
            local bump = (function() local n = 0 return function() n = n + 1 return n end end)()
            local function get() return kept.inner end
            Global = {{}} {metatable}
            function game.setup() return {{ list = {{ 1, 2, 3, {{ 4 }} }} }} end
            local look, other = {}, {}
            function game.view(state) return {{ it = look(state) }} end
            game.questions = {{ q = {{
              choices = function(state) return {{ other(state), look(state), state.list }} end,
              check = function(state, _, choice) return look(state)[7] % 2 == 0 or #choice > 9 end,
              forms = function(state) return {{ {{ n = between(1, 2), it = other(state) }} }} end,
            }} }}
            {}",
            meddling(&first),
            meddling(&second),
            playing("ask(1, 'q') ask_all({ 1, 2 }, 'q')")
        );
        // A file that names its table of globals is always run afresh.
        let [mut quick, mut slow] =
            ["", "local _ = _G "].map(|it| Played::start(&format!("{it}{body}"), 2));
        for _ in 0..2 {
            let seen = |game: &Played| {
                let choices = game
                    .0
                    .prompt(Seat::new(0))
                    .map(|it| json!(it.map(|it| [it.choices, it.forms])));
                let view = || game.0.view(None).map(|it| it.to_string());
                (view(), choices, view(), game.0.fingerprint())
            };
            let (found, expected) = (seen(&quick), seen(&slow));
            assert_eq!(found, expected, "seed {seed}\n{body}");
            let Ok(choices) = expected.1 else { break };
            let command = choices[0][0].clone();
            assert_eq!(quick.try_send(0, command.clone()), slow.try_send(0, command));
            if quick.waiting() != [0, 1] {
                break;
            }
        }
    }
}

#[test]
fn no_text_makes_the_reader_of_decks_panic() {
    let pieces = [
        ",", ";", "\t", "\"", "\n", "\n", "a", "1", "0", ".", "-", " ", "é", "copies", "sep=",
        "1e999",
    ];
    let mut read = 0;
    for (_, Writer(mut dice)) in cases(3_000) {
        let text = String::from_iter((0..dice.below(24)).map(|_| *dice.pick(&pieces).unwrap()));
        match Folder::default().add_deck("a.csv", &text) {
            Ok(()) => read += 1,
            Err(error) => assert!(error.line <= text.lines().count() + 1, "{text:?}: {error}"),
        }
    }
    assert!(read > 100, "{read}");
}
