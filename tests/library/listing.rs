//! The block writer against the plain iterator, byte for byte.

use hanoi::{Count, Format, Listing, Names, Solution, Solver};
use proptest::prelude::*;

use crate::oracle::{seeded, stated, text_of, tower, written};

const TEMPLATES: [&str; 6] = [
    "{from}->{to}",
    "第{step}次  {disk}号盘  {from}---->{to}",
    "{disk}{from}{to}",
    "{step}",
    "{step}{step}, a rather long line that says {from} and {to} and {from} again, {step}",
    "{to}",
];

fn plainly(solution: &Solution, template: &str, names: &Names, first: &Count, moves: usize) -> String {
    let mut rest = solution.moves();
    rest.jump(&first.saturating_sub(&Count::ONE));
    let line = |(made, offset): (hanoi::Move, u64)| {
        let line =
            template.replace("{step}", &(first + &offset.into()).to_string()).replace("{disk}", &made.disk.to_string());
        line.replace("{from}", &names[made.from]).replace("{to}", &names[made.to]) + "\n"
    };
    rest.take(moves).zip(0..).map(line).collect()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn blocks_equal_the_iterator(
        (start, pegs, rules) in prop::sample::select(vec![
            ("15", 3, "classic"), ("100", 3, "classic"), ("70", 3, "cyclic"), ("60", 3, "adjacent"), ("3000", 4, "classic"),
            ("5000", 5, "classic"), ("2000", 30, "classic"), ("ABCCBAABCBBACABCCABACBBCAABCABCA", 3, "classic"), ("7", 4, "cyclic"),
        ]),
        template in prop::sample::select(&TEMPLATES[..]),
        has_long_names: bool,
        // Ranges begin just short of a step at which the digits carry.
        power in prop::sample::select(vec![0, 3, 4, 5, 6, 7, 8, 9, 19, 25]),
        (factor, short, moves) in (1..3u64, 0..30_000u64, 0..60_000usize),
    ) {
        let (puzzle, standard) = stated(start, pegs, rules, None);
        let names = if has_long_names { Names::new((0..pegs).map(|peg| format!("柱{}", "x".repeat(peg)))).unwrap() } else { standard };
        let solution = Solver::new().solve(&puzzle).unwrap();
        let first = format!("{factor}e{power}").parse::<Count>().unwrap().saturating_sub(&short.into()).max(Count::ONE);
        let format: Format = template.parse().unwrap();
        let listing = Listing::new(&solution, &format, &names, first.clone()..&first + &(moves as u64).into());

        let text = text_of(&listing);
        prop_assert!(text == plainly(&solution, template, &names, &first, moves));
        let (least, most) = listing.size();
        prop_assert!((least..=most).contains(&(text.len() as u64).into()));
    }

    #[test]
    fn consecutive_ranges_join_to_the_whole(name in prop::sample::select(Format::names().collect::<Vec<_>>()), disks in 0..5u64, a in 1..20u64, b in 0..20u64) {
        prop_assume!(name != "json");
        let (solution, names) = (tower(disks, 3), Names::standard(3));
        let format = name.parse::<Format>().unwrap().with_header("{count}").unwrap().with_footer("end").unwrap();
        let (a, b) = (Count::from(a), Count::from(a + b));
        let parts = [
            Listing::new(&solution, &format, &names, ..=a.clone()),
            Listing::new(&solution, &format, &names, &a + &Count::ONE..=b.clone()),
            Listing::new(&solution, &format, &names, &b + &Count::ONE..),
        ];
        prop_assert_eq!(parts.iter().map(text_of).collect::<String>(), written(&solution, &format, &names));
        prop_assert!(parts.iter().all(|part| part.size().0 == (text_of(part).len() as u64).into()));
    }
}

#[test]
fn blocks_stay_right_when_there_are_too_many_kinds_to_keep() {
    let (solution, names, moves) = (tower(100_000, 10), Names::standard(10), 150_000);
    let template = "{step} {disk} {from} {to}".to_owned() + &".".repeat(300);
    let text = text_of(&Listing::new(&solution, &template.parse().unwrap(), &names, ..=Count::from(moves as u64)));
    assert!(text == plainly(&solution, &template, &names, &Count::ONE, moves));
}

#[test]
fn every_range_in_json_is_an_array() {
    let (solution, names, format) = (tower(16, 3), Names::standard(3), "json".parse().unwrap());
    for (first, last) in [(1, 65_535), (2, 40_000), (70_000, 80_000)] {
        let text =
            text_of(&Listing::new(&solution, &format, &names, Count::from(first as u64)..=Count::from(last as u64)));
        let moves = solution
            .moves()
            .take(last)
            .skip(first - 1)
            .map(|made| [made.disk as usize, made.from.index(), made.to.index()]);
        assert!(serde_json::from_str::<Vec<[usize; 3]>>(&text).unwrap().into_iter().eq(moves));
    }
}

#[test]
fn escapes_stand_for_single_characters() {
    let format = r"{{{from}}}\t{to}\\n".parse::<Format>().unwrap().with_end(r";\n");
    assert_eq!(written(&tower(1, 3), &format, &Names::standard(3)), "{A}\tC\\n;\n");
}
