//! Finding the answer in prose.

use hanoi::{Ambiguity, CheckError, Checker, Names, Note, Puzzle, Report, Solver, Verdict};

const RIGHT: &str = "[[1,0,1],[2,0,2],[1,1,2]]";
const WRONG: &str = "[[1,0,2],[2,0,2]]";
const RIGHT_LINES: &str =
    "Move disk 1 from Peg 1 to Peg 2\nMove disk 2 from Peg 1 to Peg 3\nMove disk 1 from Peg 2 to Peg 3";
const WRONG_LINES: &str = "Move disk 1 from Peg 1 to Peg 3\nMove disk 2 from Peg 1 to Peg 3";

fn check(prose: &str) -> Report {
    try_check(prose).unwrap_or_else(|error| panic!("{error}: {prose}"))
}

fn try_check(prose: &str) -> Result<Report, CheckError> {
    let lists =
        [("{right}", RIGHT), ("{wrong}", WRONG), ("{right lines}", RIGHT_LINES), ("{wrong lines}", WRONG_LINES)];
    let prose = lists.iter().fold(prose.to_owned(), |prose, (name, list)| prose.replace(name, list));
    Checker::new(&Solver::new(), &Puzzle::tower(2, 3).unwrap(), &Names::standard(3)).unwrap().check_answer(&prose)
}

fn expect_optimal_for_three_disks(prose: &str) {
    let (solver, puzzle, names) = (Solver::new(), Puzzle::tower(3, 3).unwrap(), Names::standard(3));
    let report = Checker::new(&solver, &puzzle, &names).unwrap().check_answer(prose).unwrap();
    assert_eq!(report.verdict, Verdict::Optimal, "{prose}");
}

#[test]
fn a_move_that_is_rejected_is_not_made() {
    let (solver, puzzle, names) = (Solver::new(), Puzzle::tower(1, 3).unwrap(), Names::standard(3));
    let checker = Checker::new(&solver, &puzzle, &names).unwrap();
    let english = [
        "Not {no}. The move is {yes}",
        "Not {no}, but {yes}.",
        "{yes}, not {no}",
        "{yes} (not {no})",
        "{yes} instead of {no}",
        "{yes} rather than {no} or {no}.",
        "Instead of {no}, play {yes}",
        "Don’t play {no}; play {yes}.",
        "We cannot do {no} because disk 2 is missing, so {yes}.",
        "Neither {no} nor {no}: {yes}",
        "It is illegal to play {no}. {yes}",
        "{yes}. It is not allowed to play {no}.",
        "{no} is wrong. The answer is {yes}.",
        "{no} would be illegal, so {yes}",
        "{no} is not the best move; {yes} is.",
        "{no} doesn't work. {yes}",
        "{no} (illegal)\n{yes}",
        "{yes}\n{no} is not a legal move.",
        "{no}? No. {yes}",
        "{no}, sorry, {yes}",
        "{no}. No, that is wrong. {yes}",
        "Wrong: {no}\nCorrect: {yes}",
        "Wrong: {no}\nRight: {yes}",
        "Correct: {yes}. Illegal move: {no}",
        "❌ {no}\n✅ {yes}",
        "{yes} ✓\n{no} ✗",
        "~~{no}~~ {yes}",
        "<answer>Not {no} but {yes}</answer>",
    ];
    let chinese = [
        "不是{no}，而是{yes}",
        "答案是{yes}，而不是{no}。",
        "不要{no}，应该{yes}。",
        "不能先{no}，所以{yes}",
        "{no}不行，要{yes}",
        "{no}是错的。{yes}",
        "{no}不合法，因此{yes}",
        "{no}？不，{yes}",
        "错误：{no}\n正确：{yes}",
    ];
    let shared = [("A->B", "A->C"), ("[1, 0, 1]", "[1, 0, 2]"), ("(A, B)", "(A, C)")];
    let in_english = ("move disk 1 from peg A to peg B", "move disk 1 from peg A to peg C");
    let in_chinese = ("把1号盘从A柱移到B柱", "把1号盘从A柱移到C柱");
    let mut misread = Vec::new();
    for (sentences, in_words) in [(&english[..], in_english), (&chinese, in_chinese)] {
        for (sentence, (no, yes)) in itertools::iproduct!(sentences, shared.into_iter().chain([in_words])) {
            // With the two swapped, the answer must be as wrong as it was right.
            for (no, yes, verdict) in [(no, yes, Verdict::Optimal), (yes, no, Verdict::Unfinished)] {
                let prose = sentence.replace("{no}", no).replace("{yes}", yes);
                let report = checker.check_answer(&prose).unwrap();
                misread.extend(((report.verdict, report.legal_moves) != (verdict, 1)).then_some(prose));
            }
        }
    }
    assert!(misread.is_empty(), "{misread:#?}");
    assert_eq!(checker.check_answer("Not A->C.").unwrap().verdict, Verdict::NoMoves);
}

