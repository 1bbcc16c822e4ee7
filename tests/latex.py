"""Reads the LaTeX that the lessons display as SymPy, so that what is shown is what is proved."""

import re

import sympy

DERIVATIVE = re.compile(r"\\frac\{d(\^2)?\}\{d(\\?[A-Za-z]+)(?:\^2)?\}")
SYMBOL = r"(?:\\[a-z]+|[A-Za-z])(?:_\w|_\{[\w,]+\})?"
TOKEN = re.compile(rf"{DERIVATIVE.pattern}|{SYMBOL}|\d+(?:\.\d+)?|\S")
ENDS = {"+", "-", ")", "}", ",", None}


class Reader:
    """`meaning(name, i)` gives a symbol's value, for row i if it stands inside a sum."""

    def __init__(self, latex, meaning, rows):
        latex = re.sub(r"\\left|\\right", "", latex).replace("F(x_i)", "F_i")
        latex = re.sub(r"_\\text\{(\w+)\}", r"_{\1}", latex)  # A word as an index.
        latex = re.sub(r"\\text\{([a-z]+)\}", r"\\\1", latex)  # A word as a symbol.
        self.tokens = [found[0] for found in TOKEN.finditer(latex)]
        self.meaning, self.rows, self.at, self.row = meaning, rows, 0, None

    def read(self):
        value = self.expression()
        assert self.peek() is None, f"cannot read {self.tokens[self.at :]}"
        return value

    def peek(self):
        return self.tokens[self.at] if self.at < len(self.tokens) else None

    def take(self, expected=None):
        token, self.at = self.peek(), self.at + 1
        assert expected in (None, token), f"expected {expected}, found {token}"
        return token

    def expression(self):
        value = sympy.S.Zero if self.peek() in ("+", "-") else self.term()
        while self.peek() in ("+", "-"):
            value += {"+": 1, "-": -1}[self.take()] * self.term()
        return value

    def term(self):
        value = self.power()
        while self.peek() not in ENDS:
            sign = self.take() if self.peek() in ("/", r"\cdot") else None
            value *= self.power() ** (-1 if sign == "/" else 1)
        return value

    def power(self):
        value = self.atom()
        if self.peek() == "^":
            self.take()
            value **= self.atom()
        return value

    def atom(self):
        token = self.take()
        assert token, "it ends too soon"
        if token in "({":
            value = self.expression()
            self.take({"(": ")", "{": "}"}[token])
            return value
        if found := DERIVATIVE.fullmatch(token):  # Like a sum, it applies to the rest of its term.
            return self.term().diff(self.meaning(found[2], None), 2 if found[1] else 1)
        if token == r"\sum_i":
            start, terms = self.at, []
            for row in self.rows:
                self.at, self.row = start, row
                terms.append(self.term())
            return sympy.Add(*terms)
        if token == r"\frac":
            return self.atom() / self.atom()
        if token == r"\log":
            return sympy.log(self.atom())
        if token == "L" and self.peek() == "(":
            self.take()
            y, _, F, _ = self.expression(), self.take(","), self.expression(), self.take(")")
            return self.meaning("L()", None)(y, F)
        if token[0].isdigit():
            return sympy.Rational(token)
        assert re.fullmatch(SYMBOL, token), f"cannot read {token}"
        name = token.removesuffix("_i")
        return sympy.E if token == "e" else self.meaning(name, None if name == token else self.row)
