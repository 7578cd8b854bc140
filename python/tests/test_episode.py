import copy
import json
import pickle
import random

import oracle
import pytest

from tower_of_hanoi import Episode, Move, Puzzle, grade


def call(*arguments):
    calls = [{"id": "1", "type": "function", "function": {"name": "move", "arguments": each}} for each in arguments]
    return {"role": "assistant", "content": None, "tool_calls": calls}


A_TO_C = json.dumps({"source": "A", "target": "C"})


@pytest.mark.parametrize("variant", oracle.VARIANTS)
def test_each_step_agrees_with_brute_force(variant):
    keywords, costs = oracle.VARIANTS[variant]
    dice, pegs = random.Random(2), keywords.get("pegs", 3)
    for _ in range(40):
        places, goal = oracle.two_positions(dice, pegs)
        puzzle = Puzzle(oracle.text(places, pegs), to=oracle.text(goal, pegs), **keywords)
        episode, made, refused = Episode(puzzle, retries=1, max_moves=15), [], 0
        for move in oracle.wander(dice, places, costs, pegs, 20):
            arrow = oracle.arrow(move)
            source, target = arrow.split("->")
            as_call = call(json.dumps({"source": source, "target": target}))
            step = episode.step(dice.choice([arrow, f"I play {arrow} now.", (source, target), as_call]))
            after = oracle.moved(places, move, costs)
            places, made, refused = (after, [*made, arrow], refused) if after else (places, made, refused + 1)
            assert (step.legal, step.distance) == (after is not None, oracle.distance(places, goal, costs))
            assert step.done == episode.done == (places == goal or refused == 2 or len(made) == 15)
            if step.done:
                break
        assert episode.done
        assert episode.puzzle == Puzzle(oracle.text(places, pegs), to=oracle.text(goal, pegs), **keywords)
        assert episode.report() == puzzle.check("\n".join(made)) | {"refused": refused}


@pytest.mark.parametrize(
    "reply",
    [
        "A->C",
        "Move disk 1 from A to C.",
        "把1号盘从A移到C",
        "A->B would be bad. My move: A->C",
        "<think>A->B</think><answer>A->C</answer>",
        "Not A->B.\n<answer>\nA -> C\n</answer>",
        "<answer>A->C",
        '<tool_call>\n{"name": "move", "arguments": {"source": "A", "target": "C"}}\n</tool_call>',
        Move(1, "A", "C"),
        Move(None, "A", "C"),
        ("a", "c"),
        ["A", "C"],
        {"source": "A", "target": "C"},
        {"role": "assistant", "content": "A->C", "reasoning_content": "A->B"},
        [{"role": "assistant", "content": "A->B"}, {"role": "user", "content": "No."}, call(A_TO_C)],
        {"choices": [{"message": call(A_TO_C)}]},
        {"role": "assistant", "content": [{"type": "tool_use", "name": "move", "input": json.loads(A_TO_C)}]},
        {"role": "model", "parts": [{"functionCall": {"name": "move", "args": json.loads(A_TO_C)}}]},
    ],
)
def test_a_move_is_taken_in_any_form(reply):
    episode = Episode(Puzzle(3))
    assert episode.step(reply)[:3] == (True, 6, False)
    assert episode.moves == [Move(1, "A", "C")]


@pytest.mark.parametrize(
    ("reply", "why"),
    [
        ("I give up.", "No move was found"),
        ("", "No move was found"),
        (None, "No move was found"),
        ("<think>A->C", "No move was found"),
        (call('{"source": "A", "tar'), "No move was found"),
        (call("{}"), "No move was found"),
        ("A->C A->B", "only one move"),
        ("A->B, A->C", "only one move"),
        ("[[1,0,1],[1,0,2]]", "only one move"),
        ("<think>Easy.</think>\n```python\nmoves = [[1, 0, 1], [1, 0, 2]]\n```", "only one move"),
        ("1. Move disk 1 from A to B\n2. Move disk 1 from A to C", "only one move"),
        ("把1号盘从A移到B，把1号盘从A移到C", "only one move"),
        ("<answer>A->C, A->B</answer>", "only one move"),
        (call(A_TO_C, A_TO_C), "only one move"),
        ("B->C", "no disk on B"),
        (("A", "D"), "A, B, C"),
        (call('{"source": "A", "target": "D"}'), "A, B, C"),
        (Move(2, "A", "C"), "disk 1"),
        (Move(-1, "A", "C"), "disk 1"),
    ],
)
def test_a_refused_reply_changes_nothing_and_is_told_why(reply, why):
    episode = Episode(Puzzle(3), retries=1)
    step = episode.step(reply)
    assert step[:3] == (False, 7, False)
    assert why in step.message
    assert episode.step(reply)[:3] == (False, 7, True)
    assert episode.report()["verdict"] == "no-moves"
    with pytest.raises(ValueError, match="is over"):
        episode.step("A->C")


