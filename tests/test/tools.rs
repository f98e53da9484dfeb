//! Tools that are stubs, or are named oddly, as scripts that do what those are documented to do.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::sources::*;
use super::*;

/// Tests a `file` with only these scripts on the path.
fn with_tools(scripts: &[(&str, &str)], file: &str, variables: &[(&str, &str)]) -> Run {
    let folder = Folder::with(&[(file, JAVA)]);
    for (name, text) in scripts {
        let script = folder.path().join(name);
        fs::write(&script, format!("#!/bin/sh\n{text}")).unwrap();
        fs::set_permissions(script, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut command = hanoi("en", &["test", file]);
    command.current_dir(folder.path()).env("PATH", folder.path()).env_remove("CC");
    finish(command.envs(variables.iter().copied()))
}

#[test]
fn a_stub_or_an_older_java_gives_no_verdict() {
    let saying = |text| format!("echo '{text}' >&2; exit 1");
    let javac = r"printf '\0\4main([Ljava/lang/String;)V' > Towers.class";
    for (scripts, file, advice) in [
        (vec![("cc", saying("xcode-select: note: No developer tools were found"))], "a.c", ".exe"),
        (
            vec![("javac", saying("Unable to locate a Java Runtime."))],
            "a.java",
            "javac was not found",
        ),
        (
            vec![("python3", saying("Python was not found; run without arguments"))],
            "a.py",
            "install",
        ),
        (
            vec![
                ("javac", javac.into()),
                ("java", saying("java.lang.UnsupportedClassVersionError")),
            ],
            "a.java",
            "both its java and its javac",
        ),
    ] {
        let run = with_tools(
            &Vec::from_iter(scripts.iter().map(|(name, text)| (*name, &**text))),
            file,
            &[],
        );
        assert!(run.code == 2 && run.err.contains(advice), "{run:?}");
    }
}

#[test]
fn a_quoted_and_relative_compiler_is_found_and_its_gbk_is_read() {
    let compiler = [(
        "my cc",
        r"printf 'a.c: \264\355\316\363: \310\261\311\331\267\326\272\305\n运行\n' >&2; exit 1",
    )];
    assert_says(&with_tools(&compiler, "a.c", &[("CC", r#""./my cc" -O2"#)]), &["错误: 缺少分号"]);
}

#[test]
fn a_missing_temporary_folder_is_named() {
    let run = with_tools(&[], "a.py", &[("TMPDIR", "/no/such/folder")]);
    assert_says(&run, &["temporary folder '/no/such/folder'", "TMPDIR"]);
}

#[test]
fn a_command_keeps_the_environment() {
    let mut command = hanoi("en", &["test", "--disks", "1", "--", "sh", "-c", "echo $MOVE"]);
    assert_eq!(finish(command.env("MOVE", "A -> C")).code, 0);
}