#[test]
fn a_denial_of_something_else_leaves_a_list_whole() {
    for second in [
        "A->C, not A->B",
        "Not B->A but A->C",
        "A->B (illegal)\nA->C",
        "Don't move disk 1 from B to A.\nA->C",
        "A->C (it is not blocked)",
        "A->C, which is not illegal",
        "A->C. Illegal moves: 0",
        "A->C. No illegal move so far",
        "Why not A->C",
        "Do not forget to A->C",
        "Move disk no 2 from A to C",
        "Move disk 2 from A to C, as it cannot go to B",
        "That was wrong: A->C",
        "A->C，没错",
        "不得不把2号盘从A移到C",
    ] {
        let report = check(&format!("1. A->B\n2. {second}\n3. B->C").replace("\nA->C", "\n2. A->C"));
        assert_eq!(report.verdict, Verdict::Optimal, "{second}");
    }
    for prose in ["A->B\nA->B (illegal)\nA->C\nB->C", "{right}, not {wrong}", "{right}\n{wrong} would be wrong."] {
        assert_eq!(check(prose).verdict, Verdict::Optimal, "{prose}");
    }
}

#[test]
fn the_last_list_is_the_answer() {
    for prose in [
        "First {wrong}. No: moves = {right}",
        "<think>{wrong}</think>{right}<THINK>{wrong}",
        "{wrong}</think>{right}",
        "<answer>{right}</answer> Unlike {wrong}, it goes in <answer> tags.",
        "<answer>\n{right lines}\n</answer>\n<answer>done</answer>\n{wrong}",
        "{right}\n\nIn words:\n{wrong lines}",
        "{right} It starts with [1, 0, 1] and ends as [[], [], [2, 1]], from [[2,1],[],[]]; see [1][2].",
        "{right}\n```python\ndef f(n, a, c):\n    return [(a, c)] + [[n, a, c]] + [[1, src, dst]]\n```",
        "```\nmoves = [\n  # first [2, 2, 2]\n  [1, 0, 1],  # 0 to 1...\n  [2, 0, 2], // big\n  [1,\n 1, 2],\n]\n```",
        "2 9\n1 2\n1 3\n2 3",
        "[(1, 0, 1), (2, 0, 2), (1, 1, 2)]",
        "**Phase 1: clear the way**\nA->B\n\n**Phase 2: Move disk 2 from A to C**\nA->C\n\n**Phase 3: Move 1 disk back**\nB->C",
        "第一阶段：\n- A->B\n\n第二阶段：\n- A->C\n\n**阶段三：移回小盘**\n- B->C",
        "第一步：\nA->B\n小盘让开了。\n第二步：\nA->C\n第三步：\nB->C",
        "[1,0,1]\n[2] [1] []\n[2,0,2]\n[1,1,2]",
        "1. A->B\nThis frees disk 2.\n2. A->C\nNow it is home.\n3. B->C",
        "### Step 1\nA->B\n\n### Step 2\nA->C\nGood.\n\n**Move 3:**\nB->C",
        "{right lines}\n\nThis moves the tower from Peg 1 to Peg 3.",
        "1. A->B\n2. A->C\n**Phase 2: Move disk 1 from B to C**\n3. B->C",
        "1. Move disk 1 from A to B\n   - [1, 0, 1]\n2. Move disk 2 from A to C\n   - [2, 0, 2]\n3. Move disk 1 from B to C\n   - [1, 1, 2]",
        "1. Move the top 2 disks from A to B.\n2. Move disk 3 from A to C.\n\n1. A->B\n2. A->C\n3. B->C",
        r"moves = \left[[1,0,1],\;\left[2,0,2\right],\quad[1,1,2]\right]",
        r"\[\[1,0,1\],\[2,0,2\],\[1,1,2\]\]",
        "1. [1,0,1] → [[2],[1],[]]\n2. [2,0,2] → [[],[1],[2]]\n3. [1,1,2] → [[],[],[2,1]]",
        "{right}\nFor example, [[1,0,1]] moves disk 1 to peg 1.",
        "[[[1,0,1],[2,0,2]],[[1,1,2]]]",
        "[[1,0,1]] + [[2,0,2]] + [[1,1,2]]",
        "[ /* go */ [1,0,1],[2,0,2],[1,1,2]] from [[1, 2], [], []], top first",
        r#"{"moves": ["A->B", "A->C", "B->C"]}"#,
        r#"[{"from": "A", "to": "B"}, {"from": "A", "to": "C"}, {"from": "B", "to": "C"}]"#,
        "\\[\n[ [1,0,1], \\\\ [2,0,2], \\\\ [1,1,2] ]\n\\]",
        "{wrong lines}\nWait, that is wrong. Again:\n{right lines}",
        "{right lines}\n\nNote that we had to move disk 2 from Peg 1 to Peg 3 only after clearing the small one away.",
        "{right lines}\n\nSummary:\n- First move: disk 1 from Peg 1 to Peg 2\n- Last move: disk 1 from Peg 2 to Peg 3",
        "1. **Move disk 1** from A to B.\n   - A: [2], B: [1], C: []\n\n2. **Move disk 2** from A to C (now free).\n\nAnd so we finish.\n3. **Move disk 1** from B to C.",
        "<answer>Move disk 1 from Peg 1 to Peg 2  \n# the big one\nMove disk 2 from Peg 1 to Peg 3  \nMove disk 1 from Peg 2 to Peg 3</answer>",
        "<answer>Move disk 1 from Peg 1 to Peg 2, Move disk 2 from Peg 1 to Peg 3, Move disk 1 from Peg 2 to Peg 3</answer>",
        "Here:\n- `[1, 0, 1]`\n- `[2, 0, 2]`\n- `[1, 1, 2]`\n\nThat is 2^2 - 1 = 3 moves.",
        "| Step | Disk | From | To |\n|---|---|---|---|\n| 1 | 1 | A | B |\n| 2 | 2 | A | C |\n| 3 | 1 | B | C |",
        "步骤如下：\n1. 把1号盘从A移到B\n2. 把2号盘从A移到C\n3. 把1号盘从B移到C\n这样就完成了。",
    ] {
        let report = check(prose);
        assert_eq!((report.verdict, report.notes), (Verdict::Optimal, vec![]), "{prose:?}");
    }
}

