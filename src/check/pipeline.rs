//! The whole way from bytes to verdicts.

use std::io::{self, Read};

use super::gate::Gate;
use super::input::{self, Passage, Rest};
use super::layout::Layout;
use super::model::{Note, Run, Unreadable};
use super::reader::{FoundList, Request, find_the_list};
use super::runs::Runs;
use super::scan::{self, Scanner};
use super::{asides, more_pegs};

/// It also gives the layout that the runs were read with.
pub fn read(request: Request, input: impl Read) -> Result<(Vec<Run>, Layout), Unreadable> {
    let (opening, rest) = input::opening(input)?;
    let opening = Passage { text: &opening, line: 1 };
    let list = find_the_list(opening, rest.is_none(), request);
    let (mut runs, layout) = match judge(request, opening, &list, rest) {
        Ok(runs) => (runs, list.layout),
        Err(why) if why.is_about_a_later_answer() && request.is_for_a_reply() => {
            list.after.and_then(|after| later_answer(request, after)).ok_or(why)?
        }
        Err(why) => return Err(why),
    };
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

/// The moves `after` a reply's list replace it if they are enough for a solution. Fewer may only be
/// an explanation.
fn later_answer(request: Request, after: Passage) -> Option<(Vec<Run>, Layout)> {
    let list = find_the_list(after, true, request);
    let runs = judge(request, after, &list, None::<Rest<io::Empty>>).ok()?;
    runs.iter().all(|run| run.report.has_enough_moves()).then_some((runs, list.layout))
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
