//! Moves in words, arrows or plain order: `Move disk 1 from A to C`, `A->C`, `1 3`, `Put disk 1 on C`.

use std::ops::Range;

use itertools::Itertools;

use super::boards::{heads_stack, is_board};
use super::{Context, Cut, Draft, Ends, Phrase, Syntax, numbers};
use crate::read::lex::{Around, Class, EDGE, Kind, Label, Sense, Stance, Token};
use crate::read::thresholds::{LONGEST_LEAD, LONGEST_LINK, MOST_TRAILING_NUMBERS};

/// The moves in a part of a line, by the spelling of pegs for which there is the strongest evidence.
pub(super) fn best(tokens: &[Token], part: Range<usize>, context: Context) -> Phrase {
    let own = &tokens[part.clone()];
    let present = Class::ALL.into_iter().filter(|&class| own.has(|kind| kind.class() == Some(class)));
    let phrases = present.map(|class| in_class(own, class, context));
    let best = phrases.max_by_key(|phrase| match phrase.drafts.is_empty() {
        true => (None, phrase.cut.is_some()),
        false => (Some(phrase.syntax), phrase.class == context.lexer.class && context.terms.has_given_names()),
    });
    let mut phrase = best.unwrap_or_default();
    if part.start > 0 {
        phrase.drafts.iter_mut().for_each(|draft| shift(draft, part.start));
        phrase.cut = None;
    }
    phrase
}

fn shift(draft: &mut Draft, by: usize) {
    draft.ends = match draft.ends {
        Ends::Both { from, to } => Ends::Both { from: from + by, to: to + by },
        Ends::Target(to) => Ends::Target(to + by),
        Ends::AmongNumbers => Ends::AmongNumbers,
    };
    draft.disk.iter_mut().chain(&mut draft.step).chain(&mut draft.bare).for_each(|at| *at += by);
    draft.extent = draft.extent.start + by..draft.extent.end + by;
}

pub(super) fn in_class(tokens: &[Token], class: Class, context: Context) -> Phrase {
    let pegs = tokens.iter().positions(|token| token.kind.class() == Some(class)).collect_vec();
    let phrase = |syntax, links: &[Link]| Phrase { drafts: drafts(tokens, links), syntax, ..Phrase::default() };
    let directed = directed_links(tokens, &pegs);
    let mut phrase = if !directed.is_empty() {
        Phrase {
            cut: first_stray_peg(tokens, &pegs, &directed)
                .into_iter()
                .chain(first_blank_move(tokens))
                .chain(first_hedge(tokens, &directed))
                .min()
                .map(Cut::Broken),
            ..phrase(Syntax::Directed, &directed)
        }
    } else if let Some(targets) = targeted_links(tokens, &pegs) {
        phrase(Syntax::Targeted, &targets)
    } else if class != Class::Numbers {
        phrase(Syntax::Ordered, &ordered_links(tokens, &pegs, context))
    } else if !numbers::may_be_moves(tokens, &pegs) {
        Phrase::default()
    } else {
        let labelled = pegs.iter().copied().filter(|&at| tokens.kind(at).label() == Some(Label::Peg)).collect_vec();
        match !labelled.is_empty() && labelled.len() % 2 == 0 {
            true => phrase(Syntax::Ordered, &in_pairs(&labelled)),
            false => numbers::moves(tokens, &pegs, context),
        }
    };
    phrase.class = class;
    stop_at_cut(&mut phrase, tokens);
    phrase
}

/// The tokens of a move's pegs.
#[derive(Clone, Copy)]
struct Link {
    from: Option<usize>,
    to: usize,
}

impl Link {
    fn first(self) -> usize {
        self.from.map_or(self.to, |from| from.min(self.to))
    }

    fn last(self) -> usize {
        self.from.map_or(self.to, |from| from.max(self.to))
    }
}

fn in_pairs(pegs: &[usize]) -> Vec<Link> {
    pegs.iter().tuples().map(|(&from, &to)| Link { from: Some(from), to }).collect()
}

