//! What a rule is shown of a program and of how it fails, and where it leaves its edits.

use itertools::Itertools;

use super::edit::{Change, Edit, Sentence, applied};
use super::rules::{Rule, When};
use crate::eval::dialect::{Dialect, Grammar};
use crate::eval::form::{Action, Expr, Form, Function, Span, Stmt, Unit};
use crate::eval::syntax::lexer::{Lexeme, Token, lex_code};
use crate::eval::{Cause, Ending, Mistake, walk};
use crate::homework::anatomy::{self, Neglect, Recursion};
use crate::homework::assignment::Task;
use crate::homework::grade::{Grade, Run, Shortfall};
use crate::homework::subject::Subject;
use crate::homework::trust::{Body, Slip};

/// What one rule may propose, so that a long program takes bounded time and memory.
const MOST_EDITS_OF_RULE: usize = 60;
/// The parser may notice an error so many lines from where it is.
const MOST_NEARBY_LINES: usize = 6;
/// What an edit costs, in tokens, for lying elsewhere than the blame.
const COST_OF_DISTANCE: usize = 8;

pub(super) struct Case<'a> {
    subject: &'a Subject,
    pub(super) source: &'a str,
    pub(super) dialect: &'static Dialect,
    pub(super) tokens: Vec<Token<'a>>,
    /// It is empty if the program does not parse.
    pub(super) unit: &'a Unit,
    pub(super) recursion: Option<(&'a Recursion, &'a Function)>,
    pub(super) ending: Option<&'a Ending>,
    pub(super) run: Option<&'a Run>,
    blame: Option<&'a Body>,
    pub(super) neglect: Option<&'a Neglect>,
    rule: Option<&'static Rule>,
    edits: Vec<Edit>,
    room: usize,
}

impl<'a> Case<'a> {
    pub(super) fn new(
        subject: &'a Subject,
        empty: &'a Unit,
        ending: Option<&'a Ending>,
        run: Option<&'a Run>,
        blame: Option<&'a Body>,
        neglect: Option<&'a Neglect>,
    ) -> Self {
        let (source, dialect, unit) = (&*subject.text, subject.language.dialect(), subject.unit().unwrap_or(empty));
        let recursion = subject.recursion.as_ref().map(|recursion| (recursion, recursion.function(unit)));
        let tokens = lex_code(source, dialect);
        Self {
            subject,
            source,
            dialect,
            tokens,
            unit,
            recursion,
            ending,
            run,
            blame,
            neglect,
            rule: None,
            edits: Vec::new(),
            room: 0,
        }
    }

    pub(super) fn apply(&mut self, rule: &'static Rule) {
        (self.rule, self.room) = (Some(rule), MOST_EDITS_OF_RULE);
        (rule.propose)(self);
    }

    pub(super) fn into_edits(mut self) -> Vec<Edit> {
        self.edits.sort_by_key(|edit| edit.cost);
        self.edits
    }

    pub(super) fn is_python(&self) -> bool {
        self.dialect.grammar == Grammar::Python
    }

