//! Any puzzle that is read can be counted, and its start is read again from its stacks.
#![no_main]

use hanoi::{Names, Setup, Solver, Start};

libfuzzer_sys::fuzz_target!(|data: &str| {
    let mut parts = data.split('\0');
    let (start, mut setup) = (parts.next().unwrap_or_default(), Setup::default());
    let mut option = || parts.next().filter(|part| !part.is_empty()).map(String::from);
    (setup.to, setup.rules, setup.costs, setup.from) = (option(), option(), option(), option());
    setup.names = option().and_then(|names| Names::new(names.split(',')).ok());
    let Ok((puzzle, names)) = setup.read(start) else { return };
    if puzzle.disks() <= 6 && puzzle.pegs() <= 6 {
        assert_eq!(
            Solver::new().count(&puzzle).map(|length| length.moves),
            Solver::new().solve(&puzzle).map(|solution| solution.length().moves.clone())
        );
    }
    if let Start::Position(position) = puzzle.start() {
        let mut again = Setup::default();
        again.names = Some(names);
        assert_eq!(again.read(&format!("{:?}", position.stacks())).unwrap().0.start(), puzzle.start());
    }
});