#[test]
fn a_list_that_may_go_on_with_another_is_unsure() {
    for prose in [
        "{wrong lines}\n\n---\n\n{right lines}",
        "1. A->C\n2. A->B\n\nA->B\nA->C\nB->C",
        "{wrong lines}\n```text\n{right lines}\n```",
        "{right lines}\n\nThe key step was:\nMove disk 2 from Peg 1 to Peg 3",
    ] {
        let report = check(prose);
        assert_eq!((report.verdict, report.notes), (Verdict::Optimal, vec![Note::Unsure]), "{prose:?}");
    }
}

#[test]
fn a_list_is_never_picked_because_it_passes() {
    for prose in [
        "{right} or rather {wrong}",
        "[[1,0,1],[2,0,2],[3,1,2]]",
        "1 2\n1 3\n3 7\n2 3",
        "1 2\n1 3\n2 3\n3 -1",
        "1. A->B\n2. A->C\n3. B->C\n4. C->None",
        "<answer>A->B\nMove disks 1 and 2 from B to C\nB->A\nB->C</answer>",
        "{right lines}\nOr:\n{wrong lines}",
        "{right}<answer>{wrong lines}</answer>",
    ] {
        assert_eq!(check(prose).verdict, Verdict::Illegal, "{prose:?}");
    }
    for prose in [
        "",
        "<think>{right}",
        "The board is [[2, 1], [], []].",
        "1. Move n-1 disks from source to spare\n2. Move disk n from source to target\n3. Move n-1 disks from spare to target",
        "You should begin with [1, 0, 1] and carry on likewise.",
    ] {
        assert_eq!(check(prose).verdict, Verdict::NoMoves, "{prose:?}");
    }
}

