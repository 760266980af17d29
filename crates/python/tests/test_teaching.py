import json

import pandas as pd
import pytest

import queens_rs as queens


def from_one(numbers):
    return numbers and [None if number is None else number + 1 for number in numbers]


@pytest.mark.parametrize("algorithm", queens.ALGORITHMS)
def test_steps_are_the_commands_but_from_zero(run, algorithm):
    output = run("trace", 5, "--block", "1:1", "-a", algorithm, "--steps", 300, "--json").stdout
    records = [json.loads(line) for line in output.splitlines()]
    steps = list(queens.trace(queens.Puzzle(5, blocked=[(0, 0)]), algorithm=algorithm, steps=300))
    assert len(steps) == len(records) > 2
    for step, record in zip(steps, records):
        assert (step.number, step.event, str(step)) == (
            record["step"],
            record["event"],
            record["text"],
        )
        assert from_one(step.board) == record["board"]
        assert from_one(step.square) == record.get("square")
        assert from_one(step.origin) == record.get("from")
        assert from_one(step.attacker) == record.get("by")
        assert (step.reason, step.outcome) == (record.get("reason"), record.get("outcome"))
        assert [[*from_one(at), pairs] for at, pairs in step.scores.items()] == record.get(
            "scores", []
        )
        assert len(step.population) == len(record.get("population", []))
        assert record["counters"] == {name: str(getattr(step, name)) for name in record["counters"]}


def test_a_trace_is_lazy_and_is_refused_at_the_call():
    endless = queens.trace(30, algorithm="generate-and-test", all=True)
    assert [next(endless).event, next(endless).event] == ["start", "place"]
    with pytest.raises(ValueError, match="limited to 64"):
        queens.trace(65)


def test_settings_reach_the_search():
    steps = list(queens.trace(8, algorithm="genetic", population=6, generations=2, seed=1))
    generations = [step for step in steps if step.event == "generation"]
    assert [len(step.population) for step in generations] == [6, 6, 6]
    steps = list(queens.trace(8, algorithm="annealing", temperature=4, cooling=0.5, steps=4))
    assert steps[-1].temperature in (2, 1, 0.5)


def test_compare_gives_records_for_pandas():
    records = queens.compare(range(6, 9), algorithms=["incremental", "first-fail"])
    assert list(records[0]) == list(queens.Cost.__annotations__)
    table = pd.DataFrame(records).set_index(["n", "algorithm", "goal"])
    assert table.squares.dtype == "int64" and table.index[0][0] == 6
    assert table.squares[8, "incremental", "first"] == 876
    assert table.solutions[7, "first-fail", "all"] == 40


def test_trials_are_the_commands(run):
    records = queens.trials(6, 20, seed=4)
    assert list(records[0]) == list(queens.SuccessRate.__annotations__)
    expected = json.loads(run("compare", 6, "--trials", 20, "--seed", 4, "--json").stdout)
    assert records == [{**rate, "trials": 20, "solved": int(rate["solved"])} for rate in expected]
