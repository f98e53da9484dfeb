//! The reader for a program's output: its moves are the lines that look alike.

mod doubts;
mod skeleton;
mod wordings;

use std::cmp::Reverse;

use self::wordings::SharedWording;
use super::sample::Sample;
use super::templates;
use crate::check::model::Settings;
use crate::check::scan::{Layout, Origin, Pattern, Sighting};
use crate::check::text::{PegNames, Sentence, by_frequency};
use crate::write::{Field, Template};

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
    has_full_variety: bool,
    is_directed: bool,
    /// The pegs and numbers in those of its moves that go from one known peg to another.
    values: usize,
    /// The moves before the first illegal one. A list is likely to be wrong, so this comes late.
    legal: usize,
    /// Whether no word in it varies for an unknown reason.
    is_explained: bool,
    /// Whether the names show which peg is which.
    is_ordered: bool,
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
    let is_plain = |it: &Score| {
        it.legal >= lines.len() && it.has_full_variety && it.is_explained && it.is_ordered
    };
    if found.as_ref().is_some_and(|(score, _)| is_plain(score)) {
        return found.map(|(_, layout)| layout);
    }
    let usual = USUAL_WORDINGS.iter().filter_map(|it| reader.usual(it));
    let (_, layout) = usual.chain(found).max_by_key(|(score, _)| *score)?;
    let layout = reader.with_a_second_wording(&layout).unwrap_or(layout);
    let (moves, mut found) = (sample.moves(&layout), layout.clone());
    found.reservations.may_be_chance = doubts::may_be_chance(&moves, sample, settings);
    found.reservations.may_be_positions = doubts::may_be_positions(&moves, &layout);
    Some(found)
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
    fn best(&self, lines: &[&str], known: Option<PegNames>) -> Option<(Score, Layout)> {
        let skeletons =
            skeleton::skeletons(lines, known.as_ref().map_or(&[], |it| &it.longest_first));
        let (directed, others): (Vec<_>, Vec<_>) =
            wordings::shared_by(&skeletons).into_iter().partition(|it| it.is_directed());
        let tried = |wording: &SharedWording| {
            let names = known.clone().or_else(|| PegNames::of(wording.names(), self.settings))?;
            let found = self.tried(Layout::new(Origin::Lines, vec![wording.pattern()], names));
            // Any two words can stand around a `to`. Only several moves show them to be names.
            found.filter(|(score, _)| score.has_full_variety || score.is_ordered || known.is_some())
        };
        let best_of = |wordings: &[SharedWording]| {
            let may_win = |it: &&SharedWording| wordings[0].lines < OUTNUMBERED * (it.lines + 1);
            let candidates = wordings.iter().take(MOST_TRIED).filter(may_win).filter_map(tried);
            // Of equals, the first wins.
            candidates.min_by_key(|(score, _)| Reverse(*score))
        };
        match best_of(&directed) {
            Some(best) if best.0.has_full_variety => Some(best),
            best => best_of(&others).into_iter().chain(best).max_by_key(|(score, _)| *score),
        }
    }

    fn usual(&self, wording: &str) -> Option<(Score, Layout)> {
        let pieces = wording.parse::<Template>().ok()?.pieces;
        let is_directed = pieces.iter().any(|piece| piece.text().is_some());
        // Any word can be cut in two, so lines of two letters or digits have to be the rule.
        let pairs = self.sample.lines.iter().filter(|(_, line)| line.len() == 2).count();
        let pattern = (is_directed || 2 * pairs > self.sample.lines.len())
            .then(|| Pattern::new(pieces, is_directed))?;
        let layout = templates::layout(Origin::Lines, vec![pattern], self.sample, self.settings)?;
        self.tried(layout).filter(|(score, _)| is_directed || score.is_ordered)
    }

    /// A base case often has a wording of its own, and so about every other move.
    fn with_a_second_wording(&self, first: &Layout) -> Option<Layout> {
        let unread = self.sample.lines.iter().map(|(_, line)| *line).filter(|it| !first.reads(it));
        let (score, second) = self.best(&Vec::from_iter(unread), Some(first.names.clone()))?;
        let is_as_plain =
            score.is_directed >= first.patterns[0].is_directed && !second.patterns[0].is_bare();
        let mut both = first.clone();
        both.patterns.extend(second.patterns);
        both.prompt = both.prompt.or(second.prompt);
        let moves = self.sample.moves(&both);
        let turns =
            moves.windows(2).filter(|two| two[0].found.pattern != two[1].found.pattern).count();
        // A line that never changes is the legend of a drawing.
        let varies = score.has_full_variety || moves.len() == FULL_VARIETY;
        (is_as_plain && varies && turns >= 2 && 2 * turns > moves.len()).then(|| both.clone())
    }

    /// Reads the sample with a layout, unless all that it finds is a title.
    fn tried(&self, mut layout: Layout) -> Option<(Score, Layout)> {
        let LinesReader { sample, settings } = *self;
        layout.prompt = self.prompt(&layout);
        if !layout.names.is_ordered {
            // They stand in the order of their first use, which may be behind the prompt.
            let used = sample.moves(&layout).into_iter().flat_map(|it| it.found.ends());
            layout.names = PegNames::of(used, settings)?;
        }
        let moves = sample.moves(&layout);
        let ends = || moves.iter().map(|it| it.found.ends());
        let routes = || ends().map(|it| layout.route(it).ok().filter(|it| it.from != it.to));
        let mut position = layout.task(settings).unwrap_or(settings.task.clone()).start;
        let score = Score {
            has_full_variety: by_frequency(ends()).len() >= FULL_VARIETY,
            is_directed: layout.patterns[0].is_directed,
            values: routes().flatten().count()
                * layout.patterns[0].fields().filter(|&it| it != Field::Word).count(),
            legal: routes().map_while(|it| position.play(it?.from, it?.to, None).ok()).count(),
            is_explained: !layout.patterns[0].has(Field::Word),
            is_ordered: layout.names.is_ordered,
        };
        log::debug!(
            "'{}' with pegs {}: {score:?}",
            layout.patterns[0].template(),
            layout.names.names
        );
        let last = Sentence::new(moves.last()?.found.text());
        let is_a_title =
            last.is_about_the_tower(settings.task.given_disks() == Some(1)) && !last.asks();
        let has_pegs = ends().any(|it| layout.route(it).is_ok());
        (moves.len() >= FULL_VARIETY || has_pegs && !is_a_title).then_some((score, layout))
    }

    /// The words before the first move, if they do not ask and still cannot be a title: that has
    /// only the start and the goal in it, and no move right after it.
    fn prompt(&self, layout: &Layout) -> Option<String> {
        let task = layout.task(self.settings).ok()?;
        let first_move = self.sample.lines.iter().find_map(|(_, line)| {
            let mut all =
                layout.sightings(line).filter(|it| it.counts || !it.found.is_inside_a_prompt());
            let Sighting { found, lead, counts } = all.next()?;
            let has_a_number =
                [Field::Step, Field::Disk, Field::Number].map(|it| found.number(it)) != [None; 3];
            let has_the_ends = layout.route(found.ends()).is_ok_and(|it| task.has_the_ends(it));
            (counts || has_a_number || !has_the_ends || all.next().is_some()).then_some(lead)
        });
        // What several lines begin with is wording.
        let lines_with =
            |lead: &str| self.sample.lines.iter().filter(|it| it.1.starts_with(lead)).count();
        first_move.filter(|lead| !lead.is_empty() && lines_with(lead) == 1).map(String::from)
    }
}
