//! Why a solution is as long as it is, and how that is known.

use hanoi::{Call, Count, Length, Part, Proof, Puzzle};
use itertools::Itertools;

use super::{Lesson, bullet, display, heading, paragraph};
use crate::messages::{figure, say};
use crate::terminal::{Align, GOOD, styled, table};

/// The splits shown on each side of the best, when there are too many to show all.
const NEIGHBOURS: u64 = 4;
const MOST_SPLITS: u64 = 14;

/// The disks in the temple of the legend.
const LEGEND: u64 = 64;

impl Lesson<'_> {
    fn tower_moves(self, disks: u64, pegs: usize) -> Count {
        let length = Puzzle::tower(disks, pegs).ok().and_then(|tower| self.solver.count(&tower).ok());
        length.map_or(Count::ZERO, |length| length.moves)
    }

    /// For a classic tower on three pegs.
    pub(super) fn doubling(self, root: &Call) -> Vec<String> {
        let (disks, moves) = (self.puzzle.disks(), root.moves());
        let row = |head: &str, cell: &dyn Fn(u64) -> String| -> [String; 9] {
            std::array::from_fn(|column| if column == 0 { head.to_owned() } else { cell(column as u64) })
        };
        let small_cases = [row("n", &|n| n.to_string()), row("F(n)", &|n| self.tower_moves(n, 3).to_string())];
        let mut lines = heading(say().heading_count(figure(&moves)));
        lines.push(paragraph(say().recurrence()));
        lines.extend(display(table([Align::Right; 9], &small_cases)));
        lines.extend([String::new(), paragraph(say().closed_form(disks, figure(&moves))), String::new()]);
        if let (Some(target), Some(spare), Some(first)) =
            (root.target(), root.spares().next(), self.solution.moves().next())
        {
            lines.push(bullet(say().first_move(
                &self.names[target],
                &self.names[spare],
                disks,
                &self.names[first.from],
                &self.names[first.to],
            )));
        }
        lines.push(bullet(say().time_and_stack(disks)));
        if disks != LEGEND {
            lines.push(bullet(say().at_one_a_second(say().duration(&moves))));
        }
        lines.push(bullet(say().legend(say().duration(&self.tower_moves(LEGEND, 3)))));
        lines
    }

    /// For a classic tower on four or more pegs.
    pub(super) fn splits(self, root: &Call) -> Vec<String> {
        let (disks, pegs) = (self.puzzle.disks(), self.puzzle.pegs());
        let Some(Part::Call(parking)) = root.parts().into_iter().next() else { return Vec::new() };
        let chosen = u64::from(*parking.disks().end());
        let is_shown = |x: u64| disks <= MOST_SPLITS || x == 1 || x == disks - 1 || x.abs_diff(chosen) <= NEIGHBOURS;
        let row = |x: u64| {
            let (parked, rest) = (self.tower_moves(x, pegs), self.tower_moves(disks - x, pegs - 1));
            let total = &(&parked + &parked) + &rest;
            let mark = match x == chosen {
                true => styled(GOOD, say().split_chosen()),
                false if total == root.moves() => say().split_tied(),
                false => String::new(),
            };
            [x.to_string(), figure(&parked), figure(&rest), figure(&total), mark]
        };
        let head = ["x".into(), "F(x)".into(), format!("G({disks}-x)"), format!("2F(x)+G({disks}-x)"), String::new()];
        let gap = || ["...", "", "", "", ""].map(String::from);
        let rows =
            (1..disks).filter(|&x| is_shown(x) || is_shown(x - 1)).map(|x| if is_shown(x) { row(x) } else { gap() });

        let mut lines = heading(say().heading_count(figure(&root.moves())));
        lines.push(paragraph(say().splits_idea(disks, pegs, pegs - 1)));
        let aligns = [Align::Right, Align::Right, Align::Right, Align::Right, Align::Left];
        lines.extend(display(table(aligns, &[head].into_iter().chain(rows).collect_vec())));
        lines.extend([String::new(), bullet(say().split_bounds(disks))]);
        lines.push(bullet(if self.solution.length().proof == Proof::None {
            say().split_unproved()
        } else {
            say().split_proved()
        }));
        lines.push(bullet(say().at_one_a_second(say().duration(&root.moves()))));
        lines
    }

    /// For three pegs from a position, or under rules or costs.
    pub(super) fn routes(self, root: &Call) -> Vec<String> {
        let Some(routes) = self.solution.routes() else { return Vec::new() };
        let disk = *root.disks().end();
        let [from, to] = [self.solution.start(), self.solution.end()].map(|end| end.places()[disk as usize - 1]);
        let Some(via) = hanoi::Peg::all(3).find(|&peg| peg != from && peg != to) else { return Vec::new() };
        let rules = self.puzzle.rules();
        let price = |route: &Option<Length>, is_allowed: bool| match route {
            Some(Length { moves, cost: Some(cost), .. }) => say().route_cost(figure(cost), say().moves(moves)),
            Some(length) => say().route_length(say().moves(&length.moves)),
            None if is_allowed => say().route_blocked(),
            None => say().route_forbidden(),
        };
        let (direct, detour) = (
            price(&routes.direct, rules.allows(from, to)),
            price(&routes.detour, rules.allows(from, via) && rules.allows(via, to)),
        );
        let is_direct = routes.direct.as_ref() == Some(self.solution.length());
        let winner = if is_direct { say().route_direct() } else { say().route_detour() };
        let reason = match (&routes.direct, &routes.detour) {
            (Some(direct), Some(detour)) if direct == detour => say().wins_tie(),
            (Some(direct), Some(detour)) if direct.cost != detour.cost => say().wins_by_cost(winner),
            (Some(_), Some(_)) => say().wins_by_length(winner),
            _ => say().wins_alone(winner),
        };
        let [from, via, to] = [from, via, to].map(|peg| &self.names[peg]);
        let mut lines = heading(say().heading_routes());
        lines.extend([paragraph(say().routes_idea(disk, from, to)), String::new()]);
        lines.extend([
            bullet(say().route_direct_is(from, to, via, direct)),
            bullet(say().route_detour_is(from, via, to, detour)),
        ]);
        lines.extend([String::new(), paragraph(reason)]);
        lines
    }

    /// For a solution without recursion.
    pub(super) fn search(self) -> Vec<String> {
        let length = self.solution.length();
        let how = if length.proof == Proof::Search {
            say().found_by_search(say().moves(&length.moves))
        } else {
            say().plan_of_one()
        };
        [heading(say().heading_plan()), vec![paragraph(how)]].concat()
    }
}
