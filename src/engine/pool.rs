//! A pool of reusable slots: the course's `DiskFactory`, with its used and free lists.

use std::ops::{Index, IndexMut};

/// Refers to one item in a pool. After the item is removed the handle is stale, even if its slot is used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handle {
    pub slot: u32,
    /// How many items the slot has held before this one.
    pub generation: u32,
}

/// The error for a handle whose item has been removed already.
#[derive(Debug, PartialEq, Eq)]
pub struct Stale;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PoolCounts {
    /// How many slots were ever made.
    pub created: usize,
    pub in_use: usize,
    /// How many items were ever inserted.
    pub handed_out: u64,
}

struct Slot<T> {
    generation: u32,
    item: Option<T>,
}

/// ```
/// use priests_and_ufos::engine::pool::{Pool, Stale};
///
/// let mut pool = Pool::default();
/// let first = pool.insert("red");
/// assert_eq!(pool.remove(first), Ok("red"));
/// let second = pool.insert("blue");
/// assert_eq!(second.slot, first.slot);
/// assert_eq!(pool.remove(first), Err(Stale));
/// ```
pub struct Pool<T> {
    slots: Vec<Slot<T>>,
    free: Vec<u32>,
    handed_out: u64,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self { slots: Vec::new(), free: Vec::new(), handed_out: 0 }
    }
}

impl<T> Pool<T> {
    /// The course's `GetDisk`. It makes a new slot only if no slot is free.
    pub fn insert(&mut self, item: T) -> Handle {
        self.handed_out += 1;
        if self.free.is_empty() { self.fill_new_slot(item) } else { self.fill_free_slot(item) }
    }

    /// Makes a new slot even if a slot is free.
    pub fn insert_in_new_slot(&mut self, item: T) -> Handle {
        self.handed_out += 1;
        self.fill_new_slot(item)
    }

    fn fill_new_slot(&mut self, item: T) -> Handle {
        self.slots.push(Slot { generation: 0, item: Some(item) });
        Handle { slot: self.slots.len() as u32 - 1, generation: 0 }
    }

    /// Takes a slot off the `free` list, which is not empty, and puts `item` in that slot.
    ///
    /// Returns the item's handle, which has the slot's generation.
    fn fill_free_slot(&mut self, item: T) -> Handle {
        // This takes the slot that was freed last. Do not change the order:
        // a replay names a disk by its slot, so stored results depend on it.
        let slot = self.free.pop().expect("a slot is free");
        let place = &mut self.slots[slot as usize];
        place.item = Some(item);
        Handle { slot, generation: place.generation }
    }

    /// The course's `FreeDisk`. Takes the item out, and puts its slot on the `free` list.
    ///
    /// - The slot's generation goes up, so `handle` stays stale when the slot is used again.
    /// - If `handle` refers to no item, the result is `Err(Stale)` and nothing changes.
    pub fn remove(&mut self, handle: Handle) -> Result<T, Stale> {
        self.get(handle).ok_or(Stale)?;
        self.free.push(handle.slot);
        let place = &mut self.slots[handle.slot as usize];
        place.generation = place.generation.wrapping_add(1);
        place.item.take().ok_or(Stale)
    }

    pub fn get(&self, handle: Handle) -> Option<&T> {
        self.slots
            .get(handle.slot as usize)
            .filter(|slot| slot.generation == handle.generation)?
            .item
            .as_ref()
    }

    pub fn get_mut(&mut self, handle: Handle) -> Option<&mut T> {
        let slot = self.slots.get_mut(handle.slot as usize)?;
        slot.item.as_mut().filter(|_| slot.generation == handle.generation)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Handle, &T)> {
        self.slots.iter().zip(0..).filter_map(|(place, slot)| {
            Some((Handle { slot, generation: place.generation }, place.item.as_ref()?))
        })
    }

    pub fn items_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.slots.iter_mut().filter_map(|slot| slot.item.as_mut())
    }
}

/// The slots of a pool, whatever type of item they hold.
pub trait Slots {
    fn counts(&self) -> PoolCounts;

    /// The handle of whatever is in `slot` now.
    fn occupant(&self, slot: u32) -> Option<Handle>;

    /// The free list. Its last slot is the next one to be reused.
    fn free_slots(&self) -> &[u32];
}

impl<T> Slots for Pool<T> {
    fn counts(&self) -> PoolCounts {
        PoolCounts {
            created: self.slots.len(),
            in_use: self.slots.len() - self.free.len(),
            handed_out: self.handed_out,
        }
    }

    fn occupant(&self, slot: u32) -> Option<Handle> {
        let place = self.slots.get(slot as usize)?;
        place.item.as_ref().map(|_| Handle { slot, generation: place.generation })
    }

    fn free_slots(&self) -> &[u32] {
        &self.free
    }
}

impl<T> Index<Handle> for Pool<T> {
    type Output = T;

    fn index(&self, handle: Handle) -> &T {
        self.get(handle).expect("this item has been removed from the pool")
    }
}

impl<T> IndexMut<Handle> for Pool<T> {
    fn index_mut(&mut self, handle: Handle) -> &mut T {
        self.get_mut(handle).expect("this item has been removed from the pool")
    }
}
