//! Edits for a program that does not parse.

use itertools::Itertools;

use super::Reason;
use super::outline::Outline;

const MISSPELLED: [(&str, &str); 8] = [
    ("else if", "elif"),
    ("elseif", "else if"),
    ("elif", "else if"),
    ("=<", "<="),
    ("=>", ">="),
    ("retrun", "return"),
    ("esle", "else"),
    ("++", " += 1"),
];

fn half_width(letter: char) -> Option<char> {
    match letter {
        '！'..='～' => char::from_u32(u32::from(letter) - 0xfee0),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '\u{3000}' => Some(' '),
        '。' => Some('.'),
        '、' => Some(','),
        '–' | '—' | '−' => Some('-'),
        '【' => Some('['),
        '】' => Some(']'),
        '《' => Some('<'),
        '》' => Some('>'),
        _ => None,
    }
}

/// A line with half-width punctuation outside its strings, and the length of its code before any comment.
fn scan(line: &str, comment: &str) -> (String, usize) {
    let (mut plain, mut quote, mut is_escaped) = (String::new(), None, false);
    for (at, letter) in line.char_indices() {
        let half = half_width(letter).unwrap_or(letter);
        match quote {
            None if line[at..].starts_with(comment) || line[at..].starts_with("/*") => {
                return (plain + &line[at..], at);
            }
            None => quote = Some(letter).filter(|_| matches!(half, '"' | '\'')),
            // A curly quote within straight ones is text, unless nothing else closes them.
            Some(open)
                if !is_escaped
                    && half == half_width(open).unwrap_or(open)
                    && (letter == open || !open.is_ascii() || !line[at..].contains(open)) =>
            {
                quote = None
            }
            Some(_) => {
                plain.push(letter);
                is_escaped = letter == '\\' && !is_escaped;
                continue;
            }
        }
        plain.push(half);
    }
    (plain, line.len())
}

pub(super) fn propose(outline: &mut Outline, error_line: u32) {
    let (source, comment) = (outline.root.source, if outline.is_python() { "#" } else { "//" });
    let starts =
        source.split('\n').scan(0, |start, line| Some((std::mem::replace(start, *start + line.len() + 1), line)));
    let lines = starts.collect_vec();
    full_width(outline, &lines, comment);
    let calls = outline.all(&["print_statement"]).into_iter().rev().fold(source.to_owned(), |mut text, statement| {
        let values = statement.text().trim_start_matches("print").trim();
        text.replace_range(statement.span(), &format!("print({values})"));
        text
    });
    outline.propose(0..source.len(), calls, Reason::PrintWithoutBrackets);
    for missing in outline.nodes.clone().into_iter().filter(|node| node.is_missing()).take(20) {
        if let Some(mark) = [";", ")", "}", "]", ":"].into_iter().find(|&mark| mark == missing.kind()) {
            outline.propose(missing.span(), mark, Reason::MissingMark(mark));
        }
    }
    // The parser may notice an error far from where it is.
    let nearest = (1u32..)
        .zip(&lines)
        .sorted_by_key(|&(number, _)| number.abs_diff(error_line))
        .map(|(_, &(start, line))| (start, line[..scan(line, comment).1].trim_end()));
    let nearest = nearest.filter(|(_, code)| !code.is_empty() && code.len() < 400).take(60).collect_vec();
    for &(start, code) in &nearest {
        line_end(outline, start, code);
    }
    if outline.is_python() {
        indentation(outline, &lines, &nearest);
    }
    for &(start, code) in &nearest {
        within_line(outline, start, code);
    }
    outline.propose(source.trim_end().len()..source.trim_end().len(), "\n}", Reason::MissingMark("}"));
}

/// All of it at once, since one habit causes all.
fn full_width(outline: &mut Outline, lines: &[(usize, &str)], comment: &str) {
    let comments = outline.nodes.iter().filter(|node| {
        node.kind().ends_with("comment") || node.text().starts_with("\"\"\"") || node.text().starts_with("'''")
    });
    let comments = comments
        .map(|node| node.span())
        .filter(|span| outline.root.source[span.clone()].contains('\n'))
        .take(200)
        .collect_vec();
    let mend = |&(start, line): &(usize, &str)| {
        if comments.iter().any(|span| span.contains(&start)) { line.into() } else { scan(line, comment).0 }
    };
    outline.propose(0..outline.root.source.len(), lines.iter().map(mend).join("\n"), Reason::FullWidth);
}

