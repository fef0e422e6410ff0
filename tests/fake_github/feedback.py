"""Reading reactions."""


def routes(github, repository):
    return []
