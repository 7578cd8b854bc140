//! Mistakes on the command line, in the user's language.

use std::error::Error;

use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::values::Expected;
use crate::notation::Setup;
use crate::words::{Lang, quoted};

pub(super) fn describe(error: &clap::Error, say: Lang) -> String {
    let context = |kind| match error.get(kind) {
        Some(ContextValue::Strings(several)) => several.join(", "),
        value => value.map(ToString::to_string).unwrap_or_default(),
    };
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let mistake = match error.kind() {
        ErrorKind::InvalidSubcommand => match context(ContextKind::InvalidSubcommand) {
            start if Setup::default().read(&start).is_ok() && !start.contains(char::is_control) => {
                return say.start_without_command(start);
            }
            name => say.unknown_command(quoted(&name)),
        },
        ErrorKind::UnknownArgument => say.unknown_argument(quoted(&argument)),
        ErrorKind::MissingRequiredArgument => say.missing_argument(argument),
        ErrorKind::ArgumentConflict => say.conflicting_arguments(argument, context(ContextKind::PriorArg)),
        ErrorKind::InvalidValue if value.is_empty() => say.missing_value(argument),
        ErrorKind::InvalidValue => {
            say.bad_value(quoted(&value), argument, say.expected_one_of(context(ContextKind::ValidValue)))
        }
        ErrorKind::ValueValidation => {
            let expected = match error.source().and_then(|source| source.downcast_ref()) {
                Some(Expected::Number(least, most)) => say.expected_number(least, most),
                Some(Expected::Size) | None => say.expected_size(),
            };
            say.bad_value(quoted(&value), argument, expected)
        }
        ErrorKind::TooManyValues => say.takes_no_value(argument),
        ErrorKind::InvalidUtf8 => say.argument_not_unicode(),
        _ => say.bad_arguments(),
    };
    let suggestions = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg].map(context).concat();
    // The likeliest comes last.
    let suggested = suggestions.rsplit(", ").next().unwrap_or_default();
    let advice = if suggested.is_empty() { say.see_help() } else { say.did_you_mean(suggested) };
    format!("{mistake}\n{advice}")
}
