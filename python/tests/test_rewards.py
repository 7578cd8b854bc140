import random

import oracle
import pytest

from tower_of_hanoi import Puzzle, generate, reward, rewards

ALL = [rewards.well_formed, rewards.legal, rewards.progress, rewards.solved]
RIGHT = "<answer>A->B A->C B->C</answer>"


def earned(completion, **puzzle):
    return [part([completion], **{field: [value] for field, value in puzzle.items()})[0] for part in ALL]


def by_brute_force(start, goal, moves, costs):
    path = [start]
    for move in moves:
        if not (after := oracle.moved(path[-1], move, costs)):
            break
        path.append(after)
    least, *reached = (oracle.distance(places, goal, costs) for places in path)
    nearest = min((left for left in (least, *reached) if left is not None), default=None)
    progress = 1 if goal in path else 1 - nearest / least if least else 0
    is_solution = len(path) > len(moves) and path[-1] == goal
    spent = sum(costs[move] for move in moves) if is_solution else None
    return [1, (len(path) - 1) / len(moves), progress, (least / spent if spent else 1) if is_solution else 0]


@pytest.mark.parametrize("variant", oracle.VARIANTS)
def test_each_prefix_earns_what_brute_force_says_and_no_move_lowers_progress(variant):
    keywords, costs = oracle.VARIANTS[variant]
    dice, pegs, solutions = random.Random(1), keywords.get("pegs", 3), 0
    for _ in range(60):
        start, goal = oracle.two_positions(dice, pegs, disks=dice.choice([1, 2, 3]))
        moves, progress = oracle.wander(dice, start, costs, pegs, 12), 0
        for length in range(1, len(moves) + 1):
            completion = f"<answer>{' '.join(map(oracle.arrow, moves[:length]))}</answer>"
            found = earned(completion, start=oracle.text(start, pegs), to=oracle.text(goal, pegs), **keywords)
            assert found == pytest.approx(by_brute_force(start, goal, moves[:length], costs))
            assert found[2] >= progress
            progress, solutions = found[2], solutions + (found[3] > 0)
    assert solutions > 10


@pytest.mark.parametrize(
    "completion",
    [
        "",
        "I give up.",
        "A->B A->C B->C",
        "<answer></answer>",
        "<answer>A->B A->C B->C",
        "<answer>A->B/C A->C B->C</answer>",
        "<answer>A->BC A->C B->C</answer>",
        "<answer>A->B->C</answer>",
        "<answer>A->B, A->C, B->C</answer>",
        "<answer>A -> B A -> C B -> C</answer>",
        "<answer>a->b a->c b->c</answer>",
        "<answer>1->2 1->3 2->3</answer>",
        "<answer>A->B A->C B->D</answer>",
        "<answer>A->B A->C B->C done</answer>",
        "<answer>A->B A->C B->C ...</answer>",
        "<answer>A: []\nB: []\nC: [2, 1]</answer>",
        "<answer>A->B <think>or not</think> A->C B->C</answer>",
        "<ANSWER>A->B A->C B->C</ANSWER>",
        f"<think>{RIGHT}",
        f"<think>{RIGHT}</think>",
        f"{RIGHT}</think>",
        f"{RIGHT}\n<answer>A->C",
        f"{RIGHT}\n<answer>no idea</answer>",
        f"Maybe {RIGHT} but wait",
        f"{RIGHT}.",
        f"{RIGHT}<think>",
        f" to=self<|message|>{RIGHT}<|eom|>",
        f"<|content_thinking|>{RIGHT}<|end_message|>",
        f"<ifm|think_fast>{RIGHT}",
        None,
        ["A->B", "A->C", "B->C"],
        [{"role": "assistant", "content": RIGHT}, {"role": "assistant", "content": "Done."}],
        [{"role": "assistant", "content": "", "reasoning_content": RIGHT}],
        [{"role": "user", "content": RIGHT}],
    ],
)
def test_anything_else_earns_nothing(completion):
    assert earned(completion, disks=2) == [0, 0, 0, 0]


@pytest.mark.parametrize(
    "completion",
    [
        RIGHT,
        "Here it is:\n<answer>\r\n A->B\n\nA->C\tB->C\n</answer>\n",
        f"<think><answer>A->C</answer></think>{RIGHT}",
        f"<|content_thinking|>Hm.<|end_message|><|message_model|><|content_text|>{RIGHT}<|end_message|>",
        f" to=self<|message|>Hm.<|eom|><|start|>assistant to=user<|message|>{RIGHT}<|eot|>",
        f"<answer>A->C</answer> No:\n{RIGHT}",
        [{"role": "user", "content": "?"}, {"role": "assistant", "content": RIGHT}],
        {"choices": [{"message": {"role": "assistant", "content": RIGHT}}]},
    ],
)
def test_what_the_prompt_asks_for_earns_all(completion):
    assert earned(completion, disks=2) == [1, 1, 1, 1]


@pytest.mark.parametrize(
    "settings", [{"names": "左,中,右", "lang": "zh"}, {"to": "other", "distance": 15}, {"pegs": 4, "distance": 6}]
)
def test_the_answers_of_a_set_earn_all(settings):
    rows = generate(14, count=5, **{"distance": 9} | settings)
    columns = {field: [row[field] for row in rows] for field in rows[0]}
    assert [part(columns["answer"], **columns) for part in ALL] == [[1] * 5] * 4


def test_a_legal_move_beats_giving_up_and_a_near_miss_beats_stopping_early():
    moves = Puzzle(3).row()["answer"].split()[1:-1]
    assert earned("<answer>A->B</answer>", disks=3) == [1, 1, 0, 0]
    assert earned(f"<answer>{' '.join(moves[:4])}</answer>", disks=3) == pytest.approx([1, 1, 4 / 7, 0])
    assert earned(f"<answer>{' '.join(moves[:6])} B->A</answer>", disks=3) == pytest.approx([1, 6 / 7, 6 / 7, 0])


def test_a_puzzle_at_its_goal_needs_no_move():
    assert earned("<answer>\n</answer>", disks=2, to="A") == [1, 1, 1, 1]


def test_progress_searches_near_the_goal_and_refuses_the_far_at_once():
    [row] = generate(14, count=1, pegs=4, distance=6)
    half = " ".join(row["answer"].split()[:4]) + "</answer>"
    assert earned(half, start=row["start"], to=row["to"], pegs=4) == [1, 1, 0.5, 0]
    with pytest.raises(ValueError, match="at most 64 moves away"):
        rewards.progress([""], disks=[20], pegs=[4])
    assert rewards.solved([Puzzle(20, pegs=4).row()["answer"]], disks=[20], pegs=[4]) == [1]


@pytest.mark.parametrize("part", [*ALL, reward])
def test_only_a_wrong_puzzle_or_budget_raises(part):
    with pytest.raises(ValueError, match="lies on the smaller"):
        part([RIGHT], start=["1,2//"])
    with pytest.raises(ValueError, match="threads must be from 1"):
        part([RIGHT], disks=[2], threads=0)
    assert part([RIGHT], disks=[2], threads=1, memory=["a column of the data set"]) == [1]
