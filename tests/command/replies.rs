//! `grade` finds the final text or the tool calls in each vendor's reply, and never its reasoning.

use serde_json::{Value, json};

use crate::grading::{grade, verdict};

/// What the reasoning of every reply arrives at.
const DRAFT: &str = "<answer>A->B B->C</answer>";

fn graded(replies: &[Value], options: &str) -> Vec<Value> {
    let rows: String = replies.iter().map(|reply| format!("{}\n", json!({"disks": 1, "response": reply}))).collect();
    let graded = grade(rows.as_bytes(), options);
    assert_eq!(graded.len(), replies.len());
    graded
}

fn assert_verdicts(replies: &[Value], options: &str, expected: &str) {
    for (reply, row) in replies.iter().zip(graded(replies, options)) {
        assert_eq!(verdict(&row), expected, "{reply} {options}");
    }
}

/// A message of each vendor's with these blocks, alone and in each of its envelopes.
fn wrapped(openai: Value, [responses, anthropic, gemini, bedrock]: [&[Value]; 4]) -> Vec<Value> {
    let with = |first: Value, rest: &[Value]| [&[first], rest].concat();
    let choice = json!({"index": 0, "finish_reason": "stop", "message": openai});
    let chat = json!({"object": "chat.completion", "choices": [choice], "usage": {"total_tokens": 3}});
    let output = with(json!({"type": "reasoning", "summary": [{"type": "summary_text", "text": DRAFT}]}), responses);
    let response = json!({"object": "response", "error": null, "output": output, "text": {"format": {"type": "text"}}});
    let content = with(json!({"type": "thinking", "thinking": DRAFT, "signature": "s"}), anthropic);
    let message = json!({"type": "message", "role": "assistant", "content": content, "stop_reason": "end_turn"});
    let parts = json!({"role": "model", "parts": with(json!({"text": DRAFT, "thought": true}), gemini)});
    let candidate = json!({"content": parts, "finishReason": "STOP"});
    let blocks = with(json!({"reasoningContent": {"reasoningText": {"text": DRAFT}}}), bedrock);
    let converse = json!({"output": {"message": {"role": "assistant", "content": blocks}}, "stopReason": "end_turn"});
    let question = json!({"role": "user", "content": DRAFT});
    vec![
        json!([question, openai]),
        json!({"status_code": 200, "request_id": "r", "body": chat}),
        json!({"custom_id": "c", "error": null, "response": {"status_code": 200, "body": response}}),
        json!({"type": "succeeded", "message": message}),
        json!({"candidates": [candidate], "modelVersion": "m"}),
        json!([{"role": "user", "parts": [{"text": DRAFT}]}, parts]),
        json!({"recordId": "r", "modelOutput": message}),
        json!(with(question, &output)),
        json!(output),
        json!(content),
        json!(blocks),
        openai,
        choice,
        chat,
        response,
        message,
        parts,
        candidate,
        converse,
    ]
}

