//! The full screen: taken over, updated without flicker, and given back however the game ends.

use std::io::{self, BufWriter, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use crossterm::style::Print;
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};

use crate::output::signals::Temporary;

/// In bytes: room for a whole frame in colour, so that it goes out in one write.
const FRAME_BYTES: usize = 256 << 10;

static TAKEN_OVER: AtomicBool = AtomicBool::new(false);

pub struct Screen {
    /// The rows on display, if they are known.
    shown: Option<Vec<String>>,
    columns: usize,
    events: Receiver<io::Result<Event>>,
    _restorer: Temporary<Restorer>,
}

/// Gives the terminal back when it is dropped.
struct Restorer;

impl Drop for Restorer {
    fn drop(&mut self) {
        restore();
    }
}

impl Screen {
    pub fn open() -> io::Result<Screen> {
        // A panic's message must be printed after the restoring, or it vanishes with the screen.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let (sender, events) = channel();
        #[cfg(unix)]
        {
            follow_stops_and_resizes(sender.clone())?;
            end_with_the_terminal();
        }
        let _restorer = Temporary::new(|| Ok(Restorer))?;
        take_over()?;
        read_keys(sender);
        Ok(Screen { shown: None, columns: 0, events, _restorer })
    }

    /// Waits for a key, a click or a resize, but not past the `deadline`.
    pub fn next_event(&self, deadline: Option<Instant>) -> io::Result<Option<Event>> {
        let wait =
            deadline.map_or(Duration::MAX, |it| it.saturating_duration_since(Instant::now()));
        match self.events.recv_timeout(wait) {
            Ok(event) => event.map(Some),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(io::ErrorKind::UnexpectedEof.into()),
        }
    }

    /// Does what Ctrl-Z does outside raw mode. A resize tells when the game is resumed.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        if can_be_resumed() {
            // The shell may take the terminal back as soon as any process of the job stops.
            restore();
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        }
        Ok(())
    }

    /// Gives the columns and rows, and makes the next `show` draw everything at that size.
    pub fn measure(&mut self) -> io::Result<(usize, usize)> {
        let (columns, rows) = terminal::size()?;
        (self.shown, self.columns) = (None, columns.into());
        Ok((self.columns, rows.into()))
    }

    /// Rewrites the rows that changed, in one write and without blanking them first.
    pub fn show(&mut self, rows: Vec<String>) -> io::Result<()> {
        // In the legacy Windows console, crossterm flushes and then moves the cursor at once. Text
        // that was only collected would all land on the last row.
        let mut frame = BufWriter::with_capacity(FRAME_BYTES, io::stdout().lock());
        if !TAKEN_OVER.load(Ordering::SeqCst) {
            return Ok(());
        }
        if self.shown.take_if(|shown| shown.len() > rows.len()).is_some() || self.shown.is_none() {
            queue!(frame, Clear(ClearType::All))?;
        }
        let shown = self.shown.take().unwrap_or_default();
        for (at, row) in rows.iter().enumerate().filter(|&(at, row)| shown.get(at) != Some(row)) {
            queue!(frame, MoveTo(0, at as u16), Print(row))?;
            // After a full row the cursor is still on its last character, which this would erase.
            if textwrap::core::display_width(row) < self.columns {
                queue!(frame, Clear(ClearType::UntilNewLine))?;
            }
        }
        self.shown = Some(rows);
        frame.flush()
    }
}

/// After a key sequence that it does not know, crossterm waits for the next key whatever its
/// timeout. So it gets a thread of its own.
fn read_keys(sender: Sender<io::Result<Event>>) {
    thread::spawn(move || while sender.send(event::read()).is_ok() {});
}

fn take_over() -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    TAKEN_OVER.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(stdout, EnterAlternateScreen, DisableLineWrap, Hide, EnableMouseCapture)
}

/// Failures are ignored: the terminal may be gone, and each step is worth trying.
fn restore() {
    let mut stdout = io::stdout().lock();
    if TAKEN_OVER.swap(false, Ordering::SeqCst) {
        let _ = execute!(stdout, DisableMouseCapture, Show, EnableLineWrap, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

/// A job that leads its session, as in a terminal opened just for it, has no shell to resume it.
#[cfg(unix)]
fn can_be_resumed() -> bool {
    use rustix::process::{getpgrp, getsid};
    getsid(None).is_ok_and(|session| session != getpgrp())
        && !crate::output::signals::is_ignored(signal_hook::consts::SIGTSTP)
}

/// crossterm reports resizes too, but not while it waits after an unknown key.
#[cfg(unix)]
fn follow_stops_and_resizes(sender: Sender<io::Result<Event>>) -> io::Result<()> {
    use signal_hook::consts::{SIGTSTP, SIGWINCH};
    use signal_hook::low_level::emulate_default_handler;

    let stop = (!crate::output::signals::is_ignored(SIGTSTP)).then_some(SIGTSTP);
    let mut signals = signal_hook::iterator::Signals::new(stop.into_iter().chain([SIGWINCH]))?;
    thread::spawn(move || {
        for signal in signals.forever() {
            if signal == SIGTSTP {
                let _stdout = io::stdout().lock();
                restore();
                // This returns when the game is resumed.
                let _ = emulate_default_handler(signal).and_then(|()| take_over());
            }
            // Either way, everything has to be drawn again.
            let _ =
                sender.send(terminal::size().map(|(columns, rows)| Event::Resize(columns, rows)));
        }
    });
    Ok(())
}

/// Once the terminal is gone, crossterm spins without returning, and no SIGHUP need come.
#[cfg(unix)]
fn end_with_the_terminal() {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    /// It looks again and again, because one long wait on macOS misses all that follows a key.
    const BETWEEN_LOOKS: Duration = Duration::from_millis(200);

    thread::spawn(|| {
        let stdin = io::stdin();
        loop {
            let mut watched = [PollFd::new(&stdin, PollFlags::IN)];
            let polled = poll(&mut watched, Some(&Timespec::default()));
            if polled.is_ok() && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
                let _ =
                    signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGHUP);
            }
            thread::sleep(BETWEEN_LOOKS);
        }
    });
}
