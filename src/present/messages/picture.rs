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
    caption_start() = "Start", "开始";
    caption_move(step, moves, what) = "{step} / {moves}: {what}", "{step} / {moves}：{what}";
}
