//! Works out a list's layout from its first lines.
//!
//! It looks only at the text, never at whether a reading would solve the puzzle.

use std::rc::Rc;

use itertools::Itertools;

use super::columns::{Columns, Specimen};
use super::{Layout, Pegs, Roles, Style, foreign, marks};
use crate::read::dialect::{Cut, Draft, Ends, Syntax};
use crate::read::lex::{Class, Kind, Label, Lexer, Place, Sense};
use crate::read::line::Line;
use crate::read::positions::Census;
use crate::read::thresholds::{
    EVIDENCE_OF_BARE_NAMES, EVIDENCE_OF_BARE_NUMBERS, EVIDENCE_OF_DIRECTION, EVIDENCE_OF_KEYS, EVIDENCE_OF_TARGET,
    FARTHEST_SLIP, FEWEST_FOR_REGULARITY, FEWEST_LINES_IN_LIST, FEWEST_MOVES_WITH_ECHO, MOST_STACKS_PER_MOVE,
    MOST_VALUES_COUNTED, RAREST_WORDING, REGULAR_PERCENT, SPARE_MOVES, WIDEST_MOVE,
};
use crate::read::{Ambiguity, Doubt, Terms, remarks};

impl Specimen<'_> {
    fn style(&self) -> Style {
        Style::of(&self.line.form)
    }

    /// As in `[3, 2, 1]`.
    fn is_whole_stack(&self, terms: Terms) -> bool {
        let disks = (0..self.draft.bare.len()).map(|column| self.column(column));
        !self.line.form.shown.is_empty() && terms.disks() > 1 && disks.eq((1..=terms.disks()).rev())
    }

    /// Whether it is two equal letters that name no peg, as in a banner's `H   H`.
    fn is_drawing(&self, lexer: &Lexer) -> bool {
        let letters = || self.draft.likely_pegs().map(|at| self.line.kind(at)).all_equal_value();
        self.style().syntax == Syntax::Ordered
            && self.draft.ends != Ends::AmongNumbers
            && matches!(letters(), Ok(Kind::Letter(letter)) if lexer.lettered(letter).is_none())
    }
}

impl Layout {
    /// The layout of a list that begins with these lines; `None` if they hold no move.
    pub(crate) fn infer(lines: &[Line], terms: Terms, lexer: &Lexer) -> Result<Option<Self>, Doubt> {
        if lines.iter().any(|line| !line.form.shown.is_empty()) {
            let mut census = Census::new(terms);
            for line in lines {
                census.add(line, usize::from(!line.form.phrase.drafts.is_empty() && !line.form.is_title), lexer);
            }
            if census.is_list() {
                return Ok(Some(Self::of_boards(census.boards > SPARE_MOVES, terms, lexer)));
            }
        }
        let mut moves = specimens(lines);
        let drawings = moves.iter().filter(|specimen| specimen.is_drawing(lexer)).count();
        let is_in_strange_letters = |specimen: &Specimen| {
            let is_stranger =
                |at| matches!(specimen.line.kind(at), Kind::Letter(letter) if lexer.lettered(letter).is_none());
            specimen.style().syntax == Syntax::Ordered && specimen.draft.likely_pegs().any(is_stranger)
        };
        if drawings > 1 {
            moves.retain(|specimen| !is_in_strange_letters(specimen));
        }
        drop_stacks(&mut moves);
        let echo = echo(&moves);
        if let Some(echo) = echo {
            moves.retain(|specimen| specimen.style() != echo);
        }
        let best = best_style(&moves, terms, lexer);
        // Numbers among words may be those of steps and disks, and a role may be one of several unknown words.
        let is_shaky = |(class, syntax)| class == Class::Places || syntax <= Syntax::Targeted;
        if best.is_none_or(is_shaky)
            && let Some(doubt) = foreign::unknown_names(lines, terms)
        {
            return Err(doubt);
        }
        let Some(best) = best else { return doubt_without_moves(lines, terms).map_or(Ok(None), Err) };
        moves.retain(|specimen| (specimen.style().class, specimen.style().syntax) == best);
        let is_outline = moves.len() == 1
            && lines.iter().filter(|line| line.form.is_title && remarks::moves_several(&line.form.tokens)).count() >= 2;
        let is_tower = matches!(moves[..], [only] if only.is_whole_stack(terms));
        if is_tower
            || (is_outline && terms.disks() > 1)
            || moves.iter().all(|specimen| is_far_from_pegs(specimen, terms, lexer))
        {
            return Ok(None);
        }
        let mut layout = Self { echo, ..Self::of(moves, terms, lexer)? };
        layout.moves_look_like_titles |= lines.iter().any(|line| line.form.is_title) && counts_mean_disks(lines);
        let mut forms = lines.iter().map(|line| &line.form).dedup_by(|one, next| Rc::ptr_eq(one, next));
        if !forms.all(|form| layout.is_typical(form)) {
            layout.peg_bytes.clear();
        }
        Ok(Some(layout))
    }

