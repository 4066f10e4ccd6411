//! Who is where. Places are recorded, never inferred from positions.

use super::crowd::{Crowd, Group, Kind};
use super::rules::{Puzzle, Refusal, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Bank(Side),
    Seat(u32),
}

/// Figures are numbered from 0, priests first; and within each kind, rowers first.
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

    pub fn load(&self) -> Crowd {
        Crowd::counted(|group| {
            self.passengers().filter(|&figure| self.groups[figure] == group).count() as u32
        })
    }

    /// The passenger who does the rowing.
    pub fn rower(&self) -> Option<usize> {
        self.passengers().find(|&figure| self.can_row(figure))
    }

    /// Where choosing `figure` would send it, with the boat moored at `boat`.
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

    /// The fewest moves, in order, that leave `load` in the boat.
    pub fn moves_to_load(&self, load: Crowd, boat: Side) -> Vec<(usize, Place)> {
        let (mut leaving, mut boarding) = (Vec::new(), Vec::new());
        for group in Group::ALL {
            let is_in_group = |&figure: &usize| self.groups[figure] == group;
            let ashore = self.figures().filter(|&figure| self.places[figure] == Place::Bank(boat));
            let missing = load.of(group).saturating_sub(self.load().of(group));
            leaving.extend(self.passengers().filter(is_in_group).skip(load.of(group) as usize));
            boarding.extend(ashore.filter(is_in_group).take(missing as usize));
        }
        // Each seat that is taken or freed changes where the next figure goes.
        let (mut trial, mut moves) = (self.clone(), Vec::new());
        for figure in [leaving, boarding].concat() {
            if let Ok(place) = trial.destination(figure, boat) {
                trial.put(figure, place);
                moves.push((figure, place));
            }
        }
        moves
    }
}
