//! Refusing a large allocation that the machine could not keep.
//!
//! Linux promises memory that it does not have, and kills the process that then uses it. So asking
//! the allocator is not enough.

use std::cell::Cell;
use std::fs;
use std::path::Path;

use crate::error::{Error, Result};

/// Less than this is not worth reading files for.
const TRIVIAL: usize = 16 << 20;

thread_local! {
    static IS_ASKING: Cell<bool> = const { Cell::new(false) };
}

/// For a global allocator that ends the process when memory runs out: whether this thread is only
/// asking, and will go on with [`Error::OutOfMemory`] if it gets none.
pub fn is_only_asking_for_memory() -> bool {
    IS_ASKING.get()
}

/// Makes an allocation that may fail.
fn is_granted<T, E>(allocate: impl FnOnce() -> std::result::Result<T, E>) -> bool {
    IS_ASKING.set(true);
    let is_granted = allocate().is_ok();
    IS_ASKING.set(false);
    is_granted
}

/// Fails unless `bytes` more can be used.
pub fn ensure(bytes: usize) -> Result<()> {
    ensure_for_threads(bytes, 1)
}

/// Fails unless so many threads can each use `bytes` more. The error says how many could.
pub fn ensure_for_threads(bytes: usize, threads: usize) -> Result<()> {
    let needed = |threads: usize| bytes.saturating_mul(threads);
    if fits(needed(threads)) {
        return Ok(());
    }
    let fewer: Vec<usize> = (1..threads).collect();
    let fitting = fewer.partition_point(|&threads| fits(needed(threads)));
    Err(Error::OutOfMemory {
        bytes: needed(threads),
        threads_that_fit: (fitting > 0).then_some(fitting),
    })
}

/// Makes room for `more` items in a list whose length the input decides.
#[inline]
pub fn reserve<T>(list: &mut Vec<T>, more: usize) -> Result<()> {
    if list.capacity() - list.len() >= more {
        return Ok(());
    }
    let bytes = size_of::<T>().saturating_mul(list.len().saturating_add(more.max(list.len())));
    if is_available(bytes - size_of_val(&list[..])) && is_granted(|| list.try_reserve(more)) {
        return Ok(());
    }
    Err(Error::OutOfMemory {
        bytes,
        threads_that_fit: None,
    })
}

fn fits(bytes: usize) -> bool {
    // This catches a limit on the address space. The memory is never touched.
    let mut trial = Vec::<u8>::new();
    let fits =
        bytes < TRIVIAL || is_available(bytes) && is_granted(|| trial.try_reserve_exact(bytes));
    std::hint::black_box(trial);
    fits
}

/// Whether the machine and this process's control groups have so much left, as far as is known.
fn is_available(bytes: usize) -> bool {
    if bytes < TRIVIAL {
        return true;
    }
    let read = |path| fs::read_to_string(path).unwrap_or_default();
    let machine = figure(&read("/proc/meminfo"), "MemAvailable:").map(|kib| 1024 * kib);
    let groups = left_in_groups(&read("/proc/self/cgroup"), Path::new("/sys/fs/cgroup"));
    machine
        .into_iter()
        .chain(groups)
        .all(|left| bytes as u64 <= left)
}

/// The number after `name`, in the line that starts with that.
fn figure(text: &str, name: &str) -> Option<u64> {
    let mut lines = text.lines().map(str::split_whitespace);
    lines.find_map(|mut words| {
        words
            .next()
            .filter(|&word| word == name)
            .and(words.next()?.parse().ok())
    })
}

/// The least that is left in the listed groups, and in those above them.
fn left_in_groups(groups: &str, root: &Path) -> Option<u64> {
    let least_left = |line: &str| {
        let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
        let (limit, used, cached) = match controllers {
            "" => (
                "memory.max",
                "memory.current",
                ["active_file", "inactive_file"],
            ),
            "memory" => (
                "memory.limit_in_bytes",
                "memory.usage_in_bytes",
                ["total_active_file", "total_inactive_file"],
            ),
            _ => return None,
        };
        let left = |group: &Path| {
            let folder = root.join(controllers).join(group);
            let read = |file: &str| fs::read_to_string(folder.join(file)).unwrap_or_default();
            let number = |file: &str| read(file).trim().parse::<u64>().ok();
            let (limit, statistics) = (number(limit)?, read("memory.stat"));
            // Files in the cache count as used, but give way when memory is needed.
            let cached: u64 = cached
                .iter()
                .filter_map(|name| figure(&statistics, name))
                .sum();
            Some(limit.saturating_sub(number(used).unwrap_or(0).saturating_sub(cached)))
        };
        Path::new(group.trim_start_matches('/'))
            .ancestors()
            .filter_map(left)
            .min()
    };
    groups.lines().filter_map(least_left).min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_than_any_machine_has_is_refused() {
        let bytes = usize::MAX / 4;
        assert_eq!(
            ensure(bytes),
            Err(Error::OutOfMemory {
                bytes,
                threads_that_fit: None
            })
        );
        assert_eq!(ensure(TRIVIAL), Ok(()));
    }

    #[test]
    fn a_refusal_says_how_many_threads_would_fit() {
        let Err(Error::OutOfMemory {
            threads_that_fit: Some(threads),
            ..
        }) = ensure_for_threads(64 << 20, 1 << 20)
        else {
            panic!("64 TiB were granted, or not even 64 MiB");
        };
        assert!(threads < 1 << 20);
        assert!(reserve(&mut vec![0u64], usize::MAX / 16).is_err());
    }

    #[test]
    fn a_group_has_its_limit_left_less_what_it_uses_for_anything_but_the_cache() {
        assert_eq!(
            figure("MemTotal: 9 kB\nMemAvailable:   4 kB\n", "MemAvailable:"),
            Some(4)
        );
        let root = tempfile::tempdir().unwrap();
        for (file, text) in [
            ("jobs/memory.max", "5000\n"),
            ("jobs/memory.current", "4000\n"),
            (
                "jobs/memory.stat",
                "anon 3700\ninactive_file 200\nactive_file 100\n",
            ),
            ("jobs/one/memory.max", "max\n"),
            ("memory/old/memory.limit_in_bytes", "900\n"),
            ("memory/old/memory.usage_in_bytes", "500\n"),
            (
                "memory/old/memory.stat",
                "inactive_file 1\ntotal_inactive_file 50\n",
            ),
        ] {
            let path = root.path().join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        assert_eq!(left_in_groups("0::/jobs/one\n", root.path()), Some(1300));
        assert_eq!(left_in_groups("4:memory:/old\n", root.path()), Some(450));
        assert_eq!(left_in_groups("0::/other\n", root.path()), None);
    }
}
