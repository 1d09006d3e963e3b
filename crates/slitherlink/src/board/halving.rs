//! An order of faces in which every half, quarter and so on lies close together.

use super::{Board, FaceId};

impl Board {
    /// Sorts by halving the items' faces again and again, across and down in turn.
    pub(crate) fn sort_by_halving<T: Copy>(&self, items: &mut [T], face_of: impl Fn(T) -> FaceId) {
        let spot = |&item: &T| {
            let corner = self.point(self.corners(face_of(item))[0]);
            ([corner.x, corner.y], item)
        };
        let mut spots: Vec<_> = items.iter().map(spot).collect();
        halve(&mut spots, 0);
        items.iter_mut().zip(spots).for_each(|(item, spot)| *item = spot.1);
    }
}

fn halve<T>(spots: &mut [([f64; 2], T)], axis: usize) {
    if spots.len() > 2 {
        spots.sort_by(|a, b| a.0[axis].total_cmp(&b.0[axis]));
        let (first, second) = spots.split_at_mut(spots.len() / 2);
        halve(first, 1 - axis);
        halve(second, 1 - axis);
    }
}
