//! `hanoi DISKS`: the moves.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result, anyhow, bail, ensure};
use hanoi::puzzle::{Disk, MAX_DISKS};
use hanoi::solve::Solution;
use hanoi::write::{Call, Listing, MOST_FRAMES, Picture, Template, Trace};

use super::count;
use crate::args::ends::Ends;
use crate::args::number::{self, StepRange};
use crate::args::values;
use crate::output::prompt::{self, note};
use crate::output::style;
use crate::output::{Content, Destination, Kind, OpenOutput};
use crate::words::duration::Duration;
use crate::words::{self, Lang};

const FLAGS: [(Content, &str); 3] =
    [(Content::Svg, "--svg"), (Content::Csv, "--format csv"), (Content::Json, "--format jsonl")];

/// In lines: the moves of 30 disks, which the fastest terminals take about a quarter of an hour to
/// show. Nobody would sit through more.
const MOST_OFFERED: u64 = 1 << 30;

pub struct List {
    pub disks: Option<Disk>,
    pub ends: Ends,
    pub steps: Option<StepRange>,
    pub template: Option<Template>,
    pub drawing: Option<Drawing>,
    pub trace: bool,
    pub depth: Option<u32>,
    pub destination: Destination,
}

#[derive(PartialEq)]
pub enum Drawing {
    Text,
    Svg,
}

impl List {
    pub fn run(&self) -> Result<()> {
        self.destination.check_name(self.content()?, &FLAGS)?;
        values::point_to_tab(self.template.as_slice());
        if let Some(disks) = self.disks.or(self.ends.disks()) {
            return self.list(disks, false);
        }
        match prompt::number(number::disks_to_list)? {
            Some(disks) => self.list(disks, io::stdin().is_terminal()),
            None => Ok(()),
        }
    }

    /// What the listing may rightly be called. CSV and JSON have no place for calls or drawings.
    fn content(&self) -> Result<&'static [Content]> {
        let is =
            |preset: &str| preset.parse().ok() == Some(self.template.clone().unwrap_or_default());
        Ok(match (Template::preset_names().find(|preset| is(preset)), self.flag_that_adds_text()) {
            _ if self.drawing == Some(Drawing::Svg) => &[Content::Svg],
            (Some(preset @ ("csv" | "jsonl")), Some(flag)) => {
                bail!(words::conflict(flag, &format!("--format {preset}")))
            }
            (Some("csv"), None) => &[Content::Csv],
            (Some("jsonl"), None) => &[Content::Json],
            (None, None) => Content::OF_A_TEMPLATE,
            _ => &[Content::Text],
        })
    }

    /// The option that puts other lines among the moves, if one was given.
    fn flag_that_adds_text(&self) -> Option<&'static str> {
        let flags = [
            (self.depth.is_some(), "--depth"),
            (self.trace, "--trace"),
            (self.drawing == Some(Drawing::Text), "--show"),
        ];
        flags.into_iter().find_map(|(is_given, flag)| is_given.then_some(flag))
    }

    /// Someone at a terminal gets the count. A pipe or a file must not get that for its moves.
    fn count_instead(&self, disks: Disk) -> Result<()> {
        let is_for_a_person = self.destination.open()?.kind() == Kind::Terminal;
        ensure!(is_for_a_person && self.steps.is_none(), words::too_many_to_list(disks));
        OpenOutput::print(count::report(&self.ends, disks)?.as_bytes())?;
        note(words::listing_stops_at(MAX_DISKS));
        Ok(())
    }

    fn list(&self, disks: Disk, asked: bool) -> Result<()> {
        if disks > MAX_DISKS {
            return self.count_instead(disks);
        }
        let (names, template) = (&self.ends.names, self.template.clone().unwrap_or_default());
        let solution = self.ends.solve(disks)?;
        let mut listing = Listing::new(&solution, &template, names);
        if let Some(steps) = &self.steps {
            let kept = listing.steps(steps.ending_by(solution.length()));
            let kept = kept.map_err(|_| anyhow!(words::no_such_steps(&solution.length())));
            listing = kept.with_context(|| words::given("--step", &steps.text))?;
        }
        let is_a_sheet = self.drawing == Some(Drawing::Svg);
        let lang = Lang::of_a_preset(&template).unwrap_or_else(words::lang);
        let in_words = if is_a_sheet { Lang::call_in_a_caption } else { Lang::call };
        let describe = |call: &Call| in_words(lang, call);
        if self.trace {
            listing = listing.trace(Trace::new(self.depth, &describe));
        }
        let output = self.destination.open()?;
        let kind = output.kind();
        if self.drawing == Some(Drawing::Text) {
            let window = (kind == Kind::Terminal).then(style::window_columns).flatten();
            let columns = window.unwrap_or(style::PAGE_COLUMNS);
            listing = listing.show(Picture::new(disks, names, columns, output.paint()));
        }

        let is_whole = listing.moves() == solution.length();
        let start = if is_whole { words::start_caption(lang) } else { words::before_caption(lang) };
        let sheet = is_a_sheet.then(|| listing.svg(start)).transpose();
        let sheet = sheet.map_err(|many| anyhow!(words::too_many_frames(&many.0, MOST_FRAMES)))?;
        let is_xml_for_a_terminal = is_a_sheet && kind == Kind::Terminal;
        ensure!(!is_xml_for_a_terminal || self.destination.force, words::svg_needs_a_file());
        let (lines, bytes) = match &sheet {
            Some(svg) => (svg.lines().count().into(), svg.len().into()),
            None if kind == Kind::Stream => Default::default(),
            None => {
                let size = listing.size();
                (size.lines, size.bytes)
            }
        };
        if self.steps.is_none() && output.would_flood(&lines) {
            OpenOutput::print(count::report(&self.ends, disks)?.as_bytes())?;
            if lines > MOST_OFFERED.into() {
                note(words::see_a_part());
                return Ok(());
            }
        }
        let admitted = match kind {
            Kind::RegularFile => {
                output.admits(&lines, &bytes).with_context(|| moves_and_time(&listing))
            }
            Kind::Terminal | Kind::Stream => output.admits(&lines, &bytes),
        };
        if !admitted? {
            return Ok(());
        }
        if asked {
            note(words::heading());
        }
        let is_exact = sheet.is_some() || listing.has_an_exact_size();
        output.write(&bytes, is_exact, |out| match &sheet {
            Some(svg) => out.write_all(svg.as_bytes()),
            None => listing.write(out),
        })?;
        if kind != Kind::Stream && io::stderr().is_terminal() {
            note(self.closing_line(&listing, &solution));
        }
        Ok(())
    }

    fn closing_line(&self, listing: &Listing, solution: &Solution) -> String {
        let (listed, all) = (listing.moves(), solution.length());
        let total =
            if listed == all { words::total(&all) } else { words::part_of_total(&listed, &all) };
        let mut sentences = vec![total];
        sentences.extend((!solution.is_proved()).then(words::conjectured));
        sentences.extend(self.template.is_none().then(words::other_language));
        sentences.join(words::either("", " "))
    }
}

fn moves_and_time(listing: &Listing) -> String {
    let moves = listing.moves().to_string();
    words::moves_and_time(&moves, &Duration::from_seconds(&moves).in_full())
}
