//! What scripts rely on: standard output and exit codes.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::shell::{HANOI, Shell, assert_prints};

#[test]
fn machine_output() {
    insta::assert_snapshot!(Shell::new().transcript(&[
        "for f in arrow numbered sentence zh zh-table pairs json jsonl csv; do hanoi solve 2 --format $f; done",
        "hanoi solve 0 --format csv --header 'n={count}' --footer end",
        "hanoi solve 2 --format pairs --names x,y,z --range 2..last --footer '{count}'",
        "hanoi solve 2 --range 9.. --header h --footer f",
        "echo 2 | hanoi solve --from C --end ' '; echo",
        "hanoi count 0 64 1e2 --pegs 4",
        "hanoi count 2 1 --rules AC --json",
        "hanoi count 3 --costs 0,2,2/1,0,100/1,2,0 --json --mod 10",
        "hanoi count 4 --pegs 4 --by-disk --json",
        "hanoi count 1e18 --rules adjacent --mod 1e9+7",
        "hanoi count 10 --pegs 5 --json; hanoi count 10 --pegs 5 --json --search",
        "echo '1 2^63 last' | hanoi move 64 --format jsonl",
        "hanoi state 3 4; hanoi state 3 last --json; hanoi state 2 1 --pegs 27 | head -n 2",
        "hanoi locate 3 BBA --json; hanoi locate 3 CCA --json",
        "hanoi locate 20 ABCDABCDABCDABCDABCD --pegs 4 --json",
        "hanoi explore 2 --pegs 4",
        "printf 'A->B\\nA->B\\n' | hanoi check 2 --json",
        "echo 'A->B B->C' | hanoi check 1 --costs 0,1,5/1,0,1/1,1,0 --json --optimal",
        r#"printf '%s\n' '{"id":12345678901234567890123,"disks":1.0,"response":"A->C \ud83d"}' '' '[' '{"response":null}' | hanoi grade"#,
        r#"echo '{"start":[[1],[],[]],"names":["x","y","z"],"to":"y","rules":["xy"],"response":"x->y"}' | hanoi grade --to z"#,
    ]));
}

#[test]
fn machine_output_is_the_same_in_chinese() {
    for line in ["solve 2 --format sentence", "count 2 --pegs 2", "check 2 --json < moves", "grade < moves"] {
        assert_prints(
            &format!("echo '{{}}' > moves; cmp <(hanoi {line} 2> log) <(hanoi --lang zh {line} 2> log)"),
            "",
            0,
        );
    }
}

#[test]
fn the_language_follows_the_option_and_then_the_locale() {
    for (line, is_chinese) in [
        ("LANG=zh_CN.UTF-8 hanoi", true),
        ("LANG=zh_CN.UTF-8 LC_MESSAGES=en_US hanoi", false),
        ("LC_ALL=zh_TW LC_MESSAGES=C hanoi 2> log", true),
        ("LANG=zh_CN hanoi --lang en", false),
        ("LANG=en_US.UTF-8 LANGUAGE=fr:zh_CN:en hanoi", true),
        ("LANG=zh_CN.UTF-8 LANGUAGE=en hanoi", false),
        ("LANG=zh_CN.UTF-8 LANGUAGE=fr hanoi", true),
        ("LC_ALL=C LANGUAGE=zh_CN hanoi", false),
        ("hanoi solve --help --lang=ZH", true),
    ] {
        assert_eq!(Shell::new().run(line).text.contains("盘"), is_chinese, "{line}");
    }
}

#[test]
fn inputs_read_the_same_in_any_encoding() {
    let shell = Shell::new();
    let utf16 = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    for (text, line, printed) in [
        ("A: 3\r\nB: 2 1\r\nC:\r\n", "hanoi count file:in", "4\n"),
        ("3\r\n\r\n１０", "hanoi count < in", "7\n1023\n"),
        ("第1次移动：A->C\r\n", "hanoi check 1 in --json | cut -d , -f 1", "{\"verdict\":\"optimal\"\n"),
        (
            "{\"response\":\"A->C\"}\r\n",
            "hanoi grade in --disks 1 | cut -d , -f 1",
            "{\"report\":{\"verdict\":\"optimal\"\n",
        ),
    ] {
        for bytes in [utf16(text), encoding_rs::GBK.encode(text).0.into(), format!("\u{feff}{text}").into()] {
            std::fs::write(shell.folder().join("in"), bytes).unwrap();
            assert_eq!(shell.run(line).text, printed, "{line}");
        }
    }
}

