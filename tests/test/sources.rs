//! A right program in each language, and testing one that is changed from it.

use super::*;

pub const PYTHON: &str = "\
def hanoi(n, a, b, c):
    if n == 0: return
    hanoi(n - 1, a, c, b)
    print(f'第{n}号 {a} --> {c}')
    hanoi(n - 1, b, a, c)
hanoi(int(input('几个盘子？')), 'A', 'B', 'C')
";
pub const C: &str = r#"#include <stdio.h>
void hanoi(int n, char from, char to, char via) {
    if (n == 1) { printf("%c to %c\n", from, to); return; }
    hanoi(n - 1, from, via, to);
    printf("%c to %c\n", from, to);
    hanoi(n - 1, via, to, from);
}
int main(void) {
    int n;
    scanf("%d", &n); hanoi(n, 'A', 'C', 'B');
    return 0;
}
"#;
pub const JAVA: &str = r#"package week3.recursion;
public class Towers {
    static void hanoi(int n, int from, int to) {
        if (n == 0) return;
        hanoi(n - 1, from, 6 - from - to);
        System.out.println(from + " " + to);
        hanoi(n - 1, 6 - from - to, to);
    }
    public static void main(String[] args) { hanoi(new java.util.Scanner(System.in).nextInt(), 1, 3); }
}
"#;
pub const JAVASCRIPT: &str = "\
const hanoi = (n, a, b, c) => n ? [...hanoi(n - 1, a, c, b), a + '>' + c, ...hanoi(n - 1, b, a, c)] : [];
console.log(hanoi(+require('fs').readFileSync(0), 'A', 'B', 'C').join('\\n'));
";

/// Tests the first of the `files`. `None` if its language's tools are missing.
pub fn tested(files: &[(&str, &str)], flags: &[&str]) -> Option<Run> {
    tested_in(&Folder::with(files), files[0].0, flags)
}

pub fn tested_in(folder: &Folder, path: &str, flags: &[&str]) -> Option<Run> {
    let before = folder.all_files();
    if !before.iter().all(|file| has_tools_for(&file.to_string_lossy())) {
        return None;
    }
    let run = folder.run_with(&[&["test", path], flags].concat());
    assert_eq!(folder.all_files(), before);
    Some(run)
}

pub fn with_main(call: &str) -> String {
    PYTHON.replace("hanoi(int(input('几个盘子？')), 'A', 'B', 'C')", call)
}

#[track_caller]
pub fn assert_concludes(name: &str, source: &str, flags: &[&str], expected: &str) {
    if let Some(run) = tested(&[(name, source)], &[flags, &["--json"]].concat()) {
        assert_eq!(conclusion(&run).0, expected, "{source}{run:?}");
    }
}

#[track_caller]
pub fn assert_explains(name: &str, source: &str, flags: &[&str], code: i32, phrases: &[&str]) {
    if let Some(run) = tested(&[(name, source)], flags) {
        assert_says(&run, phrases);
        assert_eq!(run.code, code, "{run:?}");
    }
}
