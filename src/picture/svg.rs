//! Shapes as SVG: a still, a sheet, or a looping animation in CSS alone, which plays even where scripts are forbidden.

use html_escape::encode_text as escape;
use itertools::Itertools;

use super::Scene;
use super::board::{Board, Theme};
use super::ends::ends;
use super::shapes::{BASELINE, DASH, Drawing, Group, Pen, Point, Shape, arrow_head};
use super::slides::{View, slide};
use super::stills::{self, CAPTION_SIZE};
use super::timing::{LEAD, PHASES, REST, seconds_per_move};
use crate::notation::Names;
use crate::puzzle::Puzzle;
use crate::words::{Lang, Refusal};

const FONT: &str = "system-ui, -apple-system, 'Segoe UI', 'PingFang SC', 'Microsoft YaHei', sans-serif";

/// An animation of the scene's moves, or a still if it has none.
pub fn svg(scene: &Scene) -> String {
    if scene.moves.is_empty() { drawn(scene, &stills::still(scene, Theme::ANYWHERE)) } else { animated(scene) }
}

pub fn svg_sheet(scene: &Scene) -> String {
    drawn(scene, &stills::sheet(scene))
}

pub fn svg_slide(scene: &Scene, view: View) -> Result<String, Refusal> {
    Ok(drawn(scene, &slide(scene, view)?))
}

/// The puzzle's start beside its goal.
pub fn svg_ends(puzzle: &Puzzle, names: &Names, say: Lang) -> Result<String, Refusal> {
    let drawing = ends(puzzle, names, Theme::ANYWHERE, say)?;
    Ok(document(&say.title(puzzle, names), say, drawing.size, elements(&drawing)))
}

/// One position, on white.
#[cfg(feature = "student")]
pub(crate) fn svg_position(position: &crate::puzzle::Position, names: &Names, caption: &str, say: Lang) -> String {
    let drawing = stills::position(position, names, caption);
    document(caption, say, drawing.size, elements(&drawing))
}

fn drawn(scene: &Scene, drawing: &Drawing) -> String {
    document(&title(scene), scene.say, drawing.size, elements(drawing))
}

fn title(scene: &Scene) -> String {
    scene.say.title(scene.puzzle, scene.names)
}

fn elements(drawing: &Drawing) -> impl Iterator<Item = String> {
    drawing.groups.iter().map(|group| element(group, ""))
}

fn document(title: &str, say: Lang, (width, height): Point, mut body: impl Iterator<Item = String>) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" xml:lang="{}" font-family="{FONT}" font-weight="600" text-anchor="middle">
<title>{}</title>
{}
</svg>
"#,
        say.tag(),
        escape(title),
        body.join("\n"),
    )
}

