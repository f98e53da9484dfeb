//! Colour, progress bars and lines that fit a window.

use std::sync::{Mutex, PoisonError};

use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};
use crossterm::style::{Color, Stylize};
use hanoi::puzzle::Disk;
use hanoi::solve::Progress;
use hanoi::write::Paint;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

use crate::output::platform;
use crate::words;

/// Less than this is over before a bar could be read.
pub const BYTES_WORTH_A_BAR: u64 = 128 << 20;

/// The width of text that does not go to a terminal.
pub const PAGE_COLUMNS: usize = 80;

pub const PLAIN: Paint = |_, text| text;

const DISK_COLOURS: [Color; 6] =
    [Color::Red, Color::Yellow, Color::Green, Color::Cyan, Color::Blue, Color::Magenta];

/// Colour goes wherever `--help` would have it.
pub fn paint(stream: &impl RawStream) -> Paint {
    if AutoStream::choice(stream) == ColorChoice::Never {
        return PLAIN;
    }
    platform::allow_colour();
    coloured
}

fn coloured(disk: Disk, text: String) -> String {
    text.black().on(DISK_COLOURS[(disk as usize - 1) % DISK_COLOURS.len()]).to_string()
}

/// The terminal's width, if it tells.
pub fn window_columns() -> Option<usize> {
    let (columns, _) = crossterm::terminal::size().ok()?;
    (columns > 0).then_some(columns.into())
}

/// Lines of at most so many columns, unless one word or one Chinese clause is wider.
pub fn wrapped(text: &str, columns: usize) -> Vec<String> {
    let options = Options::new(columns).word_separator(WordSeparator::Custom(unbroken_parts));
    let options = options.word_splitter(WordSplitter::NoHyphenation).break_words(false);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// Nothing shows where a Chinese word ends, so Chinese is broken only at its punctuation and its
/// spaces. A run of ASCII within it is a command, and stays whole, as does any text in double quotes.
fn unbroken_parts(text: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let is_chinese = words::lang() == words::Lang::Zh;
    let may_break_at = move |&at: &usize| {
        let (before, after) = text.split_at(at);
        let is_in_quotes = before.matches('"').count() % 2 == 1;
        let is_ascii = |it: char| it.is_ascii();
        let is_in_a_command =
            is_chinese && before.trim_end().ends_with(is_ascii) && after.starts_with(is_ascii);
        let is_at_a_pause =
            before.ends_with([' ', '，', '。', '；', '、', '：']) || after.starts_with('（');
        is_at_a_pause && !after.starts_with(' ') && !is_in_quotes && !is_in_a_command
    };
    let ends =
        text.char_indices().skip(1).map(|(at, _)| at).filter(may_break_at).chain([text.len()]);
    Box::new(ends.scan(0, |start, end| Some(Word::from(&text[std::mem::replace(start, end)..end]))))
}

/// A bar for so many bytes, which shows only on a terminal's stderr and clears itself.
pub fn progress(bytes: u64, worth_a_bar: u64) -> ProgressBar {
    if bytes < worth_a_bar {
        ProgressBar::hidden()
    } else {
        bar(bytes, &with_time_left("{bytes} / {total_bytes}"))
    }
}

/// The same for a number of files, if there are several.
pub fn progress_of_files(files: usize) -> ProgressBar {
    if files < 2 {
        ProgressBar::hidden()
    } else {
        bar(files as u64, &with_time_left("{pos} / {len}"))
    }
}

/// The same for a search, which most often ends well before its bar is full.
pub fn show_search(progress: Option<Progress>) {
    static SHOWN: Mutex<Option<ProgressBar>> = Mutex::new(None);
    let mut shown = SHOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let Some(Progress { positions, limit, at_least, .. }) = progress else {
        *shown = None;
        return;
    };
    let bar = shown.get_or_insert_with(|| bar(limit as u64, "{msg}"));
    bar.set_position(positions as u64);
    bar.set_message(words::searching(at_least));
}

fn with_time_left(figures: &str) -> String {
    [figures, "  ", words::either("还需 {eta_precise}", "ETA {eta}")].concat()
}

fn bar(length: u64, figures: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&["[{wide_bar}] ", figures].concat());
    let bar = ProgressBar::new(length)
        .with_style(style.expect("the template is valid").progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear);
    bar.tick();
    bar
}
