//! Finding a program, and the folders that it needs in order to run.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

/// What an installation has beside its `bin`. The rest of its folder may be anything: a virtual
/// environment can be made in the folder that holds a class.
const PARTS: [&str; 10] = [
    "bin",
    "lib",
    "lib64",
    "libexec",
    "include",
    "conf",
    "jre",
    "jmods",
    "release",
    "pyvenv.cfg",
];
/// As many links as Linux follows.
const MOST_LINKS: usize = 40;

/// The first program of this name in these folders. A name with a folder in it is taken as it is.
pub fn find(name: &OsStr, folders: &[PathBuf]) -> Option<PathBuf> {
    if Path::new(name).components().count() > 1 {
        return Some(name.into());
    }
    let mut file = name.to_owned();
    if Path::new(name).extension().is_none() {
        file.push(env::consts::EXE_SUFFIX);
    }
    let mut candidates = folders.iter().map(|folder| folder.join(&file));
    let found = candidates.find(|path| is_program(path))?;
    Some(behind_pyenv(&found).unwrap_or(found))
}

fn is_program(path: &Path) -> bool {
    let Ok(about) = fs::metadata(path) else {
        return false;
    };
    #[cfg(unix)]
    if std::os::unix::fs::PermissionsExt::mode(&about.permissions()) & 0o111 == 0 {
        return false;
    }
    about.is_file()
}

/// pyenv chooses a version by the current folder, which a run does not share.
fn behind_pyenv(shim: &Path) -> Option<PathBuf> {
    let shims = shim.parent().filter(|folder| folder.ends_with("shims"))?;
    let mut pyenv = Command::new(shims.with_file_name("bin").join("pyenv"));
    let asking = pyenv.arg("which").arg(shim.file_name()?);
    let answer = asking.stdin(Stdio::null()).output().ok()?;
    let path = PathBuf::from(String::from_utf8(answer.stdout).ok()?.trim_end());
    is_program(&path).then_some(path)
}

/// The program and its installation, and those of each program that it is a link to.
pub fn files_of(program: &Path) -> Vec<PathBuf> {
    let target = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(std::path::absolute(program).ok(), target);
    let chain = chain.take(MOST_LINKS).filter(|path| is_program(path));
    chain
        .flat_map(|path| around(&path).unwrap_or_default().into_iter().chain([path]))
        .collect()
}

fn around(program: &Path) -> Option<Vec<PathBuf>> {
    let folder = program.parent()?.canonicalize().ok()?;
    // SWI-Prolog keeps its program one deeper, in `bin/x86_64-linux`.
    let mut nearest = folder.ancestors().take(2);
    let bin = nearest.find(|folder| folder.ends_with("bin") || folder.ends_with("shims"))?;
    let root = bin.parent()?;
    let home = env::home_dir().and_then(|home| home.canonicalize().ok());
    if home.is_some_and(|home| root == home || root == home.join(".local")) {
        return Some(vec![root.join("lib")]);
    }
    let is_whole = ["conda-meta", "boot.prc"]
        .iter()
        .any(|sign| root.join(sign).exists());
    if is_whole || bin.ends_with("shims") {
        return Some(vec![root.to_owned()]);
    }
    // A link here could be a student's, and lead anywhere.
    let parts = PARTS.iter().map(|part| root.join(part));
    let mut files: Vec<PathBuf> = parts.filter(|part| !part.is_symlink()).collect();
    files.extend(base_of_environment(root));
    Some(files)
}

/// The Python that a virtual environment was copied from.
fn base_of_environment(root: &Path) -> Option<PathBuf> {
    let settings = fs::read_to_string(root.join("pyvenv.cfg")).ok()?;
    let home = settings
        .lines()
        .find_map(|line| line.strip_prefix("home = "))?;
    let home = Path::new(home.trim());
    is_program(&home.join("python3")).then(|| home.with_file_name("lib"))
}
