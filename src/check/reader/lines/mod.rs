//! The reader for a program's output: its moves are the lines that look alike.

mod doubts;
mod skeleton;
mod without_source;
mod wordings;

use std::cmp::Reverse;

use self::wordings::SharedWording;
use super::sample::{Sample, SampleMove};
use super::templates;
use crate::check::layout::{Layout, MatchWithLead, Pattern, Slot, Strictness};
use crate::check::model::Settings;
use crate::check::text::{PegNames, Sentence, by_frequency};

/// Two disks already need three different moves. Fewer may be chance, and more prove no more.
const FULL_VARIETY: usize = 3;
/// So many wordings are tried, of those with a direction and of those without. Prose has hundreds.
const MOST_TRIED: usize = 16;
/// A wording cannot win against one that has so many times its lines.
const OUTNUMBERED: usize = 3;
/// These are tried with any names, however odd.
const USUAL_WORDINGS: [&str; 4] = ["zh", "en", "arrow", "{from}{to}"];

/// How well a layout explains a sample. Each field counts only between equals in those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// Whether it finds three different moves.
    has_full_variety: bool,
    /// Whether an arrow or a word says which peg is left.
    is_directed: bool,
    /// How many pegs and numbers stand in those of its moves that go from one known peg to another.
    values: usize,
    /// The moves before the first illegal one. A list is likely to be wrong, so this comes late.
    legal: usize,
    /// Whether no word in it varies for an unknown reason.
    is_explained: bool,
    /// Whether the names show which peg is which.
    is_ordered: bool,
}

struct ScoredLayout {
    score: Score,
    layout: Layout,
}

struct LinesReader<'a> {
    sample: &'a Sample<'a>,
    settings: &'a Settings,
}

pub fn find(sample: &Sample, settings: &Settings) -> Option<Layout> {
    let reader = LinesReader { sample, settings };
    let lines = Vec::from_iter(sample.lines.iter().map(|(_, line)| *line));
    let found = reader.best(&lines, PegNames::given(settings));
    // Most lists are nothing but legal moves, and need no further look.
    let explains_everything =
        |Score { legal, has_full_variety, is_explained, is_ordered, .. }| {
            legal == lines.len() && has_full_variety && is_explained && is_ordered
        };
    if found.as_ref().is_some_and(|it| explains_everything(it.score)) {
        return found.map(|it| it.layout);
    }
    let usual = USUAL_WORDINGS.iter().filter_map(|it| reader.usual(it));
    let best = usual.chain(found).max_by_key(|it| it.score);
    let is_clear = best
        .as_ref()
        .is_some_and(|it| it.score.has_full_variety && it.score.is_directed && it.score.is_ordered);
    if !is_clear && let Some(layout) = without_source::find(sample, settings) {
        return Some(layout);
    }
    let best = best?.layout;
    let mut layout = reader.with_a_second_wording(&best).unwrap_or(best);
    let moves = sample.moves(&layout);
    let may_be_chance = doubts::may_be_chance(&moves, sample, settings)
        || doubts::names_may_be_labels(&moves, &layout);
    let may_be_misread = doubts::may_be_positions(&moves, sample, &layout)
        || doubts::may_be_columns(&moves)
        || doubts::may_be_out_of_step(&layout);
    layout.reservations.may_be_chance = may_be_chance;
    layout.reservations.may_be_misread = may_be_misread;
    Some(layout)
}

/// A `layout` with one more wording: that of a line which it takes for no move.
pub fn with_the_wording_of(line: &str, layout: &Layout) -> Option<Layout> {
    let skeletons = skeleton::skeletons(&[line], &layout.names.longest_first);
    let mut wordings = wordings::shared_by(&skeletons).into_iter();
    let wording = wordings.find(|it| it.names().all(|name| layout.names.has(name)))?;
    Some(Layout {
        patterns: [&layout.patterns[..], &[wording.pattern()]].concat(),
        ..layout.clone()
    })
}

