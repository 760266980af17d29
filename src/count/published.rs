//! Published counts, by N from 0. They check a result, and never stand in for one.

/// The size whose count rests on one computation.
pub const COMPUTED_ONCE: usize = 29;

/// OEIS A000170 up to N = 27. N = 28 is as SergeyChere/colorsplit-nqueens and
/// peterallenwebb/pnqueens both report it, and N = 29 as the second does: it has been computed
/// only once, as `error::is_computed_once` says.
pub const ALL: [u128; 30] = [
    1,
    1,
    0,
    0,
    2,
    10,
    4,
    40,
    92,
    352,
    724,
    2_680,
    14_200,
    73_712,
    365_596,
    2_279_184,
    14_772_512,
    95_815_104,
    666_090_624,
    4_968_057_848,
    39_029_188_884,
    314_666_222_712,
    2_691_008_701_644,
    24_233_937_684_440,
    227_514_171_973_736,
    2_207_893_435_808_352,
    22_317_699_616_364_044,
    234_907_967_154_122_528,
    2_564_269_152_506_723_832,
    28_898_919_943_828_158_328,
];

/// Distinct under turning and mirroring: OEIS A002562.
pub const UNIQUE: [u128; 28] = [
    1,
    1,
    0,
    0,
    1,
    2,
    1,
    6,
    12,
    46,
    92,
    341,
    1_787,
    9_233,
    45_752,
    285_053,
    1_846_955,
    11_977_939,
    83_263_591,
    621_012_754,
    4_878_666_808,
    39_333_324_973,
    336_376_244_042,
    3_029_242_658_210,
    28_439_272_956_934,
    275_986_683_743_434,
    2_789_712_466_510_289,
    29_363_495_934_315_694,
];

/// Kept by a half turn: OEIS A032522.
#[cfg(test)]
pub const HALF_TURN: [u128; 30] = [
    1,
    1,
    0,
    0,
    2,
    2,
    4,
    8,
    4,
    16,
    12,
    48,
    80,
    136,
    420,
    1_240,
    3_000,
    8_152,
    18_104,
    44_184,
    144_620,
    375_664,
    1_250_692,
    3_581_240,
    11_675_080,
    34_132_592,
    115_718_268,
    320_403_024,
    1_250_901_440,
    3_600_075_088,
];

/// Kept by a quarter turn: OEIS A033148.
#[cfg(test)]
pub const QUARTER_TURN: [u128; 30] = [
    1, 1, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 8, 8, 0, 0, 64, 128, 0, 0, 480, 704, 0, 0, 3_328, 3_264, 0,
    0, 32_896, 43_776,
];
