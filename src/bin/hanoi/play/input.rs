//! What each key and click means.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use hanoi::puzzle::Peg;
use hanoi::text::fold;

use super::session::Action;
use super::view::View;

pub enum Input {
    Act(Action),
    Resize,
    Quit,
}

pub fn interpret(event: Event, view: &View) -> Option<Input> {
    match event {
        // Windows also reports the release of a key.
        Event::Key(key) if key.kind != KeyEventKind::Release => press(key),
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
            view.peg_at(mouse.column, mouse.row).map(|peg| Input::Act(Action::Pick(peg)))
        }
        Event::Resize(..) => Some(Input::Resize),
        _ => None,
    }
}

fn press(key: KeyEvent) -> Option<Input> {
    if key.modifiers.contains(KeyModifiers::CONTROL) {
        return (key.code == KeyCode::Char('c')).then_some(Input::Quit);
    }
    Some(Input::Act(match key.code {
        KeyCode::Left => Action::Left,
        KeyCode::Right => Action::Right,
        KeyCode::Enter | KeyCode::Up | KeyCode::Down => Action::PickAtCursor,
        KeyCode::Esc => Action::PutBack,
        KeyCode::Char(c) => match &*fold(&c.to_lowercase().to_string()) {
            "1" | "a" => Action::Pick(Peg::A),
            "2" | "b" => Action::Pick(Peg::B),
            "3" | "c" => Action::Pick(Peg::C),
            " " => Action::PickAtCursor,
            "u" => Action::Undo,
            "r" => Action::Redo,
            "h" => Action::Hint,
            "n" => Action::Restart,
            "p" => Action::ToggleSolver,
            "." => Action::SolverStep,
            "+" | "=" => Action::Faster,
            "-" | "_" => Action::Slower,
            "q" => return Some(Input::Quit),
            _ => return None,
        },
        _ => return None,
    }))
}
