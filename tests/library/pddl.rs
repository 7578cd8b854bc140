//! Plans and tasks in PDDL, against the bare meaning of STRIPS. A real planner reads them in `.ci/planner`.

use std::collections::BTreeSet;

use hanoi::{Count, Format, Limit, Listing, Pddl, Puzzle, Solver};
use itertools::Itertools;

use crate::oracle::{stated, text_of, written};

/// The innermost brackets between two keywords, each with whether it is negated.
fn atoms(text: &str, from: &str, to: &str) -> Vec<(bool, String)> {
    let section = text.split_once(from).unwrap().1.split(to).next().unwrap();
    let opened = section.split('(').tuple_windows();
    opened.filter_map(|(before, atom)| Some((before.trim() == "not", atom.split_once(')')?.0.to_owned()))).collect()
}

fn facts(atoms: Vec<(bool, String)>) -> BTreeSet<String> {
    atoms.into_iter().map(|(_, atom)| atom).collect()
}

/// Whether each step of a plan may be taken, and the goal then holds.
fn achieves(task: &Pddl, plan: &str) -> bool {
    let (domain, problem) = (task.domain(), task.problem());
    let mut state = facts(atoms(&problem, ":init", ":goal"));
    for step in plan.lines() {
        let arguments = ["?disc", "?from", "?to"].into_iter().zip(step.trim_end_matches(')').split(' ').skip(1));
        let action = arguments.fold(domain.clone(), |text, (name, value)| text.replace(name, value));
        if !facts(atoms(&action, ":precondition", ":effect")).is_subset(&state) {
            return false;
        }
        let (deleted, added) = atoms(&action, ":effect", ":end").into_iter().partition(|(is_negated, _)| *is_negated);
        state = &(&state - &facts(deleted)) | &facts(added);
    }
    facts(atoms(&problem, ":goal", ":metric")).is_subset(&state)
}

#[test]
fn the_plan_achieves_the_task_and_needs_each_step() {
    let (solver, format) = (Solver::new(), "pddl".parse::<Format>().unwrap());
    let puzzles = [
        stated("4", 3, "classic", None),
        stated("6", 4, "classic", Some("other")),
        stated("ABCAB", 3, "classic", Some("any")),
        stated("ABDC", 4, "classic", Some("DDAB")),
        stated("3", 3, "adjacent", Some("other")),
        stated("CAB", 3, "cyclic", Some("any")),
        stated("BADD", 4, "star", Some("CCAB")),
    ];
    for (puzzle, names) in puzzles {
        let task = Pddl::new(&solver, &puzzle).unwrap();
        let plan = written(&solver.solve(&puzzle).unwrap(), &format, &names);
        assert!(achieves(&task, &plan), "{puzzle:?}");
        for left_out in 0..plan.lines().count() {
            let shorter =
                plan.lines().enumerate().filter(|&(index, _)| index != left_out).map(|(_, step)| step).join("\n");
            assert!(!achieves(&task, &shorter), "{puzzle:?} without step {left_out}");
        }
    }
}

#[test]
fn a_range_of_a_plan_knows_what_its_disks_lie_on() {
    let (puzzle, names) = stated("14", 3, "classic", None);
    let (solution, format) = (Solver::new().solve(&puzzle).unwrap(), "pddl".parse::<Format>().unwrap());
    let whole = written(&solution, &format, &names);
    let rest = Listing::new(&solution, &format, &names, Count::from(1001)..);
    let (text, (least, most)) = (text_of(&rest), rest.size());
    assert!(text.lines().eq(whole.lines().skip(1000)));
    assert!((least..=most).contains(&Count::from(text.len() as u64)));
}

#[test]
fn a_task_of_too_many_facts_is_refused() {
    for disks in [3200, 10u64.pow(18)] {
        assert_eq!(Pddl::new(&Solver::new(), &Puzzle::tower(disks, 3).unwrap()).unwrap_err(), Limit::PddlFacts.into());
    }
}
