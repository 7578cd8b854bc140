//! A lesson or a diagnosis for a script to lay out. Advice is left out, since it names the command's flags.

use itertools::Itertools;
use serde::Serialize;

use super::topic::fits_board;
use crate::notation::Names;
use crate::picture::views::BoardLayout;
use crate::puzzle::Position;
use crate::words::document::{self, Align, Aside, Document, TreeRow};
use crate::words::{Text, Tone, puzzle_text};

/// A tree's rows may have no end.
const MOST_TREE_ROWS: usize = 200;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(super) enum Block {
    Title { text: Stressed },
    Heading { text: Stressed },
    Paragraph { text: Stressed },
    Quote { source: String, text: Stressed },
    Bullets { items: Vec<Stressed> },
    Numbered { items: Vec<Stressed> },
    Table { table: Grid },
    Code { lines: Vec<String> },
    Figures { figures: Vec<Figure> },
    Stack { figure: Figure, caption: String, table: Grid, note: String },
    Tree { rows: Vec<Branch> },
    Folded { folds: Vec<Fold> },
}

/// A section behind a heading that opens.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Fold {
    heading: String,
    blocks: Vec<Block>,
}

/// The words before a stress, in it and after it, and its tone.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Stressed(String, String, String, Option<&'static str>);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Grid {
    aligns: Vec<&'static str>,
    /// The first holds the headings.
    rows: Vec<Vec<Stressed>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Branch {
    depth: usize,
    text: Stressed,
    aside: Option<String>,
}

/// A board, or its stacks in words if it is too large to draw.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub(super) enum Figure {
    Drawn { caption: String, layout: BoardLayout, stacks: Vec<Vec<u32>> },
    Written { caption: String, lines: Vec<String> },
}

pub(super) fn blocks(Document { names, blocks }: Document) -> Vec<Block> {
    blocks.into_iter().map(|block| Block::new(block, &names)).collect()
}

impl Figure {
    pub(super) fn new(caption: String, position: &Position, names: &Names) -> Self {
        if fits_board(position.disks().into(), position.pegs()) {
            Self::Drawn {
                caption,
                layout: BoardLayout::without_goal(position.disks(), names),
                stacks: position.stacks(),
            }
        } else {
            Self::Written { caption, lines: puzzle_text::shortened(position, names) }
        }
    }
}

impl Block {
    fn new(block: document::Block, names: &Names) -> Self {
        use document::Block as Given;
        let drawn = |document::Figure { caption, position }| Figure::new(caption, &position, names);
        match block {
            Given::Title(title) => Self::Title { text: stressed(title) },
            Given::Heading(heading) => Self::Heading { text: stressed(heading) },
            Given::Line(words) | Given::Paragraph(words) => Self::Paragraph { text: stressed(words) },
            Given::Quote { source, remark } => Self::Quote { source, text: stressed(remark) },
            Given::Bullets(items) => Self::Bullets { items: items.into_iter().map(stressed).collect() },
            Given::Numbered(items) => Self::Numbered { items: items.into_iter().map(stressed).collect() },
            Given::Table(table) => Self::Table { table: grid(table) },
            Given::Code(code) => Self::Code { lines: code.lines().map(String::from).collect() },
            Given::Board(board) => Self::Figures { figures: vec![drawn(board)] },
            Given::Strip(boards) => Self::Figures { figures: boards.into_iter().map(drawn).collect() },
            Given::Stack { board, caption, calls, note } => {
                Self::Stack { figure: drawn(board), caption, table: grid(calls), note }
            }
            Given::Folded(folds) => Self::Folded { folds: folds.into_iter().map(|given| fold(given, names)).collect() },
            Given::Tree(rows) => Self::Tree { rows: rows.take(MOST_TREE_ROWS).map(|row| branch(row, names)).collect() },
        }
    }
}

fn fold(document::Fold { heading, blocks, .. }: document::Fold, names: &Names) -> Fold {
    Fold { heading, blocks: blocks.into_iter().map(|block| Block::new(block, names)).collect() }
}

fn stressed(text: impl Into<Text>) -> Stressed {
    let Text { words, stress, .. } = text.into();
    let Some((tone, range)) = stress else { return Stressed(words, String::new(), String::new(), None) };
    let tone = match tone {
        Tone::Strong => "strong",
        Tone::Faint => "faint",
        Tone::Good => "good",
        Tone::Bad => "bad",
    };
    Stressed(words[..range.start].into(), words[range.clone()].into(), words[range.end..].into(), Some(tone))
}

fn grid(document::Table { aligns, rows }: document::Table) -> Grid {
    let align = |align| match align {
        Align::Left => "left",
        Align::Centre => "center",
        Align::Right => "right",
    };
    let rows = rows.into_iter().map(|row| row.into_iter().map(stressed).collect_vec());
    Grid { aligns: aligns.into_iter().map(align).collect(), rows: rows.collect() }
}

fn branch(TreeRow { continues, entry, aside }: TreeRow, names: &Names) -> Branch {
    let aside = aside.map(|aside| match aside {
        Aside::Extent(extent) => extent,
        Aside::Board(position) => puzzle_text::bracketed(&position, names).join(" "),
    });
    Branch { depth: continues.len(), text: stressed(entry), aside }
}
