//! Tables, which are read by their headings.

use std::ops::Range;

use itertools::Itertools;

use super::keys::Key;
use super::{Context, Cut, Draft, Ends, Indices, Phrase, Shown, Stack, Syntax, labels, sentence, sole};
use crate::read::lex::{Around, Class, Kind, Sense, Token};
use crate::read::thresholds::{LONGEST_HEADING, MOST_TOKENS_IN_VALUE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Separator {
    Mark(char),
    Tab,
    Space,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Heading {
    separator: Separator,
    columns: Vec<Key>,
    /// How many times those columns stand side by side.
    blocks: usize,
    /// Whether it could itself be a move, as `source,target` could.
    is_of_roles: bool,
}

impl Heading {
    /// The heading that a line is, if it names the columns that make a move, or one for each peg.
    pub(crate) fn of(tokens: &[Token], context: Context, follows_move: bool) -> Option<Self> {
        let is_peg_number = |at: usize| tokens.before(at).means(Sense::Peg) || tokens.kind(at + 1).means(Sense::Peg);
        let has_values = || (0..tokens.len()).any(|at| tokens.kind(at).is_number() && !is_peg_number(at));
        if !(2..=LONGEST_HEADING).contains(&tokens.len()) || has_values() || tokens.has_mark('{') {
            return None;
        }
        let marks = ['|', ';', ','].into_iter().find(|&mark| tokens.has_mark(mark)).map(Separator::Mark);
        let separator = marks.unwrap_or(if context.text.contains('\t') { Separator::Tab } else { Separator::Space });
        let cells = match separator {
            Separator::Space => spaced_titles(tokens),
            _ => cells(tokens, context.text, separator),
        };
        let width = block_width(tokens, &cells);
        let blocks = cells.len().div_ceil(width.max(1));
        let keys = cells[..width].iter().map(|cell| Key::of(&tokens[cell.clone()], context.text));
        // Any sentence has spaces.
        if separator == Separator::Space
            && keys.clone().filter(|key| matches!(key, Key::Other | Key::Stack)).nth(1).is_some()
        {
            return None;
        }
        let columns = keys.collect_vec();
        let count = |key| columns.iter().filter(|&&column| column == key).count();
        let has_ends = count(Key::To) == 1 && (count(Key::From) == 1 || (count(Key::From), count(Key::Disk)) == (0, 1));
        let is_heading = match separator {
            Separator::Space
                if tokens.iter().all(|token| matches!(token.kind, Kind::Named(_))) && tokens.len() == 2 =>
            {
                false
            }
            Separator::Space => has_ends && count(Key::From) == 1,
            Separator::Mark(',' | ';') if !has_ends => {
                count(Key::Stack) == context.terms.pegs() && tokens.has(Kind::is_word)
            }
            _ => {
                has_ends
                    || count(Key::Move) > 0
                    || (count(Key::Stack) == context.terms.pegs() && tokens.has(Kind::is_word))
            }
        };
        let is_of_roles = tokens.iter().all(|token| token.gloss.place.is_some() || token.kind.is_mark());
        (is_heading && !(is_of_roles && follows_move)).then_some(Self { separator, columns, blocks, is_of_roles })
    }

    /// The moves and the board in a row of this table; `None` if the line is no such row.
    pub(super) fn row(
        &self,
        tokens: &mut [Token],
        follows_row: bool,
        context: Context,
    ) -> Option<(Phrase, Vec<Shown>)> {
        let mut cells = cells(tokens, context.text, self.separator);
        let widest = self.columns.len() * self.blocks;
        // pandas prints an index that has no heading.
        if self.separator == Separator::Space && cells.len() == widest + 1 && tokens.kind(0).is_number() {
            cells.remove(0);
        }
        let is_sentence =
            self.separator == Separator::Space && tokens.has(|kind| kind.is_word() || kind == Kind::Arrow);
        // The last rows may leave the later blocks out, and no empty column follows the last block.
        let fits = cells.len() == widest || (self.blocks > 1 && (2..widest).contains(&cells.len()));
        if context.is_partial || is_sentence {
            return None;
        } else if !fits {
            let is_row = follows_row && self.is_malformed_row(tokens, cells.len());
            return is_row.then(|| {
                (Phrase { cut: Some(Cut::Broken(0)), syntax: Syntax::Keyed, ..Phrase::default() }, Vec::new())
            });
        }
        match self.blocks {
            1 => self.block(tokens, &cells, context),
            _ => Some((self.side_by_side(tokens, &cells, context)?, Vec::new())),
        }
    }

    /// Whether a line with too few cells or too many is a row all the same, and neither a total nor a sentence.
    fn is_malformed_row(&self, tokens: &[Token], cells: usize) -> bool {
        let is_of_sum = |kind: Kind| {
            matches!(kind.sense(), Some(Sense::Total | Sense::Moves | Sense::Title)) || kind == Kind::Ellipsis
        };
        let begins_with_value = tokens.kind(tokens.skip(0, Kind::is_mark)).class().is_some();
        self.separator != Separator::Space
            && cells > 1
            && begins_with_value
            && !tokens.has(is_of_sum)
            && !tokens.has(Kind::opens)
    }

    /// The moves of a row's blocks, up to the first that is broken.
    fn side_by_side(&self, tokens: &mut [Token], cells: &[Range<usize>], context: Context) -> Option<Phrase> {
        let mut row = Phrase { syntax: Syntax::Keyed, ..Phrase::default() };
        for cells in cells.chunks(self.columns.len()) {
            let extent = cells[0].start..cells[cells.len() - 1].end;
            let phrase = self.block(tokens, cells, context).map(|(phrase, _)| phrase).unwrap_or_default();
            if let [draft] = &phrase.drafts[..] {
                row.drafts.push(Draft { extent, ..draft.clone() });
                row.class = phrase.class;
            } else if phrase.cut.is_some() || tokens[extent.clone()].has(|kind| kind == Kind::Arrow) {
                row.cut = Some(Cut::Broken(extent.start));
                break;
            }
        }
        (!row.drafts.is_empty() || row.cut.is_some()).then_some(row)
    }

    /// The move and the board in the cells of one block.
    fn block(&self, tokens: &mut [Token], cells: &[Range<usize>], context: Context) -> Option<(Phrase, Vec<Shown>)> {
        let of = |key| {
            self.columns.iter().zip(cells).filter(move |&(&column, _)| column == key).map(|(_, cell)| cell.clone())
        };
        let stacks = of(Key::Stack).map(|disks| Stack { label: None, disks }).collect_vec();
        let has_disks = stacks.iter().any(|stack| tokens[stack.disks.clone()].has(Kind::is_number));
        let shown = (stacks.len() == context.terms.pegs() && has_disks).then(|| Shown {
            extent: stacks[0].disks.start..stacks[stacks.len() - 1].disks.end,
            stacks,
            hides_moves: true,
        });

        let is_number = |cell: &Range<usize>| cell.len() == 1 && tokens.kind(cell.start).is_number();
        let step = of(Key::Step).chain(of(Key::Move)).find(is_number).map(|cell| cell.start);
        let disk = of(Key::Disk).next().and_then(|cell| sole(tokens, cell, Token::as_disk));
        let mut phrase = match of(Key::To).next() {
            Some(target) => self.by_columns(tokens, of(Key::From).next(), target, disk.is_some())?,
            None => of(Key::Move).find_map(|cell| in_cell(tokens, cell, context)).unwrap_or_default(),
        };
        if let [draft] = &mut phrase.drafts[..] {
            (draft.step, draft.disk) = (step, disk.map(|(at, _)| at).or(draft.disk));
            disk.into_iter().for_each(|(at, kind)| tokens[at].kind = kind);
        }
        (!phrase.drafts.is_empty() || phrase.cut.is_some() || shown.is_some())
            .then(|| (phrase, shown.into_iter().collect()))
    }

    fn by_columns(
        &self,
        tokens: &mut [Token],
        source: Option<Range<usize>>,
        target: Range<usize>,
        has_disk: bool,
    ) -> Option<Phrase> {
        let from = source.clone().and_then(|cell| sole(tokens, cell, Token::as_peg));
        let to = sole(tokens, target, Token::as_peg);
        let class = to.and_then(|(_, kind)| kind.class()).unwrap_or_default();
        let ends = match (from, to) {
            // The heading again, or moves that only look like it.
            (_, Some(_)) if class == Class::Places && (self.is_of_roles || Heading::repeats(tokens)) => return None,
            (Some((from, source)), Some((to, _))) if source.class() == Some(class) => Ends::Both { from, to },
            (None, Some((to, _))) if source.is_none() && has_disk => Ends::Target(to),
            // The row of the start has dashes for its move.
            (None, None) => return Some(Phrase::default()),
            _ if self.separator == Separator::Space || tokens.len() > MOST_TOKENS_IN_VALUE * self.columns.len() => {
                return None;
            }
            _ => return Some(Phrase { cut: Some(Cut::Broken(0)), syntax: Syntax::Keyed, ..Phrase::default() }),
        };
        [from, to].into_iter().flatten().for_each(|(at, kind)| tokens[at].kind = kind);
        let drafts = vec![Draft { ends, extent: 0..tokens.len(), ..Draft::default() }];
        Some(Phrase { drafts, syntax: Syntax::Keyed, class, ..Phrase::default() })
    }

    fn repeats(tokens: &[Token]) -> bool {
        !tokens.has(Kind::is_number) && (tokens.has_sense(Sense::Step) || tokens.has_sense(Sense::Disk))
    }
}

/// After how many titles a heading begins again, as `Step | Move | Step | Move` does after two.
fn block_width(tokens: &[Token], titles: &[Range<usize>]) -> usize {
    let words = |title: &Range<usize>| tokens[title.clone()].iter().map(|token| token.kind);
    let repeats = |&width: &usize| titles.iter().zip(&titles[width..]).all(|(one, other)| words(one).eq(words(other)));
    // An empty column may part the blocks.
    let divides = |&width: &usize| (titles.len() + usize::from(titles[width - 1].is_empty())).is_multiple_of(width);
    (2..titles.len().saturating_sub(1)).filter(divides).find(repeats).unwrap_or(titles.len())
}

/// The move that is written out in one cell.
fn in_cell(tokens: &mut [Token], cell: Range<usize>, context: Context) -> Option<Phrase> {
    labels::apply(&mut tokens[cell.clone()], context);
    let mut phrase = sentence::best(tokens, cell, context);
    let draft = phrase.drafts.iter_mut().exactly_one().ok()?;
    if draft.ends == Ends::AmongNumbers {
        let (from, to) = draft.likely_pegs().collect_tuple()?;
        draft.ends = Ends::Both { from, to };
        draft.bare.truncate(draft.bare.len() - 2);
    }
    draft.disk = draft.disk.or(draft.bare.last().copied());
    *draft = Draft { bare: Indices::new(), leading: 0, extent: 0..tokens.len(), ..*draft };
    Some(Phrase { syntax: Syntax::Keyed, ..phrase })
}

/// The titles of a heading that only spaces set apart. `From Peg` and `Disk No.` are one each.
fn spaced_titles(tokens: &[Token]) -> Vec<Range<usize>> {
    let is_suffix =
        |at: usize| !tokens[at].follows_space || matches!(tokens.kind(at).sense(), Some(Sense::Peg | Sense::Sign));
    let starts = (0..tokens.len()).filter(|&at| at == 0 || !is_suffix(at));
    starts.chain([tokens.len()]).tuple_windows().map(|(start, end)| start..end).collect()
}

/// The tokens of each cell. A separator in quotes or brackets is none, and the bars at a row's ends enclose nothing.
fn cells(tokens: &[Token], text: &str, separator: Separator) -> Vec<Range<usize>> {
    let mut cells = Vec::new();
    let (mut start, mut depth, mut is_quoted, mut end_of_last) = (0, 0usize, false, 0);
    for at in 0..=tokens.len() {
        let gap = &text[end_of_last..tokens.get(at).map_or(text.len(), |token| token.span.start)];
        for c in gap.chars() {
            is_quoted ^= c == '"';
            let ends_cell = match separator {
                Separator::Tab => c == '\t',
                Separator::Space => c.is_whitespace() && start < at && at < tokens.len(),
                Separator::Mark(_) => false,
            };
            if ends_cell && depth == 0 && !is_quoted {
                cells.push(std::mem::replace(&mut start, at)..at);
            }
        }
        match tokens.kind(at) {
            kind if kind.opens() => depth += 1,
            kind if kind.closes() => depth = depth.saturating_sub(1),
            Kind::Mark(mark) if separator == Separator::Mark(mark) && depth == 0 && !is_quoted => {
                cells.push(std::mem::replace(&mut start, at + 1)..at);
            }
            _ => {}
        }
        end_of_last = tokens.get(at).map_or(text.len(), |token| token.span.end);
    }
    cells.push(start..tokens.len());
    if separator == Separator::Mark('|') {
        cells.retain(|cell| !cell.is_empty() || (cell.start > 0 && cell.start < tokens.len()));
    }
    cells
}
