//! Nothing is lost: pipes, full disks, and files that survive a failure.

use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Duration;

use hanoi::{Format, Listing, Names, Puzzle, Solver};

use crate::shell::{HANOI, Shell, assert_prints};

#[test]
fn a_slow_reader_gets_the_bytes_of_the_library() {
    // The last has more kinds of block than are kept, so the store is replaced while the pipe holds its pages.
    for (disks, pegs, format) in [(20, 3, "arrow"), (18, 3, "zh"), (2500, 6, "sentence")] {
        let mut solve = Command::new(HANOI);
        solve.args(["solve", &disks.to_string(), "--pegs", &pegs.to_string(), "--format", format]);
        let mut child = solve.stdout(Stdio::piped()).spawn().unwrap();
        let mut pipe = child.stdout.take().unwrap();

        let solution = Solver::new().solve(&Puzzle::tower(disks, pegs).unwrap()).unwrap();
        let (format, names) = (format.parse::<Format>().unwrap(), Names::standard(pegs));
        let mut blocks = Listing::new(&solution, &format, &names, ..).blocks();
        while let Some(block) = blocks.next_block() {
            std::thread::sleep(Duration::from_micros(200));
            let mut received = vec![0; block.bytes.len()];
            pipe.read_exact(&mut received).unwrap();
            assert!(received == block.bytes);
        }
        assert_eq!(pipe.read(&mut [0]).unwrap(), 0);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn files_and_pipes_get_the_same_text() {
    assert_prints("hanoi solve 19 -o a && hanoi solve 19 > b && hanoi solve 19 | cat > c && cmp a b && cmp a c", "", 0);
}

#[test]
fn a_closed_pipe_keeps_the_status_and_says_nothing() {
    assert_prints("hanoi solve 64 | head -n 1", "A->B\n", 0);
    assert_prints("hanoi explain 64 --depth 64 | head -c 5", "Tower", 0);
    assert_prints("seq 3 300000 | { hanoi count --pegs 2; echo $? > status; } | head -n 1; cat status", "none\n1\n", 0);
}

#[test]
fn a_file_survives_a_refusal_and_an_interruption() {
    assert_prints("echo keep > f; hanoi solve 64 -o f 2> /dev/null; echo $?; cat f; ls -A", "2\nkeep\nf\n", 0);
    assert_prints("echo keep > f.svg; hanoi draw 20 -o f.svg 2> /dev/null; echo $?; cat f.svg", "2\nkeep\n", 0);
    let interrupted = "echo keep > f; hanoi solve 29 -o f 2> /dev/null & until ls .hanoi-* &> /dev/null || ! kill -0 $!; do :; done; kill $!; wait $! 2> /dev/null";
    assert_prints(&format!("{interrupted}; head -c 9 f; ls -A"), "keep\nf\n", 0);
}

#[test]
fn a_replaced_file_keeps_its_links_and_permissions() {
    assert_prints(
        "echo old > f; chmod 640 f; ln -s f link; hanoi solve 1 -o link; cat f; ls -l f | cut -c 1-10",
        "A->C\n-rw-r-----\n",
        0,
    );
}

#[cfg(target_os = "linux")]
#[test]
fn what_cannot_fit_is_refused_before_a_byte_is_written() {
    assert_prints("hanoi solve 3 > /dev/full", "error: cannot write to standard output: the disk is full\n", 2);
    // With names of different lengths, only the exact size tells that this is too much.
    for options in ["64", "14 --names A,B,a_long_name"] {
        let outcome = Shell::new().run(&format!("ulimit -f 100; hanoi solve {options} > f; s=$?; wc -c < f; exit $s"));
        assert!(
            outcome.status == 2 && outcome.text.contains("takes at least") && outcome.text.ends_with("\n0\n"),
            "{}",
            outcome.text
        );
    }
    assert_prints("ulimit -f 1; hanoi solve 20 | wc -l", "1048575\n", 0);
}

#[test]
fn a_file_that_the_shell_opened_is_written_on_and_never_replaced() {
    for (path, redirection) in [("/dev/stdout", ">>"), ("/dev/stderr", "2>>"), ("/dev/fd/3", "3>>"), ("link", ">>")] {
        let line =
            format!("ln -s /dev/stdout link; echo keep > log; hanoi solve 1 -o {path} {redirection} log; cat log");
        assert_prints(&line, "keep\nA->C\n", 0);
    }
    assert_prints("{ echo 1; hanoi solve 1 -o /dev/stdout; echo 3; } > log; cat log", "1\nA->C\n3\n", 0);
}

#[test]
fn a_chain_of_links_is_followed_to_its_end() {
    let links = "mkdir d; ln -s d/two one; ln -s ../end d/two";
    assert_prints(&format!("{links}; hanoi solve 1 -o one; test -L one -a -L d/two && cat end"), "A->C\n", 0);
    assert_prints("ln -s a b; ln -s b a; hanoi solve 1 -o a 2> /dev/null; echo $?; ls -A", "2\na\nb\n", 0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_writable_file_in_a_closed_folder_is_overwritten() {
    // Root would write anywhere, so it gives up that power.
    let as_user = "run() { if [ $EUID = 0 ]; then setpriv --bounding-set -dac_override,-fowner $*; else $*; fi; }";
    for old in ["x", "a text that is longer than the new one"] {
        let folder = format!("mkdir d; echo {old} > d/f; chmod 555 d");
        let line = format!("{as_user}; {folder}; run hanoi solve 2 -o d/f; chmod 755 d; cat d/f; ls -A d");
        assert_prints(&line, "A->B\nA->C\nB->C\nf\n", 0);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_replaced_file_keeps_its_owner() {
    let owner = "stat -c %u:%g f";
    let line = format!(
        "touch f; chown 1234:1234 f 2> /dev/null; {owner} > before; hanoi solve 1 -o f; {owner} | cmp - before"
    );
    assert_prints(&line, "", 0);
}

#[cfg(target_os = "linux")]
#[test]
fn signals_leave_no_draft_and_ignored_ones_stay_ignored() {
    let start = |traps: &str| {
        format!(
            "echo keep > f; ulimit -c 0; env --default-signal {traps} hanoi solve 25 -o f 2> /dev/null & \
             until ls .hanoi-* &> /dev/null || ! kill -0 $!; do :; done"
        )
    };
    for signal in ["HUP", "QUIT", "INT"] {
        let ending = format!("kill -{signal} $! 2> /dev/null; wait $! 2> /dev/null");
        assert_prints(&format!("{{ {}; {ending}; }} 2> /dev/null; ls -A", start("")), "f\n", 0);
        let ignoring = start(&format!("--ignore-signal={signal}"));
        assert_prints(&format!("{{ {ignoring}; {ending}; }} 2> /dev/null; echo $?; wc -l < f"), "0\n33554431\n", 0);
    }
}

#[test]
fn the_limit_on_file_size_is_an_error_and_leaves_no_draft() {
    assert_prints("ulimit -f 1; hanoi draw 5 -o f.svg 2> /dev/null; echo $?; ls -A", "2\n", 0);
    let appended = "ulimit -f 100; hanoi solve 14 > f; hanoi solve 14 >> f 2> /dev/null; echo $?; grep -c . f";
    assert_prints(appended, "2\n16383\n", 0);
}

#[test]
fn a_stream_that_does_not_block_is_waited_for() {
    for arguments in ["solve 18", "solve 18 -o /dev/stdout", "count 3000 --by-disk", "explain 13 --depth 13"] {
        let (mut reader, writer) = std::io::pipe().unwrap();
        rustix::fs::fcntl_setfl(&writer, rustix::fs::OFlags::NONBLOCK).unwrap();
        let mut child = Command::new(HANOI).args(arguments.split(' ')).stdout(writer).spawn().unwrap();
        std::thread::sleep(Duration::from_millis(200));
        let mut received = Vec::new();
        reader.read_to_end(&mut received).unwrap();
        assert!(child.wait().unwrap().success(), "{arguments}");
        assert!(received == Command::new(HANOI).args(arguments.split(' ')).output().unwrap().stdout, "{arguments}");
    }
}
