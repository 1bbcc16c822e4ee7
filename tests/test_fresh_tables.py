from hashlib import sha256

import pytest

from gbclass.exercises.fresh_tables import problems

# Of the 30 sheets that commit 086aee8 makes from each seed. Teachers hold their keys.
RELEASED = {0: "7ca196da2fb55f64", 1: "94cea962fd0010e0", 7: "6becddce3f3dab77"}


@pytest.mark.parametrize("seed", RELEASED)
def test_a_seed_gives_the_released_people_and_questions(seed):
    text = ""
    for problem in problems(30, seed):
        offered = [[each.says_yes.tolist() for each in offer] for offer in problem.offered]
        text += f"{problem.csv()}{list(problem.new.values())}{offered}"
    assert sha256(text.encode()).hexdigest()[:16] == RELEASED[seed]
