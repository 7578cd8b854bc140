//! What is said of the files that `grade` takes and the folders that `check` takes.

use crate::words::catalogue;

catalogue! {
    annotate_one_file() = "--annotate shows one file at a time. Name just one.", "--annotate 一次只能显示一个文件，请只指定一个。";
    help_recursive() = "Take a folder's files at any depth", "连同各级子文件夹里的文件一起检查";
    subfolders_left_out(folders) =
        "Subfolders left out: {folders}. Add --recursive to check their files too.",
        "有 {folders} 个子文件夹没有检查。加上 --recursive 可以一并检查。";

    output_is_input(name) =
        "the output goes into {name}, which is being read. Write to another file, or replace this one with -o.",
        "输出会写进正在读取的{name}。请写到别的文件，或用 -o 替换这个文件。";
    output_is_among_inputs(name) =
        "{name} is one of the files to grade, so the output would overwrite it. Write to a file outside them.",
        "{name} 也是待评分的文件，输出会把它覆盖。请写到这些文件和文件夹之外。";
    answer_is_replaced(field) =
        "the answers are in {field}, which grading replaces. Write to another file.",
        "回答在 {field} 字段里，而评分会替换这个字段。请写到别的文件。";
    no_files_of_rows() =
        "no file there ends in .jsonl, .ndjson, .json, .csv or .tsv, with or without .gz. Name the files themselves.",
        "那里没有以 .jsonl、.ndjson、.json、.csv 或 .tsv（可再加 .gz）结尾的文件。请直接指定文件。";
    other_files_left_out(files) =
        "Files left out, as their names are not those of JSON or CSV: {files}. Name one to grade it.",
        "有 {files} 个文件不是 JSON 或 CSV 的文件名，没有评分。如需评分，请直接指定。";
    output_is_json_lines(name) =
        "grade writes plain JSON Lines, which the name {name} would belie. End it in .jsonl.",
        "grade 输出的是未压缩的 JSON Lines，与文件名 {name} 不符。请用 .jsonl 结尾。";
    input_is_kept(rows, name) =
        "some rows could not be graded ({rows}), so {name} is as it was. Write to another file to see why.",
        "有 {rows} 行无法评分，因此 {name} 保持原样。写到别的文件可以看到原因。";
    reports_replaced(rows) =
        "The field \"report\" was replaced in {rows} of the rows. Rename it to keep it.",
        "有 {rows} 行原有的 \"report\" 字段被替换了。如需保留，请先给它改名。";
    no_such_column(name, column, columns) =
        "{name} has no column {column}. Its first row must be the heading, and is: {columns}. --response names another column.",
        "{name} 里没有 {column} 这一列。第一行必须是表头，现在是：{columns}。可以用 --response 指定别的列。";
    doubled_column(name, column) =
        "{name} has two columns called {column}. Rename one.",
        "{name} 里有两列都叫 {column}。请给其中一列改名。";
    endless_cell(name, line, most) =
        "the row on line {line} of {name} is over the limit of {most}. Look there for a quote that is not closed.",
        "{name} 第 {line} 行起的那条记录超过了 {most} 的上限。请检查那里是否有引号没有闭合。";
    grading_stopped() = "an internal error stopped the grading.", "内部错误导致评分中止。";
    bad_gzip() = "its gzip data is damaged or cut off", "gzip 数据已损坏或不完整";
}
