//! The links and files of puzz.link.
#![no_main]

use takegaki_formats::Format;
use takegaki_fuzz::{check, mentions, seeds};

const TYPED: &[&str] = &[
    "slither/4/3/37728dg",
    "Monday: <http://pzv.jp/p.html?slither_edit/v:/f/4/3/377\n28dg>",
    "https://puzz.link/p?pzprv3/slither/1/2/3%203%20/0%200%20/1%20-1%201%20/1%201%20/1%201%20/",
    "pzprv3.1\nslither\n1\n2\n3 -\n0 0\n1 0 1\n1 1\n1 1\ninfo:{\n \"metadata\": {\"author\": \"a\"}\n}\nhistory:{}\n",
    "swslither/v:liar/f/2/2/5a6.",
];

libfuzzer_sys::fuzz_target!(
    init: seeds::plant("pzpr", seeds::written(&[Format::Puzzlink, Format::Pzprv3], TYPED)),
    |input: &[u8]| {
        if mentions(input, &["slither", "pzprv3"]) {
            check(input);
        }
    }
);
