//! Why a solution is as long as it is, and how that is known.

use super::{Lesson, paragraph};
use crate::count::Count;
use crate::puzzle::{Peg, Puzzle};
use crate::solution::{Call, Length, Part, Proof, Solver};
use crate::words::document::{Align, Block, Table};
use crate::words::{Text, Tone, figure};

/// The splits shown on each side of the best, when there are too many to show all.
const NEIGHBOURS: u64 = 4;
const MOST_SPLITS: u64 = 14;

/// The sizes of equal disks whose counts are shown.
const MOST_SIZES: u32 = 8;

/// The disks in the temple of the legend.
const LEGEND: u64 = 64;

fn tower_moves(disks: u64, pegs: usize) -> Count {
    let length = Puzzle::tower(disks, pegs).ok().and_then(|tower| Solver::new().count(&tower).ok());
    length.map_or(Count::ZERO, |length| length.moves)
}

impl<'a> Lesson<'a> {
    pub(super) fn rules_and_legend(self) -> [Block<'a>; 3] {
        let say = self.say;
        [
            Block::Heading(say.heading_rules()),
            Block::Bullets(vec![say.rule_one_at_a_time().into(), say.rule_never_on_smaller().into()]),
            paragraph(say.legend(say.duration(&tower_moves(LEGEND, 3)))),
        ]
    }

