//! A listing as one still SVG picture: a frame for each position, with its line as the caption.
//!
//! It uses presentation attributes and no style sheet, as office programs honour those best.

use std::convert::Infallible;
use std::ops::RangeInclusive;

use num_bigint::BigUint;
use unicode_width::UnicodeWidthStr;

use super::Listing;
use super::caption::wrapped;
use super::cursor::Cursor;
use super::trace::Entry;
use crate::puzzle::{Disk, Peg, Position};
use crate::solve::Leg;

/// The most frames on a sheet: the whole solution for six disks.
pub const MOST_FRAMES: usize = 64;
/// In a taller tower, a run of disks is drawn as one block.
const MOST_DISKS_DRAWN_SINGLY: Disk = 12;
/// All are light enough for black numbers, also in grey.
const COLOURS: [&str; 6] = ["#ffb3a7", "#ffe08a", "#b5e3a1", "#9fdcf0", "#c7bdf5", "#f5b8dc"];

// Lengths in pixels.
const PITCH: usize = 124;
const DISK_HEIGHT: usize = 20;
const GAP: usize = 14;
const LINE_HEIGHT: usize = 22;
/// More than the average width of a Latin letter in the captions' size.
const LETTER: usize = 9;
/// Above the pegs, for the arrow, and below them, for their names.
const HEADROOM: usize = 36;

/// [`Listing::svg`] would take this many frames, which is more than [`MOST_FRAMES`].
#[derive(Debug, thiserror::Error)]
#[error("that takes {0} frames, and a sheet holds {MOST_FRAMES}")]
#[non_exhaustive]
pub struct TooManyFrames(pub BigUint);

struct Frame {
    position: Position,
    /// What led here.
    leg: Option<Leg>,
    /// Its lines, and for each whether it only tells of a call that was opened on the way.
    caption: Vec<(String, bool)>,
}

