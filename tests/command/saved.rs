//! Files and folders as people save them, for `grade` and `check`.

use std::io::Write;

use flate2::write::GzEncoder;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::grading::{grade, verdict};
use crate::shell::{Shell, assert_prints};

fn grade_file(name: &str, bytes: &[u8]) -> Vec<Value> {
    let shell = Shell::new();
    std::fs::write(shell.folder().join(name), bytes).unwrap();
    let printed = shell.run(&format!("hanoi grade {name} 2> /dev/null")).text;
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

/// Each row's verdict, or the line of what was no row.
fn outline(rows: &[Value]) -> String {
    rows.iter().map(|row| row["line"].as_u64().map_or(verdict(row).to_owned(), |line| line.to_string())).join(" ")
}

#[test]
fn every_kind_of_file_gives_the_same_rows() {
    let mut random = fastrand::Rng::with_seed(1);
    let pieces = ["A->C", "A->B", "\n", "\"", "\\", ",", ";", "\t", " ", "]", "[", "}", "{", "NaN", "第一步"];
    let mut text = || format!("汉诺塔{}.", (0..8).map(|_| pieces[random.usize(..pieces.len())]).join(""));
    let rows = (0..200).map(|_| json!({"disks": 1, "note": text(), "response": text()})).collect_vec();
    let table = |delimiter, terminator| {
        let mut writer = csv::WriterBuilder::new().delimiter(delimiter).terminator(terminator).from_writer(Vec::new());
        writer.write_record([" Disks", "note", "RESPONSE"]).unwrap();
        let cell = |row: &Value, field: &str| row[field].as_str().unwrap().to_owned();
        rows.iter()
            .for_each(|row| writer.write_record(["1".into(), cell(row, "note"), cell(row, "response")]).unwrap());
        String::from_utf8(writer.into_inner().unwrap()).unwrap()
    };
    let lines = rows.iter().join("\n");
    let expected = grade(lines.as_bytes(), "");
    assert!(expected.len() == rows.len() && expected.iter().map(verdict).unique().count() > 2);
    for (name, text) in [
        ("rows.jsonl", lines),
        ("rows.json", json!(rows).to_string()),
        ("rows.json", format!("\n{:#}\n", json!(rows)).replace('\n', "\r\n")),
        ("rows", rows.iter().map(|row| format!("{row:#}")).join("\n")),
        ("rows.csv", table(b',', csv::Terminator::CRLF) + ",,\r\n\r\n"),
        ("ROWS.CSV", table(b';', csv::Terminator::Any(b'\n'))),
        ("rows.tsv", table(b'\t', csv::Terminator::Any(b'\n')).trim_end().into()),
    ] {
        let wide = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
        for bytes in [text.as_bytes(), format!("\u{feff}{text}").as_bytes(), &encoding_rs::GBK.encode(&text).0, &wide] {
            let (first, second) = bytes.split_at(bytes.len() / 2);
            assert!(grade_file(name, bytes) == expected, "{name}");
            assert!(
                grade_file(&format!("{name}.gz"), &[gzipped(first), gzipped(second)].concat()) == expected,
                "{name}"
            );
        }
    }
}

#[test]
fn a_bad_row_costs_only_itself_and_is_found_by_its_line() {
    let good = r#"{"disks":1,"loss":NaN,"response":"A->C"}"#;
    for (name, text, expected) in [
        ("a.json", format!("[\n7,\n{good},\n{{\"disks\":1 2}},\n[1,\n2], {good},\n]"), "2 optimal 4 5 optimal"),
        ("a.json", format!("[{good}]\n[{good},\n{{\"disks\":1,\"resp"), "optimal optimal 3"),
        ("a.json", format!("[{good}"), "optimal 1"),
        ("a.json", "[]".into(), ""),
        ("a.jsonl", format!("[INFO] begun\n[1,2]\n{good}"), "1 2 optimal"),
        ("a.csv", "disks,response\n1,a,b\n\n1\n1,\n1,A->C,\n1,\"A->C\n1,A->C\n".into(), "2 4 no-moves optimal 7"),
        ("a.csv", "disks,response\r\n1,\"a\r\nb\",c\r\n\r\n1\r\n1,A->C".into(), "2 5 optimal"),
    ] {
        assert_eq!(outline(&grade_file(name, text.as_bytes())), expected, "{text}");
    }
}

#[test]
fn a_table_from_pandas_keeps_its_meaning() {
    let table = r#",id,disks,pegs,names,to,response
0,007,1.0,,"['x', 'y', 'z']",,x->z
1,008,1.0,4.0,,B,"{""role"": ""assistant"", ""reasoning"": ""A->D"", ""content"": ""A->B""}"
"#;
    let rows = grade_file("rows.csv", table.as_bytes());
    assert_eq!(
        (outline(&rows), &rows[0]["id"], &rows[1]["column 1"]),
        ("optimal optimal".into(), &json!("007"), &json!("1"))
    );
}

#[test]
fn a_file_that_cannot_be_graded_says_why() {
    for (line, cause) in [
        ("echo disks,text > a.csv; hanoi grade a.csv", r#"no column "response""#),
        ("echo disks,response,Disks > a.csv; hanoi grade a.csv", r#"two columns called "disks""#),
        ("hanoi generate 5 | gzip | head -c 300 > a.gz; hanoi grade a.gz", "damaged or cut off"),
        ("hanoi generate 5 | hanoi grade -o a.csv", "JSON Lines"),
    ] {
        let outcome = Shell::new().run(line);
        assert!(outcome.status == 2 && outcome.text.contains(cause), "{line}: {}", outcome.text);
    }
}

#[test]
fn the_input_is_never_fed_or_lost() {
    let make = "hanoi generate 4 > f; cp f old; ln f link";
    for grading in ["f >> f", "< f >> link", "f -o /dev/stdout >> f", "f -o /dev/fd/3 3>> f", "f --from Z -o link"] {
        let line = format!(
            "{make}; hanoi grade --response answer {grading} 2> /dev/null; echo $?; cmp f old; cmp link old; ls -A"
        );
        assert_prints(&line, "2\nf\nlink\nold\n", 0);
    }
    assert_prints(&format!("{make}; hanoi grade f --response answer -o f; grep -c optimal f"), "10\n", 0);
    assert_prints("hanoi grade < /dev/null > /dev/null", "", 0);
}

#[test]
fn an_output_file_takes_bad_rows_but_not_half_an_input() {
    assert_prints("printf 'x\\ny\\n' | hanoi grade -o out 2> /dev/null; echo $?; grep -c grade_error out", "2\n2\n", 0);
    let cut = "hanoi generate 6 --count 999 | gzip | head -c 20000 | hanoi grade --response answer -o out 2> /dev/null";
    assert_prints(&format!("echo old > out; {cut}; cat out; ls -A"), "old\nout\n", 0);
}

#[test]
fn a_replaced_report_is_mentioned() {
    let line = r#"printf '{"report":%s,"response":"A->C"}\n' '"mine"' null | hanoi grade --disks 1 > /dev/null"#;
    assert_prints(line, "The field \"report\" was replaced in 1 of the rows. Rename it to keep it.\n", 0);
}

#[test]
fn no_student_vanishes_in_a_subfolder() {
    let make =
        "mkdir -p hw/b/deep hw/.git far; for f in hw/a hw/b/deep/x hw/c hw/.git/y far/z; do hanoi solve 1 > $f; done
        ln -s .. hw/b/up; ln -s ../far hw/linked; ln -s nowhere hw/.lock";
    let files = |options: &str| format!("{make}; hanoi check 1 hw --json {options} | cut -d '\"' -f 4 | xargs");
    assert_prints(&files(""), "Subfolders left out: 2. Add --recursive to check their files too.\nhw/a hw/c\n", 0);
    assert_prints(&files("--recursive"), "hw/a hw/b/deep/x hw/c hw/linked/z\n", 0);
}

#[test]
#[cfg(target_os = "linux")]
fn names_that_are_not_utf8_stay_apart() {
    let line = r"mkdir hw; for n in $'\xbc\xd7' $'\xd2\xd2'; do hanoi solve 1 > hw/$n; done; hanoi check 1 hw --csv";
    assert_prints(&format!("{line} | tail -n 2 | cut -d , -f 1"), "hw/\\xbc\\xd7\nhw/\\xd2\\xd2\n", 0);
}

#[test]
fn grading_in_place_keeps_every_answer() {
    for (row, response) in [(r#""response":"A->C""#, "response"), (r#""out":{"text":["A->C"]}"#, "out.text.0")] {
        let grade = format!("hanoi grade --response {response} -o ./f 2> /dev/null");
        let line =
            format!(r#"echo '{{{row},"disks":1}}' > f; {grade} f; {grade} < f; cat f | {grade}; cut -d , -f 1-3 f"#);
        assert_prints(&line, &format!("{{{row},\"disks\":1,\"report\":{{\"verdict\":\"optimal\"\n"), 0);
    }
}

#[test]
fn no_output_takes_the_place_of_answers() {
    let make = r#"mkdir r; echo '{"disks":1,"response":"A->C","report":"A->C"}' | tee r/a.json r/b.json > kept"#;
    for arguments in
        ["r -o r/a.json", "r/b.json r/a.json -o r/a.json", "r >> r/a.json", "r/a.json -o r/a.json --response report"]
    {
        assert_prints(&format!("{make}; hanoi grade {arguments} 2> /dev/null; echo $?; cmp kept r/a.json"), "2\n", 0);
    }
}

#[test]
fn rows_of_several_files_say_where_they_are_from() {
    let make = r#"mkdir -p r/deep; echo '{"response":"A->C"}' | tee r/a.json r/notes.txt | gzip > r/deep/b.jsonl.gz
        printf 'response\nA->C\n' > r/c.csv; printf '{"file":"mine","response":""}\n7\n' > r/d.jsonl"#;
    let files =
        |paths: &str| format!("{make}; hanoi grade --disks 1 {paths} 2> /dev/null | cut -d '\"' -f 2,4 | xargs -0");
    let listed = |files: &[&str]| files.iter().map(|file| format!("file\"{file}\n")).join("") + "\n";
    assert_prints(&files("r"), &listed(&["r/a.json", "r/c.csv", "mine", "r/d.jsonl", "r/deep/b.jsonl.gz"]), 2);
    assert_prints(&files("r/notes.txt r/a.json"), &listed(&["r/notes.txt", "r/a.json"]), 0);
}
