//! Any text is lowered and run without a panic, within its allowance, and the same way twice.
#![no_main]

use hanoi::eval::limits::Allowance;
use hanoi::eval::{Code, Language, Machine};

libfuzzer_sys::fuzz_target!(|source: &str| {
    let allowance = Allowance { steps: 20_000, depth: 1_000, output_bytes: 1 << 17, seeks_round: true };
    for language in [Language::C, Language::Cpp, Language::Java, Language::Python] {
        if let Ok(code) = Code::compile(source, language) {
            let [first, second] = [(); 2].map(|()| Machine::new(&code, "3\n", allowance).run());
            assert!(first.output.len() <= allowance.output_bytes);
            assert_eq!((first.output, first.ending), (second.output, second.ending));
        }
    }
});
