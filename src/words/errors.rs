//! Errors. Each names the cause and, where there is one, the fix.

use super::catalogue;

catalogue! {
    bad_number(text) =
        "{text} is not a whole number of zero or more. Write it like 64, 1_000_000, 1e9+7 or \"2^64-1\".",
        "{text} 不是非负整数。请写成 64、1_000_000、1e9+7 或 \"2^64-1\" 的形式。";
    bad_position(text) =
        "{text} is neither a whole number of disks nor a position.\nWrite a number (8), stacks from bottom to top (3/2,1/), a peg for each disk (BBA), or lines such as \"A: 3\".",
        "{text} 既不是盘数，也不是局面。\n可以写盘数（8）、自下而上的各柱（3/2,1/）、每个盘所在的柱（BBA），或每柱一行（\"A: 3\"）。",
        advice " To read a file, write file:PATH.", "要读取文件，请写 file:路径。";
    bad_disk(text) =
        "{text} is not the number of a disk. Disks are 1, 2, 3, ... from the smallest.",
        "{text} 不是盘号。盘从小到大编号为 1、2、3……",
        advice " To read a file, write file:PATH.", "要读取文件，请写 file:路径。";
    upside_down(peg, upper, lower) =
        "on peg {peg}, disk {upper} lies on the smaller disk {lower}. List each stack from bottom to top, largest first.",
        "{peg} 柱上，{upper} 号盘压在更小的 {lower} 号盘上。每根柱请自下而上书写，大盘在前。";
    disk_zero() = "there is no disk 0. Number the disks from 1, the smallest.", "没有 0 号盘。最小的盘是 1 号。";
    missing_disk(disk) =
        "disk {disk} is missing. A position holds every disk from 1 to the largest, each once, with commas between: 3,2,1//",
        "缺少 {disk} 号盘。局面中从 1 号到最大号的盘都要各出现一次，盘号之间用逗号隔开：3,2,1//";
    doubled_disk(disk) = "disk {disk} appears twice. Each disk must appear once.", "{disk} 号盘出现了两次。每个盘只能出现一次。";
    peg_count(found, expected) =
        "the puzzle has {expected} pegs, but a position lists {found}. List the empty pegs too: 3,2,1//",
        "题目有 {expected} 根柱，局面却列出了 {found} 根。空柱也要写出，如 3,2,1//。",
        advice "\nFor another number of pegs, set --pegs.", "柱数可以用 --pegs 指定。";
    disk_count(found, expected) =
        "the number of disks is {expected} at the start, but {found} in the other position. Both must hold the same disks.",
        "起始局面有 {expected} 个盘，另一个局面却有 {found} 个。两者的盘必须相同。";
    bad_name(name) =
        "{name} cannot name a peg. A name is letters, digits and _, and is not \"any\".",
        "{name} 不能用作柱名。柱名只能含文字、数字和 _，且不能是 \"any\"。";
    doubled_name(name) = "the peg {name} appears twice. Each peg needs its own name, in either case.", "柱名 {name} 出现了两次。柱名不能重复（不区分大小写）。";
    name_count(names, pegs) =
        "there are {names} names for {pegs} pegs.", "有 {pegs} 根柱，却有 {names} 个柱名。",
        advice " Make --names and --pegs agree, or leave out --pegs.", "请让 --names 与 --pegs 一致，或去掉 --pegs。";
    unknown_peg(name, known) =
        "there is no peg {name}: the pegs are {known}.",
        "没有 {name} 这根柱：柱只有 {known}。",
        advice " Use --pegs or --names for others.", "如需其他柱，请用 --pegs 或 --names。";
    no_pegs() = "a puzzle needs at least one peg; the usual number is 3.", "至少要有一根柱，通常是 3 根。";
    source_with_position() =
        "only a tower has a source peg: a position already says where the disks are.", "只有整座塔才需要指定起点，局面已经说明了盘的位置。",
        advice " Leave out --from.", "请去掉 --from。";
    bad_rules(text) =
        "{text} is neither a rule nor a move between two pegs.\nUse classic, adjacent, cyclic, star, or a list such as AB,BC,CA or \"left->mid,mid->left\".",
        "{text} 既不是规则名，也不是两柱之间的移动。\n请用 classic、adjacent、cyclic、star，或 AB,BC,CA、\"left->mid,mid->left\" 这样的列表。";
    bad_costs(text) =
        "{text} is not three rows of three costs, each a whole number from 0 to 2^64-1. Write a row per source peg: 0,2,2/1,0,100/1,2,0",
        "{text} 不是三行三列的代价（0 到 2^64-1 的整数）。每根起点柱写一行：0,2,2/1,0,100/1,2,0";
    costs_need_three_pegs(pegs) =
        "costs work on three pegs only, and this puzzle has {pegs}.", "代价只适用于三根柱，而这道题有 {pegs} 根。",
        advice " Leave out --costs.", "请去掉 --costs。";
    bad_format(text, names) =
        "{text} is not a format.\nUse one of {names}, or a template such as \"{{from}} to {{to}}\".",
        "{text} 不是格式。\n可选的有 {names}，也可以写 \"{{from}} 到 {{to}}\" 这样的模板。";
    bad_field(text) =
        "{text} is not a field here. A move has {{step}}, {{disk}}, {{from}}, {{to}} and {{onto}}; a header or footer has {{count}}. Double a brace to print it.",
        "这里不能用 {text}。每一步可用 {{step}}、{{disk}}、{{from}}、{{to}}、{{onto}}，首行和末行可用 {{count}}。要输出花括号本身，请连写两个。";
    bad_range(text) =
        "{text} is not a range of steps. Write A..B with 1 <= A <= B; either end may be left out, or be \"last\".",
        "{text} 不是步号范围。请写成 A..B（1 <= A <= B），两端都可以省略或写 \"last\"。";
    no_such_step(step, first, last) = "there is no step {step}. Use {first} to {last}, or \"last\".", "没有第 {step} 步。请用 {first} 到 {last} 之间的数，或 \"last\"。";
    no_steps_at_all(step) = "there is no step {step}: this puzzle takes no moves.", "没有第 {step} 步：这道题不需要移动。";
    zero_modulus() = "the modulus must be at least 1.", "模数至少是 1。";
    no_solution() = "This puzzle has no solution: no sequence of allowed moves reaches the goal.", "这道题无解：按允许的移动无法到达目标。";

    too_many_pegs(most) = "too many pegs: the limit is {most}.", "柱太多：上限是 {most} 根。";
    too_many_tower_disks() = "too many disks: even for a count modulo M, the limit is 10^18.", "盘太多：即使只求步数的余数，上限也是 10^18 个。";
    too_many_position_disks(most) = "too many disks: the limit for a position is {most}.", "盘太多：局面的上限是 {most} 个。";
    too_many_solution_disks(most) =
        "too many disks: the limit for moves and searches is {most}.",
        "盘太多：列出步骤或搜索的上限是 {most} 个。",
        advice " For the total alone, `hanoi count` takes more, for towers and on three pegs.",
            "若只求总步数，对整座塔或三根柱，hanoi count 可以算更多。";
    too_many_restricted_disks(most) =
        "too many disks: the limit under rules or costs is {most}.",
        "盘太多：有特殊规则或代价时上限是 {most} 个。",
        advice " Without --costs, count --mod takes towers of up to 10^18 if all pegs are connected.", "不用 --costs 且各柱连通时，count --mod 可算到 10^18 个盘的塔。";
    count_too_large(most) =
        "the count is over the limit of {most} bits.",
        "结果超过了 {most} 个二进制位的上限。",
        advice " Use --mod for its remainder.", "可以用 --mod 求余数。";
    number_too_large(most) = "a number is over the limit of {most} bits.", "数字超过了 {most} 个二进制位的上限。";
    text_too_large(most) = "the input is over the limit of {most} for one position, row or answer.", "输入过大：单个局面、数据行或回答的上限是 {most}。";

    search_too_large(needed, budget) =
        "this search needs about {needed} of memory or more, and the budget is {budget}.",
        "这次搜索估计要用 {needed} 以上的内存，超过了 {budget} 的上限。",
        advice " Use fewer disks, or raise --memory.", "请减少盘数，或调高 --memory。";
    too_many_search_disks(most) = "too many disks: on this many pegs, the limit for a search is {most}.", "盘太多：在这么多根柱上，搜索的上限是 {most} 个。";
    out_of_memory(budget, at_least) =
        "the search outgrew its budget of {budget}. It proved a distance of at least {at_least}.",
        "搜索用完了 {budget} 的内存上限。已证明距离至少是 {at_least} 步。",
        advice " Raise --memory to go on.", "调高 --memory 可以继续。";
    search_cancelled(at_least) = "the search was stopped. It proved a distance of at least {at_least}.", "搜索已中止。已证明距离至少是 {at_least} 步。";
    search_with_costs() =
        "a search counts moves, not costs.",
        "搜索只计步数，不计代价。",
        advice " Leave out --costs.", "请去掉 --costs。";

    incomplete_format() =
        "this --format does not say what a move is. It needs {{to}}, and {{from}} or {{disk}}.",
        "这个 --format 不足以确定一步移动：需要有 {{to}}，以及 {{from}} 或 {{disk}}。";

    split_needs_three_pegs() =
        "a split by solution takes three pegs, since on more a puzzle has many shortest solutions. Split by puzzle.",
        "按解法划分只适用于三根柱，因为柱更多时一道题有许多最优解法。请按 puzzle 划分。";
    none_exists() =
        "too few puzzles: the number that exist is 0.",
        "题目不够：不存在符合要求的题目。",
        advice " Try other disks, --distance, --to or --split.", "请调整盘数、--distance、--to 或 --split。";
    none_found() =
        "too few puzzles: the number found is 0.",
        "题目不够：没有找到符合要求的题目。",
        advice " Try other disks, --distance, --to or --split.", "请调整盘数、--distance、--to 或 --split。";
    too_long_a_climb(most) =
        "on so many pegs, finding one puzzle at this distance passed the limit of {most} steps of search.",
        "柱这么多时，找一道这个距离的题目超过了 {most} 步搜索的上限。",
        advice " Lower --distance or leave it out. With --memory, such as --memory 4G, there is no such limit, and it may take hours.",
        "请减小或去掉 --distance。指定 --memory（如 --memory 4G）则没有这个上限，但可能要几个小时。";
    only_so_many_exist(found) =
        "too few puzzles: the number that exist is {found}, counting renamings of the pegs as one.",
        "题目不够：符合要求的题目只有 {found} 道（仅柱名互换的算同一道）。",
        advice " Lower --count, or allow more with other disks, --distance, --to or --split.",
        "请减小 --count，或调整盘数、--distance、--to、--split 以放宽条件。";
    only_so_many_found(found) =
        "too few puzzles: the number found is {found}, counting renamings of the pegs as one.",
        "题目不够：只找到 {found} 道符合要求的题目（仅柱名互换的算同一道）。",
        advice " Lower --count, or allow more with other disks, --distance, --to or --split.",
        "请减小 --count，或调整盘数、--distance、--to、--split 以放宽条件。";
    needs_distance(most) =
        "most puzzles of this many disks take more than {most} moves, the limit for an answer.",
        "盘数这么多时，大多数题目的解法会超过 {most} 步的答案上限。",
        advice " Choose a length with --distance, such as --distance 100, or use fewer disks.",
        "请用 --distance 指定步数（如 --distance 100），或减少盘数。";
    answer_too_long(most) =
        "the distance is too great: an answer has at most {most} moves.",
        "距离太大：答案最多 {most} 步。",
        advice " Lower --distance.", "请减小 --distance。";
    too_many_puzzles(most) =
        "too many puzzles: the limit for one set is {most}.",
        "题目太多：每次最多生成 {most} 道。",
        advice " Lower --count.", "请减小 --count。";
    too_many_renamings(most) =
        "these rules have too many symmetries to tell puzzles apart: the limit is {most}, besides pegs that can simply trade places.",
        "这些规则的对称方式太多，无法判断题目是否重复：除了可以直接互换的柱，上限是 {most} 种。",
        advice " Use fewer pegs, or other --rules.", "请减少柱数，或换一种 --rules。";
    too_many_facts(most) =
        "the puzzle is too large for PDDL: the limit is {most} facts. Use fewer disks.",
        "题目太大，无法写成 PDDL：上限是 {most} 条事实。请减少盘数。";

    bad_first_disk(text) = "the first disk is called 0 or 1, not {text}.", "盘号只能从 0 或 1 开始，不能是 {text}。";
}