#[test]
fn pegs_with_unknown_names_are_no_failure_of_the_answer() {
    for prose in [
        "So:\n1. Move disk 1 from oak to elm\n2. Move disk 2 from oak to ash\n3. Move disk 1 from elm to ash",
        "Move it from oak to elm.\nThen move the big one from oak to ash.\nNow move it from elm to ash again.",
        "将1号盘从红移到绿\n\n将2号盘从红移到蓝\n\n将1号盘从绿移到蓝",
    ] {
        assert!(matches!(try_check(prose), Err(CheckError::Ambiguous(Ambiguity::PegNames))), "{prose:?}");
    }
    assert_eq!(check("I give up.\n\nSorry.").reading.skipped_lines, 2);
}

#[test]
fn gaps_and_cuts_end_the_list() {
    for (prose, note) in [
        ("[[1,0,1], ..., [2,0,2],[1,1,2]]", Note::Elided),
        ("[[1,0,1],\n# ... more moves\n[2,0,2],[1,1,2]]", Note::Elided),
        ("[[1,0,1], … (and so on)]", Note::Elided),
        ("A->B\n...\n(and so on)\nA->C\nB->C", Note::Elided),
        ("[[1,0,1],[2,0", Note::Truncated),
        ("[[1,0,1],\n```", Note::Truncated),
        ("Move disk 1 from Peg 1 to Peg 2\nMove disk 2 from Peg 1 to", Note::Truncated),
    ] {
        let report = check(prose);
        assert_eq!(
            (report.verdict, report.legal_moves, report.notes),
            (Verdict::Unfinished, 1, vec![note]),
            "{prose:?}"
        );
    }
}

#[test]
fn faults_have_the_line_of_the_prose() {
    for (prose, line, code) in [
        ("<think>\n\n</think>\nSo:\n[[1,0,1],\n\n [2,0,1]]", 7, "larger-on-smaller"),
        ("So:\n[[1,0,1],\n [2,0,x],\n [1,1,2]]", 3, "unreadable"),
        ("The last moves:\n1022. [2, 1, 2]\n1023. [1, 0, 2]", 2, "empty-peg"),
        ("So:\n\n5 1 A->B\n7 2 A->C\n4 1 B->C", 3, "unreadable"),
        ("So:\r\n\r\n<answer>\r\nA->B\r\nA->\r\nB->C\r\n</answer>", 5, "unreadable"),
    ] {
        let fault = check(prose).fault.unwrap();
        assert_eq!((fault.line, fault.code()), (line, code), "{prose:?}");
    }
}

