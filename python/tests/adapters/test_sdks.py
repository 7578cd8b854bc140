"""Replies built by the vendors' own types, which check their shape."""

import json

import botocore.session
import ollama
import pytest
from anthropic.types import Message
from anthropic.types.messages import MessageBatchIndividualResponse
from botocore.validate import validate_parameters
from google.genai.interactions import Interaction
from google.genai.types import GenerateContentResponse
from langchain_core.load import dumpd
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage, messages_to_dict
from openai.types.chat import ChatCompletion
from openai.types.responses import Response

from tower_of_hanoi import grade, reward

RIGHT, DRAFT = "<answer>A->C</answer>", "<answer>A->B B->C</answer>"
MOVE = {"from": "A", "to": "C"}


def chat(text, move):
    calls = move and [{"id": "1", "type": "function", "function": {"name": "move", "arguments": json.dumps(move)}}]
    message = {"role": "assistant", "content": text, "reasoning_content": DRAFT, "tool_calls": calls}
    choices = [{"index": 0, "finish_reason": "stop", "message": message}]
    reply = ChatCompletion(id="1", choices=choices, created=1, model="m", object="chat.completion")
    return [
        reply,
        reply.choices,
        reply.choices[0].message,
        [{"role": "user", "content": DRAFT}, reply.choices[0].message],
    ]


def responses(text, move):
    output = [{"id": "1", "type": "reasoning", "summary": [{"type": "summary_text", "text": DRAFT}]}]
    if text:
        content = [{"type": "output_text", "text": text, "annotations": []}]
        output.append({"id": "2", "type": "message", "role": "assistant", "status": "completed", "content": content})
    if move:
        output.append({"type": "function_call", "call_id": "3", "name": "move", "arguments": json.dumps(move)})
    settings = {"parallel_tool_calls": True, "tool_choice": "auto", "tools": [], "instructions": DRAFT}
    reply = Response(id="1", created_at=1, model="m", object="response", output=output, **settings)
    return [reply, reply.output]


def anthropic(text, move):
    content = [{"type": "thinking", "thinking": DRAFT, "signature": "s"}]
    content += [{"type": "text", "text": text}] if text else []
    content += [{"type": "tool_use", "id": "1", "name": "move", "input": move}] if move else []
    usage = {"input_tokens": 1, "output_tokens": 2}
    reply = Message(id="1", type="message", role="assistant", model="m", content=content, usage=usage)
    line = MessageBatchIndividualResponse(custom_id="c", result={"type": "succeeded", "message": reply})
    return [reply, reply.content, line, line.result, {"role": "assistant", "content": reply.content}]


def gemini(text, move):
    parts = [{"text": DRAFT, "thought": True, "thought_signature": b"\xff"}]
    parts += [{"text": text}] if text else []
    parts += [{"function_call": {"name": "move", "args": move}}] if move else []
    reply = GenerateContentResponse(
        candidates=[{"content": {"role": "model", "parts": parts}, "finish_reason": "STOP"}]
    )
    camel_case = reply.model_dump(mode="json", by_alias=True, exclude_none=True)
    return [reply, camel_case, reply.candidates[0], reply.candidates[0].content, reply.candidates[0].content.parts]


def bedrock(text, move):
    content = [{"reasoningContent": {"reasoningText": {"text": DRAFT}}}]
    content += [{"text": text}] if text else []
    content += [{"toolUse": {"toolUseId": "1", "name": "move", "input": move}}] if move else []
    reply = {
        "output": {"message": {"role": "assistant", "content": content}},
        "stopReason": "end_turn",
        "usage": {"inputTokens": 1, "outputTokens": 2, "totalTokens": 3},
        "metrics": {"latencyMs": 1},
    }
    service = botocore.session.get_session().get_service_model("bedrock-runtime")
    validate_parameters(reply, service.operation_model("Converse").output_shape)
    return [reply, reply["output"]["message"]]


def interactions(text, move):
    steps = [{"type": "user_input", "content": [{"type": "text", "text": DRAFT}]}]
    steps.append({"type": "thought", "summary": [{"type": "text", "text": DRAFT}]})
    if text:
        steps.append({"type": "model_output", "content": [{"type": "text", "text": it} for it in (text[:3], text[3:])]})
    if move:
        steps.append({"type": "function_call", "id": "1", "name": "move", "arguments": move})
    reply = Interaction(id="1", status="completed", steps=steps)
    assert reply.output_text == (text or "")
    return [reply, reply.steps, reply.model_dump(mode="json", exclude_none=True)]


