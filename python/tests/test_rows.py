import gc
import json
import random
from types import SimpleNamespace

import pytest

from tower_of_hanoi import Puzzle, generate, grade, reward, rewards

RIGHT = "<answer>A->B A->C B->C</answer>"


def printed_rows(outcome):
    return [json.loads(line) for line in outcome.stdout.splitlines()]


def columns_of(rows):
    return {field: [row[field] for row in rows] for field in rows[0]}


@pytest.mark.parametrize(
    ("keywords", "flags"),
    [
        ({}, ""),
        ({"count": 30, "seed": 2**64 - 1, "distance": 15, "split": "test"}, None),
        ({"distance": range(1, 9)}, "--distance 1..8"),
        ({"pegs": 4, "rules": "cyclic", "to": "any", "lang": "zh"}, None),
        ({"names": ["x", "y", "z"], "to": [[5, 4], [3], [2, 1]]}, "--names x,y,z --to 5,4/3/2,1"),
    ],
)
def test_generate_gives_the_commands_rows(hanoi, keywords, flags):
    flags = [f"--{keyword}={value}" for keyword, value in keywords.items()] if flags is None else flags.split()
    assert generate(5, **keywords) == printed_rows(hanoi("generate", 5, *flags))


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"count": 10**6}, "too few"),
        ({"count": -1}, "whole number"),
        ({"seed": -1}, "seed"),
        ({"distance": range(1, 9, 2)}, "no step"),
        ({"distance": (1, 5)}, "distance"),
        ({"split": "dev"}, "train"),
        ({"lang": "fr"}, "language"),
    ],
)
def test_generate_names_what_is_wrong(keywords, cause):
    with pytest.raises(ValueError, match=cause):
        generate(3, **keywords)


@pytest.mark.parametrize(
    "keywords",
    [
        {},
        {"answer_only": True},
        {"largest_first": True},
        {"disks": 3, "pegs": 4},
        {"response": "answer"},
        {"copies": 2, "keep_order": True},
    ],
)
@pytest.mark.filterwarnings("ignore:the field")
def test_grade_gives_what_the_command_prints(hanoi, keywords):
    rows = [
        *({**row, "response": row["answer"][:40]} for row in generate(5, count=4200)),
        {"disks": 2, "response": None, "report": "stale", "loss": float("nan"), "big": 10**30},
        {"disks": 2.0, "to": float("nan"), "response": [[1, 0, 1], [2, 0, 2]]},
        {"disks": 2, "response": [{"role": "user", "content": "?"}, {"role": "assistant", "content": RIGHT}]},
        {"start": [[2], [1], []], "from": None, "costs": [[0, 1, 2]] * 3, "response": "Move disk 2 from A to C"},
        {"disks": 2, "response": "foo -> bar\nfoo -> baz\nbar -> baz"},
        {"disks": 2, "start": "3,2,1//", "response": ""},
        {"disks": 2, "response": 7},
        {"disks": 1, "copies": [2], "keep_order": True, "response": "A->C A->C"},
        {"response": RIGHT},
        {},
    ]
    flags = [f"--{key.replace('_', '-')}" + ("" if value is True else f"={value}") for key, value in keywords.items()]
    before = json.dumps(rows)
    printed = printed_rows(hanoi("grade", *flags, stdin="\n".join(map(json.dumps, rows))))
    # As text, so that the order of fields and the types of numbers count too.
    assert list(map(json.dumps, grade(iter(rows), **keywords))) == list(map(json.dumps, printed))
    assert json.dumps(rows) == before


def test_grade_hands_back_fields_that_are_not_json():
    tag = object()
    [row] = grade([{"disks": 2, "response": RIGHT, "tag": tag}])
    assert (row["tag"], row["report"]["verdict"]) == (tag, "optimal")


@pytest.mark.parametrize("switch", [gc.disable, gc.enable])
def test_grade_leaves_the_garbage_collector_as_it_was(switch):
    switch()
    grade([{"disks": 2, "response": RIGHT}] * 1000)
    assert gc.isenabled() == (switch is gc.enable)


