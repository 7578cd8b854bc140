//! The folded topics of a lesson.

use crate::words::catalogue;

catalogue! {
    heading_topics() = "Going further", "拓展";
    topic_needs_tower(option) =
        "{option} is for a whole tower on three pegs, under classic rules and with no equal disks. Leave it out to see how this puzzle is solved.",
        "{option} 只适用于经典规则下三根柱上的整座塔，且没有同样大的盘。去掉它，可以看这道题的解法。";

    heading_counter(code) = "Numbering and counting the moves, in {code}", "用 {code} 给每一步编号并计数";
    counter_idea() =
        "Every move goes through one function, which adds 1 to a counter and prints it. When the recursion ends, the counter holds the total:",
        "每一步都交给同一个函数：先把计数器加 1，再连同步号一起输出。递归结束时，计数器的值就是总步数：";
    counter_pitfall() =
        "The counter must stand outside the functions, where all calls share it. A parameter or a local variable is a separate one in every call.",
        "计数器必须定义在函数外面，各层调用才能共用它。形参和局部变量在每次调用里都是单独的一份。";

    heading_overflow() = "Where the count overflows", "步数何时溢出";
    overflow_idea() =
        "In binary, 2^n - 1 is n ones, so a type holds it exactly up to as many disks as it has bits for digits:",
        "2^n - 1 写成二进制是 n 个 1，所以一种类型有多少个数值位，就最多能准确表示多少个盘的步数：";
    column_type() = "type", "类型";
    column_most_disks() = "largest n", "最大的 n";
    type_long() = "long long, Java's long", "long long、Java 的 long";
    overflow_of_pow(bits, disks, wrong, right) =
        "pow gives a double, which keeps {bits} binary digits and rounds the rest. So pow(2, {disks}) - 1 is {wrong}, and not {right}.",
        "pow 的结果是 double，只保留 {bits} 位二进制有效数字，多出的会被舍入。所以 pow(2, {disks}) - 1 得到 {wrong}，而正确答案是 {right}。";
    overflow_of_shift() =
        "1 << n is an int, whatever it is stored in, and overflows at n = 31. Write (1LL << n) - 1, in Java with 1L, which serves up to n = 62.",
        "1 << n 是按 int 计算的，即使赋给更大的类型，n = 31 时也已经溢出。应写成 (1LL << n) - 1（Java 里是 1L），可以算到 n = 62。";
    overflow_avoided() =
        "Repeating f = 2 * f + 1 from 0 never passes the answer, so it reaches the limits above. Beyond them use Java's BigInteger, or Python's 2**n - 1, which is exact at any size.",
        "从 0 开始重复 f = 2 * f + 1，中间结果不会超过答案，可以一直算到表中的上限。盘数再多，就用 Java 的 BigInteger，或 Python 的 2**n - 1，它们不会溢出。";

    heading_rounds() = "The same solution, round by round", "换个角度：每轮送一个盘到位";
    rounds_idea(to, from, spare) =
        "A disk that is home on {to} is larger than all that are left, so it can be ignored. Each round sends one more disk home, while the rest alternate between {from} and {spare}:",
        "已经到达 {to} 柱的盘比剩下的盘都大，可以当它不存在。每一轮送一个盘到位，其余的盘则在 {from}、{spare} 两柱之间轮换：";
    column_round() = "round", "轮次";
    column_aside() = "move aside", "先挪开";
    column_home() = "send home", "再送到位";

    heading_loop() = "Without recursion", "不用递归的解法";
    loop_idea() =
        "Take these two steps in turn, and stop as soon as the tower stands on the target. They make the very moves of the recursion:",
        "轮流做下面两件事，整座塔一到终点柱就停。这样走出的步骤与递归完全相同：";
    loop_smallest(round, disks) =
        "Move disk 1 to the next peg of its round, which for n = {disks} is {round}. It begins with the target if n is odd, and with the spare if n is even.",
        "把 1 号盘沿固定的方向移到下一根柱，n = {disks} 时是 {round}。n 为奇数时先去终点柱，为偶数时先去中转柱。";
    loop_other() =
        "Make the only legal move that leaves disk 1 alone.",
        "不动 1 号盘，在另外两根柱之间走一步。合法的走法只有一种。";
    binary_idea() =
        "A binary counter tells which disk moves. Write the step K in binary: the place of its last 1, counted from the right, is the disk.",
        "该移哪个盘，可以用二进制计数器算出：把步号 K 写成二进制，最右边的 1 在右起第几位，就移几号盘。";
    column_binary() = "in binary", "二进制";
    column_disk() = "disk", "盘号";
    column_move() = "move", "移动";
    rounds_of_all(with_largest, against) =
        "Every disk keeps to a round: disks n, n-2, ... go {with_largest}, and the others {against}. Before move K, its disk d has moved K / 2^d times, rounded down. So K alone gives the move.",
        "每个盘都沿固定的方向绕圈：n、n-2、… 号盘按 {with_largest}，其余的盘按 {against}。若第 K 步移的是 d 号盘，它此前已移过 K / 2^d 次（向下取整）。所以只凭 K 就能算出这一步。",
        advice " --method loop --at K works one out.", "用 --method loop --at K 可以看具体的算法。";
    loop_program_idea() =
        "It reads n, counts k from 1 to 2^n - 1, and sends the disk of each k one peg on:",
        "程序读入 n，让 k 从 1 数到 2^n - 1，每次把 k 对应的盘沿它的方向移到下一根柱：";
    comment_pegs() = "source, spare, target", "起点、中转、终点";
    comment_place() = "the peg of each disk", "每个盘所在的柱";
    binary_gives_disk(binary, disk) =
        "In binary, K is {binary}. Its last 1 is in place {disk} from the right, so disk {disk} moves.",
        "K 的二进制是 {binary}，最右边的 1 在右起第 {disk} 位，所以移 {disk} 号盘。";
    binary_gives_turns(disk, turns) =
        "K / 2^{disk}, rounded down, is {turns}. That is how often it has moved before.",
        "K / 2^{disk} 向下取整是 {turns}，这就是它此前移动的次数。";
    round_gives_pegs(round, from, to) =
        "On its round {round}, it is now on {from}, so it goes to {to}.",
        "它按 {round} 绕圈，此时在 {from} 柱，所以移到 {to} 柱。";
}
