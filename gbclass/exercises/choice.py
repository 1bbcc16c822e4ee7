"""An exercise whose answer is one of a few choices: a word, a letter, or the number of a line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Any

from gbclass.exercises.answers import read_choice
from gbclass.exercises.verdict import Verdict


@dataclass(frozen=True)
class ChoiceReplies:
    """Every reply to a choice, as plain data."""

    choices: dict[str, Verdict]
    otherwise: Verdict


@dataclass(frozen=True, kw_only=True)
class Choice:
    question: str  # In Markdown.
    right: str
    choices: Mapping[str, str]  # Each choice, and what a tutor would say to it.
    hint: str

    @property
    def solution(self) -> str:
        return f'"{self.right}". {self.choices[self.right]}'

    def replies(self) -> ChoiceReplies:
        verdicts = {}
        for choice, reply in self.choices.items():
            if choice == self.right:
                verdicts[choice] = Verdict(True, f"Right. {reply}")
            else:
                verdicts[choice] = Verdict(False, f"Not yet. {reply}")
        quoted = ", ".join(f'"{choice}"' for choice in self.choices)
        return ChoiceReplies(verdicts, Verdict(False, f"Answer with one of {quoted}."))

    def judge(self, answer: Any) -> Verdict:
        replies = self.replies()
        for choice, verdict in replies.choices.items():
            if read_choice(choice) == read_choice(answer):
                return verdict
        return replies.otherwise


@dataclass(frozen=True)
class Option:
    """A reason on offer, or a line of a calculation, with the reply to picking it."""

    text: str
    reply: str
    is_answer: bool = False


def pick_a_reason(question: str, options: Sequence[Option], hint: str) -> Choice:
    """A question with lettered options."""
    lettered = dict(zip(ascii_lowercase, options, strict=False))
    listing = "\n".join(f'- `"{letter}"` {option.text}' for letter, option in lettered.items())
    return _choice(f"**Exercise: think it through.** {question}\n\n{listing}", lettered, hint)


def find_the_mistake(setting: str, lines: Sequence[Option], hint: str) -> Choice:
    """A worked calculation with one wrong line. The lines below it follow from it correctly."""
    numbered = {str(number): line for number, line in enumerate(lines, 1)}
    listing = "\n".join(f"{number}. {line.text}" for number, line in numbered.items())
    question = (
        f"**Exercise: find the mistake.** {setting} One line of this working has a mistake, "
        f"and the others follow from the lines above them. Give its number.\n\n{listing}"
    )
    return _choice(question, numbered, hint)


def _choice(question: str, options: Mapping[str, Option], hint: str) -> Choice:
    [right] = [key for key, option in options.items() if option.is_answer]
    choices = {key: option.reply for key, option in options.items()}
    return Choice(question=question, right=right, choices=choices, hint=hint)
