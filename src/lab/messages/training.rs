//! Rewards and episodes.

use crate::words::catalogue;

catalogue! {
    progress_out_of_sight(most) =
        "progress needs the distance from every position. With over 2^24 positions on four or more pegs, the goal must be at most {most} moves away. Use fewer disks, or the other rewards.",
        "progress 需要每个局面到目标的距离。四根或更多柱、局面超过 2^24 个时，目标最多只能相距 {most} 步。请减少盘数，或改用其他奖励。";
    request_failed(error) = "the request failed, so there is no answer: {error}", "请求失败，因此没有回答：{error}";
    unknown_reply() =
        "the reply has no known shape. Pass a text, a chat message, an API's response, a move or a pair of pegs.",
        "无法识别这个回答的结构。请传入文本、聊天消息、API 的响应、一步移动或一对柱名。";
    unknown_completion() =
        "a completion has no known shape. Pass each as a text, as chat messages or as an API's response.",
        "无法识别某个回答的结构。每个回答都应是文本、聊天消息或 API 的响应。";
    episode_is_over() = "the episode is over. Look at `done` before a step, and begin another.", "这一局已经结束。请在每一步之前检查 `done`，并另开一局。";

    tool_move() = "Move the top disk of one peg to another.", "把一根柱最上面的盘移到另一根柱上。";
    tool_source() = "The peg from which the disk is taken.", "盘所在的柱。";
    tool_target() = "The peg on which it is put.", "盘要移到的柱。";

    turn_moved(made) = "Moved {made}.", "已把 {made}。";
    turn_refused(why) = "Refused, and nothing has moved. {why}", "这一步无效，局面没有变。{why}";
    turn_without_move() =
        "No move was found. Write one between <answer> and </answer>, as source->target.",
        "没有找到移动步骤。请按“起点->终点”写出一步，放在 <answer> 和 </answer> 之间。";
    turn_of_many_moves() = "Give only one move at a time.", "每次只能走一步。";
    turn_now(stacks) = "Now:\n{stacks}", "当前局面：\n{stacks}";
    turn_next() = "Give your next move.", "请走下一步。";
    turn_solved() = "The puzzle is solved.", "题目已经解出。";
    turn_out_of_moves() = "No moves are left, and the puzzle is not solved.", "步数已用完，题目没有解出。";
    turn_out_of_retries() = "No tries are left, and the puzzle is not solved.", "重试次数已用完，题目没有解出。";
}
