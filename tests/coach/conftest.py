import pytest


@pytest.fixture(params=["delphi", "gods"])
def name(request):
    return request.param
