//! The words in pictures.

use super::Lang;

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
    caption_move(step, moves, what) = "{step} / {moves}: {what}", "第 {step}/{moves} 步：{what}";
}