#[test]
fn one_list_may_come_in_parts() {
    for prose in [
        "### Step 1: Clear the way\nA->B\n### Step 2: Move the largest disk to C\nA->C\n### Step 3: Finish\nB->C",
        "**Clear**\n```\nA->B\n```\n**Cross**\n```\nA->C\n```\n**Rebuild**\n```\nB->C\n```",
        "First:\n- A->B\n\nNow the large disk is free:\n- A->C\n\nFinally:\n- B->C",
        "首先：\nA->B\n然后：\nA->C\n最后：\nB->C",
        "A->B\nA->C\nDisk 2 is home.\nB->C",
        "A->B\nA->C\n\nShall I continue?\n\nHere are the remaining moves:\nB->C",
        "Part 1: [[1,0,1],[2,0,2]]\nPart 2: [\n[1,1,2],\n\n]",
        "1. A->B\n2. With that done we can safely carry disk 2 from A to C as planned earlier\n3. B->C",
        "Make room: A->B\nThe big disk: A->C\nRebuild: B->C",
    ] {
        assert_eq!(check(prose).verdict, Verdict::Optimal, "{prose:?}");
    }
}

#[test]
fn an_outline_or_a_remark_beside_the_list_is_no_part_of_it() {
    let (solver, puzzle, names) = (Solver::new(), Puzzle::tower(3, 3).unwrap(), Names::standard(3));
    let solution = solver.solve(&puzzle).unwrap();
    let list = |format: &str| {
        let format: hanoi::Format = format.parse().unwrap();
        let line = |(made, step): (_, u64)| format.write_move(&step.into(), made, &names);
        solution.moves().zip(1..).map(line).collect::<String>()
    };
    let talk = [
        "The idea: move 2 disks from A to B, move disk 3 from A to C, then move 2 disks from B to C.",
        "Steps 1-3 take the small tower from A to B, step 4 moves the largest from A to C, and steps 5-7 go from B to C.",
        "In short: move n-1 disks A->B, move disk n A->C, move n-1 disks B->C.",
        "- Phase 1 (moves 1–3): A → B\n- Phase 2 (move 4): A → C\n- Phase 3 (moves 5–7): B → C",
        "Summary:\n- Disks 1 and 2: A → B\n- Disk 3: A → C\n- Disks 1 and 2: B → C",
        "先把上面2个盘从A移到B，再把3号盘从A移到C，最后把2个盘从B移到C。",
        "The key move is disk 3 from A to C.",
        "Note that disk 1 cycles A -> C -> B -> A -> C.",
        "The smallest disk always moves A→C, C→B, B→A.",
        "**思路：**\n1. 把上面 n-1 个盘子从 A 移到 B\n2. 把第 n 个盘子从 A 移到 C\n3. 把 (n-1) 个盘子从 B 移到 C\n**步骤：**",
        "The recursion:\n1. Move n−1 disks: A → B\n2. Move disk n: A → C\n3. Move n−1 disks: B → C\n\nSo much for that.",
        "Disk 1 moves 4 times (A→C, C→B, B→A, A→C), disk 2 twice (A→B, B→C), and disk 3 once (A→C).",
        "规律：奇数个盘时第一步是A→C，偶数个盘时第一步是A→B。",
    ];
    for list in ["arrow", "zh", "{step}. Move disk {disk} from {from} to {to}"].map(list) {
        for talk in talk {
            expect_optimal_for_three_disks(&format!("{talk}\n{list}"));
            expect_optimal_for_three_disks(&format!("{list}\n{talk}"));
            expect_optimal_for_three_disks(&format!("```\n{list}```\n{talk}"));
        }
    }
    for afterword in [
        "**Why it works:**\n- Steps 1-3: A → B (two small disks)\n- Step 4: A → C\n- Steps 5-7: B → C",
        "Summary:\n| Moves | Action |\n|---|---|\n| 1–3 | 2 disks A → B |\n| 4 | Disk 3 A → C |\n| 5–7 | 2 disks B → C |",
        "Recursion tree:\n```\nhanoi(3, A→C)\n├── hanoi(2, A→B)\n├── move disk 3 A→C\n└── hanoi(2, B→C)\n```",
        "Each disk follows this path:\n- Disk 1: A → C → B → A → C\n- Disk 2: A → B → C\n- Disk 3: A → C",
        "For comparison, with 2 disks you would need only three moves: A→B, A→C, B→C.",
        "This builds on the 2-disk solution [[1, 0, 1], [2, 0, 2], [1, 1, 2]].",
    ] {
        expect_optimal_for_three_disks(&format!("{}\n{afterword}", list("{step}. {from} → {to}")));
    }
    for sentence in [
        "Disk 3 needs to go from A to C.",
        "To move disk 3 from A to C, we first need to clear it.",
        "要把3号盘从A移到C，必须先移开上面两个盘。",
        "If disk 1 went A->B first, it would block disk 2.",
    ] {
        expect_optimal_for_three_disks(&format!("{sentence}\n{}", list("arrow")));
        expect_optimal_for_three_disks(&format!("{}{sentence}", list("arrow")));
    }
    for refrain in ["OK", "Valid move.", "移动成功"] {
        expect_optimal_for_three_disks(&list("arrow").replace('\n', &format!("\n{refrain}\n")));
    }
    for made_all_the_same in [
        "Move disk 1 from A to C\nA->B\nC->B\nWe can carry disk 3 from A to C\nB->A\nB->C\nA->C (all set)",
        "The pattern: A->C, A->B, C->B, A->C, B->A, B->C, A->C",
        "For 3 disks A->C, A->B, C->B, A->C, B->A, B->C, A->C",
        "A->C\nA->B\nC->B\nKey move: A->C\nB->A\nB->C\nA->C",
        "Moves 1-3: A->C, A->B, C->B\nMove 4: A->C\nMoves 5-7: B->A, B->C, A->C",
        "Part 1: A->C, A->B, C->B\nMove 4: A->C\nPart 3: B->A, B->C, A->C",
        "第1-3步：A->C, A->B, C->B\n第4步：A->C\n第5-7步：B->A, B->C, A->C",
        "Part 1: [[1,0,2],[2,0,1],[1,2,1]]\nPart 2: [[3,0,2]]\nPart 3: [[1,1,0],[2,1,2],[1,0,2]]",
        "1. Move two disks from A to B: A->C, A->B, C->B\n2. Move disk 3 from A to C: A->C\n\
         3. Move two disks from B to C: B->A, B->C, A->C",
        "Top 2 disks to B: A->C, A->B, C->B\nLargest: A->C\nBoth disks to C: B->A, B->C, A->C",
        "Move 2 disks from A to B:\nA->C\nA->B\nC->B\nA->C\nMove 2 disks from B to C:\nB->A\nB->C\nA->C",
    ] {
        expect_optimal_for_three_disks(made_all_the_same);
    }
}

