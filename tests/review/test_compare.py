import pytest

from bot.decide.gathering import SavedIssues
from bot.review.compare import compare, describe_change
from bot.thread import Thread
from tests.authoring import own, pack

LFS = Thread("Fails", "_pickle.UnpicklingError: invalid load key, 'v'.")


@pytest.mark.parametrize(
    ("config", "change"),
    [
        ("{disable: model-files, ask: []}", "model-files/lfs-pointer → (quiet)"),
        ("labels: {model-files: weights}", "model-files/lfs-pointer: labels model-files → weights"),
        ("mode: labels", "model-files/lfs-pointer: no comment"),
    ],
)
def test_only_the_threads_that_change_are_listed(config, change):
    (difference,) = compare([Thread("Thanks", ""), LFS], pack(), own({"config.yaml": config}), SavedIssues())
    assert (difference.thread, describe_change(difference.before, difference.after)) == (LFS, change)
