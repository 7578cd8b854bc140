//! Real programs in C, Java and Python: the textbook recursion, right or wrong, the loop, and the search for the best
//! split.

use itertools::Itertools;

use crate::notation::Names;
use crate::program::{Action, BaseCase, Condition, Operand, Print, Program, Recursion, Role, Size, Statement};
use crate::puzzle::Peg;
use crate::words::Lang;

/// Up to here a `double` holds every count on three pegs, and those on four exactly.
const MOST_SPLIT_DISKS: u64 = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Code {
    #[default]
    C,
    Java,
    Python,
}

/// What a program does around its recursion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Edition {
    /// Its number of disks stands in its main call.
    Fixed,
    /// It reads that number.
    Reading,
    /// It also numbers its moves, and prints how many there were.
    Counting,
}

/// What a line of a program is there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Signature,
    Test,
    BaseMove,
    BaseReturn,
    Body(Action),
    /// The closing brace. Python has none, so a call leaves from no line.
    End,
    MainCall,
    Scaffolding,
}

impl From<Statement> for Purpose {
    fn from(statement: Statement) -> Self {
        match statement {
            Statement::Enter => Self::Signature,
            Statement::Test { .. } => Self::Test,
            Statement::BaseMove => Self::BaseMove,
            Statement::BaseReturn => Self::BaseReturn,
            Statement::Call(action) | Statement::Resume(action) => Self::Body(action),
            Statement::Move => Self::Body(Action::Move),
            Statement::Leave => Self::End,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// With its indent, and without a comment.
    pub(crate) text: String,
    pub(crate) purpose: Purpose,
}

impl Code {
    #[cfg(feature = "cli")]
    pub(crate) const ALL: [Self; 3] = [Self::C, Self::Java, Self::Python];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Java => "Java",
            Self::Python => "Python",
        }
    }

    /// A whole program that can be run, a line each.
    pub(crate) fn lines(self, program: &Program, names: &Names) -> Vec<Line> {
        self.lines_as(Edition::Fixed, program, names)
    }

    fn lines_as(self, edition: Edition, program: &Program, names: &Names) -> Vec<Line> {
        let depth = usize::from(self == Self::Java);
        let mut writer = Writer { code: self, edition, names, depth, lines: Vec::new() };
        match self {
            Self::C => writer.verbatim(["#include <stdio.h>", ""]),
            Self::Java if edition == Edition::Fixed => writer.verbatim(["public class Hanoi {"]),
            Self::Java => writer.verbatim(["import java.util.Scanner;", "", "public class Hanoi {"]),
            Self::Python => {}
        }
        if edition == Edition::Counting {
            writer.counter();
        }
        writer.function(program);
        writer.verbatim([""]);
        writer.main(program);
        writer.lines
    }

    /// The same as one text for an editor, where a comment at the end of a line could wrap into the next.
    pub(crate) fn with_comments_above(self, program: &Program, names: &Names, say: Lang) -> String {
        let write = |Line { text, purpose }: &Line| match self.comment(*purpose, say) {
            Some(comment) => format!("{}{comment}\n{text}", &text[..text.len() - text.trim_start().len()]),
            None => text.clone(),
        };
        self.lines(program, names).iter().map(write).join("\n")
    }

    /// The same for a lesson, with the steps of the plan marked in a column.
    pub(super) fn commented(self, edition: Edition, program: &Program, names: &Names, say: Lang) -> String {
        let lines = self.lines_as(edition, program, names);
        let commented = lines.iter().filter(|line| self.comment(line.purpose, say).is_some());
        let column = commented.map(|line| line.text.len()).max().unwrap_or(0);
        let write = |Line { text, purpose }: &Line| match self.comment(*purpose, say) {
            Some(comment) => format!("{text:column$}  {comment}"),
            None => text.clone(),
        };
        lines.iter().map(write).join("\n")
    }

    fn comment(self, purpose: Purpose, say: Lang) -> Option<String> {
        let words = match purpose {
            Purpose::Test => say.comment_base_case(),
            Purpose::Body(Action::FirstCall) => say.comment_first_call(),
            Purpose::Body(Action::Move) => say.comment_move(),
            Purpose::Body(Action::SecondCall) => say.comment_second_call(),
            _ => return None,
        };
        Some(format!("{} {words}", if self == Self::Python { "#" } else { "//" }))
    }

