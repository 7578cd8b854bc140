//! Which language to speak.

use std::env;
use std::ffi::OsString;

use clap::ValueEnum;
use clap::builder::PossibleValue;
use itertools::Itertools;

use crate::words::Lang;

impl ValueEnum for Lang {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::En, Self::Zh]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(if *self == Self::En { "en" } else { "zh" }))
    }
}

/// The language of `--lang`, else of the locale.
pub(in crate::cli) fn choose_language(arguments: &[OsString]) -> Lang {
    from_arguments(arguments).unwrap_or_else(from_locale)
}

/// Help and errors need the language before the arguments are parsed, so they are searched for it.
fn from_arguments(arguments: &[OsString]) -> Option<Lang> {
    let arguments = arguments.iter().map(|argument| argument.to_string_lossy()).take_while(|argument| argument != "--");
    let values = arguments.tuple_windows().filter_map(|(before, this)| {
        Lang::from_str(if before == "--lang" { &this } else { this.strip_prefix("--lang=")? }, true).ok()
    });
    values.last()
}

/// As in gettext, the preferences in `LANGUAGE` come before the locale, unless that is C.
fn from_locale() -> Lang {
    let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let stated = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    let is_c = stated.as_ref().is_some_and(|locale| matches!(locale.split('.').next(), Some("C" | "POSIX")));
    let preferred = variable("LANGUAGE").filter(|_| !is_c).and_then(|list| list.split(':').find_map(spoken));
    preferred.or_else(|| spoken(&stated.or_else(sys_locale::get_locale)?)).unwrap_or(Lang::En)
}

fn spoken(locale: &str) -> Option<Lang> {
    Lang::from_str(locale.get(..2)?, true).ok()
}
