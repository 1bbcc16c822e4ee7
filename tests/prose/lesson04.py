import gbclass as gb
from gbclass.drawing.words import added, listed, num
from gbclass.exercises.common import CLUB, CLUB_AGES
from prose.known import EXAMPLE, ONE, fraction, short, word


def predictions_by_column_order():
    X, y = gb.load_troll2()
    orders = [0, 1, 2], [1, 0, 2], [2, 1, 0]
    models = [gb.GradientBoost(2, 0.8, 2).fit(X.iloc[:, order], y) for order in orders]
    return {num(model.explain(EXAMPLE.new_row).log_odds) for model in models}


def quotations():
    club = gb.fit_tree({"age": CLUB_AGES}, CLUB - CLUB.mean())
    [winner] = club.best_candidates()
    first, residuals = club.candidates()[0], [short(r) for r in club.residuals]
    mean = club.residuals[1:].mean()
    distance = short(abs(club.residuals[1] - mean))
    r, ties = ONE.residuals, ONE.tree.best_candidates()
    limits = [f"{each.plain.value:g}" for each in ties if each.question.startswith("age")]
    return [
        f"The residuals are {listed(map(num, r))}. Which",
        "the people into two leaves",
        f"are {listed(CLUB_AGES)} years old, and their residuals are {listed(residuals)}",
        f'Take the question "{first.question}"',
        f"the mean is ({added(residuals[1:])}) / 4 = {short(mean)}",
        f"every residual is {distance} away",
        f"leaves {added([distance + '²'] * 4)} = {num(first.error)}",
        f"{word(len(CLUB))} ages give {word(len(club.candidates()))} questions",
        f"in one leaf, the squared error is {num(winner.error + club.gains[0])}",
        f'"{winner.question}" wins outright',
        f"It gathers the {word(winner.says_yes.sum())} youngest",
        f"The ages {listed(sorted(EXAMPLE.X['age']))} give the limits {listed(limits)}",
        "with only two values",
        "so its error is 0.",
        f"Their residuals are {fraction(r[1])} and {fraction(r[2])}, so their mean is "
        f"{fraction(ONE.tree.means[1])}",
        "each is a half from the mean",
        f"step through all {word(len(ONE.tree.candidates()))} questions",
        f"a {word(len(ties))}-way tie",
        "$R_{1,1}$ holds person 1, and $R_{2,1}$ holds persons 2 and 3",
        f"gets {word(len(predictions_by_column_order()))} different predictions",
    ]