    /// A whole program that reads the number of disks, and moves them between source, spare and target in a loop.
    pub(super) fn without_recursion(self, pegs: [&str; 3], say: Lang) -> String {
        let template = match self {
            Self::C => include_str!("source/loop.c"),
            Self::Java => include_str!("source/Loop.java"),
            Self::Python => include_str!("source/loop.py"),
        };
        let commented = template.trim_end().replace("PEGS", &say.comment_pegs()).replace("PLACE", &say.comment_place());
        commented.replace(r#""A", "B", "C""#, &pegs.map(|name| format!("\"{name}\"")).join(", "))
    }

    /// A whole program that tries every split of a tower on four pegs, and prints the least count.
    pub(crate) fn best_split(self, disks: u64) -> String {
        let template = match self {
            Self::C => include_str!("source/split.c"),
            Self::Java => include_str!("source/Split.java"),
            Self::Python => include_str!("source/split.py"),
        };
        template.trim_end().replace("64", &disks.min(MOST_SPLIT_DISKS).to_string())
    }
}

struct Writer<'a> {
    code: Code,
    edition: Edition,
    names: &'a Names,
    depth: usize,
    lines: Vec<Line>,
}

impl Writer<'_> {
    /// The counter, and the function that counts and prints a move.
    fn counter(&mut self) {
        let pegs = self.parameters(&[Role::Source, Role::Target]);
        let (declaration, start, print) = match self.code {
            Code::C if self.has_letters() => {
                ("long long ", "void", r#"printf("%lld: %c->%c\n", count, source, target)"#)
            }
            Code::C => ("long long ", "void", r#"printf("%lld: %s->%s\n", count, source, target)"#),
            Code::Java => {
                ("static long ", "static void", r#"System.out.println(count + ": " + source + "->" + target)"#)
            }
            Code::Python => ("", "def", r#"print(f"{count}: {source}->{target}")"#),
        };
        self.statement(&format!("{declaration}count = 0"), Purpose::Scaffolding);
        self.verbatim([""]);
        self.open(&format!("{start} move({pegs})"), Purpose::Scaffolding);
        let counting: &[&str] = if self.code == Code::Python { &["global count", "count += 1"] } else { &["count++"] };
        counting.iter().chain([&print]).for_each(|statement| self.statement(statement, Purpose::Scaffolding));
        self.close(Purpose::Scaffolding);
        self.verbatim([""]);
    }

    fn parameters(&self, roles: &[Role]) -> String {
        let peg_type = match (self.code, self.has_letters()) {
            (Code::Python, _) => "",
            (_, true) => "char ",
            (Code::C, false) => "const char *",
            (Code::Java, false) => "String ",
        };
        roles.iter().map(|&role| format!("{peg_type}{}", parameter(role))).join(", ")
    }

    fn function(&mut self, program: &Program) {
        let pegs = self.parameters(&Role::ALL);
        let start = match self.code {
            Code::C => "void hanoi(int n",
            Code::Java => "static void hanoi(int n",
            Code::Python => "def hanoi(n",
        };
        self.open(&format!("{start}, {pegs})"), Purpose::Signature);
        if let Some(base_case) = program.base_case {
            self.base_case(base_case, program);
        }
        for action in program.order {
            let statement = match action {
                Action::Move => program.middle_move.map(|print| self.print(program.printing.applied_to(print))),
                _ => program.recursion(action).map(recursive_call),
            };
            statement.into_iter().for_each(|statement| self.statement(&statement, Purpose::Body(action)));
        }
        self.close(Purpose::End);
    }

    fn base_case(&mut self, BaseCase { condition, returns }: BaseCase, program: &Program) {
        let test = condition_text(condition);
        self.open(
            &if self.code == Code::Python { format!("if {test}") } else { format!("if ({test})") },
            Purpose::Test,
        );
        if let Some(print) = program.base_move {
            self.statement(&self.print(program.printing.applied_to(print)), Purpose::BaseMove);
        }
        if returns {
            self.statement("return", Purpose::BaseReturn);
        }
        self.close(Purpose::Scaffolding);
    }

    fn main(&mut self, program: &Program) {
        let pegs = program.main.pegs.iter().map(|&peg| self.literal(peg)).join(", ");
        let (signature, reading, total): (_, &[&str], _) = match self.code {
            Code::C => (
                Some("int main(void)"),
                &["int n", r#"if (scanf("%d", &n) != 1) return 1"#],
                r#"printf("Total: %lld\n", count)"#,
            ),
            Code::Java => (
                Some("public static void main(String[] args)"),
                &["int n = new Scanner(System.in).nextInt()"],
                r#"System.out.println("Total: " + count)"#,
            ),
            Code::Python => (None, &["n = int(input())"], r#"print("Total:", count)"#),
        };
        signature.into_iter().for_each(|signature| self.open(signature, Purpose::Scaffolding));
        if self.edition == Edition::Fixed {
            self.statement(&format!("hanoi({}, {pegs})", program.main.disks), Purpose::MainCall);
        } else {
            reading.iter().for_each(|statement| self.statement(statement, Purpose::Scaffolding));
            self.statement(&format!("hanoi(n, {pegs})"), Purpose::MainCall);
        }
        if self.edition == Edition::Counting {
            self.statement(total, Purpose::Scaffolding);
        }
        while self.depth > 0 {
            self.close(Purpose::Scaffolding);
        }
    }

    fn print(&self, Print { from, to, .. }: Print) -> String {
        let [from, to] = [from, to].map(|operand| match operand {
            Operand::Parameter(role) => parameter(role).to_owned(),
            Operand::Letter(peg) => self.literal(peg),
        });
        match self.code {
            _ if self.edition == Edition::Counting => format!("move({from}, {to})"),
            Code::C if self.has_letters() => format!(r#"printf("%c->%c\n", {from}, {to})"#),
            Code::C => format!(r#"printf("%s->%s\n", {from}, {to})"#),
            Code::Java => format!(r#"System.out.println({from} + "->" + {to})"#),
            Code::Python => format!(r#"print({from} + "->" + {to})"#),
        }
    }

    /// Whether each peg's name fits a `char`, as in the books.
    fn has_letters(&self) -> bool {
        self.names.iter().all(|name| name.len() == 1)
    }

    /// No name holds a character that would need escaping.
    fn literal(&self, peg: Peg) -> String {
        let quote = if self.code != Code::Python && self.has_letters() { '\'' } else { '"' };
        format!("{quote}{}{quote}", &self.names[peg])
    }

    fn statement(&mut self, text: &str, purpose: Purpose) {
        self.line([text, if self.code == Code::Python { "" } else { ";" }].concat(), purpose);
    }

    fn open(&mut self, text: &str, purpose: Purpose) {
        self.line([text, if self.code == Code::Python { ":" } else { " {" }].concat(), purpose);
        self.depth += 1;
    }

    fn close(&mut self, purpose: Purpose) {
        if self.code == Code::Python && self.lines.last().is_some_and(|line| line.text.ends_with(':')) {
            self.line("pass".into(), Purpose::Scaffolding);
        }
        self.depth -= 1;
        if self.code != Code::Python {
            self.line("}".into(), purpose);
        }
    }

    fn line(&mut self, text: String, purpose: Purpose) {
        self.lines.push(Line { text: "    ".repeat(self.depth) + &text, purpose });
    }

    fn verbatim(&mut self, lines: impl IntoIterator<Item = &'static str>) {
        self.lines.extend(lines.into_iter().map(|text| Line { text: text.into(), purpose: Purpose::Scaffolding }));
    }
}

pub(crate) fn parameter(role: Role) -> &'static str {
    match role {
        Role::Source => "source",
        Role::Spare => "spare",
        Role::Target => "target",
    }
}

/// `n - 1`.
pub(crate) fn size_text(size: Size) -> String {
    match size {
        Size::Less(0) => "n".into(),
        Size::Less(fewer) => format!("n - {fewer}"),
        Size::One => "1".into(),
    }
}

/// `n == 1`.
pub(crate) fn condition_text(condition: Condition) -> String {
    match condition {
        Condition::Equals(stop) => format!("n == {stop}"),
        Condition::AtMost(stop) => format!("n <= {stop}"),
    }
}

fn recursive_call(Recursion { disks, pegs }: Recursion) -> String {
    format!("hanoi({}, {})", size_text(disks), pegs.map(parameter).join(", "))
}
