//! A board that the page names and does not send.

use serde::{Deserialize, Serialize};
use takegaki_slitherlink::{Board, Tiling};

use super::Outcome;

/// The largest width times height of a new board.
const MAX_AREA: usize = 10_000;

/// A board by its tiling and size.
#[derive(Serialize, Deserialize)]
pub(super) struct Cut {
    pub tiling: String,
    pub width: usize,
    pub height: usize,
}

impl Cut {
    pub fn parts(&self) -> Outcome<(Tiling, usize, usize)> {
        if self.width.saturating_mul(self.height) > MAX_AREA {
            Err(cause!("area-too-large", most = MAX_AREA))?;
        }
        Ok((self.tiling.parse()?, self.width, self.height))
    }

    pub fn board(&self) -> Outcome<Board> {
        let (tiling, width, height) = self.parts()?;
        Ok(tiling.board(width, height)?)
    }
}

impl From<(Tiling, (usize, usize))> for Cut {
    fn from((tiling, (width, height)): (Tiling, (usize, usize))) -> Self {
        Self { tiling: tiling.name().into(), width, height }
    }
}