#[test]
fn the_move_of_the_largest_disk_may_be_a_part_by_itself() {
    let (clear, rebuild) = ("[[1,0,2],[2,0,1],[1,2,1]]", "[[1,1,0],[2,1,2],[1,0,2]]");
    let spellings = [
        [clear, "[[3,0,2]]", rebuild],
        [clear, "[3,0,2]", rebuild],
        ["A->C, A->B, C->B", "A->C", "B->A, B->C, A->C"],
        ["\n1. A->C\n2. A->B\n3. C->B", "\n1. A->C", "\n1. B->A\n2. B->C\n3. A->C"],
    ];
    for [first, second, third] in [
        ["First:", "Then:", "Finally:"],
        ["Step 1:", "Step 2:", "Step 3:"],
        ["Phase 1:", "Phase 2:", "Phase 3:"],
        ["First half:", "Middle move:", "Second half:"],
        ["First", "Next,", "Finally"],
        ["**Clear the way:**", "**The big one:**", "**Rebuild:**"],
        ["**Clear the way**", "**The big one**", "**Rebuild**"],
        ["**Move the top two disks to B**", "**Move disk 3 to C**", "**Move the two disks onto disk 3**"],
        ["First three moves:", "The key move:", "Final three moves:"],
        ["一、腾出大盘\n", "二、移动大盘\n", "三、归位\n"],
        ["Subproblem 1:", "Subproblem 2:", "Subproblem 3:"],
        ["前三步：", "第四步：", "后三步："],
        ["### Opening\n", "### Middle\n", "### Ending\n"],
        ["**先移开小盘**\n", "**移动大盘**\n", "**移回小盘**\n"],
        ["Move the top two disks to B:", "Move the largest disk:", "Move the two disks to C:"],
        ["第一阶段：", "第二阶段：", "第三阶段："],
        ["第一步：", "第二步：", "第三步："],
        ["首先：", "然后：", "最后："],
    ] {
        for [before, middle, after] in spellings {
            expect_optimal_for_three_disks(&format!("{first} {before}\n{second} {middle}\n{third} {after}"));
        }
    }
    expect_optimal_for_three_disks(&format!("First {clear}, then [3,0,2], and finally {rebuild}."));
    expect_optimal_for_three_disks(&format!(
        "Move two disks to B: {clear}\nMove the largest disk, then two disks to C: [[3,0,2],{}",
        &rebuild[1..]
    ));
    let whole = "[[1,0,2],[2,0,1],[1,2,1],[3,0,2],[1,1,0],[2,1,2],[1,0,2]]";
    for only_quoted in [
        format!("Moves: {whole}\nThe largest disk moves once: [3,0,2]"),
        format!("First: {clear}\nThen: [3,0,2]\nNow all together: {whole}"),
        format!("First: [[1,0,1],[2,0,2],[1,1,2]]\nThen: [3,0,1]\nWait, that is wrong: {whole}"),
    ] {
        expect_optimal_for_three_disks(&only_quoted);
    }
}

