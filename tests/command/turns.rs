//! `grade` on a conversation in which the moves come turn by turn.

use serde_json::{Value, json};

use crate::grading::{grade, verdict};

/// The user names moves too, which never count.
fn chat(turns: &[&str]) -> Value {
    let exchange =
        |text| [json!({"role": "user", "content": "Not C->A."}), json!({"role": "assistant", "content": text})];
    turns.iter().flat_map(exchange).collect()
}

fn graded(response: &Value, options: &str) -> Value {
    grade(json!({"disks": 2, "response": response}).to_string().as_bytes(), options).remove(0)
}

#[test]
fn the_moves_of_all_turns_are_played_in_order() {
    let solutions: &[(&[&str], &str)] = &[
        (&["A->B", "A->C", "B->C"], ""),
        (&["A->B\nA->C", "Let me think.", "B->C", "Solved in 3 moves!"], ""),
        (&["I move disk 1 from A to B.", "Now disk 2 goes from A to C.", "好的，我把1号盘从B移到C。"], ""),
        (&["<think>A->C", "<answer>A->B</answer>", "<think>B->A</think>A->C", "<answer>B->C</answer>"], ""),
        (&["Step 1: A->B", "Step 2: A->C", "Step 3: B->C"], ""),
        // By itself, the last of each of these would be numbered in the other way.
        (&["0->1", "0->2", "1->2"], ""),
        (&["Move disk 0 from A to B", "Move disk 1 from A to C", "Move disk 0 from B to C"], ""),
        (&["[1,1,2]", "[2,1,3]", "[1,2,3]"], ""),
        (&["A->B\nA: [2]\nB: [1]\nC: []", "A: [2]\nB: [1]\nC: []\nMy move: A->C", "B->C"], ""),
        (&["A->C\nA->B", "A->C", "B->C"], "--one-move"),
        (&["<answer>A->B</answer>", "C->A", "<answer>A->C B->C</answer>"], "--answer-only"),
        (&["A->B A->C B->C"], ""),
    ];
    for (turns, options) in solutions {
        let row = graded(&chat(turns), &format!("--all-turns {options}"));
        assert_eq!((verdict(&row), &row["report"]["notes"]), ("optimal", &json!([])), "{turns:?}");
    }
}

#[test]
fn tool_calls_count_in_each_vendors_shape() {
    let shapes: [fn(Value) -> [Value; 2]; 4] = [
        |made| {
            let call = json!({"type": "function", "function": {"name": "move", "arguments": made.to_string()}});
            [json!({"role": "assistant", "tool_calls": [call]}), json!({"role": "tool", "content": "Moved C->A"})]
        },
        |made| {
            let call = json!({"type": "function_call", "name": "move", "arguments": made.to_string()});
            [call, json!({"type": "function_call_output", "output": "Moved C->A"})]
        },
        |made| {
            let call = json!({"role": "assistant", "content": [{"type": "tool_use", "name": "move", "input": made}]});
            [call, json!({"role": "user", "content": [{"type": "tool_result", "content": "Moved C->A"}]})]
        },
        |made| {
            let call = json!({"role": "model", "parts": [{"functionCall": {"name": "move", "args": made}}]});
            [call, json!({"role": "user", "parts": [{"functionResponse": {"name": "move"}}]})]
        },
    ];
    for shape in shapes {
        let moves = [("A", "B"), ("A", "C"), ("B", "C")].map(|(from, to)| json!({"source": from, "target": to}));
        let transcript: Value = moves.into_iter().flat_map(shape).collect();
        assert_eq!(verdict(&graded(&transcript, "--all-turns")), "optimal", "{transcript}");
        assert_eq!(graded(&transcript, "")["report"]["notes"], json!(["earlier-turns"]), "{transcript}");
    }
}

#[test]
fn a_fault_is_placed_among_all_turns() {
    let report = &graded(&chat(&["A->B", "Next:\nA->B", "B->C"]), "--all-turns")["report"];
    assert_eq!(report["error"], json!({"move": 2, "line": 3, "text": "A->B", "kind": "larger-on-smaller"}));
    assert_eq!(report["reading"]["lines"], json!([1, 3]));
}

#[test]
fn a_turn_that_bears_two_readings_makes_the_whole_unsure() {
    let report =
        &graded(&chat(&["Ready.", "A->B\nA->C\nB->C\nThen disk 2 goes from C to A."]), "--all-turns")["report"];
    assert_eq!(report["notes"], json!(["unsure"]));
}

#[test]
fn only_moves_in_earlier_turns_are_noted() {
    for (first, notes) in [("I will play A->C.", json!(["earlier-turns"])), ("Which pegs are there?", json!([]))] {
        let row = graded(&chat(&[first, "A->B A->C B->C"]), "");
        assert_eq!((verdict(&row), &row["report"]["notes"]), ("optimal", &notes));
    }
}

#[test]
fn an_earlier_turn_of_no_known_shape_matters_only_if_it_is_wanted() {
    let turns = json!([{"role": "assistant", "content": 7}, {"role": "assistant", "content": "A->B A->C B->C"}]);
    assert_eq!(verdict(&graded(&turns, "")), "optimal");
    assert!(graded(&turns, "--all-turns")["grade_error"].as_str().unwrap().contains("no known shape"));
}

#[test]
fn a_turn_with_an_illegal_move_is_refused_whole() {
    let turns = chat(&["A->B", "Hm.", "A->C\nA->B", "A->C\nB->?", "A->C\nB->C"]);
    let report = |options| graded(&turns, options)["report"].take();
    let summary = |report: Value| json!([report["verdict"], report["legal_moves"], report["refused"]]);
    assert_eq!(summary(report("--all-turns --retries 2")), json!(["optimal", 3, 2]));
    assert_eq!(summary(report("--all-turns --retries 1")), json!(["illegal", 1, 2]));
    assert_eq!(summary(report("--all-turns")), json!(["illegal", 2, null]));
    let error = json!({"move": 2, "line": 4, "text": "A->B", "kind": "empty-peg"});
    assert_eq!(report("--all-turns --retries 0")["error"], error);
    assert!(grade(br#"{"disks":1,"response":""}"#, "--retries 1").is_empty());
}

#[test]
fn reasoning_before_a_message_is_no_turn_of_its_own() {
    let turn = |text: &str| {
        let reasoning = json!({"type": "reasoning", "summary": [{"type": "summary_text", "text": "A->C\nA->B"}]});
        [reasoning, json!({"role": "assistant", "content": text}), json!({"role": "user", "content": "Go on."})]
    };
    let turns = ["A->B", "A->C", "B->C"].into_iter().flat_map(turn).collect();
    let row = graded(&turns, "--all-turns --one-move --retries 0");
    assert_eq!((verdict(&row), &row["report"]["refused"]), ("optimal", &json!(0)));
}
