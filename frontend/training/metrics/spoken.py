"""Accuracy of normalisation against spoken forms, comparing letters alone and without case."""

from collections.abc import Iterator

from frontend.training.example import Example, Span
from frontend.training.metrics.score import Score, Trial, accuracy
from frontend.training.spoken import letters, said_by_token


def _judge(example: Example, ours: list[Span]) -> Iterator[tuple[int, int, object, object]]:
    """Where one of our tokens covers several of the corpus's, they are right or wrong together."""
    inside = {at for start, end, _ in (*ours, *example.spoken) for at in range(start + 1, end)}
    for start, end, _ in example.tags:
        low, high = start, end
        while low in inside:
            low -= 1
        while high in inside:
            high += 1
        said, gold = (" ".join(text for at, _, text in spans if low <= at < high) for spans in (ours, example.spoken))
        yield start, end, gold if letters(said) == letters(gold) else " ".join(said.split()), gold


def spoken(trial: Trial) -> Score:
    """Scores the tokens that the corpus tags as non-standard."""

    def judged() -> Iterator[tuple[Example, Iterator[tuple[int, int, object, object]]]]:
        for batch in trial.batches(["letter"]):
            token, said = batch.utt.token, said_by_token(batch.utt)
            for example, rows in zip(batch.examples, batch.rows("token"), strict=True):
                yield example, _judge(example, [(token.start[row], token.end[row], said[row]) for row in rows])

    return accuracy(judged())
