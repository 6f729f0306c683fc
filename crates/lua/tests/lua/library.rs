use serde_json::json;

use crate::{assert_starts, failure_of, value_of};

#[test]
fn tables_are_walked_in_one_order() {
    let table =
        "{ 'x', b = 1, a = 1, [true] = 1, [-2] = 1, [1.5] = 1, ['10'] = 1, [false] = 1, [9] = 1 }";
    for walk in ["pairs(t)", "next, t"] {
        let keys = format!(
            "local t, keys = {table}, {{}} for k in {walk} do keys[#keys + 1] = k end return keys"
        );
        assert_eq!(value_of(&keys), json!([-2, 1, 1.5, 9, "10", "a", "b", false, true]));
        let clearing = format!(
            "local t, seen = {{ a = 1, b = 2, c = 3 }}, '' for k in {walk} do t[k], t.b, seen = nil, nil, seen .. k end return seen"
        );
        assert_eq!(value_of(&clearing), "ac");
    }
    assert_starts(&failure_of("pairs { [{}] = 1 }"), "test.lua:2: pairs cannot put keys in order");
}

#[test]
fn sorting_is_stable_at_every_length() {
    let disorder = "for count = 0, 130 do
        local list = {}
        for at = 1, count do list[at] = { key = math.random(5), at = at } end
        table.sort(list, function(a, b) return a.key < b.key end)
        if #list ~= count then return count end
        for at = 2, count do
          local a, b = list[at - 1], list[at]
          if a.key > b.key or a.key == b.key and a.at >= b.at then return count end
        end
      end
      return 'none'";
    assert_eq!(value_of(disorder), "none");
    assert_eq!(
        value_of("local t = { 'b', 'c', 'a' } table.sort(t) return t"),
        json!(["a", "b", "c"])
    );
}

#[test]
fn luck_is_the_matchs_own() {
    let mut dice = rondel_engine::Dice::new(rondel_engine::Seed::from_number(1));
    let mut deck: Vec<_> = (1..=20).collect();
    dice.shuffle(&mut deck);
    let expected = json!([deck, dice.roll(6), dice.roll(20), dice.below(3) + 5, dice.below(4) + 1]);
    let found =
        "return { shuffle(range(1, 20)), dice(), dice(20), math.random(5, 7), math.random(4) }";
    assert_eq!(value_of(found), expected);
}

#[test]
fn there_is_no_way_out_and_no_address() {
    let absent = "os io debug package load loadfile dofile coroutine collectgarbage warn \
        string.dump ('').dump string.pack math.randomseed math.sin _G.os";
    for name in absent.split_whitespace() {
        assert_eq!(value_of(&format!("return type({name})")), "nil", "{name}");
    }
    let shown = "local named = setmetatable({}, { __tostring = function() return 'mine' end })
        return { tostring({}), tostring(print), ('%s %s %d%%p'):format({}, named, 3) }";
    assert_eq!(value_of(shown), json!(["table", "function", "table mine 3%p"]));
    assert_starts(&failure_of("string.format('%10p', 'x')"), "test.lua:2: string.format has no %p");
    for event in ["__gc", "__mode", "__close"] {
        let cause = failure_of(&format!("setmetatable({{}}, {{ {event} = 'v' }})"));
        assert_starts(&cause, &format!("test.lua:2: a metatable cannot have {event}"));
    }
}

#[test]
fn ordinary_lua_works() {
    let class = "local Stack = {} Stack.__index = Stack
        function Stack:size() return #self end
        function table.last(t) return t[#t] end
        function Twice(n) return 2 * n end
        local stack = setmetatable({ 4, 5 }, Stack)
        return { stack:size(), table.last(stack), Twice(10 / 2), utf8.len('夜市'), ('a,b'):gsub(',', ';') }";
    assert_eq!(value_of(class), json!([2, 5, 10, 2, "a;b", 1]));
    assert_starts(&failure_of("string.rep(nil, 2)"), "test.lua:2: bad argument #1 to 'rep'");
}

#[test]
fn parts_have_the_pages_form() {
    let parts = "return { parts.text('{seat} leads', { seat = 2 }), parts.scores({ 1, 2 }, { goal = 9 }),
        parts.track(2, { title = 'Road', tokens = { 2, 0 } }), parts.grid { { false, { seat = 1 } } },
        parts.dice { 6 }, parts.cards { { text = 'A', choice = { target_seat = 1 } } } }";
    assert_eq!(
        value_of(parts),
        json!([
            {"part": "text", "text": "{seat} leads", "seat": 1},
            {"part": "scores", "values": [1, 2], "goal": 9},
            {"part": "track", "title": "Road", "spaces": [1, 2], "tokens": [1, false]},
            {"part": "grid", "rows": [[false, {"seat": 0}]]},
            {"part": "dice", "dice": [6]},
            {"part": "cards", "cards": [{"text": "A", "choice": {"target_seat": 0}}]},
        ])
    );
}

#[test]
fn the_annotations_name_all_of_the_api_and_nothing_else() {
    let annotated: Vec<_> = rondel_lua::ANNOTATIONS
        .lines()
        .filter_map(|line| Some(line.strip_prefix("function ")?.split_once('(')?.0))
        .collect();
    for name in &annotated {
        assert_eq!(value_of(&format!("return type({name})")), "function", "{name}");
    }
    let preludes = [
        include_str!("../../src/prelude/rules.lua"),
        include_str!("../../src/prelude/forms.lua"),
        include_str!("../../src/prelude/waits.lua"),
        include_str!("../../src/prelude/scripts.lua"),
        include_str!("../../src/prelude/files.lua"),
    ];
    let lines = preludes.iter().flat_map(|text| text.lines());
    for (name, _) in lines.filter_map(|line| line.strip_prefix("function base.")?.split_once('(')) {
        assert!(annotated.contains(&name), "{name} has no annotation");
    }
    // A game is given only a layer over each library, which it cannot list.
    let parts = include_str!("../../src/prelude/parts.lua");
    for (at, _) in parts.match_indices("parts.") {
        let name = parts[at..].split(|c: char| !c.is_alphabetic() && !"._".contains(c)).next();
        let name = name.filter(|it| *it != "parts.");
        assert!(name.is_none_or(|it| annotated.contains(&it)), "{name:?} has no annotation");
    }
    let unknown = rondel_lua::LuaGame::load("test", "return { it = 1 }").err().unwrap().cause;
    for field in unknown.split_once("it has ").unwrap().1.split(", ") {
        assert!(rondel_lua::ANNOTATIONS.contains(&format!("---@field {field}")), "{field}");
    }
}
