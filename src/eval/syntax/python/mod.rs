//! Python's classes and statements.

mod expressions;

use expressions::{expression, expressions};

use super::Node;
use crate::eval::form::{Class, Expr, Form, Function, Kind, Name, Stmt, Storage, Type, Unit, Variable};

/// Importing these prints nothing, and cannot fail.
const QUIET_MODULES: [&str; 9] = ["sys", "math", "time", "os", "typing", "random", "collections", "copy", "__future__"];

pub(super) fn item(node: Node, unit: &mut Unit) -> Option<()> {
    if node.kind() != "class_definition" {
        unit.top.extend(statements([node]));
        return Some(());
    }
    let (name, mut fields) = (node.field("name")?.name(), Vec::new());
    node.field("superclasses").is_none_or(|bases| matches!(bases.text(), "()" | "(object)")).then_some(())?;
    for member in node.field("body")?.parts() {
        match statement(member)? {
            Stmt::Define(method) if !method.parameters.iter().flat_map(|own| &own.value).all(is_constant) => {
                return None;
            }
            Stmt::Define(method)
                if !method.name.starts_with("__") || !method.name.ends_with("__") || &*method.name == "__init__" =>
            {
                unit.functions.push(Function { class: Some(name.clone()), is_method: true, ..method });
            }
            Stmt::Evaluate(Expr { form: Form::Assign(None, sides), .. }) if is_constant(&sides[1]) => {
                let [Expr { line, form: Form::Name(name) }, value] = *sides else { return None };
                fields.push(variable(line, name, Some(value)));
            }
            Stmt::Evaluate(docstring) if is_constant(&docstring) => {}
            _ => return None,
        }
    }
    unit.classes.push(Class { name, fields });
    Some(())
}

fn is_constant(value: &Expr) -> bool {
    matches!(value.form, Form::Int(..) | Form::Float(..) | Form::Text(_) | Form::Null)
}

fn variable(line: u32, name: Name, value: Option<Expr>) -> Variable {
    Variable { line, name, of: Type::Plain(Kind::Any), storage: Storage::Own, value }
}

fn statements<'a>(nodes: impl IntoIterator<Item = Node<'a>>) -> Vec<Stmt> {
    nodes.into_iter().map(|node| statement(node).unwrap_or_else(|| Stmt::Evaluate(node.or_unsupported(None)))).collect()
}

fn statement(node: Node) -> Option<Stmt> {
    let (line, block) = (node.line(), |node: Node, name| Some(statements(node.field(name)?.parts())));
    let field = |name| node.field(name).map(expression);
    Some(match node.kind() {
        "expression_statement" if node.parts().len() == 1 => Stmt::Evaluate(expression(node.first()?)),
        "expression_statement" => Stmt::Evaluate(Form::Tuple(expressions(node)).at(line)),
        "pass_statement" | "future_import_statement" => Stmt::Evaluate(Form::Null.at(line)),
        "import_statement" if node.parts().iter().all(|module| QUIET_MODULES.contains(&module.text())) => {
            Stmt::Block(Vec::new())
        }
        "import_from_statement" if node.first()?.text() == "typing" => Stmt::Block(Vec::new()),
        "import_from_statement" if QUIET_MODULES.contains(&node.first()?.text()) => {
            Stmt::Block(node.parts()[1..].iter().map(|&name| imported(node.first()?, name)).collect::<Option<_>>()?)
        }
        "function_definition" if node.text().starts_with("def") => Stmt::Define(function(node)?),
        "global_statement" | "nonlocal_statement" => {
            let share = |name: Node| Stmt::Share { name: name.name(), is_global: node.kind() == "global_statement" };
            Stmt::Block(node.parts().into_iter().map(share).collect())
        }
        "if_statement" => {
            let mut otherwise = Vec::new();
            for clause in Some(node.fields("alternative")).filter(|clauses| clauses.len() < 20)?.into_iter().rev() {
                otherwise = match clause.field("condition") {
                    Some(test) => vec![Stmt::If(expression(test), block(clause, "consequence")?, otherwise)],
                    None => block(clause, "body")?,
                };
            }
            Stmt::If(field("condition")?, block(node, "consequence")?, otherwise)
        }
        "while_statement" | "for_statement" if node.field("alternative").is_some() => return None,
        "while_statement" => {
            Stmt::Loop { test: field("condition"), tests_first: true, body: block(node, "body")?, step: Vec::new() }
        }
        "for_statement" => Stmt::Each { target: field("left")?, items: field("right")?, body: block(node, "body")? },
        "try_statement" => {
            let mut handler = None;
            for clause in node.parts().into_iter().skip(1) {
                let head = clause.text().split(':').next().filter(|_| clause.kind() == "except_clause")?;
                let catches = clause.parts().len() == 1 || head.contains("EOFError") || head.contains("Exception");
                let body = clause.parts().pop()?;
                // The exception itself cannot be shown.
                let lower = || {
                    if head.contains(" as ") {
                        vec![Stmt::Evaluate(clause.or_unsupported(None))]
                    } else {
                        statements(body.parts())
                    }
                };
                handler = handler.or_else(|| catches.then(lower));
            }
            Stmt::Try(block(node, "body")?, handler)
        }
        "assert_statement" => {
            Stmt::If(expression(node.first()?), Vec::new(), vec![Stmt::Evaluate(node.or_unsupported(None))])
        }
        "return_statement" => Stmt::Return(line, node.first().map(expression)),
        "break_statement" => Stmt::Break(line),
        "continue_statement" => Stmt::Continue(line),
        _ => return None,
    })
}

/// `from module import name`. A function becomes one that calls the module's.
fn imported(module: Node, name: Node) -> Option<Stmt> {
    let line = Some(name).filter(|name| name.kind() == "dotted_name")?.line();
    let word = |word: &str| Form::Name(word.into()).at(line);
    let member = Form::Field(Box::new(word(module.text())), name.name()).at(line);
    let parameters: &[&str] = match name.text() {
        "stdin" | "stdout" => {
            return Some(Stmt::Evaluate(Form::Assign(None, Box::new([word(name.text()), member])).at(line)));
        }
        "pow" => &["base", "exponent"],
        "sleep" | "setrecursionlimit" | "system" => &["value"],
        _ => return None,
    };
    let call = Form::Call(Box::new(member), parameters.iter().map(|own| word(own).plain()).collect()).at(line);
    Some(Stmt::Define(Function {
        line,
        name: name.name(),
        class: None,
        is_method: false,
        parameters: parameters.iter().map(|&own| variable(line, own.into(), None)).collect(),
        result: Type::Plain(Kind::Any),
        body: vec![Stmt::Return(line, Some(call))],
    }))
}

fn function(node: Node) -> Option<Function> {
    let parameter = |node: Node| {
        let name = Some(node.first().unwrap_or(node))
            .filter(|name| name.kind() == "identifier" && !node.text().starts_with('*'))?;
        let value = node.field("value").map(expression);
        Some(variable(node.line(), name.name(), value))
    };
    let body = node.field("body").filter(|body| !body.text().contains("yield"))?;
    Some(Function {
        line: node.line(),
        name: node.field("name")?.name(),
        class: None,
        is_method: false,
        parameters: node.field("parameters")?.parts().into_iter().map(parameter).collect::<Option<_>>()?,
        result: Type::Plain(Kind::Any),
        body: statements(body.parts()),
    })
}
