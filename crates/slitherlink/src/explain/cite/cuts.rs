//! Cites a cut by the wall round its smaller side, and by what lies nearest to it on either side.

use std::collections::HashSet;

use super::StepBuilder;
use crate::deduce::rules::{colour_part, dot_part, flood};
use crate::deduce::trail::Cut;
use crate::explain::step::Detail;
use crate::explain::{Place, Technique};
use crate::{DotId, EdgeId, FaceId, Mark};

impl StepBuilder<'_> {
    pub(super) fn cut(&mut self, cut: Cut) {
        (self.step.technique, self.step.focus) = match cut {
            Cut::Link { inside, link, parts } => {
                self.part_colours(inside, parts, Some(link));
                (Technique::OnlyLink, Place::Face(link))
            }
            Cut::Pocket { inside, parts } => {
                self.part_colours(inside, parts, None);
                (Technique::Pocket, Place::Face(parts[0]))
            }
            Cut::Bottleneck { edges, lines } => {
                self.part_lines(lines, &edges);
                (Technique::Bottleneck, Place::Edge(edges[0]))
            }
            Cut::Island { edge, line } => {
                self.part_lines([edge, line], &[]);
                (Technique::CutOff, Place::Edge(edge))
            }
        };
    }

    fn part_colours(&mut self, inside: bool, starts: [FaceId; 2], link: Option<FaceId>) {
        let (state, mesh, time) = (self.state, &self.state.mesh, self.time);
        let beyond = |face| {
            mesh.sides(face).iter().map(move |slot| (slot.edge, mesh.beyond(slot.edge, face)))
        };
        let has_colour = |face| state.classes.differ_at([face, mesh.outside], time) == Some(inside);
        let nearby = flood(link.unwrap_or(starts[0]), |face, next| {
            beyond(face).filter(|_| face != mesh.outside).for_each(|(_, other)| next(other));
        });
        let [near, far] = starts.map(|start| {
            let part = colour_part(state, start, inside, link, time);
            let within: HashSet<_> = part.iter().copied().collect();
            let nearest =
                nearby.iter().copied().find(|&face| within.contains(&face) && has_colour(face));
            let is_wall =
                |&(_, face): &(EdgeId, FaceId)| !within.contains(&face) && Some(face) != link;
            let wall: Vec<_> = part.iter().copied().flat_map(beyond).filter(is_wall).collect();
            (nearest.unwrap_or(start), wall, part)
        });
        let parts = [if link.is_some() { near.0 } else { starts[0] }, far.0];
        let size = |part: &Vec<FaceId>| (part.contains(&mesh.outside), link.map(|_| part.len()));
        let region = std::cmp::min_by_key(near.2, far.2, size);
        self.step.detail = Detail::Parts { inside, parts, region };
        parts
            .into_iter()
            .filter(|&face| has_colour(face))
            .for_each(|face| self.colours([face, mesh.outside]));
        for (edge, face) in std::cmp::min_by_key(near.1, far.1, Vec::len) {
            match self.mark(edge) {
                Some(Mark::Line) => self.edge(edge),
                _ => self.colours([face, mesh.outside]),
            }
        }
    }

    fn part_lines(&mut self, starts: [EdgeId; 2], crossings: &[EdgeId]) {
        let (state, mesh, time) = (self.state, &self.state.mesh, self.time);
        let spokes = |dot: DotId| mesh.spokes(dot).iter().map(|slot| slot.edge);
        let is_line = |edge: &EdgeId| state.mark_at(*edge, time) == Some(Mark::Line);
        let centre = mesh.edges[*crossings.first().unwrap_or(&starts[0])].dots[0];
        let nearby =
            flood(centre, |dot, next| spokes(dot).for_each(|edge| next(mesh.far_end(edge, dot))));
        let [near, far] = starts.map(|start| {
            let part = dot_part(state, mesh.edges[start].dots[0], crossings, time);
            let within: HashSet<_> = part.iter().copied().collect();
            let stays =
                |edge: &EdgeId| mesh.edges[*edge].dots.iter().all(|dot| within.contains(dot));
            let nearest = nearby.iter().copied().flat_map(spokes).filter(is_line).find(stays);
            let wall = part
                .into_iter()
                .flat_map(spokes)
                .filter(|edge| !stays(edge) && !crossings.contains(edge));
            (nearest.filter(|_| is_line(&start)), wall.collect::<Vec<_>>())
        });
        let wall = std::cmp::min_by_key(near.1, far.1, Vec::len);
        [near.0, far.0].into_iter().flatten().chain(wall).for_each(|edge| self.edge(edge));
    }
}
