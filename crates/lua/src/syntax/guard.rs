//! Rewrites a file so that whatever it writes can be undone. See `prelude/looks.lua`.
//!
//! Each assignment to a field, a global or an upvalue first notes the old value. So `a.b[i] = v`
//! becomes `FIELD(a.b, i)[i] = v`, on the same line. An assignment to a function's own variable, or
//! into a table that it has just made, is left as it is.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::tokens::{self, Kind, Token};

/// The locals that a rewritten file needs, in the order in which the prelude passes them.
pub(crate) const TOOLS: &str = "__guard_field, __guard_table, __guard_key, __guard_undo";
const RESERVED: &str = "__guard";

const BINARY: [&str; 21] = [
    "+", "-", "*", "/", "//", "%", "^", "..", "&", "|", "~", "<<", ">>", "==", "~=", "<", "<=",
    ">", ">=", "and", "or",
];

pub(crate) struct Guarded {
    /// Absent if the file can reach its table of globals, and so do things that its text does not show.
    pub text: Option<String>,
    pub assigned_globals: BTreeSet<String>,
    /// The bytes of each name that reads a global.
    pub read_globals: Vec<Range<usize>>,
    /// The bytes of each name that `local` declares outside any function, and that nothing reads.
    pub unread_locals: Vec<Range<usize>>,
}

/// With `has_metatables`, even a write to a new table may land in another.
pub(crate) fn rewrite(source: &str, has_metatables: bool) -> Guarded {
    let tokens = tokens::of(source);
    let is_odd = |name: &str| name == "_G" || name == "_ENV" || name.starts_with(RESERVED);
    let is_opaque = tokens.iter().any(|token| token.kind == Kind::Name && is_odd(token.text));
    let mut parser = Parser { tokens: &tokens, is_opaque, has_metatables, ..Parser::default() };
    parser.block();
    let unread = parser.top_locals.iter().filter(|(it, _)| parser.variables[*it].reads == 0);
    let unread_locals = unread.map(|(_, bytes)| bytes.clone()).collect();
    let Parser { edits, variables, assigned_globals, read_globals, is_opaque, .. } = parser;
    let is_needed = |edit: &Edit| {
        has_metatables || !edit.unless_new.is_some_and(|it| variables[it].holds_new_table)
    };
    let insertions = edits.into_iter().filter(is_needed).map(|edit| (edit.place, edit.text));
    let text = (!is_opaque).then(|| super::insert(source, insertions.collect()));
    Guarded { text, assigned_globals, read_globals, unread_locals }
}

struct Edit {
    place: usize,
    text: String,
    /// It is dropped if this variable turns out always to hold the table that it was declared with.
    unless_new: Option<usize>,
}

struct Variable {
    /// How many functions it lies in.
    depth: usize,
    holds_new_table: bool,
    /// Assigning to one of its fields is no read.
    reads: usize,
}

/// What an expression could be assigned to as. The numbers are those of tokens.
enum Target {
    Name(usize),
    /// From `first`, with its last step beginning at the `.` or `[` at `step`, and ending at `last`.
    Field {
        first: usize,
        step: usize,
        last: usize,
    },
    None,
}

/// Lua has refused text that nests too deeply for this recursion.
#[derive(Default)]
struct Parser<'a> {
    tokens: &'a [Token<'a>],
    at: usize,
    depth: usize,
    variables: Vec<Variable>,
    /// The variables of each name that are in scope, innermost last.
    scope: HashMap<&'a str, Vec<usize>>,
    declared: Vec<&'a str>,
    edits: Vec<Edit>,
    assigned_globals: BTreeSet<String>,
    read_globals: Vec<Range<usize>>,
    /// Each variable that `local` declares outside any function, and the bytes of its name.
    top_locals: Vec<(usize, Range<usize>)>,
    is_opaque: bool,
    has_metatables: bool,
    /// How many calls have been read.
    calls: usize,
}

