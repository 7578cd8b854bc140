import base64
import itertools
import pickle

import pytest

from tower_of_hanoi import Move, Puzzle


def textbook(disks, source="A", spare="B", target="C"):
    if disks:
        yield from textbook(disks - 1, source, target, spare)
        yield Move(disks, source, target)
        yield from textbook(disks - 1, spare, source, target)


def test_it_behaves_like_the_list_of_its_moves():
    solution, moves = Puzzle(14).solve(), list(textbook(14))
    assert list(solution) == moves
    assert list(reversed(solution)) == moves[::-1]
    assert len(solution) == solution.length == len(moves)
    for index in (0, 59, len(moves) - 1, -1, -len(moves)):
        assert solution[index] == moves[index]
    ends = (None, 0, 5, -5, 9000, 10**30)
    for cut in itertools.starmap(slice, itertools.product(ends, ends, (None, 3, -1, -2, 2000, 10**30))):
        assert solution[cut] == moves[cut]


def test_states_follow_the_moves():
    puzzle = Puzzle("CABDA", pegs=4, rules="cyclic")
    solution = puzzle.solve()
    for made, move in enumerate(solution):
        assert solution.state(made) == puzzle.stacks
        puzzle = puzzle.after(move)
    assert puzzle.is_solved
    assert solution.state(solution.length) == puzzle.stacks


def test_steps_may_be_of_any_size():
    solution, half = Puzzle(20_000).solve(), 2**19_999
    assert solution[half - 1] == solution[-half] == Move(20_000, "A", "C")
    assert [move.disk for move in solution[half // 2 - 1 :: half // 2]] == [19_999, 20_000, 19_999]
    assert solution.state(half)[2] == [20_000]
    assert next(iter(solution)) == Move(1, "A", "B")
    assert repr(solution) == "<Solution of Puzzle(20000): about 10^6021 moves>"


@pytest.mark.parametrize(
    ("act", "error"),
    [
        (lambda solution: solution[solution.length], IndexError),
        (lambda solution: solution[-solution.length - 1], IndexError),
        (lambda solution: solution[1.0], TypeError),
        (lambda solution: solution.state(-1), ValueError),
        (lambda solution: solution.state(solution.length + 1), ValueError),
        (lambda solution: solution[:], ValueError),
        (list, OverflowError),
    ],
)
def test_what_cannot_be_had_raises(act, error):
    with pytest.raises(error):
        act(Puzzle(64).solve())


def test_only_a_solution_without_moves_is_false():
    assert Puzzle(100).solve()
    assert not Puzzle(0).solve()
    assert list(Puzzle(0).solve()) == []


def test_it_pickles():
    solution = Puzzle("CCABBA", pegs=4, to="AAADDB").solve()
    assert pickle.loads(pickle.dumps([solution, solution[0]]))[0][:] == solution[:]
    assert pickle.loads(pickle.dumps(Puzzle(100).solve())).length == 2**100 - 1


def test_a_small_one_shows_as_the_commands_animation(hanoi, tmp_path):
    hanoi("draw", 3, "-o", "moves.svg")
    drawn, solution = (tmp_path / "moves.svg").read_bytes(), Puzzle(3).solve()
    assert solution._repr_svg_().encode() == drawn
    assert base64.b64encode(drawn).decode() in solution._repr_html_()
    assert Puzzle(9).solve()._repr_html_() is None
