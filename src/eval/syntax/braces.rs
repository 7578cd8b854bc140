//! The statements and expressions that C, C++ and Java share.

use super::{Node, c, java, tokens};
use crate::eval::dialect::{Grammar, Strings};
use crate::eval::form::{Argument, Expr, Form, Kind, Name, Stmt, Storage, Type, Variable, Width};

pub(super) fn statements<'a>(nodes: impl IntoIterator<Item = Node<'a>>) -> Vec<Stmt> {
    let lower = |node| statement(node).unwrap_or_else(|| vec![Stmt::Evaluate(node.or_unsupported(None))]);
    nodes.into_iter().flat_map(lower).collect()
}

fn statement(node: Node) -> Option<Vec<Stmt>> {
    let field = |name| statements(node.field(name));
    let test = || node.field("condition").map(expression);
    Some(vec![match node.kind() {
        ";" => return Some(Vec::new()),
        "else_clause" => return Some(statements(node.parts())),
        "expression_statement" => return Some(node.first().map(expression).map(Stmt::Evaluate).into_iter().collect()),
        "declaration" => return Some(c::variables(node)?.into_iter().map(Stmt::Declare).collect()),
        "local_variable_declaration" => return Some(java::variables(node)?.into_iter().map(Stmt::Declare).collect()),
        "compound_statement" | "block" | "constructor_body" => Stmt::Block(statements(node.parts())),
        "using_declaration" => Stmt::Block(Vec::new()),
        "if_statement" => Stmt::If(test()?, field("consequence"), field("alternative")),
        "while_statement" | "do_statement" => {
            Stmt::Loop { test: test(), tests_first: node.kind() != "do_statement", body: field("body"), step: vec![] }
        }
        "for_statement" => {
            let mut block = statements([node.fields("initializer"), node.fields("init")].concat());
            let step = statements(node.fields("update"));
            block.push(Stmt::Loop { test: test(), tests_first: true, body: field("body"), step });
            Stmt::Block(block)
        }
        "enhanced_for_statement" => {
            let (line, name) = (node.line(), node.field("name")?.name());
            let variable = Variable {
                line,
                name: name.clone(),
                of: java::type_of(node.field("type")?)?,
                storage: Storage::Own,
                value: None,
            };
            let (target, items) = (Form::Name(name).at(line), expression(node.field("value")?));
            Stmt::Block(vec![Stmt::Declare(variable), Stmt::Each { target, items, body: field("body") }])
        }
        "switch_statement" | "switch_expression" => Stmt::Switch(test()?, cases(node.field("body")?)?),
        "try_statement" | "try_with_resources_statement" if node.dialect().grammar == Grammar::Java => {
            java::attempt(node)?
        }
        "return_statement" => Stmt::Return(node.line(), node.first().map(expression)),
        "break_statement" if node.first().is_none() => Stmt::Break(node.line()),
        "continue_statement" if node.first().is_none() => Stmt::Continue(node.line()),
        _ => Stmt::Evaluate(expression(node)),
    }])
}

fn cases(body: Node) -> Option<Vec<(Option<Expr>, Vec<Stmt>)>> {
    let mut cases = Vec::new();
    for group in body.parts() {
        let mut parts = group.parts();
        match group.kind() {
            "case_statement" => {
                let label = group.field("value").map(|_| expression(parts.remove(0)));
                cases.push((label, statements(parts)));
            }
            "switch_block_statement_group" => {
                for part in parts {
                    match part.kind() {
                        "switch_label" if part.parts().len() > 1 => return None,
                        "switch_label" => cases.push((part.first().map(expression), Vec::new())),
                        _ => cases.last_mut()?.1.extend(statements([part])),
                    }
                }
            }
            _ => return None,
        }
    }
    Some(cases)
}

pub(super) fn expression(node: Node) -> Expr {
    node.or_unsupported(form(node))
}

pub(super) fn expressions(list: Node) -> Vec<Expr> {
    list.parts().into_iter().map(expression).collect()
}

pub(super) fn arguments(list: Node) -> Vec<Argument> {
    expressions(list).into_iter().map(Expr::plain).collect()
}

/// The hidden first parameter of a method.
pub(super) fn this(line: u32) -> Variable {
    Variable { line, name: "this".into(), of: Type::Plain(Kind::Any), storage: Storage::Own, value: None }
}

fn form(node: Node) -> Option<Form> {
    let field = |name| node.field(name).map(expression);
    let sides = || Some(Box::new([field("left")?, field("right")?]));
    let symbol = || node.field("operator").map(Node::text);
    Some(match node.kind() {
        "identifier" => Form::Name(node.name()),
        "true" | "false" => Form::Int(node.text().eq_ignore_ascii_case("true").into(), Width::Bool),
        "null" | "null_literal" => Form::Null,
        "number_literal" | "decimal_integer_literal" | "hex_integer_literal" | "decimal_floating_point_literal" => {
            tokens::number(node.text(), node.dialect())?
        }
        "string_literal" => Form::Text(string(node)?),
        "char_literal" | "character_literal" => character(node)?,
        "parenthesized_expression" | "condition_clause" if node.parts().len() == 1 => form(node.first()?)?,
        "unary_expression" => Form::Unary(tokens::prefix(symbol()?)?, Box::new(expression(node.first()?))),
        "binary_expression" => match symbol()? {
            "&&" | "and" => Form::And(sides()?),
            "||" | "or" => Form::Or(sides()?),
            symbol => Form::Binary(tokens::operator(symbol)?, sides()?),
        },
        "assignment_expression" => match symbol()?.strip_suffix('=')? {
            "" => Form::Assign(None, sides()?),
            symbol => Form::Assign(Some(tokens::operator(symbol)?), sides()?),
        },
        "update_expression" => {
            let (target, parts) = (expression(node.first()?), node.tokens());
            match tokens::operator(parts.first()?.text()) {
                Some(by) => Form::Assign(Some(by), Box::new([target, Form::Int(1, Width::I32).at(node.line())])),
                None => Form::Postfix(tokens::operator(parts.last()?.text())?, Box::new(target)),
            }
        }
        "conditional_expression" | "ternary_expression" => {
            Form::Choice(Box::new([field("condition")?, field("consequence")?, field("alternative")?]))
        }
        "initializer_list" | "array_initializer" => Form::Items(expressions(node)),
        _ if node.dialect().grammar == Grammar::Java => java::form(node)?,
        _ => c::form(node)?,
    })
}

pub(super) fn string(node: Node) -> Option<Name> {
    let text = node.text().strip_prefix('"')?.strip_suffix('"').filter(|text| !text.starts_with('"'))?;
    tokens::unescape(text, node.dialect()).map(Name::from)
}

fn character(node: Node) -> Option<Form> {
    let text = tokens::unescape(node.text().strip_prefix('\'')?.strip_suffix('\'')?, node.dialect())?;
    let &[code] = &text.encode_utf16().collect::<Vec<_>>()[..] else { return None };
    match node.dialect().strings {
        Strings::Utf16 => Some(Form::Int(code.into(), Width::Utf16)),
        _ => text.is_ascii().then(|| Form::Int(code.into(), Width::Char)),
    }
}