impl Listing<'_> {
    /// Draws the pegs before the first move, with the caption `start`, and after each one.
    pub fn svg(&self, start: &str) -> Result<String, TooManyFrames> {
        let count = self.tally().pictures();
        if count > MOST_FRAMES.into() {
            return Err(TooManyFrames(count));
        }
        let (frames, pegs) = (self.frames(start), self.solution.board().pegs());
        let stacks = frames.iter().flat_map(|frame| pegs.clone().map(|peg| frame.blocks(peg)));
        let levels = stacks.map(|blocks| blocks.iter().map(rows).sum()).max().unwrap_or(0usize);
        let lines = frames.iter().map(|frame| frame.caption.len()).max().unwrap_or(0);
        let base = HEADROOM + (levels + 1) * DISK_HEIGHT;
        let captions = frames.iter().flat_map(|frame| &frame.caption);
        let widest = captions.map(|(line, _)| line.width() * LETTER).max().unwrap_or(0);
        let size = (
            widest.max(pegs.len() * self.pitch()) + 2 * GAP,
            base + HEADROOM + lines * LINE_HEIGHT + GAP,
        );
        // As large as can be in the space under a slide's title, which is twice as wide as high.
        let cost =
            |columns: &usize| (columns * size.0).max(frames.len().div_ceil(*columns) * size.1 * 2);
        let columns = (1..=frames.len()).min_by_key(cost).unwrap_or(1);
        let corner =
            |column: usize, row: usize| (GAP + column * (size.0 + GAP), GAP + row * (size.1 + GAP));
        let (width, height) = corner(columns, frames.len().div_ceil(columns));

        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="16" text-anchor="middle">
<rect width="{width}" height="{height}" fill="white"/>
"#
        );
        for (index, frame) in frames.iter().enumerate() {
            let (x, y) = corner(index % columns, index / columns);
            svg += &format!(
                "<g transform=\"translate({x} {y})\">\n{}</g>\n",
                self.draw(frame, size, base)
            );
        }
        Ok(svg + "</svg>\n")
    }

    fn pitch(&self) -> usize {
        self.names.pegs().map(|peg| self.names[peg].width() * LETTER + GAP).fold(PITCH, usize::max)
    }

    fn frames(&self, start: &str) -> Vec<Frame> {
        let room = self.solution.board().pegs().len() * self.pitch() / LETTER;
        let position = self.solution.position_after(&(self.steps.start() - 1u8));
        let mut frames = vec![Frame { position, leg: None, caption: vec![(start.into(), false)] }];
        let (mut cursor, mut caption) = (Cursor::new(self, true), Vec::new());
        let Ok(()) = self.entries::<Infallible>(|entry, depth| {
            let mut line = Vec::new();
            cursor.write(&entry, 0, &mut line, |_| ());
            let (line, is_aside) = (String::from_utf8_lossy(&line), !entry.changes_the_position());
            // A call and its words get a line each.
            let (leg, parts) = match entry {
                Entry::Move(made) => (Leg::Move(made), 1),
                Entry::Call { tower, .. } => (Leg::Tower(tower), 2),
            };
            let is_the_task = is_aside && depth == 0 && frames.len() == 1;
            let kept = line.splitn(parts, "  ").take(if is_aside && !is_the_task { 1 } else { 2 });
            caption.extend(kept.flat_map(|part| wrapped(part, room)).map(|line| (line, is_aside)));
            if is_the_task {
                frames[0].caption.append(&mut caption);
            } else if let (false, Some(position)) = (is_aside, cursor.position.clone()) {
                frames.push(Frame {
                    position,
                    leg: Some(leg),
                    caption: std::mem::take(&mut caption),
                });
            }
            Ok(())
        });
        frames
    }

    fn draw(&self, frame: &Frame, (width, height): (usize, usize), base: usize) -> String {
        let margin = (width - self.names.pegs().len() * self.pitch()) / 2;
        let centre = |peg: Peg| margin + peg.index() * self.pitch() + self.pitch() / 2;
        let half =
            |disk: Disk| 20 + (PITCH / 2 - 24) * disk as usize / frame.position.disks() as usize;
        let mut shapes = vec![format!(
            r##"<rect width="{width}" height="{height}" rx="8" fill="none" stroke="#bbb"/>"##
        )];
        for peg in self.solution.board().pegs() {
            let (x, mut bottom) = (centre(peg), base);
            shapes.push(format!(
                r##"<path d="M{x} {HEADROOM}V{base}" stroke="#777" stroke-width="5"/>"##
            ));
            shapes.push(text(x, base + 24, &self.names[peg], r#" font-weight="bold""#));
            for block in frame.blocks(peg) {
                let (small, large, top) =
                    (*block.start(), *block.end(), bottom - rows(&block) * DISK_HEIGHT);
                let (left, right, inset) =
                    (x - half(large), x + half(large), half(large) - half(small));
                let (colour, is_moved) =
                    (COLOURS[(large as usize - 1) % COLOURS.len()], frame.moved().contains(&small));
                let (stroke, weight) = if is_moved { (3, "bold") } else { (1, "normal") };
                shapes.push(format!(
                    r#"<path d="M{left} {bottom}H{right}L{} {top}H{}Z" fill="{colour}" stroke="black" stroke-width="{stroke}" stroke-linejoin="round"/>"#,
                    right - inset,
                    left + inset
                ));
                let label =
                    if small == large { small.to_string() } else { format!("{large}..{small}") };
                shapes.push(text(
                    x,
                    top.midpoint(bottom) + 5,
                    &label,
                    &format!(r#" font-size="14" font-weight="{weight}""#),
                ));
                bottom = top;
            }
        }
        shapes.push(format!(
            r##"<path d="M{GAP} {}H{}" stroke="#444" stroke-width="4"/>"##,
            base + 3,
            width - GAP
        ));
        if let Some((from, to)) = frame.leg.map(Leg::ends) {
            let (from, to, tip) = (centre(from), centre(to), HEADROOM - 4);
            shapes.push(format!(r#"<path d="M{from} {tip}V{GAP}H{to}V{}" fill="none" stroke="black" stroke-width="2"/>"#, tip - 8));
            shapes.push(format!(r#"<path d="M{to} {tip}l-6-11h12Z"/>"#));
        }
        for (row, (line, is_aside)) in frame.caption.iter().enumerate() {
            let colour = if *is_aside { r##" fill="#555""## } else { "" };
            shapes.push(text(width / 2, base + HEADROOM + row * LINE_HEIGHT + 16, line, colour));
        }
        shapes.join("\n") + "\n"
    }
}

impl Frame {
    fn moved(&self) -> RangeInclusive<Disk> {
        self.leg.map_or(0..=0, Leg::carried)
    }

    /// What is drawn as one piece on a peg, from the bottom up.
    fn blocks(&self, peg: Peg) -> Vec<RangeInclusive<Disk>> {
        let (moved, is_tall) = (self.moved(), self.position.disks() > MOST_DISKS_DRAWN_SINGLY);
        let joins = |below: &Disk, above: &Disk| {
            is_tall && *below == above + 1 && moved.contains(below) == moved.contains(above)
        };
        self.position.stack(peg).chunk_by(joins).map(|run| run[run.len() - 1]..=run[0]).collect()
    }
}

/// How many disks high a block is drawn.
fn rows(block: &RangeInclusive<Disk>) -> usize {
    block.clone().count().ilog2() as usize / 2 + 1
}

fn text(x: usize, y: usize, content: &str, attributes: &str) -> String {
    let content = content.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    // XML has no way to write these two.
    let content = content.replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}");
    format!(r#"<text x="{x}" y="{y}"{attributes}>{content}</text>"#)
}
