//! A solution as text, at the speed of copying.
//!
//! A long solution is a few small tasks, over and over. Each is rendered once and its bytes are handed out again,
//! with only the step numbers patched.

use dashu_int::UBig;
use rustc_hash::FxHashMap;

use super::Listing;
use super::format::write_item;
use super::stacks::Stacks;
use super::step::Step;
use super::template::Field;
use crate::count::Count;
use crate::puzzle::Move;
use crate::solution::{Piece, Task, Walk};

/// The most bytes in a block. Larger ones need fewer system calls, and keep a pipe's reader from waiting on its writer.
const BLOCK_BYTES: u64 = 300 << 10;

/// The same on four or more pegs, where there are so many kinds of block that large ones would not all be kept.
const VARIED_BLOCK_BYTES: u64 = 160 << 10;

/// The most bytes of blocks kept. When there are more, all are dropped and rendered again as needed.
const KEPT_BYTES: usize = 10 << 20;

/// If the blocks that are dropped were used fewer times than this on average, the next are half as long: shorter
/// tasks come in fewer kinds.
const LEAST_USES: u64 = 16;

/// Halving stops here, where looking a block up takes as long as writing its moves.
const LEAST_BLOCK_BYTES: u64 = 2 << 10;

/// Long blocks begin in the middle of a page. Some AMD processors copy several times slower when source and target lie
/// just a few bytes apart within their pages, and a block from the start of a page, written after one move, would.
const PAGE_BYTES: usize = 4096;

/// A block shorter than this is copied to its neighbours, to save a system call.
const SHORT_BLOCK: usize = 16 << 10;

/// Where only the moves of short tasks can be kept, and not their text, so many are. They take at most a few megabytes.
const MOST_SHORT_TASKS: usize = 512;

impl<'a> Listing<'a> {
    /// All of it at once, for a listing that is known to be short.
    #[cfg(feature = "student")]
    pub(crate) fn to_text(&self) -> String {
        let (mut blocks, mut text) = (self.blocks(), Vec::new());
        while let Some(block) = blocks.next_block() {
            text.extend_from_slice(block.bytes);
        }
        String::from_utf8_lossy(&text).into_owned()
    }

    /// The text, in constant memory.
    pub fn blocks(&self) -> Blocks<'a> {
        let before = || self.solution.position_at(&Count(&self.first - 1u8));
        let shows_onto = self.item.uses(Field::Onto) > 0;
        Blocks {
            stacks: (self.names_supports || shows_onto || self.item.uses(Field::Position) > 0)
                .then(before)
                .flatten()
                .as_ref()
                .map(Stacks::new),
            walk: Walk::after(self.solution, &(&self.first - 1u8)),
            left: self.moves().0.clone(),
            step: Step::new(&self.first),
            step_uses: self.item.uses(Field::Step),
            shows_disks: self.item.uses(Field::Disk) > 0,
            shows_onto,
            item_bytes: self.item_bytes()[1],
            kept: FxHashMap::default(),
            short_tasks: FxHashMap::default(),
            kept_bytes: 0,
            reused_bytes: 0,
            block_bytes: if self.solution.start().pegs() <= 3 { BLOCK_BYTES } else { VARIED_BLOCK_BYTES },
            rendered: 0,
            loose: Vec::new(),
            listing: self.clone(),
        }
    }
}

/// A stretch of a [`Listing`]'s text.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Block<'a> {
    /// The text, in UTF-8.
    pub bytes: &'a [u8],
    /// How many moves it holds.
    pub moves: u64,
    /// Set on blocks that are likely to come again: equal numbers mean equal bytes, which a writer may keep.
    pub repeat: Option<u64>,
}

struct Rendered {
    /// The text, after `padding` bytes.
    bytes: Vec<u8>,
    padding: usize,
    /// For each `{step}` of the template, where its last eight digits begin in each move.
    step_places: Vec<Vec<u32>>,
    number: u64,
}

/// The text of a [`Listing`], block by block.
pub struct Blocks<'a> {
    /// Its opening, lead and closing are emptied as they are used.
    listing: Listing<'a>,
    walk: Walk<'a>,
    /// Only where a move does not tell its own text.
    stacks: Option<Stacks>,
    left: UBig,
    step: Step,
    step_uses: usize,
    shows_disks: bool,
    shows_onto: bool,
    item_bytes: usize,
    /// With step numbers, only blocks of the current era.
    kept: FxHashMap<Task, Rendered>,
    short_tasks: FxHashMap<Task, Vec<Move>>,
    kept_bytes: usize,
    /// How much the kept blocks have been handed out again.
    reused_bytes: u64,
    block_bytes: u64,
    rendered: u64,
    /// Single moves and short blocks, gathered into one.
    loose: Vec<u8>,
}

