//! Letters for the places that words name. On a picture they are smaller than `f71` or `d117`, and
//! quicker to find.

use takegaki_slitherlink::Board;
use takegaki_slitherlink::explain::Place;

/// Without those that look like a digit or a cross. The browser page uses the same.
const FOR_FACES: &[u8] = b"ABCDEFGHJKLMNPQRSTUVWYZ";
const FOR_DOTS: &[u8] = b"pqrstuvwyzbcdefghjkmn";

/// Hands out letters in order of mention, and remembers them.
#[derive(Default)]
pub(crate) struct Letters {
    faces: Vec<Place>,
    dots: Vec<Place>,
}

impl Letters {
    /// A face or a dot with its letter, or for an edge its two dots.
    pub fn of(&mut self, board: &Board, place: Place) -> Vec<(Place, String)> {
        let (known, letters) = match place {
            Place::Face(_) => (&mut self.faces, FOR_FACES),
            Place::Dot(_) => (&mut self.dots, FOR_DOTS),
            Place::Edge(edge) => {
                return board.ends(edge).map(|dot| self.of(board, Place::Dot(dot))).concat();
            }
        };
        let index = known.iter().position(|&own| own == place).unwrap_or_else(|| {
            known.push(place);
            known.len() - 1
        });
        let letter = char::from(letters[index % letters.len()]);
        let label = match index / letters.len() {
            0 => letter.to_string(),
            round => format!("{letter}{round}"),
        };
        vec![(place, label)]
    }

    /// What stands for a place in a sentence: `A`, `p` or `p–q`.
    pub fn name(&mut self, board: &Board, place: Place) -> String {
        let mut labels = Vec::from_iter(self.of(board, place).into_iter().map(|(_, label)| label));
        labels.sort_unstable();
        labels.join("–")
    }
}
