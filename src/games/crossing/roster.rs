//! Records where each figure is: on a bank, or in a seat of the boat. The game never works this out from the
//! positions of the game objects.

use super::crowd::{Crowd, Group, Kind};
use super::rules::{Puzzle, Refusal, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Bank(Side),
    Seat(u32),
}

/// The place of every figure. Figures are numbered from 0. Priests come before devils, and in each kind the
/// figures who can row come first.
#[derive(Clone)]
pub struct Roster {
    puzzle: Puzzle,
    groups: Vec<Group>,
    places: Vec<Place>,
}

impl Roster {
    pub fn new(puzzle: Puzzle) -> Self {
        let groups: Vec<Group> = puzzle.everyone.members().collect();
        Self { puzzle, places: vec![Place::Bank(Side::Start); groups.len()], groups }
    }

    pub fn figures(&self) -> std::ops::Range<usize> {
        0..self.places.len()
    }

    pub fn place(&self, figure: usize) -> Place {
        self.places[figure]
    }

    pub fn kind(&self, figure: usize) -> Kind {
        self.groups[figure].kind
    }

    pub fn can_row(&self, figure: usize) -> bool {
        self.groups[figure].can_row
    }

    pub fn passengers(&self) -> impl Iterator<Item = usize> {
        self.figures().filter(|&figure| matches!(self.places[figure], Place::Seat(_)))
    }

    /// The load is the crowd that is in the boat now.
    pub fn load(&self) -> Crowd {
        Crowd::counted(|group| {
            self.passengers().filter(|&figure| self.groups[figure] == group).count() as u32
        })
    }

    /// The passenger who rows: the first one who can. `None` if no passenger can row.
    pub fn rower(&self) -> Option<usize> {
        self.passengers().find(|&figure| self.can_row(figure))
    }

    /// The place that `figure` goes to if the player chooses it while the boat is at the side `boat`.
    pub fn destination(&self, figure: usize, boat: Side) -> Result<Place, Refusal> {
        match self.places.get(figure).ok_or(Refusal::NotNow)? {
            Place::Seat(_) => Ok(Place::Bank(boat)),
            Place::Bank(side) if *side != boat => Err(Refusal::BoatOnOtherSide),
            Place::Bank(_) => {
                let mut seats = (0..self.puzzle.seats).map(Place::Seat);
                seats.find(|seat| !self.places.contains(seat)).ok_or(Refusal::BoatFull)
            }
        }
    }

    pub fn put(&mut self, figure: usize, place: Place) {
        self.places[figure] = place;
    }

    /// The shortest list of moves, in order, after which the boat holds exactly `load`.
    pub fn moves_to_load(&self, load: Crowd, boat: Side) -> Vec<(usize, Place)> {
        let (mut leaving, mut boarding) = (Vec::new(), Vec::new());
        for group in Group::ALL {
            let is_in_group = |&figure: &usize| self.groups[figure] == group;
            let ashore = self.figures().filter(|&figure| self.places[figure] == Place::Bank(boat));
            let missing = load.of(group).saturating_sub(self.load().of(group));
            leaving.extend(self.passengers().filter(is_in_group).skip(load.of(group) as usize));
            boarding.extend(ashore.filter(is_in_group).take(missing as usize));
        }
        // Try the moves on a copy, because each seat that is taken or freed changes where the next figure
        // goes.
        let (mut copy, mut moves) = (self.clone(), Vec::new());
        for figure in [leaving, boarding].concat() {
            if let Ok(place) = copy.destination(figure, boat) {
                copy.put(figure, place);
                moves.push((figure, place));
            }
        }
        moves
    }
}
