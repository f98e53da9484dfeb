//! The parts of the benchmark that time `hanoi check`.

use super::*;

const ZH: &str = "第{step}步:将{disk}号盘子从{from} -> {to}";
const LONG: &str = "第{step}步：请把编号为{disk}的那个圆盘从{from}柱子上面移动到{to}柱子上面";
const RECORDS: usize = 2000;

fn listing(args: &[&str]) -> String {
    String::from_utf8(command(HANOI, args).output().unwrap().stdout).unwrap()
}

/// Times a check that must end with this exit code.
fn check(file: &Path, code: i32) -> f64 {
    let began = Instant::now();
    let status = command(HANOI, &["check"]).arg(file).stdout(Stdio::null()).status().unwrap();
    assert_eq!(status.code(), Some(code), "{file:?}");
    began.elapsed().as_secs_f64()
}

/// Blank lines after the file keep the reader waiting, once it has been through all of it.
fn report_reader_memory(work: &str, file: &Path, longest_line: usize) {
    let mut child = command(HANOI, &["check"]).stdin(Stdio::piped()).spawn().unwrap();
    let mut input = File::open(file).unwrap().chain(io::repeat(b'\n').take(2 << 20));
    io::copy(&mut input, child.stdin.as_mut().unwrap()).unwrap();
    report_memory(work, child, (16.0 + 2.0 * longest_line as f64 / MIB).floor());
}

/// Words of two to eight letters in a fixed, scrambled order, with `end` after every twelfth.
fn prose(words: u64, end: char) -> String {
    let word = |n: u64| {
        let bits =
            (n.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 54).wrapping_mul(0x2545_F491_4F6C_DD1D);
        let letters =
            (0..2 + bits % 7).map(move |i| (b'a' + ((bits >> (8 * i)) % 26) as u8).into());
        letters.chain([if n % 12 == 11 { end } else { ' ' }])
    };
    (0..words).flat_map(word).collect()
}

impl Bench {
    pub fn checking(&self) {
        let [small, large] = ["22", "24"].map(|disks| {
            self.to_file(command(HANOI, &[disks]));
            let count = || to_null(command("wc", &["-l", self.file.to_str().unwrap()]));
            let times = medians(9, [&|| check(&self.file, 0), &count]);
            (times, fs::metadata(&self.file).unwrap().len() as f64)
        });
        let ([ours, wc], bytes) = large;
        report("check, 24 disks: ours / wc -l", ours / wc, Target::AtMost(3.0), &[ours, wc]);
        let growth = (ours / bytes) / (small.0[0] / small.1);
        report("check: time a byte, 24 disks / 22", growth, Target::AtMost(1.25), &[]);
        report_reader_memory("check, 24 disks", &self.file, 0);
    }

    pub fn styles(&self) {
        // As many disks as fit on the longest line that is allowed.
        let styled = |args: &[&str]| listing(&[&["21"], args].concat());
        let (usual, other) = (styled(&[]), self.file.with_extension("other"));
        fs::write(&self.file, &usual).unwrap();
        let against_the_usual = |name: &str, text: &str, code| {
            fs::write(&other, text).unwrap();
            let times = medians(9, [&|| check(&other, code), &|| check(&self.file, 0)]);
            // A text with no moves is refused before it has all been read.
            if code == 0 {
                let longest_line = text.lines().map(str::len).max().unwrap();
                report_reader_memory(&format!("check, {name}"), &other, longest_line);
            }
            (times[0] / times[1], text.len() as f64 / usual.len() as f64, times)
        };
        let triples = styled(&["--format", "  [{disk}, {from}, {to}],", "--names", "0,1,2"]);
        let styles = [
            ("a full-width colon", usual.replace(':', "：")),
            ("--trace", styled(&["--trace", "--lang", "zh"])),
            ("moves = [", format!("moves = [\n{triples}]\n")),
            ("a long wording", styled(&["--format", LONG])),
            ("colours", usual.replace("从", "从\x1b[31m").replace(" ->", "\x1b[0m ->")),
            ("tabs", usual.replace('第', "\t第")),
            ("blank lines", usual.replace('\n', "\n\n")),
            ("one line", styled(&["--format", "{from}->{to}"]).replace('\n', ", ")),
            ("{position}", styled(&["--format", &format!("{ZH} {{position}}")])),
        ];
        for (name, text) in styles {
            let (time, size, times) = against_the_usual(name, &text, 0);
            let work = format!("check, {name}: time a move or byte / the listing's");
            report(&work, time / size.max(1.0), Target::AtMost(3.0), &times);
        }
        for (name, text) in
            [("prose", prose(12 << 20, '\n')), ("a line of prose", prose(2 << 20, ' '))]
        {
            let (time, size, times) = against_the_usual(name, &text, 2);
            let work = format!("check, {name}: bytes a second / the listing's");
            report(&work, size / time, Target::AtLeast(0.1), &times);
        }
    }