/// Statements.
impl<'a> Parser<'a> {
    fn block(&mut self) {
        self.scoped(Self::statements);
    }

    fn statements(&mut self) {
        while !self.is_at_end_of_block() {
            self.statement();
        }
    }

    fn is_at_end_of_block(&self) -> bool {
        matches!(self.peek(), "" | "end" | "else" | "elseif" | "until")
    }

    fn statement(&mut self) {
        let first = self.at;
        match self.next() {
            ";" | "break" => {}
            "goto" => self.at += 1,
            "::" => self.at += 2,
            "return" if self.is_at_end_of_block() || self.peek() == ";" => {}
            "return" => _ = self.expressions(),
            "do" => self.block_to_end(),
            "while" => {
                self.expression();
                self.at += 1;
                self.block_to_end();
            }
            "repeat" => self.scoped(|parser| {
                parser.statements();
                parser.at += 1;
                parser.expression();
            }),
            "if" => self.branches(),
            "for" => self.scoped(|parser| {
                let names = parser.names();
                parser.at += 1;
                parser.expressions();
                parser.at += 1;
                names.into_iter().for_each(|name| parser.declare(parser.tokens[name].text, false));
                parser.block_to_end();
            }),
            "function" => self.named_function(first),
            "local" => self.local(),
            _ => {
                self.at = first;
                self.assignment_or_call();
            }
        }
    }

    fn block_to_end(&mut self) {
        self.block();
        self.at += 1;
    }

    fn branches(&mut self) {
        loop {
            self.expression();
            self.at += 1;
            self.block();
            match self.next() {
                "elseif" => {}
                "else" => return self.block_to_end(),
                _ => return,
            }
        }
    }

    fn local(&mut self) {
        if self.skip("function") {
            self.declare_local(self.at, false);
            self.at += 1;
            return self.function_body(false);
        }
        let names = self.names();
        let are_tables = if self.skip("=") { self.expressions() } else { Vec::new() };
        for (place, name) in names.into_iter().enumerate() {
            self.declare_local(name, are_tables.get(place) == Some(&true));
        }
    }

    /// Returns the numbers of their tokens.
    fn names(&mut self) -> Vec<usize> {
        let mut names = Vec::new();
        loop {
            names.push(self.at);
            self.at += 1;
            if self.skip("<") {
                self.at += 2;
            }
            if !self.skip(",") {
                return names;
            }
        }
    }

    fn named_function(&mut self, keyword: usize) {
        let first = self.at;
        self.at += 1;
        while matches!(self.peek(), "." | ":") {
            self.at += 2;
        }
        let (path, place) = (&self.tokens[first..self.at], self.tokens[keyword].start);
        if let [table @ .., _, name] = path {
            let table = String::from_iter(table.iter().map(|token| token.text));
            self.edit(place, format!(" __guard_field({table},'{}') ", name.text), None);
        } else {
            self.guard_variable(first, place);
        }
        self.function_body(path.iter().any(|token| token.text == ":"));
    }

    fn assignment_or_call(&mut self) {
        let (place, calls) = (self.tokens[self.at].start, self.calls);
        let mut targets = vec![self.suffixed()];
        while self.skip(",") {
            targets.push(self.suffixed());
        }
        if !self.skip("=") {
            return;
        }
        self.expressions();
        // Variables first, since theirs are whole statements that go before this one.
        for target in &targets {
            if let Target::Name(name) = *target {
                self.guard_variable(name, place);
            }
        }
        for target in targets {
            if let Target::Field { first, step, last } = target {
                self.guard_field(first, step, last, self.has_metatables || self.calls > calls);
            }
        }
    }
}

