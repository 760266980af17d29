//! What all the runs of one job share: the rules, the shield, and the programs that they may use.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::confinement::{Confinement, MIB};
use super::installation;
use super::shield::{Closed, Shield, Strays, is_open_to_all};
use super::usage::Reach;
use crate::error::{Error, Result};

/// The share of a run's memory that the JVM's heap may take. Its code and stacks need the rest.
const HEAP_PERCENT: usize = 60;

#[derive(Clone, Debug)]
pub struct Sandbox {
    pub rules: Confinement,
    /// `None` only if the rules are lifted.
    pub(super) shield: Option<Shield>,
    pub(super) reach: Reach,
    /// The folders of `PATH` that a run can use.
    path: Vec<PathBuf>,
}

impl Sandbox {
    pub fn new(rules: &Confinement) -> Result<Self> {
        let shield = match rules.unconfined {
            true => None,
            false => Some(Shield::available().ok_or(Error::CannotConfine)?),
        };
        let existing = |paths: &[PathBuf]| -> Result<Vec<PathBuf>> {
            let whole = |path: &PathBuf| fs::canonicalize(path).map_err(Error::in_file(path));
            paths.iter().map(whole).collect()
        };
        let mut path: Vec<PathBuf> = env::split_paths(&env::var_os("PATH").unwrap_or_default())
            .filter(|folder| folder.is_absolute())
            .collect();
        if shield.is_some_and(Shield::is_by_user) {
            path.retain(|folder| is_open_to_all(folder));
        }
        Ok(Self {
            rules: rules.clone(),
            shield,
            reach: Reach {
                read: existing(&rules.allow_read)?,
                write: existing(&rules.allow_write)?,
            },
            path,
        })
    }

    /// Whether runs are kept out by the permissions of files alone.
    pub fn is_by_user(&self) -> bool {
        self.shield.is_some_and(Shield::is_by_user)
    }

    /// Finds a program, and lets runs read its installation.
    pub fn admit_program(&mut self, name: &OsStr) -> Option<PathBuf> {
        let program = installation::find(name, &self.path)?;
        self.reach.read.extend(installation::files_of(&program));
        Some(program)
    }

    /// Lets runs read the installation of each program of this name on the path, since a version
    /// manager's passes on to the next.
    pub fn admit_on_path(&mut self, name: &str) {
        let programs = self.path.iter().map(|folder| folder.join(name));
        let files = programs.flat_map(|program| installation::files_of(&program));
        self.reach.read.extend(files);
    }

    pub fn admit_file(&mut self, path: PathBuf) {
        self.reach.read.push(path);
    }

    /// Keeps runs from a file or folder for as long as the result lives.
    pub fn hide(&self, path: &Path) -> Result<Option<Closed>> {
        let closing = || {
            Closed::to_others(path).map_err(|error| {
                let cause = format!("students could read this, and it cannot be closed to them ({error}); copy it to a folder of yours");
                Error::in_file(path)(io::Error::new(error.kind(), cause))
            })
        };
        self.is_by_user().then(closing).transpose()
    }

    /// Until the result is dropped, adopts the processes that leave their run, and then ends them.
    pub fn adopt_strays() -> Strays {
        Strays::adopt()
    }

    /// All the variables of a confined run that writes in `folder`.
    pub(super) fn environment(&self, folder: &Path) -> Vec<(OsString, OsString)> {
        // Left alone, the JVM and NumPy take their size from the machine's and not from the limits.
        let heap = (self.rules.memory() / MIB * HEAP_PERCENT / 100).clamp(8, 30_000);
        let java = format!("-Xms8m -Xmx{heap}m -XX:ActiveProcessorCount=1 -XX:-UsePerfData");
        let fixed: [(&str, OsString); 6] = [
            ("PATH", env::join_paths(&self.path).unwrap_or_default()),
            ("HOME", folder.into()),
            ("TMPDIR", folder.into()),
            ("LANG", "C.UTF-8".into()),
            ("JAVA_TOOL_OPTIONS", java.into()),
            ("OMP_NUM_THREADS", "1".into()),
        ];
        let names = self.rules.allow_env.iter().map(String::as_str);
        let passed = names.filter_map(|name| Some((name, env::var_os(name)?)));
        let all = fixed.into_iter().chain(passed);
        all.map(|(name, value)| (name.into(), value)).collect()
    }
}
