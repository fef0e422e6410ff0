"""`is: own-code`. A signature's examples belong to no repository, so they can't test it."""

import pytest

from tests.authoring import ask

OURS = "in this project, not in your code"
REMOVED = "AttributeError: module 'numpy' has no attribute 'float'."


def reply(
    path, error=REMOVED, repository="owner/heron-ml", inside='numpy/__init__.py", line 3, in __getattr__'
):
    frames = ['run.py", line 1, in <module>', f'{path}", line 2, in <module>', inside]
    body = "".join(f'  File "{frame}\n' for frame in frames if frame)
    return ask(f"Traceback (most recent call last):\n{body}{error}", repository=repository).plan.comment


@pytest.mark.parametrize(
    ("path", "is_own"),
    [
        ("/env/lib/python3.11/site-packages/heron_ml/io.py", True),
        (r"C:\Users\a\Heron-ML-main\tools\io.py", True),
        ("/home/a/heron-ml/.venv/lib/python3.11/site-packages/egret/io.py", False),
        ("/opt/conda/envs/heron-ml/lib/python3.11/runpy.py", False),
        ("/home/a/heron-ml/custom_nodes/egret/io.py", False),
        ("/home/a/thesis/heron_ml.py", False),
    ],
)
def test_whose_code_it_is(path, is_own):
    assert (OURS in reply(path)) == is_own


@pytest.mark.parametrize(
    ("error", "workaround"),
    [
        (REMOVED, "numpy<1.24"),
        ("AttributeError: `np.Inf` was removed in the NumPy 2.0 release.", "numpy<2"),
        ("AttributeError: module 'tensorflow' has no attribute 'Session'", "TensorFlow 1.15"),
        ("AttributeError: module 'tensorflow' has no attribute 'estimator'", "TensorFlow 2.15"),
        ("ModuleNotFoundError: No module named 'torchvision.transforms.functional_tensor'", "0.16.2"),
        ("TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'", "Python 3.10"),
    ],
)
def test_advice_on_a_removed_api_offers_a_workaround_and_blames_no_reporter(error, workaround):
    ours, theirs = (reply("/src/heron-ml/io.py", error, name, inside="") for name in ("owner/heron-ml", ""))
    assert (OURS in ours, workaround in ours) == (True, True)
    assert (OURS in theirs, workaround in theirs) == (False, True)
