"""A progress bar is never the error, and doesn't hide one that is printed after it."""

import pytest

from tests.authoring import ask

TQDM = "".join(f"Epoch 1: {n}%|###   | {n}/100 [00:08<00:40,  2.01it/s, loss=0.3]" for n in range(80))
KERAS = " ".join(f"{n}/99 [====>.........] - ETA: 3s - loss: 0.4{n}" for n in range(80))


@pytest.mark.parametrize("bars", [TQDM, KERAS], ids=["tqdm", "keras"])
@pytest.mark.parametrize("error", ["RuntimeError: CUDA error: out of memory", "Killed"])
def test_the_error_after_many_updates_is_found(bars, error):
    assert ask(f"```\n{bars}{error}\n```").report.error.text == error


@pytest.mark.parametrize(
    "body",
    [
        f"Error:\n{TQDM}",
        f"Error:\n{KERAS}",
        "Error:\nAdding rows: 100%|####| 2/2 [00:00<00:00, 66.34it/s]",
        "```\nERROR 03-14 09:26:53 Loading: 50%|##  | 1/2 [00:01<00:01, 1.0it/s]\n```",
        "```\nRetrying failed rows: 50%|##  | 1/2 [00:01<00:01, 1.0it/s]\n```",
    ],
    ids=["tqdm", "keras", "announced", "logged", "worded"],
)
def test_a_bar_is_no_error(body):
    assert ask(body).report.error is None
