//! Programs of several files. None leaves anything in its folder, which `tested_in` sees to.

use super::sources::*;
use super::*;

#[track_caller]
fn assert_passes(files: &[(&str, &str)], paths: &[&str]) {
    let folder = Folder::with(files);
    for run in paths.iter().filter_map(|path| tested_in(&folder, path, &["--disks", "2..3"])) {
        assert_eq!(run.code, 0, "{run:?}");
    }
}

#[test]
fn a_script_finds_its_modules_and_its_data() {
    let (function, _) = PYTHON.split_once("hanoi(int").unwrap();
    let main = "from lib.towers import hanoi
open('log.txt', 'w')
hanoi(int(input()), *open('pegs.txt').read())";
    let files = [
        ("s/run.py", main),
        ("s/lib/towers.py", function),
        ("s/lib/__init__.py", ""),
        ("s/pegs.txt", "ABC"),
    ];
    assert_passes(&files, &["s", "s/run.py"]);

    let (function, rest) = JAVASCRIPT.split_once('\n').unwrap();
    let main = format!("const hanoi = require('./towers');\n{rest}");
    assert_passes(
        &[("s/app.js", &main), ("s/towers.js", &format!("{function}module.exports = hanoi"))],
        &["s", "s/app.js"],
    );
}

#[test]
fn c_is_linked_with_the_sources_of_its_headers() {
    let (function, main) = C.split_at(C.find("int main").unwrap());
    let main = format!("#include <stdio.h>\n#include \"towers.h\"\n{main}");
    let header = "void hanoi(int, char, char, char);";
    assert_passes(
        &[("s/a.c", &main), ("s/towers.c", function), ("s/towers.h", header)],
        &["s", "s/a.c"],
    );
    assert_passes(
        &[("s/src/a.c", &main), ("s/src/b.c", function), ("s/include/towers.h", header)],
        &["s"],
    );
}

#[test]
fn java_finds_its_classes_and_is_not_failed_by_a_strangers() {
    let helper = "package week3.recursion; public class Pegs { static int LAST = 3; }";
    let main = JAVA.replace("1, 3)", "1, Pegs.LAST)");
    let files = [
        ("s/src/week3/recursion/Towers.java", &*main),
        ("s/src/week3/recursion/Pegs.java", helper),
    ];
    assert_passes(&files, &["s", files[0].0]);
    assert_passes(&[("Towers.java", JAVA), ("Scanner.java", "broken")], &["Towers.java"]);
}

#[test]
fn a_folder_with_no_clear_entry_point_has_its_candidates_named() {
    let folder =
        Folder::with(&[("s/first.py", PYTHON), ("s/second.c", C), ("empty/notes.txt", "")]);
    let run = folder.run("test s empty --json");
    assert_says(&run, &["first.py, second.c", "no source", r#""reason":"no_entry_point""#]);
    assert_eq!((run.code, run.out.lines().count()), (2, 2));
}

#[test]
fn data_in_a_subfolder_is_found_and_no_source_is_taken_for_an_environment() {
    let main = with_main("hanoi(int(input()), *open('data/pegs.txt').read())");
    assert_passes(
        &[("s/venv_towers.py", &main), ("s/data/pegs.txt", "ABC")],
        &["s", "s/venv_towers.py"],
    );
    assert_passes(
        &[("s/src/a.py", &main), ("s/data/pegs.txt", "ABC"), ("s/venv/b.py", PYTHON)],
        &["s"],
    );
    assert_passes(
        &[("s/src/a.py", &main.replace("data/", "../data/")), ("s/data/pegs.txt", "ABC")],
        &["s"],
    );
}

#[test]
fn the_entry_is_the_source_that_leads_to_the_recursion() {
    let broken = with_main("if __name__ == '__main__': hanoi(input(), 'A', 'B', 'C')");
    let user = "from towers import hanoi\nhanoi(3, 'A', 'B', 'C')";
    for (files, entry, code) in [
        ([("s/main.py", "print('Hi')"), ("s/汉诺塔.py", PYTHON)], Some("汉诺塔.py"), 0),
        ([("s/main.c", "int main() {}"), ("s/towers.c", C)], Some("towers.c"), 0),
        ([("s/test_towers.py", user), ("s/towers.py", &broken)], Some("towers.py"), 1),
        ([("s/main.py", user), ("s/towers.py", &broken)], Some("main.py"), 0),
        ([("s/old/main.py", PYTHON), ("s/towers.py", &broken)], None, 2),
    ] {
        let Some(run) = tested_in(&Folder::with(&files), "s", &["--json"]) else { continue };
        assert_eq!((run.out.parse::<Value>().unwrap()["entry"].as_str(), run.code), (entry, code));
    }
}

#[test]
fn a_report_never_replaces_a_file_that_is_being_tested() {
    let folder = Folder::with(&[
        ("s/main.py", "import towers\nopen('pegs.txt')"),
        ("s/towers.py", PYTHON),
        ("s/pegs.txt", "ABC"),
    ]);
    for (tested, output) in
        [("s", "s/towers.py"), ("s/main.py", "s/towers.py"), ("s", "s/pegs.txt")]
    {
        let run = folder.run(&format!("test {tested} --force -o {output}"));
        assert!(run.code == 2 && run.err.contains("one of the inputs"), "{run:?}");
    }
    assert_eq!((&*folder.read("s/towers.py"), &*folder.read("s/pegs.txt")), (PYTHON, "ABC"));
}
