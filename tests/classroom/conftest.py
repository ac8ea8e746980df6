import pytest

from tests.classroom.visitors import School


@pytest.fixture
async def school():
    async with School() as opened:
        yield opened
