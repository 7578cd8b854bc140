//! A lesson or a diagnosis as JSON. Advice is left out, since it names the command's flags.

use itertools::Itertools;
use serde_json::{Value, json};

use super::topic::fits_board;
use crate::present::document::{Align, Aside, Block, Document, Figure, Table, TreeRow};
use crate::present::views::BoardLayout;
use crate::present::{Text, Tone, stating};
use crate::{Names, Position};

/// A tree's rows may have no end.
const MOST_TREE_ROWS: usize = 200;

pub(super) fn to_json(Document { names, blocks }: Document) -> Value {
    blocks.into_iter().map(|each| block(each, &names)).collect()
}

/// A board, or its stacks in words if it is too large to draw.
pub(super) fn figure(caption: &str, position: &Position, names: &Names) -> Value {
    if fits_board(position.disks().into(), position.pegs()) {
        let layout = BoardLayout::without_goal(position.disks(), names);
        json!({ "caption": caption, "layout": layout, "stacks": position.stacks() })
    } else {
        json!({ "caption": caption, "lines": stating::shortened(position, names) })
    }
}

fn block(block: Block, names: &Names) -> Value {
    let drawn = |Figure { caption, position }: &Figure| figure(caption, position, names);
    match block {
        Block::Title(title) => json!({ "kind": "title", "text": text(&title) }),
        Block::Heading(heading) => json!({ "kind": "heading", "text": text(&heading.into()) }),
        Block::Line(words) | Block::Paragraph(words) => json!({ "kind": "paragraph", "text": text(&words) }),
        Block::Quote { source, remark } => json!({ "kind": "quote", "source": source, "text": text(&remark) }),
        Block::Bullets(items) => json!({ "kind": "bullets", "items": items.iter().map(text).collect_vec() }),
        Block::Numbered(items) => {
            json!({ "kind": "numbered", "items": items.into_iter().map(|item| text(&item.into())).collect_vec() })
        }
        Block::Table(rows) => json!({ "kind": "table", "table": table(&rows) }),
        Block::Code(code) => json!({ "kind": "code", "lines": code.lines().collect_vec() }),
        Block::Board(board) => json!({ "kind": "figures", "figures": [drawn(&board)] }),
        Block::Strip(boards) => json!({ "kind": "figures", "figures": boards.iter().map(drawn).collect_vec() }),
        Block::Stack { board, caption, calls, note } => {
            json!({ "kind": "stack", "figure": drawn(&board), "caption": caption, "table": table(&calls), "note": note })
        }
        Block::Tree(rows) => {
            json!({ "kind": "tree", "rows": rows.take(MOST_TREE_ROWS).map(|row| tree_row(row, names)).collect_vec() })
        }
    }
}

/// The words before the stress, in it and after it, and its tone.
fn text(Text { words, stress, .. }: &Text) -> Value {
    let Some((tone, range)) = stress else { return json!([words, "", "", null]) };
    let tone = match tone {
        Tone::Strong => "strong",
        Tone::Faint => "faint",
        Tone::Good => "good",
        Tone::Bad => "bad",
    };
    json!([words[..range.start], words[range.clone()], words[range.end..], tone])
}

fn table(Table { aligns, rows }: &Table) -> Value {
    let align = |align: &Align| match align {
        Align::Left => "left",
        Align::Centre => "center",
        Align::Right => "right",
    };
    let rows = rows.iter().map(|row| row.iter().map(text).collect_vec()).collect_vec();
    json!({ "aligns": aligns.iter().map(align).collect_vec(), "rows": rows })
}

fn tree_row(TreeRow { continues, entry, aside }: TreeRow, names: &Names) -> Value {
    let aside = aside.map(|aside| match aside {
        Aside::Extent(extent) => extent,
        Aside::Board(position) => stating::bracketed(&position, names).join(" "),
    });
    json!({ "depth": continues.len(), "text": text(&entry), "aside": aside })
}
