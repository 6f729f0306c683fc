//! Invented names for an island and its streets, each a thing and a kind of place.

use rondel_engine::Dice;

/// In English and in Chinese.
type Word = (&'static str, &'static str);

#[rustfmt::skip]
const THINGS: [Word; 40] = [
    ("Amber", "琥珀"), ("Anchor", "铁锚"), ("Bamboo", "青竹"), ("Banyan", "榕树"),
    ("Bell", "铜铃"), ("Camellia", "山茶"), ("Cicada", "蝉鸣"), ("Compass", "罗盘"),
    ("Conch", "海螺"), ("Coral", "珊瑚"), ("Dolphin", "海豚"), ("Drum", "花鼓"),
    ("Egret", "白鹭"), ("Ferry", "渡船"), ("Firefly", "流萤"), ("Ginger", "姜花"),
    ("Gull", "海鸥"), ("Honey", "蜂蜜"), ("Indigo", "蓝靛"), ("Jasmine", "茉莉"),
    ("Kiln", "陶窑"), ("Loom", "织机"), ("Lotus", "荷花"), ("Lychee", "荔枝"),
    ("Magpie", "喜鹊"), ("Mango", "芒果"), ("Mist", "晨雾"), ("Moonrise", "月升"),
    ("Otter", "水獭"), ("Parasol", "纸伞"), ("Pebble", "卵石"), ("Plum", "青梅"),
    ("Reed", "芦苇"), ("Sail", "白帆"), ("Salt", "晒盐"), ("Starfish", "海星"),
    ("Swallow", "燕子"), ("Tide", "听潮"), ("Turtle", "海龟"), ("Willow", "垂柳"),
];

#[rustfmt::skip]
const WAYS: [Word; 10] = [
    ("Street", "街"), ("Lane", "巷"), ("Road", "路"), ("Path", "径"), ("Rise", "坡"),
    ("Terrace", "台"), ("Wharf", "埠"), ("Court", "坊"), ("Bridge", "桥"), ("Gardens", "园"),
];

const ISLANDS: [Word; 4] = [("Isle", "岛"), ("Cay", "屿"), ("Sands", "洲"), ("Haven", "港")];

pub(super) struct Name {
    /// No two of a map's are the same.
    pub id: String,
    pub english: String,
    pub chinese: String,
}

/// The island's name and its streets', each after a different thing.
pub(super) fn draw(streets: usize, dice: &mut Dice) -> (Name, Vec<Name>) {
    let (mut things, mut ways) = (THINGS, WAYS);
    dice.shuffle(&mut things);
    dice.shuffle(&mut ways);
    let name = |(thing, place): (&Word, &Word)| Name {
        id: thing.0.to_lowercase(),
        english: format!("{} {}", thing.0, place.0),
        chinese: format!("{}{}", thing.1, place.1),
    };
    let island = name((&things[0], dice.pick(&ISLANDS).expect("there are some")));
    (island, things[1..=streets].iter().zip(ways.iter().cycle()).map(name).collect())
}
