//! A page for one student, which opens offline: the story of the program, and the program itself.

use std::collections::HashSet;

use html_escape::encode_text;
use itertools::Itertools;

use super::row::ByHand;
use super::students::Student;
use crate::homework::comment::Teller;
use crate::homework::submission::Homework;
use crate::notation::Names;
use crate::picture::svg_position;
use crate::words::document::{Block, Document};
use crate::words::{Lang, printable};

const STYLE: &str = "body{font:16px/1.6 system-ui,sans-serif;max-width:46rem;margin:1.5rem auto;padding:0 1rem;color:#1c2024;background:#fff;overflow-wrap:anywhere}\
pre{background:#f3f4f6;padding:.7rem;border-radius:6px;overflow:auto;line-height:1.4}code{background:#f3f4f6;padding:0 .2em}\
h1{font-size:1.5rem}h2{font-size:1.15rem}svg{width:22rem;max-width:100%;height:auto}.teacher{border-left:4px solid #2f6fde;padding-left:.8rem}";

/// Most systems take no longer name, once its extension and number are added.
const MOST_NAME_BYTES: usize = 200;

/// A file's name for each student. They differ even where a system ignores case.
pub fn feedback_names(students: &[Student]) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |student: &Student| {
        let name = student.id.iter().chain([&student.name]).dedup().join("_");
        let name = name.replace(|letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter), "_");
        let name = name[..name.floor_char_boundary(MOST_NAME_BYTES)].trim_matches(['.', ' ']);
        let is_device = ["", "con", "prn", "aux", "nul"].contains(&&*name.to_lowercase());
        let mut names = (1 + usize::from(is_device)..)
            .map(|nth| if nth == 1 { format!("{name}.html") } else { format!("{name}_{nth}.html") });
        names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    students.iter().map(name).collect()
}

pub fn feedback(student: &Student, homework: &Homework, by_hand: &ByHand, teller: Teller) -> String {
    let (say, mut story) = (teller.say, teller.story(homework));
    // The title has our score, which the teacher's replaces.
    story.blocks.splice(..usize::from(!by_hand.score.is_empty()), []);
    story.blocks.insert(0, Block::Line(say.demands(teller.assignment).into()));
    if let Some((text, marked)) = homework.source.text.as_ref().ok().zip(homework.marked.as_ref().ok()) {
        let line = |(number, line): (u32, &str)| {
            format!("{:>3} | {}", marked.judgement.subject.locate(number).1, printable(&line.replace('\t', "    ")))
        };
        story
            .blocks
            .extend([Block::Heading(say.heading_source()), Block::Code((1..).zip(text.lines()).map(line).join("\n"))]);
    }
    page(student, story, by_hand, say)
}

/// For a student who handed in what the program printed.
pub fn feedback_on_list(student: &Student, lines: &[String], by_hand: &ByHand, say: Lang) -> String {
    let blocks = lines.iter().map(|line| Block::Line(printable(line).into())).collect();
    page(student, Document { names: Names::standard(3), blocks }, by_hand, say)
}

fn page(student: &Student, Document { names, blocks }: Document, by_hand: &ByHand, say: Lang) -> String {
    let title = encode_text(&printable(&student.id.iter().chain([&student.name]).dedup().join(" "))).into_owned();
    let head = format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n\
        <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
        <title>{title}</title>\n<style>{STYLE}</style>\n<h1>{title}</h1>",
        say.tag(),
    );
    let score = (!by_hand.score.is_empty()).then(|| say.teachers_score(&by_hand.score));
    let from_teacher = score.iter().chain([&by_hand.comment]).filter(|words| !words.is_empty());
    let from_teacher = from_teacher.map(|words| format!("<p class=\"teacher\">{}</p>", encode_text(words)));
    let body = blocks.into_iter().map(|block| html(block, &names, say));
    [head].into_iter().chain(from_teacher).chain(body).join("\n") + "\n</html>\n"
}

/// Backticks mark code.
fn sentence(words: &str) -> String {
    let pieces = words.split('`').map(encode_text).collect_vec();
    let is_code = |place: usize| place % 2 == 1 && place + 1 < pieces.len();
    pieces
        .iter()
        .enumerate()
        .map(|(place, piece)| if is_code(place) { format!("<code>{piece}</code>") } else { piece.to_string() })
        .collect()
}

fn html(block: Block, names: &Names, say: Lang) -> String {
    match block {
        Block::Title(text) => format!("<p><strong>{}</strong></p>", sentence(&text.words)),
        Block::Heading(heading) => format!("<h2>{}</h2>", encode_text(&heading)),
        Block::Line(text) | Block::Paragraph(text) => format!("<p>{}</p>", sentence(&text.words)),
        Block::Quote { source, remark } => {
            format!("<pre>{}</pre>\n<p>{}</p>", encode_text(&source), sentence(&remark.words))
        }
        Block::Numbered(items) => {
            format!("<ol>{}</ol>", items.iter().map(|item| format!("<li>{}</li>", sentence(item))).join(""))
        }
        Block::Code(code) => format!("<pre>{}</pre>", encode_text(&code)),
        Block::Board(figure) => svg_position(&figure.position, names, &figure.caption, say),
        _ => unreachable!("a story has no other blocks"),
    }
}
