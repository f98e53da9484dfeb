//! `hanoi --count`: how many moves, and how long they take.

use anyhow::{Context, Result, ensure};
use hanoi::puzzle::Disk;
use hanoi::solve;
use hanoi::write::Piece;
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::args::ends::Ends;
use crate::args::number::{self, Counted};
use crate::args::values::{self, Figure};
use crate::output::prompt::{self, note};
use crate::output::{Content, Destination, OpenOutput, shown};
use crate::words;
use crate::words::duration::Duration;

pub struct CountCommand {
    pub disks: Option<Counted>,
    pub ends: Ends,
    pub form: CountForm,
    pub destination: Destination,
}

pub enum CountForm {
    Prose,
    Json,
    Template(Vec<Piece<Figure>>),
}

/// The count for one number of disks.
struct Row {
    disks: Disk,
    moves: String,
    time: Duration,
    proved: bool,
}

/// What `hanoi --count DISKS` prints.
pub fn report(ends: &Ends, disks: Disk) -> Result<String> {
    Ok(prose(ends, Counted::One(disks), &[Row::new(ends, disks)?]))
}

impl CountCommand {
    pub fn run(&self) -> Result<()> {
        let content: &[Content] = match self.form {
            CountForm::Prose => &[Content::Text],
            CountForm::Json => &[Content::Json],
            CountForm::Template(_) => Content::OF_A_TEMPLATE,
        };
        self.destination.check_name(content, &[(Content::Json, "--json")])?;
        let counted = match self.disks.or(self.ends.disks().map(Counted::One)) {
            None => prompt::number(number::disks_to_count)?,
            given => given,
        };
        let Some(counted) = counted else { return Ok(()) };
        let output = self.destination.open()?;
        let mut rows = Vec::new();
        let counting = self.count_into(&mut rows, counted);
        if rows.is_empty() {
            return counting;
        }
        let report = self.written(counted, &rows);
        if let (Err(_), Some(old)) = (&counting, output.old_file()) {
            // Only a whole table replaces a file, but the rows may have taken long to find.
            OpenOutput::print(report.as_bytes())?;
            return counting.with_context(|| words::left_as_it_was(&shown(old)));
        }
        let (lines, bytes) = (report.lines().count().into(), report.len().into());
        if output.admits(&lines, &bytes)? {
            let is_exact = true;
            output.write(&bytes, is_exact, |out| out.write_all(report.as_bytes()))?;
        }
        counting
    }

    /// Adds a row for each number of disks, up to the first that cannot be counted.
    fn count_into(&self, rows: &mut Vec<Row>, counted: Counted) -> Result<()> {
        match counted {
            Counted::One(disks) => rows.push(Row::new(&self.ends, disks)?),
            Counted::Range(low, high) => {
                ensure!(self.ends.disks().is_none(), words::range_with_position());
                for disks in low..=high {
                    let row = Row::new(&self.ends, disks);
                    rows.push(row.with_context(|| words::so_many_disks(disks))?);
                }
            }
        }
        Ok(())
    }

    fn written(&self, counted: Counted, rows: &[Row]) -> String {
        match &self.form {
            CountForm::Prose => prose(&self.ends, counted, rows),
            CountForm::Json => rows.iter().map(Row::as_json).collect(),
            CountForm::Template(template) => {
                values::point_to_tab(&[rows[0].filling(template)]);
                if rows.iter().any(|row| !row.proved) {
                    note(words::conjectured());
                }
                rows.iter().map(|row| row.filling(template)).collect()
            }
        }
    }
}

impl Row {
    fn new(ends: &Ends, disks: Disk) -> Result<Row> {
        let solve::Count { moves, proved, .. } = match ends.pegs() {
            Some((from, to)) => solve::Count::tower(ends.board, disks, from, to)?,
            None => (&ends.solve(disks)?).into(),
        };
        let moves = moves.to_string();
        Ok(Row { disks, time: Duration::from_seconds(&moves), moves, proved })
    }

    fn as_json(&self) -> String {
        let mut json =
            json!({"disks": self.disks, "moves": self.moves, "years": self.time.years()});
        if !self.proved {
            json["proved"] = false.into();
        }
        format!("{json}\n")
    }

    fn filling(&self, template: &[Piece<Figure>]) -> String {
        let disks = self.disks.to_string();
        let texts = template.iter().map(|piece| match piece {
            Piece::Text(text) => text,
            Piece::Field(Figure::Disks) => &disks,
            Piece::Field(Figure::Moves) => &self.moves,
            Piece::Field(Figure::Years) => self.time.years(),
        });
        texts.chain(["\n"]).collect()
    }
}

fn prose(ends: &Ends, counted: Counted, rows: &[Row]) -> String {
    let (figures, exponent) = match (counted, rows) {
        (Counted::One(_), [Row { disks, moves, time, .. }]) => {
            (words::count_report(*disks, moves, &time.in_full()) + "\n", disks.to_string())
        }
        _ => (table(rows), "n".into()),
    };
    let pace = if ends.is_classic() { words::formula_and_pace(&exponent) } else { words::pace() };
    let doubt = rows.iter().any(|row| !row.proved).then(|| words::conjectured() + "\n");
    figures + &pace + "\n" + &doubt.unwrap_or_default()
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
