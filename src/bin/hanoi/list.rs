//! `hanoi DISKS`: the moves.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use hanoi::puzzle::{Disk, MAX_DISKS};
use hanoi::text::quote;
use hanoi::write::{Call, Listing, Picture, Template, Trace};

use crate::ends::Ends;
use crate::number::{self, StepRange};
use crate::output::{Destination, Kind, note};
use crate::words::Lang;
use crate::{prompt, style};

/// The width of pictures that do not go to a terminal.
const PAGE_COLUMNS: u16 = 80;

pub struct List {
    pub disks: Option<Disk>,
    pub ends: Ends,
    pub steps: Option<StepRange>,
    pub template: Template,
    pub show: bool,
    pub trace: bool,
    pub depth: Option<u32>,
    pub lang: Lang,
    pub destination: Destination,
}

impl List {
    pub fn run(&self) -> Result<()> {
        let lang = self.lang;
        if let Some(disks) = self.disks.or(self.ends.disks()) {
            return self.list(disks, false);
        }
        let explain = |answer: &str| lang.not_disks(&quote(answer), MAX_DISKS);
        match prompt::number(&lang.ask_disks(), explain, number::disks)? {
            Some(disks) => self.list(disks, io::stdin().is_terminal()),
            None => Ok(()),
        }
    }

    fn list(&self, disks: Disk, asked: bool) -> Result<()> {
        let (lang, names) = (self.lang, &self.ends.names);
        let solution = self.ends.solve(disks)?;
        let describe = |call: &Call| lang.call(call);
        let mut listing = Listing::new(&solution, &self.template, names);
        if let Some(steps) = &self.steps {
            let kept = listing.steps(steps.ending_by(solution.length()));
            listing = kept.with_context(|| format!("--step {}", quote(&steps.text)))?;
        }
        if self.trace {
            listing = listing.trace(Trace::new(self.depth, &describe));
        }
        let output = self.destination.open()?;
        let kind = output.kind();
        if self.show {
            let terminal = kind == Kind::Terminal;
            listing =
                listing.show(Picture::new(disks, names, columns(kind), style::paint(terminal)));
        }

        let size = if kind == Kind::Stream { Default::default() } else { listing.size() };
        if !output.admits(&size.lines, &size.bytes, lang)? {
            return Ok(());
        }
        if asked {
            note(lang.heading());
        }
        output.write(&size.bytes, |out| listing.write(out))?;
        if kind != Kind::Stream && io::stderr().is_terminal() {
            let (listed, all) = (listing.moves(), solution.length());
            note(if listed == all { lang.total(&all) } else { lang.part_of_total(&listed, &all) });
        }
        Ok(())
    }
}

fn columns(kind: Kind) -> usize {
    let size = (kind == Kind::Terminal).then(crossterm::terminal::size).and_then(Result::ok);
    size.map(|(columns, _)| columns).filter(|&columns| columns > 0).unwrap_or(PAGE_COLUMNS).into()
}
