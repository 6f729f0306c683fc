//! `rondel board generate`.

use std::fs;

use tempfile::TempDir;

use crate::{rondel, said};

#[test]
fn a_generated_map_is_a_file_that_passes_the_check_and_is_never_overwritten() {
    let folder = TempDir::new().unwrap();
    let run = |line: &str| rondel(folder.path()).args(line.split(' ')).output().unwrap();
    let made = run("board generate isle --seed 7 --size small --out seven.toml");
    assert!(made.status.success() && made.stdout.is_empty(), "{}", said(&made));
    let text = fs::read_to_string(folder.path().join("seven.toml")).unwrap();
    assert!(text.starts_with("# rondel board generate isle --seed 7 --size small\n"), "{text}");
    let checked = run("board check seven.toml");
    assert!(checked.status.success(), "{}", said(&checked));

    for (line, cause) in [
        ("isle --out seven.toml", "seven.toml exists"),
        ("isle --out nowhere/map.toml", "cannot write nowhere/map.toml"),
        ("isle --size vast", "small, medium or large"),
        ("isle --seed 4294967296", "--seed"),
        ("tycoon", "tycoon has no boards from a seed"),
        ("nim", "there is no game \"nim\""),
    ] {
        let refused = run(&format!("board generate {line}"));
        assert!(!refused.status.success() && said(&refused).contains(cause), "{}", said(&refused));
    }
    assert_eq!(fs::read_to_string(folder.path().join("seven.toml")).unwrap(), text);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