/// The pegs in pairs, unless one is left over or they are the heading of a board.
fn ordered_links(tokens: &[Token], pegs: &[usize], context: Context) -> Vec<Link> {
    let pegs = pegs.iter().copied().filter(|&at| !heads_stack(tokens, at)).collect_vec();
    let is_heading = pegs.len() == context.terms.pegs()
        && pegs.len() > 2
        && pegs.iter().map(|&at| tokens.kind(at)).tuple_combinations().all(|(one, other)| one != other);
    let links = in_pairs(&pegs);
    let are_whole = pegs.len() % 2 == 0 || context.is_partial;
    let are_near = links.iter().all(|link| link.last() - link.first() <= LONGEST_LINK);
    if are_whole && are_near && !is_heading && !numbers::is_formula(tokens) { links } else { Vec::new() }
}

/// The two pegs as source and target, if the words and arrows around them give a direction.
fn direct(tokens: &[Token], first: usize, second: usize) -> Option<Link> {
    let between = Some(&tokens[first + 1..second]).filter(|between| between.len() <= LONGEST_LINK)?;
    let leaves_group =
        between.has(Kind::closes) && !tokens.before(first).opens() && tokens.kind(first).label() == Some(Label::None);
    let numbers = between.iter().filter(|token| token.kind.is_number()).count();
    if leaves_group || numbers > 1 || between.has(|kind| matches!(kind, Kind::Mark(';' | '.'))) {
        return None;
    }
    let (forward, backward) = (Link { from: Some(first), to: second }, Link { from: Some(second), to: first });
    let lead = &tokens[first.saturating_sub(LONGEST_LEAD)..first];
    let lead_word = lead
        .iter()
        .rev()
        .filter_map(|token| token.kind.sense())
        .find(|sense| !matches!(sense, Sense::Peg | Sense::Filler));
    if between.has_sense(Sense::From) {
        return (lead_word == Some(Sense::To) && !lead.has(Kind::is_number)).then_some(backward);
    }
    // In `1. Move disk 2 to peg 3` the first number is no peg.
    if tokens.kind(first).label() == Some(Label::None) && between.has(Kind::is_disk) && between.has_sense(Sense::Move) {
        return None;
    }
    // In `disk 1 to C, disk 2 to B` both pegs are targets.
    let is_target = lead_word == Some(Sense::To) || tokens.before(first) == Kind::Arrow;
    if is_target
        && tokens.kind(first).label() != Some(Label::None)
        && between.has(|kind| kind.is_disk() || kind.is_number())
    {
        return None;
    }
    let is_put_down = lead_word == Some(Sense::From) && between.has_sense(Sense::On);
    let is_forward = is_put_down || between.has(|kind| kind == Kind::Arrow || kind.means(Sense::To));
    let is_backward = between.has(|kind| kind == Kind::BackArrow);
    (is_forward != is_backward).then_some(if is_forward { forward } else { backward })
}

fn directed_links(tokens: &[Token], pegs: &[usize]) -> Vec<Link> {
    let mut links = Vec::new();
    let mut rest = pegs;
    while let &[first, second, ref later @ ..] = rest {
        // Of three numbers in a chain, the pegs are the last two.
        let is_chained = tokens.kind(first).label() == Some(Label::None)
            && later.first() == Some(&(second + 2))
            && tokens.kind(second + 1) == Kind::Arrow;
        let link = direct(tokens, first, second).filter(|_| !is_chained);
        links.extend(link);
        rest = if link.is_some() { later } else { &rest[1..] };
    }
    // A remark in parentheses may quote the move again, or another.
    if let [made, quoted] = links[..] {
        let between = &tokens[made.last()..quoted.first()];
        if !tokens[..made.last()].has_mark('(') && between.has_mark('(') && !between.has_mark(')') {
            links.pop();
        }
    }
    links
}