    pub(super) fn text(&self, span: Span) -> &'a str {
        span.of(self.source)
    }

    /// A statement with its semicolon, if the language has them.
    pub(super) fn ended(&self, statement: &str) -> String {
        if self.is_python() { statement.into() } else { format!("{statement};") }
    }

    pub(super) fn mistake(&self) -> Option<&'a Mistake> {
        if let Cause::Mistake(mistake) = &self.ending?.cause { Some(mistake) } else { None }
    }

    /// The name that is not defined.
    pub(super) fn unknown(&self) -> Option<&'a str> {
        if let Mistake::Undeclared(name) = self.mistake()? { Some(name) } else { None }
    }

    pub(super) fn slip(&self) -> Option<(Slip, u32)> {
        self.blame?.slip
    }

    /// Where it stops, or else the line that is blamed.
    pub(super) fn line(&self) -> u32 {
        let stop = self
            .ending
            .filter(|ending| matches!(ending.cause, Cause::Mistake(_) | Cause::Unparsed))
            .map(|ending| ending.line);
        stop.or(self.slip().map(|(_, line)| line)).unwrap_or(0)
    }

    /// Whether its moves are wrong, as against its numbers or its form.
    pub(super) fn has_wrong_moves(&self) -> bool {
        self.run.is_some_and(
            |run| !matches!(run.grade, Grade::Half(ref shortfall) if !matches!(shortfall, Shortfall::Goal(_))),
        )
    }

    pub(super) fn has_wrong_numbers(&self) -> bool {
        let is_count = |run: &Run| run.task() == Task::Count && run.grade == Grade::Wrong;
        self.run.is_some_and(|run| {
            is_count(run) || matches!(run.grade, Grade::Half(Shortfall::Total(_) | Shortfall::StepNumbers))
        })
    }

    /// The code of each line, the nearest to where it stops first.
    pub(super) fn nearby_lines(&self) -> Vec<Vec<Token<'a>>> {
        let lines = self
            .tokens
            .chunk_by(|first, second| first.span.line == second.span.line)
            .filter(|line| line[0].kind != Lexeme::Directive && line.len() < 200);
        lines
            .sorted_by_key(|line| line[0].span.line.abs_diff(self.line()))
            .take(MOST_NEARBY_LINES)
            .map(<[Token]>::to_vec)
            .collect()
    }

    /// Those of the recursion first.
    pub(super) fn statements(&self) -> Vec<&'a Stmt> {
        let all = self.unit.bodies().into_iter().flat_map(walk::statements).take(2_000);
        all.sorted_by_key(|statement| !self.is_in_recursion(statement.span)).collect()
    }

    pub(super) fn expressions(&self) -> Vec<&'a Expr> {
        self.statements().into_iter().flat_map(Stmt::values).flat_map(Expr::all).take(5_000).collect()
    }

    /// Each list of statements that follow each other.
    pub(super) fn blocks(&self) -> Vec<&'a [Stmt]> {
        self.unit
            .bodies()
            .into_iter()
            .chain(self.statements().into_iter().flat_map(Stmt::bodies))
            .filter(|block| block.len() <= 16)
            .collect()
    }

    pub(super) fn is_in_recursion(&self, span: Span) -> bool {
        self.recursion.is_some_and(|(recursion, _)| recursion.span.holds(span))
    }

    pub(super) fn around(&self, span: Span) -> Option<&'a Function> {
        self.unit.all_functions().into_iter().rfind(|function| function.span.holds(span))
    }

    pub(super) fn parameters_at(&self, span: Span) -> Vec<&'a str> {
        self.around(span).into_iter().flat_map(Function::own_parameters).take(8).map(|own| &*own.name).collect()
    }

    /// The calls of the program's own functions, each with its function and its arguments.
    pub(super) fn own_calls(&self) -> Vec<(&'a Expr, &'a Function, Vec<&'a Expr>)> {
        let functions = self.unit.all_functions();
        let own = |call: &'a Expr| {
            let (name, arguments) = call.call().filter(|(_, arguments)| arguments.len() <= 8)?;
            Some((
                call,
                *functions.iter().find(|function| function.name == *name)?,
                arguments.iter().map(|own| &own.value).collect(),
            ))
        };
        self.expressions().into_iter().filter_map(own).take(40).collect()
    }

    pub(super) fn is_own_call(&self, expression: &Expr) -> bool {
        expression
            .call()
            .is_some_and(|(name, _)| self.unit.all_functions().iter().any(|function| function.name == *name))
    }

    /// The statements of the recursion and its helpers that print a move, or keep it for later.
    pub(super) fn outputs(&self) -> Vec<&'a Stmt> {
        let functions = match self.recursion {
            Some((_, function)) => anatomy::reached(self.unit, &function.body),
            None => self.unit.all_functions(),
        };
        let is_output = |statement: &&Stmt| match &statement.action {
            Action::Evaluate(value) => {
                !self.is_own_call(value)
                    && value.contains(&|part| {
                        matches!(part.form, Form::Call(..) | Form::Text(_))
                            || part.name().is_some_and(|name| name.ends_with("cout"))
                    })
                    && !matches!(value.form, Form::Text(_))
            }
            Action::Return(Some(value)) => {
                value.contains(&|part| matches!(part.form, Form::Library(..) | Form::Tuple(_) | Form::Text(_)))
            }
            _ => false,
        };
        functions.into_iter().flat_map(|function| walk::statements(&function.body)).filter(is_output).take(12).collect()
    }

    /// All that stands before a stretch on its line.
    pub(super) fn margin(&self, span: Span) -> &'a str {
        let before = &self.source[..span.start];
        &before[before.rfind('\n').map_or(0, |end| end + 1)..]
    }

    pub(super) fn begins_line(&self, span: Span) -> bool {
        self.margin(span).trim_ascii().is_empty()
    }

    pub(super) fn replace(&mut self, span: Span, new: impl Into<String>, why: Sentence) {
        self.rewrite(span, [(span, new.into())], why);
    }

    pub(super) fn insert(&mut self, at: usize, new: impl Into<String>, why: Sentence) {
        self.offer(None, vec![(at..at, new.into())], why);
    }

    /// Replaces parts, and shows the student the whole.
    pub(super) fn rewrite(
        &mut self,
        whole: Span,
        parts: impl IntoIterator<Item = (Span, impl Into<String>)>,
        why: Sentence,
    ) {
        self.offer(Some(whole), parts.into_iter().map(|(span, new)| (span.start..span.end, new.into())).collect(), why);
    }

    /// The change that puts a statement before or after another, in its layout.
    pub(super) fn beside(&self, statement: &Stmt, new: &str, is_before: bool) -> Vec<Change> {
        let Span { start, end, .. } = statement.span;
        let is_body = |outer: &&Stmt| {
            !matches!(outer.action, Action::Block(_) | Action::Switch(..))
                && outer.bodies().iter().any(|body| body.first().is_some_and(|own| own.span == statement.span))
        };
        let needs_braces = !self.is_python() && self.statements().iter().any(is_body);
        let gap = match self.begins_line(statement.span) {
            true if !needs_braces => format!("\n{}", self.margin(statement.span)),
            _ => if self.is_python() { "; " } else { " " }.into(),
        };
        let (open, close) = if needs_braces { ("{ ", " }") } else { ("", "") };
        match is_before {
            true => vec![(start..start, format!("{open}{new}{gap}")), (end..end, close.into())],
            false => vec![(start..start, open.into()), (end..end, format!("{gap}{new}{close}"))],
        }
    }

    pub(super) fn add_beside(&mut self, statement: &Stmt, new: &str, is_before: bool, why: Sentence) {
        self.offer(None, self.beside(statement, new, is_before), why);
    }

    pub(super) fn offer(&mut self, whole: Option<Span>, mut changes: Vec<Change>, why: Sentence) {
        changes.retain(|(span, new)| self.source.get(span.clone()).is_some_and(|old| old != new));
        changes.sort_by_key(|(span, _)| (span.start, span.end));
        changes.dedup();
        let are_apart = changes.iter().tuple_windows().all(|(first, second)| first.0.end <= second.0.start);
        let (Some(rule), Some((first, new)), true) = (self.rule, changes.first(), are_apart && self.room > 0) else {
            return;
        };
        self.room -= 1;
        let line = 1
            + self.source[..first.start].matches('\n').count() as u32
            + u32::from(first.is_empty() && new.starts_with('\n'));
        let size = |text: &str| lex_code(text, self.dialect).len().max(1);
        let size: usize = changes.iter().map(|(span, new)| size(&self.source[span.clone()]).max(size(new))).sum();
        let is_here = line == self.line() || whole.is_some_and(|whole| whole.line == self.line());
        let whole =
            whole.filter(|whole| changes.iter().all(|(span, _)| whole.start <= span.start && span.end <= whole.end));
        let (old, new) = whole
            .map(|whole| (self.text(whole).to_owned(), applied(&changes, self.text(whole), whole.start)))
            .unwrap_or_default();
        let added = changes.iter().map(|(span, new)| span.is_empty().then_some(new.trim())).collect::<Option<String>>();
        let new = added
            .filter(|added| whole.is_none() && added.contains(char::is_alphabetic) && !added.starts_with('{'))
            .unwrap_or(new);
        self.edits.push(Edit {
            cost: size.min(6)
                + rule.cost
                + if is_here { 0 } else { COST_OF_DISTANCE + line.abs_diff(self.line()).min(3) as usize },
            is_sure: matches!(rule.when, When::Unparsed | When::Refused),
            line,
            old: self.subject.as_written_in(&old),
            new: self.subject.as_written_in(&new),
            kind: Sentence(rule.kind[0].into(), rule.kind[1].into()),
            why,
            blame: self
                .blame
                .filter(|body| body.slip.is_some_and(|(_, blamed)| blamed == line) && self.mistake().is_none())
                .cloned(),
            changes,
        });
    }
}

/// The statements of a body, whether or not it has braces.
pub(super) fn within(body: &[Stmt]) -> &[Stmt] {
    if let [Stmt { action: Action::Block(inner), .. }] = body { inner } else { body }
}

/// The bytes between two stretches, as a stretch.
pub(super) fn between(first: Span, second: Span) -> Span {
    Span { start: first.end, end: second.start.max(first.end), line: first.line }
}
