//! Which language to speak.

use std::env;
use std::ffi::OsString;

use clap::ValueEnum;
use clap::builder::PossibleValue;
use itertools::Itertools;

use crate::present::Lang;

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

fn from_locale() -> Lang {
    let stated = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .filter_map(|name| env::var(name).ok())
        .find(|value| !value.is_empty());
    let locale = stated.or_else(sys_locale::get_locale).unwrap_or_default();
    if locale.to_lowercase().starts_with("zh") { Lang::Zh } else { Lang::En }
}
