//! Why a program does not compile, crashes, or cannot be run to its end.

use crate::eval::{Mistake, Resource};
use crate::words::{Lang, catalogue};

impl Lang {
    pub(in crate::homework) fn exceeded(self, resource: Resource) -> String {
        match resource {
            Resource::Steps | Resource::Time => self.ran_too_long(),
            Resource::Depth => self.recursed_too_deep(),
            Resource::Memory => self.took_too_much_memory(),
            Resource::Output => self.printed_too_much(),
        }
    }

    /// It follows the number of a line.
    pub(in crate::homework) fn mistake(self, mistake: &Mistake) -> String {
        match mistake {
            Mistake::Syntax => self.has_syntax_error(),
            Mistake::StrayCharacter(character) => self.has_stray_character(character),
            Mistake::UnclosedString => self.has_unclosed_string(),
            Mistake::Unmatched(bracket) => self.has_no_partner(bracket),
            Mistake::Indentation => self.has_wrong_indentation(),
            Mistake::NoBody => self.has_no_body(),
            Mistake::NoMain => self.has_no_main(),
            Mistake::NoHeader => self.names_no_header(),
            Mistake::UnknownHeader(header) => self.has_unknown_header(header),
            Mistake::Ambiguous(name) => self.clashes_with_library(name),
            Mistake::Conflicting(name) => self.differs_from_prototype(name),
            Mistake::Constant(name) => self.is_constant(name),
            Mistake::LateGlobal(name) => self.has_late_global(name),
            Mistake::Uncaught(name) => self.may_throw(name),
            Mistake::Return => self.return_does_not_fit(),
            Mistake::Undeclared(name) => self.is_undeclared(name),
            Mistake::Redeclared(name) => self.is_redeclared(name),
            Mistake::NotStatic(name) => self.is_not_static(name),
            Mistake::Unreachable => self.is_unreachable(),
            Mistake::Unset(name) => self.is_unset(name),
            Mistake::NoResult => self.has_no_result(),
            Mistake::Arguments(function) => self.arguments_do_not_fit(function),
            Mistake::Types => self.has_wrong_type(),
            Mistake::TextAsNumber => self.text_as_number(),
            Mistake::Placeholder(placeholder) => self.placeholder_does_not_fit(placeholder),
            Mistake::NoAddress => self.has_no_address(),
            Mistake::Index => self.index_out_of_range(),
            Mistake::Key => self.has_no_such_key(),
            Mistake::DivisionByZero => self.divides_by_zero(),
            Mistake::Shift => self.shifts_too_far(),
            Mistake::NotANumber => self.text_is_no_number(),
            Mistake::Reported(words) => self.system_reports(words),
        }
    }
}

