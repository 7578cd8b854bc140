//! What a line is, judged by itself. Lists and prose both go by this.

use itertools::Itertools;

use super::dialect::{Context, Draft, Ends, Syntax, is_board, is_formula};
use super::lex::{Around, Class, Cue, Kind, Label, Sense, Token};
use super::line::{Damage, LineForm, Role, Spoken, Voice};
use super::remarks::{self, is_broken_move, is_ellipsis, pegs_without_words, unknown_words};
use super::thresholds::{LONGEST_TUPLE, MOST_UNKNOWN_WORDS, MOST_WORDS_BY_BOARD};

/// `has_comments` says that the line stands where `#` begins a comment and no heading.
pub(super) fn role(form: &LineForm, context: Context, has_comments: bool) -> Role {
    let (tokens, text) = (&form.tokens[..], context.text.trim());
    match text {
        "" => Role::Blank,
        _ if !has_comments && is_rule(text) => Role::Rule,
        _ if text.strip_prefix("```").is_some_and(|language| !language.contains([' ', '>'])) => Role::Fence,
        _ if is_ellipsis(tokens) => Role::Ellipsis,
        _ if has_comments && is_comment(text) => Role::Comment,
        _ if remarks::says_only_final(tokens, context.text) => Role::Talk,
        _ if form.phrase.drafts.len() <= 1 && remarks::is_recursive_call(tokens) => Role::Aside,
        // A program that is quoted prints `f"{a} -> {c}"`.
        _ if !form.is_bare && tokens.has_mark('{') && (text.contains("(f\"") || text.contains("(f'")) => Role::Aside,
        _ => with_moves(form, context).unwrap_or_else(|| without_moves(form, context.text)),
    }
}

/// Whether `has_comments` can change what a line is.
pub(super) fn depends_on_comments(line: &str) -> bool {
    let line = line.trim();
    is_rule(line) || is_comment(line)
}

fn is_rule(text: &str) -> bool {
    matches!(text, "---" | "***" | "___")
}

fn is_comment(text: &str) -> bool {
    text.starts_with("# ") || text.starts_with("//")
}

fn without_moves(form: &LineForm, line: &str) -> Role {
    let (tokens, phrase, text) = (&form.tokens[..], &form.phrase, line.trim());
    let (words, ends_in_colon) = (unknown_words(tokens, line), text.ends_with([':', '：']));
    let is_numbered = tokens.kind(tokens.skip(0, Kind::is_mark)).is_number();
    let is_broken = || {
        phrase.drafts.is_empty()
            && form.shown.is_empty()
            && Class::ALL.iter().any(|&class| is_broken_move(tokens, class))
    };
    let shows_board = || {
        let introduces = (words > 0 && ends_in_colon && !tokens.has(Kind::is_number)) || remarks::moves_several(tokens);
        (!form.shown.is_empty() || is_board(tokens)) && !form.is_title && !introduces
    };
    let is_count = || remarks::stated_count(tokens).is_some() && !form.is_set_off && !tokens.has_sense(Sense::Move);
    let has_words = tokens.has(|kind| kind.is_word() || (form.is_set_off && matches!(kind, Kind::Place(_))));
    let is_tag = text.starts_with('<') && text.find('>') == Some(text.len() - 1);
    if remarks::disk_onto_disk(tokens).is_some() && !form.is_set_off {
        Role::Aside
    } else if words <= usize::from(is_numbered) && is_broken() {
        Role::Broken(if words == 0 && !tokens.has(Kind::is_blank) { Damage::CutShort } else { Damage::Garbled })
    } else if phrase.cut.is_some()
        && phrase.drafts.is_empty()
        && (phrase.syntax == Syntax::Keyed || phrase.is_bracketed || (phrase.syntax == Syntax::Directed && words <= 1))
    {
        Role::Broken(Damage::Garbled)
    } else if words <= MOST_WORDS_BY_BOARD && shows_board() {
        Role::Aside
    } else if (2..=LONGEST_TUPLE).contains(&pegs_without_words(tokens, Class::Numbers))
        || remarks::lone_tuple(tokens).is_some()
        || Class::ALL.iter().any(|&class| remarks::lacks_bare_peg(tokens, class))
    {
        Role::Broken(Damage::StrayValues)
    } else if words == 0 && !ends_in_colon && is_count() {
        Role::Count
    } else if has_words && !is_tag {
        Role::Talk
    } else {
        Role::Aside
    }
}

