from contextlib import ExitStack

import pytest

from tests.webkit.driver import screen, webkit


@pytest.fixture(scope="package")
def display():
    with screen() as name:
        yield name


@pytest.fixture
def visitor(display, server):
    """Makes visitors, each in a browser of their own. Any error in a page fails the test."""
    visitors = []
    with ExitStack() as browsers:

        def new_visitor(size):
            visitors.append(browsers.enter_context(webkit(display, server.url)))
            visitors[-1].resize(size)
            return visitors[-1]

        yield new_visitor
        assert [error for each in visitors for error in each.errors] == []