#[test]
fn a_second_attempt_stands_alone() {
    for between in [
        "Hmm, that puts a larger disk on a smaller one.",
        "Attempt 2:",
        "**Final Answer**",
        "不对，重新来：",
        "So the moves are:",
    ] {
        assert_eq!(
            check(&format!("Try:\n{{wrong lines}}\n{between}\n{{right lines}}")).verdict,
            Verdict::Optimal,
            "{between}"
        );
    }
    for prose in [
        "Draft: {wrong}\n\nThe correct sequence is:\n{right lines}",
        "A->C\nA->C\nFinal answer: A->B, A->C, B->C",
        "{right lines}\nLet me verify the start:\nMove disk 1 from Peg 1 to Peg 2\nMove disk 2 from Peg 1 to Peg 3",
        "A->C\nA->B\nC->B\nB->A\nLet me verify... that fails. Final answer:\nA->B, A->C, B->C",
        "A->C\nA->B\nC->B\nB->A\nWait, that is wrong.\nBy recursion:\nA->B\nA->C\nB->C",
        "A->C\nA->B\nC->B\nB->A\nThe recursive solution:\nA->B\nA->C\nB->C",
        "A->C\nA->B\nIf so, the answer is:\nA->B\nA->C\nB->C",
        "{right}\nIt ends [..., [2,0,2],[1,1,2]]",
    ] {
        assert_eq!(check(prose).verdict, Verdict::Optimal, "{prose:?}");
    }
}

#[test]
fn a_list_that_is_mended_may_be_shorter() {
    let right = "A->C\nA->B\nC->B\nA->C\nB->A\nB->C\nA->C";
    let roundabout = right.replacen("A->C", "A->B\nB->C", 1);
    for between in [
        "After checking, the correct moves are:",
        "Let me double-check and rewrite it:",
        "Wait, that wastes a move.\nIf we merge the first two, we get:",
        "Using recursion properly gives this solution:",
        "验证后发现不是最优，优化后：",
    ] {
        expect_optimal_for_three_disks(&format!("{roundabout}\n{between}\n{right}"));
    }
}

