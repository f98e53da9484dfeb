//! Judgements as prose, JSON or rows of CSV, and what a class's judgements come to.

mod diagnosis;
mod explanation;
mod headline;
mod notes;
pub mod outcome;
mod prose;
mod record;
mod totals;

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use hanoi::text::escape;
use indexmap::IndexMap;
use same_file::Handle;
use serde_json::value::RawValue;

use self::outcome::{Demand, Outcome};
use self::totals::Totals;
use crate::args::ReportArgs;
use crate::grade::Grade;
use crate::output::prompt::{self, note};
use crate::output::{Content, Destination, Sink, platform, shown};
use crate::words;

const FLAGS: [(Content, &str); 2] = [(Content::Csv, "--csv"), (Content::Json, "--json")];

/// How a run ends, as its exit code.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Done = 0,
    Unsolved = 1,
    Failed = 2,
}

/// A batch's record. Values stay as they were written, so that even a huge number is unchanged.
pub type Fields<'a> = IndexMap<String, &'a RawValue>;

/// What kind of report is wanted, and where.
pub struct Plan {
    content: Content,
    pub demand: Demand,
    destination: Destination,
}

/// A report that is being written.
pub struct Reporter<'a> {
    plan: &'a Plan,
    sink: Sink<'a>,
    old_file: Option<&'a Path>,
    totals: Totals,
    /// Whether each verdict follows its file's name. Standard input or a command alone has none.
    has_labels: bool,
    /// Why the first input has no verdict, unless stderr has been told.
    untold_cause: Option<String>,
}

impl Plan {
    pub fn new(args: ReportArgs) -> Plan {
        let content = match args {
            ReportArgs { csv: true, .. } => Content::Csv,
            ReportArgs { json: true, .. } => Content::Json,
            _ => Content::Text,
        };
        let demand = if args.optimal { Demand::Shortest } else { Demand::AnySolution };
        Plan { content, demand, destination: Destination { path: args.output, force: args.force } }
    }

    /// Any file may have been edited since it was written, so none is replaced unasked. An input is
    /// never written to, and nor is any of the files that are `also_read` for the inputs.
    pub fn begin(
        &self,
        inputs: &[PathBuf],
        also_read: impl Fn() -> Vec<PathBuf>,
    ) -> Result<Reporter<'_>> {
        self.destination.check_name(&[self.content], &FLAGS)?;
        let output = self.destination.open()?;
        let old_file = output.old_file();
        if let Some(file) = output.identity()
            && let Some(input) = find(&file, inputs).or_else(|| find(&file, &also_read()))
        {
            bail!(words::report_into_an_input(&shown(old_file.unwrap_or(&input))));
        }
        if let Some(old) = old_file {
            let may_go = self.destination.force
                || prompt::someone_is_there()
                    && prompt::confirm(&words::ask_to_replace(&shown(old)))?;
            ensure!(may_go, words::report_over_a_file(&shown(old)));
        }
        let (sink, totals) = (output.begin()?, Totals::default());
        let has_labels = inputs.len() > 1 || inputs.iter().any(|input| input != Path::new("-"));
        Ok(Reporter { plan: self, sink, old_file, totals, has_labels, untold_cause: None })
    }
}

impl Reporter<'_> {
    pub fn replaces_a_file(&self) -> bool {
        self.old_file.is_some()
    }

    /// Takes what a `file` came to.
    pub fn add(&mut self, file: &str, outcome: &Outcome) -> io::Result<()> {
        if self.plan.content == Content::Csv && self.totals.all() == 0 {
            self.write(record::CSV_HEADER.as_bytes())?;
        }
        let label = if self.has_labels { escape(file) + words::colon() } else { String::new() };
        self.count(&label, outcome);
        let (deciding, demand) = (outcome.deciding(), self.plan.demand);
        match self.plan.content {
            Content::Csv => self.write(&record::csv_row(file, outcome, demand)?),
            Content::Json => {
                let reports = deciding.result.iter().filter(|_| !outcome.is_of_a_program);
                let notes = reports.flat_map(|report| notes::notes(report, false));
                notes.for_each(|text| note(format_args!("{label}{text}")));
                self.write(&record::json_line(&[("file".into(), file)].into(), outcome)?)
            }
            _ if deciding.grade() == Grade::Unreadable => {
                self.untold_cause.take().into_iter().for_each(note);
                Ok(())
            }
            _ => self.write(prose::page(&label, outcome, demand).as_bytes()),
        }
    }

    /// The same for a batch's record, whose other `fields` pass through.
    pub fn add_record(&mut self, fields: &Fields, outcome: &Outcome) -> io::Result<()> {
        self.count("", outcome);
        self.write(&record::json_line(fields, outcome)?)
    }

    fn count(&mut self, label: &str, outcome: &Outcome) {
        self.totals.count(outcome, self.plan.demand);
        if outcome.deciding().grade() == Grade::Unreadable {
            self.untold_cause.get_or_insert_with(|| {
                prose::page(label, outcome, self.plan.demand).trim_end().into()
            });
        }
    }

    fn write(&mut self, text: &[u8]) -> io::Result<()> {
        match self.sink.writer().write_all(text) {
            // The exit code needs every verdict, even if nobody reads them all.
            Err(error) if platform::is_closed_pipe(&error) => Ok(()),
            written => written,
        }
    }

    /// Puts the report in place, if all was `written` and there is a verdict to replace an old one.
    pub fn finish(self, written: io::Result<()>) -> Result<Status> {
        match self.old_file {
            _ if self.totals.has_a_verdict() => self.sink.finish(written)?,
            Some(old) => {
                self.untold_cause.into_iter().for_each(note);
                note(words::nothing_judged(&shown(old)));
            }
            // Prose has nothing to say of such inputs, and needs no empty file.
            None if self.plan.content == Content::Text => {}
            None => self.sink.finish(written)?,
        }
        self.totals.summary().into_iter().for_each(note);
        Ok(self.totals.status)
    }
}

/// The input that is this `file`. An input of `-` is standard input.
fn find(file: &Handle, inputs: &[PathBuf]) -> Option<PathBuf> {
    let handle = |input: &PathBuf| match input == Path::new("-") {
        true => Handle::stdin().ok(),
        // Opening a named pipe would wait for its writer.
        false => input.is_file().then(|| Handle::from_path(input).ok())?,
    };
    inputs.iter().find(|input| handle(input).as_ref() == Some(file)).cloned()
}
