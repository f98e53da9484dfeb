//! `hanoi --count`: how many moves, and how long they take.

use anyhow::{Result, bail};
use hanoi::puzzle::Disk;
use hanoi::solve::tower_moves;
use hanoi::text::quote;
use num_bigint::BigUint;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::duration::Duration;
use crate::ends::Ends;
use crate::number::{self, Counted, MAX_COUNTED, MAX_IN_TABLE};
use crate::output::Destination;
use crate::prompt;
use crate::words::Lang;

pub struct Count {
    pub disks: Option<Counted>,
    pub ends: Ends,
    pub json: bool,
    pub lang: Lang,
    pub destination: Destination,
}

struct Row {
    disks: Disk,
    moves: String,
    time: Duration,
}

#[derive(Serialize)]
struct Json<'a> {
    disks: Disk,
    moves: &'a str,
    years: &'a str,
}

impl Count {
    pub fn run(&self) -> Result<()> {
        let lang = self.lang;
        let explain = |answer: &str| lang.not_countable(&quote(answer), MAX_COUNTED, MAX_IN_TABLE);
        let counted = match self.disks.or(self.ends.disks().map(Counted::One)) {
            None => prompt::number(&lang.ask_disks(), explain, number::disks_to_count)?,
            given => given,
        };
        let Some(counted) = counted else { return Ok(()) };
        let output = self.destination.open()?;
        let report = self.report(counted)?;
        let (lines, bytes) = (report.lines().count().into(), report.len().into());
        if output.admits(&lines, &bytes, lang)? {
            output.write(&bytes, |out| out.write_all(report.as_bytes()))?;
        }
        Ok(())
    }

    fn report(&self, counted: Counted) -> Result<String> {
        let rows: Vec<Row> = match counted {
            Counted::One(disks) => vec![self.row(disks)?],
            Counted::Range(..) if self.ends.disks().is_some() => {
                bail!("a range of disks cannot be used with a position in --from or --to")
            }
            Counted::Range(low, high) => {
                (low..=high).map(|n| self.row(n)).collect::<Result<_>>()?
            }
        };
        if self.json {
            return rows.iter().map(json).collect();
        }
        let figures = match (counted, &rows[..]) {
            (Counted::One(_), [Row { disks, moves, time }]) => {
                self.lang.count_report(*disks, moves, &time.in_full(self.lang)) + "\n"
            }
            _ => table(&rows, self.lang),
        };
        Ok(figures + &self.lang.pace() + "\n")
    }

    fn row(&self, disks: Disk) -> Result<Row> {
        let moves = match self.ends.pegs() {
            Some((from, to)) if from == to => BigUint::ZERO,
            Some(_) => tower_moves(disks),
            None => self.ends.solve(disks)?.length(),
        };
        Ok(Row { disks, moves: moves.to_string(), time: Duration::from_seconds(&moves) })
    }
}

fn json(Row { disks, moves, time }: &Row) -> Result<String> {
    Ok(serde_json::to_string(&Json { disks: *disks, moves, years: time.years() })? + "\n")
}

fn table(rows: &[Row], lang: Lang) -> String {
    let mut cells = vec![[lang.disks_column(), lang.moves_column(), lang.time_column()]];
    cells.extend(
        rows.iter().map(|row| [row.disks.to_string(), row.moves.clone(), row.time.in_brief(lang)]),
    );
    let widths =
        [0, 1].map(|column| cells.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let right = |text: &str, width: usize| " ".repeat(width - text.width()) + text;
    let line = |[disks, moves, time]: &[String; 3]| {
        format!("{}  {}  {time}\n", right(disks, widths[0]), right(moves, widths[1]))
    };
    cells.iter().map(line).collect()
}
