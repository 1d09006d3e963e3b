//! `--tiling`, `--size` and `--loopy-size`, which describe an empty board.

use std::str::FromStr;

use serde::Deserialize;
use takegaki_slitherlink::generate::Symmetry;
use takegaki_slitherlink::{Board, Tiling};

use crate::error::Error;
use crate::keywords::parsed;

/// A width and a height, parsed from `WxH` or from one number for both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size(pub usize, pub usize);

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |text: &str| text.trim().parse().ok().filter(|&side| side > 0);
        let size = side(width).zip(side(height)).map(|(width, height)| Self(width, height));
        size.ok_or("expected a width and a height above 0, such as 10x7")
    }
}

/// A request for an empty board.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, rename_all = "kebab-case")]
pub struct BlankBoard {
    /// Use an empty board of this tiling (see 'takegaki tilings') [default: square]
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME"))]
    #[serde(deserialize_with = "parsed")]
    pub tiling: Option<Tiling>,
    /// Its size: about W times H faces [default: depends on the tiling]
    #[cfg_attr(feature = "clap", arg(long, value_name = "WxH"))]
    #[serde(deserialize_with = "parsed")]
    pub size: Option<Size>,
    /// Or give it Loopy's outline at Loopy's size, so that a Loopy game ID can hold it
    #[cfg_attr(feature = "clap", arg(long, value_name = "WxH"))]
    #[cfg_attr(feature = "clap", arg(conflicts_with_all = crate::keywords::conflicts("loopy_size")))]
    #[serde(deserialize_with = "parsed")]
    pub loopy_size: Option<Size>,
}

impl BlankBoard {
    /// The least width and height, in cells, that the board will have. It is not built.
    pub fn least_size(&self) -> Size {
        // Loopy's sparsest grid has about one cell to two of its units of area.
        let loopy = self.loopy_size.map(|Size(width, height)| Size(width / 3 * 2, height / 3 * 2));
        self.size.or(loopy).unwrap_or_default()
    }

    /// Builds the board.
    ///
    /// # Errors
    /// If the tiling has no board of that size.
    pub fn board(&self) -> Result<Board, Error> {
        let tiling = self.tiling.unwrap_or_default();
        if let Some(Size(width, height)) = self.loopy_size {
            return takegaki_formats::loopy_board(tiling, width, height).map_err(Error::bad_input);
        }
        let (width, height) = self.size.map_or(tiling.default_size(), |size| (size.0, size.1));
        tiling.board(width, height).map_err(Error::bad_input)
    }

    /// As [`board`](Self::board), but cut as a hexagon if the symmetry needs that.
    pub(crate) fn board_with(&self, symmetry: Symmetry) -> Result<Board, Error> {
        let board = self.board()?;
        let needs_hexagon = matches!(symmetry, Symmetry::Rot60 | Symmetry::Rot120)
            && self.loopy_size.is_none()
            && symmetry.partners(&board).is_none();
        match self.tiling.filter(|_| needs_hexagon).and_then(Tiling::as_hexagon) {
            tiling @ Some(_) => Self { tiling, ..self.clone() }.board(),
            None => Ok(board),
        }
    }
}
