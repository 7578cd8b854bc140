//! The words that programs print around their moves.
//!
//! No word is needed to read a move: the pegs come in order. Words only tell which number is which, and a title
//! from a move.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sense {
    Move,
    /// The plural, or a measure word for moves.
    Moves,
    Step,
    Disk,
    /// The plural of disks or pegs.
    Many,
    Peg,
    From,
    /// What stands between source and target.
    To,
    Total,
    /// "Number" or an ordinal's ending, as in `disk no. 1` and `1号盘`.
    Sign,
    /// `第`, which makes the next number an ordinal.
    Ordinal,
    /// A measure word for disks or pegs.
    Measure,
    /// A word that marks its line as being about the solution, not part of it.
    Title,
    /// "First" or "last", with which a summary quotes a move.
    Extreme,
    Prompt,
    Filler,
    Unknown,
}

/// The sense of a lower-case word of a script that has spaces.
pub(super) fn spaced(word: &str) -> Sense {
    match word {
        "move" | "moved" | "moving" | "take" | "put" | "place" | "transfer" | "shift" | "mv" | "mov" => Sense::Move,
        "moves" | "steps" | "times" | "movements" | "movimientos" | "züge" | "ходов" => Sense::Moves,
        "step" | "turn" | "paso" | "passo" | "schritt" | "zug" | "étape" | "шаг" | "ход" | "krok" => Sense::Step,
        "disk" | "disc" | "ring" | "plate" | "dish" | "disco" | "disque" | "scheibe" | "schijf" | "dysk" | "krążek"
        | "диск" | "кольцо" | "đĩa" => Sense::Disk,
        "disks" | "discs" | "rings" | "plates" | "discos" | "disques" | "scheiben" | "дисков" | "диска" | "pegs"
        | "rods" | "poles" | "towers" => Sense::Many,
        "peg" | "rod" | "pole" | "tower" | "stack" | "post" | "pin" | "pillar" | "needle" | "stick" | "column"
        | "torre" | "poste" | "pino" | "tour" | "tige" | "stab" | "turm" | "стержень" | "стержня" => {
            Sense::Peg
        }
        "from" | "src" | "source" | "de" | "da" | "del" | "dal" | "dalla" | "desde" | "von" | "vom" | "van" | "fra"
        | "från" | "dari" | "từ" | "с" | "со" | "из" => Sense::From,
        "to" | "onto" | "into" | "dst" | "dest" | "destination" | "target" | "rightarrow" | "nach" | "zu" | "zum"
        | "auf" | "vers" | "à" | "sur" | "al" | "alla" | "hacia" | "para" | "naar" | "til" | "till" | "na" | "ke"
        | "sang" | "đến" | "на" | "в" => Sense::To,
        "total" | "sum" | "count" | "cnt" => Sense::Total,
        "no" | "nr" | "num" | "number" | "id" | "st" | "nd" | "rd" | "th" | "номер" => Sense::Sign,
        "hanoi" | "solve" | "solving" | "solved" | "goal" | "task" | "example" | "using" | "via" | "through"
        | "all" | "done" | "finished" | "complete" | "completed" | "initial" | "phase" | "time" | "entire"
        | "whole" => Sense::Title,
        "first" | "last" | "final" => Sense::Extreme,
        "enter" | "input" | "please" => Sense::Prompt,
        "the" | "top" | "of" | "then" | "now" | "next" | "finally" | "and" | "is" | "size" | "text" => Sense::Filler,
        _ => Sense::Unknown,
    }
}

/// Words of Chinese, Japanese and Korean. Of two that begin alike, the longer comes first.
const UNSPACED: &[(Sense, &[&str])] = &[
    (Sense::Title, &["汉诺塔", "漢諾塔", "河内塔", "ハノイ", "하노이", "借助", "经过", "通过", "完成", "全部", "所有"]),
    (Sense::Title, &["阶段", "階段"]),
    (Sense::Prompt, &["输入", "輸入", "入力", "입력"]),
    (Sense::Total, &["总共", "一共", "总计", "合计", "合計", "总", "共", "총"]),
    (Sense::Step, &["步骤", "步驟", "ステップ", "단계"]),
    (Sense::Moves, &["次数", "步数", "回数", "횟수", "次", "步", "回", "手", "회"]),
    (Sense::Many, &["层数", "个数", "数量", "层", "層"]),
    (Sense::Move, &["移动", "移動", "이동", "移", "搬", "挪", "放"]),
    (Sense::Disk, &["圆盘", "圓盤", "円盤", "盘子", "盘片", "碟子", "金片", "ディスク", "원판", "원반", "盘", "盤"]),
    (Sense::Peg, &["柱子", "기둥", "柱", "塔", "杆", "桿", "座", "针", "棒"]),
    (Sense::From, &["从", "從", "由"]),
    (Sense::To, &["から", "에서", "到", "至", "向", "往"]),
    (Sense::Sign, &["编号", "번째", "号", "號", "番", "번"]),
    (Sense::Ordinal, &["第"]),
    (Sense::Measure, &["个", "個", "块", "根", "枚", "개"]),
    (
        Sense::Filler,
        &["把", "将", "將", "的", "上", "为", "是", "这", "了", "を", "に", "へ", "을", "를", "으로", "로"],
    ),
];

/// The known word that begins a text of a script without spaces, as its sense and length in bytes.
pub(super) fn unspaced(text: &str) -> Option<(Sense, usize)> {
    UNSPACED.iter().find_map(|&(sense, words)| Some((sense, words.iter().find(|&word| text.starts_with(word))?.len())))
}

/// The value and length of the Chinese numeral that begins the text, if it numbers a step or a stage.
///
/// Elsewhere a numeral is only a word: `第一个盘子` is as often the top disk as disk 1.
pub(super) fn ordinal(before: &str, text: &str) -> Option<(u64, usize)> {
    const NUMBERED: [&str; 5] = ["步骤", "步", "次", "阶段", "階段"];
    let is_prefixed = before.ends_with('第');
    if !is_prefixed && !NUMBERED.iter().any(|word| word.chars().count() > 1 && before.ends_with(word)) {
        return None;
    }
    let (mut value, mut digit, mut length) = (0, 0, 0);
    for c in text.chars().take(8) {
        if let Some(found) = "零一二三四五六七八九".chars().position(|digit| digit == c) {
            digit = found as u64;
        } else if let Some(power) = "十百千".chars().position(|unit| unit == c) {
            value += std::mem::take(&mut digit).max(1) * 10u64.pow(power as u32 + 1);
        } else {
            break;
        }
        length += c.len_utf8();
    }
    let is_ordinal = !is_prefixed || NUMBERED.iter().any(|word| text[length..].starts_with(word));
    (length > 0 && is_ordinal).then_some((value + digit, length))
}

/// Whether a letter belongs to a script in which words touch their neighbours.
pub(super) fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{2e80}'..='\u{d7af}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..) && c.is_alphabetic()
}

/// Left, middle or right, as 0, 1 or 2.
pub(super) fn side(word: &str) -> Option<u8> {
    match word {
        "left" | "左" => Some(0),
        "middle" | "mid" | "center" | "centre" | "中" => Some(1),
        "right" | "右" => Some(2),
        _ => None,
    }
}
