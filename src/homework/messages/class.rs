//! The words for a class, its files and its table.

use crate::words::catalogue;

catalogue! {
    column_score() = "score", "得分";
    column_status() = "status", "结果";
    column_comment() = "comment", "评语";
    column_student() = "name", "姓名";
    column_id() = "number", "学号";
    column_next_step() = "next step", "下一步";

    file_not_read(why) = "The file was not read: {why}.", "未能读取文件：{why}。";
    zip_not_read(why) = "The zip was not read: {why}.", "未能读取压缩包：{why}。";
    zip_is_broken() = "it is damaged, or no zip. Pack it again", "它已损坏，或者不是 zip 格式，请重新打包";
    zip_too_large() = "it unpacks to too much. Unpack it, and mark the folder", "解压后太大，请先解压，再批改文件夹";
    zip_too_deep(most) = "it lies within {most} others. Unpack it, and mark the folder", "它外面已经套了 {most} 层压缩包，请先解压，再批改文件夹";
    member_not_read() = "it is encrypted, damaged, or packed by a method other than Deflate. Unpack the zip, and mark the folder", "文件已加密、已损坏，或者压缩方法不是 Deflate，请先解压，再批改文件夹";
    archive_is_unopened(file, kind) = "The archive {file} was not opened, since it is a .{kind} and no .zip. Unpack it, and mark the folder.", "没有打开 {file}：它是 .{kind} 压缩包，不是 .zip。请先解压，再批改文件夹。";
    handed_in_nothing() = "Nothing was handed in.", "没有提交任何文件。";
    handed_in_no_program(files) = "No program was handed in, only {files}.", "没有提交程序，只有 {files}。";
    is_not_on_roster(comment) = "Not on the roster. {comment}", "不在名单上。{comment}";
    best_of(programs) = "This is the best of {programs} programs.", "这是 {programs} 个程序中最好的一个。";
    another_is_not_run(file) = "Another, {file}, could not be judged.", "另一个程序 {file} 未能判定。";

    step_run_it() = "Run it with a compiler.", "用编译器运行一下。";
    step_state_input() = "State its input in the assignment.", "在题目要求里指定它的输入。";
    step_read_output() = "Read what it prints.", "请人工查看它的输出。";
    step_open_files() = "Look at the files, or ask the student.", "请查看文件，或询问学生。";
    marked_by_hand() = "by hand", "手动";
    teachers_score(score) = "Your teacher's mark: {score} out of 100.", "老师给的分数：{score} 分。";
    heading_needs_eyes() = "These need your own eyes", "以下需要人工查看";
    heading_source() = "The program", "程序";

    mark_other_size(disks) = "the {disks}-disk solution", "{disks} 个盘的解法";
    so_many(what, files) = "{what} {files}", "{what} {files} 份";
    class_tally(files, verdicts) = "Files: {files}. {verdicts}.", "共 {files} 份：{verdicts}。";
    student_tally(students, verdicts) = "Students: {students}. {verdicts}.", "共 {students} 人：{verdicts}。";
    class_mistakes(mistakes) = "Mistakes: {mistakes}.", "错因统计：{mistakes}。";
    class_goals(goals) = "Towers that end on another peg than the usual one: {goals}.", "终点与通常不同的：{goals}。";

    on_roster_only(names) = "On the roster, with nothing handed in: {names}.", "在名单上但没有提交：{names}。";
    off_roster(names) = "Not on the roster: {names}.", "不在名单上：{names}。";
    roster_not_read(why) = "The roster was not read: {why}.", "未能读取名单：{why}。";
    roster_is_no_text() = "it is no CSV file. In Excel or WPS, save it as CSV", "它不是 CSV 文件，请在 Excel 或 WPS 里另存为 CSV";
    roster_matches_nobody() = "The roster has the number or the name of nobody who handed in. See that it is this class's, and that the files are named by student.", "提交了作业的学生，学号和姓名都不在名单里。请确认名单是这个班的，文件也是按学生命名的。";
}