/// `None` if the line has no moves, or none that could be meant as such.
fn with_moves(form: &LineForm, context: Context) -> Option<Role> {
    let (tokens, phrase) = (&form.tokens[..], &form.phrase);
    let (first, last) = (phrase.drafts.first()?, phrase.drafts.last()?);
    let is_enclosed = first.is_enclosed(tokens);
    // `A -> C -> B -> A` is the path of a disk.
    let is_path = tokens.kind(last.extent.end) == Kind::Arrow && tokens.has_sense(Sense::Unknown);
    if (form.is_title && !(is_enclosed && ends_line(tokens, last))) || is_path || is_outline(form) {
        return Some(Role::Title);
    }
    let label = label_length(form, first, context.text);
    // A remark is set off by punctuation; without any, the sentence simply goes on.
    let after = &tokens[last.extent.end..];
    let runs_on = after.iter().take_while(|token| token.kind.closes() || !token.kind.is_mark()).count();
    let own = &tokens[label..last.extent.end + runs_on];
    let are_keys =
        phrase.syntax >= Syntax::Keyed || (phrase.is_bracketed && tokens.kind(first.extent.start) == Kind::Mark('{'));
    let words = if are_keys || form.is_bare { 0 } else { unknown_words(own, context.text) };
    let are_pegs = || phrase.drafts.iter().all(|draft| could_be_move(tokens, draft, context));
    let is_plain = match phrase.syntax {
        _ if are_keys => true,
        Syntax::Targeted => words <= MOST_UNKNOWN_WORDS / 2 && !own.has_mark('='),
        Syntax::Ordered if phrase.is_bracketed && phrase.drafts.len() > 1 => are_pegs(),
        Syntax::Ordered => words == 0 && !is_about_numbers(own, first.extent.start.saturating_sub(label)) && are_pegs(),
        _ => words <= MOST_UNKNOWN_WORDS + (phrase.drafts.len() - 1) / 2,
    };
    let is_marked = phrase.syntax > Syntax::Ordered || phrase.is_bracketed || (is_enclosed && are_pegs());
    if !is_plain && !is_marked {
        return None;
    }
    let number = leading_number(form, first);
    let is_step = number.is_some_and(|at| is_step(tokens, first, at));
    let has_talk = |tokens: &[Token]| !form.is_bare && tokens.has_sense(Sense::Unknown);
    let is_amid_talk = has_talk(&tokens[label.min(first.first_peg())..first.first_peg()]) && has_talk(after);
    let is_sentence = phrase.syntax == Syntax::Directed
        && number.is_none_or(|at| at > 1)
        && (is_amid_talk || (own.has_sense(Sense::From) && has_talk(tokens)));
    let lead = &tokens[..number.filter(|_| is_step).unwrap_or(first.first_peg())];
    let voice = match () {
        _ if !phrase.is_bracketed && begins_remark(lead) => Voice::Remark,
        _ if !is_plain || (phrase.drafts.len() == 1 && picks_out_move(lead)) => Voice::Mention,
        _ if is_sentence || words > 1 => Voice::Sentence,
        _ => Voice::Plain,
    };
    let is_conclusion = phrase.is_bracketed || ends_line(tokens, last);
    Some(Role::Moves(Spoken { voice, number, is_step, label, is_conclusion }))
}

/// The token of the number before a line's first move, if that may be a step.
fn leading_number(form: &LineForm, first: &Draft) -> Option<usize> {
    let end = if first.ends == Ends::AmongNumbers { first.bare[0] + 1 } else { first.first_peg() };
    let may_be_step = |&at: &usize| matches!(form.tokens.kind(at).label(), Some(Label::None | Label::Step));
    if form.phrase.syntax == Syntax::Keyed {
        first.step
    } else {
        (0..end).filter(may_be_step).find(|&at| Some(at) != first.disk)
    }
}

/// Whether a word or a full stop says that a number is a step.
fn is_step(tokens: &[Token], first: &Draft, at: usize) -> bool {
    let has_stop = match tokens.kind(at + 1) {
        Kind::Mark(':') => tokens.before(at).means(Sense::Move),
        kind => matches!(kind, Kind::Mark('.' | ')')),
    };
    first.step == Some(at) || tokens.kind(at).label() == Some(Label::Step) || (has_stop && at < first.first_peg())
}

/// How many tokens introduce a line's moves, as `Final answer:` does.
fn label_length(form: &LineForm, first: &Draft, text: &str) -> usize {
    let (tokens, phrase) = (&form.tokens[..], &form.phrase);
    let ends_label =
        |token: &Token| token.kind == Kind::Mark(':') || (token.gloss.cue == Some(Cue::Answer) && !token.follows_space);
    let label_before = |limit: usize| tokens[..limit].iter().rposition(ends_label).map(|end| &tokens[..end]);
    let has_cue = |label: &[Token]| label.iter().any(|token| token.gloss.cue.is_some_and(|cue| cue != Cue::Then));
    let in_words = label_before(first.extent.start.min(first.first_peg()))
        .filter(|label| label.has_sense(Sense::Unknown) || has_cue(label) || remarks::says_only_final(label, text));
    // Before several moves, the numbers in `Part 2:` and `Moves 5-7:` are not the first move's.
    let with_numbers = || {
        let label = Some(first.first_peg()).filter(|_| phrase.drafts.len() > 1).and_then(label_before);
        label
            .filter(|label| has_cue(label) || remarks::step_range(label).is_some() || remarks::states_size(label, text))
    };
    if phrase.syntax >= Syntax::Keyed { 0 } else { in_words.or_else(with_numbers).map_or(0, |label| label.len() + 1) }
}

