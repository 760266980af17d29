//! `queens verify`

use std::io::{self, Write};

use super::failure::{Failure, Outcome, Status};
use super::output::{Out, write_json};
use super::show;
use super::show::{skipped, title};
use crate::{Conflict, Verification, VerifyOptions};

#[derive(clap::Args, Debug)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    shared: show::Args,
    /// Compare every exact algorithm, and not only the three classic ones
    #[arg(long)]
    all_algorithms: bool,
}

pub fn run(
    Args {
        shared: args,
        all_algorithms,
    }: &Args,
    out: &mut Out,
) -> Outcome {
    let options = VerifyOptions::default()
        .all_algorithms(*all_algorithms)
        .force(args.force)
        .threads(args.running.threads())
        .control(args.running.control());
    let verifying = || crate::verify(args.size, &options);
    let verification = match args.running.console.watch(&options.control, verifying) {
        Err(error) if error.conflict() == Some(Conflict::TooFewAlgorithms) => {
            let reason = |(algorithm, effort): (_, Option<_>)| {
                Some(format!("{algorithm} is skipped as it {}", effort?))
            };
            let reasons: Vec<_> = options
                .line_up(args.size)?
                .into_iter()
                .filter_map(reason)
                .collect();
            return Err(Failure::unusable(format!(
                "{error}, but {}; try --all-algorithms, a smaller N or --force",
                reasons.join(", ")
            )));
        }
        verification => verification?,
    };
    if args.format.is_json() {
        let mut json = serde_json::to_value(&verification).map_err(io::Error::from)?;
        for (index, (_, count)) in verification.counts.iter().enumerate() {
            if let Err(effort) = count {
                json["algorithms"][index]["skipped"] = skipped(effort).into();
            }
        }
        write_json(out, &json)?;
    } else {
        write_text(out, &verification)?;
    }
    Ok(verification.difference.map_or(Status::Done, |_| Status::No))
}

fn write_text(out: &mut impl Write, verification: &Verification) -> io::Result<()> {
    writeln!(
        out,
        "Verifying {}-Queens across all approaches:",
        verification.size
    )?;
    for (algorithm, count) in &verification.counts {
        let result = match count {
            Ok(count) => count.to_string(),
            Err(effort) => format!("skipped: {}", skipped(effort)),
        };
        writeln!(out, "  {:17} : {result}", title(*algorithm))?;
    }
    match &verification.difference {
        None => writeln!(out, "  All match - correct."),
        Some(difference) => writeln!(out, "  MISMATCH - something is wrong!\n  {difference}"),
    }
}
