//! Colour and progress bars: what only a terminal gets.

use crossterm::style::{Color, Stylize};
use hanoi::puzzle::Disk;
use hanoi::write::Paint;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::platform;

/// Less than this is over before a bar could be read.
pub const BYTES_WORTH_A_BAR: u64 = 128 << 20;

const DISK_COLOURS: [Color; 6] =
    [Color::Red, Color::Yellow, Color::Green, Color::Cyan, Color::Blue, Color::Magenta];

pub fn paint(terminal: bool) -> Paint {
    let declined = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if terminal && !declined && platform::understands_colour() { coloured } else { |_, text| text }
}

fn coloured(disk: Disk, text: String) -> String {
    text.black().on(DISK_COLOURS[(disk as usize - 1) % DISK_COLOURS.len()]).to_string()
}

/// A bar for so many bytes, which shows only on a terminal's stderr and clears itself.
pub fn progress(bytes: u64, worth_a_bar: u64) -> ProgressBar {
    if bytes < worth_a_bar {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("[{wide_bar}] {bytes} / {total_bytes}  ETA {eta}");
    ProgressBar::new(bytes)
        .with_style(style.expect("the template is valid").progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear)
}