fn line_end(outline: &mut Outline, start: usize, code: &str) {
    let marks: &[&'static str] = if outline.is_python() { &[":", ")"] } else { &[";", "}", "{"] };
    for mark in marks.iter().filter(|&&mark| mark != ";" || !code.ends_with([';', '{', '}'])) {
        outline.propose(start..start + code.len(), format!("{code}{mark}"), Reason::MissingMark(mark));
    }
}

fn within_line(outline: &mut Outline, start: usize, code: &str) {
    let mut change = |at: usize, length: usize, new: &str, reason| {
        outline.propose(start..start + code.len(), [&code[..at], new, &code[at + length..]].concat(), reason);
    };
    for (wrong, right) in MISSPELLED {
        code.find(wrong).into_iter().for_each(|at| change(at, wrong.len(), right, Reason::Spelling));
    }
    let surplus = |open, close| code.matches(open).count().cmp(&code.matches(close).count());
    let is_in_word = |letter: char| letter.is_alphanumeric() || matches!(letter, '"' | '\'');
    let has_open_quote = code.matches('"').count() % 2 == 1;
    for (at, letter) in code.char_indices() {
        let (before, after) = (&code[..at], &code[at + letter.len_utf8()..]);
        match letter {
            '=' if code.contains("if") && !before.ends_with(['=', '<', '>', '!']) && !after.starts_with('=') => {
                change(at, 1, "==", Reason::Assignment)
            }
            ';' | '{' | ':' if surplus('(', ')').is_gt() => change(at, 0, ")", Reason::MissingMark(")")),
            ')' if surplus('(', ')').is_lt() => change(at, 1, "", Reason::StrayMark),
            ',' | ')' if has_open_quote => change(at, 0, "\"", Reason::MissingMark("\"")),
            '}' | '{' | ';' if after.is_empty() && (letter != ';' || before.trim_end().ends_with([')', '}'])) => {
                change(at, 1, "", Reason::StrayMark)
            }
            ')' if !after.starts_with([';', ')']) && !after.is_empty() => {
                change(at + 1, 0, ";", Reason::MissingMark(";"))
            }
            ' ' if !before.trim().is_empty() && after.starts_with(is_in_word) && surplus('(', ')').is_lt() => {
                change(at + 1, 0, "(", Reason::MissingMark("("))
            }
            ' ' if before.contains('(') && before.ends_with(is_in_word) && after.starts_with(is_in_word) => {
                change(at, 0, ",", Reason::MissingMark(","))
            }
            '"' | '\''
                if before.contains('(')
                    && before.ends_with(is_in_word)
                    && code[..at].matches(letter).count().is_multiple_of(2) =>
            {
                change(at, 0, ",", Reason::MissingMark(","))
            }
            '"' if after.starts_with(char::is_alphabetic) => change(at + 1, 0, ",", Reason::MissingMark(",")),
            _ => {}
        }
    }
}

fn indentation(outline: &mut Outline, lines: &[(usize, &str)], nearest: &[(usize, &str)]) {
    let margin_of = |line: &str| line[..line.len() - line.trim_ascii_start().len()].to_owned();
    let source = outline.root.source;
    for tab in ["    ", "        "] {
        let spaced =
            lines.iter().map(|(_, line)| margin_of(line).replace('\t', tab) + line.trim_ascii_start()).join("\n");
        outline.propose(0..source.len(), spaced, Reason::Indentation);
    }
    let margins = nearest
        .iter()
        .map(|(_, code)| margin_of(code))
        .flat_map(|margin| [margin.clone() + "    ", margin])
        .unique()
        .take(8)
        .collect_vec();
    for (&(start, code), margin) in nearest.iter().take(8).cartesian_product(&margins) {
        outline.propose(start..start + margin_of(code).len(), margin, Reason::Indentation);
    }
}
