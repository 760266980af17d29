//! Traces, comparisons, plots and the page, as a program calls them.

use std::ops::ControlFlow;

use queens::teach::{
    self, Basis, CompareOptions, Ending, Event, Plot, Reason, TraceOptions, TrialOptions,
};
use queens::{Algorithm, Conflict, Control, Error, Puzzle, Square};

fn go_on(_: &teach::TraceStep<'_>) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn cancelled() -> Control {
    let control = Control::default();
    control.cancel();
    control
}

#[test]
fn a_step_numbers_from_0_and_its_narration_from_1() {
    let mut puzzle = Puzzle::new(4);
    puzzle.place(Square::new(0, 1)).unwrap();
    puzzle.block(Square::new(1, 3)).unwrap();
    let mut rejections = Vec::new();
    let ending = teach::trace(&puzzle, &TraceOptions::default(), |step| {
        if let Some(rejection) = step.rejection() {
            assert_eq!(step.event(), Event::Reject(rejection.square));
            assert_eq!(step.board(), [Some(1), None, None, None]);
            assert!(step.to_string().starts_with("Row 2, "), "{step}");
            rejections.push((rejection.square.column, rejection.reason));
        }
        ControlFlow::Continue(())
    });
    let queen = Square::new(0, 1);
    let expected = [
        (0, Reason::Rising(queen)),
        (1, Reason::Column(queen)),
        (2, Reason::Falling(queen)),
        (3, Reason::Blocked),
    ];
    assert_eq!(
        (ending, &rejections[..]),
        (Ok(Ending::Exhausted), &expected[..])
    );
}

#[test]
fn once_the_callback_breaks_only_the_end_follows() {
    let mut events = Vec::new();
    let ending = teach::trace(8, &TraceOptions::default(), |step| {
        events.push(step.event());
        match step.number() {
            0 => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        }
    });
    assert_eq!(ending, Ok(Ending::Cut));
    let placed = Event::Place(Square::new(0, 0));
    assert_eq!(events, [Event::Start, placed, Event::End(Ending::Cut)]);
}

#[test]
fn a_local_search_makes_the_best_move_that_it_weighed() {
    let options = TraceOptions::default()
        .algorithm(Algorithm::HillClimbing)
        .seed(1);
    let (mut best, mut moves) = (None, 0);
    teach::trace(8, &options, |step| {
        match step.event() {
            Event::Start => assert_eq!(step.attacks(), None),
            Event::Weigh => best = step.scores().iter().map(|&(_, attacks)| attacks).min(),
            Event::Move { .. } => {
                assert_eq!(step.attacks(), best);
                moves += 1;
            }
            _ => {}
        }
        ControlFlow::Continue(())
    })
    .unwrap();
    assert!(moves > 0);
}

#[test]
fn every_job_takes_the_smallest_boards_and_refuses_the_largest() {
    let (compare, trials) = (
        &CompareOptions::default(),
        &TrialOptions::default().trials(3),
    );
    for size in [0, 1, 2, 3, 65, usize::MAX] {
        let mut results = vec![
            teach::compare(size, compare).map(drop),
            teach::profiles(size, compare).map(|profiles| drop(profiles.plot().to_string())),
            teach::plot_growth(0..=size.max(1), compare).map(|plot| drop(plot.to_string())),
            teach::trials(size, trials).map(drop),
            teach::search_tree(size, &TraceOptions::default()).map(|t| drop(t.svg().to_string())),
        ];
        for &algorithm in Algorithm::ALL {
            let options = TraceOptions::default().algorithm(algorithm);
            results.push(teach::trace(size, &options, go_on).map(drop));
        }
        for result in results {
            match size {
                ..=3 => assert_eq!(result, Ok(())),
                _ => assert!(matches!(result, Err(Error::TooLarge { .. })), "{result:?}"),
            }
        }
    }
}

#[test]
fn a_control_stops_every_job() {
    let trace = &TraceOptions::default().control(cancelled());
    let compare = &CompareOptions::default().control(cancelled());
    let errors = [
        teach::trace(8, trace, go_on).err(),
        teach::search_tree(4, trace).err(),
        teach::compare(8, compare).err(),
        teach::profiles(8, compare).err(),
        teach::plot_growth(4..=8, compare).err(),
        teach::trials(8, &TrialOptions::default().control(cancelled())).err(),
    ];
    assert_eq!(errors, [const { Some(Error::Cancelled) }; 6]);
}

#[test]
fn refusals_are_typed_and_name_no_flag() {
    let (trace, compare, trials) = (
        TraceOptions::default,
        CompareOptions::default,
        TrialOptions::default,
    );
    let (exact, local) = (Algorithm::Grid, Algorithm::MinConflicts);
    let refusals = [
        (
            teach::search_tree(8, &trace().all(true)).err(),
            Conflict::TreeTooLarge,
        ),
        (
            teach::search_tree(8, &trace().algorithm(local)).err(),
            Conflict::TreeOfLocalSearch,
        ),
        (
            teach::compare(8, &compare().algorithms([exact]).seed(1)).err(),
            Conflict::SeedForExactAlgorithm,
        ),
        (
            teach::profiles(8, &compare().algorithms([local])).err(),
            Conflict::ProfileOfLocalSearch,
        ),
        (
            teach::plot_growth(8..=8, &compare()).err(),
            Conflict::GrowthPlotOfOneSize,
        ),
        (
            teach::trials(8, &trials().trials(0)).err(),
            Conflict::NoTrials,
        ),
        (
            teach::trials(8, &trials().algorithms([exact])).err(),
            Conflict::TrialsOfExactAlgorithm,
        ),
    ];
    for (error, conflict) in refusals {
        let error = error.unwrap();
        assert_eq!(error.conflict(), Some(conflict));
        assert!(!error.to_string().contains("--"), "{error}");
    }
}