/// As in `Note that` and `The pattern is`.
fn begins_remark(lead: &[Token]) -> bool {
    let mut cues = lead.iter().filter_map(|token| token.gloss.cue);
    cues.clone().contains(&Cue::Remark) && cues.all(|cue| matches!(cue, Cue::Remark | Cue::Review | Cue::Explanation))
}

/// As in `First move:` and `Last move:`.
fn picks_out_move(lead: &[Token]) -> bool {
    lead.array_windows().any(|[rank, noun, colon]| {
        matches!(rank.kind.sense(), Some(Sense::Nth(0) | Sense::Last))
            && noun.kind.means(Sense::Move)
            && colon.kind == Kind::Mark(':')
    })
}

fn ends_line(tokens: &[Token], draft: &Draft) -> bool {
    let is_dress = |kind: Kind| (kind.is_mark() && kind != Kind::Mark(':')) || kind.means(Sense::Peg);
    tokens.skip(draft.extent.end, is_dress) == tokens.len()
}

/// Whether pegs with no arrow or word between them stand in arithmetic, or in talk about the puzzle.
fn is_about_numbers(tokens: &[Token], first: usize) -> bool {
    let is_assigned = |at: usize| at + 2 == first && tokens.before(at).means(Sense::Move);
    let is_sign = |at: usize| match tokens.kind(at) {
        Kind::Mark('=') => !is_assigned(at),
        kind => matches!(kind, Kind::Mark('^' | '+' | '×') | Kind::Word(Sense::Many | Sense::Title | Sense::Moves, _)),
    };
    is_formula(tokens) || (0..tokens.len()).any(is_sign)
}

/// Whether a move with no arrow or word between its pegs names only pegs that could exist.
fn could_be_move(tokens: &[Token], draft: &Draft, Context { terms, lexer, .. }: Context) -> bool {
    let could_be_peg = |at: usize| match tokens.kind(at) {
        Kind::Number(number, _) => {
            number <= terms.pegs() as u64 || terms.names.find_folded(&number.to_string()).is_some()
        }
        Kind::Letter(letter) => {
            lexer.lettered(letter).is_some() || (letter.is_ascii_uppercase() && !tokens.has(Kind::is_word))
        }
        _ => true,
    };
    (draft.ends != Ends::AmongNumbers || (2..=LONGEST_TUPLE).contains(&draft.bare.len()))
        && draft.likely_pegs().all(could_be_peg)
}

/// Whether most of a line's moves are like those in `2 disks from A to B` or `Phase 1 (moves 1-3): A->B`.
fn is_outline(LineForm { tokens, phrase, .. }: &LineForm) -> bool {
    if phrase.is_bracketed || phrase.syntax != Syntax::Directed || !tokens.has(remarks::may_count_several) {
        return false;
    }
    let (mut several, mut announced, mut start) = (0, 0_u64, 0);
    for draft in &phrase.drafts {
        let lead = &tokens[start.min(draft.first_peg())..draft.first_peg()];
        if start == 0 && counts_moves_of_disk(lead) {
            return true;
        }
        // With no other word, `moves 5-7` only labels a list that may go on below.
        let has_other_words =
            lead.has(|kind| kind.is_word() && !matches!(kind.sense(), Some(Sense::Moves | Sense::Ordinal)));
        announced = announced.saturating_add(remarks::step_range(lead).filter(|_| has_other_words).unwrap_or(0));
        several += usize::from(lists_disks(lead) || ends_in_plural(lead));
        start = draft.likely_pegs().max().unwrap_or(start);
    }
    2 * several > phrase.drafts.len() || announced > phrase.drafts.len() as u64
}

/// As in `Disk 1 moves 4 times`.
fn counts_moves_of_disk(lead: &[Token]) -> bool {
    let is_verb = |kind: Kind| matches!(kind.sense(), Some(Sense::Move | Sense::Moves));
    let after_disk = &lead[lead.skip(0, |kind| !kind.is_disk() && !is_verb(kind))..];
    after_disk.kind(0).is_disk()
        && after_disk.has(is_verb)
        && after_disk.has(|kind| matches!(kind, Kind::Number(2.., Label::Total)))
}

/// As in `disks 1 and 2`.
fn lists_disks(lead: &[Token]) -> bool {
    lead.array_windows().any(|[disks, first, link, last]| {
        let is_link = matches!(link.kind, Kind::Mark('-' | '&' | '+') | Kind::Word(Sense::Filler, _));
        disks.kind.means(Sense::Many) && first.kind.is_number() && is_link && last.kind.is_number()
    })
}

/// Whether the move's own clause speaks of several disks, and of no single one.
fn ends_in_plural(lead: &[Token]) -> bool {
    let start = lead.iter().rposition(|token| matches!(token.kind, Kind::Mark(',' | ';' | '.' | ':'))).unwrap_or(0);
    let is_plural = |at: usize| match lead.kind(at) {
        // `Move 2 disk` is a slip for disk 2.
        Kind::Number(2.., Label::Quantity) => !lead.kind(at + 1).means(Sense::Disk),
        kind => kind.means(Sense::Many),
    };
    (start..lead.len()).any(is_plural) && !lead[start..].has(Kind::is_disk)
}
