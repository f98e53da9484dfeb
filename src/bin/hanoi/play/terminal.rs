//! The full screen: taken over, updated without flicker, and given back however the game ends.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use crossterm::style::Print;
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};

static TAKEN_OVER: AtomicBool = AtomicBool::new(false);

pub struct Screen {
    /// The rows on display, if they are known.
    shown: Option<Vec<String>>,
    columns: usize,
}

impl Screen {
    pub fn open() -> io::Result<Screen> {
        // A panic's message must be printed after the restoring, or it vanishes with the screen.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        #[cfg(unix)]
        restore_on_signals()?;
        let screen = Screen { shown: None, columns: 0 };
        take_over()?;
        // crossterm hears of resizes only from its first poll, which must precede the measuring.
        event::poll(Duration::ZERO)?;
        Ok(screen)
    }

    /// Does what Ctrl-Z does outside raw mode, and measures the screen once the game is resumed.
    pub fn suspend(&mut self) -> io::Result<(usize, usize)> {
        #[cfg(unix)]
        {
            restore();
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
            take_over()?;
        }
        self.measure()
    }

    /// Gives the columns and rows, and makes the next `show` draw everything at that size.
    pub fn measure(&mut self) -> io::Result<(usize, usize)> {
        let (columns, rows) = terminal::size()?;
        (self.shown, self.columns) = (None, columns.into());
        Ok((self.columns, rows.into()))
    }

    /// Rewrites the rows that changed, in one write and without blanking them first.
    pub fn show(&mut self, rows: Vec<String>) -> io::Result<()> {
        let mut frame = Vec::new();
        if self.shown.take_if(|shown| shown.len() > rows.len()).is_some() || self.shown.is_none() {
            queue!(frame, Clear(ClearType::All))?;
        }
        let shown = self.shown.take().unwrap_or_default();
        for (at, row) in rows.iter().enumerate().filter(|&(at, row)| shown.get(at) != Some(row)) {
            queue!(frame, MoveTo(0, at as u16), Print(row))?;
            // After a full row the cursor is still on its last character, which this would erase.
            if console::measure_text_width(row) < self.columns {
                queue!(frame, Clear(ClearType::UntilNewLine))?;
            }
        }
        self.shown = Some(rows);
        let mut stdout = io::stdout().lock();
        stdout.write_all(&frame)?;
        stdout.flush()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

fn take_over() -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    TAKEN_OVER.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(stdout, EnterAlternateScreen, DisableLineWrap, Hide, EnableMouseCapture)
}

/// Failures are ignored: the terminal may be gone, and each step is worth trying.
fn restore() {
    if TAKEN_OVER.swap(false, Ordering::SeqCst) {
        let _ =
            execute!(io::stdout(), DisableMouseCapture, Show, EnableLineWrap, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(unix)]
fn restore_on_signals() -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT])?;
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            // Held to the end, so that no frame is drawn on the restored screen.
            let _stdout = io::stdout().lock();
            restore();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    // Once the terminal is gone, crossterm spins without returning, and no SIGHUP need come.
    std::thread::spawn(|| {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        let polled = rustix::io::retry_on_intr(|| poll(&mut watched, None));
        if polled.is_ok() && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            let _ = signal_hook::low_level::raise(SIGHUP);
        }
    });
    Ok(())
}
