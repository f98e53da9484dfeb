//! `hanoi --count`: how many moves, and how long they take.

use anyhow::{Result, bail};
use hanoi::puzzle::Disk;
use hanoi::solve;
use hanoi::text::quote;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::args::ends::Ends;
use crate::args::number::{self, Counted, MAX_COUNTED, MAX_IN_TABLE};
use crate::output::prompt;
use crate::output::{Content, Destination};
use crate::words;
use crate::words::duration::Duration;

pub struct CountCommand {
    pub disks: Option<Counted>,
    pub ends: Ends,
    pub json: bool,
    pub destination: Destination,
}

struct Row {
    disks: Disk,
    moves: String,
    time: Duration,
    proved: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    disks: Disk,
    moves: &'a str,
    years: &'a str,
    /// Present only to say no.
    #[serde(skip_serializing_if = "Option::is_none")]
    proved: Option<bool>,
}

impl CountCommand {
    pub fn run(&self) -> Result<()> {
        let content = if self.json { Content::Json } else { Content::Text };
        self.destination.check_name(&[content], &[(Content::Json, "--json")])?;
        let explain =
            |answer: &str| words::not_countable(&quote(answer), MAX_COUNTED, MAX_IN_TABLE);
        let counted = match self.disks.or(self.ends.disks().map(Counted::One)) {
            None => prompt::number(explain, number::disks_to_count)?,
            given => given,
        };
        let Some(counted) = counted else { return Ok(()) };
        let output = self.destination.open()?;
        let report = self.report(counted)?;
        let (lines, bytes) = (report.lines().count().into(), report.len().into());
        if output.admits(&lines, &bytes)? {
            output.write(&bytes, |out| out.write_all(report.as_bytes()))?;
        }
        Ok(())
    }

    fn report(&self, counted: Counted) -> Result<String> {
        let rows: Vec<Row> = match counted {
            Counted::One(disks) => vec![self.row(disks)?],
            Counted::Range(..) if self.ends.disks().is_some() => {
                bail!(words::range_with_position())
            }
            Counted::Range(low, high) => {
                // The largest goes first, so that what is too large is refused at once.
                let rows = (low..=high).rev().map(|n| self.row(n)).collect::<Result<Vec<_>>>()?;
                rows.into_iter().rev().collect()
            }
        };
        if self.json {
            return rows.iter().map(json).collect();
        }
        let figures = match (counted, &rows[..]) {
            (Counted::One(_), [Row { disks, moves, time, .. }]) => {
                words::count_report(*disks, moves, &time.in_full()) + "\n"
            }
            _ => table(&rows),
        };
        let doubt = rows.iter().any(|row| !row.proved).then(|| words::conjectured() + "\n");
        Ok(figures + &words::pace() + "\n" + &doubt.unwrap_or_default())
    }

    fn row(&self, disks: Disk) -> Result<Row> {
        let solve::Count { moves, proved, .. } = match self.ends.pegs() {
            Some((from, to)) => solve::Count::tower(self.ends.board, disks, from, to)?,
            None => (&self.ends.solve(disks)?).into(),
        };
        let moves = moves.to_string();
        Ok(Row { disks, time: Duration::from_seconds(&moves), moves, proved })
    }
}

fn json(Row { disks, moves, time, proved }: &Row) -> Result<String> {
    Ok(serde_json::to_string(&Json {
        disks: *disks,
        moves,
        years: time.years(),
        proved: (!proved).then_some(false),
    })? + "\n")
}

fn table(rows: &[Row]) -> String {
    let mut cells = vec![[words::disks_column(), words::moves_column(), words::time_column()]];
    cells.extend(
        rows.iter().map(|row| [row.disks.to_string(), row.moves.clone(), row.time.in_brief()]),
    );
    let widths =
        [0, 1].map(|column| cells.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let right = |text: &str, width: usize| " ".repeat(width - text.width()) + text;
    let line = |[disks, moves, time]: &[String; 3]| {
        format!("{}  {}  {time}\n", right(disks, widths[0]), right(moves, widths[1]))
    };
    cells.iter().map(line).collect()
}
