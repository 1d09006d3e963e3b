//! The replies about N-Queens. Rows and columns are counted from zero.

mod count;

use serde::Serialize;
use takegaki_queens::Square;
use takegaki_queens::complete::Obstacle;

pub use count::CountReply;

/// A line of a list of solutions.
#[derive(Clone, Debug, Serialize)]
pub struct SolutionReply<'a> {
    columns: &'a [u32],
}

impl<'a> SolutionReply<'a> {
    /// `columns` holds the column of each row's queen.
    pub fn new(columns: &'a [u32]) -> Self {
        Self { columns }
    }
}

/// The reply to a request to place or complete queens.
#[derive(Clone, Debug, Serialize)]
pub struct AnswerReply<'a> {
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    columns: Option<&'a [u32]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// Two given queens that attack each other.
    #[serde(skip_serializing_if = "Option::is_none")]
    attack: Option<[[u32; 2]; 2]>,
}

impl<'a> AnswerReply<'a> {
    fn new(verdict: &'static str) -> Self {
        Self { verdict, columns: None, reason: None, attack: None }
    }

    /// `columns` holds the column of each row's queen.
    pub fn found(columns: &'a [u32]) -> Self {
        Self { columns: Some(columns), ..Self::new("found") }
    }

    /// There is no solution, and `reason` tells a person why.
    pub fn none(reason: String) -> Self {
        Self { reason: Some(reason), ..Self::new("none") }
    }

    /// A board of size `n` has no completion.
    pub fn impossible(obstacle: Obstacle, n: usize) -> Self {
        // Both notations, since the board may have been given in either.
        let name = |square: Square| {
            format!("{} [{}, {}]", square.chess_name(n), square.row, square.column)
        };
        let full = |line: &str, first, last| {
            let (first, last) = (name(first), name(last));
            format!("every square of the {line} from {first} to {last} is attacked or ruled out")
        };
        let (end, mut attack) = (n as u32 - 1, None);
        let reason = match obstacle {
            Obstacle::Attack(a, b) => {
                attack = Some([a, b].map(|queen| [queen.row, queen.column]));
                format!("the queens on {} and {} attack each other", name(a), name(b))
            }
            Obstacle::Forbidden(queen) => {
                format!(
                    "the queen on {} is on a blocked square or an excluded diagonal",
                    name(queen)
                )
            }
            Obstacle::FullRow(row) => full("row", Square::new(row, 0), Square::new(row, end)),
            Obstacle::FullColumn(column) => {
                full("column", Square::new(end, column), Square::new(0, column))
            }
            _ => "a search ruled out every way to fill the board".to_owned(),
        };
        Self { attack, ..Self::none(reason) }
    }

    /// The solution, if one was found.
    pub fn columns(&self) -> Option<&'a [u32]> {
        self.columns
    }

    /// Why there is no solution, if there is none.
    pub fn reason(&self) -> Option<&str> {
        self.reason.as_deref()
    }

    /// The search ran out of time.
    pub fn timeout() -> Self {
        Self::new("timeout")
    }
}
