//! All that is said of equal disks.

use itertools::Itertools;

use super::{Lang, catalogue};
use crate::puzzle::Puzzle;

/// The sizes whose copies are listed.
const MOST_LISTED: u32 = 12;

impl Lang {
    /// How many disks there are of each size and in what order they must end, if some are equal.
    pub(super) fn equal_disks(self, puzzle: &Puzzle) -> Option<String> {
        let sizes = puzzle.sizes()?;
        let listed = (1..=sizes.largest().min(MOST_LISTED)).map(|size| sizes.copies(size)).join(&self.comma());
        let listed = listed + if sizes.largest() > MOST_LISTED { " ..." } else { "" };
        Some(if puzzle.keeps_order() { self.copies_in_order(listed) } else { self.copies_in_any_order(listed) })
    }
}

catalogue! {
    copies_in_any_order(copies) =
        "Disks of each size, smallest first: {copies}. Equal disks may end in any order.",
        "各种大小的盘数（从小到大）：{copies}。同样大的盘最后顺序不限。";
    copies_in_order(copies) =
        "Disks of each size, smallest first: {copies}. Equal disks must end in their first order.",
        "各种大小的盘数（从小到大）：{copies}。同样大的盘最后须保持原来的顺序。";

    order_without_copies() =
        "only equal disks have an order to keep.", "只有同样大的盘才有顺序可言。",
        advice " Add --copies, or leave out --keep-order.", "请加上 --copies，或去掉 --keep-order。";
    copy_count(found, sizes) =
        "there are {found} numbers of copies for {sizes} sizes. Give one for all sizes, or one for each.",
        "有 {sizes} 种大小，却给了 {found} 个盘数。请只给一个数，或每种大小各给一个。",
        advice "\nWith --copies, START is the number of sizes.", "使用 --copies 时，START 是大小的种数。";
    no_copies() =
        "each size needs at least one disk.", "每种大小至少要有一个盘。",
        advice " Leave the empty sizes out of --copies and START.", "请从 --copies 和 START 中去掉没有盘的那几种。";
    copies_need_three_pegs(pegs) =
        "equal disks work on three pegs only, and this puzzle has {pegs}.", "同样大的盘只适用于三根柱，而这道题有 {pegs} 根。",
        advice " Leave out --copies, or --pegs and --names.", "请去掉 --copies，或去掉 --pegs 和 --names。";
    copies_need_classic_rules() =
        "equal disks work under classic rules only, with no costs.", "同样大的盘只适用于经典规则，也不能有代价。",
        advice " Leave out --copies, or --rules and --costs.", "请去掉 --copies，或去掉 --rules 和 --costs。";
    copies_need_towers() =
        "equal disks go only from a tower to a tower, not from or to other positions.",
        "同样大的盘只能整座塔移动，不能从别的局面出发，也不能以别的局面为目标。",
        advice "\nWith --copies, START is the number of sizes, and --to is a peg.", "使用 --copies 时，START 是大小的种数，--to 是一根柱。";
    copies_need_formula() =
        "equal disks are solved by formula only: they can be neither searched nor handed to a planner.",
        "同样大的盘只能用公式求解，不能搜索，也不能交给规划器。",
        advice " Leave out --copies.", "请去掉 --copies。";
    too_many_sizes(most) = "too many sizes: with equal disks the limit is {most}.", "大小的种数太多：有同样大的盘时上限是 {most} 种。";
    too_many_copies(most) = "too many equal disks: the limit is {most} of a size.", "同样大的盘太多：每种大小的上限是 {most} 个。";

    disks_of_size(copies, size) = "the {copies} disks of size {size}", "{copies} 个 {size} 号盘";
    disks_in_order(disks) = "{disks} in their order", "按原顺序排好的 {disks}";
    sizes_in_order(sizes) = "{sizes} in order", "{sizes} 保序";
    copies_of_size(copies, size) = "{copies} of size {size}", "{copies} 个 {size} 号";
}
