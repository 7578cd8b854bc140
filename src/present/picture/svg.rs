//! A still, or a looping animation in CSS alone, which plays even where scripts are forbidden.

use html_escape::encode_double_quoted_attribute as escape;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::Scene;
use super::board::{FONT, Geometry, NEUTRAL};
use crate::Move;

/// Time is counted in moves. The film rests for so long before its first move and after its last.
const LEAD: f64 = 1.0;
const REST: f64 = 2.5;

/// How far through its move a disk has risen, has crossed, and has landed.
const PHASES: [f64; 3] = [0.25, 0.6, 0.85];

pub fn svg(scene: &Scene) -> String {
    let geometry = Geometry::new(&scene.position);
    let (width, height) = (geometry.width, geometry.height + 34);
    let title = scene.say.title(scene.puzzle, scene.names);
    let title = escape(&title);
    let style = if scene.moves.is_empty() { String::new() } else { animation(scene, &geometry) };
    let captions = (0..=scene.moves.len()).map(|shown| caption(scene, shown, &geometry)).join("\n");
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" xml:lang="{}" font-family="{FONT}" text-anchor="middle">
<title>{title}</title>
{style}{}
<g fill="{NEUTRAL}">
{captions}
</g>
</svg>
"#,
        scene.say.tag(),
        geometry.draw(&scene.position, scene.names),
    )
}

/// What is written under the board once `shown` moves have begun. Without animation, only the first is visible.
fn caption(scene: &Scene, shown: usize, geometry: &Geometry) -> String {
    let step = scene.step(shown);
    let made = shown.checked_sub(1).map(|index| scene.moves[index]).or_else(|| scene.solution.move_at(&step));
    let describe =
        |made| scene.say.caption_move(&step, &scene.solution.length().moves, scene.say.a_move(made, scene.names));
    let text = made.map_or_else(|| scene.say.caption_start(), describe);
    let timing = match shown {
        0 if scene.moves.is_empty() => String::new(),
        0 => r#" class="lead""#.into(),
        _ => {
            let class = if shown == scene.moves.len() { "last" } else { "step" };
            format!(
                r#" class="{class}" opacity="0" style="animation-delay:{:.2}s""#,
                (LEAD + shown as f64 - 1.0) * seconds_per_move(scene)
            )
        }
    };
    let size = (geometry.width as usize * 7 / 4 / text.width()).clamp(4, 15);
    format!(
        r#"<text x="{}" y="{}" font-size="{size}"{timing}>{}</text>"#,
        geometry.width / 2,
        geometry.height + 20,
        escape(&text)
    )
}

fn seconds_per_move(scene: &Scene) -> f64 {
    if scene.moves.len() <= 31 { 1.0 } else { 0.7 }
}

fn animation(scene: &Scene, geometry: &Geometry) -> String {
    let length = LEAD + scene.moves.len() as f64 + REST;
    let percent = |time: f64| format!("{:.4}%", 100.0 * time / length);
    let frame = |time: f64, (x, y): (u32, u32)| format!("{}{{transform:translate({x}px,{y}px)}}", percent(time));

    // Each disk's keyframes so far, and where it last landed.
    let mut tracks = vec![(String::new(), None); scene.position.disks() as usize];
    let mut heights = scene.position.stacks().iter().map(Vec::len).collect_vec();
    for (index, &Move { disk, from, to, .. }) in scene.moves.iter().enumerate() {
        heights[from.index()] -= 1;
        let (source, target) = (geometry.place(from, heights[from.index()]), geometry.place(to, heights[to.index()]));
        heights[to.index()] += 1;
        let (frames, landed) = &mut tracks[disk as usize - 1];
        if landed.replace(target).is_none() {
            frames.push_str(&frame(0.0, source));
        }
        let path = [source, (source.0, geometry.lift), (target.0, geometry.lift), target];
        frames.extend(
            [0.0].into_iter().chain(PHASES).zip(path).map(|(phase, place)| frame(LEAD + index as f64 + phase, place)),
        );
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
{}{}</style>\n",
        length * seconds_per_move(scene),
        disks.format(""),
        captions.concat(),
    )
}