fn element(Group { origin, shapes }: &Group, attributes: &str) -> String {
    let placing =
        if *origin == (0.0, 0.0) { String::new() } else { format!(r#" transform="translate({})""#, pair(*origin)) };
    format!("<g{attributes}{placing}>{}</g>", shapes.iter().map(shape).format(""))
}

fn shape(shape: &Shape) -> String {
    match shape {
        Shape::Slab { middle, size, radius, fill, edge } => {
            let [x, y, width, height, radius] =
                [middle.0 - size.0 / 2.0, middle.1 - size.1 / 2.0, size.0, size.1, *radius].map(rounded);
            let (fill, edge) = (fill.unwrap_or("none"), edge.map(stroke).unwrap_or_default());
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"{edge}/>"#)
        }
        Shape::Text { middle, size, colour, words } => {
            let [x, y, size] = [middle.0, middle.1 + BASELINE * size, *size].map(rounded);
            format!(r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}">{}</text>"#, escape(words))
        }
        Shape::Line { ends: [start, end], pen } => {
            format!(r#"<path d="M{}L{}"{}/>"#, pair(*start), pair(*end), stroke(*pen))
        }
        Shape::Arrow { points, pen } => {
            let ([start, towards, tip], [left, right]) = (points.map(pair), arrow_head(*points).map(pair));
            let look = format!(r#"fill="none" stroke-linecap="round" stroke-linejoin="round"{}"#, stroke(*pen));
            format!(r#"<path d="M{start}Q{towards} {tip}M{left}L{tip}L{right}" {look}/>"#)
        }
    }
}

fn stroke(Pen { colour, width, is_dashed }: Pen) -> String {
    let dashes = if is_dashed { format!(r#" stroke-dasharray="{DASH}""#) } else { String::new() };
    format!(r#" stroke="{colour}" stroke-width="{width}"{dashes}"#)
}

fn rounded(measure: f32) -> f32 {
    (measure * 10.0).round() / 10.0
}

fn pair((x, y): Point) -> String {
    format!("{} {}", rounded(x), rounded(y))
}

fn animated(scene: &Scene) -> String {
    let board = Board::new(&scene.position, Theme::ANYWHERE);
    let disks = board.disks(&scene.position).into_iter().zip((1..=scene.position.disks()).rev());
    let disks = disks.map(|(group, disk)| element(&group, &format!(r#" id="d{disk}" class="disk""#)));
    // Without animation, only the first caption is visible.
    let captions = (0..=scene.moves.len()).map(|shown| {
        let delay = (LEAD + shown as f64 - 1.0) * seconds_per_move(scene);
        let timing = match shown {
            0 => r#" class="lead""#.into(),
            _ => {
                let class = if shown == scene.moves.len() { "last" } else { "step" };
                format!(r#" class="{class}" opacity="0" style="animation-delay:{delay:.2}s""#)
            }
        };
        element(&board.caption(scene.caption(shown), CAPTION_SIZE), &timing)
    });
    let opening = [style(scene, &board), element(&board.furniture(scene.names), "")];
    document(&title(scene), scene.say, board.size, opening.into_iter().chain(disks).chain(captions))
}

fn style(scene: &Scene, board: &Board) -> String {
    let length = LEAD + scene.moves.len() as f64 + REST;
    let percent = |time: f64| format!("{:.4}%", 100.0 * time / length);
    let frame = |time: f64, (x, y): Point| format!("{}{{transform:translate({x}px,{y}px)}}", percent(time));

    // Each disk's keyframes so far, and where it last landed.
    let mut tracks = vec![(String::new(), None); scene.position.disks() as usize];
    let mut stacks = scene.numbered_stacks();
    for (index, (&made, after)) in scene.moves.iter().zip(scene.positions().skip(1)).enumerate() {
        let path @ [source, .., target] = board.flight(made, &after);
        let Some(disk) = stacks[made.from.index()].pop() else { continue };
        stacks[made.to.index()].push(disk);
        let (frames, landed) = &mut tracks[disk as usize - 1];
        if landed.replace(target).is_none() {
            frames.push_str(&frame(0.0, source));
        }
        frames.extend(PHASES.into_iter().zip(path).map(|(phase, place)| frame(LEAD + index as f64 + phase, place)));
    }
    let disks = tracks.iter().zip(1..).filter_map(|((frames, landed), disk)| {
        Some(format!("#d{disk}{{animation-name:d{disk}}}@keyframes d{disk}{{{frames}{}}}\n", frame(length, (*landed)?)))
    });
    let captions = [("lead", LEAD), ("step", 1.0), ("last", 1.0 + REST)].map(|(name, time)| {
        format!(
            ".{name}{{animation-name:{name}}}@keyframes {name}{{0%{{opacity:1}}{},100%{{opacity:0}}}}\n",
            percent(time)
        )
    });
    format!(
        "<style>
.disk,.lead,.step,.last{{animation-duration:{:.2}s;animation-iteration-count:infinite;animation-timing-function:step-end}}
@media (prefers-reduced-motion:no-preference){{.disk{{animation-timing-function:ease-in-out}}}}
{}{}</style>",
        length * seconds_per_move(scene),
        disks.format(""),
        captions.concat(),
    )
}
