//! What to say of a text that reads in more than one way.

use itertools::Itertools;

use super::{Lang, Remedy, Text, catalogue, quoted};
use crate::read::Ambiguity;

/// What was not understood, and the option that settles it.
pub(super) fn ambiguity_error(ambiguity: Ambiguity, words: &[String], are_all_names: bool, say: Lang) -> Text {
    if let Some(codes) = letters_as_codes(&words.join(" "), say) {
        return codes.into();
    }
    let (problem, advice) = match ambiguity {
        Ambiguity::Source => return say.ambiguous_source().into(),
        Ambiguity::Numbers => return say.ambiguous_numbers().offering(Remedy::Format),
        Ambiguity::PegNumbers if are_all_names => {
            (say.ambiguous_peg_numbers(), say.say_which_numbers(words.join(","), (1..=words.len()).join(",")))
        }
        Ambiguity::PegNumbers => (say.ambiguous_peg_numbers(), say.list_the_names()),
        Ambiguity::PegNames if words.is_empty() => (say.ambiguous_peg_names(), say.list_the_names()),
        Ambiguity::PegNames => {
            let found = say.ambiguous_peg_words(words.iter().map(|word| quoted(word)).join(&say.comma()));
            (found, if are_all_names { say.list_the_names_as(words.join(",")) } else { say.list_the_names() })
        }
    };
    let text = Text::from(problem).advising(&advice).offering(Remedy::Names(are_all_names.then(|| words.join(","))));
    match ambiguity {
        Ambiguity::PegNumbers if are_all_names => text.offering(Remedy::Names(Some((1..=words.len()).join(",")))),
        _ => text,
    }
}

/// Says so if a line holds the codes of two of the usual letters for pegs, and no such letter itself.
pub(crate) fn letters_as_codes(line: &str, say: Lang) -> Option<String> {
    let is_peg = |code: &u8| matches!(code.to_ascii_uppercase(), b'A'..=b'C' | b'X'..=b'Z');
    let mut words = line.split(|c: char| !c.is_ascii_alphanumeric());
    let codes = words.clone().filter_map(|word| word.parse().ok().filter(is_peg)).take(2).collect_tuple();
    let (first, second): (u8, u8) =
        codes.filter(|_| !words.any(|word| matches!(word.as_bytes(), [letter] if is_peg(letter))))?;
    Some(say.symptom_codes(first, second, char::from(first), char::from(second)))
}

catalogue! {
    ambiguous_peg_numbers() = "the moves number their pegs both from 0 and from 1.", "这些步骤里的柱号既像从 0 开始，又像从 1 开始。";
    say_which_numbers(from_zero, from_one) = " Say which with --names {from_zero} or --names {from_one}.", "请用 --names {from_zero} 或 --names {from_one} 指明。";
    ambiguous_peg_names() = "the moves call their pegs by names whose order is not known.", "无法确定这些步骤里柱名的顺序。";
    ambiguous_peg_words(words) = "the moves call their pegs {words}, and which peg is which is not known.", "这些步骤里的柱名是 {words}，无法确定各指哪根柱。";
    list_the_names() = " List them all from left to right with --names.", "请用 --names 从左到右列出全部柱名。";
    list_the_names_as(names) = " List them from left to right, as in --names {names}.", "请从左到右列出柱名，如 --names {names}。";
    ambiguous_numbers() =
        "it is not clear which number of a move is which.",
        "无法确定每一步里各个数字的含义。",
        advice " State the layout with --format: one move as the text writes it, with {{step}}, {{disk}}, {{from}} and {{to}} in their places.",
        "请用 --format 指明：照原样写出一步，在相应的位置填上 {{step}}、{{disk}}、{{from}} 和 {{to}}。";

    symptom_codes(first, second, first_letter, second_letter) =
        "{first} and {second} are the codes of the letters {first_letter} and {second_letter}: the pegs are printed as numbers. Make them char and not int, and in C print them with %c and not %d.",
        "{first} 和 {second} 是字母 {first_letter} 和 {second_letter} 的 ASCII 码，柱名被当成整数输出了。参数类型要用 char 而不是 int；C 语言里要用 %c 而不是 %d。";

    ambiguous_source() =
        "the moves name only a disk and its target, which does not tell equal disks apart. Write each move's source too.",
        "这些步骤只写了盘号和终点，分不清是同样大的盘中的哪一个。请把每一步的起点也写出来。";
}