/// The moves that name a disk and then its target, if every peg before the last is such a target.
fn targeted_links(tokens: &[Token], pegs: &[usize]) -> Option<Vec<Link>> {
    let is_pair = tokens
        .iter()
        .filter(|token| !(token.kind.opens() || token.kind.closes() || token.kind == Kind::Mark(',')))
        .count()
        == 2;
    let is_target = |&to: &usize| {
        let near = to.saturating_sub(LONGEST_LINK)..to;
        let is_disk = |at: usize| {
            tokens.kind(at).is_disk() || (tokens.kind(at).label() == Some(Label::None) && tokens.kind(to).is_name())
        };
        let Some(disk) = near
            .clone()
            .rfind(|&at| is_disk(at) || tokens.kind(at).class() == tokens.kind(to).class())
            .filter(|&at| is_disk(at))
        else {
            return false;
        };
        let between = &tokens[disk + 1..to];
        let is_moved = tokens[near].has_sense(Sense::Move);
        let is_linked =
            between.has(|kind| kind == Kind::Arrow || kind.means(Sense::To) || (is_moved && kind.means(Sense::On)));
        // `1. Go to C` numbers a step.
        let is_step = !tokens.kind(disk).is_disk()
            && (matches!(tokens.kind(disk + 1), Kind::Mark(_)) || between.has_sense(Sense::Disk));
        let is_bare_pair = is_pair && matches!(tokens.kind(to), Kind::Letter(_) | Kind::Named(_));
        (is_linked && !is_step && !between.has_sense(Sense::From)) || is_bare_pair
    };
    let links = pegs.iter().copied().filter(is_target).map(|to| Link { from: None, to }).collect_vec();
    let last = links.last()?.to;
    let sources = pegs.iter().filter(|&&at| at <= last && tokens.kind(at).label() != Some(Label::None)).count();
    (sources <= links.len() && !tokens.has_sense(Sense::From)).then_some(links)
}

/// The first peg that belongs to no move although it stands among moves, or beside an arrow.
fn first_stray_peg(tokens: &[Token], pegs: &[usize], links: &[Link]) -> Option<usize> {
    let mut used = links.iter().flat_map(|link| [link.first(), link.last()]).peekable();
    let (first, last) = (links.first()?.first(), links.last()?.last());
    pegs.iter().copied().filter(|&at| used.next_if_eq(&at).is_none()).find(|&at| {
        let is_by_arrow = tokens.before(at) == Kind::Arrow || tokens.kind(at + 1) == Kind::Arrow;
        match tokens.kind(at) {
            _ if heads_stack(tokens, at) => false,
            // Before the first move, only a source that lost its target is more than a label.
            _ if at < first => tokens.before(at).means(Sense::From) && tokens.kind(at + 1).means(Sense::To),
            Kind::Number(..) => {
                let lacks_source = at < last && tokens.before(at) == Kind::Arrow && tokens.before(at - 1).is_word();
                lacks_source || (links.len() > 1 && tokens.kind(at + 1) == Kind::Arrow && tokens.kind(at + 2) == EDGE)
            }
            _ => is_by_arrow || at < last,
        }
    })
}

/// The first move with a question mark for its source: `?->C`, `from ? to ?`. One that ends a prompt touches its word.
fn first_blank_move(tokens: &[Token]) -> Option<usize> {
    (0..tokens.len()).find(|&at| {
        let ends_question = tokens.touches(at) && (tokens.before(at).is_word() || tokens.before(at).closes());
        let is_source = (tokens.kind(at + 1) == Kind::Arrow && tokens[at + 1].span.len() > 1)
            || tokens.before(at).means(Sense::From);
        let follows_peg = tokens.touches(at) && tokens.before(at).class().is_some();
        tokens.kind(at) == Kind::Mark('?') && is_source && !ends_question && !follows_peg
    })
}

/// The first move that leaves a choice of pegs: `A->B/C`, `A/B->C`, `from A to B or C`.
fn first_hedge(tokens: &[Token], links: &[Link]) -> Option<usize> {
    let is_in_link = |at: usize| {
        links
            .binary_search_by_key(&at, |link| link.first())
            .or_else(|_| links.binary_search_by_key(&at, |link| link.last()))
            .is_ok()
    };
    let offers = |peg: usize, sign: usize, other: usize| {
        let is_or = tokens.get(sign).is_some_and(|token| token.gloss.stance == Some(Stance::Or));
        let is_slash =
            matches!(tokens.kind(sign), Kind::Mark('/' | '|')) && tokens.touches(sign) && tokens.kind(peg).is_name();
        (is_or || is_slash)
            && tokens.kind(other).class() == tokens.kind(peg).class()
            && !is_in_link(other)
            && !heads_stack(tokens, other)
    };
    let hedges = |link: &&Link| {
        let (first, last) = (link.first(), link.last());
        offers(last, last + 1, last + 2 + usize::from(tokens.kind(last + 2).means(Sense::Peg)))
            || (first >= 2 && offers(first, first - 1, first - 2))
    };
    links.iter().find(hedges).map(|link| link.first())
}

/// Whether a token may be a move's disk or step.
fn is_detail(kind: Kind) -> bool {
    kind.is_disk() || matches!(kind.label(), Some(Label::None | Label::Step))
}

