import asyncio
import json
from types import SimpleNamespace
from urllib.request import ProxyHandler, Request, build_opener

from . import DataPart

# Headers by address. The runner grants them, and a verifier never sees the token.
GRANTS = {}


def _fetch(url, body, timeout):
    headers = next((headers for base, headers in GRANTS.items() if url.startswith(base)), {})
    with build_opener(ProxyHandler({})).open(Request(url, body, headers), timeout=timeout) as response:
        return json.load(response)


async def _call(base_url, method, timeout):
    body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": {}}).encode()
    response = await asyncio.to_thread(_fetch, f"{base_url}/agentenv", body, timeout)
    if "error" in response:
        raise RuntimeError(response["error"]["message"])
    return response["result"]


async def get_card(base_url, timeout=10):
    return await asyncio.to_thread(_fetch, f"{base_url}/.well-known/agent-env.json", None, timeout)


def find_child(card, name):
    return next((child for child in card["children_environments"] if child["name"] == name), None)


async def get_data(base_url, timeout=30):
    return SimpleNamespace(parts=[DataPart(**part) for part in (await _call(base_url, "data/get", timeout))["parts"]])


async def reset_data(base_url, timeout=30):
    await _call(base_url, "data/reset", timeout)
