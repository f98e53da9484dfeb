//! The whole way from bytes to verdicts.

use std::io::{self, Read};

use super::gate::Gate;
use super::input::{self, Passage, Rest};
use super::layout::Layout;
use super::model::{Line, Note, Report, Run, Unreadable, WhichRuns};
use super::reader::{FoundList, Request, find_the_list};
use super::runs::Runs;
use super::scan::{self, Scanner};
use super::{asides, more_pegs};

/// Each later block is in another form than the one before, and a reply has few forms.
const MOST_LATER_BLOCKS: usize = 8;
/// In moves: an explanation may repeat so many, even of the three for two disks.
const MOST_IN_ANY_EXPLANATION: u64 = 2;

/// A text's runs, and the layout that they were read with.
type Judged = (Vec<Run>, Layout);

pub fn read(request: Request, input: impl Read) -> Result<Judged, Unreadable> {
    let (opening, rest) = input::opening(input)?;
    let opening = Passage { text: &opening, line: 1 };
    let list = find_the_list(opening, rest.is_none(), request);
    let first = judge(request, opening, &list, rest).map(|runs| (runs, list.layout));
    let later = later_blocks(request, list.later_text).into_iter();
    let (mut runs, layout) = later.fold(first, |so_far, block| choose(request, so_far, block))?;
    for Run { report, .. } in &mut runs {
        let pegs = more_pegs::that_would_do(report, opening, request);
        report.notes.extend(pegs.map(Note::MorePegs));
    }
    if let [Run { report, .. }] = &mut runs[..] {
        report.stated_goal = asides::stated_goal(report);
        asides::note_odd_totals(&mut [report]);
    }
    Ok((runs, layout))
}

/// A block of moves that follows a list.
struct LaterBlock {
    report: Report,
    layout: Layout,
    /// The line of its first move.
    line: Line,
}

/// Those in the text after a list that have a verdict of their own, in their order.
fn later_blocks(request: Request, mut later_text: Option<Passage>) -> Vec<LaterBlock> {
    let request = Request { which_runs: WhichRuns::Last, example: None, ..request };
    let mut blocks = Vec::new();
    for _ in 0..MOST_LATER_BLOCKS {
        let Some(text) = later_text else { break };
        let list = find_the_list(text, true, request);
        later_text = list.later_text;
        if let Ok(mut runs) = judge(request, text, &list, None::<Rest<io::Empty>>)
            && let Some(Run { report, .. }) = runs.pop()
            && let Some(line) = list.first_line()
        {
            blocks.push(LaterBlock { report, layout: list.layout, line });
        }
    }
    blocks
}

/// In a reply, a `later` block replaces the `first` if it has enough moves for a solution. One with
/// fewer may only explain it, but withholds a pass if it has more than half as many.
fn choose(
    request: Request,
    first: Result<Judged, Unreadable>,
    later: LaterBlock,
) -> Result<Judged, Unreadable> {
    let LaterBlock { report: later, layout, line } = later;
    let is_about_the_list =
        matches!(first, Ok(_) | Err(Unreadable::InDoubt(_) | Unreadable::BreaksOff(_)));
    if request.is_for_a_reply() && later.has_enough_moves() && is_about_the_list {
        return Ok((vec![Run { line: line.number, report: later }], layout));
    }
    let (runs, layout) = first?;
    let report = &runs.last().expect("there is always a run").report;
    let disagree = if report.is_solved() {
        let length = later.length.unwrap_or(later.moves);
        !later.is_solved() && length > MOST_IN_ANY_EXPLANATION.max(report.moves / 2)
    } else {
        later.is_solved() && later.disks >= report.disks
    };
    if disagree { Err(Unreadable::later_answer(line)) } else { Ok((runs, layout)) }
}

/// Judges the `list` that was found in the `opening`, and that may go on in the `rest`.
fn judge(
    request: Request,
    opening: Passage,
    list: &FoundList,
    mut rest: Option<Rest<impl Read>>,
) -> Result<Vec<Run>, Unreadable> {
    let gate = Gate { request, opening, held_whole: rest.is_none(), list };
    let task = gate.task()?;
    let mut runs = Runs::new(&list.layout, &task, request.which_runs);
    if list.after.is_some() {
        runs.keep_the_moves();
    }
    if let Some(items) = &list.items {
        scan::hand_over(items, &list.layout, &mut runs);
    } else if !list.is_nothing() {
        let mut scanner = Scanner::new(&list.layout, &task, request.settings, list.text.line);
        scanner.scan(list.text.text.as_bytes(), &mut runs);
        while let Some(rest) = &mut rest
            && !runs.has_read_enough()
            && let Some(texts) = rest.next_lines(scanner.line)?
        {
            texts.into_iter().for_each(|text| scanner.scan(text, &mut runs));
        }
    }
    gate.verdicts(&task, runs.finish())
}