def test_the_words_follow_the_position_and_the_language():
    episode = Episode(Puzzle(2), max_moves=2)
    assert episode.step("A->B").message == (
        "Moved disk 1 from A to B.\n\nNow:\nA: [2]\nB: [1]\nC: []\n\nGive your next move."
    )
    assert "Now:\nA: [2]\nB: [1]\nC: []\n\nGoal:\nA: []\nB: []\nC: [2, 1]\n" in episode.prompt()
    assert episode.step("A->C").message.endswith("No moves are left, and the puzzle is not solved.")

    episode = Episode(Puzzle(1, names="左,中,右"), lang="zh")
    assert "当前局面：\n左: [1]\n" in episode.prompt()
    [tool] = episode.tools
    assert tool["function"]["name"] == "move"
    assert tool["function"]["parameters"]["required"] == ["source", "target"]
    assert tool["function"]["parameters"]["properties"]["target"]["enum"] == ["左", "中", "右"]
    assert episode.step(call('{"source": "左", "target": "右"}')).message.endswith("题目已经解出。")


@pytest.mark.parametrize("twin_of", [copy.copy, lambda episode: pickle.loads(pickle.dumps(episode))])
def test_a_copy_goes_its_own_way(twin_of):
    episode = Episode(Puzzle(3, to="other"), retries=1)
    episode.step("A->C"), episode.step("B->C")
    twin = twin_of(episode)
    assert twin.step("A->B").distance == 5
    assert twin.step("no idea").done
    assert (len(episode.moves), episode.done) == (1, False)


def test_a_long_episode_is_optimal_and_so_is_its_transcript():
    puzzle, chat = Puzzle(10), []
    episode = Episode(puzzle)
    for left, move in zip(reversed(range(1023)), puzzle.solve(), strict=True):
        chat.append(call(json.dumps({"source": move.source, "target": move.target})))
        step = episode.step(chat[-1])
        chat.append({"role": "tool", "content": step.message})
        assert step.distance == left
    [graded] = grade([{"disks": 10, "response": chat}], all_turns=True)
    assert episode.report()["verdict"] == graded["report"]["verdict"] == "optimal"


def test_a_transcript_is_judged_as_it_was_played():
    dice, endings = random.Random(3), set()
    for _ in range(300):
        retries = dice.randrange(4)
        episode, chat = Episode(Puzzle(2), retries=retries), []
        while not episode.done:
            source, target = episode.puzzle.best_moves()[0][1:] if dice.random() < 0.7 else dice.sample("ABCD", 2)
            arrow = f"{source}->{target}"
            texts = [arrow, f"<answer>{arrow}</answer>", f"Maybe C->A. I play {arrow}.", f"A->B, {arrow}", "Hm."]
            replies = [{"role": "assistant", "content": text} for text in texts]
            chat.append(dice.choice([*replies, call(json.dumps({"source": source, "target": target}))]))
            chat.append({"role": "user", "content": episode.step(chat[-1]).message})
        live = episode.report()
        [row] = grade([{"disks": 2, "response": chat}], all_turns=True, one_move=True, retries=retries)
        for field in ("legal_moves", "position", "refused"):
            assert row["report"][field] == live[field], chat
        assert row["report"]["verdict"] == (live["verdict"] if live["refused"] <= retries else "illegal"), chat
        endings.add((row["report"]["verdict"], live["refused"] > 0))
    assert endings >= {("optimal", False), ("optimal", True), ("solved", True), ("illegal", True)}


def test_retries_need_all_turns():
    with pytest.raises(ValueError, match="all_turns"):
        grade([], retries=1)
    with pytest.raises(ValueError, match="at least 0"):
        grade([], all_turns=True, retries=-1)


def test_a_distance_that_would_take_a_long_search_is_not_known():
    assert Episode(Puzzle(30, pegs=4)).step("A->B")[:3] == (True, None, False)
    assert Episode(Puzzle(100)).step("A->B").distance == 2**100 - 2


def test_mistakes_of_the_caller_raise():
    for arguments in ({"retries": -1}, {"max_moves": 0}, {"lang": "fr"}, {"memory": "much"}):
        with pytest.raises(ValueError):
            Episode(Puzzle(3), **arguments)
    with pytest.raises(ValueError, match="equal disks"):
        Episode(Puzzle(2, copies=2))
    with pytest.raises(TypeError, match="takes a Puzzle"):
        Episode(3)
    episode = Episode(Puzzle(3))
    for reply, why in [({"colour": "red"}, "no known shape"), ({"error": {"code": 429}}, "request failed")]:
        with pytest.raises(ValueError, match=why):
            episode.step(reply)
    assert not episode.done