def test_grade_says_when_it_replaces_a_report():
    with pytest.warns(UserWarning, match='"report" was replaced in 1 of'):
        rows = grade([{"disks": 2, "response": RIGHT, "report": old} for old in ("mine", None)])
    assert [row["report"]["verdict"] for row in rows] == ["optimal", "optimal"]


def test_grade_refuses_what_is_no_row():
    with pytest.raises(TypeError, match="must be a dict"):
        grade({"disks": 2, "response": RIGHT})


def test_reward_is_the_score_of_the_answer_block():
    rows = generate(5, count=4200, pegs=4)
    replies = [row["answer"].replace("A->B\n", "", 1) for row in rows]
    graded = grade(({**row, "response": reply} for row, reply in zip(rows, replies, strict=True)), answer_only=True)
    scores = reward(replies, **columns_of(rows), trainer_state=object())
    assert scores == [row["report"]["score"] for row in graded]
    assert min(scores) < max(scores) == 1


@pytest.mark.parametrize(
    "completion",
    [
        {"role": "assistant", "content": RIGHT},
        [{"role": "assistant", "content": "No idea."}, {"role": "assistant", "content": RIGHT}, {"role": "tool"}],
        [{"role": "assistant", "content": [{"type": "text", "text": RIGHT}], "tool_calls": [{"name": "think"}]}],
        "\ud83d " + RIGHT,
    ],
    ids=ascii,
)
def test_reward_finds_the_assistants_answer(completion):
    assert reward([completion], disks=[2]) == [1]


def test_reward_is_zero_for_what_is_no_answer():
    completions = [
        *(None, float("nan"), "", "\0", "A->B A->C B->C", [["A", "B"], ["A", "C"], ["B", "C"]]),
        "<answer>foo -> bar\nfoo -> baz\nbar -> baz</answer>",
        "<answer>" + "[" * 100_000 + "</answer>",
        [{"role": "user", "content": RIGHT}],
        [
            {
                "role": "assistant",
                "tool_calls": [{"from": source, "to": target} for source, target in ("AB", "AC", "BC")],
            }
        ],
    ]
    assert reward(completions, disks=[2] * len(completions)) == [0] * len(completions)


@pytest.mark.parametrize("score", [reward, rewards.well_formed, rewards.legal, rewards.progress, rewards.solved])
def test_a_completion_of_no_known_shape_raises(score):
    circular = []
    circular.append(circular)
    for completion in [
        *(7, RIGHT.encode(), {}, {"words": RIGHT}, [{"id": "1", "created_at": 3}], [151, 27, 9, 3045, 11]),
        *(SimpleNamespace(text=RIGHT), [SimpleNamespace(role="assistant", content=RIGHT)]),
        *([{"role": "assistant", "content": content}] for content in (circular, 10**5000, object())),
    ]:
        with pytest.raises(ValueError, match="no known shape"):
            score([RIGHT, completion], disks=[2, 2])


def test_a_path_finds_the_answer_as_in_the_command(hanoi):
    rows = [
        {"out": {"model": "m", "choices": [{"n": 1, "text": RIGHT}, 5]}},
        {"out.choices.0.text": "A->B", "out": {"choices": [{"text": RIGHT}]}},
        *({"out": out} for out in (None, "text", {"choices": []}, {"choices": [7]})),
    ]
    lines = "".join(json.dumps(row) + "\n" for row in rows)
    graded = grade(rows, response="out.choices.0.text", disks=2)
    assert graded == printed_rows(hanoi("grade", "--response=out.choices.0.text", "--disks=2", stdin=lines))
    assert [row["report"]["verdict"] for row in graded[:2]] == ["optimal", "unfinished"]
    assert graded[0]["out"] == {"model": "m", "choices": [{"n": 1}, 5]}
    assert rows[0]["out"]["choices"][0]["text"] == RIGHT


def test_towers_are_the_commands(hanoi):
    assert generate(range(3, 6), tower=True) == printed_rows(hanoi("generate", "3..5", "--tower"))
    flags = ["--tower", "--pegs=4", "--to=B", "--lang=zh"]
    assert generate(4, tower=True, pegs=4, to="B", lang="zh") == printed_rows(hanoi("generate", 4, *flags))
    for keywords, cause in [({}, "tower=True"), ({"tower": True, "count": 10}, "no count")]:
        with pytest.raises(ValueError, match=cause):
            generate(range(3, 6), **keywords)


