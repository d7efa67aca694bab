//! The program's command line, with no display.

use std::{
    io::Write,
    process::{Command, Stdio},
};

/// The exit status, standard output and standard error.
fn cattail(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut program = Command::new(env!("CARGO_BIN_EXE_cattail"))
        .args(arguments)
        .env_remove("DISPLAY")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    program.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = program.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn help_and_version_answer_on_standard_output() {
    for flag in ["--help", "-h"] {
        let (status, help, errors) = cattail(&[flag], "");
        assert_eq!((status, errors.as_str()), (0, ""));
        assert!(help.contains("--data-dir DIR") && help.contains("cattail engine"));
    }
    let version = format!("cattail {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(cattail(&["--version"], ""), (0, version, String::new()));
}

#[test]
fn a_bad_argument_is_named_in_one_line() {
    let cases: [(&[&str], &str); 8] = [
        (&["--fast"], "--fast"),
        (&["play"], "play"),
        (&["engine", "engine"], "engine"),
        (&["--data-dir"], "needs the name of a folder"),
        (&["--data-dir="], "needs the name of a folder"),
        (&["--data-dir", "--version"], "needs the name of a folder"),
        (&["--data-dir", "here", "there"], "there"),
        (&["two\nlines"], "two\\nlines"),
    ];
    for (arguments, cause) in cases {
        let (status, output, errors) = cattail(arguments, "");
        assert_eq!((status, output.as_str(), errors.lines().count()), (2, "", 1), "{arguments:?}");
        assert!(errors.contains(cause) && errors.contains("--help"), "{errors}");
    }
}

#[test]
fn the_engine_needs_no_display() {
    let replies = "ok\nlegal 6 7 8 9\n".to_owned();
    assert_eq!(
        cattail(&["engine"], "position classic 1 2 3 5 4\nlegal\n"),
        (0, replies, String::new())
    );
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_one_line_says_what_to_do() {
    let (status, output, errors) = cattail(&[], "");
    assert_eq!((status, output.as_str(), errors.lines().count()), (1, "", 1));
    assert!(errors.contains("no display") && errors.contains("run it from a desktop"));
}
