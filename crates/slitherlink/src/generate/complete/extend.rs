//! Adds places to a theme that has too few of its own.

use super::{Completed, Theme};
use crate::explain::Level;
use crate::generate::GenerateError;
use crate::generate::attempt::Attempt;
use crate::lists::Lists;
use crate::{Clue, FaceId, check_stop};

/// A theme with a place in so many faces, or more, may do without others.
const FACES_PER_PLACE: usize = 5;
/// How many loops are tried for such a theme before any place is added.
const TRIES_UNAIDED: usize = 12;
/// The rounds without a gain after which places are added.
const PATIENCE: usize = 4;
/// An orbit is added for each so many undecided faces.
const OPEN_FACES_PER_ORBIT: usize = 25;
/// The percentage of the dots that the first try's loop must visit, and how much less will do for each
/// later one. A small loop needs few clues, so the search drifts towards one.
const VISITED: (usize, usize) = (60, 2);

impl Attempt<'_> {
    /// The try with this number for a puzzle with the theme's places and few others.
    pub(super) fn extend(
        &mut self,
        theme: &Theme,
        orbits: &Lists<FaceId>,
        number: usize,
    ) -> Result<Completed, GenerateError> {
        let board = theme.draft.board();
        if number == 0
            && theme.has_free_places()
            && theme.places().count() * FACES_PER_PLACE >= board.face_count()
        {
            // Half of the rounds are kept for the search with more places.
            let reserve = self.rounds_left / 2;
            self.rounds_left -= reserve;
            let mut tries = (0..TRIES_UNAIDED).map(|number| self.fill_places(theme, number));
            let unaided = tries.find(|result| !matches!(result, Ok(None)));
            self.rounds_left += reserve;
            match unaided {
                None | Some(Err(GenerateError::NotFound)) => {}
                Some(result) => return result,
            }
        }
        let (mut wider, mut added) = (theme.clone(), Vec::new());
        let mut outline = self.fitting_loop(theme)?;
        let mut waiting: Vec<_> = (0..orbits.len()).map(|orbit| &orbits[orbit]).collect();
        waiting.retain(|orbit| !theme.is_place(orbit[0]));
        self.random.shuffle(&mut waiting);
        let mut open = self.anneal(&wider, &mut outline, 0)?;
        while !open.is_empty() {
            if waiting.is_empty() {
                return Ok(None);
            }
            // Orbits with an undecided face go last, and are taken first.
            waiting.sort_by_key(|orbit| orbit.iter().any(|face| open.binary_search(face).is_ok()));
            let count = open.len().div_ceil(OPEN_FACES_PER_ORBIT);
            for orbit in waiting.drain(waiting.len().saturating_sub(count)..) {
                wider.write(orbit, Clue::Unknown);
                added.push(orbit);
            }
            open = self.anneal(&wider, &mut outline, PATIENCE)?;
        }
        let visited = board.dots().filter(|&dot| outline.degree(dot) > 0).count();
        if 100 * visited / board.dot_count() + VISITED.1 * number < VISITED.0
            && self.plan.picture.is_none()
        {
            return Ok(None);
        }
        for orbit in added {
            check_stop(self.stop)?;
            wider.write(orbit, Clue::Blank);
            let is_spare = self.solvers.solves(self.plan.working_rung, &wider.filled(&outline))
                || self.plan.level == Some(Level::Expert)
                    && self.is_soon_proved(&wider, &outline)?;
            if !is_spare {
                wider.write(orbit, Clue::Unknown);
            }
        }
        Ok(Some((wider.filled(&outline), outline)))
    }
}

impl Theme {
    fn write(&mut self, faces: &[FaceId], clue: Clue) {
        faces.iter().for_each(|&face| self.draft.put_clue(face, clue));
    }
}
