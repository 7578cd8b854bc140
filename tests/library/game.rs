//! History and hints.

use hanoi::{Coach, Game, IllegalMove, Peg, Puzzle, Solver};

use crate::oracle::{number, stated};

#[test]
fn undo_redo_and_restart_retrace_the_history() {
    let mut game = Game::new(Puzzle::tower(3, 3).unwrap()).unwrap();
    let start = game.position();
    game.play(Peg::A, Peg::C).unwrap();
    let after_one = game.position();
    assert_eq!(game.play(Peg::A, Peg::C), Err(IllegalMove::LargerOnSmaller { disk: 2, onto: 1 }));
    game.play(Peg::A, Peg::B).unwrap();
    game.restart();
    assert_eq!((game.position(), game.undo().len()), (start, 0));
    game.redo();
    assert_eq!((game.position(), game.moves()), (after_one, 1));
    game.play(Peg::C, Peg::B).unwrap();
    assert!(game.redo().is_empty());
}

#[test]
fn each_hint_leads_one_move_closer() {
    for (start, pegs, rules) in [("ABCAB", 3, "cyclic"), ("ABCDAB", 4, "adjacent"), ("BACCADDBCDBBA", 4, "classic")] {
        let (solver, (puzzle, _)) = (Solver::new(), stated(start, pegs, rules, None));
        let least = number(&solver.count(&puzzle).unwrap().moves);
        let (mut coach, mut game) = (Coach::new(&solver, puzzle.clone()), Game::new(puzzle).unwrap());
        for left in (1..=least).rev() {
            let hint = coach.hint(&game.position()).unwrap();
            assert_eq!(number(&hint.left.moves), left);
            game.play(hint.next.unwrap().from, hint.next.unwrap().to).unwrap();
        }
        assert!(game.is_won());
    }
}
