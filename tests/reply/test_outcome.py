import pytest

from bot.reply.outcome import Outcome, outcome
from bot.reply.section import Role, Section


@pytest.mark.parametrize(
    ("roles", "expected"),
    [
        ((Role.ASIDE, Role.REQUEST), Outcome.ASKED),
        ((Role.LINK, Role.REQUEST), Outcome.ANSWERED),
        ((Role.ANSWER, Role.ROUTING), Outcome.ANSWERED),
        ((Role.ASIDE, Role.ROUTING), Outcome.LEFT_ALONE),
        ((), Outcome.LEFT_ALONE),
    ],
)
def test_a_reply_amounts_to_its_strongest_section(roles, expected):
    assert outcome([Section("any", role) for role in roles]) is expected
