//! The whole way from bytes to verdicts.

use std::io::{self, Read};

use super::gate::Gate;
use super::input::{self, Passage, Rest};
use super::layout::{Layout, Slot};
use super::model::{Report, Run, Settings, Unreadable, WhichRuns};
use super::reader::{self, FoundList, Request};
use super::runs::Runs;
use super::scan::{self, Scanner};
use super::{asides, reply};

/// A text's runs, and the layout that they were read with.
type Judged = (Vec<Run>, Layout);

/// For a program's output, or for a file that may also be a reply.
pub fn read(request: Request, input: impl Read) -> Result<Judged, Unreadable> {
    let (opening, rest) = input::opening(input)?;
    let (text, settings) = (Passage { text: &opening, line: 1 }, request.settings);
    let as_a_reply = || {
        let (report, layout) = judge_a_reply(text, settings)?;
        Ok((vec![Run { line: 1, report }], layout))
    };
    if rest.is_some() && reply::has_tags(text) {
        return Err(Unreadable::LongReply);
    } else if rest.is_none() && reply::holds_several_replies(text) {
        return Err(Unreadable::SeveralReplies);
    } else if rest.is_none() && reply::is_marked_as_one(text, settings) {
        return as_a_reply();
    }
    let list = reader::in_an_output(text, request);
    let has_a_known_wording =
        !settings.templates.is_empty() || request.example.is_some_and(|it| !it.patterns.is_empty());
    // A word that varies may be a disk's size, which only a sentence can tell.
    let is_plain = !list.layout.patterns.iter().any(|it| it.has(Slot::Word));
    let reads = |line: &str| (is_plain || !line.contains(' ')) && list.layout.reads(line);
    if rest.is_none() && !has_a_known_wording && reply::ends_like_one(text, settings, reads) {
        return as_a_reply();
    }
    let mut runs = judge(request, &list, rest).map_err(|why| or_empty(why, text))?;
    if let [Run { report, .. }] = &mut runs[..] {
        report.stated_goal = asides::stated_goal(report);
        asides::note_odd_totals(&mut [report]);
    }
    Ok((runs, list.layout))
}

pub fn read_a_reply(settings: &Settings, input: impl Read) -> Result<Report, Unreadable> {
    match input::opening(input)? {
        (text, None) => Ok(judge_a_reply(Passage { text: &text, line: 1 }, settings)?.0),
        // Its answer is at its end, and what is held may be a draft.
        (_, Some(_)) => Err(Unreadable::LongReply),
    }
}

fn judge_a_reply(text: Passage, settings: &Settings) -> Result<(Report, Layout), Unreadable> {
    let request = Request { settings, which_runs: WhichRuns::One, example: None };
    let block = reply::last_block(text, settings)?;
    let list = reader::in_a_block(&block, request);
    let runs = judge(request, &list, None::<Rest<io::Empty>>).map_err(|why| or_empty(why, text))?;
    let Run { report, .. } = runs.into_iter().next().expect("there is always a run");
    block.allow(&report, || list.first_line(), || list.moves().collect(), settings)?;
    Ok((report, list.layout))
}

fn or_empty(why: Unreadable, text: Passage) -> Unreadable {
    if text.text.trim().is_empty() { Unreadable::Empty } else { why }
}

/// Judges a `list`, which may go on in the `rest`.
fn judge(
    request: Request,
    list: &FoundList,
    mut rest: Option<Rest<impl Read>>,
) -> Result<Vec<Run>, Unreadable> {
    let gate = Gate { request, held_whole: rest.is_none(), list };
    let task = gate.task()?;
    let mut runs = Runs::new(&list.layout, &task, request.which_runs);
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
