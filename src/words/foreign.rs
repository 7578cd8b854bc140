//! What to say of a file that is no list of moves.

use super::{Lang, Text, catalogue};
use crate::check::Foreign;

impl Lang {
    /// What a file is, and what to check in its place.
    pub fn not_output(self, foreign: Foreign) -> Text {
        Text::from(match foreign {
            Foreign::Source => return self.is_source(),
            Foreign::CompilerErrors => self.is_compiler_errors(),
            Foreign::Picture => self.is_picture(),
            Foreign::Archive => self.is_archive(),
            Foreign::Document => self.is_document(),
            Foreign::Binary => self.is_binary(),
        })
    }
}

catalogue! {
    is_source() =
        "this is source code, not a program's output. Run the program, and check what it prints.", "这是源代码，不是程序的输出。请先运行程序，再检查它输出的内容。",
        advice " Or let `hanoi mark` run it.", "也可以用 hanoi mark 直接批改。";
    is_compiler_errors() = "these are a compiler's errors, not a program's output. Mend them, run the program, and check what it prints.", "这是编译错误，不是程序的输出。请先改正错误并运行程序，再检查它输出的内容。";
    is_picture() = "this is a picture, not text. Copy what the program prints into a text file, and check that.", "这是图片，不是文本。请把程序的输出复制到文本文件里再检查。";
    is_archive() = "this is an archive, not text. Unpack it, and check the files in it.", "这是压缩包，不是文本。请先解压，再检查里面的文件。";
    is_document() = "this is a document such as PDF or Word, not plain text. Copy the moves into a text file, and check that.", "这是 PDF、Word 之类的文档，不是纯文本。请把步骤复制到文本文件里再检查。";
    is_binary() = "this is a compiled program or another file that is no text. Check what the program prints.", "这是编译好的程序或其他非文本文件。请检查程序输出的内容。";
}
