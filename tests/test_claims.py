"""What lessons 06 and 08 say of one draw or one split holds for nearly all of them."""

import numpy as np
from sklearn.model_selection import train_test_split

import gbclass as gb
from gbclass.views.evaluation import mean_losses


def nearly_all(holds):
    return np.mean(holds) >= 0.9


def test_a_large_learning_rate_soon_chases_noise_and_a_small_one_leaves_room_to_stop():
    strangers = gb.made_up_people(2000, seed=1000)

    def unseen_losses(nu):
        draws = (gb.made_up_people(seed=seed) for seed in range(60))
        return np.array(
            [mean_losses(gb.GradientBoost(60, nu, 2).fit(*d), *strangers) for d in draws]
        )

    def rounds_near_the_least(losses):
        return np.sum(losses < losses.min(axis=1, keepdims=True) + 0.03, axis=1)

    large, small = unseen_losses(1.0), unseen_losses(0.1)
    assert nearly_all(small[:, 30] < large[:, 30])
    assert nearly_all(large.argmin(axis=1) <= 8)
    assert nearly_all(rounds_near_the_least(large) < 10)
    assert nearly_all(rounds_near_the_least(small) >= 24)
    assert abs(np.mean(large.min(axis=1) - small.min(axis=1))) < 0.03  # Stopped well, they tie.


def test_on_the_penguins_larger_trees_and_larger_steps_overfit_sooner():
    birds, sex = gb.load_penguins()
    X, y = birds[["bill_depth_mm", "body_mass_g"]].to_numpy(), (sex == "male").to_numpy()

    def held_out_losses(nu, leaves):
        found = []
        for seed in range(10):
            train, held, y_train, y_held = train_test_split(
                X, y, test_size=1 / 3, stratify=y, random_state=seed
            )
            model = gb.GradientBoost(100, nu, leaves).fit(train, y_train)
            found.append(mean_losses(model, held, y_held))
        return np.array(found)

    usual = held_out_losses(0.1, 8)
    assert nearly_all(usual[:, -1] > usual.min(axis=1) + 0.02)
    assert nearly_all(held_out_losses(0.1, 32)[:, -1] > usual[:, -1])
    assert nearly_all(held_out_losses(0.05, 8).argmin(axis=1) > usual.argmin(axis=1))
    assert nearly_all(held_out_losses(0.1, 2).argmin(axis=1) > usual.argmin(axis=1))