    /// For a classic tower on three pegs.
    pub(super) fn doubling(self, root: &Call) -> Vec<Block<'a>> {
        let (say, names, disks, moves) = (self.say, self.names, self.puzzle.disks(), root.moves());
        let row = |head: &str, cell: &dyn Fn(u64) -> String| -> [String; 9] {
            std::array::from_fn(|column| if column == 0 { head.to_owned() } else { cell(column as u64) })
        };
        let small_cases = [row("n", &|n| n.to_string()), row("F(n)", &|n| tower_moves(n, 3).to_string())];
        let first_move = || {
            let (target, spare, first) = (root.target()?, root.spares().next()?, self.solution.moves().next()?);
            Some(say.first_move(&names[target], &names[spare], disks, &names[first.from], &names[first.to]))
        };
        let remarks = [first_move(), Some(say.time_and_stack(disks)), Some(say.at_one_a_second(say.duration(&moves)))];
        vec![
            Block::Heading(say.heading_count(figure(&moves))),
            paragraph(say.recurrence()),
            Block::Table(Table::new([Align::Right; 9], small_cases)),
            paragraph(say.closed_form(disks, figure(&moves))),
            Block::Bullets(remarks.into_iter().flatten().map(Text::from).collect()),
        ]
    }

    /// For a classic tower on four or more pegs.
    pub(super) fn splits(self, root: &Call) -> Vec<Block<'a>> {
        let (say, disks, pegs) = (self.say, self.puzzle.disks(), self.puzzle.pegs());
        let Some(Part::Call(parking)) = root.parts().into_iter().next() else { return Vec::new() };
        let chosen = u64::from(*parking.disks().end());
        let is_shown = |x: u64| disks <= MOST_SPLITS || x == 1 || x == disks - 1 || x.abs_diff(chosen) <= NEIGHBOURS;
        let row = |x: u64| {
            let (parked, rest) = (tower_moves(x, pegs), tower_moves(disks - x, pegs - 1));
            let total = &(&parked + &parked) + &rest;
            let mark = match x == chosen {
                true => Text::toned(Tone::Good, say.split_chosen()),
                false if total == root.moves() => say.split_tied().into(),
                false => Text::default(),
            };
            [x.to_string().into(), figure(&parked).into(), figure(&rest).into(), figure(&total).into(), mark]
        };
        let head = ["x", "F(x)", &format!("G({disks}-x)"), &format!("2F(x)+G({disks}-x)"), ""].map(Text::from);
        let gap = || ["...", "", "", "", ""].map(Text::from);
        let rows =
            (1..disks).filter(|&x| is_shown(x) || is_shown(x - 1)).map(|x| if is_shown(x) { row(x) } else { gap() });
        let aligns = [Align::Right, Align::Right, Align::Right, Align::Right, Align::Left];
        let is_proved = self.solution.length().proof != Proof::None;
        vec![
            Block::Heading(say.heading_count(figure(&root.moves()))),
            paragraph(say.splits_idea(disks, pegs, pegs - 1)),
            Block::Table(Table::new(aligns, [head].into_iter().chain(rows))),
            Block::Bullets(vec![
                say.split_bounds(disks).into(),
                if is_proved { say.split_proved().into() } else { say.split_unproved() },
                say.at_one_a_second(say.duration(&root.moves())).into(),
            ]),
        ]
    }

    /// For a tower with equal disks.
    pub(super) fn copies(self, root: &Call) -> Vec<Block<'a>> {
        let (say, keeps_order, Some(sizes)) = (self.say, self.puzzle.keeps_order(), self.puzzle.sizes()) else {
            return Vec::new();
        };
        let copies: Vec<u64> = (1..=sizes.largest().min(MOST_SIZES)).map(|size| sizes.copies(size)).collect();
        let moves = |sizes: usize, keeps_order| {
            let tower =
                Puzzle::tower(sizes as u64, 3).and_then(|tower| tower.with_copies(&copies[..sizes], keeps_order));
            tower.ok().and_then(|tower| Solver::new().count(&tower).ok()).map(|length| figure(&length.moves))
        };
        let row = |n: usize| {
            let in_order = keeps_order.then(|| moves(n, true)).flatten();
            [Some(n.to_string()), Some(copies[n - 1].to_string()), moves(n, false), in_order]
                .map(Option::unwrap_or_default)
        };
        let head = ["n", "a(n)", "F(n)", if keeps_order { "G(n)" } else { "" }].map(String::from);
        let more = (sizes.largest() > MOST_SIZES).then(|| ["...", "", "", ""].map(String::from));
        let table = Table::new([Align::Right; 4], [head].into_iter().chain((1..=copies.len()).map(row)).chain(more));
        let mut blocks =
            vec![Block::Heading(say.heading_count(figure(&root.moves()))), paragraph(say.recurrence_of_copies())];
        blocks.extend(keeps_order.then(|| paragraph(say.recurrence_in_order())));
        blocks.extend([Block::Table(table), paragraph(say.at_one_a_second(say.duration(&root.moves())))]);
        blocks
    }

    /// For three pegs from a position, or under rules or costs.
    pub(super) fn routes(self, root: &Call) -> Vec<Block<'a>> {
        let say = self.say;
        let Some(routes) = self.solution.routes() else { return Vec::new() };
        let disk = *root.disks().end();
        let [from, to] = [self.solution.start(), self.solution.end()].map(|end| end.places()[disk as usize - 1]);
        let Some(via) = Peg::all(3).find(|&peg| peg != from && peg != to) else { return Vec::new() };
        let rules = self.puzzle.rules();
        let price = |route: &Option<Length>, is_allowed: bool| match route {
            Some(Length { moves, cost: Some(cost), .. }) => say.route_cost(figure(cost), say.moves(moves)),
            Some(length) => say.route_length(say.moves(&length.moves)),
            None if is_allowed => say.route_blocked(),
            None => say.route_forbidden(),
        };
        let (direct, detour) = (
            price(&routes.direct, rules.allows(from, to)),
            price(&routes.detour, rules.allows(from, via) && rules.allows(via, to)),
        );
        let is_direct = routes.direct.as_ref() == Some(self.solution.length());
        let winner = if is_direct { say.route_direct() } else { say.route_detour() };
        let reason = match (&routes.direct, &routes.detour) {
            (Some(direct), Some(detour)) if direct == detour => say.wins_tie(),
            (Some(direct), Some(detour)) if direct.cost != detour.cost => say.wins_by_cost(winner),
            (Some(_), Some(_)) => say.wins_by_length(winner),
            _ => say.wins_alone(winner),
        };
        let [from, via, to] = [from, via, to].map(|peg| &self.names[peg]);
        vec![
            Block::Heading(say.heading_routes()),
            paragraph(say.routes_idea(disk, from, to)),
            Block::Bullets(vec![
                say.route_direct_is(from, to, via, direct).into(),
                say.route_detour_is(from, via, to, detour).into(),
            ]),
            paragraph(reason),
        ]
    }
}