/// Expressions.
impl Parser<'_> {
    /// Returns whether each is a table constructor and no more.
    fn expressions(&mut self) -> Vec<bool> {
        let mut are_tables = vec![self.expression()];
        while self.skip(",") {
            are_tables.push(self.expression());
        }
        are_tables
    }

    fn expression(&mut self) -> bool {
        let mut is_table = self.peek() == "{";
        loop {
            while matches!(self.peek(), "not" | "-" | "#" | "~") {
                self.at += 1;
            }
            self.operand();
            if !BINARY.contains(&self.peek()) {
                return is_table;
            }
            (self.at, is_table) = (self.at + 1, false);
        }
    }

    fn operand(&mut self) {
        match self.peek() {
            "{" => self.constructor(),
            "function" => {
                self.at += 1;
                self.function_body(false);
            }
            "(" => _ = self.suffixed(),
            _ if self.is(Kind::Name) => _ = self.suffixed(),
            other => {
                // The file's own arguments are its globals and the tools.
                self.is_opaque |= other == "..." && self.depth == 0;
                self.at += 1;
            }
        }
    }

    fn suffixed(&mut self) -> Target {
        let first = self.at;
        let mut target = Target::Name(first);
        let head = self.next();
        if head == "(" {
            self.expression();
            (self.at, target) = (self.at + 1, Target::None);
        } else if self.peek() != "=" {
            let start = self.tokens.get(first).map_or(0, |token| token.start);
            match self.find(head) {
                Some(variable) => self.variables[variable].reads += 1,
                None => self.read_globals.push(start..start + head.len()),
            }
        }
        loop {
            let step = self.at;
            let is_field = matches!(self.peek(), "." | "[");
            match self.peek() {
                "." | ":" => self.at += 2,
                "[" | "(" => {
                    self.at += 1;
                    if self.peek() != ")" {
                        self.expressions();
                    }
                    self.at += 1;
                }
                "{" => self.constructor(),
                _ if self.is(Kind::String) => self.at += 1,
                _ => return target,
            }
            self.calls += usize::from(!is_field);
            target = if is_field {
                Target::Field { first, step, last: self.at - 1 }
            } else {
                Target::None
            };
        }
    }

    /// Keys, and the marks between fields, are stepped over as they come.
    fn constructor(&mut self) {
        self.at += 1;
        while !matches!(self.peek(), "}" | "") {
            match self.peek() {
                "," | ";" | "=" | "[" | "]" => self.at += 1,
                _ => _ = self.expression(),
            }
        }
        self.at += 1;
    }

    fn function_body(&mut self, is_method: bool) {
        self.depth += 1;
        self.scoped(|parser| {
            if is_method {
                parser.declare("self", false);
            }
            while !matches!(parser.next(), ")" | "") {
                if parser.is(Kind::Name) {
                    parser.declare(parser.peek(), false);
                }
            }
            parser.block_to_end();
        });
        self.depth -= 1;
    }
}

/// Edits, variables and tokens.
impl<'a> Parser<'a> {
    fn guard_variable(&mut self, token: usize, place: usize) {
        let name = self.tokens[token].text;
        let Some(variable) = self.find(name) else {
            self.assigned_globals.insert(name.to_owned());
            return self.edit(place, format!(" __guard_field(_ENV,'{name}') "), None);
        };
        self.variables[variable].holds_new_table = false;
        if self.variables[variable].depth < self.depth {
            let undo = format!("__guard_undo(function() {name} = __guard_old end)");
            self.edit(place, format!(" do local __guard_old = {name} {undo} end "), None);
        }
    }

