//! Each recipe, and the untidy ways of real programs. A language that is not installed is skipped.

use super::sources::*;
use super::*;

#[test]
fn each_language_is_built_and_started_whatever_the_files_name() {
    for (name, source) in [
        ("我的 作业.py", PYTHON),
        ("a;b $x.c", C),
        ("towers.cpp", C),
        ("张三.java", JAVA),
        ("towers.js", JAVASCRIPT),
    ] {
        assert_concludes(name, source, &[], "optimal 6");
    }
}

#[test]
fn harmless_habits_are_forgiven() {
    assert_concludes("key.py", &format!("{PYTHON}input('Press Enter')\n"), &[], "optimal 6");
    assert_concludes("status.c", &C.replace("return 0", "return 14"), &[], "optimal 6");
    let again = r#"for (;;) { printf("Disks? "); scanf("%d", &n); hanoi(n, 'A', 'C', 'B'); }"#;
    let again = C.replace(r#"scanf("%d", &n); hanoi(n, 'A', 'C', 'B');"#, again);
    assert_concludes("again.c", &again, &[], "optimal 6");
}

#[test]
fn a_diagnosis_fits_every_size() {
    assert_concludes(
        "a.py",
        &PYTHON.replace("b, a, c)", "b, c, a)"),
        &[],
        "unfinished 2 second_call",
    );
    assert_concludes("b.py", &PYTHON.replace("n == 0", "n == 1"), &[], "unfinished 1 base_case");
    assert_concludes(
        "c.c",
        &C.replace("'C', 'B'", "'B', 'C'"),
        &["--to", "C"],
        "unfinished 1 main_call",
    );
}

#[test]
fn visual_studio_and_dev_cpp_sources_build() {
    let with_scanf_s =
        C.replace(r#"scanf("%d", &n);"#, r#"char a, b; scanf_s("%c %c%d", &a, 1, &b, 1, &n);"#);
    assert_concludes("a.c", &with_scanf_s, &["--input", "x y {n}"], "optimal 6");
    let headers = "#include \"stdafx.h\"\n#include \"pch.h\"\n#include <conio.h>\n";
    let old = C.replace("int main(void)", "void main()").replace("return 0;", "_getch(); return;");
    for name in ["b.c", "b.cpp"] {
        assert_concludes(
            name,
            &(headers.to_owned() + &old.replace("printf", "printf_s")),
            &[],
            "optimal 6",
        );
    }
}

#[test]
fn old_c_still_builds_and_behaves() {
    let undeclared = C.replace("#include <stdio.h>", "").replace("int main(void)", "main()");
    assert_concludes(
        "a.c",
        &undeclared.replace("void hanoi", "hanoi").replace("int n;", "int n, bool;"),
        &[],
        "optimal 6",
    );
    let without_a_return = C.replace("void hanoi", "int hanoi").replace("return;", "return 0;");
    assert_concludes("b.cpp", &without_a_return, &[], "optimal 6");
}

#[test]
fn a_source_that_clashes_with_a_stand_in_is_built_without_it() {
    let own = C.replace("int main", "int hanoi_prepare;\nint main");
    assert_concludes("a.c", &own, &[], "optimal 6");
}

#[test]
fn sources_in_gbk_and_utf16_build() {
    // In GBK, the comment ends with the byte of a backslash.
    let source =
        C.replace("%c to %c", "从%c移到%c").replace("int n;", "// 盘子的个数 運\n    int n;");
    let utf16 = format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [encoding_rs::GBK.encode(&source).0.into_owned(), utf16] {
        let folder = Folder::with(&[]);
        std::fs::write(folder.path().join("a.c"), bytes).unwrap();
        tested_in(&folder, "a.c", &[]).iter().for_each(|run| assert_says(run, &["optimal"]));
    }
}

#[test]
fn the_java_class_is_found_despite_comments_and_helpers() {
    let before =
        "/*\npublic class FirstTry {}\n*/\nclass Peg { public static class Disk {} }\npublic class";
    assert_concludes("a.java", &JAVA.replace("public class", before), &[], "optimal 6");
}

#[test]
fn a_pause_in_the_middle_of_a_line_is_no_part_of_it() {
    let pause = r#"b'\xc7\xeb\xb0\xb4\xc8\xce\xd2\xe2\xbc\xfc\xbc\xcc\xd0\xf8. . . \r\n'"#;
    let source = format!(
        "import sys\nsys.stdout.buffer.write('左->中\\n左-'.encode() + {pause} + '>右\\n中->右\\n'.encode())"
    );
    assert_concludes("a.py", &source, &["--disks", "2"], "optimal 2");
}

#[test]
fn the_headers_and_habits_of_other_compilers_build() {
    for header in ["windows.h", "Windows.h"] {
        assert_concludes(
            "a.c",
            &format!("#include <{header}>\n{}", C.replace("return 0;", "Sleep(1);")),
            &[],
            "optimal 6",
        );
    }
    let untyped_main = C.replace("int main(void)", "main()");
    assert_concludes(
        "b.cpp",
        &format!("#include <bits\\stdc++.h>\n{untyped_main}"),
        &[],
        "optimal 6",
    );
    let (function, main) = C.split_at(C.find("int main").unwrap());
    assert_concludes("c.c", &format!("#include <stdio.h>\n{main}{function}"), &[], "optimal 6");
}

#[test]
fn neither_the_locale_nor_its_absence_changes_a_build() {
    let folder = Folder::with(&[
        ("a.c", "#include <no_such_library.h>"),
        ("b.java", &JAVA.replace("Towers", "汉诺塔")),
    ]);
    for (file, locale, code) in
        [("a.c", "zh_CN.UTF-8", 2), ("b.java", "", 0)].into_iter().filter(|it| has_tools_for(it.0))
    {
        let mut command = hanoi("en", &["test", file, "--disks", "3"]);
        command
            .current_dir(folder.path())
            .envs(["LANG", "LC_ALL", "LANGUAGE"].map(|name| (name, locale)));
        assert_eq!(finish(&mut command).code, code, "{file}");
    }
}

#[test]
fn a_source_that_is_newer_than_its_tool_passes_or_is_told_the_tools_version() {
    let instance_main = JAVA.replace("public static void main(String[] args)", "void main()");
    let compact =
        instance_main.split_once("Towers {").unwrap().1.trim_end().strip_suffix('}').unwrap();
    let module = JAVASCRIPT.replace("require('fs')", "fs") + "import fs from 'fs';";
    let from_the_future = format!("from functools import later_feature\n{PYTHON}");
    for (name, source, tool) in [
        ("b.java", compact, "javac "),
        ("c.js", &module, "node v"),
        ("d.py", &from_the_future, "Python 3."),
    ] {
        if let Some(run) = tested(&[(name, source)], &["--disks", "3"]) {
            let names_a_version = run.out.contains(&format!("Tool used: {tool}"))
                || run.err.contains("later version");
            assert!(run.code == 0 || names_a_version, "{run:?}");
        }
    }
}
