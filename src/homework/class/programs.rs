//! Which of a student's files make one program: that with `main`, and those that have what it needs.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;

use super::handed_in::HandedIn;
use crate::eval::dialect::Grammar;
use crate::eval::syntax::lexer::{Lexeme, Token, lex_code};
use crate::eval::{Language, files};
use crate::homework::source::{Source, extension, has_source_name, is_header, reads_as_source};

/// A larger project is no exercise on the puzzle, and is judged by the files that are nearest to its `main`.
const MOST_FILES_OF_PROGRAM: usize = 40;

pub(super) struct File<'a> {
    pub(super) handed_in: &'a HandedIn,
    /// Without its folders, and without what a course site put before it.
    pub(super) name: &'a str,
}

/// A file of the student's, a class or a function.
type Thing = (u8, String);

struct Outline<'a> {
    file: &'a File<'a>,
    text: &'a str,
    language: Language,
    has_main: bool,
    defines: BTreeSet<Thing>,
    needs: BTreeSet<Thing>,
}

pub(super) fn programs(files: &[File]) -> Vec<Source> {
    let outlines = files.iter().filter_map(Outline::new).collect_vec();
    let definers = outlines
        .iter()
        .enumerate()
        .flat_map(|(place, own)| own.defines.iter().map(move |thing| (thing, place)))
        .into_group_map();
    let (mut found, mut is_used) = (Vec::new(), vec![false; outlines.len()]);
    let wholes = (0..outlines.len()).map(|root| with_needs(root, &outlines, &definers)).collect_vec();
    for root in
        (0..outlines.len()).sorted_by_key(|&root| std::cmp::Reverse((outlines[root].has_main, wholes[root].len())))
    {
        if !is_used[root] && !is_header(outlines[root].file.name) {
            wholes[root].iter().for_each(|&part| is_used[part] = true);
            found.push(source(&wholes[root], &outlines));
        }
    }
    let alone = |File { handed_in: HandedIn { file, text }, .. }: &File| Source {
        file: file.clone(),
        files: vec![file.clone()],
        text: text.clone(),
    };
    found.extend(
        files
            .iter()
            .filter(|file| {
                has_source_name(file.name)
                    && (file.handed_in.text.is_err() || Language::of_file(file.name, "").is_none())
            })
            .map(alone),
    );
    if found.is_empty() {
        let is_source = |file: &&File| {
            (files.len() == 1 || matches!(&*extension(file.name), "txt" | ""))
                && file.handed_in.text.as_deref().is_ok_and(reads_as_source)
        };
        found.extend(files.iter().filter(is_source).map(alone));
    }
    found.sort_by(|first, second| first.file.cmp(&second.file));
    found
}

/// The root first. Of several files that have a thing, the nearest gives it.
fn with_needs(root: usize, outlines: &[Outline], definers: &HashMap<&Thing, Vec<usize>>) -> Vec<usize> {
    let (mut parts, mut next) = (vec![root], 0);
    let nearness = |other: usize| {
        outlines[root]
            .file
            .handed_in
            .file
            .bytes()
            .zip(outlines[other].file.handed_in.file.bytes())
            .take_while(|(own, other)| own == other)
            .count()
    };
    while let Some(&part) = parts.get(next) {
        for thing in &outlines[part].needs {
            let is_wanted =
                parts.len() < MOST_FILES_OF_PROGRAM && parts.iter().all(|&own| !outlines[own].defines.contains(thing));
            let offers = definers.get(thing).filter(|_| is_wanted).into_iter().flatten().copied();
            parts.extend(offers.filter(|&other| !outlines[other].has_main).max_by_key(|&other| nearness(other)));
        }
        next += 1;
    }
    parts
}

fn source(parts: &[usize], outlines: &[Outline]) -> Source {
    let (root, ordered) = (
        &outlines[parts[0]],
        parts.iter().rev().map(|&part| &outlines[part]).sorted_by_key(|own| !is_header(own.file.name)),
    );
    let text = if parts.len() == 1 {
        root.text.into()
    } else {
        files::join(ordered.clone().map(|own| (own.file.name, own.text)), root.language)
    };
    let files = ordered.map(|own| own.file.handed_in.file.clone()).sorted().collect();
    Source { file: root.file.handed_in.file.clone(), files, text: Ok(text) }
}

impl<'a> Outline<'a> {
    /// By its words, so that a file with a syntax error still finds its program.
    fn new(file: &'a File) -> Option<Self> {
        let text = file.handed_in.text.as_deref().ok()?;
        let language = Language::of_file(file.name, text).or(is_header(file.name).then_some(Language::Cpp))?;
        let (grammar, tokens) = (language.dialect().grammar, lex_code(text, language.dialect()));
        let after = |words: &[&str]| {
            tokens
                .iter()
                .tuple_windows()
                .filter(|(own, _)| words.contains(&own.text))
                .map(|(_, next)| next.text.to_owned())
                .collect_vec()
        };
        let called = || {
            tokens
                .iter()
                .tuple_windows()
                .filter(|(own, next)| own.kind == Lexeme::Word && next.text == "(")
                .map(|(own, _)| own.text.to_owned())
        };
        let (defines, needs): (Vec<_>, Vec<_>) = match grammar {
            Grammar::Python => (
                Vec::from_iter(file.name.rsplit_once('.').map(|(module, _)| module.into())),
                after(&["import", "from"]),
            ),
            Grammar::Java => (
                after(&["class", "interface", "enum", "record"]),
                tokens.iter().filter(|own| own.kind == Lexeme::Word).map(|own| own.text.into()).collect(),
            ),
            Grammar::Cpp => (
                functions(&tokens).chain([file.name.to_lowercase()]).collect(),
                tokens.iter().filter_map(included).chain(called()).collect(),
            ),
        };
        let has_main = grammar != Grammar::Python && called().any(|name| name == "main" || name == "_tmain");
        let things = |names: Vec<String>| names.into_iter().map(|name| (grammar as u8, name)).collect();
        Some(Self { file, text, language, has_main, defines: things(defines), needs: things(needs) })
    }
}

/// The file of an `#include "…"`.
fn included(token: &Token) -> Option<String> {
    let path =
        token.text.split('"').nth(1).filter(|_| token.kind == Lexeme::Directive && token.text.contains("include"))?;
    Some(path.rsplit(['/', '\\']).next()?.to_lowercase())
}

/// The words that a list in brackets and a body follow.
fn functions<'a>(tokens: &'a [Token]) -> impl Iterator<Item = String> + 'a {
    let has_body = |rest: &[Token]| {
        rest.iter().take(200).find(|own| matches!(own.text, ";" | "{" | "}")).is_some_and(|own| own.text == "{")
    };
    let follows_type = |before: &Token| {
        (before.kind == Lexeme::Word && !matches!(before.text, "else" | "return"))
            || matches!(before.text, "*" | "&" | ":" | ">")
    };
    let is_heading = move |&at: &usize| {
        tokens[at].kind == Lexeme::Word
            && tokens[at + 1].text == "("
            && (at == 0 || follows_type(&tokens[at - 1]))
            && has_body(&tokens[at..])
    };
    let names = (0..tokens.len().saturating_sub(1)).filter(is_heading).map(|at| tokens[at].text);
    names.filter(|name| !matches!(*name, "if" | "for" | "while" | "switch")).map(String::from)
}