#[test]
fn each_question_is_answered_before_the_next_is_asked() {
    for (arguments, question, answer) in
        [("count", "3", "7"), ("move 3", "2", "A->B"), ("grade --disks 1", r#"{"response":"A->C"}"#, "optimal")]
    {
        let mut child = Command::new(HANOI)
            .args(arguments.split(' '))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
        for _ in 0..2 {
            writeln!(child.stdin.as_ref().unwrap(), "{question}").unwrap();
            assert!(replies.next().unwrap().unwrap().contains(answer));
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn exit_codes() {
    for (line, status) in [
        ("hanoi check 3 < <(yes 'A->C')", 1),
        ("echo 'A->B B->C' | hanoi check 1", 0),
        ("echo 'A->B B->C' | hanoi check 1 --optimal", 1),
        ("hanoi solve 12 --pegs 5 | hanoi check 12 --pegs 5 --optimal", 0),
        ("hanoi solve 12 --pegs 4 --rules star | hanoi check 12 --pegs 4 --rules star --optimal --memory 1k", 2),
        ("hanoi solve 3 --header 8 | hanoi check 3", 0),
        ("hanoi solve 3 --header 8 | hanoi check 3 --header '{count}'", 1),
        ("hanoi solve 3 --format pddl | hanoi check 3 --format pddl --optimal", 0),
        ("hanoi solve 3 --format pddl | hanoi check 3 --format pddl --header '{count}'", 1),
        ("hanoi solve 3 --format states | hanoi check 3 --optimal", 0),
        ("hanoi solve 2 --copies 2 | hanoi check 2 --copies 2 --optimal", 0),
        ("hanoi solve 2 --copies 2 | hanoi check 2 --copies 2 --keep-order", 1),
        ("hanoi count 3 --rules AC --by-pair", 1),
        ("hanoi solve 3 | hanoi play 3", 0),
        ("hanoi solve 3 --range ..6 | hanoi play 3", 1),
        ("hanoi solve 2 --rules AC", 1),
    ] {
        assert_eq!(Shell::new().run(line).status, status, "{line}");
    }
}

#[test]
fn tallies_need_no_moves() {
    // Of n disks for an even n, (2^(n+1) + 3n/2 - 2) / 9 moves go from A to B, and as many from B to C.
    assert_prints(
        "hanoi count 60 --by-pair | grep -e 'A B' -e 'B C'",
        "A B 256204778801521560\nB C 256204778801521560\n",
        0,
    );
    assert_prints("hanoi count 60 --by-pair --mod 1000 --names l,m,r | head -n 1", "l m 560\n", 0);
    assert_prints(
        "hanoi count 1 --pegs 2 --by-pair --json | grep -o 'by_pair.*'",
        concat!(r#"by_pair":[{"from":"A","to":"B","moves":"1"},{"from":"B","to":"A","moves":"0"}]}"#, "\n"),
        0,
    );
    assert_prints("hanoi count 2 --copies 1e6,5 --by-disk", "1 2000000\n2 5\n", 0);
    assert_prints("hanoi count 2 --copies 1e6,5 --by-pair | grep -v ' 0'", "A B 1000000\nA C 5\nB C 1000000\n", 0);
    assert_prints("echo 2 3 2 > sizes; hanoi count 3 --copies file:sizes --keep-order", "31\n", 0);
    let row = r#"{"disks":1,"copies":2,"response":"A->C, A->C"}"#;
    assert_prints(&format!("echo '{row}' | hanoi grade --copies 2 --keep-order | grep -c unfinished"), "1\n", 0);
    // A field of that name may hold anything in a user's rows.
    assert_prints(&format!("echo '{row}' | hanoi grade | grep -c empty-peg"), "1\n", 0);
}

#[test]
fn completions_and_man_pages() {
    assert_prints("source <(hanoi completions bash) && complete -p hanoi | grep -c _hanoi", "1\n", 0);
    assert_prints(r"hanoi man pages && grep -l -F -e '\-\-by\-disk' pages/*", "pages/hanoi-count.1\n", 0);
    assert_prints("hanoi man . && grep -h ^.TH hanoi-count.1 | cut -d ' ' -f 2-5", "hanoi-count 1 \"\" \"hanoi\n", 0);
    let complete = |option: &str, typed: &str| {
        let call =
            format!("COMP_WORDS=(hanoi solve {option} {typed}); COMP_CWORD=3; _hanoi hanoi {typed} {option} 2> log");
        Shell::new()
            .run(&format!("touch cs.txt; source <(hanoi completions bash); {call}; echo ${{COMPREPLY[*]}}"))
            .text
    };
    let completed = ["--format", "--rules", "--pegs", "--output"].map(|option| complete(option, "c"));
    assert_eq!(completed, ["csv\n", "classic cyclic\n", "c\n", "cs.txt\n"]);

    // Any code page reads ASCII alike.
    let script = Shell::new().run("hanoi completions powershell --lang zh").text;
    assert!(
        script.is_ascii() && script.contains(r"ParameterValue, [regex]::Unescape('\u5217\u51fa\u6bcf\u4e00\u6b65'))")
    );
}

#[test]
fn names_may_have_combining_marks() {
    for name in ["मध्य", "ซ้าย", "e\u{301}"] {
        let names = format!("--names a,b,{name}");
        assert_prints(&format!("hanoi solve 1 {names} --to {name}"), &format!("a->{name}\n"), 0);
        assert_prints(&format!("hanoi state 2 2 {names} | hanoi count -"), "1\n", 0);
        assert_prints(&format!("hanoi solve 3 {names} | hanoi check 3 {names} --optimal > /dev/null"), "", 0);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn count_keeps_to_one_thread_if_it_is_told_to() {
    let watch = "while [ -d /proc/$pid ]; do set -- /proc/$pid/task/*; most=$(($# > most ? $# : most)); done";
    assert_prints(
        &format!("hanoi count 1e7 --threads 1 > n & pid=$!; {watch}; echo $most; wc -c < n"),
        "1\n3010301\n",
        0,
    );
}
