//! `build.rs`, with stand-ins for Node and npm that note what they are asked.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

#[test]
fn it_refuses_a_node_that_vite_does_and_installs_again_after_a_failure() {
    let home = tempfile::tempdir().unwrap();
    let path = |name: &str| home.path().join(name);
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", concat!(env!("CARGO_MANIFEST_DIR"), "/build.rs"), "-o"]);
    assert!(rustc.arg(path("build")).status().unwrap().success());
    fs::create_dir(path("web")).unwrap();
    fs::create_dir(path("out")).unwrap();
    fs::write(path("web/package-lock.json"), "{}").unwrap();
    for (name, body) in [("node", "echo $NODE"), ("npm", "echo $1 >> $LOG; [ $1 != \"$FAILS\" ]")] {
        fs::write(path(name), format!("#!/bin/sh\n{body}\n")).unwrap();
        fs::set_permissions(path(name), fs::Permissions::from_mode(0o700)).unwrap();
    }
    // What npm was asked, or else the error.
    let build = |node: &str, fails: &str| {
        fs::write(path("log"), "").unwrap();
        let mut build = Command::new(path("build"));
        build.envs([("CARGO_MANIFEST_DIR", home.path()), ("PATH", home.path())]);
        build.envs([("OUT_DIR", path("out")), ("LOG", path("log"))]);
        let output = build.envs([("NODE", node), ("FAILS", fails)]).output().unwrap();
        let asked = fs::read_to_string(path("log")).unwrap().replace('\n', " ");
        if output.status.success() {
            Ok(asked)
        } else {
            Err(String::from_utf8(output.stderr).unwrap())
        }
    };

    for version in ["v18.20.0", "v20.18.3", "v21.7.3", "v22.11.0"] {
        assert!(build(version, "").unwrap_err().contains(&format!("this is Node.js {version}")));
    }
    assert_eq!(build("v20.19.0", "").unwrap(), "ci run ");
    assert_eq!(build("v20.19.0", "").unwrap(), "run ");
    assert_eq!(build("v22.12.0", "").unwrap(), "ci run ");
    for step in ["ci", "run"] {
        assert!(build("v24.0.0", step).unwrap_err().contains("failed"));
        assert_eq!(build("v22.12.0", "").unwrap(), "ci run ");
    }
}
