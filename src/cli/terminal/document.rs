//! A document as lines for a terminal.

use itertools::Itertools;

use super::table::{side_by_side, table_lines, widest};
use super::{BOLD, DIM, PAGE_WIDTH, paint, styled, wrap};
use crate::notation::Names;
use crate::picture::ascii::{MOST_DRAWN_DISKS, describe_board, draw_board, pad, stacks_in_a_line, whole_board, width};
use crate::words::Lang;
use crate::words::document::{Align, Aside, Block, Document, Figure, Fold, TreeRow};

/// Beside a stack of calls, a board may be as tall as that is.
const MOST_DISKS_BESIDE_CALLS: u32 = 100;

/// The columns of a tree are aligned within runs of this many rows, so that a tree of any size streams.
const ALIGNED_ROWS: usize = 4096;

type Lines<'a> = Box<dyn Iterator<Item = String> + 'a>;

pub(crate) fn render(Document { names, blocks }: Document, say: Lang) -> impl Iterator<Item = String> {
    let (mut follows_closely, mut follows_finding, mut margin) = (true, false, "");
    blocks.into_iter().flat_map(move |block| {
        let is_finding = matches!(block, Block::Title(_) | Block::Line(_) | Block::Quote { .. });
        let is_heading = matches!(block, Block::Heading(_));
        let needs_gap = !((follows_closely && !matches!(block, Block::Tree(_))) || (follows_finding && is_finding));
        margin = if is_heading { "  " } else { margin };
        let mut lines = lines_of(block, &names, margin, say).peekable();
        let gap = (needs_gap && lines.peek().is_some()).then(String::new);
        (follows_closely, follows_finding) = (is_heading, is_finding);
        gap.into_iter().chain(lines).map(|line| line.trim_end().to_owned())
    })
}

fn lines_of<'a>(block: Block<'a>, names: &Names, margin: &str, say: Lang) -> Lines<'a> {
    let lines = match block {
        Block::Title(text) => vec![paint(&text)],
        Block::Line(text) => vec![wrap(&paint(&text), "", "")],
        Block::Quote { source, remark } => vec![format!("  {source}"), wrap(&paint(&remark), "  ", "  ")],
        Block::Heading(heading) => vec![styled(BOLD.underline(), heading)],
        Block::Paragraph(text) => vec![wrap(&paint(&text), margin, margin)],
        Block::Bullets(items) => items.iter().map(|item| wrap(&paint(item), "  - ", "    ")).collect(),
        Block::Numbered(items) => (1..)
            .zip(items)
            .map(|(number, item)| wrap(&item, &format!("    {} ", say.item_mark(number)), "       "))
            .collect(),
        Block::Table(table) => indented(4, table_lines(&table)),
        Block::Code(code) => indented(4, code.lines().map_into().collect()),
        Block::Board(Figure { caption, position }) => {
            [vec![caption], indented(2, whole_board(&position, names))].concat()
        }
        Block::Strip(figures) => strip(figures, names).unwrap_or_default(),
        Block::Stack { board, caption, calls, note } => {
            let calls = table_lines(&calls).iter().map(|line| line.trim_end().to_owned()).collect_vec();
            let room = (PAGE_WIDTH - 5).saturating_sub(widest(&calls));
            let drawn = describe_board(&board.position, names, MOST_DISKS_BESIDE_CALLS, room);
            let both = side_by_side(&[vec![board.caption], drawn].concat(), &[vec![caption], calls].concat());
            [indented(2, both), vec![String::new(), wrap(&note, "  ", "  ")]].concat()
        }
        Block::Folded(folds) => {
            let line = |fold: &Fold| wrap(&say.fold_opens_with(&fold.heading, &fold.option), "  - ", "    ");
            folds.iter().map(line).collect()
        }
        Block::Tree(rows) => return tree(rows, names.clone()),
    };
    Box::new(lines.into_iter())
}

fn indented(columns: usize, lines: Vec<String>) -> Vec<String> {
    lines.into_iter().map(|line| format!("{:columns$}{line}", "")).collect()
}

/// Boards in rows of about equal length; `None` if a board is too wide to draw.
fn strip(figures: Vec<Figure>, names: &Names) -> Option<Vec<String>> {
    let draw = |Figure { caption, position }| {
        Some([vec![caption], draw_board(&position, names, MOST_DRAWN_DISKS, PAGE_WIDTH - 4)?].concat())
    };
    let pictures: Vec<_> = figures.into_iter().map(draw).collect::<Option<_>>()?;
    let most_in_a_row = (PAGE_WIDTH / (widest(pictures.first()?) + 4)).max(1);
    let in_a_row = pictures.len().div_ceil(pictures.len().div_ceil(most_in_a_row));
    let join = |row: &[Vec<String>]| row.iter().cloned().reduce(|left, right| side_by_side(&left, &right));
    let rows = pictures.chunks(in_a_row).filter_map(join);
    Some(indented(4, Itertools::intersperse(rows, vec![String::new()]).concat()))
}

fn tree<'a>(mut rows: impl Iterator<Item = TreeRow> + 'a, names: Names) -> Lines<'a> {
    let runs = std::iter::from_fn(move || {
        Some(aligned(rows.by_ref().take(ALIGNED_ROWS).collect(), &names)).filter(|run| !run.is_empty())
    });
    Box::new(runs.flatten())
}

fn aligned(rows: Vec<TreeRow>, names: &Names) -> Vec<String> {
    let entries = rows.iter().map(|row| styled(DIM, guides(&row.continues)) + &paint(&row.entry)).collect_vec();
    // Boards stand clear of the whole tree; long step numbers should not push the other asides away.
    let has_boards = rows.iter().any(|row| matches!(row.aside, Some(Aside::Board(_))));
    let in_the_way = entries.iter().zip(&rows).filter(|(_, row)| has_boards || row.aside.is_some());
    let column = in_the_way.map(|(entry, _)| width(entry)).max().unwrap_or(0);
    let line = |(entry, row): (&String, &TreeRow)| {
        let aside = match &row.aside {
            Some(Aside::Extent(extent)) => styled(DIM, extent),
            Some(Aside::Board(position)) => stacks_in_a_line(position, names),
            None => String::new(),
        };
        format!("  {}  {aside}", pad(entry, column, Align::Left))
    };
    entries.iter().zip(&rows).map(line).collect()
}

/// The lines that tie a row to its callers.
fn guides(continues: &[bool]) -> String {
    let Some((&has_sibling_below, outer)) = continues.split_last() else { return String::new() };
    let passing = outer.iter().map(|&continues| if continues { "|  " } else { "   " });
    passing.chain([if has_sibling_below { "|- " } else { "`- " }]).collect()
}