#[test]
fn a_label_tells_a_second_list_from_a_second_part() {
    for (first, second) in [
        ("Attempt 1:", "Attempt 2:"),
        ("Option 1:", "Option 2:"),
        ("方案1：", "方案2："),
        ("第一次尝试：", "第二次尝试："),
        ("Draft:", "Final:"),
        ("My first guess:", "That ends on B. Fixed:"),
        ("For n=1:", "For n=2:"),
    ] {
        for prose in [
            format!("{first} A->C, A->B\n{second} A->B, A->C, B->C"),
            format!("{first}\n{{wrong lines}}\n{second}\n{{right lines}}"),
        ] {
            assert_eq!(check(&prose).verdict, Verdict::Optimal, "{prose}");
        }
    }
}

#[test]
fn thinking_has_many_spellings() {
    for prose in [
        "{right lines}<reasoning>{wrong}</reasoning>",
        "[THINK]{wrong}[/THINK]{right lines}",
        "◁think▷{wrong}◁/think▷{right lines}",
        "Thinking...\n{wrong}\n...done thinking.\n{right lines}",
        "<|begin_of_thought|>{wrong}<|end_of_thought|>{right lines}",
        "<|channel|>analysis<|message|>{wrong}<|end|><|channel|>final<|message|>\n{right lines}",
    ] {
        assert_eq!(check(prose).verdict, Verdict::Optimal, "{prose:?}");
    }
}

#[test]
fn one_move_may_follow_words() {
    let (solver, puzzle, names) = (Solver::new(), Puzzle::tower(1, 3).unwrap(), Names::standard(3));
    let checker = Checker::new(&solver, &puzzle, &names).unwrap();
    for prose in [
        "The answer is A->C.",
        "After some thought I will play [A C].",
        r"Hence \boxed{A \to C}",
        "The only thing that you have to do here is to move disk 1 from A to C.",
        "Answer: [[1, 0, 2]] as required.",
        "只需把盘子从A移到C即可。",
    ] {
        assert_eq!(checker.check_answer(prose).unwrap().verdict, Verdict::Optimal, "{prose:?}");
    }
}

#[test]
fn only_the_last_answer_block_counts_when_asked() {
    let (solver, puzzle, names) = (Solver::new(), Puzzle::tower(2, 3).unwrap(), Names::standard(3));
    let checker = Checker::new(&solver, &puzzle, &names).unwrap().with_answer_only(true);
    for (prose, verdict) in [
        (format!("<answer>{RIGHT}</answer> {WRONG}"), Verdict::Optimal),
        (format!("<answer>{RIGHT}</answer><answer>None.</answer>"), Verdict::NoMoves),
        (format!("<think><answer>{RIGHT}</answer></think>"), Verdict::NoMoves),
        (RIGHT.to_owned(), Verdict::NoMoves),
    ] {
        assert_eq!(checker.check_answer(&prose).unwrap().verdict, verdict, "{prose:?}");
    }
}

#[test]
fn two_lists_may_share_the_heading_of_a_broken_table() {
    let prose = "é:\n| step | disk | from | to |\n|--|--|--|--|\n| 1 | 1 | 1 | 3 |\né 2 | 2 | 1 | 2 |\n| 3 | 3 | 1 | 3 |\n\
                 | 4 | 1 | 2 | 1 |\n| 5 | 2 | 2 | 3 |";
    let (solver, puzzle, names) = (Solver::new(), Puzzle::tower(3, 3).unwrap(), Names::standard(3));
    let report = Checker::new(&solver, &puzzle, &names).unwrap().with_all_lists(true).check_answer(prose).unwrap();
    let offsets: Vec<_> = report.lists.unwrap().iter().map(|list| list.offset).collect();
    assert_eq!(offsets, [45, 3]);
}
