//! Python's classes and statements.

mod expressions;

use expressions::{expression, expressions};

use super::Node;
use crate::eval::form::{
    Action, Class, Expr, Form, Function, Import, Kind, Name, Span, Stmt, Type, Unit, Variable, YIELDED,
};
use crate::eval::{names, walk};

/// It leaves nothing out: what cannot be lowered stands in its place, and is refused when it is reached.
pub(super) fn lower(root: Node, unit: &mut Unit) -> Vec<Span> {
    unit.imports = root.descendants().into_iter().filter_map(imports).flatten().collect();
    for node in root.parts() {
        match node.kind() {
            "class_definition" if class(node, unit).is_some() => {}
            _ => unit.top.extend(statements([node])),
        }
    }
    Vec::new()
}

/// `input = sys.stdin.readline` is an import in all but its words.
fn imports(node: Node) -> Option<Vec<Import>> {
    let path = |module: Node, member: Option<&str>| match (
        node.files().iter().any(|file| file.is_called(module.text())),
        member,
    ) {
        (true, member) => Some(member.unwrap_or_default().into()),
        _ if !names::is_python_module(module.text()) => None,
        (false, Some(member)) => Some(format!("{}.{member}", module.text()).into()),
        (false, None) => Some(module.name()),
    };
    let import = |path, name: Option<&str>| Import { span: node.span(), path, name: name.map(Name::from) };
    let named = |own: Node<'_>| (own.field("name").unwrap_or(own).name(), own.field("alias").map(Node::name));
    match node.kind() {
        "import_statement" => {
            let one = |own: Node| {
                Some(import(
                    path(own.field("name").unwrap_or(own), None)?,
                    Some(own.field("alias").unwrap_or(own).text()),
                ))
            };
            node.parts().into_iter().map(one).collect()
        }
        "import_from_statement" => {
            let one = |own: Node| match named(own) {
                _ if own.kind() == "wildcard_import" => Some(import(path(node.first()?, None)?, None)),
                (member, alias) => {
                    Some(import(path(node.first()?, Some(&member))?, Some(alias.as_ref().unwrap_or(&member))))
                }
            };
            node.parts().into_iter().skip(1).map(one).collect()
        }
        "assignment" => {
            let (name, value) =
                (node.field("left").filter(|name| name.kind() == "identifier")?, node.field("right")?.text());
            let value = value.strip_prefix("sys.").unwrap_or(value);
            matches!(value, "stdin.readline" | "stdout.write")
                .then(|| vec![import(format!("sys.{value}").into(), Some(name.text()))])
        }
        _ => None,
    }
}

fn class(node: Node, unit: &mut Unit) -> Option<()> {
    let (name, mut fields, mut methods) = (node.field("name")?.name(), Vec::new(), Vec::new());
    node.field("superclasses").is_none_or(|bases| matches!(bases.text(), "()" | "(object)")).then_some(())?;
    for member in node.field("body")?.parts() {
        let is_static = member.kind() == "decorated_definition" && member.first()?.text() == "@staticmethod";
        match statement(if is_static { member.field("definition")? } else { member })? {
            Action::Define(method) if !method.parameters.iter().flat_map(|own| &own.value).all(is_constant) => {
                return None;
            }
            // They run unasked only where an object is shown, which is refused.
            Action::Define(method) if matches!(&*method.name, "__str__" | "__repr__") => {}
            Action::Define(method)
                if !method.name.starts_with("__") || !method.name.ends_with("__") || &*method.name == "__init__" =>
            {
                methods.push(Function { class: Some(name.clone()), is_method: !is_static, ..method });
            }
            Action::Evaluate(Expr { form: Form::Assign(None, sides), .. }) if is_constant(&sides[1]) => {
                let [Expr { span, form: Form::Name(name) }, value] = *sides else { return None };
                fields.push(variable(span, name, Some(value)));
            }
            Action::Evaluate(docstring) if is_constant(&docstring) => {}
            _ => return None,
        }
    }
    unit.functions.extend(methods);
    unit.classes.push(Class { span: node.span(), name, fields });
    Some(())
}

fn is_constant(value: &Expr) -> bool {
    matches!(value.form, Form::Int(..) | Form::Float(..) | Form::Text(_) | Form::Null)
}

fn variable(span: Span, name: Name, value: Option<Expr>) -> Variable {
    Variable::new(span, name, Type::Plain(Kind::Any), value)
}

fn statements<'a>(nodes: impl IntoIterator<Item = Node<'a>>) -> Vec<Stmt> {
    let lower = |node: Node| {
        let own = statement(node).unwrap_or_else(|| Action::Evaluate(node.or_unsupported(None)));
        annotations(node).into_iter().chain([own.at(node.span())])
    };
    nodes.into_iter().flat_map(lower).collect()
}

/// A `def` evaluates its annotations, so each name in them must be known.
fn annotations(node: Node) -> Vec<Stmt> {
    let is_evaluated = node.kind() == "function_definition" && !node.source().contains("__future__");
    let head = ["parameters", "return_type"].into_iter().filter(|_| is_evaluated).filter_map(|part| node.field(part));
    let types = head.flat_map(Node::descendants).filter(|part| part.kind() == "type").filter_map(Node::first);
    let names = types.filter_map(|of| of.descendants().into_iter().find(|name| name.kind() == "identifier"));
    names.map(|name| Form::Library("<annotation>", vec![expression(name)]).at(name.span()).evaluated()).collect()
}

