//! A driver's steps: how each is asked for, and the reply that its messages and prints make.

use super::super::part::{Part, Wanted};
use super::channel::{CALL_MARK, End, Message};
use super::reply::Reply;
use super::wording::Wording;
use crate::grade::sandbox::run::Ran;

pub fn call_of(part: &Part, size: usize) -> String {
    let mode = match part.want {
        _ if part.is_printed => "printed",
        Wanted::All => "all",
        Wanted::First => "first",
        _ => "value",
    };
    format!("{}:{mode}:{size}", part.call.as_deref().unwrap_or_default())
}

/// What was printed in each step.
pub fn split(output: &[u8]) -> Vec<&[u8]> {
    let ends = memchr::memmem::find_iter(output, CALL_MARK).chain([output.len()]);
    let mut start = 0;
    ends.map(|end| &output[std::mem::replace(&mut start, end + CALL_MARK.len())..end])
        .collect()
}

pub fn reply(
    messages: Vec<Message>,
    output: &[u8],
    size: usize,
    ran: &Ran,
    wording: &Wording,
) -> Reply {
    let mut reply = Reply {
        output: output.to_vec(),
        ..Reply::default()
    };
    let printed = reply.printed(true);
    reply.failure = match messages.last().filter(|last| last.end.is_some()) {
        Some(last) => wording.of_end(last, &printed),
        None => Some(wording.of_ending(ran, &printed, size)),
    };
    for message in messages {
        reply.broken = reply
            .broken
            .or(message.broken.then(|| wording.of_syntax(&message)));
        reply.has_failed = message.end == Some(End::Failed);
        reply.inferences = message.inferences;
        reply.answers.extend(message.answer);
    }
    reply
}
