//! The parts of the benchmark that time `hanoi test`.

use super::*;

const STUDENTS: usize = 40;
const PROGRAM: &str = r#"#include <stdio.h>
void hanoi(int n, char from, char via, char to) {
    if (n == 0) return;
    hanoi(n - 1, from, to, via);
    printf("Move disk %d from %c to %c\n", n, from, to);
    hanoi(n - 1, via, from, to);
}
int main(void) {
    int n;
    printf("How many disks? ");
    if (scanf("%d", &n) == 1) hanoi(n, 'A', 'B', 'C');
}
"#;
const BUILD_AND_RUN: &str =
    r#"cc "$0" -o "$0.out" -lm && for n in 1 2 3 4 5 6; do echo $n | "$0.out"; done"#;

const READS_ITS_SIZE: &str = "def hanoi(n, a, b, c):
    if n > 0:
        hanoi(n - 1, a, c, b)
        print('Move disk', n, 'from', a, 'to', c)
        hanoi(n - 1, b, a, c)

hanoi(int(input()), 'A', 'B', 'C')
";

impl Bench {
    pub fn fixed_size(&self) {
        let file = self.file.with_extension("py");
        let time = |source: &str| {
            fs::write(&file, source).unwrap();
            to_null(command(HANOI, &["test", file.to_str().unwrap()]))
        };
        let fixed = READS_ITS_SIZE.replace("int(input())", "15");
        let times = medians(9, [&|| time(&fixed), &|| time(READS_ITS_SIZE)]);
        let work = "test, Python: a fixed 15 disks / a size that is read";
        report(work, times[0] / times[1], Target::AtMost(3.0), &times);
    }

    /// Every fourth student has a mistake. `test` has to find it and try a fix, so the baseline builds
    /// and runs one more program for each of those.
    pub fn class(&self) {
        let wrong = PROGRAM.replace("via, from, to", "via, to, from");
        let files = Vec::from_iter((0..STUDENTS).map(|student| {
            let file = self.file.with_extension(format!("{student}.c"));
            fs::write(&file, if student % 4 == 0 { &wrong } else { PROGRAM }).unwrap();
            file.to_str().unwrap().to_owned()
        }));
        let mended = Vec::from_iter(files.iter().step_by(4).map(|file| format!("{file}.mended.c")));
        mended.iter().for_each(|file| fs::write(file, PROGRAM).unwrap());
        fs::write(&self.file, [&files[..], &mended].concat().join("\0")).unwrap();
        let cores = std::thread::available_parallelism().unwrap().to_string();
        let xargs = || {
            let mut xargs =
                command("xargs", &["-0", "-n1", "-P", &cores, "sh", "-c", BUILD_AND_RUN]);
            xargs.stdin(File::open(&self.file).unwrap());
            to_null(xargs)
        };
        let ours = || {
            let sheet = command(HANOI, &["test", "--csv"]).args(&files).output().unwrap().stdout;
            let passed = String::from_utf8(sheet).unwrap().matches(",optimal,").count();
            assert_eq!(passed, STUDENTS * 3 / 4);
        };
        let times = medians(9, [&|| seconds_for(ours), &xargs]);
        let work = "test, 40 C files: ours / xargs -P with no judging";
        report(work, times[0] / times[1], Target::AtMost(1.2), &times);
    }
}
