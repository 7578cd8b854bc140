//! The words for marked programs.

use crate::words::catalogue;

catalogue! {
    program_right() = "right", "正确";
    program_wrong() = "wrong", "有错";
    program_not_run() = "not run", "未能判定";
    column_score() = "score", "得分";
    column_status() = "status", "结果";
    column_comment() = "comment", "评语";
    homework_colon() = ": ", "：";
    with_score(score) = ", {score} out of 100", "，{score} 分";
    disks_from_to(first, last) = "{first} to {last} disks", "{first}～{last} 个盘";
    right_at(sizes) = "Right for {sizes}.", "{sizes}都正确。";
    on_line(line, what) = "Line {line}: {what}", "第 {line} 行：{what}";
    with_disks(disks, what) = "With {disks}: {what}", "{disks}时：{what}";
    change_to(old, new) = "Change `{old}` to `{new}`.", "请把 `{old}` 改成 `{new}`。";
    take_out(old) = "Take out `{old}`.", "请删去 `{old}`。";

    is_no_program() = "This is no program in C, C++, Java or Python. Hand in the source file itself.", "这不是 C、C++、Java 或 Python 程序。请提交源代码文件。";
    is_empty_program() = "The file is empty.", "文件是空的。";
    program_too_long(most) = "The program is longer than {most} KiB, which is the limit.", "程序超过了 {most} KiB 的上限。";
    file_not_read(why) = "The file was not read: {why}.", "未能读取文件：{why}。";
    zip_not_read(why) = "The zip was not read: {why}.", "未能读取压缩包：{why}。";
    zip_is_broken() = "it is damaged, or no zip. Pack it again", "它已损坏，或者不是 zip 格式，请重新打包";
    zip_is_empty() = "it holds no files", "里面没有文件";
    zip_too_large(members, size) = "it has more than {members} members, or unpacks to more than {size} MiB. Unpack it, and mark the folder", "文件超过 {members} 个，或解压后超过 {size} MiB，请先解压，再批改文件夹";
    member_not_read() = "It is encrypted, or packed by a method other than Deflate. Unpack the zip, and mark the folder.", "文件已加密，或者压缩方法不是 Deflate。请先解压，再批改文件夹。";

    it_prints(disks) = "With {disks} it prints:", "{disks}时，程序输出：";
    size_was_replaced(disks, line) = "Each size was put in the place of the {disks} on line {line}.", "第 {line} 行的盘数 {disks} 被依次换成了要试的盘数。";
    move_was_printed_by(line) = "Line {line} of the program printed that move:", "这一步是程序第 {line} 行输出的：";
    in_these_calls() = "These calls were running, the outermost first:", "当时正在执行的调用（从外到内）：";
    called_from(call, line) = "{call}  from line {line}", "{call}  在第 {line} 行调用";
    heading_fix() = "The fix", "改法";
    fix_was_run(sizes) = "So changed, it was run and is right for {sizes}.", "改后的程序已经运行过，{sizes}都正确。";
    no_fix_found() = "No small change was found that makes it right.", "没有找到能让它变正确的小改动。";

    was_pasted(debris) = "It was read without what came along when it was pasted ({debris}); take that out before you run it.", "代码里有粘贴时带进来的内容（{debris}），已略过；自己运行之前请先删掉。";
    debris_spaces() = "no-break spaces", "不换行空格";
    debris_fences() = "lines of ```", "``` 标记";
    debris_bullets() = "a mark before each line", "每行开头的符号";
    debris_numbers() = "line numbers", "行号";

    cannot_run_line(line, code) =
        "Line {line} has something that the built-in evaluator cannot run: `{code}`.", "第 {line} 行有内置解释器不支持的写法：`{code}`。",
        advice " --compile hands it to the system.", "加上 --compile 可交给系统的编译器。";
    wants_more_input(line) = "Line {line} waits for more input, and is given only the number of disks.", "第 {line} 行还在等待输入，而批改时只输入盘数。";
    tied_to_its_size() = "It is right for its own number of disks, but its arrays may be made for no other. Let it read the number.", "按程序里写定的盘数运行是对的，但其中的数组可能只适用于这个盘数。请改成读入盘数。";
    solves_several_towers() = "It runs the recursion more than once, and only one tower can be judged.", "程序多次启动了递归，而一次只能批改一座塔的解法。";
    system_reports(words) = "It fails: {words}", "运行失败：{words}";
    ran_too_long() = "It had not ended when it was stopped.", "程序迟迟不结束，已被中止。";
    recursed_too_deep() = "The calls go deeper and deeper, and reach no base case.", "递归越来越深，到不了递归出口。";
    took_too_much_memory() = "It takes ever more memory, and was stopped.", "程序占用的内存太多，已被中止。";
    printed_too_much() = "It prints far more than the moves, and was stopped.", "输出远远多于应有的步骤，已被中止。";
    prints_no_list() = "No moves were found in what it prints.", "在输出里没有找到移动步骤。";
    prints_wrong_count(listed) = "The total that it prints is not the number of its moves, which is {listed}.", "程序输出了 {listed} 步，输出的总步数却不是 {listed}。";
    ends_on_wrong_peg() = "The tower ends on the wrong peg.", "塔没有移到目标柱上。";

    has_syntax_error() = "there is a syntax error here, or just before.", "这里或前面不远处有语法错误。";
    is_undeclared(name) = "`{name}` is not defined.", "`{name}` 没有定义。";
    is_redeclared(name) = "`{name}` is declared twice.", "`{name}` 重复定义了。";
    is_not_static(name) = "`{name}` is not static, so a static method cannot use it.", "`{name}` 不是 static 的，静态方法不能直接使用它。";
    is_unreachable() = "what follows this can never run.", "它后面的语句永远执行不到。";
    has_no_result() = "a function's result is needed, and it returns none.", "这里要用函数的返回值，但函数没有返回值。";
    arguments_do_not_fit(function) = "the arguments do not fit the parameters of `{function}`.", "实参与 `{function}` 的形参对不上。";
    text_as_number() = "a string is used as a number.", "把字符串当成数字来用了。";
    placeholder_does_not_fit(placeholder) = "`{placeholder}` does not fit the values that are given.", "`{placeholder}` 与给出的值不匹配。";
    index_out_of_range() = "there is no element at that place.", "下标越界，或者从空的列表里取元素。";
    divides_by_zero() = "it divides by zero.", "除数为零。";
    shifts_too_far() = "it shifts by a number of bits that is out of range.", "移位的位数超出了范围。";
    text_is_no_number() = "the text is not a whole number.", "这段文字不是整数。";

    why_full_width() = "the code has full-width punctuation. Outside strings, type it as in English.", "代码里混入了中文（全角）标点。字符串以外的标点都要用英文输入。";
    why_missing_mark(mark) = "a `{mark}` is missing.", "少了一个 `{mark}`。";
    why_stray_mark() = "there is a mark too many.", "多了一个符号。";
    why_spelling() = "a word is not written as it must be.", "有个名字或关键字写错了。";
    why_quotes() = "the names of the pegs need the right quotes.", "柱子的名字要用正确的引号。";
    why_print_brackets() = "in Python 3, `print` needs brackets.", "Python 3 的 `print` 要加括号。";
    why_missing_declaration(line) = "a name is used before it is declared. Add `{line}`.", "有个名字还没声明就被使用了，请加上 `{line}`。";
    why_not_static() = "what a static method uses must be `static` too.", "静态方法用到的成员也要加 `static`。";
    why_indentation() = "the indentation is wrong, and it decides which statements belong together.", "缩进不对；缩进决定了哪些语句属于同一块。";
    why_braces() = "the statements that belong to this branch or loop, and only those, must stand within its braces.", "属于这个分支或循环的语句要全部放进它的花括号，其余的放在外面。";
    why_empty_body() = "the `;` ends the statement, so what follows always runs.", "多余的 `;` 提前结束了这条语句，后面的代码总会执行。";
    why_arguments(needs) = "the call passes the wrong things: {needs}.", "调用的实参不对：{needs}。";
    must_get(parameter, value) = "parameter `{parameter}` must get `{value}`", "传给形参 `{parameter}` 的应是 `{value}`";
    why_not_smaller() = "the call must move a tower of just one disk fewer.", "递归调用的盘数应为当前盘数减 1。";
    why_changes_variable(name) = "`--` changes `{name}` itself, which is still needed.", "`--` 会改变 `{name}` 本身，而后面还要用到它。";
    why_base_test() = "the test ends the recursion at the wrong size.", "递归出口的条件不对。";
    why_falls_through() = "after the base case the function goes on into the recursion. It needs a `return` or an `else`.", "处理完递归出口后，函数还会继续往下递归，这里需要 `return` 或 `else`。";
    why_no_base_case(function) = "`{function}` must return at once when there are no disks, or it calls itself for ever.", "没有盘时 `{function}` 应直接返回，否则会无限递归。";
    why_assignment() = "`=` assigns, and `==` compares.", "`=` 是赋值，比较要用 `==`。";
    why_number() = "a number or a sign is off.", "有个数或符号不对。";
    why_quoted_letters() = "a letter in quotes is always the same, but the pegs change from call to call. Use the parameters.", "加了引号的字母是固定的，而每次调用的柱子都不同，应该用形参。";
    why_printed() = "it prints the wrong peg or disk.", "输出的柱子或盘号不对。";
    why_placeholder() = "a placeholder does not suit its value.", "格式符与要输出的值不匹配。";
    why_early_return() = "`return` ends the function before its work is done.", "`return` 让函数提前结束，后面的步骤没有执行。";
    why_order() = "the statements from here on are in the wrong order.", "从这里开始的几条语句顺序不对。";
    why_missing_step(step) = "the step `{step}` is missing.", "少了一条语句：`{step}`。";
    why_extra_step() = "this step is one too many.", "这条语句是多余的。";
    why_missing_count(name) = "this move is not counted in `{name}`.", "这一步没有计入 `{name}`。";
    why_late_count(name) = "`{name}++` gives the value from before the counting.", "`{name}++` 得到的是加一之前的值。";
    why_local_count(name) = "`{name}` starts anew in every call.", "`{name}` 在每次调用时都会重新初始化，无法累加。";
    why_uninitialised(name) = "`{name}` is used before it has a value.", "`{name}` 还没有赋初值就被使用了。";
    why_not_global(name) = "to change the `{name}` outside it, a function must declare it `global` or `nonlocal`.", "函数要修改外面的 `{name}`，须先用 `global` 或 `nonlocal` 声明。";
    why_formula() = "this is not the number of moves, which is 2 to the power of the disks, less 1.", "这样算出的不是步数；步数是 2 的盘数次方再减 1。";
    why_parameters(function) = "the parameters of `{function}` are not in the order in which it is called.", "`{function}` 的形参顺序与调用时不一致。";
    why_power() = "`^` is exclusive or, and no power.", "`^` 是按位异或，不是乘方。";
    why_input_is_text() = "`input()` gives a string, and a number is needed.", "`input()` 得到的是字符串，要先转成整数。";
    why_address() = "`scanf` needs the variable's address, with `&`.", "`scanf` 需要变量的地址，要加 `&`。";
    why_number_in_text() = "`+` cannot join a number to a string.", "数字不能直接用 `+` 与字符串拼接。";
    why_fraction() = "this is a `double`, and a whole number is needed.", "这是 `double` 类型的值，而这里需要整数。";
    why_type() = "a value has the wrong type.", "值的类型不对。";

    kind_syntax() = "syntax", "语法错误";
    kind_full_width() = "full-width punctuation", "全角标点";
    kind_blocks() = "braces or indentation", "花括号或缩进";
    kind_arguments() = "a call's arguments", "调用的实参";
    kind_size() = "the size passed on", "递归的盘数";
    kind_base_case() = "the base case", "递归出口";
    kind_assignment() = "= for ==", "把 == 写成 =";
    kind_number() = "a number", "数值";
    kind_printed() = "what is printed", "输出的内容";
    kind_steps() = "the steps and their order", "步骤及其顺序";
    kind_count() = "counting", "计数有误";
    kind_input() = "reading the input", "读入有误";
    kind_types() = "types", "类型";
    kind_endless() = "no end", "无法结束";
    kind_unknown() = "cause not found", "原因未查明";

    mark_other_size(disks) = "the {disks}-disk solution", "{disks} 个盘的解法";
    so_many(what, files) = "{what} {files}", "{what} {files} 份";
    class_tally(files, verdicts) = "Files: {files}. {verdicts}.", "共 {files} 份：{verdicts}。";
    class_mistakes(mistakes) = "Mistakes: {mistakes}.", "错因统计：{mistakes}。";
}
