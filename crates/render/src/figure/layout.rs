//! Puts a board on the page, whatever units its own coordinates are in.

use takegaki_slitherlink::{Board, Circle, DotId, EdgeId, FaceId, Point};

use crate::scene::{Vec2, vec2};

/// The side of a square cell. Other faces get the same area on average.
const CELL: f64 = 40.0;
/// A board is enlarged for its smallest face to hold a circle this large
/// and its shortest edge to be this long.
const LEAST_ROOM: f64 = 14.0;
const LEAST_EDGE: f64 = 15.0;
/// But only by this factor, or to this length if that is more.
const MAX_ZOOM: f64 = 2.5;
const MODEST_SIDE: f64 = 900.0;
/// The longest side of a page. Only a board of slivers comes near it.
const MAX_SIDE: f64 = 1e9;

/// The scales that a board may get. They cost far less to find than the one that it does get.
pub(super) struct Scales {
    bounds: [Point; 2],
    pub least: f64,
    pub most: f64,
}

impl Scales {
    pub fn of(board: &Board) -> Self {
        let bounds @ [origin, far] = board.bounds();
        let side = (far.x - origin.x).max(far.y - origin.y);
        let area: f64 = board.faces().map(|face| area(board, face)).sum();
        let natural = CELL / (area / board.face_count() as f64).sqrt();
        let zoomed = (natural * MAX_ZOOM).max(MODEST_SIDE / side);
        let [least, most] = [natural, zoomed].map(|scale| scale.min(MAX_SIDE / side));
        Self { bounds, least, most }
    }

    /// The size of the page at a scale, margins included.
    pub fn size(&self, scale: f64, margin: f32) -> Vec2 {
        let [origin, far] = self.bounds;
        let side = |length: f64| (length * scale) as f32 + 2.0 * margin;
        vec2(side(far.x - origin.x), side(far.y - origin.y))
    }
}

pub(crate) struct Layout<'a> {
    board: &'a Board,
    /// The top left corner of the board, in its own coordinates.
    origin: Point,
    scale: f64,
    margin: f32,
    /// The size of the page, margins included.
    pub size: Vec2,
    /// The radius of the largest circle that every face can hold.
    pub least_room: f32,
    /// The length of the shortest edge.
    pub least_edge: f32,
    rooms: Vec<Circle>,
}

impl<'a> Layout<'a> {
    pub fn new(board: &'a Board, margin: f32) -> Self {
        let rooms: Vec<_> = board.faces().map(|face| board.incircle(face)).collect();
        let least_room = rooms.iter().map(|room| room.radius).fold(f64::INFINITY, f64::min);
        let shortest = board.edges().map(|edge| length(board, edge)).fold(f64::INFINITY, f64::min);
        let wanted = (LEAST_ROOM / least_room).max(LEAST_EDGE / shortest);
        let scales = Scales::of(board);
        let scale = wanted.min(scales.most).max(scales.least);
        let (origin, size) = (scales.bounds[0], scales.size(scale, margin));
        let [least_room, least_edge] = [least_room, shortest].map(|length| (length * scale) as f32);
        Self { board, origin, scale, margin, size, least_room, least_edge, rooms }
    }

    fn place(&self, point: Point) -> Vec2 {
        let along = |offset: f64| (offset * self.scale) as f32 + self.margin;
        vec2(along(point.x - self.origin.x), along(point.y - self.origin.y))
    }

    pub fn dot(&self, dot: DotId) -> Vec2 {
        self.place(self.board.point(dot))
    }

    pub fn ends(&self, edge: EdgeId) -> [Vec2; 2] {
        self.board.ends(edge).map(|dot| self.dot(dot))
    }

    pub fn middle(&self, edge: EdgeId) -> Vec2 {
        let [from, to] = self.ends(edge);
        (from + to) * 0.5
    }

    pub fn polygon(&self, face: FaceId) -> Vec<Vec2> {
        self.board.corners(face).iter().map(|&dot| self.dot(dot)).collect()
    }

    /// The centre and radius of the room for a clue. The outside and holes have none.
    pub fn room(&self, face: FaceId) -> Option<(Vec2, f32)> {
        let room = self.rooms.get(face.index())?;
        Some((self.place(room.centre), (room.radius * self.scale) as f32))
    }

    /// The dots that some edge reaches.
    pub fn used_dots(&self) -> impl Iterator<Item = DotId> {
        self.board.dots().filter(|&dot| !self.board.edges_at(dot).is_empty())
    }
}

fn length(board: &Board, edge: EdgeId) -> f64 {
    let [from, to] = board.ends(edge).map(|dot| board.point(dot));
    ((to.x - from.x).powi(2) + (to.y - from.y).powi(2)).sqrt()
}

fn area(board: &Board, face: FaceId) -> f64 {
    let corners = board.corners(face);
    let origin = board.point(corners[0]);
    let wedges = corners.windows(2).map(|pair| {
        let (a, b) = (board.point(pair[0]), board.point(pair[1]));
        (a.x - origin.x) * (b.y - origin.y) - (a.y - origin.y) * (b.x - origin.x)
    });
    wedges.sum::<f64>() / 2.0
}
