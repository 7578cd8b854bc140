//! What the game says of its keys and its terminal.

use crate::words::catalogue;

catalogue! {
    how_to_play() =
        "Move one disk at a time, never onto a smaller one.\nType a peg, click it, or use the arrows and Space.",
        "每次移动一个盘，大盘不能压在小盘上。\n按柱名、点击柱子，或用方向键加空格键。";
    keys_playing() = "u undo   r redo   n restart   h hint   s solve   q quit", "u 撤销   r 重做   n 重来   h 提示   s 演示   q 退出";
    keys_solving() = "Space pause/go   + - speed   Esc stop   u undo   q quit", "空格 暂停/继续   + - 速度   Esc 停止   u 撤销   q 退出";
    solved_for_you() = "Solved, with help. Undo it with u, or restart with n, to win yourself.", "已借助演示完成。按 u 撤销或按 n 重来，自己赢一次吧。";
    window_too_small(columns, rows) =
        "The window is too small: this game needs {columns} x {rows}. Enlarge it, or press q and use --plain.",
        "窗口太小：这局游戏需要 {columns} x {rows}。请放大窗口，或按 q 退出后改用 --plain。";
    one_more_disk(disks) = "Press Enter to try {disks} disks.", "按回车键挑战 {disks} 个盘。";
    resume_with(command) = "To go on from here: {command}", "要从这里继续，请运行：{command}";

    plain_help(from, to) =
        "Type a move such as \"{from} {to}\", or undo, redo, restart, hint, board, quit.",
        "请输入一步移动（如“{from} {to}”），或输入：撤销、重做、重来、提示、局面、退出。";
    plain_moved(step, what) = "Move {step}: {what}.", "第 {step} 步：{what}。";
    plain_refused(why) = "Refused. {why}", "不能这样走。{why}";
    plain_hint(what, left) = "Hint: move {what}. That way there are {left} to go.", "提示：把 {what}。照此还需 {left}。";

    goal_mark() = "goal", "目标";
    thinking() = "Searching... You can play on meanwhile.", "正在搜索……你可以继续玩。";
    solving(speed) = "Solving at {speed} a second.", "正在演示，每秒 {speed} 步。";
    paused(speed) = "Paused, at {speed} a second.", "已暂停，每秒 {speed} 步。";
}
