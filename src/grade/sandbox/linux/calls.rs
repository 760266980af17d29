//! The system calls that a run is denied: those that reach past it, and that Landlock does not see.

use std::collections::BTreeMap;

use libc::c_long;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule, sock_filter,
};

/// Stands for the run's process number until there is one. No process has it.
const OWN_PROCESS: u32 = 0x7fff_fff1;
/// `set_mempolicy_home_node`, of Linux 5.17. The later calls, which include new ways to change a
/// file's mode, seem absent, and so do those of the x32 interface.
const NEWEST_CALL: u32 = 450;
const SOCKET_TYPE_BITS: u64 = 0xf;
/// `FS_IOC_SETFLAGS` and `FS_IOC_FSSETXATTR`, which are `chattr`.
const FILE_FLAG_REQUESTS: [u32; 2] = [0x4008_6602, 0x401c_5820];
/// `FIOSETOWN` and `SIOCSPGRP`, and for `fcntl` `F_SETOWN` and `F_SETOWN_EX`: each aims `SIGIO`.
const OWNER_REQUESTS: [u32; 2] = [0x8901, 0x8902];
const OWNER_COMMANDS: [u32; 2] = [8, 15];

const ALWAYS: &[c_long] = &[
    // All of a run stays in one process group, and so can be measured and ended at once.
    libc::SYS_setsid,
    libc::SYS_setpgid,
    libc::SYS_unshare,
    libc::SYS_setns,
    // Other processes, and what they share.
    libc::SYS_ptrace,
    libc::SYS_process_vm_readv,
    libc::SYS_process_vm_writev,
    libc::SYS_pidfd_getfd,
    libc::SYS_perf_event_open,
    libc::SYS_bpf,
    libc::SYS_syslog,
    libc::SYS_keyctl,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_msgget,
    libc::SYS_msgsnd,
    libc::SYS_msgrcv,
    libc::SYS_msgctl,
    libc::SYS_semget,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_semctl,
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
    libc::SYS_setpriority,
    libc::SYS_ioprio_set,
    // Ways round this filter, and round the limits on memory and files.
    libc::SYS_io_uring_setup,
    libc::SYS_openat2,
    libc::SYS_memfd_create,
    libc::SYS_fallocate,
    // Landlock sees this only from its version 3.
    libc::SYS_truncate,
];

/// Allowed only where the first argument is 0, for the caller itself.
const ONLY_ON_ITSELF: &[c_long] = &[
    libc::SYS_prlimit64,
    libc::SYS_sched_setaffinity,
    libc::SYS_sched_setscheduler,
    libc::SYS_sched_setparam,
    libc::SYS_sched_setattr,
];

const ATTRIBUTES: &[c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
];
#[cfg(target_arch = "x86_64")]
const OLD_ATTRIBUTES: &[c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLD_ATTRIBUTES: &[c_long] = &[];

/// The calls that open a file, each with the place of its flags.
const OPENING: &[(c_long, u8)] = &[
    (libc::SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, 1),
];

/// What is denied beside that which always is.
#[derive(Clone, Copy, Default)]
pub struct Denied {
    pub network: bool,
    pub attributes: bool,
    /// All but those to the run's first process and its group. For a Landlock before version 6.
    pub signals: bool,
}

pub struct Filters(Vec<BpfProgram>);

impl Filters {
    pub fn new(denied: Denied) -> Result<Self, BackendError> {
        let mut calls = Calls::default();
        calls.deny(ALWAYS);
        for &call in ONLY_ON_ITSELF {
            calls.deny_if(call, &[(0, SeccompCmpOp::Ne, 0)])?;
        }
        for &(call, flags) in OPENING {
            // That empties a file which is opened only for reading.
            let mask = SeccompCmpOp::MaskedEq((libc::O_ACCMODE | libc::O_TRUNC) as u64);
            calls.deny_if(call, &[(flags, mask.clone(), libc::O_TRUNC as u32)])?;
            calls.deny_if(
                call,
                &[(flags, mask, (libc::O_ACCMODE | libc::O_TRUNC) as u32)],
            )?;
        }
        if denied.network {
            calls.deny_network()?;
        }
        if denied.signals {
            calls.deny_signals()?;
        }
        let mut filters = vec![newer_calls_absent()];
        if denied.attributes {
            calls.deny(ATTRIBUTES);
            calls.deny(OLD_ATTRIBUTES);
            calls.deny_each(libc::SYS_ioctl, 1, FILE_FLAG_REQUESTS)?;
            // `touch` fails unless setting a file's times seems to work.
            let mut ignored = Calls::default();
            ignored.deny(&[libc::SYS_utimensat]);
            filters.push(ignored.answered_with(0)?);
        }
        filters.push(calls.answered_with(libc::EPERM as u32)?);
        Ok(Self(filters))
    }

    /// Binds the calling process, whose number this is, and all that it starts. It allocates nothing.
    pub fn apply(&mut self, process: u32) -> Result<(), seccompiler::Error> {
        for filter in &mut self.0 {
            for instruction in filter.iter_mut() {
                if instruction.k == OWN_PROCESS {
                    instruction.k = process;
                } else if instruction.k == OWN_PROCESS.wrapping_neg() {
                    instruction.k = process.wrapping_neg();
                }
            }
            seccompiler::apply_filter(filter)?;
        }
        Ok(())
    }
}

/// Each call with the cases in which it is denied, or with none if it always is.
#[derive(Default)]
struct Calls(BTreeMap<i64, Vec<SeccompRule>>);

#[allow(
    clippy::useless_conversion,
    reason = "a `c_long` is not an `i64` everywhere"
)]
impl Calls {
    fn deny(&mut self, calls: &[c_long]) {
        self.0
            .extend(calls.iter().map(|&call| (call.into(), Vec::new())));
    }