    /// No two lines are alike but for their values, so each has to be read word by word.
    pub fn differing_wordings(&self) {
        let moves = listing(&["18", "--format", "Move disk {disk} from {from} to {to}"]);
        let word = |n: usize| {
            String::from_iter(n.to_string().bytes().map(|it| char::from(it - b'0' + b'k')))
        };
        let with_words = |word_for: &dyn Fn(usize) -> String| {
            String::from_iter(
                moves.lines().zip(100_000..).map(|(line, n)| format!("{line} {}\n", word_for(n))),
            )
        };
        let other = self.file.with_extension("other");
        fs::write(&other, with_words(&word)).unwrap();
        fs::write(&self.file, with_words(&|_| "calmly".into())).unwrap();
        let times = medians(9, [&|| check(&other, 0), &|| check(&self.file, 0)]);
        let work = "check, 18 disks: a word of its own on each line / one wording";
        report(work, times[0] / times[1], Target::AtMost(20.0), &times);
    }

    pub fn unclosed_list(&self) {
        let time = |numbers| {
            fs::write(&self.file, format!("moves = [[1,0,2],{}", "1, ".repeat(numbers))).unwrap();
            seconds_for(|| command(HANOI, &["check"]).arg(&self.file).output())
        };
        let times = medians(9, [&|| time(160_000), &|| time(16_000)]);
        let work = "check, a list of loose numbers: time for 480 KB / 48 KB";
        report(work, times[0] / times[1], Target::AtMost(12.0), &times);
    }

    pub fn batch(&self) {
        let reply = |disks: &str| {
            let triples =
                listing(&[disks, "--format", "[{disk}, {from}, {to}],", "--names", "0,1,2"]);
            format!("The method is recursive.\nmoves = [{}]", triples.replace('\n', " "))
        };
        for (name, texts) in [
            ("replies", ["3", "4"].map(reply)),
            ("listings", ["3", "4"].map(|disks| listing(&[disks, "--lang", "en"]))),
        ] {
            let files = [0, 1].map(|which| self.file.with_extension(which.to_string()));
            files.iter().zip(&texts).for_each(|(file, text)| fs::write(file, text).unwrap());
            let record = |id: usize| {
                format!(
                    "{}\n",
                    serde_json::json!({"id": id, "disks": 3 + id % 2, "text": texts[id % 2]})
                )
            };
            fs::write(&self.file, (0..RECORDS).map(record).collect::<String>()).unwrap();
            let together =
                || to_null(command(HANOI, &["check", "--batch", self.file.to_str().unwrap()]));
            let apart = || (0..RECORDS).map(|id| check(&files[id % 2], 0)).sum();
            let times = medians(3, [&together, &apart]);
            let work = format!("--batch of 2,000 {name} / a process for each");
            report(&work, times[0] / times[1], Target::AtMost(0.1), &times);
        }
    }
}
