"""The steps of a fresh table, and the explorer that asks them."""

from itertools import islice
from math import exp, log
from random import Random

import nbformat
import pytest
from calculator import sums, wrong_sums
from playwright.sync_api import expect

from gbclass import explorers
from gbclass.exercises.choice import Choice
from gbclass.exercises.fresh_tables import problems
from gbclass.exercises.table_steps import all_steps, practice_tables
from tools import driving


@pytest.fixture(scope="module")
def worksheets():
    return [(problem, all_steps(problem)) for problem in problems(40, seed=3)]


@pytest.fixture(scope="module")
def practices():
    return list(islice(practice_tables(seed=4), 40))


def work(problem, steps, r, write):
    """Work a table as a learner does, and give each step with the answer that came out.

    `r` rounds inside a step. `write(step, answer)` is what the learner carries on with.
    """
    y = [int(label == "Yes") for label in problem.y]
    F, p, residual, curvature, gamma = {}, {}, {}, {}, {}
    reached = problem.model.explain(problem.new).leaves
    means, side_errors, errors, outputs = [], [], [], []
    top = bottom = F0 = new = None

    def error_of(rows, mean=None):
        if mean is None:
            mean = r(sum(residual[i] for i in rows) / len(rows))
        return sum(r(r(residual[i] - mean) ** 2) for i in rows)

    for step in steps:
        rows, symbol = step.rows, step.symbol
        if symbol == "question":
            yield step, "abc"[errors.index(min(errors))]
            errors = []
            continue
        if step.stage == "1":
            answer = log(r(sum(y) / (len(y) - sum(y))))
        elif step.stage == "3" and symbol == "F":
            answer = F0 + r(0.8 * outputs[reached[0]]) + r(0.8 * outputs[2 + reached[1]])
        elif symbol == "p":
            odds = r(exp(F[rows[0]] if rows else new))
            answer = odds / (1 + odds)
        elif symbol == "r":
            answer = y[rows[0]] - p[rows[0]]
        elif symbol == "mean":
            answer = sum(residual[i] for i in rows) / len(rows)
        elif symbol == "side error":
            answer = error_of(rows, means.pop())
        elif symbol == "error" and side_errors:
            answer = side_errors.pop() + side_errors.pop()
        elif symbol == "error":
            says_yes = problem.offered[step.round - 1][len(errors)].says_yes
            answer = sum(error_of([i for i in rows if says_yes[i] == side]) for side in (1, 0))
        elif symbol == "p(1 − p)":
            answer = p[rows[0]] * (1 - p[rows[0]])
        elif symbol == "Σr":
            answer = sum(residual[i] for i in rows)
        elif symbol == "Σp(1 − p)":
            answer = sum(curvature[i] for i in rows)
        elif symbol == "γ":
            answer = top / bottom
        else:
            answer = F[rows[0]] + r(0.8 * gamma[rows[0]])
        yield step, r(answer)

        kept = write(step, r(answer))
        by_row = {"F": F, "p": p, "r": residual, "p(1 − p)": curvature, "γ": gamma}
        by_row.get(symbol, {}).update(dict.fromkeys(rows, kept))
        in_order = {"mean": means, "side error": side_errors, "error": errors, "γ": outputs}
        in_order.get(symbol, []).append(kept)
        if step.stage == "1":
            F0 = kept
        elif step.stage == "3":
            new = kept
        elif symbol == "Σr":
            top = kept
        elif symbol == "Σp(1 − p)":
            bottom = kept


def unrounded(x):
    return x


def as_it_came(step, answer):
    return answer


def test_exact_work_gives_each_steps_answer_and_ends_on_the_models_prediction(worksheets):
    for problem, steps in worksheets:
        for step, answer in work(problem, steps, unrounded, as_it_came):
            assert answer == pytest.approx(step.exercise.right), step.label
        assert answer == pytest.approx(problem.model.explain(problem.new).probability)


@pytest.mark.parametrize("digits", [2, 3])
def test_a_learner_who_rounds_at_every_step_is_never_wrong(worksheets, practices, digits):
    for problem, steps in worksheets + practices:
        for step, answer in work(problem, steps, lambda x: round(x, digits), as_it_came):
            assert step.exercise.judge(answer).message.startswith("Right"), step.label


