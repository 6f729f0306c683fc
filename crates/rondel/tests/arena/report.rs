use std::fs;

use crate::Desk;

#[test]
fn a_report_leaves_the_results_as_they_are() {
    let (desk, line) = (Desk::new(), "tycoon --bots steady,random --games 4 --seed 3");
    let reported = desk.result(&format!("{line} --report it.html --search-time 0"));
    assert_eq!(reported, desk.result(line));
    let html = fs::read_to_string(desk.path("it.html")).unwrap();
    for words in ["<h1>Tycoon</h1>", "<b>4 games</b>", "Wins by bot", "end_turn", "given no time"] {
        assert!(html.contains(words), "{words} is missing");
    }
}

#[test]
fn a_bad_path_is_refused_before_any_game() {
    let (desk, line) = (Desk::new(), "arena four --bots search,search --games 4000000000 --report");
    fs::write(desk.path("game.LUA"), "mine").unwrap();
    desk.assert_fails(&format!("{line} game.LUA"), "game.LUA is a Lua file");
    desk.assert_fails(&format!("{line} nowhere/it.html"), "cannot write the report to nowhere");
    desk.assert_fails(&format!("{line} tmp"), "cannot write the report to tmp");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("game.LUA", desk.path("link.html")).unwrap();
        desk.assert_fails(&format!("{line} link.html"), "link.html is a Lua file");
    }
    assert_eq!(fs::read_to_string(desk.path("game.LUA")).unwrap(), "mine");
}
