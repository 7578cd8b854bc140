//! The words in pictures.

use crate::words::{Lang, catalogue};

impl Lang {
    /// The tag of the language in HTML and SVG.
    pub fn tag(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Zh => "zh-Hans",
        }
    }
}

catalogue! {
    no_font(letter) =
        "no font on this machine has the letter \"{letter}\". Install one that does, such as Noto Sans CJK for Chinese.",
        "本机没有能显示“{letter}”的字体。请安装一种中文字体，如 Noto Sans CJK（思源黑体）。",
        advice " An .svg needs none, nor does --lang en with Latin names.", "也可以改画 .svg，或用 --lang en 并以字母作柱名。";
    sheet_too_large() =
        "so many steps on one PNG would be too small to read.", "步数太多，排在一张 PNG 上会小得看不清。",
        advice " Draw a part with --range 1..100, or write an .svg.", "可以用 --range 1..100 画一部分，或改用 .svg。";

    caption_start() = "Start", "开始";
    caption_position() = "Position", "局面";
    caption_goal() = "Goal", "目标";
    caption_move(step, moves, what) = "{step} / {moves}: {what}", "第 {step} 步（共 {moves} 步）：{what}";

    slide_needs_moves() = "the disks are already in place, so there are no calls to draw.", "所有的盘都已就位，没有调用可画。",
        advice " Leave out --view to draw the board.", "去掉 --view 可以画出盘面。";
    slide_needs_recursion() = "this puzzle is solved without a recursion, so there are no calls to draw.", "这道题不是用递归解出的，没有调用可画。",
        advice " Leave out --view to draw the moves.", "去掉 --view 可以画出各步。";
    slide_too_full(parts, most) = "the outermost call has {parts} parts, and this picture holds {most}.", "最外层调用分 {parts} 个阶段，而这种图最多画 {most} 个。",
        advice " `hanoi explain` lists them all.", "hanoi explain 可以全部列出。";
    tree_legend() = "Box: a call and its disks.   Colour: a move, its disk and its step.", "方框：一次调用及其盘数　　色块：一次移动及其盘号，下方是步号";
    calls_left_out(calls) = "… {calls} more calls …", "…… 省略 {calls} 层调用 ……";

    picture_too_large(disks, pegs) =
        "a picture holds at most {disks} disks and {pegs} pegs.",
        "图中最多画 {disks} 个盘、{pegs} 根柱。",
        advice " `hanoi state` and `hanoi explain --at` take any size.", "hanoi state 和 hanoi explain --at 不受此限。";
}
