//! Cites a cut by the wall round its smaller side, and by what lies nearest to it on either side.

use std::collections::HashSet;

use super::StepBuilder;
use crate::deduce::flood::flood;
use crate::deduce::rules::{colour_of, colour_part, dot_part, is_three, route};
use crate::deduce::trail::{Cut, Gate};
use crate::explain::step::Detail;
use crate::explain::{Place, Technique};
use crate::{DotId, EdgeId, FaceId, Mark};

impl StepBuilder<'_> {
    pub(super) fn cut(&mut self, cut: Cut) {
        (self.step.technique, self.step.focus) = match cut {
            Cut::Link { link, parts } => {
                (Technique::OnlyLink, self.part_colours(parts, Some(link)))
            }
            Cut::Pocket { parts } => (Technique::Pocket, self.part_colours(parts, None)),
            Cut::Pass { edge, gate } => {
                self.pass(edge, gate);
                (Technique::NarrowPass, Place::Edge(edge))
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

    /// Returns the place to look at.
    fn part_colours(&mut self, starts: [FaceId; 2], link: Option<FaceId>) -> Place {
        let (state, mesh, time) = (self.state, &self.state.mesh, self.time);
        let beyond = |face| {
            mesh.sides(face).iter().map(move |slot| (slot.edge, mesh.beyond(slot.edge, face)))
        };
        let (anchor, inside) = colour_of(state, starts[1], time);
        let are_alike = |faces| state.classes.differ_at(faces, time) == Some(false);
        let has_colour = |face| are_alike([face, starts[1]]);
        let nearby = flood(link.unwrap_or(starts[0]), |face, next| {
            beyond(face).filter(|_| face != mesh.outside).for_each(|(_, other)| next(other));
        });
        let [near, far] = starts.map(|start| {
            let part = colour_part(state, [start, starts[1]], link, time);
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
        parts
            .into_iter()
            .filter(|&face| has_colour(face))
            .for_each(|face| self.colours([face, anchor]));
        let mut links = Vec::from_iter(link);
        for (edge, face) in std::cmp::min_by_key(near.1, far.1, Vec::len) {
            match (self.mark(edge), link.filter(|&link| are_alike([face, link]))) {
                (Some(Mark::Line), _) => self.edge(edge),
                (_, Some(link)) => {
                    self.colours([face, link]);
                    links.extend((!links.contains(&face)).then_some(face));
                }
                _ => self.colours([face, anchor]),
            }
        }
        let focus = links.iter().chain(&parts).copied().find(|&face| face < mesh.outside);
        let inside = (anchor == mesh.outside).then_some(inside);
        self.step.detail = Detail::Parts { inside, parts, region, links };
        Place::Face(focus.unwrap_or(parts[0]))
    }

    fn pass(&mut self, edge: EdgeId, gate: Gate) {
        let (state, mesh, time) = (self.state, &self.state.mesh, self.time);
        let shores = gate.shores(state, edge, time).expect("the pass was there");
        let [near, far] = shores.each_ref().map(|shore| {
            let within: HashSet<_> = shore.dots.iter().copied().collect();
            let ways = shore.dots.iter().flat_map(|&dot| {
                mesh.spokes(dot).iter().map(move |it| (it.edge, mesh.far_end(it.edge, dot)))
            });
            ways.filter(|&(way, far)| way != edge && !within.contains(&far))
                .partition::<Vec<_>, _>(|&(way, _)| self.mark(way) == Some(Mark::Cross))
        });
        let (wall, gates) = std::cmp::min_by_key(near, far, |rim| rim.0.len() + rim.1.len());
        let (Gate::Dot(own) | Gate::Path(own)) = gate;
        let first = gates.first().map_or(own, |&(_, dot)| dot);
        let ends = gates.iter().map(|&(_, dot)| dot);
        let (mut lines, mut threes) =
            route(state, first, ends.clone(), &HashSet::new(), time).expect("a gate is joined");
        for (_, way) in shores.each_ref().map(|shore| shore.visit) {
            let three = mesh.edges[way].faces.into_iter().find(|&it| is_three(state, it, time));
            match self.mark(way) {
                Some(Mark::Line) => lines.extend((!lines.contains(&way)).then_some(way)),
                _ => threes.extend(three),
            }
        }
        threes.into_iter().for_each(|face| self.clue(face));
        lines.into_iter().for_each(|line| self.edge(line));
        wall.iter().for_each(|&(cross, _)| self.edge(cross));
        self.step.detail = Detail::Pass {
            visits: shores.map(|shore| shore.visit.0),
            gate: first,
            is_path: ends.into_iter().any(|dot| dot != first),
        };
    }

    fn part_lines(&mut self, starts: [EdgeId; 2], crossings: &[EdgeId]) {
        let (state, mesh, time) = (self.state, &self.state.mesh, self.time);
        let spokes = |dot: DotId| mesh.spokes(dot).iter().map(|slot| slot.edge);
        let is_line = |edge: &EdgeId| state.mark_at(*edge, time) == Some(Mark::Line);
        let centre = mesh.edges[*crossings.first().unwrap_or(&starts[0])].dots[0];
        let nearby =
            flood(centre, |dot, next| spokes(dot).for_each(|edge| next(mesh.far_end(edge, dot))));
        let [near, far] = starts.map(|start| {
            let part =
                dot_part(state, mesh.edges[start].dots[0], |it| crossings.contains(&it), time);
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
