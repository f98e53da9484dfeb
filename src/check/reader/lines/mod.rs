//! The reader for a program's output: its moves are the lines that look alike.

mod slots;
mod wordings;

use super::sample::{Sample, SampleMove, by_frequency};
use super::{numbers, templates};
use crate::check::model::Settings;
use crate::check::scan::{Layout, Origin, Part, Pattern};
use crate::check::text::{NameCounts, PegNames, Sense, Sentence, Spelling, Token, has_words};
use crate::puzzle::Move;
use crate::write::{Field, Template};

/// Two disks already need three different moves. Fewer may be chance, and more prove no more.
const FULL_VARIETY: usize = 3;
/// So many wordings are tried, of those with a direction and of those without. Prose has hundreds.
const MOST_TRIED: usize = 8;
/// The presets that have every field. They are tried with any names, and win a tie.
const FULL_PRESETS: [&str; 2] = ["zh", "en"];
/// These are tried with any names too, but a wording that reads more of its lines wins a tie.
const SHORT_WORDINGS: [&str; 2] = ["arrow", "{from}{to}"];

/// In words: a longer line that speaks of no move and no disk is as likely to be prose.
const LONGEST_WITH_AN_ARROW: usize = 8;
const LONGEST_WITHOUT: usize = 3;

/// How well a layout explains a sample. Each field counts only between equals in those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    has_full_variety: bool,
    is_directed: bool,
    moves: usize,
    /// The moves between two different pegs that exist.
    possible: usize,
    /// The moves before the first illegal one. A list is likely to be wrong, so this comes late.
    legal: usize,
    /// Whether those name the disks that they move, if they name any. Among several moves on a line,
    /// this shows which move a number belongs to.
    has_the_right_disks: bool,
    names_show_their_order: bool,
}

/// A layout, with the number of moves that it finds in the sample.
pub struct ScoredLayout {
    pub layout: Layout,
    score: Score,
}

impl ScoredLayout {
    pub fn moves(&self) -> usize {
        self.score.moves
    }
}

pub fn find(sample: &Sample, settings: &Settings) -> Option<ScoredLayout> {
    let lines = Vec::from_iter(sample.lines.iter().map(|line| &*line.text));
    let found = best(&lines, None, sample, settings);
    let accounts_for_all = found
        .as_ref()
        .is_some_and(|it| it.score.legal >= lines.len() && it.score.names_show_their_order);
    let tries_others = !accounts_for_all || settings.names.is_some();
    let [full, short] = [FULL_PRESETS, SHORT_WORDINGS].map(|wordings| {
        wordings.into_iter().filter(|_| tries_others).filter_map(|it| usual(it, sample, settings))
    });
    let ScoredLayout { mut layout, score } = full.chain(found).chain(short).reduce(better)?;

    let unread = Vec::from_iter(lines.into_iter().filter(|line| !layout.reads(line)));
    let second = best(&unread, Some(&layout), sample, settings);
    if let Some(second) = second
        .filter(|it| it.score.is_directed >= score.is_directed && !it.layout.patterns[0].is_bare)
    {
        join_if_they_take_turns(&mut layout, second.layout, sample);
    }
    let rows = sample.rows(&layout);
    numbers::explain(&mut layout, &rows);
    note_reservations(&mut layout, &rows, sample, settings);
    Some(ScoredLayout { layout, score: Score { moves: rows.len(), ..score } })
}

fn better(first: ScoredLayout, later: ScoredLayout) -> ScoredLayout {
    if later.score > first.score { later } else { first }
}

