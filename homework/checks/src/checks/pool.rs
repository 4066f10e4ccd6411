use crate::engine::pool::{Handle, Pool, Slots, Stale};
use crate::report::case;
use anyhow::{Result, ensure};

pub fn check() -> Result<()> {
    one_slot()?;
    several_slots()
}

fn expect_free(pool: &Pool<u32>, wanted: usize) -> Result<()> {
    let found = pool.free_slots().len();
    ensure!(found == wanted, "the length of `free` is {found} instead of {wanted}");
    Ok(())
}

fn one_slot() -> Result<()> {
    let mut pool = Pool::default();
    let old = pool.insert(1);

    case("When disk 1 is removed");
    let result = pool.remove(old);
    ensure!(result == Ok(1), "the result is {result:?} instead of Ok(1)");
    ensure!(pool.iter().count() == 0, "the disk is still in its slot");
    expect_free(&pool, 1)?;

    case("When disk 1 is removed twice");
    let result = pool.remove(old);
    ensure!(result == Err(Stale), "the second result is {result:?} instead of Err(Stale)");
    let free = pool.free_slots();
    ensure!(free.len() == 1, "`free` is {free:?} instead of [0], so two new disks would share one slot");

    case("When disk 2 is inserted after disk 1 was removed");
    let new = pool.insert(2);
    let created = pool.counts().created;
    ensure!(created == 1, "the pool has {created} slots instead of 1, so the free slot was not used");
    expect_free(&pool, 0)?;
    let found = pool.get(new);
    ensure!(found == Some(&2), "the returned {new:?} finds {found:?} instead of Some(2)");
    ensure!(
        pool.get(old).is_none(),
        "the handle of disk 1 finds disk 2, because the generation did not go up"
    );

    case("When the stale handle of disk 1 is removed while disk 2 is in its slot");
    let result = pool.remove(old);
    ensure!(result == Err(Stale), "the result is {result:?} instead of Err(Stale)");
    ensure!(pool.get(new) == Some(&2), "disk 2 is lost, although nothing should change");
    expect_free(&pool, 0)?;

    case("When a handle for slot 9 is removed from a pool with 1 slot");
    let result = pool.remove(Handle { slot: 9, generation: 0 });
    ensure!(result == Err(Stale), "the result is {result:?} instead of Err(Stale)");
    Ok(())
}

/// Any free slot may be chosen, so this never asks which slot a disk is in.
fn several_slots() -> Result<()> {
    let mut pool = Pool::default();
    let mut in_use: Vec<(Handle, u32)> = (1..=5).map(|disk| (pool.insert(disk), disk)).collect();
    let mut stale = Vec::new();
    for round in 1..=4 {
        case(format!("In round {round} of removing 3 of 5 disks and inserting 3 new disks"));
        for index in [3, 0, 1] {
            let (handle, disk) = in_use.remove(index);
            let result = pool.remove(handle);
            ensure!(result == Ok(disk), "removing disk {disk} gives {result:?} instead of Ok({disk})");
            stale.push(handle);
        }
        expect_free(&pool, 3)?;
        in_use.extend((1..=3).map(|count| 10 * round + count).map(|disk| (pool.insert(disk), disk)));
        expect_free(&pool, 0)?;
        for &(handle, disk) in &in_use {
            let found = pool.get(handle);
            ensure!(
                found == Some(&disk),
                "the handle of disk {disk} finds {found:?} instead of Some({disk})"
            );
        }
        for &handle in &stale {
            let found = pool.get(handle);
            ensure!(found.is_none(), "the stale {handle:?} finds {found:?}, so a generation was used twice");
        }
    }
    Ok(())
}