#[test]
fn an_estimate_takes_its_solutions_from_an_algorithm_that_counted_them() {
    let named = [Algorithm::GenerateAndTest, Algorithm::Bitboard];
    let costs = teach::compare(12, &CompareOptions::default().algorithms(named)).unwrap();
    let estimate = costs[2];
    assert_eq!(
        (estimate.basis, estimate.counters.solutions),
        (Basis::Estimated, 14_200.0)
    );
    assert_eq!(estimate.counters.boards, 12f64.powi(12));
}

#[test]
fn a_plot_takes_any_text_and_any_figures() {
    let figures = [
        f64::NAN,
        f64::INFINITY,
        -1.0,
        0.0,
        f64::MIN_POSITIVE,
        f64::MAX,
    ];
    let svg = Plot::new("<a>", "<b>", "<c>")
        .line("<d>&", figures.into_iter().enumerate())
        .line("far", [(usize::MAX, 1.0)])
        .line("empty", [])
        .to_string();
    assert_eq!(svg.matches("<circle").count(), 3);
    for wrong in ["<a>", "<b>", "<c>", "<d>", "NaN", "inf"] {
        assert!(!svg.contains(wrong), "{wrong}");
    }
}

#[cfg(feature = "page")]
mod page {
    use queens::page::{self, Endpoint, Refusal, Request};

    use super::*;

    fn refusal(endpoint: Endpoint, query: &str, text: &str) -> Refusal {
        let request = Request::parse(endpoint, query, text.as_bytes());
        request
            .and_then(|request| request.answer(&Control::default()))
            .unwrap_err()
    }

    #[test]
    fn its_cures_name_its_own_fields() {
        for (query, text, cure) in [
            ("", "[0,4,1,3]", "set “Numbering” to “From 0” or “From 1”."),
            ("", "[2,0,0,3]", "set “Numbering” to “From 0” or “From 1”."),
            ("", "No solution", "fill in “Size N”."),
        ] {
            let sentence = refusal(Endpoint::Check, query, text).to_string();
            assert!(
                sentence.ends_with(cure) && !sentence.contains("--"),
                "{sentence}"
            );
        }
    }

    #[test]
    fn a_refusal_tells_a_bad_parameter_from_unfinished_work() {
        let bad = refusal(Endpoint::Play, "n=8&block=9:9", "");
        assert!(matches!(bad, Refusal::Parameter { name: "block", .. }));
        assert_eq!(
            serde_json::to_string(&refusal(Endpoint::Race, "n=8&seed=x", "")).unwrap(),
            r#"{"error":"The seed cannot be used: expected a whole number, 0 or more."}"#
        );
        let request = Request::parse(Endpoint::Trace, "n=8", b"").unwrap();
        assert_eq!(
            request.answer(&cancelled()).unwrap_err(),
            Refusal::Unfinished
        );
    }

    #[test]
    fn watch_and_race_take_the_settings_of_annealing_and_genetic() {
        let answer = |endpoint, query: &str| {
            let request = Request::parse(endpoint, query, b"").unwrap();
            serde_json::to_value(request.answer(&Control::default()).unwrap()).unwrap()
        };
        let watched = answer(
            Endpoint::Trace,
            "n=8&algorithm=annealing&temperature=2&cooling=0.5",
        );
        assert_eq!(watched["steps"][3]["temperature"], 1.0);
        let query = "n=8&algorithm=genetic&population=30&generations=0";
        let generation = &answer(Endpoint::Trace, query)["steps"][1];
        assert_eq!(generation["size"], 30);
        assert_eq!(generation["population"].as_array().unwrap().len(), 20);

        let query =
            "n=8&algorithms=annealing,genetic,bitboard&cooling=0.5&population=4&generations=2";
        let race = answer(Endpoint::Race, query);
        let runners = race["runners"].as_array().unwrap();
        for (runner, squares) in runners.iter().zip(["7", "64", "113"]) {
            let end = runner["frames"].as_array().unwrap().last().unwrap();
            assert_eq!(end["counters"]["squares"], squares);
        }
        assert!(
            runners[2]["counts"]
                .as_str()
                .unwrap()
                .contains("only open squares")
        );

        let bad = refusal(Endpoint::Trace, "n=8&algorithm=annealing&cooling=x", "");
        assert!(matches!(
            bad,
            Refusal::Parameter {
                name: "cooling",
                ..
            }
        ));
        let bad = refusal(Endpoint::Race, "n=8&algorithms=genetic&mutation=2", "");
        assert_eq!(bad, Refusal::Unusable(Conflict::MutationOutOfRange.into()));
    }

    #[test]
    fn a_handout_that_is_too_long_says_how_many_steps_fit() {
        let options = TraceOptions::default().all(true);
        let Err(Error::TooManySteps { most, .. }) = page::handout(10, &options) else {
            panic!("it should not fit");
        };
        assert_eq!(
            page::handout(10, &options.steps(most)).unwrap().ending,
            Ending::Cut
        );
    }
}
