//! A set of rows and columns.

/// Up to 128 lines use only the low word, and the compiler drops the other. An array of two would
/// be compared through memory.
#[derive(Clone, Copy, Default)]
pub struct Lines {
    low: u128,
    high: u128,
}

impl Lines {
    pub fn of(lines: [u8; 2]) -> Self {
        let mut set = Self::default();
        for line in lines.map(usize::from) {
            set.add_group(line / 32, 1 << (line % 32));
        }
        set
    }

    /// Adds a mask of the 32 lines of a group.
    #[inline(always)]
    pub fn add_group(&mut self, group: usize, mask: u64) {
        let word = if group < 4 {
            &mut self.low
        } else {
            &mut self.high
        };
        *word |= u128::from(mask) << (group % 4 * 32);
    }

    /// Adds some lines of a node with so many groups, and reads no word that is not needed.
    #[inline(always)]
    pub fn add(&mut self, others: &Self, groups: usize) {
        self.low |= if groups <= 2 {
            u128::from(others.low as u64)
        } else {
            others.low
        };
        self.high |= if groups <= 4 { 0 } else { others.high };
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.low | self.high == 0
    }

    #[inline(always)]
    pub fn without(self, others: Self) -> Self {
        Self {
            low: self.low & !others.low,
            high: self.high & !others.high,
        }
    }
}

impl Iterator for Lines {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let (first, word) = if self.high != 0 {
            (128, &mut self.high)
        } else {
            (0, &mut self.low)
        };
        let line = (*word != 0).then(|| first + word.trailing_zeros() as usize);
        *word &= word.wrapping_sub(1);
        line
    }
}
