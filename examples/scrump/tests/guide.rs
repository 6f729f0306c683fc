//! The guide may quote only code that this crate compiles.

use std::fs;

fn unindented(code: &str) -> String {
    code.lines().map(|line| format!("\n{}", line.trim_start())).collect::<String>() + "\n"
}

/// The Rust blocks of `guide` that are not runs of whole lines in one of the crate's files.
fn strays(guide: &str) -> Vec<&str> {
    let files = ["src", "tests"].into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let paths = files.map(|file| file.unwrap().path()).filter(|path| path.is_file());
    let sources: Vec<_> =
        paths.map(|path| unindented(&fs::read_to_string(path).unwrap())).collect();
    let blocks = guide.split("```rust\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    blocks.filter(|block| !sources.iter().any(|it| it.contains(&unindented(block)))).collect()
}

#[test]
fn every_snippet_is_in_the_crate() {
    let guide = fs::read_to_string("../../docs/writing-a-game.md").unwrap();
    assert_eq!(strays(&guide), [""; 0]);
    assert_eq!(strays(&guide.replace("table.round += 1", "table.round += 2")).len(), 1);
}
