//! The colours of pictures.
//!
//! The accents follow Okabe and Ito's palette for colour-blind readers. No meaning rests on hue
//! alone: whatever is accented also gets a halo or a tint.

/// Why something is highlighted, which picks its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Accent {
    /// What an argument rests on. Green.
    Support,
    /// What is new or different. Orange.
    Focus,
    /// What breaks a rule. Vermilion.
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub u8, pub u8, pub u8);

pub(crate) const PAPER: Colour = Colour(0xff, 0xff, 0xff);
pub(crate) const INK: Colour = Colour(0x1c, 0x23, 0x2e);
pub(crate) const DOT: Colour = Colour(0x4d, 0x57, 0x66);
pub(crate) const CROSS: Colour = Colour(0x6e, 0x78, 0x87);
pub(crate) const GRID: Colour = Colour(0x98, 0xa3, 0xb3);
pub(crate) const SQUARE_GRID: Colour = Colour(0xc3, 0xcb, 0xd6);
pub(crate) const HOLE: Colour = Colour(0xd5, 0xd7, 0xdb);
pub(crate) const LINE: Colour = Colour(0x0f, 0x55, 0x94);
pub(crate) const INSIDE: Colour = Colour(0xdf, 0xed, 0xf9);

impl Accent {
    /// For lines and letters.
    pub(crate) fn colour(self) -> Colour {
        match self {
            Self::Focus => Colour(0xd9, 0x82, 0x00),
            Self::Support => Colour(0x00, 0x85, 0x61),
            Self::Error => Colour(0xc4, 0x3c, 0x00),
        }
    }

    /// For what lies behind them.
    pub(crate) fn tint(self) -> Colour {
        match self {
            Self::Focus => Colour(0xfd, 0xe8, 0xb5),
            Self::Support => Colour(0xcd, 0xee, 0xe2),
            Self::Error => Colour(0xfb, 0xd2, 0xbf),
        }
    }
}
