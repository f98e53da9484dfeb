//! `hanoi check`: a verdict for each file.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::Result;
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use hanoi::check::{Checker, Reason, Report, Unreadable, Verdict};
use hanoi::puzzle::{Disk, Illegal, Names};
use hanoi::text::escape;
use serde::Serialize;

use crate::output::{Output, note};
use crate::words::Lang;
use crate::{Status, platform, style};

pub struct Check {
    pub files: Vec<PathBuf>,
    pub checker: Checker,
    /// As `--to` names the pegs, which a list need not do.
    pub names: Names,
    pub encoding: Option<&'static Encoding>,
    pub optimal: bool,
    pub json: bool,
    pub lang: Lang,
}

impl Check {
    pub fn run(&self) -> Result<Status> {
        let mut worst = Status::Done;
        for path in &self.files {
            let outcome = self.judge(path);
            self.tell(&path.to_string_lossy(), &outcome)?;
            worst = worst.max(match outcome.map(|report| report.verdict) {
                Ok(Verdict::Optimal) => Status::Done,
                Ok(Verdict::Solved) if !self.optimal => Status::Done,
                Ok(_) => Status::Unsolved,
                Err(_) => Status::Failed,
            });
        }
        Ok(worst)
    }

    fn judge(&self, path: &Path) -> Result<Report, Unreadable> {
        let is_stdin = path == Path::new("-");
        let file = if is_stdin { platform::as_file(io::stdin())? } else { File::open(path)? };
        let bar = style::progress(file.metadata().map_or(0, |metadata| metadata.len()));
        platform::widen_pipe(&file);
        let input: Box<dyn Read> = if is_stdin && file.is_terminal() {
            note(self.lang.type_the_moves());
            Box::new(io::stdin())
        } else {
            Box::new(bar.wrap_read(file))
        };
        let text = DecodeReaderBytesBuilder::new()
            .encoding(self.encoding)
            .bom_override(true)
            .utf8_passthru(self.encoding.is_none())
            .strip_bom(true)
            .build(input);
        self.checker.check(text)
    }

    fn tell(&self, file: &str, outcome: &Result<Report, Unreadable>) -> Result<()> {
        let lang = self.lang;
        let label =
            if self.files == [Path::new("-")] { String::new() } else { escape(file) + ": " };
        let text = match (outcome, self.json) {
            (Ok(report), false) => {
                let mut lines = lang.verdict(report, &self.names);
                lines.extend(lang.notes(report));
                format!("{label}{}", lines.join("\n  "))
            }
            (Ok(report), true) => {
                lang.notes(report).iter().for_each(|text| note(format_args!("{label}{text}")));
                serde_json::to_string(&Judged::new(file, report))?
            }
            (Err(why), false) => {
                note(format_args!("{label}{}", lang.unreadable(&lang.why_unreadable(why))));
                return Ok(());
            }
            (Err(why), true) => {
                let message = lang.why_unreadable(why);
                serde_json::to_string(&Refused { file, verdict: "unreadable", message })?
            }
        };
        Output::print((text + "\n").as_bytes())
    }
}

#[derive(Serialize)]
struct Judged<'a> {
    file: &'a str,
    verdict: &'static str,
    disks: Disk,
    moves: u64,
    shortest: String,
    remaining: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<Fault>,
}

#[derive(Serialize)]
struct Fault {
    line: u64,
    step: u64,
    reason: &'static str,
}

#[derive(Serialize)]
struct Refused<'a> {
    file: &'a str,
    verdict: &'static str,
    message: String,
}

impl<'a> Judged<'a> {
    fn new(file: &'a str, report: &Report) -> Judged<'a> {
        let (verdict, fault) = match &report.verdict {
            Verdict::Optimal => ("optimal", None),
            Verdict::Solved => ("solved", None),
            Verdict::Unfinished => ("unfinished", None),
            Verdict::Illegal(fault) => {
                let (line, step, reason) = (fault.line.number, fault.step, code(&fault.reason));
                ("illegal", Some(Fault { line, step, reason }))
            }
        };
        let (shortest, remaining) = (report.shortest.to_string(), report.remaining.to_string());
        Judged {
            file,
            verdict,
            disks: report.disks,
            moves: report.moves,
            shortest,
            remaining,
            fault,
        }
    }
}

fn code(reason: &Reason) -> &'static str {
    match reason {
        Reason::Rule(Illegal::EmptyPeg(_)) => "empty_peg",
        Reason::Rule(Illegal::LargerOnSmaller { .. }) => "larger_on_smaller",
        Reason::Rule(Illegal::SamePeg(_)) => "same_peg",
        Reason::Rule(Illegal::WrongDisk { .. }) => "wrong_disk",
        Reason::UnknownPeg(_) => "unknown_peg",
        _ => "other",
    }
}