impl LinesReader<'_> {
    /// The best wording among some `lines`, with the `known` names if there are any.
    fn best(&self, lines: &[&str], known: Option<PegNames>) -> Option<ScoredLayout> {
        let skeletons =
            skeleton::skeletons(lines, known.as_ref().map_or(&[], |it| &it.longest_first));
        let (directed, others): (Vec<_>, Vec<_>) =
            wordings::shared_by(&skeletons).into_iter().partition(|it| it.is_directed());
        let tried = |wording: &SharedWording| {
            let names = known.clone().or_else(|| PegNames::of(wording.names(), self.settings))?;
            let found =
                self.tried(Layout::new(Strictness::OUTPUT, vec![wording.pattern()], names))?;
            // Any two words can stand around a `to`. Only several moves show them to be names.
            let are_names =
                found.score.has_full_variety || found.score.is_ordered || known.is_some();
            are_names.then_some(found)
        };
        let best_of = |wordings: &[SharedWording]| {
            let may_win = |it: &&SharedWording| wordings[0].lines < OUTNUMBERED * (it.lines + 1);
            let candidates = wordings.iter().take(MOST_TRIED).filter(may_win).filter_map(tried);
            // Of equals, the first wins.
            candidates.min_by_key(|it| Reverse(it.score))
        };
        match best_of(&directed) {
            Some(best) if best.score.has_full_variety => Some(best),
            best => best_of(&others).into_iter().chain(best).max_by_key(|it| it.score),
        }
    }

    /// One of the [`USUAL_WORDINGS`].
    fn usual(&self, wording: &str) -> Option<ScoredLayout> {
        let mut pattern = Pattern::of(&wording.parse().ok()?);
        pattern.is_directed = pattern.pieces.iter().any(|piece| piece.text().is_some());
        let is_two_bare_names = !pattern.is_directed;
        // Any word can be cut in two, so lines such as `AC` have to be the rule.
        let pairs = self.sample.lines.iter().filter(|(_, line)| line.len() == 2).count();
        if is_two_bare_names && 2 * pairs <= self.sample.lines.len() {
            return None;
        }
        let layout = templates::layout(Strictness::OUTPUT, &[pattern], self.sample, self.settings)?;
        self.tried(layout).filter(|it| !is_two_bare_names || it.score.is_ordered)
    }

    /// A base case often has a wording of its own, and so about every other move has: `Move disk 1
    /// from A to C` takes turns with `A -> B`.
    fn with_a_second_wording(&self, first: &Layout) -> Option<Layout> {
        let unread = self.sample.lines.iter().map(|(_, line)| *line).filter(|it| !first.reads(it));
        let ScoredLayout { score, layout: second } =
            self.best(&Vec::from_iter(unread), Some(first.names.clone()))?;
        let is_as_clear =
            score.is_directed >= first.patterns[0].is_directed && !second.patterns[0].is_bare();
        let mut both = first.clone();
        both.patterns.extend(second.patterns);
        both.prompt = both.prompt.or(second.prompt);

        let moves = self.sample.moves(&both);
        let turns =
            moves.windows(2).filter(|two| two[0].found.pattern != two[1].found.pattern).count();
        let take_turns = turns >= 2 && 2 * turns > moves.len();
        // A line that never changes is the legend of a drawing.
        let varies = score.has_full_variety || moves.len() == FULL_VARIETY;
        (is_as_clear && take_turns && varies).then_some(both)
    }

    /// Reads the sample with a layout, unless all that it finds is a title.
    fn tried(&self, mut layout: Layout) -> Option<ScoredLayout> {
        let LinesReader { sample, settings } = *self;
        layout.prompt = self.prompt(&layout);
        if !layout.names.is_ordered {
            // The names stand in the order of their first use, which may be behind the prompt.
            let used = sample.moves(&layout).into_iter().flat_map(|it| it.found.ends());
            layout.names = PegNames::of(used, settings)?;
        }
        let moves = sample.moves(&layout);
        let score = self.score(&layout, &moves);
        let wording = layout.patterns[0].template();
        log::debug!("'{wording}' with pegs {}: {score:?}", layout.names.names);

        let last = Sentence::new(moves.last()?.found.text());
        let is_a_title =
            last.is_about_the_tower(settings.task.given_disks() == Some(1)) && !last.asks();
        let has_pegs = moves.iter().any(|it| layout.route(it.found.ends()).is_ok());
        let is_a_list = moves.len() >= FULL_VARIETY || has_pegs && !is_a_title;
        is_a_list.then_some(ScoredLayout { score, layout })
    }

    fn score(&self, layout: &Layout, moves: &[SampleMove]) -> Score {
        let pattern = &layout.patterns[0];
        let ends = || moves.iter().map(|it| it.found.ends());
        let routes = || ends().map(|it| layout.route(it).ok().filter(|it| it.from != it.to));
        let values_in_a_move = pattern.slots().filter(|&it| it != Slot::Word).count();
        let mut position = layout.task(self.settings).unwrap_or(self.settings.task.clone()).start;
        Score {
            has_full_variety: by_frequency(ends()).len() >= FULL_VARIETY,
            is_directed: pattern.is_directed,
            values: routes().flatten().count() * values_in_a_move,
            legal: routes().map_while(|it| position.play(it?.from, it?.to, None).ok()).count(),
            is_explained: !pattern.has(Slot::Word),
            is_ordered: layout.names.is_ordered,
        }
    }

    /// The words before the first move, if they do not ask and still cannot be a title. So `Size:` is
    /// a prompt in `Size: A -> B`, but may be a title in `Size: A -> C`, which has the tower's ends.
    fn prompt(&self, layout: &Layout) -> Option<String> {
        let task = layout.task(self.settings).ok()?;
        let lead = self.sample.lines.iter().find_map(|(_, line)| {
            let mut all =
                layout.matches(line).filter(|it| it.counts || !it.found.is_inside_a_prompt());
            let MatchWithLead { found, lead, counts } = all.next()?;
            let has_a_number =
                [Slot::Step, Slot::Disk, Slot::Number].iter().any(|&it| found.pattern.has(it));
            let has_the_ends = layout.route(found.ends()).is_ok_and(|it| task.has_the_ends(it));
            let may_be_a_title = has_the_ends && !has_a_number && all.next().is_none();
            (counts || !may_be_a_title).then_some(lead)
        })?;
        // What several lines begin with is wording.
        let lines_with_it = self.sample.lines.iter().filter(|it| it.1.starts_with(lead)).count();
        (!lead.is_empty() && lines_with_it == 1).then(|| lead.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::Checker;
    use crate::check::input::Passage;
    use crate::check::reader::sample::on_a_growing_sample;
    use crate::puzzle::Peg;

    #[test]
    fn the_lines_that_look_alike_give_the_wording() {
        let settings = &Checker::tower(Peg::A, Peg::C).settings;
        for (text, expected) in [
            ("A -> B\nA -> C\nB -> C", &["{from} -> {to}"][..]),
            ("From A to C:\n1) AB\n2) AC\n3) BC\nTotal: 3", &["{step}) {from}{to}"]),
            ("to B from A\nto C from A\nto C from B", &["to {to} from {from}"]),
            ("A>B A>C B>C", &["{from}>{to}"]),
            ("Size: A -> B\nA -> C\nB -> C", &["{from} -> {to}", "Size: {from} -> {to}"]),
            (
                "top A -> B\ndisk 2: A to C\ntop B -> C",
                &["top {from} -> {to}", "disk {disk}: {from} to {to}"],
            ),
            ("Moving 3 disks from A to C", &[]),
        ] {
            let text = Passage { text, line: 1 };
            let layout = on_a_growing_sample(text, settings, |sample| find(sample, settings));
            let templates = layout.iter().flat_map(Layout::templates).map(|it| it.to_string());
            assert_eq!(Vec::from_iter(templates), expected, "{}", text.text);
        }
    }
}
