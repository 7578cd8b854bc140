//! The kinds of fix. Each is a file with its detection, its edit, its sentence in both languages, and its tests.

mod address;
mod argument_count;
mod assignment_in_heading;
mod assignment_in_test;
mod base_case;
mod base_test;
mod brackets;
mod call_within;
mod closing_quote;
mod colon;
mod comma;
mod constant;
mod declaration;
mod early_return;
mod empty_body;
mod escaped_quotes;
mod extent;
mod extra_step;
mod falls_through;
mod first_value;
mod formula;
mod fraction;
mod full_width;
mod global;
mod header;
mod increment;
mod input_is_text;
mod keyword;
mod late_count;
mod local_count;
mod main_guard;
mod margin;
mod missing_count;
mod missing_step;
mod never_called;
mod not_static;
mod number_in_text;
mod off_by_one;
mod order;
mod parameter_order;
mod pegs_of_call;
mod placeholder;
mod power;
mod print_brackets;
mod printed;
mod quoted_letters;
mod quotes;
mod result;
mod semicolon;
mod size_of_call;
mod spelling;
mod stream_arrows;
mod variable;

use super::case::Case;

pub(super) struct Rule {
    /// Its name in a class's tally, in English and in Chinese.
    pub(super) kind: [&'static str; 2],
    pub(super) when: When,
    /// What its edits cost beyond the tokens that they change. One that adds or deletes undoes more of a student's plan.
    pub(super) cost: usize,
    pub(super) propose: fn(&mut Case),
}

/// The programs for which a rule is asked. What the first two kinds find is a mistake even if no whole fix follows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum When {
    Unparsed,
    /// One that does not parse, does not compile, crashes or never starts.
    Refused,
    /// The same, but for one that does not parse.
    Stopped,
    /// Any at all. What it finds may be meant.
    Always,
    /// Any that parses, even if its output cannot be read. Such a program may be right, so its rules must be sure signs.
    Unread,
    /// One that runs and is wrong.
    Wrong,
}

/// Among edits of one cost, those of earlier rules are tried first.
pub(super) const RULES: &[&Rule] = &[
    &full_width::RULE,
    &escaped_quotes::RULE,
    &semicolon::RULE,
    &colon::RULE,
    &brackets::RULE,
    &empty_body::RULE,
    &comma::RULE,
    &closing_quote::RULE,
    &keyword::RULE,
    &increment::RULE,
    &print_brackets::RULE,
    &margin::RULE,
    &assignment_in_test::RULE,
    &assignment_in_heading::RULE,
    &header::RULE,
    &declaration::RULE,
    &spelling::RULE,
    &main_guard::RULE,
    &call_within::RULE,
    &never_called::RULE,
    &not_static::RULE,
    &constant::RULE,
    &result::RULE,
    &quotes::RULE,
    &variable::RULE,
    &first_value::RULE,
    &global::RULE,
    &input_is_text::RULE,
    &number_in_text::RULE,
    &address::RULE,
    &stream_arrows::RULE,
    &fraction::RULE,
    &placeholder::RULE,
    &quoted_letters::RULE,
    &pegs_of_call::RULE,
    &argument_count::RULE,
    &size_of_call::RULE,
    &parameter_order::RULE,
    &printed::RULE,
    &base_test::RULE,
    &base_case::RULE,
    &falls_through::RULE,
    &extent::RULE,
    &early_return::RULE,
    &order::RULE,
    &missing_step::RULE,
    &extra_step::RULE,
    &missing_count::RULE,
    &late_count::RULE,
    &local_count::RULE,
    &power::RULE,
    &formula::RULE,
    &off_by_one::RULE,
];

/// A sentence in English and in Chinese, each a format string.
macro_rules! why {
    ($english:literal, $chinese:literal) => {
        $crate::homework::repair::edit::Sentence(format!($english), format!($chinese))
    };
}
use why;

mod kinds {
    pub(super) const SYNTAX: [&str; 2] = ["syntax", "语法错误"];
    pub(super) const FULL_WIDTH: [&str; 2] = ["full-width punctuation", "全角标点"];
    pub(super) const BLOCKS: [&str; 2] = ["braces or indentation", "花括号或缩进"];
    pub(super) const START: [&str; 2] = ["never started", "没有调用"];
    pub(super) const ARGUMENTS: [&str; 2] = ["a call's arguments", "调用的实参"];
    pub(super) const SIZE: [&str; 2] = ["the size passed on", "递归的盘数"];
    pub(super) const BASE_CASE: [&str; 2] = ["the base case", "递归出口"];
    pub(super) const ASSIGNMENT: [&str; 2] = ["= for ==", "把 == 写成 ="];
    pub(super) const NUMBER: [&str; 2] = ["a number", "数值"];
    pub(super) const PRINTED: [&str; 2] = ["what is printed", "输出的内容"];
    pub(super) const STEPS: [&str; 2] = ["the steps and their order", "步骤及其顺序"];
    pub(super) const COUNT: [&str; 2] = ["counting", "计数有误"];
    pub(super) const INPUT: [&str; 2] = ["reading the input", "读入有误"];
    pub(super) const TYPES: [&str; 2] = ["types", "类型"];
}
