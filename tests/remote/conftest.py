import pytest
from aiohttp.test_utils import TestServer
from llm_mock import MockServer

from sayso.llm.remote import RemoteModel


@pytest.fixture(autouse=True)
def no_settings(monkeypatch):
    for variable in ("SAYSO_LLM_API_KEY", "OPENAI_API_KEY", "SAYSO_LLM_TIMEOUT"):
        monkeypatch.delenv(variable, raising=False)


@pytest.fixture
async def server():
    mock = MockServer()
    async with TestServer(mock.app, host="127.0.0.1") as running:
        mock.url = f"http://127.0.0.1:{running.port}"
        yield mock


@pytest.fixture
def model(server):
    return RemoteModel("house-model", server.url)


@pytest.fixture(params=[True, False], ids=["native", "prompted"])
def either_way(server, request):
    server.props = {"chat_template_caps": {"supports_tools": request.param}}
