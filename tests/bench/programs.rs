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

    /// Each student has another slip, and none passes. A fix is one more build, so the baseline builds
    /// and runs two right programs for each.
    pub fn wrong_class(&self) {
        let slips = [
            ("via, from, to", "via, to, from"),
            ("n == 0", "n == 1"),
            ("return;", ";"),
            ("n - 1, from", "n, from"),
            ("n, from, to", "n, to, from"),
        ];
        let sources = (0..STUDENTS).map(|student| slips[student % slips.len()]);
        let sources = sources.map(|(right, wrong)| PROGRAM.replacen(right, wrong, 1));
        let times =
            self.against_xargs(sources.collect(), 2 * STUDENTS, " should be ", STUDENTS * 4 / 5);
        report(
            "test, 40 wrong C files: ours / xargs -P of 80 right ones",
            times[0] / times[1],
            Target::AtMost(1.5),
            &times,
        );
    }

    /// Every fourth student has a mistake. `test` has to find it and try a fix, so the baseline builds
    /// and runs one more program for each of those.
    pub fn class(&self) {
        let wrong = PROGRAM.replace("via, from, to", "via, to, from");
        let sources =
            (0..STUDENTS).map(|student| if student % 4 == 0 { &wrong } else { PROGRAM }.to_owned());
        let times =
            self.against_xargs(sources.collect(), STUDENTS * 5 / 4, ",optimal,", STUDENTS * 3 / 4);
        let work = "test, 40 C files: ours / xargs -P with no judging";
        report(work, times[0] / times[1], Target::AtMost(1.2), &times);
    }

    /// The times to mark some `sources`, and to build and run so many `right_ones`. The sheet must have
    /// a `phrase` in at least so many `rows`.
    fn against_xargs(
        &self,
        sources: Vec<String>,
        right_ones: usize,
        phrase: &str,
        rows: usize,
    ) -> [f64; 2] {
        let saved = |name: String, source: &str| {
            let file = self.file.with_extension(name);
            fs::write(&file, source).unwrap();
            file.to_str().unwrap().to_owned()
        };
        let files =
            Vec::from_iter(sources.iter().enumerate().map(|(at, it)| saved(format!("{at}.c"), it)));
        let right =
            Vec::from_iter((0..right_ones).map(|at| saved(format!("right.{at}.c"), PROGRAM)));
        fs::write(&self.file, right.join("\0")).unwrap();
        let cores = std::thread::available_parallelism().unwrap().to_string();
        let xargs = || {
            let mut xargs =
                command("xargs", &["-0", "-n1", "-P", &cores, "sh", "-c", BUILD_AND_RUN]);
            xargs.stdin(File::open(&self.file).unwrap());
            to_null(xargs)
        };
        let ours = || {
            let sheet = command(HANOI, &["test", "--csv", "--lang", "en"])
                .args(&files)
                .output()
                .unwrap()
                .stdout;
            assert!(String::from_utf8(sheet).unwrap().matches(phrase).count() >= rows);
        };
        medians(9, [&|| seconds_for(ours), &xargs])
    }
}
