//! A call of the student's function, written into the text in the place of its own caller.

use std::ops::Range;

use itertools::Itertools;

use super::anatomy::{self, Recursion};
use super::runner::Build;
use crate::eval::form::{Action, Expr, Form, Function, Kind, Name, Type, Unit, Variable, Width, YIELDED};
use crate::eval::syntax::lexer::lex_code;
use crate::eval::{Call, Datum, Language, walk};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Harness {
    function: Name,
    arguments: Vec<Given>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Given {
    Size,
    Literal(String),
    /// A list of disks, full or empty.
    Peg {
        is_full: bool,
    },
    /// An empty list that is to take the moves.
    Gatherer,
}

fn literal(text: &str, parameter: &Variable) -> Given {
    Given::Literal(if matches!(parameter.of.kind(), Kind::Int(_)) {
        format!("'{text}'")
    } else {
        format!("\"{text}\"")
    })
}

impl Harness {
    /// The call with which a run began the recursion, at any size.
    pub(super) fn like(call: &Call, recursion: &Recursion, unit: &Unit) -> Option<Self> {
        let parameters = recursion.function(unit).own_parameters();
        let given = |(place, ((_, datum), parameter)): (usize, (&(Name, Datum), &Variable))| match datum {
            _ if place == recursion.size => Some(Given::Size),
            Datum::Number(number) => Some(Given::Literal(number.to_string())),
            Datum::Text(text) if !text.contains(['"', '\'', '\\', '\n']) => Some(literal(text, parameter)),
            Datum::List(_, length) if recursion.pegs.contains(&place) => Some(Given::Peg { is_full: *length > 0 }),
            Datum::List(_, 0) => Some(Given::Gatherer),
            _ => None,
        };
        let arguments = call.arguments.iter().zip(parameters).enumerate().map(given).collect::<Option<_>>()?;
        Some(Self { function: recursion.name.clone(), arguments })
    }

    /// The ways to call the function that wraps the recursion, or else the recursion itself.
    pub(super) fn guesses(unit: &Unit, recursion: Option<&Recursion>, pegs: usize) -> Vec<Self> {
        let leads_to_it = |function: &Function| {
            recursion.is_none_or(|own| {
                own.span != function.span
                    && anatomy::reached(unit, &function.body).iter().any(|found| found.span == own.span)
            })
        };
        let wrappers = anatomy::uncalled(unit)
            .into_iter()
            .filter(|function| !function.own_parameters().is_empty() && leads_to_it(function));
        let mut guesses = Vec::new();
        for wrapper in wrappers.take(3) {
            // It may take the pegs as three lists, and no size.
            let (count, takes_lists) =
                (wrapper.own_parameters().len(), wrapper.own_parameters()[0].of.kind() >= Kind::Reference);
            let size = Some(0).filter(|_| !takes_lists || count != 3);
            guesses.extend(Self::for_function(
                wrapper,
                size,
                &(usize::from(size.is_some())..count).collect_vec(),
                size.is_none(),
                pegs,
            ));
        }
        if let Some(recursion) = recursion.filter(|_| guesses.is_empty()) {
            let function = recursion.function(unit);
            let are_lists =
                recursion.pegs.iter().any(|&peg| anatomy::has_method(function, peg, &["pop", "pop_back", "remove"]));
            guesses = Self::for_function(function, Some(recursion.size), &recursion.pegs, are_lists, pegs);
        }
        guesses
    }

    /// With the pegs in each order, since any may be the source or the target.
    fn for_function(
        function: &Function,
        size: Option<usize>,
        pegs: &[usize],
        are_lists: bool,
        peg_count: usize,
    ) -> Vec<Self> {
        let parameters = function.own_parameters();
        let needed = parameters
            .iter()
            .rposition(|own| own.value.is_none())
            .map_or(0, |last| last + 1)
            .max(size.map_or(0, |size| size + 1));
        let is_in_sum = |parameter: &Variable| {
            let is_term = |part: &&Expr| matches!(&part.form, Form::Binary(operator, sides) if !operator.compares() && sides.iter().any(|side| side.name() == Some(&parameter.name)) && !part.contains(&|part| matches!(part.form, Form::Text(_))));
            walk::expressions(&function.body).iter().any(is_term)
        };
        let are_numbers = pegs.iter().any(|&peg| parameters[peg].of.kind() == Kind::Any && is_in_sum(&parameters[peg]));
        let with_order = |order: Vec<usize>| {
            let given = |(place, parameter): (usize, &Variable)| match (
                pegs.iter().position(|&peg| peg == place).map(|nth| order.get(nth)),
                parameter.of.kind(),
            ) {
                _ if Some(place) == size => Some(Given::Size),
                (Some(peg), _) if are_lists => Some(Given::Peg { is_full: *peg? == 0 }),
                (Some(peg), Kind::Int(Width::Char | Width::Utf16) | Kind::Text | Kind::Reference | Kind::Any)
                    if !are_numbers =>
                {
                    Some(literal(&char::from(b'A' + *peg? as u8).to_string(), parameter))
                }
                (Some(peg), _) => Some(Given::Literal((peg? + 1).to_string())),
                (None, _) if anatomy::is_gatherer(function, place) => Some(Given::Gatherer),
                (None, Kind::Int(_) | Kind::Any) => Some(Given::Literal("0".into())),
                (None, _) => None,
            };
            let arguments = parameters[..needed].iter().enumerate().map(given).collect::<Option<_>>()?;
            Some(Self { function: function.name.clone(), arguments })
        };
        (0..peg_count.min(4)).permutations(pegs.len().min(peg_count).min(4)).filter_map(with_order).fold(
            Vec::new(),
            |mut all, one| {
                all.extend((!all.contains(&one)).then_some(one));
                all
            },
        )
    }

    /// The places of the lists that are pegs, the full one first.
    pub(super) fn towers(&self) -> Vec<usize> {
        let lists = self.arguments.iter().positions(|given| matches!(given, Given::Peg { .. }));
        lists.sorted_by_key(|&place| self.arguments[place] != Given::Peg { is_full: true }).collect()
    }

    fn value(given: &Given, disks: u32) -> String {
        match given {
            Given::Size => disks.to_string(),
            Given::Literal(text) => text.clone(),
            Given::Peg { is_full: true } => format!("[{}]", (1..=disks).rev().join(", ")),
            Given::Peg { .. } | Given::Gatherer => "[]".into(),
        }
    }

    pub fn shown(&self, disks: u32) -> String {
        format!("{}({})", self.function, self.arguments.iter().map(|given| Self::value(given, disks)).join(", "))
    }

    /// Each line of the student's keeps its number.
    pub(super) fn build(&self, text: &str, unit: &Unit, language: Language, disks: u32) -> Build {
        let takes_them =
            |own: &&Function| own.name == self.function && own.own_parameters().len() >= self.arguments.len();
        let Some(function) = unit.all_functions().into_iter().filter(takes_them).min_by_key(|own| own.parameters.len())
        else {
            return Build::plain(text);
        };
        let writer = Writer { harness: self, function, text, unit, disks };
        let is_fragment = !unit.functions.iter().any(Function::is_main);
        let (changes, prelude) = match language {
            Language::Python => (writer.python(), if function.class.is_some() { "from typing import *\n" } else { "" }),
            Language::Java => (writer.java(language), "import java.util.*;\n"),
            Language::Cpp if is_fragment => (writer.c(), CPP_PRELUDE),
            Language::C | Language::Cpp => (writer.c(), "#include <stdio.h>\n"),
        };
        let mut text = text.to_owned();
        for (span, new) in changes.into_iter().sorted_by_key(|(span, _)| span.start).rev() {
            text.replace_range(span, &new);
        }
        Build { text, prelude }
    }
}

const CPP_PRELUDE: &str = "#include <cmath>\n#include <cstdio>\n#include <iostream>\n#include <stack>\n#include <string>\n#include <vector>\nusing namespace std;\n";

type Changes = Vec<(Range<usize>, String)>;

struct Writer<'a> {
    harness: &'a Harness,
    function: &'a Function,
    text: &'a str,
    unit: &'a Unit,
    disks: u32,
}