    pub(crate) fn of_boards(is_certain: bool, terms: Terms, lexer: &Lexer) -> Self {
        let style = Style { class: lexer.class, ..Style::default() };
        Self { is_of_boards: true, style, is_certain, ..Self::plain(terms, Pegs::standard(terms, lexer)) }
    }

    fn of(mut moves: Vec<Specimen>, terms: Terms, lexer: &Lexer) -> Result<Self, Doubt> {
        let mut layout = Self::plain(terms, Pegs::default());
        let frame = |specimen: &Specimen| {
            (specimen.draft.bare.len(), specimen.draft.leading, specimen.draft.ends == Ends::AmongNumbers)
        };
        let (usual_frame @ (width, _, is_bare), _) = by_frequency(moves.iter().map(frame))[0];
        moves.retain(|specimen| frame(specimen) == usual_frame);
        layout.settle_wordings(&moves);
        if is_bare || layout.is_regular {
            moves.retain(|specimen| !specimen.is_alone() || layout.wordings.contains(&specimen.line.form.wording));
        }
        layout.skips_first = is_bare && width == 2 && moves.len() > 1 && is_size_of_puzzle(&moves[0], terms);
        let moves = &moves[usize::from(layout.skips_first)..];
        let (first, last) = (moves[0], moves[moves.len() - 1]);

        let are_most =
            |is: fn(&Specimen) -> bool| moves.iter().filter(|specimen| is(specimen)).count() * 2 >= moves.len();
        layout.style = Style { is_set_off: are_most(|specimen| specimen.line.form.is_set_off), ..last.style() };
        layout.labels_disks = are_most(|specimen| specimen.draft.disk.is_some());
        layout.columns = Columns::infer(moves, layout.labels_disks, terms)?;
        if terms.has_equal_disks() && are_most(|specimen| matches!(specimen.draft.ends, Ends::Target(_))) {
            return Err(Ambiguity::Source.into());
        }
        layout.moves_look_like_titles = moves.iter().all(|specimen| specimen.line.form.is_title);
        layout.moves_look_like_tallies = are_most(|specimen| remarks::is_tally(specimen.tokens(), specimen.draft));
        if last.is_alone() {
            layout.full_wording = remarks::words(last.tokens());
            layout.marks = marks(last.tokens()).collect();
        } else {
            layout.marks = vec![Kind::Mark('['), Kind::Mark('(')];
        }

        let (mut spelled, mut zeros, mut largest) = (Vec::with_capacity(2 * moves.len()), 0, 0);
        let mut last_roles: Option<(&Draft, Option<Roles>)> = None;
        for &Specimen { line, draft } in moves {
            // Lines of one form share their draft.
            last_roles = last_roles.filter(|&(last, _)| std::ptr::eq(last, draft));
            let (_, roles) = *last_roles.get_or_insert_with(|| (draft, layout.roles(&line.form.tokens, draft)));
            let Some(roles) = roles else { continue };
            if let Some(from) = roles.from {
                spelled.push((line.kind(from), line.spelling(from)));
            }
            spelled.push((line.kind(roles.to), line.spelling(roles.to)));
            let disk = roles.disk.and_then(|at| line.kind(at).number());
            zeros += usize::from(disk == Some(0));
            largest += usize::from(disk == Some(terms.disks()));
        }
        // As with pegs, the rarer of the two numbers that cannot both be disks is the slip.
        layout.disk_numbers = terms.disk_numbers(zeros > largest);
        if layout.style.syntax == Syntax::Plan {
            layout.names_supports = spelled.iter().any(|(kind, _)| kind.is_disk());
            spelled.retain(|(kind, _)| !kind.is_disk());
            layout.style.class = spelled.first().and_then(|(kind, _)| kind.class()).unwrap_or(lexer.class);
        }
        if layout.may_be_directions(&spelled) {
            return Err(foreign::doubt(spelled.iter().map(|&(_, spelling)| spelling), terms));
        }
        layout.pegs = Pegs::infer(&spelled, layout.style, first.is_json_triple(), terms, lexer)?;
        layout.spellings = layout.pegs.spellings(&spelled, layout.style.class, terms, lexer);
        let mut is_listed = [false; 256];
        for &(kind, spelling) in &spelled {
            if let &[byte] = spelling.as_bytes()
                && !std::mem::replace(&mut is_listed[usize::from(byte)], true)
            {
                layout.peg_bytes.push((byte, layout.pegs.peg(kind, terms, lexer)));
            }
        }
        let are_disks_certain = !terms.is_largest_first || layout.disk_source().is_none() || zeros + largest > 0;
        layout.is_certain = moves.len() > terms.pegs() + SPARE_MOVES && layout.pegs.is_certain && are_disks_certain;
        Ok(layout)
    }

