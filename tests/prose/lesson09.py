from sklearn.datasets import make_classification


def quotations():
    _, y = make_classification(1500, 4, n_redundant=0, weights=[0.99], flip_y=0.02, random_state=0)
    return [
        f"{len(y):,} made-up rows, of which about {y.mean():.0%} are positive",
        "Within three rounds",
        "The top of the fraction is then close to 1, and the bottom is close to 0",
        "## Two cures",
        r"a penalty of $\frac{1}{2} \lambda \gamma^2$",
        "which it keeps away from 0",
        r"share a leaf, and $\nu = 1$",
        "the lengths of the three steps",
    ]
