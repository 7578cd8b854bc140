//! `completions` and `man`: other forms of the command line's definitions.

use std::io::Write;
use std::path::Path;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ValueHint};
use clap_complete::Shell;
use clap_mangen::Man;
use itertools::Itertools;

use crate::cli::args;
use crate::cli::failure::Result;
use crate::cli::output::{self, Replacement};
use crate::notation::{Format, NAMED_RULES};
use crate::words::{Lang, quoted};

pub(super) fn print_completions(shell: Shell, say: Lang) -> Result {
    let mut command =
        args::command(say).mut_args(with_suggestions).mut_subcommands(|command| command.mut_args(with_suggestions));
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "hanoi", &mut script);
    if shell == Shell::PowerShell {
        script = String::from_utf8_lossy(&script).split('\n').map(in_ascii).join("\n").into();
    }
    let mut out = output::plain();
    out.write_all(&script)?;
    Ok(out.flush()?)
}

/// Without a hint, shells offer the names of files for every value.
fn with_suggestions(arg: Arg) -> Arg {
    match arg.get_id().as_str() {
        "format" => arg.value_parser(PossibleValuesParser::new(Format::names())),
        "rules" => arg.value_parser(NAMED_RULES.map(|(name, _)| name)),
        _ if arg.get_action().takes_values() && arg.get_value_hint() == ValueHint::Unknown => {
            arg.value_hint(ValueHint::Other)
        }
        _ => arg,
    }
}

/// A line of PowerShell, whose last argument may be a description. Windows reads a script in the local code page,
/// where a byte of UTF-8 can swallow the closing quote.
fn in_ascii(line: &str) -> String {
    let Some((call, description)) = line.rsplit_once(", '").filter(|_| !line.is_ascii()) else { return line.into() };
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(ascii @ ..0x80) if ascii != b'\\' => char::from(ascii).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    format!("{call}, [regex]::Unescape('{})", description.encode_utf16().map(escape).format(""))
}

pub(super) fn write_man_pages(folder: &Path, say: Lang) -> Result {
    std::fs::create_dir_all(folder)
        .map_err(|error| say.cannot_write(quoted(&folder.to_string_lossy()), say.cause(&error)))?;
    let mut hanoi = args::command(say);
    hanoi.build();
    for command in hanoi.get_subcommands().chain([&hanoi]) {
        // An empty date must be written as such, or the next field takes its place.
        let page = Man::new(command.clone()).date(r#""""#).source(concat!("hanoi ", env!("CARGO_PKG_VERSION")));
        let mut text = Vec::new();
        page.render(&mut text)?;
        let mut file = Replacement::create(&folder.join(page.get_filename()), say)?;
        file.write(&text)?;
        file.commit()?;
    }
    Ok(())
}
