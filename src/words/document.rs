//! A lesson or a diagnosis as content, which each front end lays out in its own way.

use super::Text;
use crate::notation::Names;
use crate::puzzle::Position;

pub struct Document<'a> {
    /// What its boards call the pegs.
    pub names: Names,
    pub blocks: Vec<Block<'a>>,
}

pub enum Block<'a> {
    Title(Text),
    /// A finding, which stands close to the title and to other findings.
    Line(Text),
    /// A line of the user's own text, and what is wrong with it.
    Quote {
        source: String,
        remark: Text,
    },
    Heading(String),
    Paragraph(Text),
    Bullets(Vec<Text>),
    Numbered(Vec<String>),
    Table(Table),
    /// Lines of a program, to be shown as they are.
    Code(String),
    Board(Figure),
    /// Boards in a row, as an illustration that may be left out where they do not fit.
    Strip(Vec<Figure>),
    /// The calls that are running, beside the board.
    Stack {
        board: Figure,
        caption: String,
        calls: Table,
        note: String,
    },
    /// Sections that show only their headings until they are asked for.
    Folded(Vec<Fold<'a>>),
    /// Rows that are made as they are read, since there may be no end of them.
    Tree(Box<dyn Iterator<Item = TreeRow> + 'a>),
}

pub struct Fold<'a> {
    pub heading: String,
    /// What opens it on the command line.
    pub option: String,
    pub blocks: Vec<Block<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// The first row holds the headings.
pub struct Table {
    pub aligns: Vec<Align>,
    pub rows: Vec<Vec<Text>>,
}

impl Table {
    pub fn new<const COLUMNS: usize>(
        aligns: [Align; COLUMNS],
        rows: impl IntoIterator<Item = [impl Into<Text>; COLUMNS]>,
    ) -> Self {
        Self { aligns: aligns.into(), rows: rows.into_iter().map(|row| row.map(Into::into).into()).collect() }
    }
}

pub struct Figure {
    pub caption: String,
    pub position: Position,
}

pub struct TreeRow {
    /// For each level from the outermost to its own, whether more rows follow on that level.
    pub continues: Vec<bool>,
    pub entry: Text,
    pub aside: Option<Aside>,
}

/// What stands beside a row of a tree.
pub enum Aside {
    /// The steps of a folded call.
    Extent(String),
    /// The position after a move.
    Board(Position),
}