    /// A statement that `may_call` could change a variable between its being noted and being used as the key.
    fn guard_field(&mut self, first: usize, step: usize, last: usize, may_call: bool) {
        let [start, opening, key, end] = [first, step, step + 1, last].map(|it| self.tokens[it]);
        if let Some(variable) = self.find(start.text) {
            self.variables[variable].reads -= 1;
        }
        let own = self.find(start.text).filter(|it| self.variables[*it].depth == self.depth);
        let unless_new = own.filter(|_| step == first + 1);
        let is_steady = key.kind == Kind::Name && !may_call && self.find(key.text).is_some();
        let is_plain = key.kind == Kind::Number || is_steady;
        let mut edit = |place, text: &str| self.edit(place, text.to_owned(), unless_new);
        if opening.text == "." || (is_plain && last == step + 2) {
            let quote = if opening.text == "." { "'" } else { "" };
            edit(start.start, " __guard_field(");
            edit(opening.start, &format!(",{quote}{}{quote})", key.text));
        } else {
            edit(start.start, " __guard_table(");
            edit(opening.start, ")");
            edit(key.start, "__guard_key(");
            edit(end.start, ")");
        }
    }

    fn edit(&mut self, place: usize, text: String, unless_new: Option<usize>) {
        self.edits.push(Edit { place, text, unless_new });
    }

    fn declare(&mut self, name: &'a str, holds_new_table: bool) {
        self.scope.entry(name).or_default().push(self.variables.len());
        self.variables.push(Variable { depth: self.depth, holds_new_table, reads: 0 });
        self.declared.push(name);
    }

    fn declare_local(&mut self, token: usize, holds_new_table: bool) {
        let Token { text, start, .. } = self.tokens[token];
        if self.depth == 0 {
            self.top_locals.push((self.variables.len(), start..start + text.len()));
        }
        self.declare(text, holds_new_table);
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.scope.get(name)?.last().copied()
    }

    fn scoped(&mut self, parse: impl FnOnce(&mut Self)) {
        let outer = self.declared.len();
        parse(self);
        for name in self.declared.drain(outer..) {
            self.scope.entry(name).or_default().pop();
        }
    }

    /// Empty at the end.
    fn peek(&self) -> &'a str {
        self.tokens.get(self.at).map_or("", |token| token.text)
    }

    fn next(&mut self) -> &'a str {
        let text = self.peek();
        self.at += 1;
        text
    }

    fn skip(&mut self, text: &str) -> bool {
        let is_next = self.peek() == text;
        self.at += usize::from(is_next);
        is_next
    }

    fn is(&self, kind: Kind) -> bool {
        self.tokens.get(self.at).is_some_and(|token| token.kind == kind)
    }
}

#[cfg(test)]
mod tests {
    use super::rewrite;

    fn guarded(source: &str) -> Option<String> {
        let text = rewrite(source, false).text?.replace("__guard_", "");
        Some(Vec::from_iter(text.split_whitespace()).join(" "))
    }

    #[test]
    fn what_can_outlive_a_function_is_noted_and_nothing_else() {
        for (source, expected) in [
            (
                "local t, i = {}, 1 t[i], t.x, i = 1, 2, 3",
                "local t, i = {}, 1 t[i], t.x, i = 1, 2, 3",
            ),
            ("local t = {} t.a.b = 1", "local t = {} field(t.a,'b').b = 1"),
            ("local i t[i] = 1 t[i] = f()", "local i field(t,i)[i] = 1 table(t)[key(i)] = f()"),
            ("local t = {} t[1] = 1 t = u", "local t = {} field(t,1)[1] = 1 t = u"),
            ("local t = {} or u t.x = 1", "local t = {} or u field(t,'x').x = 1"),
            ("f()[#t + 1], x = 1", "field(_ENV,'x') table(f())[key(#t + 1)], x = 1"),
            ("function a.b:c() self = 1 end", "field(a.b,'c') function a.b:c() self = 1 end"),
            (
                "local n f { [1] = function() n = 1 end }",
                "local n f { [1] = function() do local old = n undo(function() n = old end) end n = 1 end }",
            ),
            ("do local x end x = 1", "do local x end field(_ENV,'x') x = 1"),
        ] {
            assert_eq!(guarded(source).as_deref(), Some(expected));
        }
        for opaque in ["_G.x = 1", "local _ENV = {}", "local all = ...", "__guard_undo(print)"] {
            assert_eq!(guarded(opaque), None);
        }
    }
}
