//! The words in pictures and on the page.

use serde_json::{Value, json};

use super::Lang;

impl Lang {
    /// The tag of the language in HTML and SVG.
    pub fn tag(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Zh => "zh-Hans",
        }
    }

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
    caption_start() = "Start", "开始";
    caption_move(step, moves, what) = "{step} / {moves}: {what}", "{step} / {moves}：{what}";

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

    code_tower() =
"hanoi(n, source, target, spare):
  if n > 1: hanoi(n-1, source, spare, target)
  move disk n from source to target
  if n > 1: hanoi(n-1, spare, target, source)",
"hanoi(n, 起点, 终点, 中转):
  若 n > 1: hanoi(n-1, 起点, 中转, 终点)
  把 n 号盘从起点移到终点
  若 n > 1: hanoi(n-1, 中转, 终点, 起点)";
    code_frame_stewart() =
"hanoi(disks, source, target, spares):
  if there is one disk: move it, and return
  hanoi(the x smallest, source, a spare)
  hanoi(the rest, source, target) without it
  hanoi(the x smallest, that spare, target)",
"hanoi(若干盘, 起点, 终点, 各中转柱):
  若只有一个盘: 直接移动，返回
  hanoi(最小的 x 个, 起点, 一根中转柱)
  hanoi(其余的盘, 起点, 终点)，避开该柱
  hanoi(最小的 x 个, 该中转柱, 终点)";
    code_routes() =
"hanoi(n, from, to):  # disk n goes from a to b
  if straight is best:
    hanoi(n-1, from, c)
    move disk n from a to b
    hanoi(n-1, c, to)
  else:
    hanoi(n-1, from, b)
    move disk n from a to c
    hanoi(n-1, b, a)
    move disk n from c to b
    hanoi(n-1, a, to)",
"hanoi(n, 起点, 终点):  # n 号盘要从 a 到 b
  若直达最好:
    hanoi(n-1, 起点, c)
    把 n 号盘从 a 移到 b
    hanoi(n-1, c, 终点)
  否则绕行:
    hanoi(n-1, 起点, b)
    把 n 号盘从 a 移到 c
    hanoi(n-1, b, a)
    把 n 号盘从 c 移到 b
    hanoi(n-1, a, 终点)";
    code_smallest_alone() = "move disk 1 to its place", "把 1 号盘移到目标位置";
    code_guided() =
"search within a limit that rises until it suffices:
  make the next move of the path found",
"限定步数搜索，不够就把上限加一:
  沿找到的路径走下一步";
    code_floods() =
"search from both ends until they meet:
  make the next move of the path found",
"从两端同时搜索，直到相遇:
  沿找到的路径走下一步";
}