impl Writer<'_> {
    /// The lists that it is given, each with its variable.
    fn lists(&self) -> impl Iterator<Item = (String, &Given, &Type)> {
        let all = self.harness.arguments.iter().zip(self.function.own_parameters()).enumerate();
        all.filter(|(_, (given, _))| matches!(given, Given::Peg { .. } | Given::Gatherer))
            .map(|(place, (given, own))| (format!("list_{place}"), given, &own.of))
    }

    fn call(&self, object: impl Fn(&str) -> String) -> String {
        let argument = |(place, given): (usize, &Given)| match given {
            Given::Size | Given::Literal(_) => Harness::value(given, self.disks),
            _ => format!("list_{place}"),
        };
        let owner = self.function.class.as_deref().map(object).unwrap_or_default();
        format!("{owner}{}({})", self.function.name, self.harness.arguments.iter().enumerate().map(argument).join(", "))
    }

    /// The variable that holds the moves or their number afterwards, and its type.
    fn outcome(&self) -> Option<(String, &Type)> {
        let gatherer = self.lists().find(|(_, given, _)| **given == Given::Gatherer).map(|(name, _, of)| (name, of));
        let result = (self.function.result != Type::Void && self.harness.towers().is_empty())
            .then(|| ("result_".into(), &self.function.result));
        gatherer.or(result)
    }

    fn without_main(&self) -> Changes {
        let mains = self.unit.functions.iter().filter(|function| function.is_main());
        mains.map(|main| (main.name_span.end..main.name_span.end, "_".into())).collect()
    }

    /// Of the statements at the top, only those stay that define something without input.
    fn python(&self) -> Changes {
        let (mut changes, mut lost) = (Changes::new(), Vec::<&Name>::new());
        for statement in &self.unit.top {
            let needs_more = |part: &Expr| {
                part.name().is_some_and(|name| lost.contains(&name))
                    || part.call().is_some_and(|(name, _)| !["range", "list", "len", "dict"].contains(&&**name))
            };
            match &statement.action {
                Action::Define(_) | Action::Block(_) => {}
                Action::Evaluate(value) if !value.contains(&needs_more) => {}
                _ => {
                    let values = walk::expressions(std::slice::from_ref(statement));
                    lost.extend(values.into_iter().filter_map(|part| part.target()?.name()));
                    let line_ends = statement.span.of(self.text).matches('\n').join("");
                    changes.push((statement.span.start..statement.span.end, format!("pass{line_ends}")));
                }
            }
        }
        let mut lines = self
            .lists()
            .map(|(name, given, _)| format!("{name} = {}", Harness::value(given, self.disks)))
            .collect_vec();
        let call = self.call(|class| if self.function.is_method { format!("{class}().") } else { format!("{class}.") });
        let is_generator = walk::expressions(&self.function.body).iter().any(|part| part.mentions(YIELDED));
        lines.push(if is_generator { format!("result_ = list({call})") } else { format!("result_ = {call}") });
        lines.extend(self.outcome().map(|(name, _)| format!("if {name} is not None: print({name})")));
        changes.push((self.text.len()..self.text.len(), format!("\n{}\n", lines.join("\n"))));
        changes
    }

    fn c(&self) -> Changes {
        let mut lines = Vec::from_iter(self.function.class.as_ref().map(|class| format!("{class} object_;")));
        for (name, given, of) in self.lists() {
            let items = Harness::value(given, self.disks).replace('[', "{").replace(']', "}");
            lines.push(format!(
                "{} {name}{};",
                cpp_type(of),
                if items == "{}" { String::new() } else { format!(" = {items}") }
            ));
        }
        let call = self.call(|_| "object_.".into());
        lines.push(match self.outcome() {
            Some((name, Type::Plain(kind))) if *kind < Kind::Text => {
                format!("printf(\"%llu\\n\", (unsigned long long) {});", if name == "result_" { call } else { name })
            }
            Some((name, Type::Collection(element))) => {
                let start = if name == "result_" { format!("auto result_ = {call};") } else { format!("{call};") };
                format!("{start} for (auto move_ : {name}) {{ {} puts(\"\"); }}", cpp_printing("move_", element))
            }
            _ => format!("{call};"),
        });
        let main = format!("\nint main() {{ {} return 0; }}\n", lines.join(" "));
        self.without_main().into_iter().chain([(self.text.len()..self.text.len(), main)]).collect()
    }

    fn java(&self, language: Language) -> Changes {
        let mut lines = Vec::new();
        for (name, given, of) in self.lists() {
            let class = if *of == Type::Named("Stack".into()) { "Stack" } else { "ArrayList" };
            lines.push(format!("{class} {name} = new {class}();"));
            lines.extend(
                (1..=self.disks)
                    .rev()
                    .filter(|_| *given == Given::Peg { is_full: true })
                    .map(|disk| format!("{name}.add({disk});")),
            );
        }
        let call = self.call(|class| if self.function.is_method { format!("new {class}().") } else { String::new() });
        let holds_arrays = self.text[self.function.span.start..self.function.body[0].span.start].contains("[]");
        lines.push(match self.outcome() {
            Some((name, of)) => {
                let start = if name == "result_" { format!("var result_ = {call};") } else { format!("{call};") };
                match of.kind() {
                    Kind::Reference if holds_arrays && name == "result_" => {
                        format!("{start} for (var move_ : {name}) System.out.println(Arrays.toString(move_));")
                    }
                    _ => format!("{start} System.out.println({name});"),
                }
            }
            None => format!("{call};"),
        });
        let main = format!(" public static void main(String[] args_) throws Exception {{ {} }} ", lines.join(" "));
        let mut changes = self.without_main();
        let class = self
            .unit
            .classes
            .iter()
            .find(|class| Some(&class.name) == self.function.class.as_ref())
            .map_or(self.function.span, |class| class.span);
        if lex_code(class.of(self.text), language.dialect()).iter().any(|word| word.text == "class") {
            changes.push((class.end - 1..class.end - 1, main));
        } else {
            changes.extend([(class.start..class.start, "class Main { ".into()), (class.end..class.end, main + "}")]);
        }
        changes
    }
}

fn cpp_type(of: &Type) -> String {
    match of {
        Type::Collection(element) => format!("std::vector<{}>", cpp_type(element)),
        Type::Pair(parts) => format!("std::pair<{}, {}>", cpp_type(&parts[0]), cpp_type(&parts[1])),
        Type::Plain(Kind::Text) => "std::string".into(),
        Type::Plain(Kind::Int(Width::Char)) => "char".into(),
        _ => "int".into(),
    }
}

fn cpp_printing(value: &str, of: &Type) -> String {
    match of {
        Type::Collection(element) => {
            format!("for (auto in_{value} : {value}) {}", cpp_printing(&format!("in_{value}"), element))
        }
        Type::Pair(parts) => [("first", &parts[0]), ("second", &parts[1])]
            .map(|(field, of)| cpp_printing(&format!("{value}.{field}"), of))
            .concat(),
        Type::Plain(Kind::Text) => format!("printf(\"%s \", {value}.c_str());"),
        Type::Plain(Kind::Int(Width::Char)) => format!("printf(\"%c \", {value});"),
        _ => format!("printf(\"%d \", (int) {value});"),
    }
}
