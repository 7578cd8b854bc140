//! Which key does what.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::app::Action;
use crate::notation::Names;
use crate::puzzle::Peg;

const COMMAND_LETTERS: [(char, Action); 5] =
    [('u', Action::Undo), ('r', Action::Redo), ('n', Action::Restart), ('h', Action::Hint), ('s', Action::Solve)];

const QUIT: char = 'q';

pub(super) fn quits(key: KeyEvent) -> bool {
    let letter = key.code.as_char().map(|letter| letter.to_ascii_lowercase());
    if key.modifiers.contains(KeyModifiers::CONTROL) { matches!(letter, Some('c' | 'd')) } else { letter == Some(QUIT) }
}

pub(super) fn action(key: KeyEvent, names: &Names) -> Option<Action> {
    Some(match key.code {
        KeyCode::Left => Action::Left,
        KeyCode::Right | KeyCode::Tab => Action::Right,
        KeyCode::Up | KeyCode::Down | KeyCode::Char(' ') => Action::Select,
        KeyCode::Enter => Action::Confirm,
        KeyCode::Esc => Action::Cancel,
        KeyCode::Backspace => Action::Undo,
        KeyCode::Char('?') => Action::Hint,
        KeyCode::Char('+' | '=') => Action::Faster,
        KeyCode::Char('-') => Action::Slower,
        KeyCode::Char(typed) if !key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT) => {
            let typed = typed.to_ascii_lowercase();
            let command = COMMAND_LETTERS.iter().find(|&&(letter, _)| letter == typed).map(|&(_, action)| action);
            let by_place = || Peg::all(names.iter().len()).nth(typed.to_digit(10)?.checked_sub(1)? as usize);
            command.or_else(|| names.find(&typed.to_string()).or_else(by_place).map(Action::Peg))?
        }
        _ => return None,
    })
}

/// The key that the screen suggests for a peg: its name if that is a free key, else its place from 1.
pub(super) fn key_of(peg: Peg, names: &Names) -> Option<char> {
    let name = names[peg].parse::<char>().ok().filter(char::is_ascii_alphanumeric);
    let works = |&key: &char| {
        !key.eq_ignore_ascii_case(&QUIT) && action(KeyCode::Char(key).into(), names) == Some(Action::Peg(peg))
    };
    name.into_iter().chain(char::from_digit(peg.index() as u32 + 1, 10)).find(works)
}