@pytest.mark.parametrize("seed", range(6))
def test_a_learner_who_carries_any_accepted_answer_is_never_wrong(worksheets, practices, seed):
    random = Random(seed)

    def any_accepted(step, _answer):
        low, high = step.exercise.accepted
        inside = [n / 100 for n in range(int(100 * low) - 1, int(100 * high) + 2)]
        inside = [each for each in inside if low <= each <= high]
        return random.choice([inside[0], inside[-1], random.choice(inside)])

    r = unrounded if seed % 2 else lambda x: round(x, 2)
    for problem, steps in practices:
        for step, answer in work(problem, steps, r, any_accepted):
            assert step.exercise.judge(answer).correct, step.label
    for problem, steps in worksheets:
        for step, answer in work(problem, steps, r, any_accepted):
            # Only a practice table is chosen so that no accepted errors can change the winner.
            assert step.symbol == "question" or step.exercise.judge(answer).correct, step.label


def test_practice_still_refuses_what_is_clearly_off_and_names_each_mistake(practices):
    for _, steps in practices:
        for step in steps:
            exercise = step.exercise
            if isinstance(exercise, Choice):
                continue
            slack = 0.02 if step.stage in ("1", "2A") else 0.1 + 0.1 * abs(exercise.right)
            assert not exercise.judge(exercise.right + slack).correct, step.label
            for message, number in exercise.mistakes.items():
                verdict = exercise.judge(round(number, 2))
                assert not verdict.correct
                assert message in verdict.message


def test_every_worked_step_checks_on_a_calculator_and_ends_on_an_accepted_answer(worksheets):
    for _, steps in worksheets:
        for step in steps:
            assert wrong_sums(step.exercise.solution) == []
            if found := list(sums(step.exercise.solution)):
                assert step.exercise.judge(found[-1][2]).correct, step.label
            else:
                assert step.symbol == "question" or len(step.rows) == 1


def right_answers(practice):
    answers = work(practice.problem, practice.steps, lambda x: round(x, 2), as_it_came)
    return [str(answer).replace(".", ",") for _, answer in answers]


def test_the_first_table_is_always_the_same_and_the_next_is_fresh():
    first, second = explorers.practice(), explorers.practice()
    assert first._repr_mimebundle_()[0]["text/plain"] == second._repr_mimebundle_()[0]["text/plain"]
    second.box.value = right_answers(second)[0]
    before = second.problem.csv()
    second.another_button.click()
    assert second.problem.csv() != before
    assert "question 1 of" in second.question.value


def test_the_finish_counts_the_steps_that_were_shown():
    practice = explorers.practice()
    practice.working_button.click()
    practice.working_button.click()
    assert "F₀ = log(" in practice.reply.value
    for answer in right_answers(practice):
        practice.box.value = answer
    assert "You were shown 1 step," in practice.question.value
    practice.box.value = "1"
    assert "a whole round" in practice.question.value


def test_what_is_typed_stays_text():
    practice = explorers.practice()
    practice.box.value = "<b>1</b>"
    assert "&lt;b&gt;1&lt;/b&gt;: This needs one number" in practice.reply.value


def test_a_whole_round_can_be_typed_in_jupyterlab(page, tmp_path):
    cell = nbformat.v4.new_code_cell("from gbclass import explorers\nexplorers.practice()")
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    (tmp_path / "lessons").mkdir()
    notebook = nbformat.v4.new_notebook(cells=[cell], metadata=kernel)
    nbformat.write(notebook, tmp_path / "lessons/practice.ipynb")
    command = [*driving.GBCLASS, "lab", "lessons", *driving.LAB_OPTIONS]
    with driving.serve(command, tmp_path) as address:
        driving.open_notebook(page, address, "practice.ipynb")
        driving.run_all(page)
        question, reply = page.locator(".gb-question"), page.locator(".gb-reply")
        box = page.locator(".gb-practice input")
        practice = explorers.practice()

        box.fill(f"{practice.problem.is_fan.mean():.2f}")
        box.press("Enter")
        expect(reply).to_contain_text("That is the probability. F₀ is its log-odds.")
        page.get_by_role("button", name="Hint").click()
        expect(reply).to_contain_text("Their ratio is the odds")
        expect(box).to_be_focused()

        box.fill("")
        for number, answer in enumerate(right_answers(practice), 1):
            expect(question).to_contain_text(f"question {number} of")
            expect(box).to_have_value("")
            page.keyboard.type(answer)  # The box has kept the focus.
            page.keyboard.press("Enter")
        expect(question).to_contain_text("Every answer was your own.")
        expect(page.locator(".gb-working li")).to_have_count(len(practice.steps))

        page.get_by_role("button", name="Another table").click()
        expect(question).to_contain_text("question 1 of")
        expect(page.locator(".gb-working li")).to_have_count(0)
