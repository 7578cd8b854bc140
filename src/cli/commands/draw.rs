//! `draw`: a picture or a page.

use crate::Count;
use crate::cli::args::DrawArgs;
use crate::cli::failure::Result;
use crate::cli::output::Replacement;
use crate::cli::session::Session;
use crate::present::messages::{figure, quoted};
use crate::present::picture::{self, Scene};
use crate::present::values::{StepRange, step};

const MOST_DISKS: u64 = 128;
const MOST_PEGS: usize = 32;

/// An hour of animation.
const MOST_ANIMATED_MOVES: u64 = 1 << 12;
const MOST_PAGE_MOVES: u64 = 1 << 18;

pub(super) fn run(args: &DrawArgs, session: &Session) -> Result {
    let say = session.say;
    let is_page = match args.output.extension().map(|extension| extension.to_string_lossy().to_lowercase()).as_deref() {
        Some("html" | "htm") => true,
        Some("svg") => false,
        _ => return Err(say.unknown_picture(quoted(&args.output.to_string_lossy())).into()),
    };
    let (puzzle, names) = args.puzzle.read(&args.start, say)?;
    if puzzle.disks() > MOST_DISKS || puzzle.pegs() > MOST_PEGS {
        return Err(say.picture_too_large(MOST_DISKS, MOST_PEGS).into());
    }
    let solution = session.solver(&puzzle).solve(&puzzle)?;
    let total = &solution.length().moves;
    let at = args.at.as_deref().map(|at| step(at, 0, total, say)).transpose()?;
    let (before, moves) = match (&at, &args.range) {
        (Some(_), Some(_)) if !is_page => return Err(say.still_with_range().into()),
        (Some(at), None) if !is_page => (at.clone(), Count::ZERO),
        // A page of a solution that is too long to hold shows the steps around the one asked for.
        (Some(at), None) if *total > MOST_PAGE_MOVES.into() => {
            let before = at.saturating_sub(&500.into());
            (before.clone(), total.saturating_sub(&before).min(1000.into()))
        }
        (_, range) => StepRange::read(range.as_deref(), total, say)?.within(total),
    };
    if args.range.is_some() && moves == Count::ZERO && *total != Count::ZERO {
        return Err(say.empty_range(figure(total)).into());
    }
    let most = if is_page { MOST_PAGE_MOVES } else { MOST_ANIMATED_MOVES };
    let count =
        moves.to_u64().filter(|&count| count <= most).ok_or_else(|| say.too_many_to_draw(figure(&moves), most))?;
    let opens_at =
        at.map_or(Some(0), |at| at.saturating_sub(&before).to_u64().filter(|&offset| at >= before && offset <= count));
    let opens_at = opens_at.ok_or_else(|| say.at_outside_range())?;

    let scene = Scene::new(&puzzle, &names, &solution, before, count as usize, say);
    let text = if is_page { picture::page(&scene, opens_at) } else { picture::svg(&scene) };
    let mut file = Replacement::create(&args.output, say)?;
    file.write(text.as_bytes())?;
    file.commit()
}