catalogue! {
    cannot_run(code) = "the built-in evaluator cannot run `{code}`.", "内置解释器不支持这种写法：`{code}`。";
    cannot_parse(code) = "the built-in evaluator cannot make out `{code}`, which may or may not be a syntax error.", "内置解释器看不懂 `{code}`，不能确定是不是语法错误。";
    may_overrun() = "it goes past the end of an array, which a real run may or may not survive.", "数组下标越界，实际运行时不一定会出错。";
    may_be_slow() = "It had not ended when it was stopped, though it may only be slow.", "程序迟迟不结束，已被中止，但也可能只是比较慢。";
    advise_compile() = " --compile hands it to the system.", "加上 --compile 可交给系统的编译器。";
    needs_missing_library() = "It needs a library, a file or a permission that it does not get here.", "程序需要某个库、文件或权限，而这里没有。";
    wants_more_input() =
        "It waits for more input than it was given.", "程序还在等待更多的输入。",
        advice " --input says what to type.", "可以用 --input 指定输入的内容。";

    system_reports(words) = "It fails: {words}", "运行失败：{words}";
    ran_too_long() = "It had not ended when it was stopped.", "程序迟迟不结束，已被中止。";
    never_ends_at(line) = "It never ends: the loop at line {line} goes round without a change.", "程序永远不会结束：第 {line} 行所在的循环一直在原地打转。";
    recursed_too_deep() = "The calls go deeper and deeper, and reach no base case.", "递归越来越深，到不了递归出口。";
    took_too_much_memory() = "It takes ever more memory, and was stopped.", "程序占用的内存太多，已被中止。";
    printed_too_much() = "It prints far more than the moves, and was stopped.", "输出远远多于应有的步骤，已被中止。";

    has_syntax_error() = "there is a syntax error here, or just before.", "这里或前面不远处有语法错误。";
    has_stray_character(character) = "`{character}` may stand only in a string or a comment.", "`{character}` 只能出现在字符串或注释里。";
    has_unclosed_string() = "a string or a comment begins here, and is not closed.", "这里开始的字符串或注释没有结束。";
    has_no_partner(bracket) = "`{bracket}` has no partner.", "`{bracket}` 没有配对。";
    has_wrong_indentation() = "the indentation is wrong, and it decides which statements belong together.", "缩进不对；缩进决定了哪些语句属于同一块。";
    has_no_body() = "this needs a body: at least one indented statement below it.", "这里缺少内容：下面至少要有一条缩进的语句。";
    has_no_main() = "It has no `main`, and no function that could be called with a number of disks.", "程序没有 `main`，也没有可以传入盘数来调用的函数。";
    names_no_header() = "`#include` names no header. A web page may have swallowed the part in `<>`.", "`#include` 后面没有头文件名。从网页复制时，`<>` 里的内容可能会丢失。";
    has_unknown_header(header) = "there is no header or module `{header}`.", "没有名为 `{header}` 的头文件或模块。";
    clashes_with_library(name) = "the library has a `{name}` too, so this name is ambiguous.", "标准库里也有 `{name}`，这个名字有歧义。";
    differs_from_prototype(name) = "`{name}` is defined otherwise than it was declared.", "`{name}` 的定义与前面的声明不一致。";
    is_constant(name) = "`{name}` is a constant, and cannot be changed.", "`{name}` 是常量，不能修改。";
    has_late_global(name) = "`global {name}` must come before the function first uses `{name}`.", "`global {name}` 要写在函数第一次用到 `{name}` 之前。";
    may_throw(name) = "`{name}` may throw an exception, which must be caught or declared with `throws`.", "`{name}` 可能抛出异常，必须捕获，或用 `throws` 声明。";
    return_does_not_fit() = "this `return` does not fit the type of the function's result.", "这条 `return` 与函数的返回类型不符。";
    is_undeclared(name) = "`{name}` is not defined.", "`{name}` 没有定义。";
    is_redeclared(name) = "`{name}` is declared twice.", "`{name}` 重复定义了。";
    is_not_static(name) = "`{name}` is not static, so a static method cannot use it.", "`{name}` 不是 static 的，静态方法不能直接使用它。";
    is_unreachable() = "what follows this can never run.", "它后面的语句永远执行不到。";
    is_unset(name) = "`{name}` is used before it has a value.", "`{name}` 还没有赋初值就被使用了。";
    has_no_result() = "a function's result is needed, and it returns none.", "这里要用函数的返回值，但函数没有返回值。";
    arguments_do_not_fit(function) = "the arguments do not fit the parameters of `{function}`.", "实参与 `{function}` 的形参对不上。";
    has_wrong_type() = "a value has the wrong type.", "值的类型不对。";
    text_as_number() = "a string is used as a number.", "把字符串当成数字来用了。";
    placeholder_does_not_fit(placeholder) = "`{placeholder}` does not fit the values that are given.", "`{placeholder}` 与给出的值不匹配。";
    has_no_address() = "`scanf` needs the variable's address, with `&`.", "`scanf` 需要变量的地址，要加 `&`。";
    index_out_of_range() = "there is no element at that place.", "下标越界，或者从空的列表里取元素。";
    has_no_such_key() = "the dictionary has no such key.", "字典里没有这个键。";
    divides_by_zero() = "it divides by zero.", "除数为零。";
    shifts_too_far() = "it shifts by a number of bits that is out of range.", "移位的位数超出了范围。";
    text_is_no_number() = "the text is not a whole number.", "这段文字不是整数。";
}