def test_reward_scores_any_jumble():
    pieces = [
        "<answer>",
        "</answer>",
        "<think>",
        "A",
        "C",
        "->",
        "[",
        "]",
        "{",
        '"',
        ",",
        "1",
        "9" * 30,
        "\n",
        "盘",
        " ",
    ]
    dice = random.Random(1)
    completions = ["<answer>" + "".join(dice.choices(pieces, k=40)) + "</answer>" for _ in range(2000)]
    scores = reward(completions, disks=[3] * 2000)
    assert len(scores) == 2000
    assert all(0 <= score <= 1 for score in scores)


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        ({}, "needs the puzzles"),
        ({"disks": 2}, "must be a list"),
        ({"disks": [2, 2]}, "each of the 1"),
        ({"disks": [2], "to": ["Z"]}, "no peg"),
    ],
)
def test_reward_raises_on_wrong_puzzles(columns, cause):
    with pytest.raises(ValueError, match=cause):
        reward([RIGHT], **columns)


def test_grade_lists_every_attempt_as_the_command_does(hanoi):
    rows = [{"disks": 2, "response": f"<think>A->C A->C</think>{RIGHT}"}, {"disks": 2, "response": "No idea."}]
    printed = printed_rows(hanoi("grade", "--all-lists", stdin="\n".join(map(json.dumps, rows))))
    assert grade(rows, all_lists=True) == printed
    assert [len(row["report"]["lists"]) for row in printed] == [2, 0]


@pytest.mark.parametrize("settings", [{}, {"to": "any"}, {"pegs": 4, "distance": 5}, {"rules": "cyclic", "lang": "zh"}])
def test_a_puzzle_gives_the_row_that_was_drawn_for_it(settings):
    for row in generate(4, count=12, **settings):
        puzzle = Puzzle(row["start"], to=row["to"], rules=row["rules"], names=row["names"])
        assert puzzle.row(lang=settings.get("lang", "en")) == row


def test_a_row_states_costs():
    row, mirrored = (Puzzle(2, costs=costs).row() for costs in ("0,1,9/1,0,1/9,1,0", "0,9,1/9,0,1/1,1,0"))
    assert "least total cost" in row["prompt"] and "A->C costs 9" in row["prompt"]
    assert len({row["id"], mirrored["id"], Puzzle(2).row()["id"]}) == 3
    [graded] = grade([row], response="answer")
    assert (graded["report"]["verdict"], graded["report"]["cost"]) == ("optimal", "8")


@pytest.mark.parametrize(
    ("puzzle", "why"),
    [
        (Puzzle(21), "too long"),
        (Puzzle(0), "at least one disk"),
        (Puzzle(2, copies=2), "equal disks"),
        (Puzzle(2, pegs=2), "no solution"),
        (Puzzle(2, to="other").after(("A", "B")), "any peg but A"),
    ],
)
def test_what_no_row_can_state_is_refused(puzzle, why):
    with pytest.raises(ValueError, match=why):
        puzzle.row()


def test_a_budget_binds_only_its_own_call():
    puzzle = Puzzle("16,12,9,5,2/15,11,7,3/14,10,6,1/13,8,4", to="13,12,7,1/16,10,5,4/15,9,8,2/14,11,6,3")
    for search in (puzzle.count, puzzle.solve, puzzle.best_moves, puzzle.row):
        with pytest.raises(ValueError, match="budget"):
            search(memory="1k", threads=1)
    with pytest.raises(ValueError, match="budget"):
        generate(14, pegs=4, count=1, memory=1024)
    row = {"start": "8,5,2/7,3/6,1/4", "response": ""}
    assert grade([row], memory=1, threads=1)[0]["report"]["shortest"] is None
    assert grade([row])[0]["report"]["shortest"] == str(Puzzle(row["start"]).count(memory="1G", threads=2))
