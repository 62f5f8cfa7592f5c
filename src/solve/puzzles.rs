//! Groups stations into puzzles that can each be searched alone.
//!
//! Linked stations form a circuit. Circuits and areas form a graph, and wherever one area is the
//! only connection between two parts of that graph, nothing done in one part can affect the other.
//! The puzzles between such areas form a tree, so their states add up where they would multiply.

use petgraph::unionfind::UnionFind;

use super::{
    stations::Stations,
    survey::{NodeId, Survey},
};
use crate::game::Place;

/// Where the party must always be able to get to from within a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The puzzle is off the way to the exit, so the party must get back to where it came in.
    Back,
    /// The area where the next puzzle on the way to the exit begins.
    Onward(NodeId),
    Exit,
}

#[derive(Debug)]
pub struct Puzzle {
    pub stations: Vec<usize>,
    pub entry: NodeId,
    /// The puzzle that leads to `entry`; `None` if the party starts there. It comes earlier.
    pub parent: Option<usize>,
    pub goal: Goal,
}

/// The puzzles connected to `start`, each after its parent.
pub fn split(survey: &Survey, stations: &Stations, start: Place) -> Vec<Puzzle> {
    let Some(start_node) = survey.node(start) else { return Vec::new() };
    // Vertices are the nodes, of which only areas are used, and then one for each station.
    let first_circuit = survey.nodes.len();
    let mut circuits = UnionFind::new(stations.by_place.len());
    stations.links.iter().for_each(|&(a, b)| _ = circuits.union(a, b));
    let circuits: Vec<usize> =
        circuits.into_labeling().into_iter().map(|it| first_circuit + it).collect();
    let mut edges: Vec<(usize, usize)> = (stations.by_place.values().zip(&circuits))
        .flat_map(|(station, &circuit)| {
            station.areas.iter().map(move |&area| (area as usize, circuit))
        })
        .flat_map(|(area, circuit)| [(area, circuit), (circuit, area)])
        .collect();
    edges.sort_unstable();
    edges.dedup();
    let root = match survey.area(start) {
        Some(area) => area as usize,
        None => circuits[stations.by_place.get_index_of(&start).expect("a lone cell is a station")],
    };
    let tree = DepthFirst::new(first_circuit + circuits.len(), &edges, root);

    let mut puzzles: Vec<Puzzle> = Vec::new();
    let mut owner: Vec<Option<usize>> = vec![None; tree.vertices.len()];
    for &vertex in &tree.order {
        let Vertex { parent, low_link, .. } = tree.vertices[vertex];
        let inherited = parent.and_then(|parent| owner[parent]);
        let is_cut_off = parent.is_none_or(|area| low_link >= tree.vertices[area].number);
        owner[vertex] = if vertex >= first_circuit && is_cut_off {
            let entry = parent.map_or(start_node, |area| area as NodeId);
            puzzles.push(Puzzle {
                stations: Vec::new(),
                entry,
                parent: inherited,
                goal: Goal::Back,
            });
            Some(puzzles.len() - 1)
        } else {
            inherited
        };
    }
    for (station, &circuit) in circuits.iter().enumerate() {
        if let Some(puzzle) = owner[circuit] {
            puzzles[puzzle].stations.push(station);
        }
    }
    let (mut on_the_way, mut goal) =
        (stations.exit.and_then(|exit| owner[circuits[exit]]), Goal::Exit);
    while let Some(puzzle) = on_the_way.map(|index| &mut puzzles[index]) {
        puzzle.goal = goal;
        (on_the_way, goal) = (puzzle.parent, Goal::Onward(puzzle.entry));
    }
    puzzles
}

#[derive(Clone, Copy, Default)]
struct Vertex {
    /// Its place in the order of discovery, from 1; 0 until it is found.
    number: usize,
    /// The least number that any edge from it or below it leads to.
    low_link: usize,
    parent: Option<usize>,
}

/// A depth-first tree with low links, built on an explicit stack.
struct DepthFirst {
    vertices: Vec<Vertex>,
    order: Vec<usize>,
}

impl DepthFirst {
    /// `edges` are sorted, and hold each edge both ways.
    fn new(vertex_count: usize, edges: &[(usize, usize)], root: usize) -> Self {
        let mut tree = Self { vertices: vec![Vertex::default(); vertex_count], order: Vec::new() };
        let discover = |tree: &mut Self, vertex: usize, parent| {
            tree.order.push(vertex);
            tree.vertices[vertex] =
                Vertex { number: tree.order.len(), low_link: tree.order.len(), parent };
            let own = edges[edges.partition_point(|edge| edge.0 < vertex)..].iter();
            (vertex, own.take_while(move |edge| edge.0 == vertex))
        };
        let mut stack = vec![discover(&mut tree, root, None)];
        while let Some((vertex, onward)) = stack.last_mut() {
            let vertex = *vertex;
            let (lowered, number) = match onward.next() {
                Some(&(_, next)) if tree.vertices[next].number == 0 => {
                    stack.push(discover(&mut tree, next, Some(vertex)));
                    continue;
                }
                Some(&(_, next)) => (vertex, tree.vertices[next].number),
                None => {
                    stack.pop();
                    (tree.vertices[vertex].parent.unwrap_or(vertex), tree.vertices[vertex].low_link)
                }
            };
            tree.vertices[lowered].low_link = tree.vertices[lowered].low_link.min(number);
        }
        tree
    }
}
