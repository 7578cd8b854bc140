//! The statements and expressions that C, C++ and Java share.

use super::{Node, c, java, tokens};
use crate::eval::dialect::{Grammar, Strings};
use crate::eval::form::{Action, Argument, Expr, Form, Kind, Name, Span, Stmt, Type, Variable, Width};

pub(super) fn statements<'a>(nodes: impl IntoIterator<Item = Node<'a>>) -> Vec<Stmt> {
    let lower = |node| statement(node).unwrap_or_else(|| vec![node.or_unsupported(None).evaluated()]);
    nodes.into_iter().flat_map(lower).collect()
}

pub(super) fn declarations(variables: Vec<Variable>, span: Span) -> Vec<Stmt> {
    variables.into_iter().map(|variable| Action::Declare(variable).at(span)).collect()
}

fn statement(node: Node) -> Option<Vec<Stmt>> {
    let (field, span) = (|name| statements(node.field(name)), node.span());
    let is_bracketed =
        |test: &Node| test.is(&["condition_clause", "parenthesized_expression"]) && test.parts().len() == 1;
    let test =
        || node.field("condition").map(|test| expression(test.first().filter(|_| is_bracketed(&test)).unwrap_or(test)));
    let action = match node.kind() {
        "else_clause" => return Some(statements(node.parts())),
        "declaration" => return Some(declarations(c::variables(node)?, span)),
        "local_variable_declaration" => return Some(declarations(java::variables(node)?, span)),
        ";" if node.dialect().checks_flow && node.parent()?.kind() == "block" => return Some(Vec::new()),
        ";" | "using_declaration" => Action::Block(Vec::new()),
        "expression_statement" => {
            node.first().map_or(Action::Block(Vec::new()), |value| Action::Evaluate(expression(value)))
        }
        "compound_statement" | "block" | "constructor_body" => Action::Block(statements(node.parts())),
        "if_statement" => Action::If(test()?, field("consequence"), field("alternative")),
        "while_statement" | "do_statement" => {
            Action::Loop { test: test(), tests_first: node.kind() != "do_statement", body: field("body"), step: vec![] }
        }
        "for_statement" => {
            let mut block = statements([node.fields("initializer"), node.fields("init")].concat());
            let step = statements(node.fields("update"));
            block.push(Action::Loop { test: test(), tests_first: true, body: field("body"), step }.at(span));
            Action::Block(block)
        }
        "enhanced_for_statement" => {
            let name = node.field("name")?;
            let variable = Variable::new(name.span(), name.name(), java::type_of(node.field("type")?)?, None);
            each(variable, node.field("value")?, field("body"), span)
        }
        "for_range_loop" => {
            let body = field("body");
            each(c::loop_variable(node, &body)?, node.field("right")?, body, span)
        }
        "switch_statement" | "switch_expression" => Action::Switch(test()?, cases(node.field("body")?)?),
        "try_statement" | "try_with_resources_statement" if node.dialect().grammar == Grammar::Java => {
            java::attempt(node)?
        }
        "return_statement" => Action::Return(node.first().map(expression)),
        "break_statement" if node.first().is_none() => Action::Break,
        "continue_statement" if node.first().is_none() => Action::Continue,
        _ => Action::Evaluate(expression(node)),
    };
    Some(vec![action.at(span)])
}

fn each(variable: Variable, items: Node, body: Vec<Stmt>, span: Span) -> Action {
    let (target, items) = (Form::Name(variable.name.clone()).at(variable.span), expression(items));
    Action::Block(vec![Action::Declare(variable).at(span), Action::Each { target, items, body }.at(span)])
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
pub(super) fn this(span: Span) -> Variable {
    Variable::new(span, "this".into(), Type::Plain(Kind::Any), None)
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
            tokens::number(node.text(), node.span(), node.dialect())?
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
                Some(by) => Form::Assign(Some(by), Box::new([target, Form::Int(1, Width::I32).at(node.span())])),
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
    match (node.dialect().strings, &text.encode_utf16().collect::<Vec<_>>()[..]) {
        (Strings::Utf16, &[code]) => Some(Form::Int(code.into(), Width::Utf16)),
        (Strings::Bytes, &[code @ ..128]) => Some(Form::Int(code.into(), Width::Char)),
        // Several letters make an `int`, of which a `char` keeps the last.
        (Strings::Bytes, [_, _] | [_, _, _]) if text.is_ascii() => {
            Some(Form::Int(text.bytes().fold(0, |code, byte| code << 8 | i128::from(byte)), Width::I32))
        }
        _ => None,
    }
}
