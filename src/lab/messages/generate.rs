//! Sets of puzzles: why there are none, and the words of a prompt, which never change.

use crate::words::catalogue;

catalogue! {
    bad_distance(text) =
        "{text} is not a distance. Write a number of moves (15), or a range A..B with A <= B (10..20).",
        "{text} 不是有效的距离。请写步数（15），或 A..B 形式的范围（10..20，A <= B）。";
    bad_split(text) = "{text} is not a split. Use train or test.", "{text} 不是数据划分的名称。请用 train 或 test。";
    bad_split_by(text) =
        "{text} is nothing to split by. Use puzzle or solution.",
        "{text} 不是划分的依据。请用 puzzle 或 solution。";
    bad_tower_sizes(text) =
        "{text} gives no sizes. Write a number of disks (8), or a range A..B with A <= B (1..12).",
        "{text} 不是有效的盘数。请写一个数（8），或 A..B 形式的范围（1..12，A <= B）。";
    solution_too_long(most) =
        "the solution is too long: an answer has at most {most} moves. Use fewer disks.",
        "解法太长：答案最多 {most} 步。请减少盘数。";
    prompt_with_copies() = "a prompt cannot state equal disks. Leave out the copies.", "题面无法描述大小相同的盘。请去掉 copies。";
    prompt_of_nothing() = "a prompt needs at least one disk and two pegs.", "题面至少需要一个盘和两根柱。";
    barred_peg_in_a_row(peg) =
        "a row cannot state the goal of any peg but {peg} once the tower has left it. Name the peg of the goal.",
        "塔离开 {peg} 柱以后，数据行无法表示“除它以外的任意一根柱”这个目标。请指明目标柱。";

    prompt_comma() = ", ", "、";
    prompt_one_disk() = "There is one disk, disk 1.", "只有一个盘，即 1 号盘。";
    prompt_disks(disks) =
        "There are {disks} disks, numbered by size from 1, the smallest, to {disks}, the largest.",
        "共有 {disks} 个盘，按大小编号：1 号最小，{disks} 号最大。";
    prompt_shortest(setting) =
        "Solve this Tower of Hanoi puzzle in as few moves as possible.\n\n{setting}",
        "请用尽可能少的步数解出这道汉诺塔题。\n\n{setting}";
    prompt_cheapest(setting, prices) =
        "Solve this Tower of Hanoi puzzle at the least total cost.\n\n{setting}\n- Each move has a cost: {prices}.",
        "请用尽可能小的总代价解出这道汉诺塔题。\n\n{setting}\n- 每一步都有代价：{prices}。";
    prompt_price(arrow, cost) = "{arrow} costs {cost}", "{arrow} 的代价是 {cost}";
    prompt_setting(pegs, names, disks, routes) =
"There are {pegs} pegs, from left to right: {names}. {disks}

Rules:
- A move takes the top disk of one peg and puts it on top of another peg.
- A disk may never lie on a smaller disk.
- {routes}",
"共有 {pegs} 根柱，从左到右依次是 {names}。{disks}

规则：
- 每一步把一根柱最上面的盘移到另一根柱的最上面。
- 大盘任何时候都不能压在小盘上。
- {routes}";
    prompt_classic() = "A disk may move between any two pegs.", "盘可以在任意两根柱之间移动。";
    prompt_adjacent() =
        "A disk may move only to a neighbouring peg, one place to the left or right. The first and last pegs are not neighbours.",
        "盘只能移到左右相邻的柱上。第一根柱和最后一根柱不相邻。";
    prompt_cyclic(last, first) =
        "A disk may move only to the next peg on its right, or from {last} to {first}.",
        "盘只能移到右边紧邻的那根柱上，或者从 {last} 柱移到 {first} 柱。";
    prompt_star(hub) = "Every move must start or end on peg {hub}.", "每一步的起点或终点必须是 {hub} 柱。";
    prompt_listed(moves) =
        "Only these moves are allowed, each in the direction of its arrow: {moves}.",
        "只允许以下移动，且只能沿箭头方向：{moves}。";
    prompt_positions(start, goal) =
        "Each peg's disks are listed from bottom to top.\n\nStart:\n{start}\n\nGoal:\n{goal}",
        "每根柱上的盘按自下而上的顺序列出。\n\n起始局面：\n{start}\n\n目标局面：\n{goal}";
    prompt_turn_positions(now, goal) =
        "Each peg's disks are listed from bottom to top.\n\nNow:\n{now}\n\nGoal:\n{goal}",
        "每根柱上的盘按自下而上的顺序列出。\n\n当前局面：\n{now}\n\n目标局面：\n{goal}";
    prompt_turn_closing(from, to) =
        "Make one move at a time. End your reply with your next move between <answer> and </answer>, or call the tool move if you have it. For example, {from}->{to} moves the top disk of peg {from} to peg {to}.",
        "每次只走一步。请在回答的最后写出下一步，放在 <answer> 和 </answer> 之间；如果有 move 工具，也可以调用它。例如，{from}->{to} 表示把 {from} 柱最上面的盘移到 {to} 柱。";
    prompt_any_peg() = "All disks on one peg, whichever you choose.", "所有盘都在同一根柱上，哪一根都可以。";
    prompt_other_peg(peg) = "All disks on one peg, any but {peg}.", "所有盘都在同一根柱上，除 {peg} 柱外哪一根都可以。";
    prompt_closing(from, to) =
        "End your reply with all the moves in order, between <answer> and </answer>. Write one move on each line and nothing else. For example, {from}->{to} moves the top disk of peg {from} to peg {to}.",
        "请在回答的最后按顺序写出全部步骤，放在 <answer> 和 </answer> 之间。每行一步，不要写其他内容。例如，{from}->{to} 表示把 {from} 柱最上面的盘移到 {to} 柱。";
}
