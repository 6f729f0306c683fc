//! The rules in words, and a translation.

use rondel_engine::Texts;

const RULES: &str = "\
Each round fruit ripens on three trees, and everyone secretly picks a tree to climb.

- Alone in a tree, you take all of its fruit.
- If two or more climb the same tree, they are all chased off.

Each fruit is a point, and your secret favourite is two. Most points wins.";

const RULES_ZH: &str = "\
每一轮三棵树上都有果子成熟，每人暗中选一棵树去爬。

- 独自爬上一棵树，就摘走树上所有的果子。
- 两人或更多人爬同一棵树，就都被赶走。

每个果子 1 分，你暗中偏爱的那种 2 分。得分最高者获胜。";

pub(crate) fn texts() -> Texts {
    let names = [("Scrump", "偷果子"), ("apples", "苹果"), ("pears", "梨"), ("plums", "李子")];
    let moves = [("climb", "爬{for}树"), ("picked", "{seat}摘到 {count} 个{fruit}。")];
    Texts::default()
        .rules(RULES)
        .language("zh", [("rules", RULES_ZH)])
        .language("zh", names)
        .language("zh", moves)
}