/// The best wording among some `lines`. Those that a `first` layout left unread have its names.
fn best(
    lines: &[&str],
    first: Option<&Layout>,
    sample: &Sample,
    settings: &Settings,
) -> Option<ScoredLayout> {
    let given = PegNames::of(&NameCounts::default(), settings);
    let names = first.map(|it| &it.names).or(given.as_ref());
    let masked = slots::masked(lines, names.map_or(&[], PegNames::longest_first));
    let wordings = wordings::shared_by(&masked);
    let (directed, others) = wordings.split_at(wordings.partition_point(|it| it.is_directed()));
    let mut best: Option<ScoredLayout> = None;
    for wording in directed.iter().take(MOST_TRIED).chain(others.iter().take(MOST_TRIED)) {
        let is_beaten = |it: &ScoredLayout| {
            it.score.has_full_variety
                && it.score.is_directed >= wording.is_directed()
                && it.score.moves > 2 * wording.ends().len() + 1
        };
        if best.as_ref().is_some_and(is_beaten) {
            continue;
        }
        let own_names = || PegNames::of(&NameCounts::of(wording.ends().flatten()), settings);
        let Some(names) = names.cloned().or_else(own_names) else { continue };
        let layout = Layout::new(Origin::Lines, vec![wording.pattern()], names);
        let Some(candidate) = tried(layout, sample, settings) else { continue };
        // Any two words can stand around a `to`. Only several moves show them to be names.
        if candidate.score.has_full_variety || candidate.layout.names.is_ordered || first.is_some()
        {
            best = best.into_iter().chain([candidate]).reduce(better);
        }
    }
    best
}

fn usual(wording: &str, sample: &Sample, settings: &Settings) -> Option<ScoredLayout> {
    let pieces = wording.parse::<Template>().ok()?.pieces;
    let is_directed = pieces.iter().any(|piece| piece.text().is_some());
    let pairs = sample.lines.iter().filter(|line| line.text.len() == 2).count();
    if !is_directed && 2 * pairs <= sample.lines.len() {
        return None;
    }
    let layout = templates::layout(
        Origin::Lines,
        vec![Pattern::new(pieces, is_directed)],
        sample,
        settings,
    )?;
    tried(layout, sample, settings).filter(|it| is_directed || it.layout.names.is_ordered)
}

/// Reads the sample with a layout, unless that is plainly no list.
fn tried(mut layout: Layout, sample: &Sample, settings: &Settings) -> Option<ScoredLayout> {
    layout.prompt = prompt(&layout, sample, settings);
    let mut rows = sample.rows(&layout);
    // What stands before several of the moves is no evidence: it may be their wording.
    if rows.iter().filter(|row| has_words(row.lead)).count() > 1 {
        layout.prompt = None;
        rows = sample.rows(&layout);
        let first_led = rows.iter().find(|row| has_words(row.lead)).map(|row| row.line);
        rows.retain(|row| !has_words(row.lead) || Some(row.line) == first_led);
    }
    if !layout.names.is_ordered || layout.names.spelling() == Spelling::Word {
        layout.names =
            PegNames::of(&NameCounts::of(rows.iter().flat_map(|row| row.ends)), settings)?;
    }
    let routes = || rows.iter().map(|row| layout.route(row.ends).ok());
    let mut position = layout.task(settings).map_or(settings.task.start.clone(), |task| task.start);
    let is_directed = layout.patterns[0].is_directed;
    let moved = Vec::from_iter(routes().map_while(|it| position.play(it?.from, it?.to, None).ok()));
    let names_its_disk = |(row, made): (&SampleMove, &Move)| {
        row.number(&layout, Field::Disk).is_none_or(|it| it == made.disk.into())
    };
    let score = Score {
        has_full_variety: by_frequency(rows.iter().map(|row| row.ends).take(64)).len()
            >= FULL_VARIETY,
        is_directed,
        moves: rows.len(),
        possible: routes().flatten().filter(|it| it.from != it.to).count(),
        legal: moved.len(),
        has_the_right_disks: rows.iter().zip(&moved).all(names_its_disk),
        names_show_their_order: layout.names.is_ordered,
    };
    log::debug!("'{}' with pegs {}: {score:?}", layout.patterns[0].template(), layout.names.names);
    // Columns of other values make many moves that no position allows. A list has few.
    let has_other_columns = rows.iter().any(|row| has_words(row.tail))
        || rows.windows(2).any(|two| two[0].line == two[1].line)
        || layout.patterns[0].pieces.iter().filter(|it| it.text().is_none()).count() > 2;
    let may_be_other_columns = has_other_columns && layout.names.spelling() == Spelling::Number;
    let is_mostly_possible = 4 * (score.possible + 1) > 3 * rows.len() && score.possible > 0;
    let is_plausible = match may_be_other_columns || !layout.names.is_ordered {
        true => is_directed || is_mostly_possible,
        false => is_directed || routes().any(|it| it.is_some()),
    };
    let is_a_title = rows.len() < FULL_VARIETY && {
        let text = rows.last()?.values.concat();
        let sentence = Sentence::new(&text);
        sentence.is_about_the_tower(settings.task.given_disks() == Some(1)) && !sentence.asks()
    };
    (is_plausible && !is_a_title).then_some(ScoredLayout { layout, score })
}

