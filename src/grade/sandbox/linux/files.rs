//! Landlock's rules: the files that a run may use, and that it signals nothing outside itself.

use std::fs;
use std::path::PathBuf;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use super::super::confinement::Confinement;
use super::super::usage::Reach;

/// An older kernel enforces what it knows of this, and `calls` covers the rest.
const KNOWN: ABI = ABI::V6;

const SYSTEM_ROOTS: [&str; 3] = ["/", "/usr", "/usr/local"];
const SYSTEM_PARTS: [&str; 8] = [
    "bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share",
];
const SYSTEM_FILES: [&str; 11] = [
    "/nix/store",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/sys/devices/system/cpu",
    "/etc/ssl/openssl.cnf",
    "/etc/ssl/certs",
    "/etc/pki/tls/openssl.cnf",
];
/// How the names in `/etc` start that languages read. The rest of it can hold secrets.
const SETTINGS: [&str; 10] = [
    "ld.so.",
    "localtime",
    "timezone",
    "nsswitch.conf",
    "crypto-policies",
    "java",
    "python",
    "perl",
    "rlwrap",
    "mime.types",
];
const NETWORK_SETTINGS: [&str; 3] = ["/etc/hosts", "/etc/resolv.conf", "/etc/services"];

fn demanding() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}

pub fn is_supported() -> bool {
    let rules = demanding().handle_access(AccessFs::from_all(ABI::V1));
    rules.and_then(Ruleset::create).is_ok()
}

pub fn can_scope_signals() -> bool {
    demanding().scope(Scope::Signal).is_ok()
}

pub fn ruleset(
    reach: &Reach,
    rules: &Confinement,
    scopes_signals: bool,
) -> Result<RulesetCreated, RulesetError> {
    let mut ruleset = Ruleset::default().handle_access(AccessFs::from_all(KNOWN))?;
    if scopes_signals {
        ruleset = ruleset.scope(Scope::Signal)?;
    }
    let mut read = system_files();
    read.extend(reach.read.iter().cloned());
    if rules.allow_network {
        read.extend(NETWORK_SETTINGS.map(PathBuf::from));
    }
    let devices = AccessFs::MakeBlock | AccessFs::MakeChar;
    let write = reach.write.iter().cloned().chain(["/dev/null".into()]);
    ruleset
        .create()?
        .add_rules(path_beneath_rules(read, AccessFs::from_read(KNOWN)))?
        .add_rules(path_beneath_rules(
            write,
            AccessFs::from_all(KNOWN) & !devices,
        ))
}

/// Those that this system lacks are passed over later.
fn system_files() -> Vec<PathBuf> {
    let roots = SYSTEM_ROOTS.map(PathBuf::from);
    let parts = roots
        .iter()
        .flat_map(|root| SYSTEM_PARTS.map(|part| root.join(part)));
    let settings = fs::read_dir("/etc")
        .into_iter()
        .flatten()
        .flatten()
        .filter(|entry| {
            let name = entry.file_name();
            SETTINGS
                .iter()
                .any(|start| name.as_encoded_bytes().starts_with(start.as_bytes()))
        });
    let named = SYSTEM_FILES.map(PathBuf::from);
    parts
        .chain(settings.map(|entry| entry.path()))
        .chain(named)
        .collect()
}