fn saying(text: &str) -> Vec<Value> {
    let output = json!({"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]});
    let (head, tail) = text.split_at(3);
    let mut replies = wrapped(
        json!({"role": "assistant", "content": text, "reasoning_content": DRAFT, "tool_calls": null}),
        [
            &[output],
            &[json!({"type": "text", "text": text})],
            &[json!({"text": head, "thought": null, "function_call": null}), json!({"text": tail})],
            &[json!({"text": text})],
        ],
    );
    let cited = json!({"role": "assistant", "content": [{"citationsContent": {"content": [{"text": text}]}}]});
    replies.extend([
        json!([text]),
        json!([[text]]),
        json!([[text, DRAFT]]),
        json!({"choices": [{"text": text}]}),
        cited,
    ]);
    replies
}

#[test]
fn a_reply_gets_the_report_of_its_text() {
    for text in ["So the move is A->C", "<answer>A->C</answer>", "<think>A->C", "Try:\nA->B\nC->A"] {
        for options in ["", "--answer-only"] {
            let (replies, plain) = (saying(text), graded(&[text.into()], options));
            for (reply, mut row) in replies.iter().zip(graded(&replies, options)) {
                row["report"]["stop_reason"].take();
                assert_eq!(row, plain[0], "{reply} {options}");
            }
        }
    }
}

#[test]
fn a_reply_that_ends_in_its_reasoning_has_no_moves() {
    let mut replies = wrapped(json!({"role": "assistant", "reasoning": DRAFT}), [&[]; 4]);
    replies
        .extend([json!({"candidates": [{"finishReason": "SAFETY"}]}), json!({"promptFeedback": {"blockReason": "X"}})]);
    assert_verdicts(&replies, "", "no-moves");
}

#[test]
fn tool_calls_are_moves() {
    let arguments = json!({"reasoning": DRAFT, "from": "A", "to": "C"});
    let call = |name: &str, arguments: &Value| json!({"id": "1", "type": "function", "function": {"name": name, "arguments": arguments.to_string()}});
    let calling = |calls: &[Value]| json!({"role": "assistant", "content": DRAFT, "tool_calls": calls});
    let mut replies = wrapped(
        calling(&[call("think", &json!({"notes": DRAFT})), call("move", &arguments)]),
        [
            &[json!({"type": "function_call", "name": "move", "arguments": arguments.to_string()})],
            &[json!({"type": "text", "text": DRAFT}), json!({"type": "tool_use", "name": "move", "input": arguments})],
            &[json!({"functionCall": {"name": "move", "args": arguments}})],
            &[json!({"toolUse": {"toolUseId": "1", "name": "move", "input": arguments}})],
        ],
    );
    let submitted = [json!({"why": DRAFT, "moves": ["A->C"]}), json!({"answer": "Well:\n<answer>\nA->C\n</answer>"})];
    replies.extend(submitted.map(|arguments| calling(&[call("submit", &arguments)])));
    replies.push(json!([{"name": "move", "arguments": arguments}]));
    assert_verdicts(&replies, "--answer-only", "optimal");
}

#[test]
fn arrays_of_moves_need_no_block() {
    let lists = [
        json!(["A->B", "B->C"]),
        json!(["Move disk 1 from A to B", "Move disk 1 from B to C"]),
        json!([["A", "B"], ["B", "C"]]),
        json!([{"source": 0, "target": 1}, {"source": 1, "target": 2}]),
        json!([{"move": "A->B"}, {"move": "B->C"}]),
        json!([{"A": [1], "B": [], "C": []}, {"A": [], "B": [1], "C": []}, {"A": [], "B": [], "C": [1]}]),
        json!({"plan": "A->C", "moves": [[1, 0, 1], [1, 1, 2]]}),
    ];
    assert_verdicts(&lists, "--answer-only", "solved");
    assert_verdicts(
        &[json!(["A->C"]), json!([["A", "C"]]), json!({"from": "A", "to": "C"})],
        "--answer-only",
        "optimal",
    );
    assert_verdicts(
        &[json!([{"from": "Z", "to": "C"}]), json!([{"from": "A", "to": "A", "error": "oops"}])],
        "",
        "illegal",
    );
}

#[test]
fn an_unknown_shape_or_a_failed_request_is_an_error() {
    let unknown = [
        json!({"model": "m", "id": 7, "words": "A->C"}),
        json!([{"words": "A->C"}]),
        json!([{"id": "1", "created_at": 1, "model": "m", "words": "A->C"}]),
        json!({"source": "a", "tokens": 3, "ids": [1], "logprobs": [0], "mask": [1], "words": "A->C"}),
        json!([{"id": "1", "created_at": 3}]),
        json!([{"step": 1, "epoch": 3}]),
        json!({"x": 1, "y": 3}),
        json!({"output": "A->C"}),
        json!({"role": "assistant", "words": "A->C"}),
        json!({"role": "assistant", "content": [{"words": "A->C"}]}),
        json!({"role": "assistant", "content": [{"type": "words", "text": "A->C"}]}),
        json!({"choices": [{"index": 0, "delta": {"content": "A->C"}, "finish_reason": "stop"}]}),
        (0..100).fold(json!({"role": "assistant", "content": "A->C"}), |inner, _| json!({"body": inner})),
        (0..100).fold(json!([1, 0, 2]), |inner, _| json!([inner])),
    ];
    let failed = [json!({"status_code": 429, "body": {"error": {"message": "A->C"}}}), json!({"type": "expired"})];
    for (replies, words) in [(&unknown[..], "--response"), (&failed, "the request failed")] {
        for (reply, row) in replies.iter().zip(graded(replies, "")) {
            assert!(row["grade_error"].as_str().is_some_and(|why| why.contains(words)), "{reply}: {row}");
        }
    }
}