def langchain(text, move):
    calls = [{"id": "1", "name": "move", "args": move}] if move else []
    reply = AIMessage(text or "", tool_calls=calls, additional_kwargs={"reasoning_content": DRAFT})
    # As LangChain keeps Anthropic's blocks, and as it writes them for every vendor. Each has the calls twice.
    native = AIMessage([block.model_dump() for block in anthropic(text, move)[1]], tool_calls=calls)
    standard = AIMessage(reply.content_blocks, tool_calls=calls)
    history = [SystemMessage(DRAFT), HumanMessage(DRAFT), reply]
    return [reply, native, standard, history, messages_to_dict(history), dumpd(history), dumpd(reply)]


def ollama_replies(text, move):
    calls = move and [{"function": {"name": "move", "arguments": move}}]
    message = ollama.Message(role="assistant", content=text, thinking=DRAFT, tool_calls=calls)
    generated = [] if move else [ollama.GenerateResponse(response=text or "", thinking=DRAFT, done=True)]
    return [ollama.ChatResponse(message=message, done=True), *generated]


VENDORS = [chat, responses, anthropic, gemini, bedrock, interactions, langchain, ollama_replies]


@pytest.mark.parametrize("vendor", VENDORS)
def test_reasoning_that_is_kept_apart_is_listed_first_and_once(vendor):
    for row in grade([{"response": reply} for reply in vendor(RIGHT, None)], disks=1, all_lists=True):
        lists = [(found["in_thinking"], found["verdict"]) for found in row["report"]["lists"]]
        assert lists == [(True, "solved"), (False, "optimal")]


def test_a_reply_says_how_it_ended():
    def changed(vendor, **fields):
        reply = vendor(None, None)[0]
        return type(reply).model_validate(reply.model_dump() | fields)

    choice = {"index": 0, "finish_reason": "length", "message": {"role": "assistant"}}
    counts = {"input_tokens": 1, "output_tokens": 9, "total_tokens": 10}
    details = {
        "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
        "output_tokens_details": {"reasoning_tokens": 9},
    }
    cut_off = {"status": "incomplete", "usage": counts | details}
    replies = [
        ("length", changed(chat, choices=[choice], usage={"completion_tokens": 9, "prompt_tokens": 1} | counts)),
        ("max_output_tokens", changed(responses, incomplete_details={"reason": "max_output_tokens"}, **cut_off)),
        ("max_tokens", changed(anthropic, stop_reason="max_tokens", usage=counts)),
        (
            "MAX_TOKENS",
            changed(gemini, candidates=[{"finish_reason": "MAX_TOKENS"}], usage_metadata={"candidates_token_count": 9}),
        ),
        ("max_tokens", bedrock(None, None)[0] | {"stopReason": "max_tokens", "usage": {"outputTokens": 9}}),
        ("incomplete", changed(interactions, status="incomplete", usage={"total_output_tokens": 9})),
        ("length", AIMessage("", response_metadata={"finish_reason": "length"}, usage_metadata=counts)),
        ("length", ollama.GenerateResponse(response="", done=True, done_reason="length", eval_count=9)),
        ("length", changed(ollama_replies, done_reason="length", eval_count=9)),
        ("content_filter", changed(responses, incomplete_details={"reason": "content_filter"}, **cut_off)),
        ("end_turn", changed(anthropic, stop_reason="end_turn", usage=counts)),
    ]
    for reason, reply in replies:
        report = grade([{"response": reply}], disks=1)[0]["report"]
        notes = [] if reason in ("content_filter", "end_turn") else ["truncated"]
        assert (report["stop_reason"], report["output_tokens"], report["notes"]) == (reason, 9, notes)


def test_a_failed_interaction_and_a_piece_of_a_stream_are_no_answers():
    replies = [Interaction(id="1", status="failed"), ollama.GenerateResponse(response="A->", done=False)]
    failed, piece = grade([{"response": reply} for reply in replies], disks=1)
    assert "request failed" in failed["grade_error"]
    assert "no known shape" in piece["grade_error"]


@pytest.mark.parametrize("vendor", VENDORS)
@pytest.mark.parametrize(
    ("text", "move", "verdict", "score"),
    [
        (RIGHT, None, "optimal", 1),
        ("A->C", None, "no-moves", 0),
        (None, None, "no-moves", 0),
        (None, MOVE, "optimal", 0),
        (RIGHT, {"from": "B", "to": "C"}, "illegal", 1),
    ],
)
def test_the_final_text_or_the_calls_count(vendor, text, move, verdict, score):
    replies = vendor(text, move)
    rows = grade([{"response": reply} for reply in replies], disks=1, answer_only=True)
    assert [row.get("grade_error") or row["report"]["verdict"] for row in rows] == [verdict] * len(replies)
    assert reward(replies, disks=[1] * len(replies)) == [score] * len(replies)
