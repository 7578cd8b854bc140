//! The words on the page that `draw` writes.

use serde_json::{Value, json};

use super::Lang;

impl Lang {
    /// The words that the page's script puts together. Braces mark what it fills in.
    pub fn page_words(self) -> Value {
        json!({
            "play": self.page_play(),
            "pause": self.page_pause(),
            "source": self.role_source(),
            "target": self.role_target(),
            "spare": self.role_spare(),
            "move": self.disk_from_to("{disk}", "{from}", "{to}"),
            "row": self.page_row("{disk}", "{from}", "{to}"),
            "step": self.page_step("{step}", "{moves}"),
            "speed": self.page_speed_option("{speed}"),
        })
    }
}

catalogue! {
    role_source() = "source", "起点";
    role_target() = "target", "终点";
    role_spare() = "spare", "中转";
    page_row(disk, from, to) = "disk {disk}: {from} → {to}", "{disk} 号盘：{from} → {to}";
    page_step(step, moves) = "Step {step} of {moves}", "第 {step} 步，共 {moves} 步";
    page_play() = "Play", "播放";
    page_pause() = "Pause", "暂停";
    page_first() = "To the start", "回到开头";
    page_back() = "One step back", "上一步";
    page_forward() = "One step forward", "下一步";
    page_last() = "To the end", "跳到结尾";
    page_scrubber() = "Step", "步号";
    page_speed() = "Speed", "速度";
    page_speed_option(speed) = "{speed} / s", "{speed} 步/秒";
    page_algorithm() = "Algorithm", "算法";
    page_stack() = "Call stack", "调用栈";
    page_tree() = "Recursion tree", "递归树";
    page_tree_hint() = "Click a call to jump to it", "点击调用即可跳转";
    page_keys() = "Space plays and pauses. ← and → step. Home and End jump. + and − change the speed.", "空格键播放或暂停，← → 单步，Home、End 跳到首尾，+ − 调整速度。";
    page_needs_script() = "This page needs JavaScript to move.", "本页需要启用 JavaScript 才能演示。";
    page_best_known(moves) = "{moves}, the best known", "共 {moves}，是已知的最好结果";
    page_least(moves) = "{moves}, the least possible", "共 {moves}，这是最少的步数";
    page_cheapest(moves, cost) = "{moves} at cost {cost}, the least possible", "共 {moves}，代价 {cost}，这是最小的代价";
}
