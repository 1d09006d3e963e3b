//! The requests that are about one puzzle, each with its answer.
//!
//! ```
//! use takegaki_api::request::{Answer, Context, Request, Solve};
//! use takegaki_slitherlink::Solver;
//!
//! let document = takegaki_formats::read("https://puzz.link/p?slither/2/1/33")?;
//! let answer = Solve {}.answer(&document, Context::new(&mut Solver::new(), &|| false))?;
//! assert_eq!(answer.verdict(), "unique");
//! let mut line = Vec::new();
//! answer.write_json(&document, &mut line);
//! assert!(line.starts_with(br#"{"verdict":"unique","loop":[[0,1],"#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analyze;
mod check;
mod count;
mod explain;
mod grade;
mod hint;
mod solve;
mod solve_all;
mod traits;

pub use analyze::{Analyze, Analyzed};
pub use check::{Check, Checked};
pub use count::{Count, Counted, Gigabytes};
pub use explain::{Explain, Explained};
pub use grade::{Grade, Graded};
pub use hint::{DotPair, Hint, Hinted, Strength};
pub(crate) use solve::picture as solution_picture;
pub use solve::{Solve, Solved};
pub use solve_all::{Listed, SolveAll};
pub use traits::{Answer, Context, Request};
