//! Which language to speak.

use std::env;
use std::sync::LazyLock;

use clap::ValueEnum;
use itertools::Itertools;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Lang {
    En,
    Zh,
}

/// The language of `--lang`, else of the locale.
pub(crate) fn say() -> Lang {
    static CHOSEN: LazyLock<Lang> = LazyLock::new(|| from_arguments().unwrap_or_else(from_locale));
    *CHOSEN
}

/// Help and errors need the language before the arguments are parsed, so they are searched for it.
fn from_arguments() -> Option<Lang> {
    let arguments =
        env::args_os().map(|argument| argument.to_string_lossy().into_owned()).take_while(|argument| argument != "--");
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
