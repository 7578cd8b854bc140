//! `mark` on a class: from folders and zips to one mark for each student.

use std::fs;
use std::io::{Cursor, Write};

use crate::marking::{objects, program};
use crate::shell::Shell;

fn right() -> Vec<u8> {
    program("fixed.py").into()
}

fn wrong() -> Vec<u8> {
    program("fixed.py").replace("spare, source, target", "spare, target, source").into()
}

fn zipped(members: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn replaced(mut bytes: Vec<u8>, old: &str, new: &[u8]) -> Vec<u8> {
    while let Some(at) = memchr::memmem::find(&bytes, old.as_bytes()) {
        bytes[at..at + old.len()].copy_from_slice(new);
    }
    bytes
}

/// A path that ends with `/` is an empty folder.
fn with_files(files: &[(&str, Vec<u8>)]) -> Shell {
    let shell = Shell::new();
    for (name, bytes) in files {
        let path = shell.folder().join(name);
        fs::create_dir_all(if name.ends_with('/') { &path } else { path.parent().unwrap() }).unwrap();
        (!name.ends_with('/')).then(|| fs::write(&path, bytes).unwrap());
    }
    shell
}

/// Each program's number, name and status, with a star if it counts.
fn marks(shell: &Shell, path: &str) -> Vec<String> {
    let line = |row: &serde_json::Value| {
        let [id, name, status] = ["id", "student", "status"].map(|field| row[field].as_str().unwrap_or("-"));
        format!("{id} {name} {status}{}", if row["counts"] == true { "*" } else { "" })
    };
    objects(shell, &format!("hanoi mark {path} --json")).iter().map(line).collect()
}

#[test]
fn each_student_gets_one_mark_whatever_else_was_handed_in() {
    let shell = with_files(&[
        ("c/README.md", "Exercise 3".into()),
        ("c/2301_甲/new.py", right()),
        ("c/2301_甲/old.py", wrong()),
        ("c/2301_甲/报告.docx", "x".into()),
        ("c/2302_乙/src/a.py", wrong()),
        ("c/2302_乙/cmake-build-debug/probe.c", "int main() {}".into()),
        ("c/2303_丙/", Vec::new()),
        ("c/2304_丁.rar", "Rar!".into()),
        ("c/2305_戊.py", "import turtle\nturtle.home()".into()),
        ("c/2305_戊_报告.pdf", "%PDF-".into()),
        ("c/2306_己.py", program("fixed.py").replace("\"B\", \"C\"", "\"C\", \"B\"").into()),
    ]);
    insta::assert_snapshot!(
        shell
            .transcript(&["hanoi mark c", "hanoi mark c --lang zh --to C --require recursion", "hanoi mark c --csv"])
            .replace('\r', "")
    );
    assert_eq!(marks(&shell, "c")[..4], ["2301 甲 right*", "2301 甲 wrong", "2302 乙 wrong*", "2303 丙 not-run*"]);
    assert_eq!(
        shell.run("hanoi mark c/2301_甲/.. > /dev/null 2>&1; rm -r c/230[2-5]*; hanoi mark c > /dev/null").status,
        0
    );
}

#[test]
fn the_downloads_of_course_sites_are_grouped_by_student() {
    let importing = "from tower import move\nmove(3, 'A', 'B', 'C')\n";
    let shell = with_files(&[
        ("m/First Pupil_71_assignsubmission_file/a.py", right()),
        ("m/First Pupil_71_assignsubmission_onlinetext/onlinetext.html", "Hello".into()),
        ("m/First Pupil_72_assignsubmission_file_b.py", wrong()),
        ("c/pupilsecond_LATE_72_9001_main.py", importing.into()),
        ("c/pupilsecond_LATE_72_9002_tower.py", right()),
        ("c/pupilthird_73_text.html", "Sorry".into()),
        (
            "x.zip",
            zipped(&[("作业/2303-丙.zip", zipped(&[("own.zip", zipped(&[("a.py", right()), ("b.py", wrong())]))]))]),
        ),
        ("w/计科2301班/甲.py", right()),
        ("w/计科2301班/乙.py", wrong()),
        ("s/one/2301_甲.py", right()),
        ("s/one/2302_乙.py", wrong()),
        ("s/two/2303_丙.py", right()),
        ("s/two/2304_丁.py", wrong()),
    ]);
    assert_eq!(marks(&shell, "m"), ["71 First Pupil right*", "72 First Pupil wrong*"]);
    assert_eq!(marks(&shell, "c"), ["72 pupilsecond right*", "73 pupilthird not-run*"]);
    assert_eq!(marks(&shell, "c/*"), marks(&shell, "c"));
    assert_eq!(marks(&shell, "x.zip"), ["2303 丙 right*", "2303 丙 wrong"]);
    assert_eq!(marks(&shell, "w"), ["- 乙 wrong*", "- 甲 right*"]);
    assert_eq!(marks(&shell, "s").iter().filter(|mark| mark.ends_with('*')).count(), 4);
}

#[test]
fn the_files_of_one_program_are_one_program() {
    let recursion = "#include <stdio.h>\n#include \"tower.h\"\nvoid f(int n, char a, char b, char c) {\n if (!n) return;\n f(n - 1, a, b, c);\n printf(\"%c->%c\\n\", a, c);\n f(n - 1, b, a, c);\n}\n";
    let shell = with_files(&[
        ("p/main.c", "#include \"tower.h\"\nint main(void) { f(3, 'A', 'B', 'C'); }\n".into()),
        ("p/tower.h", "void f(int n, char a, char b, char c);\n".into()),
        ("p/tower.c", recursion.into()),
    ]);
    let [marked] = &objects(&shell, "hanoi mark p --json")[..] else { panic!() };
    assert_eq!((marked["file"].as_str(), marked["files"].as_array().map(Vec::len)), (Some("p/main.c"), Some(3)));
    assert!(marked["comment"].as_str().unwrap().starts_with("Line 5 of tower.c: when"), "{}", marked["comment"]);
}

#[test]
fn no_student_is_lost_in_a_zip() {
    let hidden: Vec<_> = (0..12_000).map(|number| format!("a/.vs/{number}")).collect();
    let mut members: Vec<_> = hidden.iter().map(|name| (&**name, Vec::new())).collect();
    members.extend([
        ("SAME1.py", right()),
        ("SAME2.py", wrong()),
        ("b.zip", "PK".into()),
        ("c.7z", "7z".into()),
        ("GBK1.py", right()),
        ("GBK2222222.py", right()),
        ("z\u{1b}[2J.py", right()),
    ]);
    let [short, long] = ["小学", "汉诺塔作业"].map(|name| encoding_rs::GBK.encode(name).0);
    let renamed = [("SAME1", &b"twice"[..]), ("SAME2", b"twice"), ("GBK1", &short), ("GBK2222222", &long)];
    let shell =
        with_files(&[("k.zip", renamed.into_iter().fold(zipped(&members), |zip, (old, new)| replaced(zip, old, new)))]);
    let expected = [
        "a not-run",
        "b not-run",
        "c not-run",
        "twice (2) wrong",
        "twice right",
        "z\u{1b}[2J right",
        "小学 right",
        "汉诺塔作业 right",
    ];
    assert_eq!(marks(&shell, "k.zip"), expected.map(|mark| format!("- {mark}*")));
    let sheet = shell.run("hanoi mark k.zip --csv").text;
    assert!(sheet.contains("c.7z was not opened") && !sheet.contains('\u{1b}'), "{sheet}");
}

#[test]
fn a_roster_keeps_its_rows_and_columns() {
    let roster = "成绩登记表\r\n序号,学号,姓名\r\n1,2301,甲\r\n2,02302,乙\r\n3,2303,丙\r\n";
    let canvas = "Student,ID,Section\n    Points Possible,,\n\"Second, Pupil\",72,A\n";
    let shell = with_files(&[
        ("c/2302_乙.py", right()),
        ("c/丙.py", wrong()),
        ("c/2399_=1+1.py", right()),
        ("c/list.csv", encoding_rs::GBK.encode(roster).0.into()),
        ("v/secondpupil_72_9001_a.py", right()),
        ("canvas.csv", canvas.into()),
    ]);
    let lines = [
        "hanoi mark c --roster c/list.csv --csv --hints",
        "hanoi mark v --roster canvas.csv --csv",
        "hanoi mark v --roster c/list.csv --csv",
    ];
    insta::assert_snapshot!(shell.transcript(&lines).replace('\r', ""));
}

#[test]
fn each_student_gets_a_page_in_which_their_text_stays_text() {
    let marked_up = [&b"# <script>alert(1)</script>\n"[..], &wrong()].concat();
    let shell = with_files(&[("c/a.py", marked_up), ("c/A/", Vec::new()), ("c/2301_<b>.py", right())]);
    shell.run("hanoi mark c --feedback all; hanoi mark c --feedback few --hints");
    assert_eq!(shell.run("ls all").text, "2301__b_.html\nA.html\na_2.html\n");
    let [all, few] =
        ["all", "few"].map(|folder| fs::read_to_string(shell.folder().join(folder).join("a_2.html")).unwrap());
    assert!(all.contains("spare, source, target") && !few.contains("spare, source, target"));
    assert!(
        few.contains("Demanded:")
            && few.contains("this call moves")
            && few.contains("&lt;script&gt;")
            && !few.contains("<script")
    );
}