/// The words before the first move, if they do not ask and still cannot be a title: that has only
/// the start and the goal in it, and no move right after it.
fn prompt(layout: &Layout, sample: &Sample, settings: &Settings) -> Option<String> {
    let task = layout.task(settings).ok()?;
    for line in &sample.lines {
        let (mut leads, mut has_a_move) = (Vec::new(), false);
        layout.cut(&line.text, &mut Vec::new(), |part| match part {
            Part::Led(found) if !found.is_inside_a_prompt() && !has_a_move => {
                let has_the_ends = layout.route(found.ends()).is_ok_and(|it| task.has_the_ends(it));
                let numbers = [Field::Step, Field::Disk, Field::Number].map(|it| found.value(it));
                let may_be_a_title = has_the_ends && numbers == [None; 3];
                leads.push((&found.line[..found.range.start], may_be_a_title));
            }
            Part::Move(_) => has_a_move = true,
            _ => {}
        });
        match leads[..] {
            _ if has_a_move => break,
            [] | [(_, true)] => {}
            [(lead, _), ..] => return Some(lead.into()),
        }
    }
    None
}

/// A base case often has a wording of its own, and so about every other move.
fn join_if_they_take_turns(layout: &mut Layout, second: Layout, sample: &Sample) {
    let mut both = layout.clone();
    both.patterns.extend(second.patterns);
    both.prompt = both.prompt.or(second.prompt);
    let rows = sample.rows(&both);
    let turns = rows.windows(2).filter(|two| two[0].pattern != two[1].pattern).count();
    let has_a_size = |it: &Pattern| {
        let text = it.template().to_string();
        [Sense::Small, Sense::Medium, Sense::Large]
            .map(|size| Sentence::new(&text).has(size))
            .contains(&true)
    };
    // Two sizes would be two disks, whose words nothing here checks.
    if turns >= 2 && 2 * turns > rows.len() && !both.patterns.iter().all(has_a_size) {
        *layout = both;
    }
}

fn note_reservations(
    layout: &mut Layout,
    rows: &[SampleMove],
    sample: &Sample,
    settings: &Settings,
) {
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return };
    let pattern = &layout.patterns[0];
    let wording = first.values.concat() + first.tail;
    let wording = Sentence::new(&wording);
    let is_a_name = |it: &Token| it.is(Sense::Number) || layout.names.find(it.text).is_some();
    let has_more_moves = wording.mentions(is_a_name).len() > 1;
    let longest = if wording.has(Sense::Arrow) { LONGEST_WITH_AN_ARROW } else { LONGEST_WITHOUT };
    let is_prose = wording.tokens.iter().filter(|it| has_words(it.text)).count() > longest
        && !wording.has(Sense::Move)
        && !wording.has(Sense::Disk);
    let is_about_any_size = wording.tokens.iter().any(|it| it.text == "n" && !is_a_name(it));
    // With the names given, a bare move may have a prompt and a total around it.
    let is_vouched_for = settings.given_names().is_some() && sample.lines.len() <= rows.len() + 2;
    let may_be_chance = rows.len() < FULL_VARIETY
        && (is_prose
            || has_more_moves
            || is_about_any_size
            || !pattern.is_directed && !is_vouched_for);

    let among = sample.lines.iter().filter(|it| (first.line..last.line).contains(&it.passage.line));
    let has_other_numbers = || {
        { among }
            .any(|it| it.text.contains(|it: char| it.is_ascii_digit()) && !layout.reads(&it.text))
    };
    let runs_as_disks_do = |end: usize| {
        let disks = (1u32..).map(|step| (step.trailing_zeros() + 1).to_string());
        rows.len() >= FULL_VARIETY
            && rows.iter().zip(disks).all(|(row, disk)| row.ends[end] == disk)
    };
    let may_be_positions = layout.names.spelling() == Spelling::Number
        && (runs_as_disks_do(0)
            || runs_as_disks_do(1)
            || !pattern.is_directed
                && (layout.reservations.has_an_odd_value || has_other_numbers()));
    layout.reservations.may_be_chance = may_be_chance;
    layout.reservations.may_be_positions |= may_be_positions;
}
