//! `draw`: a picture or a page.

use crate::cli::args::DrawArgs;
use crate::cli::failure::Result;
use crate::cli::fonts::typeface;
use crate::cli::output::Replacement;
use crate::cli::session::Session;
use crate::count::Count;
use crate::picture::{self, Scene, View, pixels};
use crate::words::values::{StepRange, step};
use crate::words::{Lang, figure, quoted};

/// An hour of animation.
const MOST_PICTURED_MOVES: u64 = 1 << 12;
const MOST_PAGE_MOVES: u64 = 1 << 18;

/// A page of a solution that is too long to hold shows so many steps around the one asked for.
const PAGE_EXCERPT: u64 = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Page,
    Svg,
    SvgSheet,
    Gif,
    Png,
    PngSheet,
    SvgSlide(View),
    PngSlide(View),
}

impl Kind {
    fn of(args: &DrawArgs, say: Lang) -> Result<Self> {
        let extension = args.output.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match (args.view, extension.as_str()) {
            (None, _) => {}
            (Some(View::Plan), _) if args.at.is_some() => return Err(say.plan_has_no_step().into()),
            (Some(view), "svg") => return Ok(Self::SvgSlide(view)),
            (Some(view), "png") => return Ok(Self::PngSlide(view)),
            (Some(_), _) => return Err(say.view_needs_still().into()),
        }
        Ok(match (extension.as_str(), args.sheet) {
            ("svg", false) => Self::Svg,
            ("svg", true) => Self::SvgSheet,
            ("png", false) if args.range.is_some() => return Err(say.png_with_range().into()),
            ("png", false) => Self::Png,
            ("png", true) => Self::PngSheet,
            ("gif", false) => Self::Gif,
            ("html" | "htm", false) => Self::Page,
            ("gif" | "html" | "htm", true) => return Err(say.sheet_needs_still().into()),
            _ => return Err(say.unknown_picture(quoted(&args.output.to_string_lossy())).into()),
        })
    }
}

pub(super) fn run(args: &DrawArgs, session: &Session) -> Result {
    let say = session.say;
    let kind = Kind::of(args, say)?;
    let (puzzle, names) = args.puzzle.read(&args.start, say)?;
    picture::admit(&puzzle, say)?;
    let solution = session.solver(&puzzle).solve(&puzzle)?;
    let total = &solution.length().moves;
    let at = args.at.as_deref().map(|at| step(at, args.view.is_some().into(), total, say)).transpose()?;
    let (before, moves) = stretch(args, kind, at.as_ref(), total, say)?;
    let opens_at =
        at.map_or(Some(0), |at| at.saturating_sub(&before).to_u64().filter(|&offset| at >= before && offset <= moves));
    let opens_at = opens_at.ok_or_else(|| say.at_outside_range())?;

    let scene = Scene::new(&puzzle, &names, &solution, before, moves as usize, say);
    let bytes = match kind {
        Kind::Page => picture::page(&scene, opens_at).into(),
        Kind::Svg => picture::svg(&scene).into(),
        Kind::SvgSheet => picture::svg_sheet(&scene).into(),
        Kind::Gif => pixels::gif(&scene, &mut typeface())?,
        Kind::Png => pixels::png(&scene, &mut typeface())?,
        Kind::PngSheet => pixels::png_sheet(&scene, &mut typeface())?,
        Kind::SvgSlide(view) => picture::svg_slide(&scene, view)?.into(),
        Kind::PngSlide(view) => pixels::png_slide(&scene, view, &mut typeface())?,
    };
    let mut file = Replacement::create(&args.output, say)?;
    file.write(&bytes)?;
    file.commit()
}

/// The number of moves before the picture and in it.
fn stretch(args: &DrawArgs, kind: Kind, at: Option<&Count>, total: &Count, say: Lang) -> Result<(Count, u64)> {
    let (before, moves) = match (at, &args.range) {
        (Some(_), Some(_)) if kind != Kind::Page => return Err(say.still_with_range().into()),
        (Some(at), None) if kind != Kind::Page => (at.clone(), Count::ZERO),
        (None, None) if kind == Kind::Png || args.view.is_some() => (Count::ZERO, Count::ZERO),
        (Some(at), None) if *total > MOST_PAGE_MOVES.into() => {
            let before = at.saturating_sub(&(PAGE_EXCERPT / 2).into());
            (before.clone(), total.saturating_sub(&before).min(PAGE_EXCERPT.into()))
        }
        (_, range) => StepRange::read(range.as_deref(), total, say)?.within(total),
    };
    if args.range.is_some() && moves == Count::ZERO && *total != Count::ZERO {
        return Err(say.empty_range(figure(total)).into());
    }
    let most = if kind == Kind::Page { MOST_PAGE_MOVES } else { MOST_PICTURED_MOVES };
    let fitting = moves.to_u64().filter(|&moves| moves <= most);
    Ok((before, fitting.ok_or_else(|| say.too_many_to_draw(figure(&moves), most))?))
}