impl Blocks<'_> {
    /// The next block, which is never empty; `None` at the end.
    pub fn next_block(&mut self) -> Option<Block<'_>> {
        self.loose.clear();
        self.loose.append(&mut self.listing.opening);
        let mut moves = self.write_stacked()?;
        while !self.left.is_zero() && self.loose.len() < VARIED_BLOCK_BYTES as usize {
            match self.walk.next_piece()? {
                Piece::Move(made) => {
                    self.write_single(made);
                    moves += 1;
                }
                Piece::Task(task) => match self.block_length(task) {
                    None => self.walk.open(task),
                    Some(length) if length * self.move_bytes() < SHORT_BLOCK as u64 => {
                        let key = self.prepare(task, length);
                        self.loose.extend_from_slice(&self.kept[&key].bytes);
                        moves += length;
                    }
                    Some(_) if !self.loose.is_empty() => {
                        self.walk.put_back(task);
                        break;
                    }
                    Some(length) => {
                        let key = self.prepare(task, length);
                        let Rendered { bytes, padding, number, .. } = &self.kept[&key];
                        let bytes = &bytes[*padding..];
                        return Some(Block { bytes, moves: length, repeat: (self.step_uses == 0).then_some(*number) });
                    }
                },
            }
        }
        if self.left.is_zero() {
            self.loose.append(&mut self.listing.closing);
        }
        (!self.loose.is_empty()).then_some(Block { bytes: &self.loose, moves, repeat: None })
    }

    /// Fills the block in a format that is all about the stacks, and returns its moves. Other formats get none.
    fn write_stacked(&mut self) -> Option<u64> {
        let Some(stacks) = self.stacks.as_mut().filter(|_| !self.shows_onto) else { return Some(0) };
        let Listing { solution, item, .. } = &self.listing;
        let longest = (SHORT_BLOCK / self.item_bytes.max(1)) as u64;
        let (mut moves, most) = (0, u64::try_from(&self.left).unwrap_or(u64::MAX));
        while moves < most && self.loose.len() < VARIED_BLOCK_BYTES as usize {
            let is_short = |task| solution.recurring_length(task).is_some_and(|it| it <= longest.min(most - moves));
            if self.short_tasks.len() == MOST_SHORT_TASKS {
                self.short_tasks.clear();
            }
            let run = match self.walk.next_piece()? {
                Piece::Move(made) => &[made][..],
                Piece::Task(task) if is_short(task) => self.short_tasks.entry(task).or_insert_with(|| {
                    let mut walk = Walk::through(solution, task);
                    std::iter::from_fn(|| walk.next_move()).collect()
                }),
                Piece::Task(task) => {
                    self.walk.open(task);
                    continue;
                }
            };
            stacks.write_moves(item, run, &mut self.loose);
            moves += run.len() as u64;
        }
        self.left -= moves;
        Some(moves)
    }

    fn write_single(&mut self, made: Move) {
        let start = self.loose.len();
        let Listing { item, names, .. } = &self.listing;
        let onto = self.stacks.as_mut().and_then(|stacks| stacks.make(made));
        write_item(item, made, onto, names, &mut self.loose, |out| self.step.write(out));
        self.loose.drain(start..start + std::mem::take(&mut self.listing.lead));
        if self.step_uses > 0 && self.step.left_in_era() == 1 {
            self.forget();
        }
        self.advance(1);
    }

    /// The most bytes that the next move can take.
    fn move_bytes(&self) -> u64 {
        (self.item_bytes + self.step_uses * self.step.width()) as u64
    }

    /// The length of a task, if it can be the next block.
    fn block_length(&self, task: Task) -> Option<u64> {
        let length = self.listing.solution.recurring_length(task)?;
        // The last step of an era is always written singly, which is when the era's blocks are dropped.
        let steps_fit = self.step_uses == 0 || (self.step.is_patchable() && length < self.step.left_in_era());
        let fits = length <= self.block_bytes / self.move_bytes() && self.left >= length.into();
        (fits && steps_fit && self.listing.lead == 0 && self.stacks.is_none()).then_some(length)
    }

    /// Makes the block of the next task ready, and returns its key.
    fn prepare(&mut self, task: Task, length: u64) -> Task {
        let key = if self.shows_disks { task } else { task.on_smallest_disks() };
        if let Some(Rendered { bytes, step_places, .. }) = self.kept.get_mut(&key) {
            step_places.iter().for_each(|places| self.step.patch(bytes, places));
            self.reused_bytes = self.reused_bytes.saturating_add(bytes.len() as u64);
        } else {
            let block = self.render(task, length);
            let size = block.bytes.capacity() + self.step_uses * length as usize * size_of::<u32>() + 256;
            if self.kept_bytes + size > KEPT_BYTES {
                if self.reused_bytes < LEAST_USES * KEPT_BYTES as u64 {
                    self.block_bytes = (self.block_bytes / 2).max(LEAST_BLOCK_BYTES);
                }
                self.forget();
            }
            self.kept_bytes += size;
            self.kept.insert(key, block);
        }
        self.advance(length);
        key
    }

    fn render(&mut self, task: Task, length: u64) -> Rendered {
        let Listing { solution, item, names, .. } = &self.listing;
        let size = (length * self.move_bytes()) as usize;
        let slack = if size < SHORT_BLOCK { 0 } else { PAGE_BYTES };
        let mut bytes: Vec<u8> = Vec::with_capacity(size + slack);
        let padding = (PAGE_BYTES / 2).wrapping_sub(bytes.as_ptr().addr()) % slack.max(1);
        bytes.resize(padding, 0);
        let mut step_places: Vec<_> = (0..self.step_uses).map(|_| Vec::with_capacity(length as usize)).collect();
        let (mut walk, mut step) = (Walk::through(solution, task), self.step.clone());
        while let Some(made) = walk.next_move() {
            let mut lists = step_places.iter_mut();
            write_item(item, made, None, names, &mut bytes, |out| {
                step.write(out);
                if let Some(places) = lists.next() {
                    places.push((out.len() - step.low_width()) as u32);
                }
            });
            step.advance(u64::from(self.step_uses > 0));
        }
        self.rendered += 1;
        Rendered { bytes, padding, step_places, number: self.rendered }
    }

    fn advance(&mut self, moves: u64) {
        self.left -= moves;
        if self.step_uses > 0 {
            self.step.advance(moves);
        }
    }

    fn forget(&mut self) {
        self.kept.clear();
        (self.kept_bytes, self.reused_bytes) = (0, 0);
    }
}
