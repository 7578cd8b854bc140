//! What `explain` says.

use crate::words::catalogue;

catalogue! {
    numbered_move(step, arrow, disk) = "step {step}: {arrow} (disk {disk})", "第 {step} 步：{arrow}（{disk} 号盘）";
    nothing_to_do() = "The disks are already where they should be, so there is nothing to do.", "所有的盘都已就位，不需要移动。";

    heading_rules() = "The rules", "规则";
    rule_one_at_a_time() = "Move one disk at a time, from the top of a peg to the top of another.", "每次只能移动一个盘：从一根柱的最上面取下，放到另一根柱上。";
    rule_never_on_smaller() = "Never put a disk on a smaller one. Disk 1 is the smallest.", "大盘不能压在小盘上。盘从小到大编号，最小的是 1 号。";
    legend(time) =
        "In the legend, monks move a tower of 64 golden disks, and the world ends when they finish. At one move a second, that is in {time}.",
        "相传印度的一座神庙里，僧侣们日夜移动 64 片金盘，移完之日就是世界末日。即使每秒移一步，也要约 {time}。";

    heading_plan() = "The plan", "思路";
    large_disks_stay(disk) = "Every disk larger than disk {disk} is in place, and never moves.", "比 {disk} 号盘大的盘都已就位，不用再动。";
    plan_of_one() = "Only the smallest disk must move, and nothing is ever in its way.", "只有最小的盘需要移动，没有什么会挡住它。";
    plan_of_any_route() =
        "The largest disk can move only when all the smaller ones wait on the peg that it does not use. So they gather there before each of its moves, and go to their places after its last:",
        "要移动最大的盘，比它小的盘必须先移到中转柱上，也就是这一步起点、终点以外的那根柱。所以它每次移动之前，小盘都要先聚到那里；等它到位，小盘再各就各位：";
    plan_of_three_pegs() =
        "The largest disk can move only when all the smaller ones wait on the peg that it does not use. So move them aside, move it, and put them on top of it:",
        "要移动最大的盘，比它小的盘必须先移到中转柱上。所以分三个阶段：挪开小盘，移动最大的盘，再把小盘移到终点柱：";
    plan_of_many_pegs() =
        "Park some small disks on a spare peg, using every peg. Move the larger ones without that peg. Then put the parked disks on top of them:",
        "先借助所有的柱，把一部分小盘暂放到一根中转柱上；再用剩下的柱移动其余的大盘；最后把暂放的盘移到终点柱：";
    plan_item(what, moves) = "{what} ({moves}).", "{what}（{moves}）。";
    at_start() = "start", "开始";
    after_item(mark) = "after {mark}", "完成{mark}之后";
    same_puzzle_again() =
        "Moving the smaller disks is the same puzzle again, with fewer disks and with the pegs in other roles. Solve it in the same way, until one disk is left, which just moves. That is the recursion.",
        "移动那些小盘，仍然是同一个问题，只是盘少了，各柱的角色换了。用同样的办法继续拆分，直到只剩一个盘，直接移过去即可。这就是递归。";

    heading_program(code) = "The program, in {code}", "{code} 程序";
    program_idea() =
        "It reads n, which is at least 1. The pegs are passed in the order source, spare, target. In the first call the target serves as the spare, and in the second the source does.",
        "程序读入盘数 n（至少为 1）。三根柱按起点（source）、中转（spare）、终点（target）的顺序传入。第一次递归调用借终点柱中转，第二次借起点柱中转。",
        advice " Choose the language with --code c, java or python.", "可以用 --code c、java 或 python 选择语言。";
    heading_split_program(code) = "Finding the best split, in {code}", "用 {code} 求最佳分法";
    split_program_idea() =
        "Work upwards from one disk. For each n, try every x and keep the least total:",
        "从一个盘算起，对每个 n 试遍所有的 x，取总步数最少的：";
    comment_base_case() = "one disk just moves", "只有一个盘，直接移动";
    comment_first_call() = "1. make way", "① 挪开小盘";
    comment_move() = "2. the largest", "② 移动最大的盘";
    comment_second_call() = "3. the rest on top", "③ 把小盘移到终点柱";

    heading_calls() = "The calls", "调用过程";
    heading_moves() = "The moves", "步骤";
    calls_idea() =
        "Each call is followed by what it does. Watch the pegs trade roles from one call to the next.",
        "每次调用下面列出了它依次做的事。注意：每深入一层，就有两根柱互换角色。";
    folded(depth) =
        "A call marked + is folded.",
        "带 + 的调用已折叠。",
        advice " --depth {depth} unfolds one more level; --at K shows the stack at move K.", "--depth {depth} 可再展开一层，--at K 可查看第 K 步的调用栈。";
    list_goes_on() =
        "The list goes on.",
        "后面还有。",
        advice " --depth 1 shows all of it.", "--depth 1 可显示全部。";

    heading_count(moves) = "Why the count is {moves}", "为什么是 {moves} 步";
    recurrence() =
        "Let F(n) be the moves for n disks. The smaller disks move twice and the largest once, and no solution can do with less. So F(n) = 2F(n-1) + 1:",
        "设 n 个盘需要 F(n) 步。小盘要整体移动两次，最大的盘移动一次，而且哪一样都省不掉，所以 F(n) = 2F(n-1) + 1：";
    closed_form(disks, moves) =
        "To prove the pattern, add 1 to both sides: F(n) + 1 = 2(F(n-1) + 1). That sum is 2 for one disk and doubles with each further one, so it is 2^n. Hence F(n) = 2^n - 1, and F({disks}) = {moves}.",
        "证明通项公式：两边加 1，得 F(n) + 1 = 2(F(n-1) + 1)。可见 F(n) + 1 是首项为 2、公比为 2 的等比数列，等于 2^n。所以 F(n) = 2^n - 1，F({disks}) = {moves}。";
    first_move(target, spare, disks, from, to) =
        "The first move goes to the target ({target}) if n is odd, and to the spare ({spare}) if n is even. With n = {disks} it is {from}->{to}.",
        "n 为奇数时第一步移到终点柱（{target}），为偶数时移到中转柱（{spare}）。这里 n = {disks}，第一步是 {from}->{to}。";
    time_and_stack(disks) =
        "One more disk doubles the time, but adds only one call to the stack, whose greatest depth here is {disks}.",
        "每多一个盘，时间翻一倍，调用栈却只加深一层；这里最深是 {disks} 层。";
    at_one_a_second(time) = "At one move a second this takes {time}.", "每秒移一步，需要 {time}。";

    splits_idea(disks, pegs, fewer) =
        "How many disks should be parked? Let F count the moves on {pegs} pegs, and G on {fewer}. Parking x disks takes F(x) moves each way, and the rest take G({disks}-x):",
        "暂放几个盘最好？设 F 是 {pegs} 根柱的步数，G 是 {fewer} 根柱的步数。暂放 x 个盘，来回各需 F(x) 步，其余的盘需要 G({disks}-x) 步：";
    split_chosen() = "<- best split, used here", "<- 最佳分法，这里用的就是它";
    split_tied() = "<- equally good", "<- 同样好";
    split_bounds(disks) =
        "x is not 0: parking nothing only gives up a peg. Nor is it {disks}: parking every disk is the whole puzzle again.",
        "x 不取 0：一个盘都不暂放，等于白白少用一根柱。x 也不取 {disks}：把所有的盘都挪过去，本身就是原问题。";
    split_proved() =
        "This is the method of Frame and Stewart (1941). On four pegs it is proved that no solution is shorter (Bousch 2014).",
        "这就是 Frame–Stewart 算法（1941）。四根柱时已证明不存在更短的解法（Bousch，2014）。";
    split_unproved() =
        "This is the method of Frame and Stewart (1941). On five or more pegs it is the best known, but not proved: a shorter solution of another kind has not been ruled out.",
        "这就是 Frame–Stewart 算法（1941）。五根柱及以上时，它是已知最好的方法，但尚未证明不存在更短的解法。",
        advice " `hanoi count --search` settles small cases.", "盘数不多时可用 hanoi count --search 验证。";

    heading_routes() = "Two routes for the largest disk", "最大盘的两条路线";
    routes_idea(disk, from, to) =
        "Disk {disk} is the largest that is out of place. It must get from {from} to {to}, and has two ways to do so:",
        "{disk} 号盘是尚未就位的最大的盘。它要从 {from} 到 {to}，有两条路可走：";
    route_direct() = "straight route", "直达";
    route_detour() = "detour", "绕行";
    route_direct_is(from, to, via, price) =
        "Straight, {from}->{to}, while the smaller disks wait on {via}: {price}.",
        "直达：{from}->{to}，小盘在 {via} 柱等待。{price}。";
    route_detour_is(from, via, to, price) =
        "A detour, {from}->{via}->{to}, while they wait on {to} and then on {from}: {price}.",
        "绕行：{from}->{via}->{to}，小盘先在 {to} 柱、再在 {from} 柱等待。{price}。";
    route_length(moves) = "{moves} in all", "全程共 {moves}";
    route_cost(cost, moves) = "cost {cost} in all, in {moves}", "全程代价 {cost}，共 {moves}";
    route_forbidden() = "the rules forbid it", "规则不允许";
    route_blocked() = "the smaller disks cannot do their part", "小盘无法让路或无法到位，走不通";
    wins_alone(route) = "Only the {route} is possible.", "只有{route}可行。";
    wins_by_cost(route) = "The {route} wins, because it is cheaper.", "{route}的代价更小，所以选它。";
    wins_by_length(route) = "The {route} wins, because the whole solution has fewer moves.", "{route}的总步数更少，所以选它。";
    wins_tie() = "They are equally good, so the disk moves once rather than twice.", "两者一样好，那就让它只移动一次。";
    found_by_floods(moves) =
        "This puzzle is beyond the formulas, so its solution has no recursion to show. A search spread out from the start and from the goal, one move at a time, until the two met. It tried every shorter way first, so {moves} is the least possible.",
        "这道题没有现成的公式可用，解法也就没有递归结构可讲。程序从起始局面和目标局面同时向外逐步搜索，直到两边相遇。所有更短的走法都已试过，所以 {moves}就是最少的。";
    found_by_guided_search(moves) =
        "This puzzle is beyond the formulas, so its solution has no recursion to show. A search followed one line of moves after another from the start, and gave each up as soon as the disks plainly needed more moves than a limit left. The limit rose by one until a line reached the goal, so {moves} is the least possible.",
        "这道题没有现成的公式可用，解法也就没有递归结构可讲。程序先定一个步数上限，从起始局面出发逐条尝试，剩余步数明显不够就回头；走不通就把上限加一，直到走通为止。所以 {moves}就是最少的。";

    board_after() = "After the move", "这一步之后";
    stack_now() = "The call stack, outermost first", "调用栈（由外到内）";

    plan_of_equal_disks() =
        "Equal disks may lie on each other, and share a number. The largest can move only when all the smaller ones wait on the peg that they do not use. So move those aside, move the largest one by one, and bring the others back:",
        "同样大的盘可以叠放，盘号也相同。要移动最大的那些盘，比它们小的盘必须先移到中转柱上。所以先挪开小盘，再把最大的盘逐个移过去，最后把小盘移到终点柱：";
    plan_of_kept_order() =
        "Equal disks may lie on each other, and share a number. Moving them one by one reverses them, and doing so twice restores their order. So the largest go by way of the spare peg, unless there is only one. The smaller disks make way twice, which leaves them in order too:",
        "同样大的盘可以叠放，盘号也相同。逐个移动一遍，它们的顺序就颠倒了，再移一遍才恢复。所以最大的盘如果不止一个，就要经过中转柱。小盘为此让路两次，顺序也正好不变：";
    plan_of_one_size(moves) =
        "All the disks are equal, so none is in another's way. They go straight to the target, in {moves}.",
        "所有的盘都一样大，互不妨碍，逐个移到终点即可，共 {moves}。";
    plan_of_one_size_in_order(moves) =
        "All the disks are equal, and moving them one by one would reverse them. So all but the lowest go to the spare peg, the lowest goes to the target, and the others follow it: {moves}.",
        "所有的盘都一样大，逐个移过去顺序就颠倒了。所以先把最下面以外的盘移到中转柱，再把最下面的盘移到终点，其余的盘随后跟上，共 {moves}。";
    recurrence_of_copies() =
        "Let a(n) be the disks of size n, and F(n) the moves for the n smallest sizes in any order. The smaller sizes move twice and the largest once, so F(n) = 2F(n-1) + a(n).",
        "设 n 号盘有 a(n) 个，不计顺序时移动最小的 n 种盘需要 F(n) 步。小盘整体移动两次，最大的盘各移动一次，所以 F(n) = 2F(n-1) + a(n)。";
    recurrence_in_order() =
        "Let G(n) be the moves that keep the order. G(1) = 2a(1) - 1. If a(n) = 1 then G(n) = F(n), and otherwise G(n) = 2F(n-1) + 2a(n) + G(n-1).",
        "设保持顺序需要 G(n) 步。G(1) = 2a(1) - 1；a(n) = 1 时 G(n) = F(n)，否则 G(n) = 2F(n-1) + 2a(n) + G(n-1)。";
}