/// How many of the numbers after a move's pegs are its own.
fn trailing_details(tokens: &[Token], links: &[Link]) -> usize {
    let details = |range: Range<usize>| tokens[range].iter().filter(|token| is_detail(token.kind)).count();
    match *links {
        // The numbers of a garbled second move are not the first one's.
        [first, second, ..] if tokens[first.last()..second.first()].has(|kind| kind == Kind::Arrow) => 0,
        // What stands between two moves is the end of one and a beginning like that of the first.
        [first, second, ..] => details(first.last() + 1..second.first()).saturating_sub(details(0..first.first())),
        [only] => {
            let tail = only.last() + 1..tokens.len();
            let has_stack =
                tail.clone().any(|at| tokens.kind(at) == Kind::Mark('[') && tokens.kind(at + 2) == Kind::Mark(','));
            // `(on top of disk 4)` is about another disk.
            let is_remark = tokens[tail.clone()]
                .has(|kind| matches!(kind.sense(), Some(Sense::Filler | Sense::On | Sense::Unknown | Sense::Title)));
            let is_plain = !has_stack && !is_remark && !is_board(&tokens[tail.clone()]);
            Some(details(tail)).filter(|&count| is_plain && count <= MOST_TRAILING_NUMBERS).unwrap_or(0)
        }
        [] => 0,
    }
}

/// Gives each move its numbers: those before its pegs and between them, and those after them that are its own.
fn drafts(tokens: &[Token], links: &[Link]) -> Vec<Draft> {
    let trailing = trailing_details(tokens, links);
    let mut start = 0;
    let draft = |(index, &link): (usize, &Link)| {
        let next = links.get(index + 1).map_or(tokens.len(), |next| next.first());
        let is_detail = |&at: &usize| at != link.first() && is_detail(tokens.kind(at));
        let details =
            (start..link.last()).filter(is_detail).chain((link.last() + 1..next).filter(is_detail).take(trailing));
        let ends = link.from.map_or(Ends::Target(link.to), |from| Ends::Both { from, to: link.to });
        let mut draft = Draft { ends, extent: link.first()..link.last() + 1, ..Draft::default() };
        for at in details {
            let is_leading = at < link.last();
            match tokens.kind(at) {
                Kind::Number(_, Label::None) => {
                    draft.bare.push(at);
                    draft.leading += usize::from(is_leading);
                }
                Kind::Number(_, Label::Step) => draft.step = Some(at),
                // A number says more than a size, and the last word before the pegs more than an earlier one.
                Kind::Size(_) if draft.disk.is_some_and(|disk| tokens.kind(disk).is_number()) => {}
                _ if is_leading || draft.disk.is_none() => draft.disk = Some(at),
                _ => {}
            }
            draft.extent = draft.extent.start.min(at)..draft.extent.end.max(at + 1);
        }
        // With no source, the nearest number can only be the disk.
        if link.from.is_none() && draft.disk.is_none() && draft.leading > 0 {
            draft.leading -= 1;
            draft.disk = Some(draft.bare.remove(draft.leading));
        }
        start = draft.extent.end;
        draft
    };
    links.iter().enumerate().map(draft).collect()
}

/// Drops the moves after an ellipsis or a broken move.
fn stop_at_cut(phrase: &mut Phrase, tokens: &[Token]) {
    // `A to C...` only trails off; `A->C, ...` leaves moves out.
    let trails_off = |at: usize| at + 1 == tokens.len() && tokens.touches(at) && tokens.before(at) != Kind::Mark(',');
    let next_starts = phrase.drafts.iter().skip(1).map(|draft| draft.extent.start).chain([tokens.len()]);
    let mut gaps = phrase.drafts.iter().zip(next_starts).flat_map(|(draft, next)| draft.extent.end..next);
    let ellipsis = gaps.find(|&at| tokens.kind(at) == Kind::Ellipsis && !trails_off(at)).map(|at| (at, Cut::Ellipsis));
    let broken = if let Some(cut @ Cut::Broken(at)) = phrase.cut { Some((at, cut)) } else { None };
    if let Some((at, cut)) = ellipsis.into_iter().chain(broken).min_by_key(|&(at, _)| at) {
        phrase.drafts.retain(|draft| draft.likely_pegs().all(|peg| peg < at));
        phrase.cut = Some(cut);
    }
}
