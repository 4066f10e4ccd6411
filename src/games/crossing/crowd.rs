//! A crowd is a count of priests and devils. The rules do not need to know which figure is which. They only
//! need to know how many there are of each kind, and how many of them can row.

use std::ops::{Add, Sub};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Priest,
    Devil,
}

/// A kind of figure, and whether it can row. The rules treat all figures of one group as the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub kind: Kind,
    pub can_row: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Crowd {
    pub priests: u32,
    pub devils: u32,
    /// How many of the priests can row.
    pub priest_rowers: u32,
    /// How many of the devils can row.
    pub devil_rowers: u32,
}

impl Group {
    /// The four groups, in the order in which the figures are numbered.
    pub const ALL: [Self; 4] = [
        Self { kind: Kind::Priest, can_row: true },
        Self { kind: Kind::Priest, can_row: false },
        Self { kind: Kind::Devil, can_row: true },
        Self { kind: Kind::Devil, can_row: false },
    ];
}

impl Crowd {
    /// A crowd in which everyone can row.
    pub const fn new(priests: u32, devils: u32) -> Self {
        Self { priests, devils, priest_rowers: priests, devil_rowers: devils }
    }

    /// Builds a crowd by calling `count` for the size of each group.
    pub fn counted(count: impl Fn(Group) -> u32) -> Self {
        let [priest_rowers, other_priests, devil_rowers, other_devils] = Group::ALL.map(count);
        let (priests, devils) = (priest_rowers + other_priests, devil_rowers + other_devils);
        Self { priests, devils, priest_rowers, devil_rowers }
    }

    pub fn of(self, group: Group) -> u32 {
        match (group.kind, group.can_row) {
            (Kind::Priest, true) => self.priest_rowers,
            (Kind::Priest, false) => self.other_priests(),
            (Kind::Devil, true) => self.devil_rowers,
            (Kind::Devil, false) => self.other_devils(),
        }
    }

    /// The number of priests who cannot row.
    pub fn other_priests(self) -> u32 {
        self.priests - self.priest_rowers
    }

    /// The number of devils who cannot row.
    pub fn other_devils(self) -> u32 {
        self.devils - self.devil_rowers
    }

    pub fn size(self) -> u32 {
        self.priests + self.devils
    }

    pub fn rowers(self) -> u32 {
        self.priest_rowers + self.devil_rowers
    }

    pub fn includes(self, part: Self) -> bool {
        self.priest_rowers >= part.priest_rowers
            && self.devil_rowers >= part.devil_rowers
            && self.other_priests() >= part.other_priests()
            && self.other_devils() >= part.other_devils()
    }

    /// Subtracts `other` from this crowd, group by group. A count never goes below 0.
    pub fn beyond(self, other: Self) -> Self {
        Self::counted(|group| self.of(group).saturating_sub(other.of(group)))
    }

    /// The group of each member, in the order in which figures are numbered.
    pub fn members(self) -> impl Iterator<Item = Group> {
        Group::ALL.into_iter().flat_map(move |group| (0..self.of(group)).map(move |_| group))
    }

    /// Every smaller crowd of at most `most` figures that can be chosen from this crowd. The list is sorted
    /// by the number of priests, and then by the number of devils.
    pub fn parts(self, most: u32) -> Vec<Self> {
        // The possible numbers of rowers among `chosen` figures of one kind. If more are chosen than there
        // are figures who cannot row, the extra ones must be rowers.
        let rowers_among =
            |chosen: u32, all: u32, rowers: u32| chosen.saturating_sub(all - rowers)..=chosen.min(rowers);
        let mut parts = Vec::new();
        for priests in 0..=self.priests.min(most) {
            for devils in 0..=self.devils.min(most - priests) {
                for priest_rowers in rowers_among(priests, self.priests, self.priest_rowers) {
                    for devil_rowers in rowers_among(devils, self.devils, self.devil_rowers) {
                        parts.push(Self { priests, devils, priest_rowers, devil_rowers });
                    }
                }
            }
        }
        parts
    }
}

impl Add for Crowd {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            priests: self.priests + other.priests,
            devils: self.devils + other.devils,
            priest_rowers: self.priest_rowers + other.priest_rowers,
            devil_rowers: self.devil_rowers + other.devil_rowers,
        }
    }
}

impl Sub for Crowd {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            priests: self.priests - other.priests,
            devils: self.devils - other.devils,
            priest_rowers: self.priest_rowers - other.priest_rowers,
            devil_rowers: self.devil_rowers - other.devil_rowers,
        }
    }
}