    /// Where all these tests hold. Each has the place of an argument.
    fn deny_if(
        &mut self,
        call: c_long,
        tests: &[(u8, SeccompCmpOp, u32)],
    ) -> Result<(), BackendError> {
        let condition = |(place, test, value): &(u8, SeccompCmpOp, u32)| {
            SeccompCondition::new(
                *place,
                SeccompCmpArgLen::Dword,
                test.clone(),
                (*value).into(),
            )
        };
        let rule = SeccompRule::new(tests.iter().map(condition).collect::<Result<_, _>>()?)?;
        self.0.entry(call.into()).or_default().push(rule);
        Ok(())
    }

    fn deny_each(&mut self, call: c_long, place: u8, values: [u32; 2]) -> Result<(), BackendError> {
        let deny = |value| self.deny_if(call, &[(place, SeccompCmpOp::Eq, value)]);
        values.into_iter().try_for_each(deny)
    }

    /// Landlock's own rules leave out UDP and named sockets, and come only with its version 4.
    fn deny_network(&mut self) -> Result<(), BackendError> {
        self.deny(&[libc::SYS_socket, libc::SYS_connect, libc::SYS_bind]);
        // One of a pair for datagrams can send to any named socket.
        for kind in [libc::SOCK_DGRAM, libc::SOCK_RAW] {
            let test = (1, SeccompCmpOp::MaskedEq(SOCKET_TYPE_BITS), kind as u32);
            self.deny_if(libc::SYS_socketpair, &[test])?;
        }
        Ok(())
    }

    fn deny_signals(&mut self) -> Result<(), BackendError> {
        let is_not = |process| (0, SeccompCmpOp::Ne, process);
        let own = [OWN_PROCESS, OWN_PROCESS.wrapping_neg(), 0];
        self.deny_if(libc::SYS_kill, &own.map(is_not))?;
        for call in [
            libc::SYS_tkill,
            libc::SYS_tgkill,
            libc::SYS_rt_sigqueueinfo,
            libc::SYS_rt_tgsigqueueinfo,
        ] {
            self.deny_if(call, &[is_not(OWN_PROCESS)])?;
        }
        self.deny(&[libc::SYS_pidfd_send_signal]);
        self.deny_each(libc::SYS_fcntl, 1, OWNER_COMMANDS)?;
        self.deny_each(libc::SYS_ioctl, 1, OWNER_REQUESTS)
    }

    fn answered_with(self, error: u32) -> Result<BpfProgram, BackendError> {
        let processor = std::env::consts::ARCH.try_into()?;
        let denial = SeccompAction::Errno(error);
        SeccompFilter::new(self.0, SeccompAction::Allow, denial, processor)?.try_into()
    }
}

/// seccompiler can name a call, but not a range of them.
fn newer_calls_absent() -> BpfProgram {
    let instruction = |code: u32, k, jf| sock_filter {
        code: code as u16,
        jt: 0,
        jf,
        k,
    };
    vec![
        instruction(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        instruction(libc::BPF_JMP | libc::BPF_JGT | libc::BPF_K, NEWEST_CALL, 1),
        instruction(
            libc::BPF_RET,
            libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32,
            0,
        ),
        instruction(libc::BPF_RET, libc::SECCOMP_RET_ALLOW, 0),
    ]
}
