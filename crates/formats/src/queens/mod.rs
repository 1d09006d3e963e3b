//! Reads N-Queens completion problems: JSON, boards of `Q` and `.`, squares such as `a1 c5`, and
//! columns such as `2 4 1 3`.
//!
//! ```
//! use takegaki_formats::queens::Problems;
//!
//! let problem = Problems::new("a1 c5".as_bytes(), None).next().unwrap()?;
//! assert_eq!((problem.instance.n(), problem.instance.queens().len()), (8, 2));
//! # Ok::<(), takegaki_formats::ReadError>(())
//! ```

mod board;
mod columns;
mod json;
mod problems;
mod size;
mod squares;

pub use problems::{Problem, Problems};
pub use squares::is_squares;
