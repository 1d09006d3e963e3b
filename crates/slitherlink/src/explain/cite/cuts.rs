//! Cites a cut by the wall round its smaller side.

use std::collections::HashSet;

use super::Draft;
use crate::explain::rules::{colour_part, dot_part};
use crate::explain::step::Detail;
use crate::explain::trail::Cut;
use crate::explain::{Place, Technique};
use crate::{EdgeId, FaceId, Mark};

impl Draft<'_> {
    pub(super) fn cut(&mut self, cut: Cut) {
        let is_conflict = self.step.is_contradiction();
        (self.step.technique, self.step.focus) = match cut {
            Cut::Link { inside, link, parts } => {
                self.part_colours(inside, parts, &parts, Some(link));
                (Technique::OnlyLink, Place::Face(link))
            }
            Cut::Pocket { inside, parts } => {
                self.part_colours(inside, parts, &parts[usize::from(!is_conflict)..], None);
                (Technique::Pocket, Place::Face(parts[0]))
            }
            Cut::Bottleneck { edges, lines } => {
                lines.into_iter().for_each(|line| self.edge(line));
                self.part_lines(lines, &edges);
                (Technique::Bottleneck, Place::Edge(edges[0]))
            }
            Cut::Island { edge, line } => {
                [edge, line][usize::from(!is_conflict)..].iter().for_each(|&line| self.edge(line));
                self.part_lines([edge, line], &[]);
                (Technique::CutOff, Place::Edge(edge))
            }
        };
    }

    fn part_colours(
        &mut self,
        inside: bool,
        parts: [FaceId; 2],
        known: &[FaceId],
        link: Option<FaceId>,
    ) {
        let (state, mesh, time) = (self.state, &self.state.mesh, self.time);
        self.step.detail = Detail::Parts { inside, parts };
        let walls = parts.map(|start| {
            let part = colour_part(state, start, inside, link, time);
            let within: HashSet<_> = part.iter().copied().chain(link).collect();
            let sides = part.into_iter().flat_map(|face| {
                mesh.sides(face).iter().map(move |slot| (slot.edge, mesh.beyond(slot.edge, face)))
            });
            sides.filter(|(_, beyond)| !within.contains(beyond)).collect::<Vec<_>>()
        });
        known.iter().for_each(|&face| self.colours([face, mesh.outside]));
        for (edge, beyond) in walls.into_iter().min_by_key(Vec::len).unwrap_or_default() {
            match self.mark(edge) {
                Some(Mark::Line) => self.edge(edge),
                _ => self.colours([beyond, mesh.outside]),
            }
        }
    }

    fn part_lines(&mut self, parts: [EdgeId; 2], doors: &[EdgeId]) {
        let mesh = &self.state.mesh;
        let walls = parts.map(|start| {
            let part = dot_part(self.state, mesh.edges[start].dots[0], doors, self.time);
            let within: HashSet<_> = part.iter().copied().collect();
            let leaves =
                |edge: &EdgeId| !mesh.edges[*edge].dots.iter().all(|dot| within.contains(dot));
            let edges = part.into_iter().flat_map(|dot| mesh.spokes(dot)).map(|slot| slot.edge);
            edges.filter(|edge| leaves(edge) && !doors.contains(edge)).collect::<Vec<_>>()
        });
        let wall = walls.into_iter().min_by_key(Vec::len).unwrap_or_default();
        wall.into_iter().for_each(|edge| self.edge(edge));
    }
}