    fn settle_wordings(&mut self, moves: &[Specimen]) {
        let alone = || moves.iter().filter(|specimen| specimen.is_alone());
        // Where moves share their lines, one alone with words of its own is more likely a date in a title.
        let are_alone = alone().count() * 2 > moves.len();
        let mut covered = 0;
        for (rank, (wording, count)) in
            by_frequency(alone().map(|specimen| &specimen.line.form.wording)).into_iter().enumerate()
        {
            if (rank == 0 && are_alone) || (count >= 2 && count * RAREST_WORDING >= moves.len()) {
                self.wordings.push(wording.clone());
                covered += count;
            }
        }
        self.is_regular = moves.len() >= FEWEST_FOR_REGULARITY && covered * 100 >= moves.len() * REGULAR_PERCENT;
    }

    /// Whether disks go only "to the left" and "to the right", which may be directions around a circle of pegs.
    fn may_be_directions(&self, spelled: &[(Kind, &str)]) -> bool {
        self.style.syntax == Syntax::Targeted
            && spelled.len() > 2
            && spelled.iter().all(|(kind, _)| matches!(kind, Kind::Place(Place::Nth(0) | Place::Rightmost)))
            && !self.full_wording.iter().any(|word| word.means(Sense::Peg))
    }
}

/// The moves in the sample. Lines that look like titles count only if most lines do.
fn specimens<'a>(lines: &'a [Line<'a>]) -> Vec<Specimen<'a>> {
    let of_lines = |are_titles: bool| {
        let mut specimens = Vec::with_capacity(lines.iter().map(|line| line.form.phrase.drafts.len()).sum());
        for line in lines.iter().filter(|line| line.form.is_title == are_titles) {
            // The last move of a partial line may be cut short.
            let drafts = &line.form.phrase.drafts;
            let may_be_cut = line.form.is_partial && line.form.phrase.cut.is_none();
            let whole = &drafts[..drafts.len().saturating_sub(may_be_cut.into())];
            let is_move =
                |draft: &&Draft| draft.ends != Ends::AmongNumbers || (2..=WIDEST_MOVE).contains(&draft.bare.len());
            specimens.extend(whole.iter().filter(is_move).map(|draft| Specimen { line, draft }));
        }
        specimens
    };
    let moves = of_lines(false);
    if moves.len() >= 2 {
        return moves;
    }
    // Only an outline says how many disks it moves, and not always in the same words.
    let is_outline =
        |line: &Line| line.form.tokens.iter().any(|token| matches!(token.kind, Kind::Number(2.., Label::Quantity)));
    let titles = || lines.iter().filter(|line| line.form.is_title && line.form.only_draft().is_some());
    let alike = by_frequency(titles().filter(|line| !is_outline(line)).map(|line| &line.form.wording))
        .first()
        .map_or(0, |&(_, count)| count);
    let singles = lines.iter().filter(|line| line.form.is_title && !remarks::moves_several(&line.form.tokens)).count();
    let titles = if alike * 100 > lines.len() * REGULAR_PERCENT { singles.max(alike) } else { singles };
    if titles >= FEWEST_LINES_IN_LIST && titles * 2 > lines.len() { of_lines(true) } else { moves }
}

/// Whether `把2个盘子` is written for disk 2. Then the count is 1 in the first move and in every other, as in no outline.
fn counts_mean_disks(lines: &[Line]) -> bool {
    let count =
        |line: &Line| line.form.tokens.iter().find(|token| token.kind.label() == Some(Label::Quantity))?.kind.number();
    let counts = lines.iter().filter(|line| line.form.only_draft().is_some()).map(count);
    let alternates = |(index, count): (usize, Option<u64>)| count.is_some_and(|count| (count == 1) == (index % 2 == 0));
    let mut counts = counts.skip_while(|&count| count != Some(1));
    counts.clone().enumerate().all(alternates) && counts.nth(FEWEST_LINES_IN_LIST - 1).is_some()
}

/// Drops what may be stacks of disks, if many moves in another punctuation stand beside them.
fn drop_stacks(moves: &mut Vec<Specimen>) {
    let is_plain = |specimen: &Specimen| specimen.line.form.shown.iter().all(|shown| shown.hides_moves);
    let plain = moves.iter().filter(|specimen| is_plain(specimen)).count();
    if plain >= 2 && plain < moves.len() && plain * (MOST_STACKS_PER_MOVE + 1) >= moves.len() {
        let usual = moves.iter().rfind(|specimen| is_plain(specimen)).and_then(|model| marks(model.tokens()).next());
        moves.retain(|specimen| is_plain(specimen) || marks(specimen.tokens()).next() == usual);
    }
}

/// Whether bare numbers are so far from any peg's that they are not even a slip.
fn is_far_from_pegs(specimen: &Specimen, terms: Terms, lexer: &Lexer) -> bool {
    let is_far = |at: usize| specimen.line.kind(at).number() > Some((terms.pegs() + FARTHEST_SLIP) as u64);
    specimen.draft.ends == Ends::AmongNumbers
        && lexer.class != Class::Numbers
        && specimen.draft.likely_pegs().any(is_far)
}

/// The way of spelling and joining pegs for which there is the most evidence.
fn best_style(moves: &[Specimen], terms: Terms, lexer: &Lexer) -> Option<(Class, Syntax)> {
    let styles = by_frequency(moves.iter().map(|specimen| (specimen.style().class, specimen.style().syntax)));
    let best = styles.into_iter().max_by_key(|&((class, syntax), count)| {
        let by_syntax = match syntax {
            Syntax::Ordered if class == Class::Numbers => EVIDENCE_OF_BARE_NUMBERS,
            Syntax::Targeted => EVIDENCE_OF_TARGET,
            Syntax::Ordered => EVIDENCE_OF_BARE_NAMES,
            Syntax::Directed => EVIDENCE_OF_DIRECTION,
            Syntax::Keyed | Syntax::Plan => EVIDENCE_OF_KEYS,
        };
        let evidence = by_syntax + usize::from(terms.has_given_names() && class == lexer.class);
        // One line alone, which may be a title, loses to any two that agree.
        ((count - 1) * evidence, evidence, class)
    });
    best.map(|(style, _)| style)
}

/// The weaker of two styles, if the text says every move in both.
fn echo(moves: &[Specimen]) -> Option<Style> {
    let [first, second, ..] = moves else { return None };
    let styles = [first.style(), second.style()];
    let is_echo = |(original, repeat): (&Specimen, &Specimen)| {
        [original.style(), repeat.style()] == styles
            && original.is_alone()
            && repeat.is_alone()
            && if styles[0].class == styles[1].class {
                original.target() == repeat.target()
            } else {
                moves.len() >= FEWEST_MOVES_WITH_ECHO
            }
    };
    let weaker = styles.into_iter().min_by_key(|style| (!style.is_set_off, style.syntax));
    weaker.filter(|_| styles[0] != styles[1] && moves.iter().tuples().all(is_echo))
}

fn doubt_without_moves(lines: &[Line], terms: Terms) -> Option<Doubt> {
    if lines.iter().any(|line| line.form.phrase.cut == Some(Cut::Ungrouped)) {
        return Some(Ambiguity::Numbers.into());
    }
    let names = |line: &Line| Some(remarks::unknown_names(&line.form.tokens)?.map(|at| line.spelling(at).to_owned()));
    let words = lines.iter().filter_map(names).flatten().collect_vec();
    (!words.is_empty()).then(|| foreign::doubt(words.iter().map(String::as_str), terms))
}

/// The distinct values with their counts, the commonest first and, in a tie, the one seen last.
fn by_frequency<T: PartialEq>(values: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut latest_first: Vec<(T, usize)> = Vec::new();
    for (times, value) in values.dedup_with_count() {
        match latest_first.iter().position(|(known, _)| *known == value) {
            Some(found) => {
                latest_first[found].1 += times;
                latest_first[..=found].rotate_right(1);
            }
            None => {
                if latest_first.len() == MOST_VALUES_COUNTED {
                    let rarest = latest_first.iter().rev().position_min_by_key(|(_, count)| *count).unwrap_or(0);
                    latest_first.remove(MOST_VALUES_COUNTED - 1 - rarest);
                }
                latest_first.insert(0, (value, times));
            }
        }
    }
    latest_first.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    latest_first
}

/// Whether two numbers that could not be a move include the number of disks, as in `3 7` or `4 3`.
fn is_size_of_puzzle(first: &Specimen, terms: Terms) -> bool {
    let (disks, other) = (first.column(0), first.column(1));
    first.is_alone() && disks == terms.disks() && (disks == other || disks.max(other) > terms.pegs() as u64)
}
