//! Any number that is read is read again from its digits.
#![no_main]

use hanoi::Count;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(number) = text.parse::<Count>() {
        assert_eq!(number.to_string().parse(), Ok(number));
    }
});