fn statement(node: Node) -> Option<Action> {
    let (span, block) = (node.span(), |node: Node, name| Some(statements(node.field(name)?.parts())));
    let field = |name| node.field(name).map(expression);
    Some(match node.kind() {
        "import_statement" | "import_from_statement" => imports(node).map(|_| Action::Block(Vec::new()))?,
        "expression_statement" if imports(node.first()?).is_some() => Action::Block(Vec::new()),
        "expression_statement" if node.parts().len() == 1 => Action::Evaluate(expression(node.first()?)),
        "expression_statement" => Action::Evaluate(Form::Tuple(expressions(node)).at(span)),
        "pass_statement" | "future_import_statement" => Action::Evaluate(Form::Null.at(span)),
        "function_definition" if node.text().starts_with("def") => Action::Define(function(node)?),
        "delete_statement" => {
            let Form::Index(sides) = expression(node.first()?).form else { return None };
            let [list, index] = *sides;
            Action::Evaluate(
                Form::Call(Box::new(Form::Field(Box::new(list), "pop".into()).at(span)), vec![index.plain()]).at(span),
            )
        }
        "global_statement" | "nonlocal_statement" => {
            let share =
                |name: Node| Action::Share { name: name.name(), is_global: node.kind() == "global_statement" }.at(span);
            Action::Block(node.parts().into_iter().map(share).collect())
        }
        "if_statement" => {
            let mut otherwise = Vec::new();
            for clause in Some(node.fields("alternative")).filter(|clauses| clauses.len() < 20)?.into_iter().rev() {
                otherwise = match clause.field("condition") {
                    Some(test) => vec![
                        Action::If(expression(test), block(clause, "consequence")?, otherwise)
                            .at(clause.span().up_to(span)),
                    ],
                    None => block(clause, "body")?,
                };
            }
            Action::If(field("condition")?, block(node, "consequence")?, otherwise)
        }
        "while_statement" | "for_statement" if node.field("alternative").is_some() => return None,
        "while_statement" => {
            Action::Loop { test: field("condition"), tests_first: true, body: block(node, "body")?, step: Vec::new() }
        }
        "for_statement" => Action::Each { target: field("left")?, items: field("right")?, body: block(node, "body")? },
        "try_statement" => {
            let mut handler = None;
            for clause in node.parts().into_iter().skip(1) {
                let head = clause.text().split(':').next().filter(|_| clause.kind() == "except_clause")?;
                let catches = clause.parts().len() == 1 || head.contains("EOFError") || head.contains("Exception");
                let body = clause.parts().pop()?;
                // The exception itself cannot be shown.
                let lower = || {
                    if head.contains(" as ") {
                        vec![clause.or_unsupported(None).evaluated()]
                    } else {
                        statements(body.parts())
                    }
                };
                handler = handler.or_else(|| catches.then(lower));
            }
            Action::Try(block(node, "body")?, handler)
        }
        "assert_statement" => {
            Action::If(expression(node.first()?), Vec::new(), vec![node.or_unsupported(None).evaluated()])
        }
        "return_statement" => Action::Return(node.first().map(expression)),
        "break_statement" => Action::Break,
        "continue_statement" => Action::Continue,
        _ => return None,
    })
}

fn function(node: Node) -> Option<Function> {
    let parameter = |node: Node| {
        let name = Some(node.first().unwrap_or(node))
            .filter(|name| name.kind() == "identifier" && !node.text().starts_with('*'))?;
        Some(variable(name.span(), name.name(), node.field("value").map(expression)))
    };
    let (name, mut body) = (node.field("name")?, statements(node.field("body")?.parts()));
    if walk::expressions(&body).iter().any(|part| part.mentions(YIELDED)) {
        body = gathering(body, name.text(), node.span())?;
    }
    Some(Function {
        span: node.span(),
        name: name.name(),
        name_span: name.span(),
        class: None,
        is_method: false,
        parameters: node.field("parameters")?.parts().into_iter().map(parameter).collect::<Option<_>>()?,
        result: Type::Plain(Kind::Any),
        body,
    })
}

/// A generator that has no effects may as well give all its items at once.
fn gathering(body: Vec<Stmt>, name: &str, span: Span) -> Option<Vec<Stmt>> {
    let has_effect = |part: &Expr| match part.call() {
        Some((callee, _)) => {
            !part.parts()[0].mentions(YIELDED) && ![name, "range", "str", "format"].contains(&&**callee)
        }
        None => part.target().is_some_and(|target| target.name().is_none()),
    };
    let shares = |statement: &&Stmt| matches!(statement.action, Action::Share { .. } | Action::Return(Some(_)));
    (!walk::expressions(&body).into_iter().any(has_effect) && !walk::statements(&body).iter().any(shares))
        .then_some(())?;
    let list = Form::Library("<list>", Vec::new()).at(span);
    Some([vec![Action::Declare(variable(span, YIELDED.into(), Some(list))).at(span)], body].concat())
}
