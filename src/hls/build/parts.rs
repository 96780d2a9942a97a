//! The parts and the boards that hls4ml's users name.

use super::area::Area;

/// Each device, without the two letters of its grade, has so many DSPs, LUTs, flip-flops, BRAMs and URAMs.
const DEVICES: [(&str, [u64; 5]); 29] = [
    ("7a35t", [90, 20_800, 41_600, 100, 0]),
    ("7a50t", [120, 32_600, 65_200, 150, 0]),
    ("7a100t", [240, 63_400, 126_800, 270, 0]),
    ("7a200t", [740, 134_600, 269_200, 730, 0]),
    ("7k325t", [840, 203_800, 407_600, 890, 0]),
    ("7vx485t", [2800, 303_600, 607_200, 2060, 0]),
    ("7vx690t", [3600, 433_200, 866_400, 2940, 0]),
    ("7z007s", [66, 14_400, 28_800, 100, 0]),
    ("7z010", [80, 17_600, 35_200, 120, 0]),
    ("7z020", [220, 53_200, 106_400, 280, 0]),
    ("7z045", [900, 218_600, 437_200, 1090, 0]),
    ("ku035", [1700, 203_128, 406_256, 1080, 0]),
    ("ku040", [1920, 242_400, 484_800, 1200, 0]),
    ("ku115", [5520, 663_360, 1_326_720, 4320, 0]),
    ("ku15p", [1968, 522_720, 1_045_440, 1968, 128]),
    ("vu9p", [6840, 1_182_240, 2_364_480, 4320, 960]),
    ("vu11p", [9216, 1_296_000, 2_592_000, 4032, 960]),
    ("vu13p", [12_288, 1_728_000, 3_456_000, 5376, 1280]),
    ("u50", [5952, 871_680, 1_743_360, 2688, 640]),
    ("u55c", [9024, 1_303_680, 2_607_360, 4032, 960]),
    ("u200", [6840, 1_182_240, 2_364_480, 4320, 960]),
    ("u250", [12_288, 1_728_000, 3_456_000, 5376, 1280]),
    ("u280", [9024, 1_303_680, 2_607_360, 4032, 960]),
    ("zu3eg", [360, 70_560, 141_120, 432, 0]),
    ("zu7ev", [1728, 230_400, 460_800, 624, 96]),
    ("zu9eg", [2520, 274_080, 548_160, 1824, 0]),
    ("zu28dr", [4272, 425_280, 850_560, 2160, 80]),
    ("zu48dr", [4272, 425_280, 850_560, 2160, 80]),
    ("k26", [1248, 117_120, 234_240, 288, 64]),
];

const BOARDS: [(&str, &str); 13] = [
    ("pynq-z1", "xc7z020clg400-1"),
    ("pynq-z2", "xc7z020clg400-1"),
    ("zedboard", "xc7z020clg484-1"),
    ("ultra96", "xczu3eg-sbva484-1-e"),
    ("kv260", "xck26-sfvc784-2LV-c"),
    ("zcu102", "xczu9eg-ffvb1156-2-e"),
    ("zcu104", "xczu7ev-ffvc1156-2-e"),
    ("vcu118", "xcvu9p-flga2104-2L-e"),
    ("alveo-u50", "xcu50-fsvh2104-2-e"),
    ("alveo-u55c", "xcu55c-fsvh2892-2L-e"),
    ("alveo-u200", "xcu200-fsgd2104-2-e"),
    ("alveo-u250", "xcu250-figd2104-2L-e"),
    ("alveo-u280", "xcu280-fsvh2892-2L-e"),
];

/// The part on the board of that name. Any other name is that of a part already.
pub(crate) fn part_of(name: &str) -> &str {
    BOARDS.iter().find(|(board, _)| board.eq_ignore_ascii_case(name)).map_or(name, |(_, part)| part)
}

/// `None` for a part that is not listed.
pub(crate) fn capacity(part: &str) -> Option<Area> {
    let part = part.to_lowercase();
    let is_it = |device: &str| {
        let package = part.get(2..).and_then(|rest| rest.strip_prefix(device));
        package.is_some_and(|package| !package.starts_with(|first: char| first.is_ascii_digit()))
    };
    DEVICES.iter().find(|(device, _)| is_it(device)).map(|&(_, amounts)| Area::new(amounts))
}
